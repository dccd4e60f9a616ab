//! The opponent with no plan.

use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;
use sandtable_rules::{Action, Battle};

/// Picks who acts, a piece or the side as a whole, and then what it does.
pub(crate) fn choose(battle: &Battle, whim: &mut Pcg32) -> Option<Action> {
    let mut actors: Vec<_> = battle.actors().into_iter().map(Some).collect();
    actors.extend((!battle.options(None).is_empty()).then_some(None));
    battle.options(*actors.choose(whim)?).choose(whim).map(|choice| choice.action)
}
