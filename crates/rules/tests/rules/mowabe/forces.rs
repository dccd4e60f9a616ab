//! M1 to M3: types, weapons and setting up.

use super::position::{position, start};

/// The hex so far east of `A5`.
fn along(hexes: u8) -> String {
    format!("{}5", char::from(b'A' + hexes))
}

#[test]
fn m1_each_type_has_its_figures_and_its_move() {
    let types = [
        ("foot", 8, 2),
        ("cavalry", 6, 3),
        ("machine-gun", 4, 2),
        ("artillery", 4, 1),
        ("armoured-car", 1, 3),
        ("truck", 1, 3),
        ("wagon", 1, 2),
        ("aeroplane", 1, 5),
        ("officer", 1, 3),
    ];
    for (kind, figures, pace) in types {
        let play = start(&format!("a {kind} A5"), "t foot O1");
        assert_eq!(play.figures("a"), figures, "{kind}");
        let verdicts = [pace, pace + 1].map(|hexes| play.verdict(&format!("move a {}", along(hexes))));
        assert_eq!(verdicts, ["allowed", "M1"], "{kind}");
    }
}

#[test]
fn m1_each_type_has_its_move_before_battle() {
    let moves = [
        ("foot red", 1, "allowed"),
        ("foot red", 2, "M10"),
        ("foot blue", 1, "allowed"),
        ("foot blue", 2, "M10"),
        ("foot green", 2, "allowed"),
        ("cavalry", 3, "allowed"),
        ("machine-gun", 1, "M1"),
        ("armoured-car", 3, "allowed"),
    ];
    for (kind, hexes, verdict) in moves {
        let play = start(&format!("a {kind} A5"), "t foot E5").act(&format!("move a {}", along(hexes)));
        assert_eq!(play.verdict("battle a t"), verdict, "{kind} after {hexes}");
    }
}

#[test]
fn m1_a_gun_that_has_moved_cannot_battle_even_if_it_is_set_up() {
    assert_eq!(start("a artillery H7 set-up moved", "t foot H4").verdict("battle a t"), "M1");
}

#[test]
fn m1_dice_go_by_grade() {
    for kind in ["foot", "cavalry", "machine-gun", "artillery set-up"] {
        let dice = |grade| start(&format!("a {kind} {grade} H6"), "t foot H4").dice("battle a t");
        assert_eq!(["red", "blue", "green"].map(dice), [4, 3, 2], "{kind}");
    }
}

#[test]
fn m1_transport_and_officers_have_no_dice() {
    for kind in ["truck", "wagon", "officer", "boat"] {
        assert_eq!(start(&format!("a {kind} H5"), "t foot H4").verdict("battle a t"), "M1", "{kind}");
    }
}

#[test]
fn m1_losses_do_not_reduce_dice() {
    assert_eq!(start("a foot red H6 hits=7", "t foot H4").dice("battle a t"), 4);
}

#[test]
fn m1_no_unit_moves_into_or_through_another() {
    for (south, north) in [("a foot A5, b foot B5", "t foot O1"), ("a foot A5", "t foot B5")] {
        let play = start(south, north);
        assert_eq!(play.cells("move", "a"), ["A3", "A4", "A6", "A7", "B3", "B4", "B6", "B7"]);
        assert_eq!(play.verdict("move a B5"), "M1");
    }
}

#[test]
fn m2_each_weapon_has_its_range_and_its_fives() {
    let weapons = [
        ("breech-loader", 3, true),
        ("magazine-rifle", 4, true),
        ("carbine", 2, true),
        ("early-machine-gun", 4, true),
        ("late-machine-gun", 6, false),
        ("bow", 2, false),
        ("field-gun", 8, false),
        ("heavy-gun", 10, false),
        ("lance", 1, false),
    ];
    for (weapon, range, five_hits) in weapons {
        let at = |hexes| start(&format!("a foot {weapon} A5"), &format!("t foot {}", along(hexes)));
        assert_eq!(at(range + 1).verdict("battle a t"), "M2", "{weapon}");
        assert_eq!(at(range).fight("battle a t", &[5, 2, 2]).figures("t"), if five_hits { 7 } else { 8 }, "{weapon}");
    }
}

#[test]
fn m2_a_late_machine_gun_hits_on_five_up_to_four_hexes() {
    let left = |at| start("a machine-gun late-machine-gun A5", at).fight("battle a t", &[5, 2, 2]).figures("t");
    assert_eq!(["t foot E5", "t foot F5"].map(left), [7, 8]);
}

#[test]
fn m2_a_lance_hits_on_five_after_a_move() {
    let charged = start("a cavalry lance H7", "t foot H4").act("move a H5");
    for play in [charged, start("a cavalry lance H5 moved", "t foot H4")] {
        assert_eq!(play.fight("battle a t", &[5, 2, 2]).figures("t"), 7);
    }
}

#[test]
fn m2_a_lances_charge_is_spent_when_its_player_turn_ends() {
    let play = start("a cavalry lance H7, hale officer H7", "t foot H4").act("move a H5").end();
    assert_eq!(play.fight("battle t a", &[2, 2, 2, 2, 5, 5, 5, 5]).figures("t"), 8);
}

#[test]
fn m2_sword_and_spear_reach_one_hex_hit_on_five_and_add_a_die() {
    assert_eq!(start("a foot sword-and-spear H6", "t foot H4").verdict("battle a t"), "M2");
    assert_eq!(start("a foot sword-and-spear H5", "t foot H4").fight("battle a t", &[2, 2, 2, 5]).figures("t"), 7);
}

#[test]
fn m3_artillery_spends_an_ordered_turn_setting_up() {
    let play = start("gun artillery H7", "t foot H4");
    assert_eq!(play.verdict("battle gun t"), "M3");
    let play = play.act("set-up gun");
    assert_eq!([play.verdict("battle gun t"), &play.orders()], ["M10", "3 orders, 2 left"]);
    assert_eq!(play.next_turn().verdict("battle gun t"), "allowed");
}

#[test]
fn m3_nothing_else_sets_up() {
    assert_eq!(start("a machine-gun H7", "t foot H4").verdict("set-up a"), "M3");
}

#[test]
fn m3_artillery_battles_back_only_when_set_up() {
    let walled = |gun| position("a foot H5", gun).terrain("fortification", "H4").start();
    assert_eq!(walled("t artillery H4").fight("battle a t", &[2]).figures("a"), 8);
    assert_eq!(walled("t artillery H4 set-up").fight("battle a t", &[2, 6, 2, 2]).figures("a"), 7);
}

#[test]
fn m3_moving_undoes_setting_up() {
    let play = start("gun artillery H7 set-up", "t foot H4").act("move gun H6").next_turn();
    assert_eq!(play.verdict("battle gun t"), "M3");
}

#[test]
fn m3_retreating_undoes_setting_up_but_a_blocked_flag_does_not() {
    for (south, north, verdict) in [("H7", "H4", "M3"), ("H4", "H1", "allowed")] {
        let play = start(&format!("a foot {south}"), &format!("gun artillery {north} set-up"));
        assert_eq!(play.fight("battle a gun", &[1, 2, 2]).end().verdict("battle gun a"), verdict);
    }
}

#[test]
fn m3_a_gun_comes_off_its_tow_limbered_whatever_the_scenario_says() {
    let play = start("lorry truck H7, gun artillery aboard=lorry set-up", "t foot H4");
    assert_eq!(play.act("unload gun H7").next_turn().verdict("battle gun t"), "M3");
}
