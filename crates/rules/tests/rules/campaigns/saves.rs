//! Saved campaigns.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;
use sandtable_rules::internal::{FileKind, Step, War};
use sandtable_rules::{Game, SaveError, Seat};
use serde_json::{Value, json};

use super::{BORDER, SECOND, begin, everything, march, played, read, shipped, wage};
use crate::saves::resealed;

/// Two battles in, and some way into the third.
fn in_mid_battle(id: &str) -> War {
    let mut war = begin(&shipped(id), u64::MAX);
    wage(&mut war, 2);
    march(&mut war, &mut Pcg32::seed_from_u64(1));
    war.keep(played(&war, 45)).expect("the battle that it waits for");
    war
}

#[track_caller]
fn reloaded(war: &War) -> War {
    let loaded = War::from_json(&war.to_json()).unwrap_or_else(|error| panic!("{error}"));
    assert!(loaded.to_json() == war.to_json() && everything(&loaded) == everything(war));
    loaded
}

#[test]
fn a_war_saved_in_mid_battle_goes_on_as_if_it_had_not_been() {
    for id in ["scailand", "mowabe", "ww2"] {
        let mut war = in_mid_battle(id);
        war.set_seat(SECOND, Seat::new("recruit"));
        let mut loaded = reloaded(&war);
        assert_eq!((loaded.seed(), loaded.seats()), (u64::MAX, war.seats()));
        let game = loaded.fight().unwrap();
        assert!(game.battle() == war.game().unwrap().battle() && game.record().len() == 45 && game.can_rewind(0));
        assert_eq!(game.seats()[SECOND].player, "recruit");
        for war in [&mut war, &mut loaded] {
            wage(war, 25);
        }
        assert!(reloaded(&loaded).to_json() == war.to_json() && war.ending().is_some());
    }
}

#[test]
fn a_war_may_be_saved_before_an_order_and_before_either_muster() {
    let mut war = reloaded(&begin(&shipped("ww2"), 2));
    war.order(war.orders()[0]).unwrap();
    while let Step::Muster(call_up) = war.step().clone() {
        let mut picks = call_up.suggestion;
        picks.units.iter_mut().for_each(|pick| pick.kind = "mortar");
        war = reloaded(&war);
        war.muster(&picks).unwrap();
    }
    assert!(reloaded(&war).fixture().unwrap().scenario.pieces.iter().all(|piece| piece.kind == "mortar"));
}

#[test]
fn loading_reads_what_is_stored_and_rolls_nothing_again() {
    let mut war = begin(&read(BORDER), 1);
    wage(&mut war, 2);
    let loaded = War::from_json(&resealed(&war.to_json(), |save| save["seed"] = json!("999"))).unwrap();
    assert_eq!((loaded.opinion(), loaded.account(1, SECOND)), (war.opinion(), war.account(1, SECOND)));
    assert_eq!(loaded.fixture().unwrap().scenario.source, war.fixture().unwrap().scenario.source);
}

#[test]
fn damage_a_newer_format_and_the_other_kind_of_save_are_each_named() {
    let war = in_mid_battle("mowabe");
    let (text, error) = (war.to_json(), |text: &str| War::from_json(text).unwrap_err().to_string());
    assert!(error(&text[..text.len() / 2]).contains("cut short"));
    assert!(error(&text.replace("Oru Herald", "Oru Harold")).contains("do not match their checksum"));
    assert!(error(&text.replace("\"format\":1", "\"format\":2")).contains("newer Sandtable"));
    assert_eq!(error("{}"), "is not a saved game");
    assert!(matches!(War::from_json(&war.game().unwrap().to_json()), Err(SaveError::Battle)));
    assert!(matches!(Game::from_json(&text), Err(SaveError::Campaign)));
}

/// The JSON pointer of every value in a save, except within its game.
fn pointers(value: &Value, here: String, all: &mut Vec<String>) {
    let children: Vec<_> = match value {
        Value::Object(object) => object.iter().map(|(key, child)| (key.clone(), child)).collect(),
        Value::Array(array) => array.iter().take(2).enumerate().map(|(nth, child)| (nth.to_string(), child)).collect(),
        _ => Vec::new(),
    };
    for (key, child) in children.into_iter().filter(|(key, _)| key != "game" && key != "seal") {
        all.push(format!("{here}/{key}"));
        pointers(child, format!("{here}/{key}"), all);
    }
}

#[test]
fn a_sealed_save_with_any_value_changed_is_refused_or_goes_on() {
    let odd = [json!(0), json!(7), json!(200), json!(65535), json!(null), json!([]), json!("second"), json!("Z99")];
    let (mut press, mut supply) = (begin(&read(BORDER), 1), begin(&read(super::supply::CORNER), 1));
    wage(&mut press, 1);
    wage(&mut supply, 1);
    supply.order(supply.orders()[0]).unwrap();
    let Step::Muster(call_up) = supply.step().clone() else { panic!("an attack is mustered") };
    supply.muster(&call_up.suggestion).unwrap();

    let (mut chance, mut verdicts) = (Pcg32::seed_from_u64(0), [0, 0]);
    for text in [press.to_json(), supply.to_json()] {
        let mut all = Vec::new();
        pointers(&serde_json::from_str(&text).unwrap(), String::new(), &mut all);
        for (pointer, value) in all.iter().flat_map(|it| odd.sample(&mut chance, 4).map(move |value| (it, value))) {
            let loaded = War::from_json(&resealed(&text, |save| *save.pointer_mut(pointer).unwrap() = value.clone()));
            verdicts[usize::from(loaded.is_ok())] += 1;
            if let Ok(mut war) = loaded {
                wage(&mut war, 1);
                everything(&war);
                war.take_back();
            }
        }
    }
    assert!(verdicts.iter().all(|&count| count > 30), "{verdicts:?}");
}

#[test]
fn each_kind_of_file_is_told_from_the_others_even_when_it_is_cut_short() {
    let (folder, war) = (tempfile::tempdir().unwrap(), in_mid_battle("scailand"));
    let (path, game) = (folder.path().join("file"), war.game().unwrap());
    for (text, kind) in [
        (war.to_json(), FileKind::SavedWar),
        (game.to_json(), FileKind::SavedGame),
        (war.campaign().source.clone(), FileKind::Campaign),
        (super::supply::CORNER.replace("campaign =", "campain ="), FileKind::Campaign),
        (game.scenario().source.clone(), FileKind::Scenario),
    ] {
        for bytes in [text.as_bytes(), &text.as_bytes()[..text.len() * 2 / 3]] {
            std::fs::write(&path, bytes).unwrap();
            assert_eq!(FileKind::of(&path), kind);
        }
    }
    war.save(&path).unwrap();
    assert!(War::load(&path).unwrap().to_json() == war.to_json());
}
