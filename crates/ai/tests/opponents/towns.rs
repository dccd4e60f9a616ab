//! The recruit in the Scailand War.

use sandtable_rules::{Battle, Place, Side};

use crate::table::{assert_in_order, deeds, first_turn, place_of, play_until, position_in, troops};

fn position(terms: &str, south: &[&str], north: &[&str]) -> Battle {
    position_in("scailand", "square", 16, terms, south, north)
}

fn facing(id: &str, kind: &str, at: &str, facing: &str) -> String {
    format!(r#"{{ id = "{id}", type = "{kind}", at = "{at}", facing = "{facing}" }}"#)
}

#[test]
fn it_takes_a_town_and_holds_it_to_the_end() {
    let town = r#"terrain = [{ type = "town", cells = ["C10"] }]"#;
    let mut battle = position(town, &[&troops("foot", "infantry", "H14")], &[&troops("foe", "infantry", "O1")]);
    let deeds = deeds(&mut battle, 15);
    assert_eq!(place_of(&battle, "foot"), "C10");
    assert!(deeds.iter().filter(|deed| deed.starts_with("move")).count() <= 4, "{deeds:?}");
    assert_eq!(battle.outcome().unwrap().winner, Some(Side::First));
}

#[test]
fn a_town_in_the_rear_waits_for_the_last_turns() {
    let town = r#"terrain = [{ type = "town", cells = ["H15"] }]"#;
    let mut battle = position(town, &[&troops("foot", "infantry", "H13")], &[&troops("foe", "infantry", "H1")]);
    deeds(&mut battle, 2);
    assert!(battle.place(battle.scenario().sides[Side::First].pieces().next().unwrap()).cell().unwrap().row() < 12);

    let terms = format!("turns = 4\n{town}");
    let mut battle = position(&terms, &[&troops("foot", "infantry", "H12")], &[&troops("foe", "infantry", "H1")]);
    deeds(&mut battle, 4);
    assert_eq!(place_of(&battle, "foot"), "H15");
}

#[test]
fn it_rolls_before_it_moves_and_uses_a_good_roll() {
    let battle = position("", &[&troops("foot", "infantry", "H16")], &[&troops("foe", "infantry", "H1")]);
    let deeds = first_turn(battle, &[]);
    assert_in_order(&deeds, &["roll foot", "move foot"]);
    assert!(deeds[1].contains("13"), "{deeds:?}");
}

#[test]
fn cavalry_rides_round_to_charge_a_flank() {
    let battle = position("", &[&troops("horse", "cavalry", "H10")], &[&facing("foe", "infantry", "H7", "s")]);
    let deeds = first_turn(battle, &[1]);
    assert_in_order(&deeds, &["move horse", "charge horse foe"]);
    assert!(!deeds.iter().any(|deed| deed.starts_with("move") && deed.contains('8')), "{deeds:?}");
}

#[test]
fn a_unit_shot_at_from_behind_turns_to_answer() {
    let south = facing("foot", "infantry", "H8", "n");
    let mut battle = position("", &[&south], &[&facing("foe", "infantry", "H11", "n")]);
    assert_in_order(&deeds(&mut battle, 2), &["shoot foot foe"]);
}

#[test]
fn infantry_closes_with_guns_that_outrange_it() {
    let mut battle = position("", &[&troops("foot", "infantry", "H14")], &[&troops("guns", "artillery", "H5")]);
    assert_in_order(&deeds(&mut battle, 4), &["move foot", "shoot foot guns"]);
}

#[test]
fn a_pursuer_marches_past_and_leaves() {
    let terms = r#"options = { battle = "rearguard" }"#;
    let south = [troops("horse", "cavalry", "B10"), troops("foot", "infantry", "A10")];
    let mut battle = position(terms, &[&south[0], &south[1]], &[&troops("foe", "infantry", "O4")]);
    assert_in_order(&deeds(&mut battle, 12), &["exit horse", "exit foot"]);
    assert_eq!(battle.outcome().unwrap().winner, Some(Side::First));
}

#[test]
fn a_rearguard_gets_in_the_way_and_does_not_go_out_to_meet_the_pursuit() {
    let terms = r#"options = { battle = "rearguard" }"#;
    let south = [troops("one", "infantry", "B16"), troops("two", "infantry", "C16")];
    let mut battle = position(terms, &[&south[0], &south[1]], &[&troops("guard", "infantry", "K4")]);
    play_until(&mut battle, 4);
    let Place::At(cell) = battle.place(battle.scenario().sides[Side::Second].pieces().next().unwrap()) else {
        panic!("the rearguard is gone")
    };
    assert!(cell.column() <= 5 && cell.row() <= 7, "{cell}");
}
