//! What an umpire's override means for a Mowabe battle.

use super::Mowabe;
use super::state::{Phase, REFUELLING};
use crate::battle::{Overrule, Piece};
use crate::dice::Umpire;
use crate::{BySide, PieceId, Place, Side};

impl Overrule for Mowabe {
    fn is_at_ease(&self) -> bool {
        self.question().is_none()
    }

    /// An aeroplane is in the air, unless it has landed.
    fn posting(&self, piece: PieceId, wished: Option<Place>) -> Result<Option<Place>, &'static str> {
        let is_flying = self.profile(piece).flies() && self.hex(piece).is_none();
        Ok(if is_flying { wished.and_then(Place::cell).map(Place::Aloft) } else { wished })
    }

    fn may_bear(&self, piece: PieceId, status: &str) -> bool {
        match status {
            "set-up" => self.profile(piece).kind.sets_up,
            status => status != "landed",
        }
    }

    fn heed(&mut self, piece: PieceId, was: Piece, _umpire: &mut Umpire) {
        if self.field.is_aloft(piece) && !was.place.is_on_the_table() {
            self.field.unmark(piece, REFUELLING);
            self.field.set_gauge(piece, self.profile(piece).kind.fuel);
        }
        self.state.tokens = BySide::from_fn(|side| self.field.units_that_are(side.enemy(), Place::Lost));
        if self.state.phase == Phase::Move {
            self.close_moves_if_none_is_left();
        }
    }

    fn judge_loss(&mut self, _side: Side, umpire: &mut Umpire) {
        self.judge_tokens(umpire);
    }
}
