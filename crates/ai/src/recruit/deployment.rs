//! Bringing pieces onto the table.

use rand_pcg::Pcg32;
use sandtable_rules::{Action, Cell, Choice, Going, PieceId, Role, Target};

use super::ground::Scout;
use super::plan::fancy;
use super::survey::Survey;
use super::weights::CROWDED_ENTRY;

impl Survey<'_> {
    /// The strongest unit takes its place first, so that the rest can form on it, and leaders last, to join them.
    pub(super) fn place(&self, offers: &[(PieceId, Vec<Choice>)], whim: &mut Pcg32) -> Option<Action> {
        let precedence = |piece| if self.role(piece) == Role::Leader { -1.0 } else { self.standing(piece).punch };
        let (piece, choices) = offers.iter().max_by(|a, b| precedence(a.0).total_cmp(&precedence(b.0)))?;
        let scout = Scout::new(self, *piece);
        let worth = |action: Action| match action.target() {
            Target::Cell(cell) => scout.worth(cell, false) - self.crowding(*piece, cell, choices),
            _ => 0.0,
        };
        let weighed = choices.iter().map(|choice| (worth(choice.action) + fancy(whim), choice.action));
        weighed.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, action)| action)
    }

    /// A late arrival may be offered cells that it cannot take, and may stray to the next one along.
    fn crowding(&self, piece: PieceId, named: Cell, offered: &[Choice]) -> f32 {
        if self.battle.turn() == 0 || self.role(piece) == Role::Aircraft {
            return 0.0;
        }
        let is_free = |&cell: &Cell| {
            self.counsel.terrain(piece, cell) != Going::Barred
                && (self.role(piece) == Role::Leader || !self.is_taken(cell))
        };
        let cells = offered.iter().filter_map(|choice| match choice.action.target() {
            Target::Cell(cell) => Some(cell),
            _ => None,
        });
        -CROWDED_ENTRY * cells.filter(|&cell| self.distance(cell, named) <= 1).filter(is_free).count() as f32
    }
}
