//! The opponent with no plan.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;
use sandtable_rules::{Action, Battle};

/// Picks who acts, a piece or the side as a whole, and then what it does.
///
/// They are drawn by lot until one has something to do. Each that can act is as likely as if all had been asked.
pub(crate) fn choose(battle: &Battle, whim: &mut Pcg32) -> Option<Action> {
    let army = battle.scenario().sides[battle.decision()?.side].pieces();
    let mut lots = Vec::with_capacity(battle.scenario().pieces.len() + 1);
    lots.push(None);
    army.for_each(|piece| lots.push(Some(piece)));
    while !lots.is_empty() {
        let drawn = lots.swap_remove(whim.random_range(..lots.len()));
        let action = match drawn {
            Some(piece) => battle.any_option(piece, whim.random()),
            None => battle.options(None).choose(whim).map(|choice| choice.action),
        };
        if action.is_some() {
            return action;
        }
    }
    None
}
