//! M20: following up after a melee.

use super::profile::{Arm, Grade};
use super::state::{MOVED, Step};
use super::{Mowabe, verbs};
use crate::dice::{Die, Roll, Umpire};
use crate::table::{Going, Path};
use crate::{Action, Cell, Gait, PieceId, Target};

pub(super) const HELD_BACK_ON: u8 = 4;

impl Mowabe {
    /// Before a melee by foot or cavalry: once it is over, see whether the target's hex is empty.
    pub(super) fn offer_follow_up(&mut self, unit: PieceId, target: PieceId) {
        if let (Some(from), Some(cell), Some(_)) = (self.hex(unit), self.hex(target), self.profile(unit).kind.arm)
            && self.field.table().distance(from, cell) == 1
        {
            self.then([Step::FollowUp { unit, cell }]);
        }
    }

    pub(super) fn follow_ups(&self, unit: PieceId, emptied: Cell) -> Vec<Action> {
        let table = self.field.table();
        let from = self.hex(unit).filter(|&from| table.distance(from, emptied) == 1);
        let going = self.going(unit, emptied);
        if from.is_none() || going == Going::Barred || !self.field.is_empty(emptied) {
            return Vec::new();
        }
        let rides_on = self.is_cavalry(unit) && going == Going::Open;
        let is_open = |&cell: &Cell| rides_on && (Some(cell) == from || self.going(unit, cell) != Going::Barred);
        let ends = [emptied].into_iter().chain(table.neighbours(emptied).iter().copied().filter(is_open));
        ends.map(|end| verbs::FOLLOW_UP.to(unit, end)).chain([verbs::HOLD.by(unit)]).collect()
    }

    pub(super) fn follow_up(&mut self, unit: PieceId, emptied: Cell, end: Cell, umpire: &mut Umpire) {
        let path: Path = self.hex(unit).into_iter().chain([emptied]).chain((end != emptied).then_some(end)).collect();
        self.then(self.is_cavalry(unit).then_some(Step::Pursue { unit }));
        self.field.mark(unit, MOVED);
        self.go(unit, &path, Gait::FollowUp, umpire);
    }

    /// Green native foot must follow up, unless the owner rolls 4-6.
    pub(super) fn hold_back(&mut self, unit: PieceId, emptied: Cell, umpire: &mut Umpire) {
        let roll = Roll::new("M20", "holding back", self.field.side(unit), Die::test(HELD_BACK_ON))
            .about(unit)
            .telling(|thrown| if thrown.hits() > 0 { "held back" } else { "could not be held back" });
        if self.is_impetuous(unit) && umpire.roll(roll).hits() == 0 {
            self.follow_up(unit, emptied, emptied, umpire);
        }
    }

    /// Cavalry's one more battle, within the terrain's limits.
    pub(super) fn pursuits(&self, unit: PieceId) -> Vec<Action> {
        let attacks = self.may_battle_on_entering(unit).into_iter().flat_map(|()| self.targets(unit));
        attacks.chain([verbs::HOLD.by(unit)]).collect()
    }

    /// Whether this answer leads to that battle.
    pub(super) fn pursues_after(&self, answer: Action) -> bool {
        let (Some(unit), Target::Cell(cell)) = (answer.piece(), answer.target()) else { return false };
        answer.verb() == verbs::FOLLOW_UP
            && self.is_cavalry(unit)
            && self.ground(cell).allows_battle_on_entry(self.profile(unit))
    }

    pub(super) fn is_impetuous(&self, unit: PieceId) -> bool {
        let profile = self.profile(unit);
        profile.kind.arm == Some(Arm::Foot) && profile.grade == Some(Grade::Green) && profile.native
    }

    pub(super) fn is_cavalry(&self, unit: PieceId) -> bool {
        self.profile(unit).kind.arm == Some(Arm::Horse)
    }
}
