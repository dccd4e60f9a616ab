//! The shapes of a table's cells, and of the room that a stand needs in one.

use glam::Vec2;
use sandtable_rules::{Cell, Grid, Table};

/// From the centre of a cell to the side of a stand in it, whichever way that faces.
pub(super) const STAND: f32 = 0.4;
/// A stand's room in a square has its corners rounded this much. In a hex it is a circle.
const ROUNDING: f32 = 0.2;

#[derive(Clone, Copy)]
pub(super) struct Cells {
    is_hex: bool,
    columns: u8,
    rows: u8,
}

impl Cells {
    pub fn of(table: &Table) -> Self {
        Self { is_hex: table.grid() == Grid::Hex, columns: table.columns(), rows: table.rows() }
    }

    pub fn count(self) -> usize {
        usize::from(self.columns) * usize::from(self.rows)
    }

    /// Its place in [`Table::cells`].
    pub fn index(self, cell: Cell) -> usize {
        usize::from(cell.row()) * usize::from(self.columns) + usize::from(cell.column())
    }

    /// The four centres that a place lies among, each with its cell unless that is off the table.
    pub fn among(self, place: Vec2) -> [(Vec2, Option<Cell>); 4] {
        let row_height = if self.is_hex { 3.0_f32.sqrt() / 2.0 } else { 1.0 };
        let north = (place.y / row_height).floor();
        [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)].map(|(east, south)| {
            let row = north + south;
            let shift = if self.is_hex && row as i32 % 2 != 0 { 0.5 } else { 0.0 };
            let column = (place.x - shift).floor() + east;
            let is_on = (0.0..f32::from(self.columns)).contains(&column) && (0.0..f32::from(self.rows)).contains(&row);
            (Vec2::new(column + shift, row * row_height), is_on.then(|| Cell::new(column as u8, row as u8)))
        })
    }

    /// The cell that a place is in.
    pub fn at(self, place: Vec2) -> Option<Cell> {
        let gap = |(centre, _): &(Vec2, _)| centre.distance_squared(place);
        self.among(place).into_iter().min_by(|a, b| gap(a).total_cmp(&gap(b)))?.1
    }

    /// How far an offset from a cell's centre is outside a room that reaches `half` each way. It is negative inside.
    pub fn beyond(self, offset: Vec2, half: f32) -> f32 {
        let rounding = if self.is_hex { half } else { ROUNDING };
        (offset.abs() - (half - rounding)).max(Vec2::ZERO).length() - rounding
    }

    /// The two ends of each side of a cell at the origin, clockwise.
    pub fn sides(self) -> impl Iterator<Item = [Vec2; 2]> {
        let count: u8 = if self.is_hex { 6 } else { 4 };
        let step = std::f32::consts::TAU / f32::from(count);
        let corner = move |nth: u8| Vec2::from_angle((f32::from(nth) + 0.5) * step) * 0.5 / (step / 2.0).cos();
        (0..count).map(move |nth| [corner(nth), corner(nth + 1)])
    }
}
