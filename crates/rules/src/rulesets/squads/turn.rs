//! Q2 and Q4: the sequence of play, morale and victory.

use super::state::{ACTED, TESTED};
use super::{Numbers, Squads};
use crate::battle::{Field, Muster, Mustering, require};
use crate::dice::Umpire;
use crate::table::{Shape, Vec2};
use crate::words::counted;
use crate::{Cell, Event, Gait, PieceId, Place, Refusal, Scenario, Side};

/// Q4.
pub(super) const MORALE_DICE: u8 = 3;

/// More than half of the side's whole force.
pub(super) fn breaking_point(scenario: &Scenario, side: Side) -> u16 {
    Numbers::of(scenario, side.enemy()).victory.of(scenario.force(side))
}

impl Mustering for Squads {
    fn muster(&self) -> Muster {
        self.state.muster
    }

    fn field_and_muster(&mut self) -> (&mut Field, &mut Muster) {
        (&mut self.field, &mut self.state.muster)
    }

    fn has_room_for(&self, _piece: PieceId, _cell: Cell) -> bool {
        false
    }

    fn has_footing(&self, unit: PieceId, base: &Shape) -> Result<(), Refusal> {
        require(!self.is_built_on(unit, base), "Q3", "a building stands there")
    }

    fn begin_turn(&mut self, umpire: &mut Umpire) {
        self.field.turn += 1;
        self.begin_player_turn(self.state.muster.first, umpire);
    }
}

impl Squads {
    fn begin_player_turn(&mut self, side: Side, umpire: &mut Umpire) {
        self.field.active = side;
        umpire.tell(|| Event::TurnBegan { turn: self.field.turn, side });
        for unit in self.field.army(side) {
            if self.field.outcome.is_none() && self.is_broken(unit) {
                self.test_morale(unit, umpire);
            }
        }
    }

    pub(super) fn end_player_turn(&mut self, umpire: &mut Umpire) {
        let side = self.field.active;
        self.state.activation = None;
        self.field.army(side).for_each(|unit| self.field.unmark(unit, ACTED));
        if side == self.state.muster.first {
            self.begin_player_turn(side.enemy(), umpire);
        } else {
            self.end_turn(umpire);
        }
    }

    /// Q4: it must test as its side's next turn begins.
    pub(super) fn is_broken(&self, unit: PieceId) -> bool {
        let is_a_remnant = self.field[unit].hits > 0 && self.field.strength(unit) <= self.numbers(unit).remnant;
        is_a_remnant && !self.profile(unit).is_big() && !self.field.has(unit, TESTED) && self.field.pose(unit).is_some()
    }

    /// Toward its side's own edge.
    pub(super) fn homeward(&self, unit: PieceId) -> Vec2 {
        -self.field.table().baseline(self.field.scenario.sides[self.field.side(unit)].edge).0.ahead
    }

    fn test_morale(&mut self, unit: PieceId, umpire: &mut Umpire) {
        let verdict = |passed| match MORALE_DICE - passed {
            0 => "stood firm".into(),
            MORALE_DICE => "failed every die".into(),
            moves => format!("had to flee {}", counted(moves, "move")),
        };
        let failures = MORALE_DICE - self.roll_quality(unit, MORALE_DICE, ("Q4", "morale"), verdict, umpire);
        self.field.mark(unit, TESTED);
        if failures == MORALE_DICE {
            self.field.rout(unit, "Q4", umpire);
            self.count_as_gone(unit, "Q4", umpire);
            return self.judge_losses(umpire);
        }
        (0..failures).for_each(|_| self.give_ground(unit, self.homeward(unit), Gait::Flee, umpire));
    }

    pub(super) fn count_as_gone(&self, unit: PieceId, rule: &'static str, umpire: &mut Umpire) {
        umpire.tell(|| Event::Scored { side: self.field.side(unit).enemy(), rule: rule.into() });
    }

    pub(super) fn units_gone(&self, side: Side) -> u16 {
        self.field.units_that_are(side, Place::Lost)
    }

    pub(super) fn breaking_point(&self, side: Side) -> u16 {
        breaking_point(&self.field.scenario, side)
    }

    pub(super) fn judge_losses(&mut self, umpire: &mut Umpire) {
        let mut beaten = Side::BOTH.into_iter().filter(|&side| self.units_gone(side) >= self.breaking_point(side));
        match (beaten.next(), beaten.next()) {
            (Some(side), None) => self.field.win(
                side.enemy(),
                "Q2",
                self.fixed.numbers[side.enemy()].victory.deed("put more than half of the enemy's units out of action"),
                umpire,
            ),
            (Some(_), Some(_)) if !self.fixed.numbers.0.iter().all(|numbers| numbers.victory.is_usual()) => {
                self.field.draw("Q2", "Both sides broke at once.", umpire)
            }
            (Some(_), Some(_)) => self.field.draw("Q2", "Each side lost more than half of its units at once.", umpire),
            _ => {}
        }
    }
}
