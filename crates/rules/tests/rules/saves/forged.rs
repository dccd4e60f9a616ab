//! Saves with correct checksums and absurd contents. They claim another revision of the rules, so that no replay of
//! the record can catch them: each must be refused, or play on.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use sandtable_rules::{Battle, Game, SaveError, Side};
use serde_json::{Value, json};

use super::{game, resealed};
use crate::conformance::playout::{moments, play_on};

pub fn forged(save: &str, edit: impl FnOnce(&mut Value)) -> String {
    resealed(save, |save| {
        save["revision"] = json!(0);
        edit(save);
    })
}

/// The JSON pointer of everything within a value.
fn pointers(value: &Value, prefix: &str) -> Vec<String> {
    let children: Vec<_> = match value {
        Value::Object(fields) => fields.iter().map(|(key, child)| (format!("{prefix}/{key}"), child)).collect(),
        Value::Array(items) => items.iter().enumerate().map(|(n, child)| (format!("{prefix}/{n}"), child)).collect(),
        _ => Vec::new(),
    };
    children.into_iter().flat_map(|(pointer, child)| pointers(child, &pointer).into_iter().chain([pointer])).collect()
}

/// Gives one part of a value an extreme number, or what a part of the same name holds in a donor.
fn graft(value: &mut Value, donor: &Value, chance: &mut Pcg32) {
    let name = |pointer: &str| {
        pointer
            .trim_end_matches(|c: char| c.is_ascii_digit())
            .rsplit('/')
            .find(|part| !part.is_empty())
            .map(String::from)
    };
    let Some(target) = pointers(value, "").choose(chance).cloned() else { return };
    let alike: Vec<_> = pointers(donor, "").into_iter().filter(|other| name(other) == name(&target)).collect();
    let part = value.pointer_mut(&target).expect("a pointer into this value");
    if part.is_number() && chance.random_bool(0.7) {
        *part = json!([0, 1, 2, 7, 12, 25, 255, 65535].choose(chance));
    } else if let Some(other) = alike.choose(chance).and_then(|other| donor.pointer(other)) {
        *part = other.clone();
    }
}

#[test]
fn a_position_pieced_together_from_other_games_is_refused_or_plays_on() {
    let mut chance = Pcg32::seed_from_u64(0);
    let questions = moments(1).filter(|moment| moment.entry.reply).step_by(17);
    let saves: Vec<_> = moments(211).chain(questions).map(|moment| moment.game_so_far().to_json()).collect();
    let saves: Vec<_> = saves.iter().map(|save| forged(save, |save| save["record"] = json!([]))).collect();
    let mut opened = 0;
    for _ in 0..1000 {
        let donor: Value = serde_json::from_str(saves.choose(&mut chance).unwrap()).unwrap();
        let text = forged(saves.choose(&mut chance).unwrap(), |save| {
            for _ in 0..3 {
                let part = ["/position", "/position/state", "/position/state/pending"].choose(&mut chance).unwrap();
                if let (Some(value), Some(donor)) = (save.pointer_mut(part), donor.pointer(part)) {
                    graft(value, donor, &mut chance);
                }
            }
        });
        if let Ok(game) = Game::from_json(&text) {
            opened += 1;
            play_on(game.battle().clone(), 15, &mut chance);
        }
    }
    assert!((100..900).contains(&opened), "{opened}");
}

#[test]
fn a_forged_record_is_refused_or_can_be_told_and_shown() {
    let mut chance = Pcg32::seed_from_u64(0);
    let save = game().to_json();
    let mut opened = 0;
    for _ in 0..500 {
        let text = forged(&save, |save| {
            let donor = save["record"].clone();
            graft(&mut save["record"], &donor, &mut chance);
        });
        let Ok(game) = Game::from_json(&text) else { continue };
        opened += 1;
        let mut view = Battle::new(game.scenario().clone()).view(Side::First);
        for event in game.record().iter().flat_map(|entry| &entry.events) {
            view.show(event, game.scenario());
            event.dispatch(game.scenario());
        }
        assert!(game.report().losses.len() <= game.scenario().turns.into());
    }
    assert!((50..490).contains(&opened), "{opened}");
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
