//! The table: its cells, their neighbours and the distances between them.

mod cell;
mod cell_set;
mod facing;
mod free;
mod journey;
mod lattice;
mod paths;
mod sight;
mod walks;

use hexx::Hex;

pub use cell::{Cell, CellError};
pub(crate) use cell_set::CellSet;
pub use facing::Facing;
pub(crate) use free::{
    Area, Frame, Line, Point, Rect, Shape, Sieve, TOLERANCE, Vec2, around, bounds_of, crossing, distance_to,
    gap_between, may_meet, nearest_on, point, sides,
};
pub use free::{Footprint, Pose};
pub(crate) use journey::Stride;
pub use paths::Going;
pub(crate) use paths::{Path, Paths, first_to_each_end};

/// The shape of a table's cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Grid {
    Hex,
    Square,
    /// No grid. Such a [`Table`] still has unseen squares, by which overlays and the like are sampled.
    Free,
}

#[doc(hidden)]
impl Grid {
    /// As a scenario's `grid` names it, and what one of its cells is called.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Hex => "hex",
            Self::Square => "square",
            Self::Free => "free",
        }
    }

    /// A cell on axes along which equal offsets make equal lines. T2: rows run south, and every second one sits half a
    /// hex east.
    #[inline]
    fn axial(self, cell: Cell) -> Hex {
        let [column, row] = [i32::from(cell.column()), i32::from(cell.row())];
        Hex { x: column - self.lean(row), y: row }
    }

    #[inline]
    fn column_and_row(self, axial: Hex) -> [i32; 2] {
        [axial.x + self.lean(axial.y), axial.y]
    }

    /// How many columns east the second axis has gone by this row.
    #[inline]
    fn lean(self, row: i32) -> i32 {
        if self == Self::Hex { row >> 1 } else { 0 }
    }

    fn steps(self, diagonals: bool) -> impl Iterator<Item = Hex> {
        let corners = [Hex::new(1, 1), Hex::new(-1, -1)].into_iter().filter(move |_| self != Self::Hex);
        let is_allowed = move |step: &Hex| self == Self::Hex || diagonals || step.x == 0 || step.y == 0;
        Hex::NEIGHBORS_COORDS.into_iter().chain(corners).filter(is_allowed)
    }
}

/// An edge of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Edge {
    North,
    East,
    South,
    West,
}

#[doc(hidden)]
impl Edge {
    pub(crate) const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub const fn word(self) -> &'static str {
        ["north", "east", "south", "west"][self as usize]
    }

    /// In degrees clockwise from north.
    pub const fn facing_away(self) -> f64 {
        [180.0, 270.0, 0.0, 90.0][self as usize]
    }

    pub(crate) const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }
}

/// A grid of cells.
#[derive(Clone, Debug)]
pub struct Table {
    grid: Grid,
    columns: u8,
    rows: u8,
    /// On squares, a diagonal is one step and not two.
    diagonals: bool,
    /// For each cell: its neighbours, padded to eight, and how many they are.
    neighbours: Vec<([Cell; 8], u8)>,
    /// Of a free table: its width, its depth and the side of its unseen squares, in millimetres.
    measures: Option<[f64; 3]>,
}

impl Table {
    pub(crate) fn new(grid: Grid, columns: u8, rows: u8, diagonals: bool) -> Self {
        let mut table = Self { grid, columns, rows, diagonals, neighbours: Vec::new(), measures: None };
        let around = |cell| {
            let (mut cells, mut count) = ([cell; 8], 0);
            for next in grid.steps(diagonals).filter_map(|step| table.cell_at(grid.axial(cell) + step)) {
                cells[usize::from(count)] = next;
                count += 1;
            }
            (cells, count)
        };
        table.neighbours = table.cells().map(around).collect();
        table
    }

    #[inline]
    pub fn grid(&self) -> Grid {
        self.grid
    }

    #[inline]
    pub fn columns(&self) -> u8 {
        self.columns
    }

