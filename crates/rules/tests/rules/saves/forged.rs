//! Saves with correct checksums and absurd contents. They claim another revision of the rules, so that no replay of
//! the record can catch them.

use sandtable_rules::{Game, SaveError};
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
