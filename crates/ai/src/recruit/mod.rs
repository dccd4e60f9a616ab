//! The greedy opponent: each order goes to the move and attack with the best expected result.

mod combat;
mod deployment;
mod ground;
mod lanes;
mod mission;
mod plan;
mod routes;
mod survey;
mod tasks;
mod weights;

use rand_pcg::Pcg32;
use sandtable_rules::{Action, Battle, VerbKind};

use survey::Survey;

pub(crate) fn choose(battle: &Battle, whim: &mut Pcg32) -> Option<Action> {
    let decision = battle.decision()?;
    if let Some((_, standing)) = decision.standing {
        return Some(standing);
    }
    let army = battle.scenario().sides[decision.side].pieces();
    let offers: Vec<_> =
        army.map(|piece| (piece, battle.options(Some(piece)))).filter(|(_, choices)| !choices.is_empty()).collect();
    let proceed = || battle.options(None).first().map(|choice| choice.action);
    let Some(first) = offers.first().map(|(_, choices)| choices[0].action) else { return proceed() };

    let survey = Survey::of(battle, decision.side);
    if first.verb().kind() == VerbKind::Place {
        return survey.place(&offers, whim);
    }
    let plans: Vec<_> = offers.iter().filter_map(|(piece, choices)| survey.best_plan(*piece, choices, whim)).collect();
    // A question must be answered even if no answer gains anything.
    let least_bad = plans.iter().max_by(|a, b| a.gain.total_cmp(&b.gain)).map_or(first, |plan| plan.action);
    plan::next(plans, survey.counsel.orders_left()).or_else(proceed).or(Some(least_bad))
}
