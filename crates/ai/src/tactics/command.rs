//! Leaders who make the units near them easier to order, and keeping those units near.

use sandtable_rules::internal::Purpose;
use sandtable_rules::{Action, Cell, PieceId, Role};

use super::plan::Plan;
use super::survey::Survey;
use super::weights::LEADING_UP_TO;

/// A leader with a [`command`](sandtable_rules::internal::Standing::command).
pub(super) struct Headquarters {
    leader: PieceId,
    cell: Cell,
    /// Where he is likely to end this turn.
    bound_for: Cell,
    /// The action that would move all his units for one order, if it is offered.
    brigade: Option<Action>,
}

impl Survey<'_> {
    pub(super) fn find_headquarters(&self) -> Vec<Headquarters> {
        let of = |leader: PieceId| {
            let cell = self.battle.place(leader).cell()?;
            let choices = self.battle.options(Some(leader));
            let mut actions = choices.iter().map(|choice| choice.action);
            let is_brigaded = actions.clone().next().is_some_and(|action| self.counsel.is_free(action));
            let brigade = actions.find(|&action| self.counsel.purpose(action) == Some(Purpose::Command));
            let bound_for = if brigade.is_some() || is_brigaded { self.a_march_ahead(cell) } else { cell };
            Some(Headquarters { leader, cell, bound_for, brigade })
        };
        self.army().filter(|&piece| self.standing(piece).command > 0).filter_map(of).collect()
    }

    /// Where a move by the unit in this cell would take it, if it is not yet up with the goal.
    fn a_march_ahead(&self, from: Cell) -> Cell {
        let Some(host) = self.friends.iter().find(|unit| unit.cell == from) else { return from };
        let routes = self.routes(host.piece);
        let step = |&at: &Cell| {
            let onward = self.scenario.table.neighbours(at).iter().copied().filter(|&next| routes.leads_on(at, next));
            onward
                .min_by(|&a, &b| routes.from(a).total_cmp(&routes.from(b)))
                .filter(|_| routes.from(at) > LEADING_UP_TO)
        };
        let pace = usize::from(self.standing(host.piece).pace);
        std::iter::successors(Some(from), step).take(pace + 1).last().unwrap_or(from)
    }

    /// The leader with a command who goes where this piece does: the piece itself, or one who shares its cell.
    pub(super) fn commander_with(&self, piece: PieceId) -> Option<PieceId> {
        let is_with_it = |at: &&Headquarters| self.battle.place(piece).cell() == Some(at.cell);
        let own = (self.standing(piece).command > 0).then_some(piece);
        own.or_else(|| Some(self.headquarters.iter().find(is_with_it)?.leader))
    }

    /// Whether a unit that ends in this cell is likely to be within reach of a leader.
    pub(super) fn is_in_command(&self, cell: Cell) -> bool {
        self.headquarters.iter().any(|at| self.distance(at.bound_for, cell) <= self.standing(at.leader).command)
    }

    /// The units that this leader, and no other, would have within reach if `mover` took him to a cell.
    pub(super) fn commanded(&self, leader: PieceId, mover: PieceId, cell: Cell) -> f32 {
        let has_another = |unit: Cell| {
            let reaches = |at: &Headquarters| self.distance(at.cell, unit) <= self.standing(at.leader).command;
            self.headquarters.iter().any(|at| at.leader != leader && reaches(at))
        };
        let units = self.friends.iter().filter(|unit| unit.piece != mover && self.role(unit.piece) == Role::Unit);
        let near = units.filter(|unit| self.distance(cell, unit.cell) <= self.standing(leader).command);
        near.filter(|unit| !has_another(unit.cell)).count() as f32
    }

    /// One order for a leader's whole command takes the place of its moves. An attack needs its own order anyway.
    pub(super) fn form_brigades(&self, paid: &mut Vec<Plan>) {
        for at in &self.headquarters {
            let Some(action) = at.brigade else { continue };
            let is_near = |cell| self.distance(cell, at.cell) <= self.standing(at.leader).command;
            let is_member = |plan: &mut Plan| {
                (plan.piece == at.leader || self.role(plan.piece) == Role::Unit)
                    && !plan.strikes
                    && self.battle.place(plan.piece).cell().is_some_and(is_near)
            };
            let members: Vec<_> = paid.extract_if(.., is_member).collect();
            let gain = members.iter().map(|plan| plan.gain).sum();
            match members[..] {
                [] => {}
                [alone] if alone.piece == at.leader => paid.push(alone),
                [first, ..] => paid.push(Plan { piece: at.leader, action, gain, ..first }),
            }
        }
    }
}
