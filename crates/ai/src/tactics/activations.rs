//! Which plan to try next, when each needs a roll and the first failure ends the turn.

use sandtable_rules::Action;

use super::plan::Plan;
use super::weights::WORTH_AN_ORDER;

/// Each piece takes the plan that does most for the whole turn: a bold one may cost the others their chance.
pub(super) fn next(mut plans: Vec<Plan>) -> Option<Action> {
    plans.retain(|plan| plan.gain > WORTH_AN_ORDER);
    let pieces: Vec<_> = plans.chunk_by(|a, b| a.piece == b.piece).collect();
    let mean = |plan: &Plan| plan.chance * plan.gain;
    let best = |own: &&[Plan]| own.iter().copied().max_by(|a, b| mean(a).total_cmp(&mean(b)));
    let mut turn: Vec<_> = pieces.iter().filter_map(best).collect();
    for (index, own) in pieces.iter().enumerate().filter(|(_, own)| own.len() > 1) {
        let with = |plan: Plan| {
            let mut turn = turn.clone();
            turn[index] = plan;
            (mean_gain(turn), plan)
        };
        turn[index] = own.iter().copied().map(with).max_by(|a, b| a.0.total_cmp(&b.0))?.1;
    }
    turn.iter().max_by(|a, b| urgency(a).total_cmp(&urgency(b))).map(|plan| plan.action)
}

/// Swapping two neighbours in a turn shows that the one for which this is greater should go first.
fn urgency(plan: &Plan) -> f32 {
    plan.chance * plan.gain / (1.0 - plan.chance).max(f32::EPSILON)
}

/// Of a whole turn, in its best order.
fn mean_gain(mut turn: Vec<Plan>) -> f32 {
    turn.sort_by(|a, b| urgency(a).total_cmp(&urgency(b)));
    turn.iter().fold(0.0, |later, plan| plan.chance * (plan.gain + later))
}
