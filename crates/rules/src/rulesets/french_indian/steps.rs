//! The stack of pending steps: which of them ask a player, and who carries each out.

use super::FrenchIndian;
use super::combat::POOR_SHOT;
use super::state::{Attack, Step, Strike};
use super::verbs::{KEEP, RE_ROLL, REPLIES, SHOOT};
use crate::battle::stacks_steps;
use crate::dice::Umpire;
use crate::{Action, Decision, Refusal, Target};

impl FrenchIndian {
    stacks_steps!(Step);

    /// Carries out the next step, unless it has several answers (T6).
    pub(super) fn take_step(&mut self, step: Step, umpire: &mut Umpire) -> bool {
        let answers = self.answers(step);
        if answers.len() > 1 {
            return false;
        }
        self.state.pending.pop();
        match (step, answers.first()) {
            (_, Some(&only)) => self.answer(step, only, umpire),
            (Step::Test { unit, trial }, None) => self.test(unit, trial, umpire),
            (Step::Reply { strike }, None) => self.reply(strike, umpire),
            (Step::EndPlayerTurn, None) => self.end_player_turn(umpire),
            _ => {}
        }
        true
    }

    /// A step's legal answers, the standing choice first.
    pub(super) fn answers(&self, step: Step) -> Vec<Action> {
        let Some(unit) = step.subject() else { return Vec::new() };
        match step {
            Step::ShotFromHill { rolled, .. } if rolled > POOR_SHOT => vec![KEEP.by(unit), RE_ROLL.by(unit)],
            Step::ShotFromHill { .. } | Step::FailedActivation { .. } | Step::FailedTest { .. } => {
                vec![RE_ROLL.by(unit), KEEP.by(unit)]
            }
            Step::Aim { .. } => {
                let targets = self.field.cell(unit).into_iter().flat_map(|at| self.targets(unit, Attack::Shoot, at));
                targets.map(|target| SHOOT.on(unit, target)).collect()
            }
            Step::Test { .. } | Step::Reply { .. } | Step::EndPlayerTurn => Vec::new(),
        }
    }

    pub(super) fn decision_on(&self, step: Step) -> Decision {
        let reply = match step {
            Step::FailedActivation { .. } => Some(&REPLIES[0]),
            Step::FailedTest { .. } => Some(&REPLIES[1]),
            Step::ShotFromHill { .. } => Some(&REPLIES[2]),
            _ => None,
        };
        Decision {
            side: step.subject().map_or(self.field.active, |unit| self.field.side(unit)),
            standing: reply.and_then(|reply| Some((reply, *self.answers(step).first()?))),
        }
    }

    pub(super) fn check_answer(&self, step: Step, action: Action) -> Result<(), Refusal> {
        if self.answers(step).contains(&action) {
            return Ok(());
        }
        Err(match (step, action.target()) {
            (Step::Aim { unit }, Target::Piece(target)) if action == SHOOT.on(unit, target) => {
                let strike = Strike { attacker: unit, attack: Attack::Shoot, target };
                return self.check_strike(strike, self.square_of(unit)?);
            }
            (Step::Aim { .. }, _) => Refusal::new("F1", "first pick a target for the warriors who have just moved"),
            (Step::ShotFromHill { .. }, _) => Refusal::new("F8", "first say whether the gun re-rolls its shot"),
            _ => Refusal::new("F2", "first say whether the unit re-rolls its failure"),
        })
    }

    /// The step has been taken off the stack, and the action is one of its answers.
    pub(super) fn answer(&mut self, step: Step, action: Action, umpire: &mut Umpire) {
        let again = action.verb() == RE_ROLL;
        match (step, action.target()) {
            (Step::FailedActivation { unit, order, .. }, _) if again => self.activate_again(unit, order, umpire),
            (Step::FailedActivation { unit, order, rolled }, _) => self.fail_to_activate(unit, order, rolled, umpire),
            (Step::FailedTest { unit, trial, .. }, _) if again => self.test_again(unit, trial, umpire),
            (Step::FailedTest { unit, trial, .. }, _) => self.fail_test(unit, trial, umpire),
            (Step::ShotFromHill { strike, .. }, _) if again => self.shoot_again(strike, umpire),
            (Step::ShotFromHill { strike, rolled }, _) => self.land(strike, rolled, umpire),
            (Step::Aim { unit }, Target::Piece(target)) => {
                self.strike(Strike { attacker: unit, attack: Attack::Shoot, target }, umpire);
            }
            _ => {}
        }
    }
}
