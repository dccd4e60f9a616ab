//! M4, M18 and M19: officers.

use sandtable_rules::Scenario;

use super::position::{Position, position, start};
use crate::play::Play;

/// South's fire destroys `t` at `H4`, and the chief with it survives his roll.
fn orphaned(position: Position) -> Play {
    position.with_reserves().start().roll("battle a t", &[6, 2, 2, 1, 1])
}

const DOOMED: &str = "t foot H4 hits=7, chief officer H4";

#[test]
fn m4_a_side_is_due_one_officer_for_every_six_units_and_at_least_one() {
    for (units, officers, is_right) in [(2, 1, true), (2, 0, false), (11, 1, true), (11, 2, false), (12, 2, true)] {
        let pieces = (0..units).map(|n| format!("u{n} foot")).chain((0..officers).map(|n| format!("o{n} officer")));
        let south = format!("crew aircrew, fuel bowser, {}", pieces.collect::<Vec<_>>().join(","));
        let play = position(&south, "t foot, chief officer").open();
        assert_eq!(play.battle.scenario().warnings.is_empty(), is_right, "{units} units, {officers} officers");
    }
}

#[test]
fn m4_a_hex_holds_one_officer() {
    assert_eq!(start("a foot A9, hale officer H5, vane officer H6", "t foot A1").verdict("move hale H6"), "M4");
    let crowded = position("hale officer H5, vane officer H5", "t foot A1").text();
    assert!(Scenario::parse("test.toml", &crowded).unwrap_err().to_string().contains("(M4)"));
}

#[test]
fn m4_an_officer_moves_with_his_unit_for_free_and_no_further() {
    let play = start("a foot H7, hale officer H7", "t foot A1").act("move a H5");
    assert_eq!([&play.at("hale"), &play.orders(), play.verdict("move hale H4")], ["H5", "3 orders, 2 left", "M10"]);
}

#[test]
fn m4_an_officer_takes_an_order_to_move_alone() {
    let play = start("a foot H7, hale officer H7", "t foot A1").act("move hale K7");
    assert_eq!([play.at("a"), play.at("hale"), play.orders()], ["H7", "K7", "3 orders, 2 left"]);
}

#[test]
fn m4_an_officer_who_has_moved_stays_behind() {
    let play = start("a foot H7, hale officer H8", "t foot A1").act("move hale H7").act("move a H6");
    assert_eq!(play.at("hale"), "H7");
}

#[test]
fn m4_an_officer_stops_short_of_anothers_hex() {
    let play = start("a foot E5, hale officer E5, vane officer G5", "t foot A1").act("move a G5");
    assert_eq!([play.at("a"), play.at("hale")], ["G5", "F5"]);
}

#[test]
fn m4_an_officer_passes_friends_but_not_enemies_and_stops_in_rough_ground() {
    let verdict = |position: Position| position.start().verdict("move hale D5");
    assert_eq!(verdict(position("hale officer A5, a foot B5", "t foot O1")), "allowed");
    assert_eq!(verdict(position("hale officer A5", "t foot B5")), "M21");
    assert_eq!(verdict(position("hale officer A5", "t foot O1").terrain("woods", "B5")), "M21");
}

#[test]
fn m4_an_officer_enters_water_only_onto_a_friendly_boat() {
    let play = position("hale officer H5, launch boat H4", "t foot A1").terrain("water", "G4 H4").start();
    assert_eq!([play.verdict("move hale G4"), play.verdict("move hale H4")], ["M21", "allowed"]);
}

#[test]
fn m4_an_officer_retreats_with_his_unit() {
    let play = start("a foot H7", "t foot H4, chief officer H4, u foot I3").fight("battle a t", &[1, 1, 2, 1, 1]);
    assert_eq!([play.at("t"), play.at("chief")], ["H3", "H3"]);
}

#[test]
fn m18_under_fire_he_falls_on_twelve_even_if_nothing_hits() {
    let fate = |dice: [u8; 5]| start("a foot H7", "t foot H4, chief officer H4").fight("battle a t", &dice).at("chief");
    assert_eq!([[2, 2, 2, 6, 6], [6, 6, 6, 6, 5]].map(fate), ["lost", "H4"]);
}

