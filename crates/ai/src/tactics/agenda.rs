//! Choosing the next action on a grid.

use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;
use sandtable_rules::{Action, VerbKind};

use super::activations;
use super::survey::Survey;

/// The [effort](super::Tactician::effort) of weighing a place or a target: so much, and so much more for each enemy.
const WEIGHING: [usize; 2] = [24, 3];

impl Survey<'_> {
    pub(super) fn next_action(&self, whim: &mut Pcg32, effort: &mut usize) -> Option<Action> {
        let battle = self.battle;
        let offers = self.army().map(|piece| (piece, battle.options(Some(piece))));
        let offers: Vec<_> = offers.filter(|(_, choices)| !choices.is_empty()).collect();
        let targets =
            offers.iter().flat_map(|(_, choices)| choices.chunk_by(|a, b| a.action.target() == b.action.target()));
        *effort += (self.friends.len() + targets.count()) * (WEIGHING[0] + WEIGHING[1] * self.enemies.len());

        let proceed = || battle.options(None).first().map(|choice| choice.action);
        let Some(first) = offers.first().map(|(_, choices)| choices[0].action) else {
            // A question to the side as a whole is answered on a whim, so that a secret cannot be guessed.
            let mut answers = battle.options(None);
            answers.retain(|choice| choice.action.verb().kind() == VerbKind::Answer);
            return answers.choose(whim).map(|choice| choice.action).or_else(proceed);
        };
        if first.verb().kind() == VerbKind::Place {
            return self.place(&offers, whim);
        }
        let mut plans = Vec::new();
        for (piece, choices) in &offers {
            self.add_plans(*piece, choices, whim, &mut plans);
        }
        // A question must be answered even if no answer gains anything.
        let least_bad = plans.iter().max_by(|a, b| a.gain.total_cmp(&b.gain)).map_or(first, |plan| plan.action);
        let is_a_gamble = plans.iter().any(|plan| plan.chance < 1.0 && !self.is_at_liberty());
        let next = if is_a_gamble { activations::next(plans) } else { self.next_order(plans) };
        next.or_else(proceed).or(Some(least_bad))
    }
}
