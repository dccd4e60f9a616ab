//! A battle on a real table: its dice, the computer's orders and the umpire's overrides.

mod dice;
mod orders;
mod overrides;

use sandtable_rules::{Dice, Event, Game};

use crate::conformance::playout::new_game;
use crate::mowabe::position as mowabe;
use crate::position::Position;

/// Of Mowabe, with each piece called by its id.
fn position(south: &str, north: &str) -> mowabe::Position {
    let named = |side: &str| {
        let name = |piece: &str| format!("{piece} name='{}'", piece.split(' ').next().unwrap_or_default());
        side.split(", ").map(name).collect::<Vec<_>>().join(", ")
    };
    mowabe::position(&named(south), &named(north))
}

/// After `begin` with these dice, and then these actions.
fn game<R>(position: &Position<R>, dice: &[u8], actions: &[(&str, &[u8])]) -> Game {
    let mut game = new_game(position.open().battle.scenario().clone(), 0);
    for &(action, dice) in [("begin", dice)].iter().chain(actions) {
        let action = game.scenario().action(action).expect("an action of the scenario");
        game.play_with(action, &mut Dice::given(dice)).expect("a legal action");
    }
    game
}

fn told(game: &Game, events: &[Event]) -> Vec<String> {
    events.iter().filter_map(|event| Some(event.dispatch(game.scenario())?.text)).collect()
}
