//! Mistaken scenarios and forged saves.

use sandtable_rules::{BySide, Game, SaveError, Seat};
use serde_json::{Value, json};

use super::position::{Position, bare};
use crate::saves::forged::forged;

fn warnings(position: &Position) -> Vec<String> {
    position.open().battle.scenario().warnings.iter().map(|warning| warning.cause.clone()).collect()
}

#[test]
fn w4_a_scenario_that_names_its_forces_is_warned_of_sizes_that_the_dice_cannot_give() {
    let force = |id: &str, size: u8| (0..size).map(|nth| format!("{id}{nth} tank")).collect::<Vec<_>>().join(",");
    let of = |version: &str, south, north| {
        warnings(&bare(&force("s", south), &force("n", north)).with(&format!("options = {{ forces = '{version}' }}")))
    };
    assert!(of("final", 20, 15).is_empty() && of("early", 14, 10).is_empty());
    assert_eq!(of("final", 14, 10), ["South has a force of 14, where the dice give 16 to 28 (W4)"]);
    assert_eq!(of("early", 28, 17), ["North has a force of 17, where the dice give 10 to 16 (W4)"]);
    assert!(warnings(&bare("a tank", "t tank")).is_empty());
}

#[test]
fn w5_a_force_that_breaks_its_limits_is_only_warned() {
    assert_eq!(
        warnings(&bare("a pillbox, b aircraft, c aircraft", "t tank")),
        [
            "South attacks, so the rules give it no pillbox; \"first\" names the attacker (W5)",
            "South has more than the one aircraft that the rules allow (W5)"
        ]
    );
}

#[test]
fn a_unit_in_a_river_or_an_aircraft_in_a_square_is_only_a_warning() {
    assert_eq!(
        warnings(&bare("a tank D5, b aircraft D5", "t tank").terrain("river", "D5")),
        ["a is placed in D5, which is impassable (W10)", "an aircraft stays off the table, so \"at\" is ignored (W14)"]
    );
}

#[test]
fn a_save_that_names_something_impossible_is_refused() {
    let scenario = bare("a tank D6, r tank", "t tank D2").open().battle.scenario().clone();
    let mut game = Game::new(scenario.clone(), BySide::from_fn(|_| Seat::human()), 0);
    game.play(scenario.action("begin").unwrap()).unwrap();
    let opens = |key: &str, value: Value| {
        Game::from_json(&forged(&game.to_json(), |save| save["position"]["state"][key] = value))
    };
    let reserves =
        |queue: Value, waiting| json!([{ "queue": queue, "waiting": waiting }, { "queue": [], "waiting": 0 }]);
    let absurdities = [
        ("mines", json!(["Z9"])),
        ("reserves", reserves(json!([99]), 0)),
        ("reserves", reserves(json!([0]), 0)),
        ("reserves", reserves(json!([1, 1]), 0)),
        ("reserves", reserves(json!([1]), 2)),
        ("pending", json!([{ "step": "retire", "unit": 2 }])),
        ("stage", json!({ "ordering": 7 })),
        ("stage", json!("reorganising")),
    ];
    for (key, value) in absurdities {
        assert!(matches!(opens(key, value.clone()), Err(SaveError::Damaged(_))), "{key}: {value}");
    }
    assert!(opens("reserves", reserves(json!([1]), 1)).is_ok());
}
