//! The stack of pending steps: which of them asks a player, and who carries each out.

use super::Squads;
use super::profile::Combat;
use super::state::Step;
use super::verbs::{PICK, SPARE};
use crate::battle::{require, stacks_steps};
use crate::dice::Umpire;
use crate::{Action, Manner, Refusal};

impl Step {
    /// The standing choice first.
    pub(super) fn answers(self) -> impl Iterator<Item = Action> {
        let by = if let Self::Pick(pick) = self { Some(pick.by) } else { None };
        by.into_iter().flat_map(|unit| [PICK.by(unit), SPARE.by(unit)])
    }

    pub(super) fn check(self, action: Action) -> Result<(), Refusal> {
        require(self.answers().any(|answer| answer == action), "Q8", "first say whom the 6 picks off")
    }
}

impl Squads {
    stacks_steps!(Step);

    /// Carries out the next step, unless it asks a question.
    pub(super) fn take_step(&mut self, step: Step, umpire: &mut Umpire) -> bool {
        if matches!(step, Step::Pick(pick) if self.in_the_sights(pick).is_some()) {
            return false;
        }
        self.state.pending.pop();
        match step {
            Step::Pick(pick) => self.lose_the_last(pick.victim, pick.fallen, umpire),
            Step::Reply(reply) if self.check_shot(reply).is_err() => {}
            Step::Reply(reply) if self.combat() == Combat::Pool => self.fire_back(reply, umpire),
            Step::Reply(reply) => drop(self.exchange_fire(reply, Manner::ReturnFire, umpire)),
            Step::Assault(strike) => self.fight_a_round(strike, umpire),
            Step::Retire { loser, winner, from, was_target } => self.retire(loser, winner, (from, was_target), umpire),
            Step::CountLosses => self.judge_losses(umpire),
        }
        true
    }
}