#[test]
fn m18_in_melee_he_falls_on_a_six() {
    let play = start("a foot H5", "t truck H4, chief officer H4");
    assert_eq!([6, 5].map(|face| play.clone().fight("battle a t", &[2, 2, 2, face]).at("chief")), ["lost", "H4"]);
}

#[test]
fn m18_a_battle_back_puts_the_attackers_officer_at_risk() {
    let play = start("a foot H5, hale officer H5", "t armoured-car H4");
    assert_eq!(play.fight("battle a t", &[2, 2, 2, 2, 2, 2, 2, 6]).at("hale"), "lost");
}

#[test]
fn m18_an_officer_with_a_unit_cannot_be_singled_out() {
    assert_eq!(start("a foot H7", "t foot H4, chief officer H4").verdict("battle a chief"), "M18");
}

#[test]
fn m18_a_lone_officer_under_fire_takes_only_his_roll() {
    let play = start("a foot H7", "t foot A1, chief officer H4");
    assert_eq!([[6, 6], [1, 6]].map(|dice| play.clone().fight("battle a chief", &dice).at("chief")), ["lost", "H4"]);
}

#[test]
fn m18_a_lone_officer_who_survives_a_melee_falls_back() {
    let play = start("a foot H5", "t foot A1, chief officer H4");
    assert_eq!(play.clone().roll("battle a chief", &[6]).at("chief"), "lost");
    assert_eq!(play.roll("battle a chief", &[5]).act("retreat chief H1").at("chief"), "H1");
}

#[test]
fn m19_he_falls_back_one_to_three_hexes_toward_his_baseline() {
    let play = orphaned(position("a foot H7", DOOMED));
    assert_eq!(play.cells("retreat", "chief"), ["G1", "G2", "H1", "H2", "H3", "I1", "I2", "I3", "J1"]);
}

#[test]
fn m19_he_is_lost_if_he_cannot_fall_back() {
    assert_eq!(orphaned(position("a foot H7", DOOMED).terrain("water", "H3 I3")).at("chief"), "lost");
    assert_eq!(orphaned(position("a foot H4", "t foot H1 hits=7, chief officer H1")).at("chief"), "lost");
}

#[test]
fn m19_he_falls_back_when_blocked_flags_destroy_his_unit() {
    let play = position("a foot H7", &format!("{DOOMED}, u foot H3, v foot I3")).with_reserves().start();
    let play = play.roll("battle a t", &[1, 1, 2, 1, 1]).act("stand t").act("retreat chief H2");
    assert_eq!([play.at("t"), play.at("chief")], ["lost", "H2"]);
}

#[test]
fn m19_each_enemy_passed_rolls_its_melee_dice_ignoring_terrain_and_any_hit_kills() {
    let position =
        position("a foot H7, b foot sword-and-spear H3", DOOMED).terrain("town", "H3").terrain("water", "I3");
    let play = orphaned(position);
    assert_eq!(play.verdict("retreat chief H3"), "M19");
    let fate = |face| play.clone().roll("retreat chief H2", &[2, 2, 2, face]).at("chief");
    assert_eq!([1, 4, 5, 6].map(fate), ["H2", "H2", "lost", "lost"]);
}

#[test]
fn m19_he_goes_round_an_enemy_where_he_can() {
    assert_eq!(orphaned(position("a foot H7, b foot H3", DOOMED)).act("retreat chief H2").at("chief"), "H2");
}

#[test]
fn m19_he_joins_a_friendly_unit_and_by_the_standing_choice_seeks_one() {
    let play = orphaned(position("a foot magazine-rifle H6", &format!("{DOOMED}, u foot magazine-rifle I2")));
    assert_eq!(play.standing().unwrap(), "retreat chief I2");
    assert_eq!(play.act("retreat chief I2").end().dice("battle u a"), 4);
}

#[test]
fn m19_he_cannot_end_with_any_other_officer() {
    let play = orphaned(position("a foot H7, hale officer H3", &format!("{DOOMED}, heir officer I3")));
    assert_eq!(play.cells("retreat", "chief"), ["G1", "G2", "H1", "H2", "I1", "I2", "J1"]);
}

#[test]
fn m19_a_gun_that_is_not_set_up_lets_him_by() {
    let play = orphaned(position("a foot H7, gun artillery H3", DOOMED).terrain("water", "I3"));
    assert_eq!(play.act("retreat chief H2").at("chief"), "H2");
}
