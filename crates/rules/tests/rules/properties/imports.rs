//! Any map is refused with a cause, or else gives a scenario that opens in the planner.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;
use sandtable_rules::internal::{Draft, Import};
use sandtable_rules::{Battle, RuleBook};
use serde_json::{Value, json};

use super::mangling::{graft, slipped};
use super::trials::{Exhibit, Trials};
use crate::conformance::playout::play_on;

const TERRAIN: &str = "woods hills buildings river riverFL curve road hillroad hedgerow marshes lakeA wadi beach moon";
const WORKS: &str = "bridge pontoon ford bunker sand wire hedgehog roadblock dam";
const UNITS: &str = "infger infus tankger tank2 gunus gunbrit infjp infru vehger plnus monster";
const TAGS: &str = "medal1 medal2 medal5 mine_field exit_marker";

fn map(chance: &mut Pcg32) -> Value {
    let word = |words: &'static str, chance: &mut Pcg32| words.split(' ').collect::<Vec<_>>().choose(chance).copied();
    let place = |chance: &mut Pcg32| {
        let row = chance.random_range(0..9);
        json!({ "row": row, "col": 2 * chance.random_range(0..13) + row % 2 })
    };
    let hex = |chance: &mut Pcg32| {
        let mut hex = place(chance);
        for (key, names, tenths) in
            [("terrain", TERRAIN, 6), ("rect_terrain", WORKS, 1), ("obstacle", WORKS, 1), ("unit", UNITS, 3)]
        {
            if chance.random_ratio(tenths, 10) {
                hex[key] = json!({ "name": word(names, chance), "badge": word("badge3 badge26 none", chance), "nbr_units": 3 });
            }
        }
        if chance.random_ratio(1, 10) {
            let medal = json!({ "counts_for": chance.random_range(0..4), "nbr_hex": chance.random_range(0..3) });
            hex["tags"] =
                json!([{ "name": word(TAGS, chance), "side": "ALLIES", "group": ["b4", "C5"], "medal": medal }]);
        }
        hex
    };
    let label = |chance: &mut Pcg32| {
        let mut label = place(chance);
        label["text"] =
            json!([word("Knoll 112 \"Étang\\ 漢\n", chance).map(|name| name.repeat(chance.random_range(1..200)))]);
        label
    };
    json!({
        "game_info": {
            "side_player1": "AXIS", "side_player2": "ALLIES", "starting": "PLAYER2", "victory_player1": 3, "victory_player2": 6,
            "victory_conditions": [{ "group_sudden_death": { "side": "AXIS", "number": 2, "hexes": ["a1", "c3"] } }],
        },
        "board": {
            "type": word("STANDARD STANDARD OVERLORD BRKTHRU", chance),
            "face": word("COUNTRY BEACH DESERT WINTER", chance),
            "hexagons": (0..chance.random_range(1..90)).map(|_| hex(chance)).collect::<Value>(),
            "labels": (0..3).map(|_| label(chance)).collect::<Value>(),
        },
        "text": { "en": { "name": "Ford", "historical": "<p>A &amp; B</p>", "rules": "Night." } },
    })
}

#[test]
fn a_mangled_map_is_refused_or_opens_and_plays_if_it_has_two_armies() {
    let importers: Vec<_> = RuleBook::all().iter().filter(|rules| rules.can_import()).collect();
    let trials = Trials::default().run("imports", 200, |seed, chance| {
        let (mut own, donor) = (map(chance), map(chance));
        (0..seed % 5).for_each(|_| graft(&mut own, &donor, chance));
        let text = if seed % 4 == 0 { slipped(&own.to_string(), chance) } else { own.to_string() };
        let _exhibit = Exhibit(&text);
        match Import::from_bytes("map.m44", text.as_bytes(), importers.choose(chance).unwrap()) {
            Ok(import) => match Draft::parse("map.toml", &import.text).unwrap().scenario() {
                Ok(scenario) => play_on(Battle::new(scenario), 10, chance),
                Err(error) => assert!(import.unmapped[0].starts_with("Needs units"), "{error}"),
            },
            Err(error) => {
                assert!(!error.cause.contains("the result"), "{error}");
                return false;
            }
        }
        true
    });
    trials.pass_both_ways();
}