    #[inline]
    pub fn rows(&self) -> u8 {
        self.rows
    }

    /// Every cell, row by row from the north-west.
    #[inline]
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |row| (0..columns).map(move |column| Cell::new(column, row)))
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        cell.column() < self.columns && cell.row() < self.rows
    }

    /// The cells one step from this one; none if it is off the table.
    #[inline]
    pub fn neighbours(&self, cell: Cell) -> &[Cell] {
        let known = self.neighbours.get(self.index(cell)).filter(|_| cell.column() < self.columns);
        known.map_or(&[], |(cells, count)| &cells[..usize::from(*count)])
    }

    /// Steps from one cell to another.
    #[inline]
    pub fn distance(&self, from: Cell, to: Cell) -> u16 {
        let (from, to) = (self.grid.axial(from), self.grid.axial(to));
        let (x, y) = (to.x - from.x, to.y - from.y);
        (match self.grid {
            Grid::Hex => x.abs().max(y.abs()).max((x + y).abs()),
            _ if self.diagonals => x.abs().max(y.abs()),
            _ => x.abs() + y.abs(),
        }) as u16
    }

    /// No step changes a row or a column by more than one, which rules out most cells of a large table at a glance.
    #[inline]
    pub(crate) fn is_within(&self, steps: u16, from: Cell, to: Cell) -> bool {
        let apart = from.column().abs_diff(to.column()).max(from.row().abs_diff(to.row()));
        u16::from(apart) <= steps && self.distance(from, to) <= steps
    }

    /// Rows, or columns, between a cell and an edge: 0 on the edge itself.
    #[inline]
    #[doc(hidden)]
    pub fn depth(&self, cell: Cell, edge: Edge) -> u8 {
        match edge {
            Edge::North => cell.row(),
            Edge::West => cell.column(),
            Edge::South => (self.rows - 1).saturating_sub(cell.row()),
            Edge::East => (self.columns - 1).saturating_sub(cell.column()),
        }
    }

    /// Where a cell is drawn: east and south of the centre of `A1`, with 1.0 between neighbouring centres.
    #[doc(hidden)]
    pub fn centre(&self, cell: Cell) -> [f32; 2] {
        let row_height = if self.grid == Grid::Hex { 3.0_f32.sqrt() / 2.0 } else { 1.0 };
        [self.half_columns(cell) as f32 / 2.0, f32::from(cell.row()) * row_height]
    }

    /// The cell with this name, or why there is none.
    pub(crate) fn cell_called(&self, name: &str) -> Result<Cell, String> {
        let cell = name.parse::<Cell>().map_err(|error| error.to_string())?;
        let last = Cell::new(self.columns - 1, self.rows - 1);
        if self.contains(cell) {
            Ok(cell)
        } else {
            Err(format!("{cell} is off the table, which runs from A1 to {last}"))
        }
    }

    /// Rows, or columns, from an edge to the one opposite.
    pub(crate) fn span(&self, edge: Edge) -> u8 {
        if matches!(edge, Edge::North | Edge::South) { self.rows } else { self.columns }
    }

    /// The cells whose [depth](Self::depth) from an edge is less than this, in the order of [`Self::cells`].
    pub(crate) fn band(&self, edge: Edge, depth: u8) -> impl Iterator<Item = Cell> + use<> {
        let span = self.span(edge);
        let near = if matches!(edge, Edge::North | Edge::West) {
            0..depth.min(span)
        } else {
            span.saturating_sub(depth)..span
        };
        let (columns, rows) =
            if matches!(edge, Edge::North | Edge::South) { (0..self.columns, near) } else { (near, 0..self.rows) };
        rows.flat_map(move |row| columns.clone().map(move |column| Cell::new(column, row)))
    }

    /// T11: how many rows or columns make the quarter of the table nearest the edge, rounded up.
    pub(crate) fn quarter(&self, edge: Edge) -> u8 {
        self.span(edge).div_ceil(4)
    }

    pub(crate) fn area(&self) -> usize {
        usize::from(self.columns) * usize::from(self.rows)
    }

    /// The cell's place in [`Self::cells`].
    #[inline]
    pub(crate) fn index(&self, cell: Cell) -> usize {
        usize::from(cell.row()) * usize::from(self.columns) + usize::from(cell.column())
    }

    /// The neighbours that lie toward an edge.
    #[inline]
    pub(crate) fn rearward(&self, cell: Cell, edge: Edge) -> impl Iterator<Item = Cell> {
        self.neighbours(cell).iter().copied().filter(move |&next| match edge {
            Edge::North => next.row() < cell.row(),
            Edge::South => next.row() > cell.row(),
            Edge::West => self.half_columns(next) < self.half_columns(cell),
            Edge::East => self.half_columns(next) > self.half_columns(cell),
        })
    }

    /// The cell so many to the right of this one, for a player who sits at `edge`.
    pub(crate) fn to_the_right(&self, cell: Cell, edge: Edge, cells: i32) -> Option<Cell> {
        let [column, row] = [cell.column(), cell.row()].map(i32::from);
        self.cell_in(match edge {
            Edge::South => [column + cells, row],
            Edge::North => [column - cells, row],
            Edge::West => [column, row + cells],
            Edge::East => [column, row - cells],
        })
    }

    /// The cell that is as far from `cell`, and in the same direction, as `to` is from `from`.
    #[inline]
    pub(crate) fn shifted(&self, cell: Cell, from: Cell, to: Cell) -> Option<Cell> {
        self.cell_at(self.grid.axial(cell) + self.grid.axial(to) - self.grid.axial(from))
    }

    /// The next cell in the straight line from one cell through its neighbour.
    pub(crate) fn beyond(&self, from: Cell, through: Cell) -> Option<Cell> {
        self.shifted(through, from, through)
    }

    /// A shortest path over everything, both ends included.
    pub(crate) fn beeline(&self, from: Cell, to: Cell) -> Path {
        let aside = |cell: Cell| {
            let [along, out] = [to, cell].map(|end| self.grid.axial(end) - self.grid.axial(from));
            (along.x * out.y - along.y * out.x).abs()
        };
        let step = |&at: &Cell| {
            let nearest =
                self.neighbours(at).iter().copied().min_by_key(|&next| (self.distance(next, to), aside(next)));
            nearest.filter(|&next| self.distance(next, to) < self.distance(at, to))
        };
        std::iter::successors(Some(from), step).collect()
    }

    #[inline]
    fn half_columns(&self, cell: Cell) -> i32 {
        2 * i32::from(cell.column()) + i32::from(self.grid == Grid::Hex && cell.row() % 2 == 1)
    }

    #[inline]
    fn cell_at(&self, axial: Hex) -> Option<Cell> {
        self.cell_in(self.grid.column_and_row(axial))
    }

    #[inline]
    fn cell_in(&self, [column, row]: [i32; 2]) -> Option<Cell> {
        Some(Cell::new(column.try_into().ok()?, row.try_into().ok()?)).filter(|&cell| self.contains(cell))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn t2_even_rows_sit_half_a_hex_east() {
        let table = Table::new(Grid::Hex, 15, 9, false);
        let mut touching: Vec<_> = table.neighbours("B2".parse().unwrap()).iter().map(Cell::to_string).collect();
        touching.sort();
        assert_eq!(touching, ["A2", "B1", "B3", "C1", "C2", "C3"]);
    }

    #[test]
    fn neighbours_are_drawn_one_unit_apart() {
        let table = Table::new(Grid::Hex, 4, 4, false);
        for cell in table.cells() {
            for &next in table.neighbours(cell) {
                let ([x, y], [u, v]) = (table.centre(cell), table.centre(next));
                assert!(((x - u).hypot(y - v) - 1.0).abs() < 1e-5, "{cell} to {next}");
            }
        }
    }
}
