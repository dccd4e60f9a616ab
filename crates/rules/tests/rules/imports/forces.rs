//! The armies, and what they fight for.

use sandtable_rules::internal::{Draft, Goal};
use sandtable_rules::{Edge, Scenario, Side};
use serde_json::json;

use super::{Map, importers, names, units};

fn holds(scenario: &Scenario) -> Vec<String> {
    let told = scenario.objectives.iter().map(|objective| match &objective.goal {
        Goal::Hold { cells, need, at_once: true, .. } => {
            format!("{}: {need} of {}", scenario.sides[objective.side].name, names(cells))
        }
        other => panic!("{other:?}"),
    });
    told.collect()
}

#[test]
fn the_first_player_sits_at_the_north() {
    let northerner = |map: Map| {
        let scenario = map.under("mowabe").0;
        assert_eq!(scenario.sides[Side::Second].edge, Edge::North);
        scenario.sides[Side::Second].name.clone()
    };
    assert_eq!(northerner(Map::new()), "Axis");
    assert_eq!(northerner(Map::new().set("game_info", "side_player1", json!("allies"))), "Allies");
    let mut unsaid = Map::blank().lay("unit", "infjp", "C8").lay("unit", "infbrit", "C2");
    unsaid.0["game_info"] = json!(null);
    assert_eq!(northerner(unsaid), "Allies");
    let scenario = Map::new().set("game_info", "starting", json!("PLAYER1")).under("mowabe").0;
    assert!(scenario.source.contains("\nfirst = \"Axis\"\n"));
}

#[test]
fn units_become_the_nearest_that_the_rule_set_has() {
    let map = Map::new().lay("unit", "tankru", "B9").lay("unit", "plnus", "C9").lay("unit", "dragon", "D9");
    let map = map.hex("E9", json!({ "unit": { "name": "infbrit", "badge": "BADGE29", "nbr_units": "3" } }));
    let (scenario, notes) = map.under("mowabe");
    assert_eq!(units(&scenario, Side::First), ["foot A9", "armoured-car B9", "aeroplane C9", "cavalry E9"]);
    notes.include(&["Changed: tanks to armoured car (B9)", "Left out: the unit \"dragon\" (D9)"]);
    let (scenario, notes) = map.under("brigadier");
    assert_eq!(units(&scenario, Side::First), ["infantry A9", "cavalry B9", "light-cavalry E9"]);
    notes.include(&["Left out: aircraft (C9)", "Added: 1 general for the Allies (A9)"]);
}

#[test]
fn a_unit_in_a_river_or_on_another_steps_back_and_displaces_nobody() {
    let map = Map::new().lay("terrain", "river", "E5 F5").lay("obstacle", "bridge", "F5");
    let (scenario, notes) = map.lay("unit", "infus", "E5 D6 F5").lay("unit", "gunger", "H3 H3").under("mowabe");
    assert_eq!(units(&scenario, Side::First), ["foot A9", "foot D6", "foot F5", "foot E6"]);
    assert_eq!(units(&scenario, Side::Second), ["foot A1", "artillery H3", "artillery G2"]);
    notes.include(&["Changed: infantry moved to E6, from a cell that is taken or closed to them (E5)"]);
}

#[test]
fn every_figure_on_every_kind_of_ground_gives_a_sound_scenario() {
    let tiles = "woods hedgerow marshes hills mountain wadi bled fortress river pond coast dam ford roadX rail \
                 dairfield pbeach sand wire";
    let figures = "inf: inf2: inf2:badge3 inf:badge26 inf:badge29 inf:badge45 tank: tank2: gun: gun:badge5 \
                   gun:badge35 veh: pln:";
    for (army, enemy) in [("us", "infger"), ("ger", "infus")] {
        let mut map = Map::blank().set("board", "type", json!("OVERLORD")).lay("unit", enemy, "Z9");
        let figures: Vec<_> = figures.split(' ').collect();
        let half = if army == "us" { &figures[..7] } else { &figures[7..] };
        for (column, tile) in ('A'..).zip(tiles.split(' ')) {
            for (row, (arm, badge)) in (1..).zip(half.iter().filter_map(|figure| figure.split_once(':'))) {
                let unit = json!({ "name": format!("{arm}{army}"), "badge": badge });
                map = map.hex(&format!("{column}{row}"), json!({ "terrain": { "name": tile }, "unit": unit }));
            }
        }
        for id in importers() {
            let (scenario, notes) = map.under(id);
            assert!(scenario.pieces.len() > 95, "{id}");
            assert!(!notes.0.iter().any(|note| note.contains('"')), "{:#?}", notes.0);
        }
    }
}

#[test]
fn a_blank_map_opens_in_the_editor_and_asks_for_units() {
    for id in importers() {
        let import = Map::blank().lay("terrain", "woods", "C3").import(id);
        assert_eq!(Draft::parse("blank", &import.text).unwrap().sketch().terrain.len(), 1);
        assert!(!import.is_playable && import.unmapped[0].starts_with("Needs units: the Allies have none"));
        assert!(import.text.contains("# - Needs units: the Axis have none"), "{}", import.text);
    }
}

#[test]
fn medals_are_an_objective_only_if_they_could_win_alone() {
    let map =
        Map::new().lay("unit", "infger", "B1 C1").lay("tags", "medal2", "B5 D5 F5 H5").lay("tags", "medal1", "K2");
    let (scenario, notes) = map.under("brigadier");
    assert_eq!(holds(&scenario), ["Axis: 3 of B5 D5 F5 H5"]);
    notes.include(&["Left out: Allied medals, too few to win by themselves (K2)"]);
    let (scenario, notes) = map.set("game_info", "victory_player1", json!("4")).under("brigadier");
    assert!(scenario.objectives.is_empty());
    notes.include(&["Left out: an objective that the Axis could not meet (B5, D5, F5, H5)"]);
}

#[test]
fn sudden_death_is_an_objective_in_the_editors_own_names_for_hexes() {
    let condition = json!({ "group_sudden_death": { "side": "ALLIES", "number": "1", "group": ["G9", "g8", "A1"] } });
    let map = Map::new().set("game_info", "victory", json!({ "condition": [condition, { "attrition": {} }] }));
    let (scenario, notes) = map.set("game_info", "options", json!({ "night": true })).under("mowabe");
    assert_eq!(holds(&scenario), ["Allies: 1 of A9 G1 G2"]);
    notes.include(&["Left out: the victory condition \"attrition\"", "Left out: the special rule \"night\""]);
}
