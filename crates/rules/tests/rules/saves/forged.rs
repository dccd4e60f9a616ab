//! Saves with correct checksums and absurd contents. They claim another revision of the rules, so that no replay of
//! the record can catch them.

use sandtable_rules::{Game, SaveError, Scenario};
use serde_json::{Value, json};

use super::{game, resealed};

pub fn forged(save: &str, edit: impl FnOnce(&mut Value)) -> String {
    resealed(save, |save| {
        save["revision"] = json!(0);
        edit(save);
    })
}

#[test]
fn what_no_battle_could_hold_is_refused() {
    let flood = [vec![json!({ "step": "next-turn" }); 70_000], vec![json!({ "step": "begin" })]].concat();
    let absurdities = [
        ("/position/turn", json!(41)),
        ("/position/pieces/0/id", json!("stranger")),
        ("/position/pieces/0/hits", json!(9)),
        ("/position/pieces/0/place", json!({ "at": "Z99" })),
        ("/position/pieces/0/place", json!({ "aboard": 99 })),
        ("/position/pieces/0/status", json!(["invisible"])),
        ("/position/state/pending", json!([{ "step": "retreat", "unit": 99, "hexes": 1, "hurts": true }])),
        ("/position/state/pending", json!([{ "step": "retreat", "unit": 2, "hexes": 255, "hurts": true }])),
        ("/position/state/pending", json!([{ "step": "victory" }])),
        ("/position/state/pending", json!(flood)),
        ("/position/state/tokens", json!([65535, 0])),
        ("/position/state/orders/dice", json!([0, 200])),
        ("/position/state/orders/scope", json!({ "group": [[0, "H6"], [1, "H6"]] })),
        ("/record/0/events/2/dice", json!([0, 200])),
        ("/record/1/events/0/path", json!([])),
        ("/record/1/events/0/piece", json!(99)),
        ("/scenario", json!("format = 1")),
        ("/seed", json!("lucky")),
    ];
    let save = game().to_json();
    assert!(Game::from_json(&forged(&save, |_| {})).is_ok());
    for (pointer, absurdity) in absurdities {
        let text = forged(&save, |save| *save.pointer_mut(pointer).unwrap() = absurdity);
        assert!(matches!(Game::from_json(&text), Err(SaveError::Damaged(_))), "{pointer}");
    }
}

#[test]
fn c18_troops_cannot_be_the_keepers_of_a_place() {
    let scenario = Scenario::load("tests/scenarios/colonial-river-town.toml".as_ref()).unwrap();
    let troops = scenario.pieces.iter().position(|piece| !["camp", "denizens"].contains(&piece.kind)).unwrap();
    let mut game = Game::new(scenario, game().seats().clone(), 1);
    game.play(game.battle().options(None)[0].action).unwrap();
    assert!(Game::from_json(&forged(&game.to_json(), |_| {})).is_ok());
    let text = forged(&game.to_json(), |save| {
        let mut holds = save["position"]["state"]["places"]["holds"].as_array_mut().unwrap().iter_mut();
        holds.find(|hold| hold["keepers"].is_object()).unwrap()["keepers"]["piece"] = json!(troops);
    });
    assert!(matches!(Game::from_json(&text), Err(SaveError::Damaged(_))));
}
