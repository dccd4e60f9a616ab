//! Scenarios with mistakes, and forged saves.

use sandtable_rules::{Dice, Game, SaveError, Scenario};
use serde_json::json;

use super::position::{BLANK, FLAG, HIT, hexes, squares};
use crate::conformance::playout::new_game;
use crate::saves::forged::forged;

#[track_caller]
fn complaint(text: &str) -> String {
    Scenario::parse("test.toml", text).expect_err("a scenario with a mistake").to_string()
}

#[test]
fn a_word_from_another_rule_set_or_grid_is_answered_with_the_valid_ones() {
    let text = squares("a infantry musket H5 n", "t cavalry H1").terrain("woods", "A1").text();
    let slips = [
        ("'musket'", "'magazine-rifle'", &["musket", "rifled-musket", "breech-loader"][..]),
        ("'woods'", "'scrub'", &["woods", "town", "fortification", "stream", "hill", "road"]),
        ("'cavalry'", "'armoured-car'", &["infantry", "light-cavalry", "horse-artillery", "general"]),
        ("'square'", "'free'", &["hex", "square"]),
        ("'n'", "'ne'", &["n", "e", "s", "w"]),
    ];
    for (word, slip, valid) in slips {
        let complaint = complaint(&text.replace(word, slip));
        let told: Vec<_> = complaint.split(|letter: char| !letter.is_alphanumeric() && letter != '-').collect();
        assert!(valid.iter().all(|word| told.contains(word)), "{complaint}");
    }
}

#[test]
fn infantry_needs_a_weapon_and_a_cell_holds_one_unit() {
    let text = hexes("a infantry H5", "t cavalry H1").text();
    assert!(complaint(&text.replace(", weapon = 'rifled-musket'", "")).contains("\"weapon\""));
    assert!(complaint(&text.replace("H1", "H5")).contains("(B1)"));
}

#[test]
fn a_save_that_no_battle_could_hold_is_refused() {
    let position = hexes("a infantry H5, lee general H5", "t infantry H4").terrain("woods", "H4");
    let mut game = new_game(position.open().battle.scenario().clone(), 0);
    for (action, dice) in [("begin", &[3][..]), ("shoot a t", &[HIT, FLAG, BLANK])] {
        game.play_with(game.scenario().action(action).unwrap(), &mut Dice::given(dice)).unwrap();
    }
    let absurdities = [
        ("/state/pips", json!(4)),
        ("/state/rolled", json!(7)),
        ("/state/pending/1/blow/hits", json!(255)),
        ("/state/pending/1/blow/unit", json!(99)),
        ("/state/pending/1/blow/unit", json!(1)),
        ("/state/pending/1/cover", json!(0)),
        ("/state/pending", json!([{ "step": "victory" }])),
        ("/state/pending", json!([{ "step": "retreat", "unit": 2, "flags": 200 }])),
        ("/state/pending", json!([{ "step": "retire", "general": 0, "overrun": true }])),
        ("/state/pending", json!([{ "step": "pursue", "unit": 0, "cell": "Z99" }])),
        (
            "/state",
            json!({ "pending": [], "muster": { "stage": { "placing": "first" }, "first": "first" }, "rolled": 1, "pips": 1 }),
        ),
        ("/pieces/0/facing", json!("e")),
        ("/pieces/0/facing", json!(null)),
    ];
    let save = game.to_json();
    assert!(Game::from_json(&forged(&save, |_| {})).is_ok());
    for (pointer, absurdity) in absurdities {
        let text = forged(&save, |save| *save["position"].pointer_mut(pointer).unwrap() = absurdity);
        assert!(matches!(Game::from_json(&text), Err(SaveError::Damaged(_))), "{pointer}");
    }
}
