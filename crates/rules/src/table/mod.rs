//! The table: its cells, their neighbours and the distances between them.

mod cell;
mod facing;
mod free;
mod journey;
mod lattice;
mod paths;
mod sight;
mod walks;

use hexx::{Hex, HexOrientation, OffsetHexMode};
use smallvec::SmallVec;

pub use cell::{Cell, CellError};
pub use facing::Facing;
pub(crate) use free::{
    Area, Frame, Line, Point, Shape, TOLERANCE, Vec2, crossing, distance_to, gap_between, nearest_on, point, sides,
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

impl Grid {
    /// As a scenario's `grid` names it, and what one of its cells is called.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Hex => "hex",
            Self::Square => "square",
            Self::Free => "free",
        }
    }

    /// A cell on axes along which equal offsets make equal lines. T2: rows run south, and our even-numbered rows are
    /// hexx's odd ones, since it counts from 0.
    fn axial(self, cell: Cell) -> Hex {
        let [column, row] = [cell.column(), cell.row()].map(i32::from);
        match self {
            Self::Hex => Hex::from_offset_coordinates([column, row], OffsetHexMode::Odd, HexOrientation::Pointy),
            Self::Square | Self::Free => Hex::new(column, row),
        }
    }

    fn column_and_row(self, axial: Hex) -> [i32; 2] {
        match self {
            Self::Hex => axial.to_offset_coordinates(OffsetHexMode::Odd, HexOrientation::Pointy),
            Self::Square | Self::Free => axial.to_array(),
        }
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
    neighbours: Vec<SmallVec<[Cell; 8]>>,
    /// Of a free table: its width, its depth and the side of its unseen squares, in millimetres.
    measures: Option<[f64; 3]>,
}

impl Table {
    pub(crate) fn new(grid: Grid, columns: u8, rows: u8, diagonals: bool) -> Self {
        let mut table = Self { grid, columns, rows, diagonals, neighbours: Vec::new(), measures: None };
        let around = |cell| grid.steps(diagonals).filter_map(|step| table.cell_at(grid.axial(cell) + step)).collect();
        table.neighbours = table.cells().map(around).collect();
        table
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn columns(&self) -> u8 {
        self.columns
    }

    pub fn rows(&self) -> u8 {
        self.rows
    }

    /// Every cell, row by row from the north-west.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |row| (0..columns).map(move |column| Cell::new(column, row)))
    }

    pub fn contains(&self, cell: Cell) -> bool {
        cell.column() < self.columns && cell.row() < self.rows
    }

    /// The cells one step from this one; none if it is off the table.
    pub fn neighbours(&self, cell: Cell) -> &[Cell] {
        if self.contains(cell) { &self.neighbours[self.index(cell)] } else { &[] }
    }

    /// Steps from one cell to another.
    pub fn distance(&self, from: Cell, to: Cell) -> u16 {
        let offset = self.grid.axial(to) - self.grid.axial(from);
        match self.grid {
            Grid::Hex => offset.ulength() as u16,
            _ if self.diagonals => offset.x.abs().max(offset.y.abs()) as u16,
            _ => (offset.x.abs() + offset.y.abs()) as u16,
        }
    }

    /// Rows, or columns, between a cell and an edge: 0 on the edge itself.
    pub fn depth(&self, cell: Cell, edge: Edge) -> u8 {
        match edge {
            Edge::North => cell.row(),
            Edge::West => cell.column(),
            Edge::South => (self.rows - 1).saturating_sub(cell.row()),
            Edge::East => (self.columns - 1).saturating_sub(cell.column()),
        }
    }

    /// Where a cell is drawn: east and south of the centre of `A1`, with 1.0 between neighbouring centres.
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

    /// T11: how many of those make the quarter of the table nearest the edge, rounded up.
    pub(crate) fn quarter(&self, edge: Edge) -> u8 {
        self.span(edge).div_ceil(4)
    }

    pub(crate) fn area(&self) -> usize {
        usize::from(self.columns) * usize::from(self.rows)
    }

    /// The cell's place in [`Self::cells`].
    pub(crate) fn index(&self, cell: Cell) -> usize {
        usize::from(cell.row()) * usize::from(self.columns) + usize::from(cell.column())
    }

    /// The neighbours that lie toward an edge.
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

    fn half_columns(&self, cell: Cell) -> i32 {
        2 * i32::from(cell.column()) + i32::from(self.grid == Grid::Hex && cell.row() % 2 == 1)
    }

    fn cell_at(&self, axial: Hex) -> Option<Cell> {
        self.cell_in(self.grid.column_and_row(axial))
    }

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
