//! The stack of pending steps: which of them ask a player, and who carries each out.

use super::Brigadier;
use super::retreat::end;
use super::state::Step;
use super::verbs::{self, REPLIES};
use crate::battle::stacks_steps;
use crate::dice::Umpire;
use crate::{Action, Decision, PieceId, Refusal, Target};

impl Brigadier {
    stacks_steps!(Step);

    /// Carries out the next step, unless it asks a player. T6: a choice with one legal answer is never asked.
    pub(super) fn take_step(&mut self, step: Step, umpire: &mut Umpire) -> bool {
        let answers = self.answers(step);
        if answers.len() > 1 {
            return false;
        }
        self.state.pending.pop();
        match (answers.first(), step) {
            (Some(&only), _) => self.answer(step, only, umpire),
            (None, Step::Cancel { blow, .. }) => self.then([Step::Evade { blow }]),
            (None, Step::Evade { blow }) => self.suffer(blow, umpire),
            (None, Step::Retreat { unit, flags }) => self.retreat(unit, flags, None, umpire),
            (None, Step::LeftAlone { general }) => self.retire_if_alone(general),
            (None, Step::Retire { general, overrun }) => self.fail_to_retire(general, overrun, umpire),
            // Only the side whose turn it is ever destroys a unit.
            (None, Step::Victory) => self.judge_losses(self.field.active, umpire),
            (None, Step::Pursue { .. } | Step::ChargeAgain { .. }) => {}
        }
        true
    }

    /// A step's legal answers, the standing choice first.
    fn answers(&self, step: Step) -> Vec<Action> {
        match step {
            Step::Cancel { blow, cover } => Self::cancellations(blow, cover),
            Step::Evade { blow } => self.evasions(blow),
            Step::Retreat { unit, flags } => {
                self.retreats(unit, flags).iter().map(|path| verbs::RETREAT.to(unit, end(path))).collect()
            }
            Step::Retire { general, .. } => {
                self.escapes(general).iter().map(|path| verbs::RETIRE.to(general, end(path))).collect()
            }
            Step::Pursue { unit, cell } => self.pursuits(unit, cell),
            Step::ChargeAgain { unit } => self.second_charges(unit),
            Step::LeftAlone { .. } | Step::Victory => Vec::new(),
        }
    }

    pub(super) fn answers_by(&self, step: Step, piece: Option<PieceId>) -> Vec<Action> {
        if step.subject() == piece { self.answers(step) } else { Vec::new() }
    }

    pub(super) fn decision_on(&self, step: Step) -> Decision {
        let reply = match step {
            Step::Cancel { .. } => Some(&REPLIES[0]),
            Step::Evade { .. } => Some(&REPLIES[1]),
            Step::Retreat { .. } => Some(&REPLIES[2]),
            Step::Retire { .. } => Some(&REPLIES[3]),
            _ => None,
        };
        Decision {
            side: step.subject().map_or(self.field.active, |piece| self.field.side(piece)),
            standing: reply.and_then(|reply| Some((reply, *self.answers(step).first()?))),
        }
    }

    pub(super) fn check_answer(&self, step: Step, action: Action) -> Result<(), Refusal> {
        if self.answers_by(step, action.piece()).contains(&action) {
            return Ok(());
        }
        if let (Step::ChargeAgain { unit }, Target::Piece(target)) = (step, action.target())
            && action == verbs::CHARGE.on(unit, target)
        {
            self.check_target(unit, verbs::CHARGE, target)?;
        }
        Err(match step {
            Step::Cancel { .. } => Refusal::new("B6", "first say whether the unit cancels a hit or a flag"),
            Step::Evade { .. } => Refusal::new("B7", "first evade one cell toward the unit's baseline, or stand"),
            Step::Retreat { .. } => {
                Refusal::new("B8", "the unit must retreat toward its baseline, as its flags demand")
            }
            Step::Retire { .. } => Refusal::new("B9", "the general must retire one to three cells toward his baseline"),
            Step::Pursue { .. } => Refusal::new("B10", "first pursue into the emptied cell, with a facing, or hold"),
            _ => Refusal::new("B10", "first let the pursuers charge once more, or hold"),
        })
    }

    /// The step has been taken off the stack, and the action is one of its answers.
    pub(super) fn answer(&mut self, step: Step, action: Action, umpire: &mut Umpire) {
        match (step, action.target()) {
            (Step::Cancel { blow, cover }, _) => self.cancel(blow, cover, action.verb(), umpire),
            (Step::Evade { blow }, Target::Cell(cell)) => self.evade(blow, cell, umpire),
            (Step::Evade { blow }, _) => self.suffer(blow, umpire),
            (Step::Retreat { unit, flags }, Target::Cell(cell)) => self.retreat(unit, flags, Some(cell), umpire),
            (Step::Retire { general, .. }, Target::Cell(cell)) => self.retire(general, cell, umpire),
            (Step::Pursue { unit, .. }, Target::Cell(cell)) => self.pursue(unit, cell, action.facing(), umpire),
            (Step::ChargeAgain { unit }, Target::Piece(target)) => self.attack(unit, verbs::CHARGE, target, umpire),
            _ => {}
        }
    }
}
