//! The recruit in 1944.

use sandtable_rules::{Battle, Side};

use crate::table::{assert_in_order, deeds, first_turn, place_of, play_until, position_in, troops};

fn position(terms: &str, south: &[&str], north: &[&str]) -> Battle {
    position_in("ww2", "square", 8, terms, south, north)
}

fn unplaced(id: &str, kind: &str) -> String {
    format!(r#"{{ id = "{id}", type = "{kind}" }}"#)
}

/// Across the fifth row from the south, with one bridge.
const RIVER: &str = r#"
    { type = "river", cells = ["A4", "B4", "C4", "E4", "F4", "G4", "H4", "I4", "J4", "K4", "L4", "M4", "N4", "O4"] },
    { type = "bridge", cells = ["D4"] }"#;

#[test]
fn it_shares_its_units_among_the_prizes_for_the_last_turn() {
    let terms = format!(
        r#"turns = 6
        terrain = [{RIVER}, {{ type = "buildings", cells = ["K7"] }}, {{ type = "woods", cells = ["A8"] }},
          {{ type = "buildings", cells = ["O1"] }}]"#
    );
    let south = [troops("one", "infantry", "F7"), troops("two", "infantry", "G7"), troops("three", "infantry", "E8")];
    let mut battle = position(&terms, &[&south[0], &south[1], &south[2]], &[&troops("foe", "infantry", "O1")]);
    deeds(&mut battle, 6);
    let reason = &battle.outcome().unwrap().reason;
    assert!(reason.contains("South 12, North 4"), "{reason}");
}

#[test]
fn each_weapon_takes_the_target_that_suits_it() {
    let south = [troops("gun", "anti-tank-gun", "G6"), troops("howitzer", "field-gun", "H6")];
    let north = [troops("tank", "tank", "G4"), troops("rifles", "infantry", "H4")];
    let mut battle = position("", &[&south[0], &south[1]], &[&north[0], &north[1]]);
    let deeds = deeds(&mut battle, 1);
    assert_in_order(&deeds, &["shoot gun tank"]);
    assert_in_order(&deeds, &["shoot howitzer rifles"]);
}

#[test]
fn an_observer_goes_where_he_can_spot_for_the_guns() {
    let terms = r#"terrain = [{ type = "woods", cells = ["H5"] }]"#;
    let south = [troops("observer", "observer", "H7"), troops("guns", "field-gun", "H8")];
    let battle = position(terms, &[&south[0], &south[1]], &[&troops("foe", "infantry", "H1")]);
    assert_in_order(&first_turn(battle, &[]), &["move observer", "shoot guns foe"]);
}

#[test]
fn an_aircraft_flies_its_sortie_after_the_moves() {
    let south = [unplaced("plane", "aircraft"), troops("rifles", "infantry", "H8")];
    let battle = position("", &[&south[0], &south[1]], &[&troops("tank", "tank", "H1")]);
    assert_in_order(&first_turn(battle, &[]), &["move rifles", "sortie plane tank"]);
}

#[test]
fn a_friend_comes_to_stand_by_a_disrupted_unit() {
    let shaken = r#"{ id = "shaken", type = "infantry", at = "F8", status = ["disrupted"] }"#;
    let battle = position("", &[shaken, &troops("friend", "infantry", "H7")], &[&troops("foe", "infantry", "O1")]);
    assert_in_order(&first_turn(battle, &[]), &["move friend G"]);
}

#[test]
fn it_goes_round_a_minefield() {
    let terms = r#"terrain = [{ type = "minefield", cells = ["G6", "H6", "I6"] }]"#;
    let mut battle = position(terms, &[&troops("rifles", "infantry", "H7")], &[&troops("foe", "infantry", "H1")]);
    let deeds = deeds(&mut battle, 7);
    assert_in_order(&deeds, &["shoot rifles foe"]);
    assert!(!deeds.iter().any(|deed| ["G6", "H6", "I6"].iter().any(|mined| deed.ends_with(mined))), "{deeds:?}");
}

#[test]
fn a_defender_mines_the_way_over_the_river() {
    let terms = format!(r#"terrain = [{RIVER}, {{ type = "buildings", cells = ["H2", "I2"] }}]"#);
    let mut battle = position(&terms, &[&troops("tank", "tank", "H8")], &[&unplaced("box", "pillbox")]);
    let deeds = play_until(&mut battle, 0);
    let mines: Vec<_> = deeds.iter().filter_map(|deed| deed.strip_prefix("mine box ")).collect();
    let is_at_the_bridge = |cell: &&&str| ["D4", "C3", "D3", "E3"].contains(cell);
    assert!(mines.len() == 3 && mines.iter().filter(is_at_the_bridge).count() >= 2, "{deeds:?}");
}

#[test]
fn a_defender_starts_with_his_best_in_cover_and_his_guns_behind_and_calls_the_next_best_first() {
    let terms = r#"terrain = [{ type = "buildings", cells = ["H4"] }]"#;
    let kinds = ["observer", "infantry", "field-gun", "heavy-tank"].map(|kind| unplaced(kind, kind));
    let mut battle = position(terms, &[&troops("foe", "tank", "H8")], &kinds.each_ref().map(String::as_str));
    assert_in_order(&play_until(&mut battle, 0), &["deploy heavy-tank H4", "deploy field-gun", "call infantry"]);
    assert!(place_of(&battle, "field-gun").ends_with('1'));
    assert_eq!(battle.decision().unwrap().side, Side::First);
}
