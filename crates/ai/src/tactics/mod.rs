//! The greedy opponent: each order goes to the move and attack with the best expected result.

mod activations;
mod arcs;
mod blocking;
mod combat;
mod command;
mod deployment;
mod free;
mod garrisons;
mod ground;
mod holdings;
mod lanes;
mod mission;
mod orders;
mod plan;
mod routes;
mod spotting;
mod survey;
mod tasks;
mod weights;

use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;
use sandtable_rules::{Action, Battle, VerbKind};

use survey::Survey;

pub(crate) fn choose(battle: &Battle, whim: &mut Pcg32) -> Option<Action> {
    let decision = battle.decision()?;
    if let Some((_, standing)) = decision.standing {
        return Some(standing);
    }
    if let Some(outlook) = battle.outlook(decision.side) {
        return free::choose(&outlook, whim);
    }
    let army = battle.scenario().sides[decision.side].pieces();
    let offers: Vec<_> =
        army.map(|piece| (piece, battle.options(Some(piece)))).filter(|(_, choices)| !choices.is_empty()).collect();
    let proceed = || battle.options(None).first().map(|choice| choice.action);
    let Some(first) = offers.first().map(|(_, choices)| choices[0].action) else {
        // A question to the side as a whole is answered on a whim, so that a secret cannot be guessed.
        let mut answers = battle.options(None);
        answers.retain(|choice| choice.action.verb().kind() == VerbKind::Answer);
        return answers.choose(whim).map(|choice| choice.action).or_else(proceed);
    };

    let survey = Survey::of(battle, decision.side, &offers);
    if first.verb().kind() == VerbKind::Place {
        return survey.place(&offers, whim);
    }
    let mut plans = Vec::new();
    for (piece, choices) in &offers {
        survey.add_plans(*piece, choices, whim, &mut plans);
    }
    // A question must be answered even if no answer gains anything.
    let least_bad = plans.iter().max_by(|a, b| a.gain.total_cmp(&b.gain)).map_or(first, |plan| plan.action);
    let is_a_gamble = plans.iter().any(|plan| plan.chance < 1.0 && !survey.is_at_liberty());
    let next = if is_a_gamble { activations::next(plans) } else { survey.next_order(plans) };
    next.or_else(proceed).or(Some(least_bad))
}
