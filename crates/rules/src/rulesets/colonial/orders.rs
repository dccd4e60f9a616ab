//! C9: what a side may do with its PIPs.

use super::Colonial;
use super::profile::paces;
use super::state::MOVED;
use super::verbs::{END_MOVES, MOVE};
use crate::battle::require;
use crate::dice::Umpire;
use crate::{Action, Choice, Gait, PieceId, Refusal, Side, Target};

impl Colonial {
    pub(super) fn order_options(&self, piece: Option<PieceId>, choices: &mut Vec<Choice>) {
        let Some(piece) = piece else { return choices.push(END_MOVES.alone().into()) };
        let ahead = self.base(piece).and_then(|base| base.frame.shifted(0.0, paces(self.profile(piece).good)).pose());
        let action = ahead.map(|pose| MOVE.at(piece, pose)).filter(|&action| self.check_order(action).is_ok());
        choices.extend(action.map(|action| Choice { attacks_after: true, ..action.into() }));
    }

    pub(super) fn check_order(&self, action: Action) -> Result<(), Refusal> {
        let (Some(piece), Target::Spot(pose), true) = (action.piece(), action.target(), action.verb() == MOVE) else {
            return require(action.verb() == END_MOVES, "C8", "first make your moves, or end them");
        };
        require(self.field.side(piece) == self.field.active, "C8", "it is the other side's bound")?;
        require(!self.field.has(piece, MOVED), "C8", "it has moved in this bound")?;
        self.check_pips(1)?;
        let from = self.base(piece).ok_or(Refusal::new("C9", "it is not on the table"))?;
        let (to, allowance) = (from.at(pose.frame()), paces(self.profile(piece).good));
        let is_near = (0..2).all(|corner| from.corners[corner].distance(to.corners[corner]) <= allowance + 0.2);
        require(is_near && allowance > 0.0, "C9", "that is beyond its move")?;
        let mut others = Side::BOTH.into_iter().flat_map(|side| self.bases(side)).filter(|other| other.0 != piece);
        require(!others.any(|(_, other)| other.shape().overlaps(&to.shape())), "C9", "another element is in the way")?;
        require(to.shape().lies_within(self.ground().size), "T3", "its base would leave the table")
    }

    pub(super) fn obey(&mut self, action: Action, umpire: &mut Umpire) {
        let (Some(piece), Target::Spot(pose)) = (action.piece(), action.target()) else {
            return self.end_moves(umpire);
        };
        self.spend(1);
        self.field.mark(piece, MOVED);
        self.field.shift(&[(piece, pose)], Gait::March, umpire);
    }
}
