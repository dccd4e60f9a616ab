//! Drawing one of a piece's options without finding all its moves, which is most of the work of listing them.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::Field;
use crate::{Action, Cell, Choice, PieceId, Verb};

/// After so many blanks the piece is hemmed in, and to list its moves is quicker.
const DRAWS: usize = 12;

/// There is a ticket for each of the other options, and for each cell and facing that a move might end in. One for a
/// move that cannot be made is a blank, so every option is as likely as any other.
pub(crate) struct Lottery<'a> {
    pub(crate) piece: PieceId,
    /// Of its moves.
    pub(crate) verb: Verb,
    /// No move takes it more rows or columns than this.
    pub(crate) reach: u8,
    pub(crate) others: &'a [Choice],
}

impl Lottery<'_> {
    /// None if it drew only blanks.
    #[inline]
    pub(crate) fn draw(&self, field: &Field, whim: u32, can_move_to: impl Fn(Cell) -> bool) -> Option<Action> {
        let (table, from) = (field.table(), field.cell(self.piece)?);
        let around =
            |middle: u8, all: u8| middle.saturating_sub(self.reach)..=middle.saturating_add(self.reach).min(all - 1);
        let (columns, rows) = (around(from.column(), table.columns()), around(from.row(), table.rows()));
        let facings = if field[self.piece].facing.is_some() { table.facings() } else { &[] };
        let moves = columns.len() * rows.len() * facings.len().max(1);

        let mut lots = Pcg32::seed_from_u64(whim.into());
        (0..DRAWS).find_map(|_| {
            let ticket = lots.random_range(..moves + self.others.len());
            if let Some(other) = ticket.checked_sub(moves) {
                return Some(self.others[other].action);
            }
            let (row, column) = (ticket / columns.len(), ticket % columns.len());
            let to = Cell::new(columns.start() + column as u8, rows.start() + (row % rows.len()) as u8);
            can_move_to(to).then(|| self.verb.to(self.piece, to).faced(facings.get(row / rows.len()).copied()))
        })
    }
}
