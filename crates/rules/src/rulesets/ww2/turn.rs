//! W10: the sequence of play. A phase with nothing to do is skipped.

use super::Ww2;
use super::state::{FIRED, MOVED, Stage};
use crate::dice::Umpire;
use crate::{Event, Side};

impl Ww2 {
    pub(super) fn begin_turn(&mut self, umpire: &mut Umpire) {
        self.field.turn += 1;
        self.begin_player_turn(self.attacker(), umpire);
    }

    fn begin_player_turn(&mut self, side: Side, umpire: &mut Umpire) {
        (self.field.active, self.state.stage) = (side, Stage::Arriving);
        umpire.tell(|| Event::TurnBegan { turn: self.field.turn, side });
        self.roll_for_reserves(umpire);
    }

    pub(super) fn begin_moves(&mut self) {
        self.state.stage = Stage::Moving;
        if self.movers().next().is_none() && self.firers().next().is_none() {
            self.begin_reorganisation();
        }
    }

    /// A player who has had orders to give ends the turn himself, so that he can still take the last one back.
    pub(super) fn step_moves(&mut self) -> bool {
        let is_over = self.movers().next().is_none();
        if is_over {
            self.state.stage = Stage::Firing;
        }
        is_over
    }

    pub(super) fn end_player_turn(&mut self, umpire: &mut Umpire) {
        let side = self.field.active;
        for piece in self.field.army(side) {
            self.field.unmark(piece, MOVED | FIRED);
        }
        if side == self.attacker() {
            return self.begin_player_turn(side.enemy(), umpire);
        }
        self.judge_turn(umpire);
        if self.field.outcome.is_none() {
            self.field.call_up_by_the_timetable(umpire);
            self.begin_turn(umpire);
        }
    }
}
