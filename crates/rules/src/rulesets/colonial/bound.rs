//! C8: the sequence of a bound, and its PIPs.

use super::Colonial;
use super::state::{MOVED, Pips, Stage};
use crate::battle::require;
use crate::dice::{Die, Roll, Umpire};
use crate::words::{by_a_house_rule, counted};
use crate::{Event, Refusal, Side};

impl Colonial {
    /// C6: the defender moves first.
    pub(super) fn begin_turn(&mut self, umpire: &mut Umpire) {
        self.field.turn += 1;
        self.begin_bound(self.defender(), umpire);
    }

    fn begin_bound(&mut self, side: Side, umpire: &mut Umpire) {
        (self.field.active, self.state.stage) = (side, Stage::Moving);
        umpire.tell(|| Event::TurnBegan { turn: self.field.turn, side });
        let rolled = umpire.roll(Roll::new("C8", "PIPs", side, Die::D6)).total() as u8;
        self.state.pips = Pips { rolled, left: rolled + self.numbers(side).extra_pips };
        let orders = || self.pips_in_words() + &by_a_house_rule(self.numbers(side).extra_pips);
        umpire.tell(|| Event::Commanded { side, dice: vec![rolled], orders: orders(), rule: "C8".into() });
        self.bring_on_arrivals(umpire);
        self.has_rolled_for_pips(umpire);
    }

    pub(super) fn pips_in_words(&self) -> String {
        format!("{} to spend", counted(self.state.pips.left, "PIP"))
    }

    pub(super) fn check_pips(&self, cost: u8) -> Result<(), Refusal> {
        require(self.state.pips.left > 0, "C8", "no PIP is left")?;
        require(cost <= self.state.pips.left, "C8", "that costs more PIPs than are left")
    }

    pub(super) fn spend(&mut self, cost: u8) {
        self.state.pips.left = self.state.pips.left.saturating_sub(cost);
    }

    pub(super) fn end_moves(&mut self, umpire: &mut Umpire) {
        (self.state.stage, self.state.pips.left) = (Stage::Combat, 0);
        self.abandon_ambush(umpire);
        self.turn_to_face(umpire);
        self.begin_combat(umpire);
    }

    /// The last close combat has been fought.
    pub(super) fn end_bound(&mut self, umpire: &mut Umpire) {
        let side = self.field.active;
        self.judge_bound(umpire);
        if self.field.outcome.is_some() {
            return;
        }
        self.field.ids().for_each(|piece| self.field.unmark(piece, MOVED));
        if side == self.defender() {
            return self.begin_bound(side.enemy(), umpire);
        }
        self.field.judge_turn(umpire);
        if self.field.outcome.is_none() {
            self.field.call_up_by_the_timetable(umpire);
            self.begin_turn(umpire);
        }
    }
}
