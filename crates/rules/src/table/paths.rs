//! Where a piece can get to, a cell at a time.

use smallvec::SmallVec;

use super::{Cell, Edge, Table};

/// The cells of a move, from where it starts to where it ends.
pub(crate) type Path = SmallVec<[Cell; 8]>;

/// Keeps, in order, the first path that ends in each cell.
pub(crate) fn first_to_each_end(paths: Vec<Path>) -> Vec<Path> {
    let mut kept = Vec::<Path>::new();
    for path in paths {
        if kept.iter().all(|other| other.last() != path.last()) {
            kept.push(path);
        }
    }
    kept
}

impl Table {
    /// A path toward an edge to each cell where a retreat of so many steps can end, because it is complete or can go
    /// no further. There are none if it cannot start.
    pub(crate) fn retreats(&self, start: Cell, edge: Edge, steps: u8, is_open: impl Fn(Cell) -> bool) -> Vec<Path> {
        self.retreats_by_step(start, edge, steps, |_, cell| is_open(cell))
    }

    /// The same, where a cell may be open from one neighbour and not from another.
    pub(crate) fn retreats_by_step(
        &self,
        start: Cell,
        edge: Edge,
        steps: u8,
        is_open: impl Fn(Cell, Cell) -> bool,
    ) -> Vec<Path> {
        let mut ended = Vec::<Path>::new();
        let mut going = vec![Path::from_slice(&[start])];
        for _ in 0..steps {
            for path in std::mem::take(&mut going) {
                let last = path[path.len() - 1];
                let open: Path = self.rearward(last, edge).filter(|&cell| is_open(last, cell)).collect();
                for &cell in &open {
                    if going.iter().all(|other| other.last() != Some(&cell)) {
                        going.push(path.iter().copied().chain([cell]).collect());
                    }
                }
                if open.is_empty() && path.len() > 1 {
                    ended.push(path);
                }
            }
        }
        ended.append(&mut going);
        ended
    }
}

/// What a cell does to a piece that would enter it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Going {
    Open,
    /// It may enter, and its move ends there.
    Stops,
    Barred,
}

#[derive(Clone, Copy)]
struct Reached {
    cell: Cell,
    steps: u8,
    previous: u16,
    goes_on: bool,
}

/// The shortest path to every cell within a move.
pub(crate) struct Paths(SmallVec<[Reached; 40]>);

impl Paths {
    pub(crate) fn from(table: &Table, start: Cell, allowance: u8, going: impl Fn(Cell) -> Going) -> Self {
        let mut reached = SmallVec::<[Reached; 40]>::new();
        reached.push(Reached { cell: start, steps: 0, previous: 0, goes_on: true });
        let mut next = 0;
        while let Some(&Reached { cell, steps, goes_on, .. }) = reached.get(usize::from(next)) {
            let onward = if goes_on && steps < allowance { table.neighbours(cell) } else { &[] };
            for &cell in onward {
                if reached.iter().rev().any(|known| known.cell == cell) {
                    continue;
                }
                match going(cell) {
                    Going::Barred => {}
                    going => {
                        reached.push(Reached { cell, steps: steps + 1, previous: next, goes_on: going == Going::Open })
                    }
                }
            }
            next += 1;
        }
        Self(reached)
    }

    /// Each cell but the start, with the steps that it takes.
    pub(crate) fn ends(&self) -> impl Iterator<Item = (Cell, u8)> {
        self.0[1..].iter().map(|reached| (reached.cell, reached.steps))
    }

    pub(crate) fn to(&self, end: Cell) -> Option<Path> {
        let last = self.0[1..].iter().find(|reached| reached.cell == end)?;
        let back = |reached: &&Reached| (reached.steps > 0).then(|| &self.0[usize::from(reached.previous)]);
        let mut path: Path = std::iter::successors(Some(last), back).map(|reached| reached.cell).collect();
        path.reverse();
        Some(path)
    }
}
