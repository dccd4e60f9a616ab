//! What an umpire's override means for a Brigadier battle.

use super::Brigadier;
use crate::battle::Overrule;
use crate::dice::Umpire;
use crate::{PieceId, Side};

impl Overrule for Brigadier {
    fn is_at_ease(&self) -> bool {
        self.question().is_none() && !self.is_mustering()
    }

    /// A general has neither formation nor order to lose.
    fn may_bear(&self, piece: PieceId, status: &str) -> bool {
        !self.is_general(piece) || status == "moved"
    }

    fn judge_loss(&mut self, side: Side, umpire: &mut Umpire) {
        self.judge_losses(side.enemy(), umpire);
    }
}
