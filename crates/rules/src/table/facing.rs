//! Which way a piece faces, and what lies in its arc.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{Cell, Edge, Grid, Table};

/// A piece faces a corner of a hex, or a side of a square; or its corner too, where a diagonal is one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Facing {
    N,
    Ne,
    E,
    Se,
    S,
    Sw,
    W,
    Nw,
}

impl Facing {
    pub const fn word(self) -> &'static str {
        ["n", "ne", "e", "se", "s", "sw", "w", "nw"][self as usize]
    }

    /// "north-east".
    #[doc(hidden)]
    pub const fn name(self) -> &'static str {
        ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"][self as usize]
    }

    /// The one of these that is typed by its letters or its name.
    pub(crate) fn called(typed: &str, facings: &[Self]) -> Option<Self> {
        let by = |word: fn(Self) -> &'static str| crate::typed::find(typed, facings.iter().copied(), word);
        by(Self::word).or_else(|| by(Self::name))
    }

    /// Clockwise from north, as a number or a point of the compass.
    pub(crate) fn degrees_called(typed: &str) -> Option<f64> {
        let compass = [Self::N, Self::Ne, Self::E, Self::Se, Self::S, Self::Sw, Self::W, Self::Nw];
        crate::typed::number(typed).or_else(|| Some(Grid::Free.degrees(Self::called(typed, &compass)?).into()))
    }

    /// The same round of facings, but starting with this one if it is among them.
    pub(crate) fn round_from(first: Option<Self>, round: &[Self]) -> SmallVec<[Self; 8]> {
        let (before, after) = round.split_at(round.iter().position(|&facing| Some(facing) == first).unwrap_or(0));
        after.iter().chain(before).copied().collect()
    }
}

#[doc(hidden)]
impl Grid {
    /// Where a facing points on this grid, clockwise from north.
    pub const fn degrees(self, facing: Facing) -> u16 {
        match self {
            Self::Hex => [0, 60, 90, 120, 180, 240, 270, 300][facing as usize],
            Self::Square | Self::Free => 45 * facing as u16,
        }
    }

    /// Those that every table of this grid has, clockwise from north. [`Table::facings`] may add a square's corners.
    pub const fn facings(self) -> &'static [Facing] {
        use Facing::{E, N, Ne, Nw, S, Se, Sw, W};
        match self {
            Self::Hex => &[N, Ne, Se, S, Sw, Nw],
            Self::Square | Self::Free => &[N, E, S, W],
        }
    }

    /// No corner of a hex points due east or west, so those armies face the corner to the left of it.
    pub(crate) const fn facing_away_from(self, edge: Edge) -> Facing {
        match (edge, self) {
            (Edge::South, _) => Facing::N,
            (Edge::North, _) => Facing::S,
            (Edge::West, Self::Hex) => Facing::Ne,
            (Edge::East, Self::Hex) => Facing::Sw,
            (Edge::West, _) => Facing::E,
            (Edge::East, _) => Facing::W,
        }
    }
}

#[doc(hidden)]
impl Table {
    /// Every way that a piece can face, clockwise from north.
    pub fn facings(&self) -> &'static [Facing] {
        use Facing::{E, N, Ne, Nw, S, Se, Sw, W};
        if self.grid == Grid::Square && self.diagonals { &[N, Ne, E, Se, S, Sw, W, Nw] } else { self.grid.facings() }
    }

    /// The facing nearest to so many degrees clockwise from north.
    pub fn facing_nearest(&self, degrees: f64) -> Facing {
        let aside = |facing: &Facing| {
            ((f64::from(self.grid.degrees(*facing)) - degrees + 180.0).rem_euclid(360.0) - 180.0).abs()
        };
        self.facings().iter().copied().min_by(|one, other| aside(one).total_cmp(&aside(other))).unwrap_or(Facing::N)
    }

    /// On hexes, every cell reached by steps toward the two front hexes. On squares, 45 degrees either way. The edges
    /// of the arc are in it, and the cell itself is not.
    #[inline]
    pub fn in_arc(&self, from: Cell, facing: Facing, to: Cell) -> bool {
        let offset = self.grid.axial(to) - self.grid.axial(from);
        let (x, y) = (offset.x, offset.y);
        // How many steps along each of the arc's two edges make up the offset.
        let steps = match (self.grid, facing) {
            (Grid::Hex, Facing::N) => [x, -x - y],
            (Grid::Hex, Facing::Ne) => [x + y, -y],
            (Grid::Hex, Facing::Se) => [x, y],
            (Grid::Hex, Facing::S) => [-x, x + y],
            (Grid::Hex, Facing::Sw) => [-x - y, y],
            (Grid::Hex, Facing::Nw) => [-x, -y],
            (Grid::Square | Grid::Free, Facing::N) => [-y - x, -y + x],
            (Grid::Square | Grid::Free, Facing::E) => [x - y, x + y],
            (Grid::Square | Grid::Free, Facing::S) => [y - x, y + x],
            (Grid::Square | Grid::Free, Facing::W) => [-x - y, -x + y],
            (Grid::Square | Grid::Free, Facing::Ne) => [x, -y],
            (Grid::Square | Grid::Free, Facing::Se) => [x, y],
            (Grid::Square | Grid::Free, Facing::Sw) => [-x, y],
            (Grid::Square | Grid::Free, Facing::Nw) => [-x, -y],
            (Grid::Hex, Facing::E | Facing::W) => return false,
        };
        from != to && steps.iter().all(|&steps| steps >= 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The arc, measured with a protractor on the drawn table.
    #[test]
    fn an_arc_is_30_degrees_either_way_on_hexes_and_45_on_squares() {
        for (grid, half) in [(Grid::Hex, 30.0), (Grid::Square, 45.0)] {
            let (table, from) = (Table::new(grid, 9, 9, true), Cell::new(4, 3));
            for (to, &facing) in table.cells().flat_map(|to| table.facings().iter().map(move |facing| (to, facing))) {
                let ([x, y], [u, v]) = (table.centre(from), table.centre(to));
                let aside = ((u - x).atan2(y - v).to_degrees() - f32::from(grid.degrees(facing)) + 180.0)
                    .rem_euclid(360.0)
                    - 180.0;
                assert_eq!(
                    table.in_arc(from, facing, to),
                    from != to && aside.abs() < half + 0.01,
                    "{to} facing {facing:?}"
                );
            }
        }
    }
}
