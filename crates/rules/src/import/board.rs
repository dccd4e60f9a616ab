//! The board, and where its hexes lie on a table.
//!
//! The editor counts columns in half hexes: the top row has 0, 2, 4 and so on, and the next 1, 3, 5. So its second row
//! sits half a hex to the east as ours does, but is a hex shorter.

use super::loose::Loose;
use super::notes::{Heading, Notes};
use super::vocabulary::Landform;
use crate::{Cell, Grid, Table};

/// The rows of sand on the side of a board that has a beach. The sea lies south of them.
const SAND: u8 = 3;
/// A file may have any number of places that are on no board.
const MOST_STRAYS: usize = 10;

#[derive(Clone, Copy)]
struct Size {
    word: &'static str,
    columns: u8,
    rows: u8,
    /// The first row of sea, if it has any.
    sea: u8,
}

const SIZES: [Size; 3] = [
    Size { word: "standard", columns: 13, rows: 9, sea: 7 },
    Size { word: "brkthru", columns: 13, rows: 17, sea: 14 },
    Size { word: "overlord", columns: 26, rows: 9, sea: 7 },
];

impl Size {
    fn cell(self, half_column: u8, row: u8) -> Option<Cell> {
        let is_a_hex = half_column % 2 == row % 2 && half_column < 2 * self.columns - 1 && row < self.rows;
        is_a_hex.then(|| Cell::new(half_column / 2, row))
    }

    fn cell_of(self, entry: Loose) -> Option<Cell> {
        self.cell(entry.get("col").count()?, entry.get("row").count()?)
    }
}

pub(super) struct Board<'a> {
    size: Size,
    /// The side of the board that is uppermost, such as `beach`.
    pub(super) face: String,
    pub(super) table: Table,
    pub(super) hexes: Vec<(Cell, Loose<'a>)>,
    pub(super) labels: Vec<(Cell, Loose<'a>)>,
}

impl<'a> Board<'a> {
    /// One of no known type is the smallest that holds most of its hexes.
    pub(super) fn read(board: Loose<'a>, notes: &mut Notes) -> Self {
        let (hexes, labels, word) = (board.get("hexagons"), board.get("labels"), board.get("type").word());
        let size = SIZES.into_iter().find(|size| size.word == word).unwrap_or_else(|| {
            let strays = |size: &Size| hexes.items().filter(|&hex| size.cell_of(hex).is_none()).count();
            let size = SIZES.into_iter().min_by_key(strays).unwrap_or(SIZES[0]);
            let what = format!("a board of no known type is taken as {} by {}", size.columns, size.rows);
            notes.add(Heading::Changed, &what, []);
            size
        });
        let mut place = |list: Loose<'a>, what| {
            note_strays(list.items().filter(|&entry| size.cell_of(entry).is_none()).collect(), what, notes);
            list.items().filter_map(|entry| Some((size.cell_of(entry)?, entry))).collect()
        };
        let (hexes, labels) = (place(hexes, "hexes"), place(labels, "labels"));
        let table = Table::new(Grid::Hex, size.columns, size.rows, false);
        let board = Self { size, face: board.get("face").word(), table, hexes, labels };
        notes.add(Heading::Added, "a hex at the east end of each short row", board.margin());
        board
    }

    /// The cells that the table has and the board has not.
    pub(super) fn margin(&self) -> impl Iterator<Item = Cell> + use<> {
        let Size { columns, rows, .. } = self.size;
        (1..rows).step_by(2).map(move |row| Cell::new(columns - 1, row))
    }

    /// What is printed on the board itself.
    pub(super) fn printed(&self, cell: Cell) -> Option<Landform> {
        match self.size.sea.saturating_sub(cell.row()) {
            _ if self.face != "beach" => None,
            _ if cell.row() > self.size.sea => Some(Landform::Sea),
            0 => Some(Landform::Shallows),
            1..=SAND => Some(Landform::Beach),
            _ => None,
        }
    }

    /// The editor's names count rows from the south, and have small letters in the short rows: `A9`, `a8`.
    pub(super) fn cell_called(&self, name: Loose) -> Option<Cell> {
        let named: Cell = name.text().parse().ok()?;
        let row = (self.size.rows - 1).checked_sub(named.row())?;
        self.size.cell(named.column().checked_mul(2)? + row % 2, row)
    }
}

fn note_strays(strays: Vec<Loose>, what: &str, notes: &mut Notes) {
    let place = |entry: &Loose| format!("row {} col {}", entry.get("row").0, entry.get("col").0);
    let mut places: Vec<_> = strays.iter().take(MOST_STRAYS).map(place).collect();
    places.extend((strays.len() > MOST_STRAYS).then(|| format!("and {} more", strays.len() - MOST_STRAYS)));
    if !places.is_empty() {
        notes.add(Heading::LeftOut, &format!("{what} that are not on the board ({})", places.join(", ")), []);
    }
}
