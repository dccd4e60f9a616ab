//! The stack of pending steps: which of them ask a player, and who carries each out.

use super::Scailand;
use super::state::{Flank, Step};
use super::verbs::{self, REPLIES};
use crate::battle::{require, stacks_steps};
use crate::dice::Umpire;
use crate::{Action, Choice, Decision, PieceId, Refusal, Target};

impl Scailand {
    stacks_steps!(Step);

    /// Carries out the next step, unless it asks a player. T6: a choice with one legal answer is never asked.
    pub(super) fn take_step(&mut self, step: Step, umpire: &mut Umpire) -> bool {
        let answers = self.answers(step);
        if answers.len() > 1 || matches!(step, Step::March { .. }) {
            return false;
        }
        self.state.pending.pop();
        match (answers.first(), step) {
            (Some(&only), _) => self.answer(step, only, umpire),
            (None, Step::Approach { side }) => self.roll_approach(side, umpire),
            (None, Step::Rebound { charger, target }) => self.rebound(charger, target, umpire),
            (None, _) => {}
        }
        true
    }

    /// A step's legal answers but for moves, the standing choice first.
    fn answers(&self, step: Step) -> Vec<Action> {
        match step {
            Step::Detach { side, .. } => self.column(side).map(|unit| verbs::DETACH.by(unit)).collect(),
            Step::ChooseFlank { .. } => vec![verbs::LEFT_FLANK.alone(), verbs::RIGHT_FLANK.alone()],
            Step::March { unit, .. } => vec![verbs::STAY.by(unit)],
            Step::Suffer { unit, hits, attacker } => self.retirements(unit, hits, attacker),
            Step::Approach { .. } | Step::Rebound { .. } => Vec::new(),
        }
    }

    pub(super) fn is_asked_about(&self, step: Step, piece: PieceId) -> bool {
        match step {
            Step::Detach { side, .. } => self.column(side).any(|unit| unit == piece),
            Step::March { unit, .. } | Step::Suffer { unit, .. } => unit == piece,
            _ => false,
        }
    }

    pub(super) fn answers_by(&self, step: Step, piece: Option<PieceId>, choices: &mut Vec<Choice>) {
        if piece.is_some_and(|piece| !self.is_asked_about(step, piece)) {
            return;
        }
        if let (Step::March { brisk, .. }, Some(unit)) = (step, piece) {
            self.move_options(unit, self.pace(unit, brisk), choices);
        }
        choices.extend(self.answers(step).into_iter().filter(|answer| answer.piece() == piece).map(Choice::from));
    }

    pub(super) fn decision_on(&self, step: Step) -> Decision {
        let side = match step {
            Step::Approach { side } | Step::Detach { side, .. } | Step::ChooseFlank { side } => side,
            Step::March { unit, .. } | Step::Suffer { unit, .. } | Step::Rebound { charger: unit, .. } => {
                self.field.side(unit)
            }
        };
        let standing = matches!(step, Step::Suffer { .. }).then(|| self.answers(step).first().copied()).flatten();
        Decision { side, standing: standing.map(|answer| (&REPLIES[0], answer)) }
    }

    pub(super) fn check_answer(&self, step: Step, action: Action) -> Result<(), Refusal> {
        let (rule, reason) = match (step, action.target()) {
            (Step::March { unit, brisk }, Target::Cell(cell))
                if action.piece() == Some(unit) && [verbs::MOVE, verbs::TURN].contains(&action.verb()) =>
            {
                return self.check_move(action, unit, self.pace(unit, brisk), cell);
            }
            (Step::March { .. }, _) => ("S3", "first move the unit that has rolled, or let it stay"),
            (Step::Detach { .. }, _) => ("S8", "first pick the units for the flank march"),
            (Step::ChooseFlank { .. }, _) => ("S8", "first choose the flank for the flank march"),
            _ => ("S6", "first let the unit stand, or retire two squares away from its attacker"),
        };
        let is_about_it = action.piece().is_none_or(|piece| self.is_asked_about(step, piece));
        require(is_about_it && self.answers(step).contains(&action), rule, reason)
    }

    /// The step has been taken off the stack, and the action is one of its answers.
    pub(super) fn answer(&mut self, step: Step, action: Action, umpire: &mut Umpire) {
        match (step, action.piece(), action.target()) {
            (Step::Detach { left, .. }, Some(unit), _) => self.detach(unit, left, umpire),
            (Step::ChooseFlank { side }, ..) => self.choose_flank(
                side,
                if action.verb() == verbs::LEFT_FLANK { Flank::Left } else { Flank::Right },
                umpire,
            ),
            (Step::March { unit, brisk }, ..) => self.march(action, unit, self.pace(unit, brisk), umpire),
            (Step::Suffer { unit, hits, attacker }, _, Target::Cell(cell)) => {
                self.suffer(unit, hits - 1, umpire);
                self.retire(unit, cell, attacker, umpire);
            }
            (Step::Suffer { unit, hits, .. }, ..) => self.suffer(unit, hits, umpire),
            _ => {}
        }
    }
}
