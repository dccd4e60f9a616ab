//! The manual's worked examples. The handicap's is measured with the opponents.

use std::path::Path;
use std::sync::Arc;

use sandtable_rules::internal::Draft;
use sandtable_rules::{Battle, Scenario};

fn duel(heading: &str, south: &str, north: &str) -> Arc<Scenario> {
    let side = |name: &str, unit| format!("[[side]]\nname = \"{name}\"\nedge = \"{name}\"\nunit = [{{ {unit} }}]\n");
    let text = format!("format = 1\ntitle = \"Duel\"\n{heading}\n{}{}", side("South", south), side("North", north));
    Scenario::parse("duel", &text).unwrap_or_else(|error| panic!("{error}"))
}

fn cells(scenario: &Scenario) -> Vec<String> {
    scenario.reference().into_iter().flat_map(|chart| chart.rows).flatten().collect()
}

#[test]
fn camel_corps_fire_a_gatling_with_one_more_die_and_look_like_cavalry() {
    let shot = |at: &str| {
        let scenario = duel(
            "rules = \"mowabe\"\nhouse-rules = \"camel-corps\"\ntable = { grid = \"hex\", columns = 9, rows = 9 }",
            "id = \"camels\", type = \"camel-corps\", grade = \"blue\", weapon = \"gatling\", at = \"A5\"",
            &format!("id = \"bows\", type = \"foot\", grade = \"green\", weapon = \"bow\", at = \"{at}\""),
        );
        let camels = &scenario.pieces[0];
        assert_eq!((&*camels.name, camels.look, camels.strength), ("Camel corps", "troopers", 4));
        let shot = scenario.action("battle camels bows").unwrap();
        Battle::new(scenario).supposing(shot).odds(shot)
    };
    // Three dice for a blue unit and one for the gun, each missing on 1-4.
    assert!((shot("D5").unwrap().target.loss[0] - 16.0 / 81.0).abs() < 1e-9);
    assert!(shot("E5").is_err());
}

#[test]
fn the_camel_corps_scenario_offers_its_new_types_and_can_do_without_them() {
    let draft = Draft::load(Path::new("../../scenarios/house-rules/examples/the-last-well.toml")).unwrap();
    let scenario = draft.scenario().unwrap();
    assert_eq!(scenario.warnings, []);
    assert_eq!(
        scenario.house_rules(),
        [
            "Camel corps: new unit, like cavalry; figures 4 (was 6); move and still battle 1 (was 3).",
            "Gatling: new weapon, like early machine gun; range 3 (was 4); extra dice 1 (was 0).",
            "Dunes: new terrain, like rocks; blocks sight yes (was no).",
        ]
    );
    assert!(draft.stocks().iter().any(|stock| stock.kind.contains("camel corps") && stock.sample.strength == 4));
    let dunes = scenario.rules.terrain().iter().find(|kind| kind.word == "dunes").unwrap();
    assert!(dunes.look == "rocks" && dunes.summary.contains("blocks sight"));

    let plain = draft.without_house_rules().unwrap().scenario().unwrap();
    assert!(!plain.has_house_rules() && !plain.source.contains("house-rule"));
    assert_eq!((plain.pieces[1].kind, plain.pieces[1].strength, plain.terrain[1].kind.word), ("cavalry", 6, "rocks"));
    assert_eq!(plain.source.matches("early-machine-gun").count(), 2);
}

#[test]
fn with_nine_hits_a_volley_reaches_two_squares_and_the_ninth_hit_eliminates() {
    let scenario = |rules: &str, hits: u8| {
        duel(
            &format!("rules = \"french-indian\"\n{rules}\ntable = {{ grid = \"square\", columns = 8, rows = 8 }}"),
            "id = \"reds\", type = \"line\", at = \"D5\"",
            &format!("id = \"whites\", type = \"line\", hits = {hits}, at = \"D3\""),
        )
    };
    let volley = |scenario: Arc<Scenario>| {
        let volley = scenario.action("volley reds whites").unwrap();
        Battle::new(scenario).supposing(volley).odds(volley)
    };
    assert!(volley(scenario("", 3)).is_err());
    // A volley scores 0, 2, 2, 4, 4 or 6, so only a 6 takes three hits to nine.
    let odds = volley(scenario("house-rules = \"nine-hits\"", 3)).unwrap();
    assert!((odds.target.loss[6] - 1.0 / 6.0).abs() < 1e-9 && (odds.target.loss[4] - 1.0 / 3.0).abs() < 1e-9);

    let cells = cells(&scenario("house-rules = \"nine-hits\"", 0));
    assert!(cells.iter().any(|cell| cell.starts_with("9 (was 7) hits eliminate a unit.")), "{cells:#?}");
    assert!(cells.iter().any(|cell| cell == "2 (was 1)."), "{cells:#?}");
    let cells = self::cells(&scenario("house-rules = \"head-start\"", 0));
    assert!(cells.iter().any(|cell| cell.starts_with("10 for South (was 7) hits")), "{cells:#?}");
    assert!(cells.iter().any(|cell| cell == "2+ for South (was 3+)"), "{cells:#?}");
}
