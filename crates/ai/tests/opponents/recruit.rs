//! The recruit with troops on the ground.

use sandtable_rules::{Battle, Place, Role, Side};

use crate::table::{LEVY, RIFLES, assert_in_order, deeds, position, unit, with_one_order};

const MACHINE_GUN: &str = r#"type = "machine-gun", grade = "red", weapon = "late-machine-gun""#;

fn winner(battle: &Battle) -> Option<Side> {
    battle.outcome()?.winner
}

#[test]
fn it_finishes_a_unit_that_is_nearly_gone() {
    let weak = unit("weak", &format!("{LEVY}, hits = 7"), "J5");
    let battle = position(9, "", &[&unit("gun", MACHINE_GUN, "H8")], &[&unit("fresh", LEVY, "H5"), &weak]);
    assert_eq!(with_one_order(&battle, "gun"), "battle gun weak");
}

#[test]
fn it_prefers_a_target_in_the_open() {
    let north = [unit("housed", LEVY, "F5"), unit("exposed", LEVY, "J5")];
    let town = r#"terrain = [{ type = "town", cells = ["F5"] }]"#;
    let battle = position(9, town, &[&unit("gun", MACHINE_GUN, "H8")], &[&north[0], &north[1]]);
    assert_eq!(with_one_order(&battle, "gun"), "battle gun exposed");
}

#[test]
fn it_steps_into_range_and_fires() {
    let mut battle = position(9, "", &[&unit("rifles", RIFLES, "H8")], &[&unit("levy", LEVY, "H3")]);
    assert_in_order(&deeds(&mut battle, 1), &["move rifles", "battle rifles levy"]);
}

#[test]
fn it_takes_cover_from_a_gun_that_outranges_it() {
    let terms = r#"terrain = [{ type = "town", cells = ["G6"] }]"#;
    let battle = position(9, terms, &[&unit("levy", LEVY, "H8")], &[&unit("gun", MACHINE_GUN, "H3")]);
    assert_eq!(with_one_order(&battle, "levy"), "move levy G6");
}

#[test]
fn it_sets_up_a_gun_and_uses_it() {
    let gun = unit("gun", r#"type = "artillery", grade = "red", weapon = "field-gun""#, "H9");
    let mut battle = position(9, "", &[&gun], &[&unit("levy", LEVY, "H3")]);
    assert_in_order(&deeds(&mut battle, 2), &["set-up gun", "battle gun levy"]);
}

#[test]
fn a_lone_officer_joins_a_unit() {
    let south = [unit("major", r#"type = "officer""#, "F9"), unit("rifles", RIFLES, "H9")];
    let battle = position(9, "", &[&south[0], &south[1]], &[&unit("levy", LEVY, "H1")]);
    assert_eq!(with_one_order(&battle, "major"), "move major H9");
}

#[test]
fn it_finds_the_ford() {
    let river = r#"terrain = [
        { type = "water", cells = ["B5", "C5", "D5", "E5", "F5", "G5", "H5", "I5", "J5", "K5", "L5", "M5", "N5", "O5"] },
        { type = "ford", cells = ["A5"] },
    ]"#;
    let mut battle = position(9, river, &[&unit("spears", LEVY, "H6")], &[&unit("levy", LEVY, "H3")]);
    assert_in_order(&deeds(&mut battle, 14), &["battle spears levy"]);
}

#[test]
fn it_takes_an_objective_and_leaves_by_an_exit() {
    for goal in [r#"hold = ["B2"], at-once = true"#, r#"exit = "west", units = 1"#] {
        let terms = format!(r#"objective = [{{ side = "South", {goal} }}]"#);
        let mut battle = position(9, &terms, &[&unit("rifles", RIFLES, "F8")], &[&unit("levy", LEVY, "O1")]);
        deeds(&mut battle, 8);
        assert_eq!(winner(&battle), Some(Side::First), "{goal}");
    }
}

#[test]
fn a_defender_keeps_to_his_objective() {
    let terms = r#"turns = 6
        objective = [{ side = "South", hold = ["H8"] }]"#;
    let mut battle = position(9, terms, &[&unit("rifles", RIFLES, "H8")], &[&unit("levy", LEVY, "H1")]);
    assert!(!deeds(&mut battle, 6).iter().any(|deed| deed.starts_with("move")));
    assert_eq!(winner(&battle), Some(Side::First));
}

#[test]
fn it_deploys_in_one_body_with_its_officer() {
    let rifles = format!("{{ {RIFLES}, arrives = 1 }}");
    let south = [&rifles, &rifles, &rifles, r#"{ type = "officer" }"#];
    let mut battle = position(9, "", &south, &[&unit("levy", LEVY, "H1")]);
    deeds(&mut battle, 0);
    let scenario = battle.scenario();
    let place = |role| {
        let pieces = scenario.sides[Side::First].pieces().filter(move |&piece| scenario.piece(piece).role == role);
        pieces.map(|piece| battle.place(piece))
    };
    let cells: Vec<_> = place(Role::Unit).filter_map(Place::cell).collect();
    assert!(cells.iter().all(|&cell| cells.iter().any(|&other| scenario.table.distance(cell, other) == 1)));
    assert!(place(Role::Leader).all(|officer| officer.cell().is_some_and(|cell| cells.contains(&cell))));
}
