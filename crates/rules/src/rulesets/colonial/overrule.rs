//! What an umpire's override means for a colonial battle.

use super::Colonial;
use super::profile::Troops;
use super::state::Stage;
use crate::battle::{Overrule, Piece};
use crate::dice::Umpire;
use crate::{PieceId, Side};

impl Overrule for Colonial {
    fn is_at_ease(&self) -> bool {
        matches!(self.state.stage, Stage::Moving | Stage::Combat)
    }

    fn heed(&mut self, piece: PieceId, was: Piece, _umpire: &mut Umpire) {
        if self.field[piece].place == was.place {
            return;
        }
        self.state.combat.forget(piece);
        // C11: lurkers who are on the table have appeared.
        if self.profile(piece).troops == Troops::Lurkers && self.field.pose(piece).is_some() {
            self.field.set_gauge(piece, was.gauge.max(1));
        }
        self.survey_places();
    }

    fn judge_loss(&mut self, _side: Side, umpire: &mut Umpire) {
        self.judge_bound(umpire);
    }
}
