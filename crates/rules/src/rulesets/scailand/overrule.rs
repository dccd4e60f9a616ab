//! What an umpire's override means for a Scailand battle.

use super::Scailand;
use super::state::{BOGGED_DOWN, DELAYED, FLANKING};
use crate::battle::{Overrule, Piece};
use crate::dice::Umpire;
use crate::{PieceId, Place, Side};

impl Overrule for Scailand {
    fn is_at_ease(&self) -> bool {
        self.question().is_none() && !self.is_mustering()
    }

    /// S8: it is no longer on its way. One that bogged down was brought after all, unless it is only withdrawn.
    fn heed(&mut self, unit: PieceId, was: Piece, _umpire: &mut Umpire) {
        match self.field[unit].place {
            place if place == was.place => {}
            Place::Withdrawn => self.field.unmark(unit, DELAYED | FLANKING),
            _ => self.field.unmark(unit, DELAYED | FLANKING | BOGGED_DOWN),
        }
    }

    fn judge_loss(&mut self, side: Side, umpire: &mut Umpire) {
        self.judge_losses(side.enemy(), umpire);
    }
}
