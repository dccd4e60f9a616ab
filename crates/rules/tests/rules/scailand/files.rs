//! Scenarios with mistakes, forged saves, and the two battles of the posts.

use sandtable_rules::{Game, SaveError, Scenario, Shipped, Side};
use serde_json::json;

use super::position::{Position, table};
use crate::conformance::playout::new_game;
use crate::saves::forged::forged;

fn duel() -> Position {
    table("a infantry L10", "t infantry L8")
}

#[test]
fn what_cannot_be_played_is_an_error() {
    let mistakes = [
        (table("a infantry L8", "t infantry L8"), "already holds"),
        (table("a infantry L10 flank-march", "t infantry L8"), "flank march"),
        (duel().option("battle", "rearguard").option("rearguard", "west"), "neither side's"),
        (duel().option("era", "rifles"), "rifle"),
    ];
    for (position, cause) in mistakes {
        let complaint = Scenario::parse("test.toml", &position.text()).unwrap_err().to_string();
        assert!(complaint.contains(cause), "{complaint}");
    }
}

#[test]
fn what_is_probably_not_meant_is_a_warning() {
    let doubts = [
        (duel().terrain("woods", "L8"), "could not end a move"),
        (duel().option("rearguard", "north"), "ignored"),
        (duel().option("battle", "rearguard"), "length"),
    ];
    for (position, cause) in doubts {
        let warnings = format!("{:?}", position.open().battle.scenario().warnings);
        assert!(warnings.contains(cause), "{warnings}");
    }
}

#[test]
fn a_save_whose_steps_no_battle_could_hold_is_refused() {
    let save = new_game(duel().open().battle.scenario().clone(), 1).to_json();
    let opened =
        |step| Game::from_json(&forged(&save, |save| save["position"]["state"]["pending"] = json!([step]))).map(drop);
    assert!(opened(json!({ "step": "suffer", "unit": 1, "hits": 2, "attacker": 0 })).is_ok());
    let absurdities = [
        json!({ "step": "suffer", "unit": 1, "hits": 0, "attacker": 0 }),
        json!({ "step": "suffer", "unit": 1, "hits": 2, "attacker": 9 }),
        json!({ "step": "march", "unit": 9, "brisk": true }),
        json!({ "step": "detach", "side": "first", "left": 0 }),
        json!({ "step": "rebound", "charger": 0, "target": 1 }),
    ];
    for step in absurdities {
        assert!(matches!(opened(step.clone()), Err(SaveError::Damaged(_))), "{step}");
    }
}

#[test]
fn the_posts_battles_have_the_posts_forces() {
    let forces = |title: &str| {
        let scenario = Shipped::all().into_iter().map(Shipped::scenario).find(|one| one.title == title).unwrap();
        let count =
            |side: Side, kind| scenario.pieces.iter().filter(|unit| (unit.side, unit.kind) == (side, kind)).count();
        Side::BOTH
            .map(|side| ["infantry", "skirmishers", "artillery", "cavalry", "dragoons"].map(|kind| count(side, kind)))
    };
    assert_eq!(forces("The Lowlands"), [[5, 1, 3, 1, 0], [5, 1, 1, 0, 1]]);
    assert_eq!(forces("The Rearguard"), [[4, 2, 2, 1, 1], [3, 1, 0, 1, 0]]);
}
