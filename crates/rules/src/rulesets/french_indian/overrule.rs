//! What an umpire's override means for a battle in the forest. F2: a leader is never without a unit.

use super::FrenchIndian;
use crate::battle::{Overrule, Piece};
use crate::dice::Umpire;
use crate::{PieceId, Place, Side};

impl Overrule for FrenchIndian {
    fn is_at_ease(&self) -> bool {
        self.question().is_none() && !self.is_mustering()
    }

    fn posting(&self, piece: PieceId, wished: Option<Place>) -> Result<Option<Place>, &'static str> {
        let is_bare = wished.and_then(Place::cell).is_some_and(|cell| self.field.unit_at(cell).is_none());
        if is_bare && self.profile(piece).is_leader() {
            Err("a leader must join one of his units (F2)")
        } else {
            Ok(wished)
        }
    }

    fn may_bear(&self, piece: PieceId, _status: &str) -> bool {
        !self.profile(piece).is_leader()
    }

    fn heed(&mut self, piece: PieceId, was: Piece, umpire: &mut Umpire) {
        let left = was.place.cell().filter(|&cell| self.field.unit_at(cell).is_none());
        if let Some(leader) = left.and_then(|cell| self.field.leader_at(cell, self.field.side(piece))) {
            self.field.dismiss(leader, self.field[piece].place, umpire);
        }
    }

    fn judge_loss(&mut self, side: Side, umpire: &mut Umpire) {
        self.judge_losses(side, umpire);
    }
}
