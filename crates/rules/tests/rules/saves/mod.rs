//! Saved games, whole and damaged.

pub mod forged;
mod newer;
mod writing;

use sandtable_rules::{Decision, Game, SaveError, Seat, Shipped, Side, Verified};
use serde_json::{Value, json};

use crate::conformance::playout::new_game;
use crate::mowabe::position::position;

/// A few actions into a battle, with dice in its record.
fn game() -> Game {
    let scenario = position("a foot H7, b foot A9", "t foot H4").open().battle.scenario().clone();
    let mut game = new_game(scenario, u64::MAX);
    for (action, dice) in [("begin", &[3, 1][..]), ("move a H6", &[]), ("battle a t", &[6, 1, 2])] {
        let action = game.scenario().action(action).expect("an action of the scenario");
        game.play_with(action, &mut sandtable_rules::Dice::given(dice)).expect("a legal action");
    }
    game
}

fn crc(value: &Value) -> Value {
    let mut sorted = value.clone();
    sorted.sort_all_objects();
    format!("{:08x}", crc32fast::hash(sorted.to_string().as_bytes())).into()
}

/// A save that has been edited and given correct checksums, as another program might write it.
pub fn resealed(save: &str, edit: impl FnOnce(&mut Value)) -> String {
    let mut save: Value = serde_json::from_str(save).expect("a save is JSON");
    save.as_object_mut().expect("a save is an object").remove("seal");
    edit(&mut save);
    if save.get("position").is_some() {
        save["checksum"] = crc(&save["position"]);
    }
    save["seal"] = crc(&save);
    save.to_string()
}

#[track_caller]
fn damage(text: &str) -> String {
    match Game::from_json(text) {
        Err(SaveError::Damaged(cause)) => cause,
        other => panic!("{:?}", other.map(|_| "it opened")),
    }
}

#[test]
fn a_save_keeps_the_players_and_the_whole_seed_and_survives_reformatting() {
    let mut game = game();
    game.set_seat(Side::Second, Seat::new("veteran"));
    let pretty = serde_json::to_string_pretty(&serde_json::from_str::<Value>(&game.to_json()).unwrap()).unwrap();
    let loaded = Game::from_json(&pretty).unwrap();
    assert_eq!((loaded.seats(), loaded.seed(), loaded.record()), (game.seats(), u64::MAX, game.record()));
    assert!(loaded.can_rewind(0));
}

#[test]
fn a_free_tables_save_has_no_number_that_other_tools_would_respell() {
    let game = new_game(Shipped::find("umm-sidra").unwrap().scenario(), 1);
    let text = game.to_json();
    let respelt = text.replace(".0,", ",").replace(".0]", "]").replace(".0}", "}");
    assert!(text.contains("posed") && Game::from_json(&respelt).unwrap().battle() == game.battle());
}

#[test]
fn a_save_whose_ending_is_worded_otherwise_still_replays() {
    let mut game = game();
    while let Some(Decision { standing, .. }) = game.battle().decision() {
        game.play(standing.map_or_else(|| game.battle().options(None)[0].action, |(_, answer)| answer)).unwrap();
    }
    let verified = |key: &str, value: Value| {
        Game::from_json(&resealed(&game.to_json(), |save| save["position"]["outcome"][key] = value)).unwrap().verify()
    };
    assert_eq!(verified("reason", json!("It ended.")).unwrap(), Verified::Replayed);
    assert!(verified("at_limit", json!(!game.battle().outcome().unwrap().at_limit)).is_err());
}

#[test]
fn a_save_that_is_cut_short_says_so() {
    let text = game().to_json();
    assert!(damage("").contains("empty"));
    for end in (1..text.trim_end().len()).filter(|&end| text.is_char_boundary(end)) {
        assert!(damage(&text[..end]).contains("cut short"), "{end}");
    }
}

#[test]
fn any_changed_digit_is_noticed() {
    let text = game().to_json();
    for (at, digit) in text.match_indices(|letter: char| letter.is_ascii_digit()) {
        let changed = format!("{}{}{}", &text[..at], if digit == "1" { "0" } else { "1" }, &text[at + 1..]);
        damage(&changed);
    }
}

#[test]
fn other_text_is_not_a_save() {
    for text in ["format = 1", "[1, 2]", "{}", "{\"format\": 1, \"name\": \"a map\"}", "\u{0}\u{1}"] {
        assert!(matches!(Game::from_json(text), Err(SaveError::NotASave)), "{text}");
    }
}

#[test]
fn a_sealed_record_that_does_not_lead_to_its_position_fails_the_check_but_strands_nobody() {
    let text = game().to_json();
    for (pointer, value, cause) in
        [("/record/1/action", json!("move a H1"), "action 2"), ("/position/pieces/0/hits", json!(1), "does not lead")]
    {
        let mut loaded = Game::from_json(&resealed(&text, |save| *save.pointer_mut(pointer).unwrap() = value)).unwrap();
        assert!(loaded.verify().unwrap_err().to_string().contains(cause) && !loaded.can_rewind(2));
        loaded.play(loaded.scenario().action("retreat t H3").unwrap()).unwrap();
        assert_eq!(Game::from_json(&loaded.to_json()).unwrap().verify().unwrap(), Verified::OtherRevision);
    }
}

#[test]
fn a_save_from_another_revision_of_the_rules_opens_at_its_position_and_plays_on() {
    let game = game();
    let old = resealed(&game.to_json(), |save| {
        save["revision"] = json!(0);
        save["record"][1]["action"] = json!("gallop a H6");
    });
    let mut loaded = Game::from_json(&old).unwrap();
    assert_eq!(loaded.verify().unwrap(), Verified::OtherRevision);
    assert!(loaded.battle() == game.battle() && loaded.report() == game.report());

    loaded.play(loaded.scenario().action("retreat t H3").unwrap()).unwrap();
    assert!(Game::from_json(&loaded.to_json()).unwrap().battle() == loaded.battle());
    assert!(!loaded.rewind(2));
    assert!(loaded.rewind(3) && loaded.battle() == game.battle());
}
