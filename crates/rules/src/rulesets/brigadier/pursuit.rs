//! B10: pursuit after a charge.

use super::state::Step;
use super::{Brigadier, verbs};
use crate::dice::Umpire;
use crate::table::Path;
use crate::{Action, Cell, Facing, Gait, PieceId, Target};

impl Brigadier {
    /// Before a unit's first charge of the turn: once it is over, see whether the target's cell is empty.
    pub(super) fn offer_pursuit(&mut self, unit: PieceId, target: PieceId) {
        let cell = self.cell(target).filter(|_| self.profile(unit).kind.pursues);
        self.then(cell.map(|cell| Step::Pursue { unit, cell }));
    }

    pub(super) fn pursuits(&self, unit: PieceId, emptied: Cell) -> Vec<Action> {
        if self.cell(unit).is_none() || !self.field.is_empty(emptied) {
            return Vec::new();
        }
        let poses = self.facings(unit).into_iter().map(|facing| verbs::PURSUE.to(unit, emptied).faced(Some(facing)));
        poses.chain([verbs::HOLD.by(unit)]).collect()
    }

    pub(super) fn pursue(&mut self, unit: PieceId, emptied: Cell, facing: Option<Facing>, umpire: &mut Umpire) {
        let path: Path = self.cell(unit).into_iter().chain([emptied]).collect();
        self.then([Step::ChargeAgain { unit }]);
        self.go(unit, &path, Gait::FollowUp, umpire);
        self.field.face(unit, facing, umpire);
    }

    /// The one more charge, which costs no pip and leads to no second pursuit.
    pub(super) fn second_charges(&self, unit: PieceId) -> Vec<Action> {
        self.targets(unit, verbs::CHARGE).chain([verbs::HOLD.by(unit)]).collect()
    }

    /// Whether this answer is a pursuit that ends facing an adjacent enemy.
    pub(super) fn charges_after_pursuing(&self, answer: Action) -> bool {
        let (Some(unit), Target::Cell(cell), Some(facing)) = (answer.piece(), answer.target(), answer.facing()) else {
            return false;
        };
        let table = self.field.table();
        let mut enemies = self.field.army(self.field.side(unit).enemy()).filter_map(|enemy| self.cell(enemy));
        enemies.any(|at| table.distance(cell, at) == 1 && table.in_arc(cell, facing, at))
    }
}
