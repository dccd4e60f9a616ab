//! F3, F5 and F14: the sequence of play, and victory.

use super::ground::Footing;
use super::state::{ACTED, DISRUPTED, REPLIED, Step, Trial};
use super::{FrenchIndian, Numbers};
use crate::battle::{Field, Muster, Mustering, require};
use crate::dice::Umpire;
use crate::{Action, BySide, Cell, Event, PieceId, Place, Refusal, Scenario, Side, Target, VerbKind};

/// More than half of the side's whole force.
pub(super) fn breaking_point(scenario: &Scenario, side: Side) -> u16 {
    Numbers::of(scenario, side.enemy()).victory.of(scenario.force(side))
}

impl Mustering for FrenchIndian {
    fn muster(&self) -> Muster {
        self.state.muster
    }

    fn field_and_muster(&mut self) -> (&mut Field, &mut Muster) {
        (&mut self.field, &mut self.state.muster)
    }

    /// F2: a leader comes on only by joining a unit that has none.
    fn has_room_for(&self, piece: PieceId, cell: Cell) -> bool {
        let side = self.field.side(piece);
        match self.field.unit_at(cell) {
            None => !self.profile(piece).is_leader() && self.ground_for(side, cell).footing != Footing::Impassable,
            Some(unit) => {
                self.profile(piece).is_leader()
                    && self.field.side(unit) == side
                    && self.field.leader_at(cell, side).is_none()
            }
        }
    }

    fn deploys_anywhere(&self, piece: PieceId) -> bool {
        self.profile(piece).is_leader()
    }

    fn begin_turn(&mut self, umpire: &mut Umpire) {
        self.field.turn += 1;
        self.begin_player_turn(self.state.muster.first, umpire);
    }
}

impl FrenchIndian {
    pub(super) fn check_placing(&self, action: Action) -> Result<(), Refusal> {
        if let (VerbKind::Place, Some(piece), Target::Cell(cell)) =
            (action.verb().kind(), action.piece(), action.target())
        {
            let is_alone = self.profile(piece).is_leader() && !self.has_room_for(piece, cell);
            require(!is_alone, "F2", "a leader must join one of his side's units that has no leader yet")?;
        }
        self.check_muster(action)
    }

    fn begin_player_turn(&mut self, side: Side, umpire: &mut Umpire) {
        self.field.active = side;
        umpire.tell(|| Event::TurnBegan { turn: self.field.turn, side });
        let disrupted = self.units(side).filter(|&(unit, _)| self.field.has(unit, DISRUPTED));
        let rallies: Vec<_> = disrupted.map(|(unit, _)| Step::Test { unit, trial: Trial::Rally }).collect();
        self.then(rallies);
    }

    /// F14: a shaken army tests its resolve before the turn passes, the active side's first.
    pub(super) fn end_activations(&mut self, umpire: &mut Umpire) {
        let mut tests = Vec::new();
        for side in [self.field.active, self.field.active.enemy()].into_iter().filter(|&side| self.state.shaken[side]) {
            umpire.note("F14", side, || {
                let army = &self.field.scenario.sides[side].name;
                format!("{army} lost a commander or a gun this turn, so every unit had to test its resolve.")
            });
            tests.extend(self.units(side).map(|(unit, _)| Step::Test { unit, trial: Trial::Resolve }));
        }
        self.then(tests.into_iter().chain([Step::EndPlayerTurn]));
    }

    pub(super) fn end_player_turn(&mut self, umpire: &mut Umpire) {
        let side = self.field.active;
        // Cleared after the tests of resolve, so that losses in them start no more.
        self.state.shaken = BySide::default();
        for piece in self.field.ids() {
            self.field.unmark(piece, if self.field.side(piece) == side { ACTED } else { REPLIED });
        }
        if side == self.state.muster.first {
            self.begin_player_turn(side.enemy(), umpire);
        } else {
            self.end_turn(umpire);
        }
    }

    pub(super) fn units_gone(&self, side: Side) -> u16 {
        self.field.units_that_are(side, Place::Lost)
    }

    pub(super) fn breaking_point(&self, side: Side) -> u16 {
        breaking_point(&self.field.scenario, side)
    }

    pub(super) fn judge_losses(&mut self, side: Side, umpire: &mut Umpire) {
        if self.units_gone(side) >= self.breaking_point(side) {
            self.state.pending.clear();
            let victory = Numbers::of(&self.field.scenario, side.enemy()).victory;
            self.field.win(
                side.enemy(),
                "F3",
                victory.deed("eliminated or routed more than half of the enemy's units"),
                umpire,
            );
        }
    }
}
