//! T9, M7 and M10: the sequence of play, and victory.

use super::state::{FIRED, HALTED, MOVED, ORDERED, Phase, SPENT};
use super::{Mowabe, Numbers, verbs};
use crate::dice::Umpire;
use crate::{Choice, Event, Scenario, Side};

/// M7: a third of the enemy's whole force, and at least one.
pub(super) fn tokens_needed(scenario: &Scenario, side: Side) -> u16 {
    Numbers::of(scenario, side).victory.of(scenario.force(side.enemy()))
}

impl Mowabe {
    pub(super) fn begin_turn(&mut self, umpire: &mut Umpire) {
        self.field.turn += 1;
        self.begin_player_turn(self.state.first, umpire);
    }

    fn begin_player_turn(&mut self, side: Side, umpire: &mut Umpire) {
        self.field.active = side;
        self.state.phase = Phase::Move;
        umpire.tell(|| Event::TurnBegan { turn: self.field.turn, side });
        self.roll_for_command(umpire);
        self.close_moves_if_none_is_left();
    }

    /// The turn itself never ends unasked, because the next one opens with dice and so cannot be undone.
    pub(super) fn close_moves_if_none_is_left(&mut self) {
        if !self.can_manoeuvre() {
            self.state.phase = Phase::Battle;
        }
    }

    pub(super) fn can_manoeuvre(&self) -> bool {
        self.field.army(self.field.active).any(|piece| self.has_manoeuvre(piece))
    }

    pub(super) fn can_attack(&self) -> bool {
        self.field.army(self.field.active).any(|piece| self.has_an_attack(piece))
    }

    pub(super) fn ending_options(&self, choices: &mut Vec<Choice>) {
        let (can_attack, can_manoeuvre) = (self.can_attack(), self.can_manoeuvre());
        if self.state.phase == Phase::Move && can_attack {
            choices.push(verbs::END_MOVES.alone().into());
        }
        choices.push(Choice { forfeits: can_attack || can_manoeuvre, ..verbs::END.alone().into() });
    }

    pub(super) fn end_player_turn(&mut self, umpire: &mut Umpire) {
        let side = self.field.active;
        for piece in self.field.army(side) {
            self.field.unmark(piece, MOVED | ORDERED | HALTED | SPENT | FIRED);
            self.burn_fuel(piece, umpire);
        }
        self.state.orders.left = 0;
        if side == self.state.first {
            return self.begin_player_turn(side.enemy(), umpire);
        }
        self.field.judge_turn(umpire);
        if self.field.outcome.is_none() {
            self.reinforce(umpire);
        }
    }

    pub(super) fn tokens_needed(&self, side: Side) -> u16 {
        tokens_needed(&self.field.scenario, side)
    }

    /// The attacker's tokens count first, since they were won before any battle back.
    pub(super) fn victor(&self) -> Option<Side> {
        let sides = [self.field.active, self.field.active.enemy()];
        sides.into_iter().find(|&side| self.state.tokens[side] >= self.tokens_needed(side))
    }

    pub(super) fn judge_tokens(&mut self, umpire: &mut Umpire) {
        if let Some(side) = self.victor() {
            self.state.pending.clear();
            self.field.win(side, "M7", "took the last victory token it needed", umpire);
        }
    }
}
