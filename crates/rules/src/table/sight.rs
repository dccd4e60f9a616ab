//! T4: sight on a grid, in whole numbers, so that a line along a hexside is exactly along it.

use std::sync::LazyLock;

use hexx::Hex;
use smallvec::SmallVec;

use super::{Cell, Grid, Table};

/// Lines up to this long on each axis are worked out once. That covers every weapon's range.
const CACHED: i32 = 16;

static HEX_LINES: LazyLock<Vec<Line>> = LazyLock::new(|| Line::all_cached(Grid::Hex));
static SQUARE_LINES: LazyLock<Vec<Line>> = LazyLock::new(|| Line::all_cached(Grid::Square));

/// The cells between the origin and an offset: those crossed when the line is shifted a hair one way, then the other.
/// Where the two are the same, as they mostly are, there is only one.
struct Line(SmallVec<[Vec<Hex>; 2]>);

impl Line {
    fn all_cached(grid: Grid) -> Vec<Self> {
        (-CACHED..=CACHED).flat_map(|y| (-CACHED..=CACHED).map(move |x| Self::to(grid, Hex::new(x, y)))).collect()
    }

    fn to(grid: Grid, end: Hex) -> Self {
        // On these axes every corner is a whole point. A hex's x is stretched by the square root of 3 against its y.
        let (corners, x_weight): (&[[i32; 2]], i32) = match grid {
            Grid::Hex => (&[[0, 2], [1, 1], [1, -1], [0, -2], [-1, -1], [-1, 1]], 3),
            Grid::Square | Grid::Free => (&[[1, 1], [1, -1], [-1, -1], [-1, 1]], 1),
        };
        let centre = |at: Hex| if grid == Grid::Hex { [2 * at.x + at.y, 3 * at.y] } else { [2 * at.x, 2 * at.y] };
        let [dx, dy] = centre(end);
        let along = |[x, y]: [i32; 2]| x_weight * x * dx + y * dy;
        let span = |end: i32| end.min(0) - 1..=end.max(0) + 1;

        let mut shifted = SmallVec::from_buf([Vec::new(), Vec::new()]);
        for cell in span(end.y).flat_map(|y| span(end.x).map(move |x| Hex::new(x, y))) {
            let [x, y] = centre(cell);
            if !(1..along([dx, dy])).contains(&along([x, y])) {
                continue;
            }
            let asides = corners.iter().map(|corner| dx * (y + corner[1]) - dy * (x + corner[0]));
            let (least, most) =
                asides.fold((i32::MAX, i32::MIN), |(low, high), aside| (low.min(aside), high.max(aside)));
            if least <= 0 && 0 < most {
                shifted[0].push(cell);
            }
            if least < 0 && 0 <= most {
                shifted[1].push(cell);
            }
        }
        shifted.dedup();
        Self(shifted)
    }
}

impl Table {
    /// T4: sight is blocked only if both shifted lines cross a blocking cell.
    pub(crate) fn in_sight(&self, from: Cell, to: Cell, blocks: impl Fn(Cell) -> bool) -> bool {
        let origin = self.grid.axial(from);
        let offset = self.grid.axial(to) - origin;
        let is_open = |cells: &Vec<Hex>| !cells.iter().filter_map(|&step| self.cell_at(origin + step)).any(&blocks);
        if offset.x.abs().max(offset.y.abs()) > CACHED {
            return Line::to(self.grid, offset).0.iter().any(is_open);
        }
        let lines = if self.grid == Grid::Hex { &HEX_LINES } else { &SQUARE_LINES };
        lines[((offset.y + CACHED) * (2 * CACHED + 1) + offset.x + CACHED) as usize].0.iter().any(is_open)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sees(grid: Grid, from: &str, to: &str, obstacles: &[&str]) -> bool {
        let blocks = |cell: Cell| obstacles.contains(&cell.to_string().as_str());
        Table::new(grid, 30, 9, true).in_sight(from.parse().unwrap(), to.parse().unwrap(), blocks)
    }

    #[test]
    fn t4_a_line_along_a_hexside_needs_an_obstacle_on_each_side() {
        assert!(sees(Grid::Hex, "C1", "C3", &["B2"]));
        assert!(sees(Grid::Hex, "C1", "C3", &["C2"]));
        assert!(!sees(Grid::Hex, "C1", "C3", &["B2", "C2"]));
    }

    #[test]
    fn t4_a_line_through_a_corner_needs_an_obstacle_on_each_side() {
        assert!(sees(Grid::Square, "A1", "B2", &["B1"]));
        assert!(!sees(Grid::Square, "A1", "B2", &["B1", "A2"]));
    }

    #[test]
    fn t4_the_ends_and_the_tables_edge_never_block() {
        assert!(sees(Grid::Hex, "A1", "A3", &["A1", "A2", "A3"]));
    }

    #[test]
    fn t4_holds_beyond_the_cached_lines() {
        assert!(sees(Grid::Hex, "A1", "Z1", &["M2"]));
        assert!(!sees(Grid::Hex, "A1", "Z1", &["M1"]));
    }
}
