//! M15 and M16: support and retreats.

use super::position::{Position, position, start};

/// Whether `t`, at `H4`, holds its hex against one flag from red rifles.
fn holds(position: Position, dice: &[u8]) -> bool {
    position.start().fight("battle a t", dice).at("t") == "H4"
}

fn under_fire(north: &str) -> Position {
    position("a foot red H7", &format!("t foot H4, {north}"))
}

#[test]
fn m15_two_adjacent_friendly_units_support() {
    assert!(holds(under_fire("u foot G4, v truck I4"), &[1, 2, 2, 2]));
    assert!(!holds(under_fire("u foot G4, v foot J4"), &[1, 2, 2, 2]));
}

#[test]
fn m15_an_officer_supports_only_the_unit_in_his_hex() {
    assert!(holds(under_fire("chief officer H4"), &[1, 2, 2, 2, 6, 5]));
    assert!(!holds(under_fire("u foot G4, chief officer I4"), &[1, 2, 2, 2]));
}

#[test]
fn m15_a_town_or_fortification_supports_and_other_cover_does_not() {
    let inside = |kind| under_fire("u foot A1").terrain(kind, "H4");
    assert!(["town", "fortification"].iter().all(|kind| holds(inside(kind), &[1, 2])));
    assert!(["woods", "scrub", "rocks"].iter().all(|kind| !holds(inside(kind), &[1, 2, 2])));
}

#[test]
fn m15_only_the_first_flag_is_ignored() {
    let play = under_fire("u foot G4, v foot I4").start().roll("battle a t", &[1, 1, 2, 2]).act("stand t");
    assert_eq!(play.cells("retreat", "t"), ["H3", "I3"]);
}

#[test]
fn m15_the_standing_choice_ignores_the_flag_but_the_owner_may_give_ground() {
    let play = under_fire("u foot G4, v foot I3").start().roll("battle a t", &[1, 2, 2, 2]);
    assert_eq!([play.asked(), &play.standing().unwrap()], ["North", "stand t"]);
    assert_eq!(play.act("give-ground t").at("t"), "H3");
}

#[test]
fn m16_each_flag_drives_a_unit_one_hex_toward_its_baseline() {
    let play = start("a foot H7", "t foot H4");
    assert_eq!(play.clone().roll("battle a t", &[1, 2, 2]).cells("retreat", "t"), ["H3", "I3"]);
    assert_eq!(play.clone().roll("battle a t", &[1, 1, 2]).cells("retreat", "t"), ["G2", "H2", "I2"]);
    assert_eq!(play.end().roll("battle t a", &[1, 2, 2]).cells("retreat", "a"), ["G8", "H8"]);
}

#[test]
fn m16_toward_an_east_or_west_baseline_there_are_three_rear_hexes() {
    let play = position("a foot E4", "t foot H4").edges("west", "east").start().roll("battle a t", &[1, 2, 2]);
    assert_eq!(play.cells("retreat", "t"), ["I3", "I4", "I5"]);
}

#[test]
fn m16_units_and_impassable_terrain_block_at_a_figure_for_each_hex() {
    let play = position("a foot H7, b foot H3", "t foot H4").terrain("water", "I3").start();
    let play = play.fight("battle a t", &[1, 1, 2]);
    assert_eq!((play.at("t").as_str(), play.figures("t")), ("H4", 6));
}

#[test]
fn m16_a_unit_retreats_as_far_as_the_edge_and_pays_for_the_rest() {
    let play = start("a foot H5", "t foot H2, u foot I1").fight("battle a t", &[1, 1, 1]);
    assert_eq!((play.at("t").as_str(), play.figures("t")), ("H1", 6));
}

#[test]
fn m16_rough_ground_neither_blocks_nor_stops_a_retreat() {
    let play = position("a foot H7", "t foot H4").terrain("woods", "H3").terrain("town", "I3").start();
    assert_eq!(play.roll("battle a t", &[1, 1, 2]).cells("retreat", "t"), ["G2", "H2", "I2"]);
}

#[test]
fn m16_blocked_flags_can_destroy_a_unit() {
    let play = start("a foot H4", "t foot H1 hits=7").fight("battle a t", &[1, 2, 2]);
    assert_eq!([&play.at("t"), play.result()], ["lost", "South"]);
}
