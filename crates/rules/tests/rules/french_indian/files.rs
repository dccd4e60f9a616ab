//! Mistaken scenarios and forged saves.

use sandtable_rules::{BySide, Dice, Game, SaveError, Scenario, Seat};
use serde_json::json;

use super::position::{bare, draft, start};
use crate::saves::forged::forged;

fn errors(text: &str) -> String {
    Scenario::parse("test.toml", text).err().map(|error| error.to_string()).unwrap_or_default()
}

#[test]
fn another_rule_sets_words_are_refused_with_the_valid_ones() {
    let sound = bare("a line F6", "t line F5").terrain("woods", "A1").text();
    let mistakes = [
        ("type = 'line'", "type = 'cavalry'", "grenadiers"),
        ("type = 'line'", "type = 'line', weapon = 'magazine-rifle'", "status"),
        ("'woods'", "'scrub'", "entrenchment"),
        ("'square'", "'hex'", "\"square\""),
        ("status = []", "status = ['disordered']", "disrupted"),
        ("first = 'South'", "options = { edition = 'second' }", "revised"),
    ];
    assert_eq!(errors(&sound), "");
    for (right, wrong, valid) in mistakes {
        let told = errors(&sound.replacen(right, wrong, 1));
        assert!(told.contains(valid), "{wrong}: {told}");
    }
}

#[test]
fn f2_a_leader_is_placed_with_a_unit_of_his_own_that_has_no_other() {
    let told = |south| errors(&bare(south, "t line F5").text());
    assert!(told("a line F6, w commander F7").contains("w is alone in F7"));
    assert!(told("a line F6 arrives=2, w commander F6").contains("w is alone in F6"));
    assert!(told("a line F6, w commander F5").contains("w is alone in F5"));
    assert!(told("a line F6, w commander F6, c captain F6").contains("c is in F6, which already holds w"));
    assert!(told("a line F6, w commander F6 disrupted").contains("give it to his unit"));
}

#[test]
fn f11_a_file_may_give_a_unit_fewer_hits_than_eliminate_it_in_its_edition() {
    assert!(errors(&bare("a line F6 hits=7", "t line F5").text()).contains("hits"));
    assert!(errors(&draft("a line F6 hits=13", "t line F5").text()).contains("hits"));
    assert_eq!(draft("a line F6 hits=12", "t line F5").start().figures("a"), 1);
}

#[test]
fn a_second_commander_or_a_unit_in_a_lake_is_only_a_warning() {
    let position = bare("a line F6, w commander F6, b line G6, h commander G6", "t line F4").terrain("lake", "F4");
    let play = position.open();
    let warnings: Vec<_> = play.battle.scenario().warnings.iter().map(|warning| &warning.cause).collect();
    assert_eq!(
        warnings,
        ["South has 2 commanders, where the rules give it one (F2)", "t is placed in F4, which is impassable (F8)"]
    );
}

#[test]
fn a_save_that_waits_on_something_impossible_is_refused() {
    let scenario = start("a line F6, c captain F6", "t line F5").battle.scenario().clone();
    let mut game = Game::new(scenario.clone(), BySide::from_fn(|_| Seat::human()), 0);
    for action in ["begin", "shoot a t"] {
        game.play_with(scenario.action(action).unwrap(), &mut Dice::given([1])).unwrap();
    }
    let opens =
        |pending| Game::from_json(&forged(&game.to_json(), |save| save["position"]["state"]["pending"] = pending));
    let failed =
        |unit, order, rolled| json!({ "step": "failed-activation", "unit": unit, "order": order, "rolled": rolled });
    let (asked, end) = (failed(0, json!("exit"), 1), json!({ "step": "end-player-turn" }));
    let absurdities = [
        json!([failed(99, json!("exit"), 1)]),
        json!([failed(1, json!("exit"), 1)]),
        json!([failed(0, json!({ "move": "Z99" }), 1)]),
        json!([failed(0, json!({ "attack": ["shoot", 99] }), 1)]),
        json!([{ "step": "shot-from-hill", "strike": { "attacker": 0, "attack": "shoot", "target": 8 }, "rolled": 255 }]),
        json!([{ "step": "failed-test", "unit": 0, "trial": { "charged-by": 99 }, "rolled": 1 }]),
        json!([{ "step": "test", "unit": 0, "trial": "rally" }]),
        json!([end, end, asked]),
        json!(vec![&asked; 1000]),
    ];
    for pending in absurdities {
        assert!(matches!(opens(pending.clone()), Err(SaveError::Damaged(_))), "{pending}");
    }
    let mut opened = opens(json!([failed(0, json!({ "move": "A1" }), 1)])).unwrap();
    opened.play_with(scenario.action("re-roll a").unwrap(), &mut Dice::given([6])).unwrap();
    assert_eq!(opened.battle().place(scenario.piece_called("a").unwrap()).cell(), "F6".parse().ok());
}
