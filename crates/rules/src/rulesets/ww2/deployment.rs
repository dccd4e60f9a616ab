//! W7: each side deploys half of its force, the defender first, and puts the rest in order.

use super::Ww2;
use super::profile::Body;
use super::state::Stage;
use crate::dice::Umpire;
use crate::{Action, Cell, PieceId, Place, Refusal, Side};

pub(super) const ATTACKERS_ROWS: u8 = 2;

impl Ww2 {
    pub(super) fn begin_deployment(&mut self, side: Side) {
        (self.field.active, self.state.stage) = (side, Stage::Deploying);
    }

    pub(super) fn is_defending(&self) -> bool {
        self.field.active != self.attacker()
    }

    /// The free squares of the defender's half, or of the attacker's two rows.
    pub(super) fn free_ground(&self) -> impl Iterator<Item = Cell> {
        let (table, edge) = (self.field.table(), self.baseline());
        let rows = if self.is_defending() { table.span(edge).div_ceil(2) } else { ATTACKERS_ROWS };
        table.band(edge, rows).filter(|&cell| self.has_room(cell) && !self.is_mined(cell))
    }

    pub(super) fn due(&self) -> impl Iterator<Item = PieceId> {
        self.field.army(self.field.active).filter(|&unit| self.field[unit].place == Place::Due)
    }

    /// A pillbox, or a unit that the scenario brings on for turn 1 (T10).
    fn must_deploy(&self, unit: PieceId) -> bool {
        self.profile(unit).body == Body::Pillbox || self.field.scenario.piece(unit).arrives.is_some()
    }

    /// How many more units the player may choose. Those that the scenario has placed count toward the half.
    fn choices_left(&self) -> usize {
        let (mut settled, mut open) = (0_usize, 0);
        self.field.army(self.field.active).for_each(|unit| match self.field[unit].place {
            Place::Due if !self.must_deploy(unit) => open += 1,
            Place::Due | Place::At(_) => settled += 1,
            _ => {}
        });
        (settled + open).div_ceil(2).saturating_sub(settled)
    }

    pub(super) fn left_to_deploy(&self) -> usize {
        self.choices_left() + self.due().filter(|&unit| self.must_deploy(unit)).count()
    }

    pub(super) fn may_deploy(&self, unit: PieceId) -> bool {
        self.field[unit].place == Place::Due && (self.must_deploy(unit) || self.choices_left() > 0)
    }

    fn can_deploy(&self) -> bool {
        let has_a_choice = self.choices_left() > 0;
        self.due().any(|unit| has_a_choice || self.must_deploy(unit)) && self.free_ground().next().is_some()
    }

    /// The reserves that have yet to be given a place in the queue.
    pub(super) fn unordered(&self) -> &[PieceId] {
        let Stage::Ordering(called) = self.state.stage else { return &[] };
        self.state.reserves[self.field.active].queue.get(called.into()..).unwrap_or_default()
    }

    /// The unit comes next after the `called` that have their places.
    pub(super) fn call_forward(&mut self, unit: PieceId, called: u16) {
        let queue = &mut self.state.reserves[self.field.active].queue;
        queue.retain(|other| *other != unit);
        queue.insert(called.into(), unit);
        self.state.stage = Stage::Ordering(called + 1);
    }

    /// Moves on from a stage that leaves nothing to decide, and says whether it did.
    pub(super) fn step_deployment(&mut self, umpire: &mut Umpire) -> bool {
        let side = self.field.active;
        match self.state.stage {
            Stage::Deploying if !self.can_deploy() => {
                for unit in self.due().collect::<Vec<_>>() {
                    self.field.place(unit, Place::Absent, "W7", umpire);
                    self.state.reserves[side].queue.push(unit);
                }
                self.state.stage = Stage::Mining;
            }
            Stage::Mining
                if !self.field.army(side).any(|unit| self.has_mines(unit)) || self.free_ground().next().is_none() =>
            {
                self.state.stage = Stage::Ordering(0);
            }
            Stage::Ordering(_) if self.unordered().len() < 2 => self.end_deployment(umpire),
            _ => return false,
        }
        true
    }

    pub(super) fn end_deployment(&mut self, umpire: &mut Umpire) {
        if self.is_defending() {
            self.begin_deployment(self.attacker());
        } else {
            self.begin_turn(umpire);
        }
    }

    /// Why an action is not among those that set the battle up.
    pub(super) fn refuse_deployment(&self, action: Action) -> Refusal {
        let own = action.piece().filter(|&unit| self.due().any(|due| due == unit));
        let reason = match self.state.stage {
            Stage::Begin => "the battle has not begun",
            Stage::Mining => "first lay the pillbox's minefields, in empty squares of your own half",
            Stage::Ordering(_) => "first call your reserves forward in the order you want, or accept it as it stands",
            _ if own.is_some_and(|unit| !self.may_deploy(unit)) => {
                "only half of the force starts on the table, and the places left are for units that must"
            }
            _ if self.is_defending() => "deploy a unit in a free square of your own half, clear of rivers and mines",
            _ => "deploy a unit in a free square of the two rows nearest your edge, clear of rivers and mines",
        };
        Refusal::new("W7", reason)
    }
}
