//! What an umpire's override means for an action between squads.

use super::Squads;
use super::state::LEADERLESS;
use crate::battle::{Overrule, Piece};
use crate::dice::Umpire;
use crate::{PieceId, Side};

impl Overrule for Squads {
    fn is_at_ease(&self) -> bool {
        self.question().is_none() && !self.is_mustering()
    }

    /// Q4: specialists fall last, and are all back when the squad is whole again.
    fn heed(&mut self, unit: PieceId, was: Piece, umpire: &mut Umpire) {
        if self.field[unit].hits == 0 && was.hits > 0 {
            self.field.unmark(unit, LEADERLESS);
            self.field.set_gauge(unit, 0);
        } else if self.field.strength(unit) > 0 {
            self.lose_the_last(unit, u8::MAX, umpire);
        }
        let is_on_the_table = self.field.pose(unit).is_some();
        if let Some(activation) = self.state.activation.as_mut().filter(|it| it.unit == unit && !is_on_the_table) {
            activation.actions = 0;
        }
    }

    fn judge_loss(&mut self, _side: Side, umpire: &mut Umpire) {
        self.judge_losses(umpire);
    }
}
