//! Every way that one move can go, where what it may do next depends on the ground that it has crossed.

use super::{Cell, Path, Stride, Table};

impl Table {
    /// The shortest path to each cell for each manner of getting there: by road or not, and hampered or not. The
    /// shorter come first. `step` carries a move on from a cell to its neighbour, if it can go so far.
    pub(crate) fn walks(
        &self,
        start: Cell,
        step: impl Fn(Stride, Cell, Cell) -> Option<Stride>,
    ) -> Vec<(Path, Stride)> {
        let manner = |stride: Stride| usize::from(stride.has_left_the_road) + 2 * usize::from(stride.is_hampered);
        let mut is_known = vec![[false; 4]; self.cells().count()];
        is_known[self.index(start)] = [true; 4];
        let mut walks = vec![(Path::from_slice(&[start]), Stride::default())];
        let mut next = 0;
        while let Some((path, so_far)) = walks.get(next).cloned() {
            let from = path[path.len() - 1];
            for &to in self.neighbours(from) {
                let Some(stride) = step(so_far, from, to) else { continue };
                if !std::mem::replace(&mut is_known[self.index(to)][manner(stride)], true) {
                    walks.push((path.iter().copied().chain([to]).collect(), stride));
                }
            }
            next += 1;
        }
        walks.split_off(1)
    }
}
