//! The recruit when every action needs a roll, in the French and Indian War.

use sandtable_rules::{Battle, Side};

use crate::table::{assert_in_order, deeds, first_turn, position_in, unit};

const LINE: &str = r#"type = "line""#;
const GRENADIERS: &str = r#"type = "grenadiers""#;
const LIGHT: &str = r#"type = "light""#;
const WARRIORS: &str = r#"type = "warriors""#;
const HEAVY_GUN: &str = r#"type = "medium-artillery""#;
const COMMANDER: &str = r#"type = "commander""#;
const DRAFT: &str = r#"options = { edition = "draft" }"#;

/// Each piece is an id, a kind and a cell.
fn position(terms: &str, south: &[[&str; 3]], north: &[[&str; 3]]) -> Battle {
    let army =
        |pieces: &[[&str; 3]]| pieces.iter().map(|[id, kind, at]| unit(id, kind, at)).collect::<Vec<_>>().join(", ");
    position_in("french-indian", "square", 12, terms, &[&army(south)], &[&army(north)])
}

fn first_deed(terms: &str, south: &[[&str; 3]], north: &[[&str; 3]]) -> String {
    first_turn(position(terms, south, north), &[]).swap_remove(0)
}

#[test]
fn a_likely_shot_goes_before_a_better_but_doubtful_one_and_that_before_a_mere_move() {
    let south = [["rear", LINE, "O12"], ["gun", HEAVY_GUN, "B8"], ["line", LINE, "H7"]];
    let north = [["left", LINE, "B4"], ["right", WARRIORS, "H5"]];
    assert_in_order(&first_turn(position("", &south, &north), &[]), &["shoot line", "shoot gun", "move rear"]);
}

#[test]
fn a_unit_with_the_commanders_re_roll_goes_first_and_uses_it() {
    let south = [["alone", LINE, "B7"], ["led", LINE, "H7"], ["staff", LINE, "H8"], ["commander", COMMANDER, "H8"]];
    let north = [["left", LINE, "B5"], ["right", LINE, "H5"]];
    assert_eq!(first_turn(position("", &south, &north), &[1])[..2], ["shoot led right", "re-roll led"]);
}

#[test]
fn units_advance_beside_their_commander() {
    let south = [["a", LIGHT, "G12"], ["staff", LINE, "H12"], ["b", LIGHT, "I12"], ["commander", COMMANDER, "H12"]];
    let mut battle = position("", &south, &[["enemy", LINE, "H1"]]);
    deeds(&mut battle, 5);
    let cell = |id| battle.place(battle.scenario().piece_called(id).unwrap()).cell().unwrap();
    assert!(cell("staff").row() < 9);
    assert!(["a", "b"].iter().all(|id| battle.scenario().table.distance(cell(id), cell("commander")) <= 2));
}

#[test]
fn it_charges_in_the_open_and_fires_a_volley_into_buildings() {
    let (south, north) = ([["line", LINE, "H6"]], [["enemy", WARRIORS, "H5"]]);
    assert_eq!(first_deed("", &south, &north), "charge line enemy");
    let house = r#"terrain = [{ type = "buildings", cells = ["H5"] }]"#;
    assert_eq!(first_deed(house, &south, &north), "volley line enemy");
}

#[test]
fn it_takes_the_surer_shot_when_that_is_enough() {
    let north = [["enemy", r#"type = "line", hits = 6"#, "H5"]];
    assert_eq!(first_deed("", &[["line", LINE, "H6"]], &north), "shoot line enemy");
}

#[test]
fn a_unit_that_the_reply_would_finish_holds_its_fire() {
    for (terms, spent) in [("", r#"type = "line", hits = 6"#), (DRAFT, r#"type = "line", hits = 12"#)] {
        let attacks = |kind| {
            let battle = position(terms, &[["line", kind, "H7"]], &[["enemy", GRENADIERS, "H5"]]);
            first_turn(battle, &[]).iter().any(|deed| deed.ends_with("enemy"))
        };
        assert!(attacks(LINE) && !attacks(spent), "{terms}");
    }
}

#[test]
fn it_shoots_at_a_gun_whose_loss_would_shake_the_army() {
    let north = [["line", LINE, "G5"], ["prize", HEAVY_GUN, "I5"], ["a", LINE, "A1"], ["b", LINE, "C1"]];
    assert_eq!(first_deed("", &[["gun", HEAVY_GUN, "H8"]], &north), "shoot gun prize");
}

#[test]
fn it_shoots_at_a_disrupted_unit_which_cannot_reply() {
    let north = [["steady", LINE, "G5"], ["shaken", r#"type = "line", status = ["disrupted"]"#, "I5"]];
    assert_eq!(first_deed("", &[["line", LINE, "H7"]], &north), "shoot line shaken");
}

#[test]
fn warriors_step_into_range_and_shoot() {
    let north = [["enemy", r#"type = "line", hits = 5"#, "H5"]];
    assert!(first_deed("", &[["warriors", WARRIORS, "H8"]], &north).starts_with("skirmish warriors"));
}

#[test]
fn it_takes_an_objective() {
    let terms = r#"objective = [{ side = "South", hold = ["B8"], at-once = true }]"#;
    let mut battle = position(terms, &[["line", LINE, "E11"]], &[["enemy", LINE, "O1"]]);
    deeds(&mut battle, 8);
    assert_eq!(battle.outcome().and_then(|outcome| outcome.winner), Some(Side::First));
}

#[test]
fn it_does_not_stand_under_fire_that_it_cannot_answer() {
    let terms = r#"options = { edition = "draft" }
        terrain = [{ type = "entrenchment", cells = ["H5"] }]
        objective = [{ side = "South", hold = ["H5"] }]
        turns = 8"#;
    let deeds = first_turn(position(terms, &[["line", LINE, "H7"]], &[["enemy", LINE, "H5"]]), &[]);
    assert_in_order(&deeds, &["move line"]);
}
