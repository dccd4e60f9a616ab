//! The greedy opponent.

use rand_pcg::Pcg32;
use sandtable_rules::{Action, Battle, Choice, Target, VerbKind};

pub(crate) fn choose(battle: &Battle, whim: &mut Pcg32) -> Option<Action> {
    let decision = battle.decision()?;
    if let Some((_, standing)) = decision.standing {
        return Some(standing);
    }
    let scenario = battle.scenario();
    let enemies = || scenario.sides[decision.side.enemy()].pieces().filter_map(|enemy| battle.place(enemy).cell());
    let merit = |choice: &Choice| match (choice.action.verb().kind(), choice.action.target()) {
        (VerbKind::Attack, _) => Some(0),
        (VerbKind::Move, Target::Cell(to)) => enemies().map(|at| scenario.table.distance(to, at)).min(),
        _ => None,
    };
    let options = battle.actors().into_iter().flat_map(|piece| battle.options(Some(piece)));
    let best = options.filter_map(|choice| Some((merit(&choice)?, choice.action))).min_by_key(|&(merit, _)| merit);
    best.map(|(_, action)| action).or_else(|| crate::random::choose(battle, whim))
}
