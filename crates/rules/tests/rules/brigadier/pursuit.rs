//! B10: pursuit.

use super::position::{BLANK, FLAG, HIT, choice, ends, faces, hexes, squares};
use crate::play::Play;

const PUSH: [u8; 3] = [FLAG, FLAG, BLANK];

/// With its one order, `a` has driven `t` from `H4` to `H3`.
fn pushed(kind: &str) -> Play {
    squares(&format!("a {kind} H5"), "t infantry H4, u infantry I4").with_orders(1).roll("charge a t", &PUSH)
}

#[test]
fn b10_horse_and_spearmen_may_occupy_the_emptied_cell_or_hold() {
    for kind in ["cavalry", "light-cavalry", "spearmen"] {
        let play = pushed(kind);
        assert_eq!(play.cells("pursue", "a"), ["H4 e", "H4 n", "H4 s", "H4 w"]);
        assert_eq!((play.asked(), play.standing(), play.verdict("end")), ("South", None, "B10"));
        let play = play.act("hold a");
        assert_eq!([&play.at("a"), play.verdict("end")], ["H5", "allowed"]);
    }
}

#[test]
fn b10_other_foot_do_not_pursue() {
    for kind in ["infantry", "militia"] {
        assert!(pushed(kind).cells("pursue", "a").is_empty());
    }
}

#[test]
fn b10_there_is_no_pursuit_after_shooting_or_while_the_target_stands() {
    let play = squares("a cavalry H5", "t infantry H4").start();
    for (attack, dice) in [("shoot a t", &[FLAG, FLAG][..]), ("charge a t", &[HIT, FLAG, BLANK])] {
        assert!(play.clone().roll(attack, dice).cells("pursue", "a").is_empty());
    }
}

#[test]
fn b10_a_cell_is_emptied_by_a_loss_an_evade_or_a_general_who_retires() {
    for north in ["t infantry hits=3 H4, grant general H4", "t skirmishers H4", "t general H4"] {
        let play = hexes("a cavalry H5", north).with_reserves().start().fight("charge a t", &[HIT, BLANK, BLANK]);
        assert_eq!(ends(&play, "pursue", "a"), ["H4"], "{north}");
    }
}

#[test]
fn b10_the_pursuer_may_charge_an_adjacent_enemy_in_its_new_arc_for_no_pip() {
    let play = pushed("cavalry");
    assert_eq!(
        ["n", "e", "w"].map(|way| choice(&play, &format!("pursue a H4 {way}")).attacks_after),
        [true, true, false]
    );
    let play = play.act("pursue a H4 e");
    assert_eq!([faces(&play, "a"), play.verdict("charge a t"), play.verdict("shoot a u")], ["e", "B5", "B10"]);
    assert_eq!(play.clone().act("hold a").verdict("charge a u"), "B3");
    assert_eq!(play.roll("charge a u", &[HIT, BLANK, BLANK]).figures("u"), 3);
}

#[test]
fn b10_a_unit_pursues_once_a_turn() {
    let play = pushed("cavalry").act("pursue a H4 n").roll("charge a t", &[FLAG, BLANK, BLANK]);
    assert_eq!([&play.at("t"), play.verdict("pursue a H3 n"), play.verdict("end")], ["H2", "B3", "allowed"]);
}

#[test]
fn b10_each_unit_has_its_own_pursuit() {
    let play = squares("a cavalry H5, b cavalry C5", "t infantry H4, u infantry C4").start();
    let play = play.roll("charge a t", &PUSH).act("pursue a H4 s").roll("charge b u", &PUSH);
    assert_eq!(play.verdict("pursue b C4 n"), "allowed");
}

#[test]
fn b10_a_pursuit_ignores_the_length_of_the_move_and_takes_the_general_along() {
    let play = squares("a cavalry H8, lee general H8", "t infantry H4").terrain("stream", "H4").start();
    let play = play.act("move a H5 n").roll("charge a t", &PUSH).act("pursue a H4 n");
    assert_eq!([play.at("a"), play.at("lee")], ["H4", "H4"]);
}

#[test]
fn b10_the_odds_of_a_charge_leave_out_the_pursuit() {
    let odds = |kind| squares(&format!("a {kind} H5"), "t infantry H4").start().odds("charge a t");
    assert_eq!(odds("cavalry"), odds("infantry"));
}
