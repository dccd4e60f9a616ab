//! The stack of pending steps: which of them ask a player, and who carries each out.

use super::Mowabe;
use super::state::Step;
use super::verbs::{self, REPLIES};
use crate::battle::stacks_steps;
use crate::dice::Umpire;
use crate::{Action, Decision, PieceId, Refusal, Target, VerbKind};

impl Mowabe {
    stacks_steps!(Step);

    pub(super) fn take_step(&mut self, umpire: &mut Umpire) -> bool {
        let Some(step) = self.question() else { return false };
        let answers = self.answers(step);
        let asks = match step {
            Step::Begin => true,
            Step::Deploy { side } => self.can_deploy(side),
            // T6: a choice with one legal answer is never asked. Nor is any, once the battle has been won.
            _ => answers.len() > 1 && self.victor().is_none(),
        };
        if asks {
            return false;
        }
        self.state.pending.pop();
        if let Some(&only) = answers.first() {
            self.answer(step, only, umpire);
            return true;
        }
        match step {
            Step::StartDeployment => self.start_deployment(),
            Step::Deploy { side } => self.skip_deployment(side, umpire),
            Step::Arrive { piece } => self.keep_waiting(piece, umpire),
            Step::NextTurn => self.begin_turn(umpire),
            Step::VehicleHits { vehicle, hits } => self.hit_vehicle(vehicle, hits, umpire),
            Step::Risk { officer, melee } => self.risk(officer, melee, umpire),
            Step::Retreat { unit, hexes, hurts } => self.fail_to_retreat(unit, hexes, hurts, umpire),
            Step::Orphan { officer, unit } => self.leave_the_fallen(officer, unit),
            Step::FallBack { officer } => self.cut_off(officer, umpire),
            Step::BattleBack { defender, cell, attacker } => self.battle_back(defender, cell, attacker, umpire),
            Step::Victory => self.judge_tokens(umpire),
            Step::Begin | Step::Pick { .. } | Step::Flags { .. } | Step::FollowUp { .. } | Step::Pursue { .. } => {}
        }
        true
    }

    /// A step's legal answers, the standing choice first. Deployment's are many, and listed by piece.
    pub(super) fn answers(&self, step: Step) -> Vec<Action> {
        match step {
            Step::Begin => vec![verbs::BEGIN.alone()],
            Step::Pick { side } => self.picks(side),
            Step::Arrive { piece } => self.entries(piece),
            Step::Flags { unit, .. } => self.answers_to_flags(unit),
            Step::Retreat { unit, hexes, .. } => self
                .retreats(unit, hexes)
                .iter()
                .filter_map(|path| Some(verbs::RETREAT.to(unit, *path.last()?)))
                .collect(),
            Step::FallBack { officer } => self
                .escapes(officer)
                .iter()
                .filter_map(|path| Some(verbs::RETREAT.to(officer, *path.last()?)))
                .collect(),
            Step::FollowUp { unit, cell } => self.follow_ups(unit, cell),
            Step::Pursue { unit } => self.pursuits(unit),
            _ => Vec::new(),
        }
    }

    pub(super) fn answers_by(&self, step: Step, piece: Option<PieceId>) -> Vec<Action> {
        match step {
            Step::Deploy { side } => self.deployments(side, piece),
            Step::Begin | Step::Pick { .. } => {
                self.answers(step).into_iter().filter(|answer| answer.piece() == piece).collect()
            }
            step if subject(step) == piece => self.answers(step),
            _ => Vec::new(),
        }
    }

    pub(super) fn decision_on(&self, step: Step) -> Decision {
        let side = match step {
            Step::Pick { side } | Step::Deploy { side } => side,
            step => subject(step).map_or(self.field.active, |piece| self.field.side(piece)),
        };
        let reply = match step {
            Step::Flags { .. } => Some(&REPLIES[0]),
            Step::Retreat { .. } => Some(&REPLIES[1]),
            Step::FallBack { .. } => Some(&REPLIES[2]),
            _ => None,
        };
        Decision { side, standing: reply.and_then(|reply| Some((reply, *self.answers(step).first()?))) }
    }

    pub(super) fn check_answer(&self, step: Step, action: Action) -> Result<(), Refusal> {
        if self.answers_by(step, action.piece()).contains(&action) {
            return Ok(());
        }
        if let (Step::Pursue { unit }, VerbKind::Attack, Target::Piece(target)) =
            (step, action.verb().kind(), action.target())
        {
            self.check_target(unit, action.verb(), target)?;
        }
        Err(match step {
            Step::Begin => Refusal::new("M5", "the battle has not begun"),
            Step::Pick { .. } => Refusal::new("M5", "first pick one unit to start on the table"),
            Step::Deploy { .. } => Refusal::new("M5", "deploy a starting piece in a free hex of your two back rows"),
            Step::Arrive { .. } => {
                Refusal::new("M6", "first name a hex of your baseline for the piece that has arrived")
            }
            Step::Flags { .. } => Refusal::new("M15", "first say whether the unit ignores the flag"),
            Step::Retreat { .. } => {
                Refusal::new("M16", "the unit must retreat a hex toward its baseline for each flag")
            }
            Step::FallBack { .. } => {
                Refusal::new("M19", "the officer must fall back one to three hexes toward his baseline")
            }
            Step::FollowUp { .. } => Refusal::new("M20", "first follow up into the emptied hex, or hold"),
            _ => Refusal::new("M20", "first let the cavalry battle once more, or hold"),
        })
    }

    /// The step has been taken off the stack, and the action is one of its answers.
    pub(super) fn answer(&mut self, step: Step, action: Action, umpire: &mut Umpire) {
        match (step, action.piece(), action.target()) {
            (Step::Begin, ..) => self.muster(umpire),
            (Step::Pick { .. }, Some(unit), _) => self.call_up(unit, "M5", umpire),
            (Step::Deploy { .. }, Some(piece), Target::Cell(cell)) => self.deploy(piece, cell, umpire),
            (Step::Deploy { side }, ..) => self.pass(side, umpire),
            (Step::Arrive { piece }, _, Target::Cell(cell)) => self.enter(piece, cell, umpire),
            (Step::Flags { unit, flags, hurts }, ..) => {
                self.take_flags(unit, flags, action.verb() == verbs::STAND, hurts, umpire)
            }
            (Step::Retreat { unit, hexes, hurts }, _, Target::Cell(cell)) => {
                self.retreat(unit, hexes, cell, hurts, umpire)
            }
            (Step::FallBack { officer }, _, Target::Cell(cell)) => self.fall_back(officer, cell, umpire),
            (Step::FollowUp { unit, cell }, _, Target::Cell(end)) => self.follow_up(unit, cell, end, umpire),
            (Step::FollowUp { unit, cell }, ..) => self.hold_back(unit, cell, umpire),
            (Step::Pursue { unit }, _, Target::Piece(target)) => self.attack(unit, action.verb(), target, umpire),
            _ => {}
        }
    }
}

/// The one piece that a question is about.
fn subject(step: Step) -> Option<PieceId> {
    match step {
        Step::Arrive { piece } | Step::FallBack { officer: piece } => Some(piece),
        Step::Flags { unit, .. } | Step::Retreat { unit, .. } | Step::FollowUp { unit, .. } | Step::Pursue { unit } => {
            Some(unit)
        }
        _ => None,
    }
}
