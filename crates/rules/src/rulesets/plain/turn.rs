//! N5 to N7: the dice, the turns and the end, all of them at the players' word.

use super::Sandbox;
use super::verbs::{BEGIN, CONCEDE, DRAW, END, ENTER, ENTER_AT, ROLL, WIN};
use crate::battle::{Ruleset, require};
use crate::dice::{Die, Roll, Thrown, Umpire};
use crate::{Action, Event, Handful, Place, Refusal, Side, Target};

impl Sandbox {
    /// The dice are a sample.
    pub(super) fn proceedings(&self) -> impl Iterator<Item = Action> {
        let all = [BEGIN.alone(), END.alone(), ROLL.of(Handful::D6), DRAW.alone(), WIN.alone(), CONCEDE.alone()];
        all.into_iter().filter(|&action| self.check_proceeding(action).is_ok())
    }

    pub(super) fn check_proceeding(&self, action: Action) -> Result<(), Refusal> {
        match action.verb() {
            verb if verb == ROLL => Ok(()),
            verb if verb == BEGIN => require(self.field.turn == 0, "N6", "the battle has begun"),
            verb => {
                require(self.field.turn > 0, "N6", "the battle has not begun")?;
                require(verb != END || !self.is_last(), "N7", "this is the last turn, so say who has won")
            }
        }
    }

    pub(super) fn proceed(&mut self, action: Action, umpire: &mut Umpire) {
        let (verb, side) = (action.verb(), self.field.active);
        match action.target() {
            Target::Dice(handful) => {
                let roll = Roll::new("N5", "the dice tray", side, Die::numbered(handful.sides())).dice(handful.count());
                umpire.roll_and_tell(roll, |thrown| verdict(handful, thrown));
            }
            _ if verb == DRAW => self.field.draw("N7", "The players called it a draw.", umpire),
            _ if verb == WIN => self.field.win(side, "N7", "won, by the players' own rules", umpire),
            _ if verb == CONCEDE => self.field.win(side.enemy(), "N7", "won, by the players' own rules", umpire),
            _ if verb == END && side == self.first() => self.begin(self.field.turn, side.enemy(), umpire),
            _ => {
                self.follow_the_timetable(umpire);
                self.begin(self.field.turn + 1, self.first(), umpire);
            }
        }
    }

    /// The last player turn that the scenario allows.
    pub(super) fn is_last(&self) -> bool {
        self.field.turn >= self.field.scenario.turns && self.field.active != self.first()
    }

    fn first(&self) -> Side {
        self.field.scenario.first.unwrap_or(Side::First)
    }

    fn begin(&mut self, turn: u16, side: Side, umpire: &mut Umpire) {
        (self.field.turn, self.field.active) = (turn, side);
        umpire.tell(|| Event::TurnBegan { turn, side });
    }

    /// N6: a piece that is due in the next turn takes the place that the scenario gives it, if that is free.
    fn follow_the_timetable(&mut self, umpire: &mut Umpire) {
        self.field.call_up_by_the_timetable(umpire);
        for piece in self.field.ids() {
            let setup = self.field.scenario.piece(piece);
            let is_due = self.field[piece].place == Place::Due && setup.arrives == Some(self.field.turn + 1);
            let entry = setup.at.map(|cell| ENTER.to(piece, cell)).or(setup.pose.map(|pose| ENTER_AT.at(piece, pose)));
            if let Some(entry) = entry.filter(|&entry| is_due && self.check(entry).is_ok()) {
                self.perform(entry, umpire);
            }
        }
    }
}

fn verdict(handful: Handful, thrown: &Thrown) -> String {
    format!("rolled {handful} for {}{}", if handful.count() > 1 { "a total of " } else { "" }, thrown.total())
}
