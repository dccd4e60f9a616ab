//! The recruit with facing, free shots and brigades, in the Hexed Brigadier. The first die is South's pips.

use sandtable_rules::{Battle, Side};

use crate::table::{assert_in_order, deeds, first_turn, position_in, unit};

const FOOT: &str = r#"type = "infantry", weapon = "rifled-musket""#;
const GUN: &str = r#"type = "foot-artillery""#;
const HORSE: &str = r#"type = "cavalry""#;
const SPEARS: &str = r#"type = "spearmen""#;
const GENERAL: &str = r#"type = "general""#;
const GRIDS: [&str; 2] = ["hex", "square"];

/// Each piece is an id, a kind and a cell.
fn position(grid: &str, terms: &str, south: &[[&str; 3]], north: &[[&str; 3]]) -> Battle {
    let army =
        |pieces: &[[&str; 3]]| pieces.iter().map(|[id, kind, at]| unit(id, kind, at)).collect::<Vec<_>>().join(", ");
    position_in("brigadier", grid, 15, terms, &[&army(south)], &[&army(north)])
}

#[test]
fn a_gun_turns_to_a_target_on_its_flank_and_then_shoots() {
    for grid in GRIDS {
        let mut battle = position(grid, "", &[["gun", GUN, "H8"]], &[["spears", SPEARS, "L9"]]);
        let deeds = deeds(&mut battle, 2);
        assert_eq!(deeds.iter().filter(|deed| *deed == "shoot gun spears").count(), 1, "{deeds:?}");
    }
}

#[test]
fn a_move_ends_facing_an_enemy_who_is_still_out_of_range() {
    for (grid, facing) in [("hex", " sw"), ("square", " w")] {
        let deeds = first_turn(position(grid, "", &[["foot", FOOT, "O5"]], &[["spears", SPEARS, "A9"]]), &[1]);
        assert!(deeds[0].starts_with("move foot") && deeds[0].ends_with(facing), "{deeds:?}");
    }
}

#[test]
fn those_with_a_target_shoot_and_the_pip_goes_to_another() {
    for grid in GRIDS {
        let south = [["left", GUN, "G9"], ["right", GUN, "I9"], ["rear", FOOT, "A15"]];
        let deeds = first_turn(position(grid, "", &south, &[["spears", SPEARS, "H5"]]), &[1, 2, 2, 2, 2, 2, 2]);
        assert_in_order(&deeds, &["shoot", "shoot", "move rear"]);
    }
}

#[test]
fn cavalry_rides_in_facing_its_target_and_pursues() {
    for grid in GRIDS {
        let north = [["gun", GUN, "H5"], ["limber", GUN, "H4"], ["far", FOOT, "A1"]];
        let battle = position(grid, "", &[["horse", HORSE, "H8"]], &north);
        assert_in_order(
            &first_turn(battle, &[1, 5, 5, 5]),
            &["move horse", "charge horse", "pursue horse", "charge horse"],
        );
    }
}

#[test]
fn a_brigade_moves_for_one_pip_and_stays_with_its_general() {
    for grid in GRIDS {
        let south = [["a", FOOT, "G15"], ["b", FOOT, "H15"], ["c", HORSE, "I15"], ["general", GENERAL, "H15"]];
        let battle = position(grid, "", &south, &[["spears", SPEARS, "H1"]]);
        assert_in_order(&first_turn(battle.clone(), &[1]), &["brigade general", "move", "move", "move"]);

        let mut battle = battle;
        deeds(&mut battle, 3);
        let cell = |id| battle.place(battle.scenario().piece_called(id).unwrap()).cell().unwrap();
        assert!(cell("general").row() < 10, "{grid}");
        for id in ["a", "b", "c"] {
            assert!(battle.scenario().table.distance(cell(id), cell("general")) <= 1, "{id} on {grid}");
        }
    }
}

#[test]
fn it_marches_along_a_road_and_deploys_to_fight() {
    let cells: Vec<_> = (1..=15).map(|row| format!("\"H{row}\"")).collect();
    let road = format!(r#"terrain = [{{ type = "road", cells = [{}] }}]"#, cells.join(", "));
    for grid in GRIDS {
        let mut battle = position(grid, &road, &[["foot", FOOT, "H15"]], &[["spears", SPEARS, "H1"]]);
        assert_in_order(&deeds(&mut battle, 7), &["march foot H12", "march foot H9", "move foot", "shoot foot"]);
    }
}

#[test]
fn it_shoots_at_the_unit_that_a_flag_would_disorder() {
    let north = [["shaken", r#"type = "spearmen", status = ["disordered"]"#, "G3"], ["steady", SPEARS, "I3"]];
    let deeds = first_turn(position("square", "", &[["gun", GUN, "H6"]], &north), &[1]);
    assert_eq!(deeds, ["shoot gun steady"]);
}

#[test]
fn it_takes_an_objective() {
    for grid in GRIDS {
        let terms = r#"objective = [{ side = "South", hold = ["B6"], at-once = true }]"#;
        let mut battle = position(grid, terms, &[["foot", FOOT, "F12"]], &[["spears", SPEARS, "O1"]]);
        deeds(&mut battle, 6);
        assert_eq!(battle.outcome().and_then(|outcome| outcome.winner), Some(Side::First), "{grid}");
    }
}
