//! Lines of equal depth, traced by marching squares.

use std::collections::BTreeMap;

use super::depths::Depths;
use crate::outline::curve;

/// Two neighbouring samples with the line between them: the deeper, then the shallower.
type Gate = (usize, usize);

/// Path data for the loops round everything deeper than `level`.
pub(crate) fn contour(depths: &Depths, level: f32) -> String {
    let mut onward = links(depths, level);
    let mut path = String::new();
    while let Some((&start, _)) = onward.first_key_value() {
        let (mut gate, mut points) = (start, Vec::new());
        while let Some(next) = onward.remove(&gate) {
            let (deep, shallow) = (depths.sample(gate.0), depths.sample(gate.1));
            points.push(depths.place(gate.0).towards(depths.place(gate.1), (deep - level) / (deep - shallow)));
            gate = next;
        }
        path += &curve(&points);
    }
    path
}

/// For each gate by which the line enters a square of samples, the gate by which it leaves.
fn links(depths: &Depths, level: f32) -> BTreeMap<Gate, Gate> {
    let mut links = BTreeMap::new();
    for row in 0..depths.rows - 1 {
        for first in row * depths.columns..(row + 1) * depths.columns - 1 {
            let corners = [first, first + 1, first + 1 + depths.columns, first + depths.columns];
            let corner = |i: usize| corners[i % 4];
            let is_deep = |i: usize| depths.sample(corner(i)) > level;
            for side in 0..4 {
                if is_deep(side)
                    && !is_deep(side + 1)
                    && let Some(exit) = (side + 2..=side + 4).find(|&i| is_deep(i))
                {
                    links.insert((corner(side), corner(side + 1)), (corner(exit), corner(exit - 1)));
                }
            }
        }
    }
    links
}
