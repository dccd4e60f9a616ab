//! B1: the types of unit.

use super::position::{BLANK, FOOT, HIT, both, choice, ends, hexes, squares};

const UNITS: [&str; 9] = [
    "infantry",
    "militia",
    "spearmen",
    "skirmishers",
    "cavalry",
    "light-cavalry",
    "foot-artillery",
    "light-artillery",
    "horse-artillery",
];

#[test]
fn b1_each_type_has_its_hits_and_elite_adds_one() {
    let hits = |more| UNITS.map(|kind| hexes(&format!("a {kind} {more} H5"), "t infantry A1").start().figures("a"));
    assert_eq!(hits(""), [4, 3, 4, 2, 3, 2, 3, 3, 3]);
    assert_eq!(hits("elite"), [5, 4, 5, 3, 4, 3, 4, 4, 4]);
}

#[test]
fn b1_each_type_has_its_move() {
    for (kind, pace) in UNITS.into_iter().zip([2, 2, 2, 2, 3, 3, 2, 2, 3]).chain([("general", 3)]) {
        let reached = both(&format!("a {kind} H5"), "t infantry A1").map(|at| ends(&at.start(), "move", "a").len());
        assert_eq!(reached, [3 * pace * (pace + 1), 2 * pace * (pace + 1)], "{kind}");
    }
}

#[test]
fn b1_each_type_and_weapon_has_its_dice_by_range() {
    let table: [(&str, &[u16]); 13] = [
        ("infantry musket", &[3, 1]),
        ("infantry rifled-musket", &[3, 2, 1]),
        ("infantry breech-loader", &[4, 3, 2]),
        ("militia musket", &[3, 1]),
        ("militia breech-loader", &[4, 3, 2]),
        ("spearmen", &[]),
        ("skirmishers", &[2, 2, 2]),
        ("cavalry", &[2, 2, 2]),
        ("light-cavalry", &[2, 2, 2]),
        ("foot-artillery", &[4, 4, 3, 3, 2, 2, 1, 1]),
        ("light-artillery", &[3, 3, 2, 2, 1, 1]),
        ("horse-artillery", &[3, 3, 2, 2, 1, 1]),
        ("general", &[]),
    ];
    for (kind, dice) in table {
        let plays =
            ('B'..='J').map(|column| squares(&format!("a {kind} A5 e"), &format!("t infantry {column}5")).start());
        let in_range = plays.filter(|play| play.verdict("shoot a t") != "B1");
        assert_eq!(in_range.map(|play| play.dice("shoot a t")).collect::<Vec<_>>(), dice, "{kind}");
    }
}

#[test]
fn b1_foot_charge_with_their_closest_dice_and_horse_and_spears_with_three() {
    let kinds = ["infantry musket", "militia breech-loader", "skirmishers", "spearmen", "cavalry", "light-cavalry"];
    let dice = kinds.map(|kind| hexes(&format!("a {kind} H5"), "t infantry H4").start().dice("charge a t"));
    assert_eq!(dice, [3, 4, 2, 3, 3, 3]);
}

#[test]
fn b1_artillery_and_generals_never_charge() {
    for kind in ["foot-artillery", "light-artillery", "horse-artillery", "general"] {
        assert_eq!(hexes(&format!("a {kind} H5"), "t infantry H4").start().verdict("charge a t"), "B1", "{kind}");
    }
}

#[test]
fn b1_a_4_hits_foot_and_a_5_hits_anything() {
    let loss = |kind, face| {
        let play = hexes("a infantry H3", &format!("t {kind} H1")).start();
        play.figures("t") - play.fight("shoot a t", &[face, BLANK]).figures("t")
    };
    assert_eq!(UNITS.map(|kind| loss(kind, 3)), [0; 9]);
    assert_eq!(UNITS.map(|kind| loss(kind, FOOT)), [1, 1, 1, 1, 0, 0, 0, 0, 0]);
    assert_eq!(UNITS.map(|kind| loss(kind, HIT)), [1; 9]);
}

#[test]
fn b1_hits_do_not_reduce_dice() {
    assert_eq!(hexes("a infantry hits=3 H5", "t infantry H4").start().dice("shoot a t"), 3);
}

#[test]
fn b1_foot_may_move_one_and_charge_but_not_two() {
    for kind in &UNITS[..4] {
        for (from, verdict) in [("H6", "allowed"), ("H7", "B1")] {
            let play = squares(&format!("a {kind} {from}"), "t infantry H4").start();
            assert_eq!(choice(&play, "move a H5 n").attacks_after, verdict == "allowed", "{kind}");
            assert_eq!(play.act("move a H5 n").verdict("charge a t"), verdict, "{kind}");
        }
    }
}

#[test]
fn b1_horse_may_move_three_and_charge() {
    for kind in ["cavalry", "light-cavalry"] {
        let play = squares(&format!("a {kind} H8"), "t infantry H4").start();
        assert_eq!(play.act("move a H5 n").verdict("charge a t"), "allowed");
    }
}

#[test]
fn b1_no_unit_moves_and_shoots() {
    for kind in UNITS {
        let play = squares(&format!("a {kind} H7"), "t infantry H4").start();
        assert_eq!(play.act("move a H6 n").verdict("shoot a t"), "B1", "{kind}");
    }
}

#[test]
fn b1_a_unit_neither_enters_nor_passes_another() {
    let play = squares("a infantry H7, b infantry H6", "t infantry A1").start();
    assert_eq!([play.verdict("move a H6 n"), play.verdict("move a H5 n")], ["B1", "B4"]);
}

#[test]
fn b1_a_general_passes_or_joins_friends_but_no_enemy_and_no_general() {
    let play = squares("lee general H8, a foot-artillery H7, hill general G8", "t infantry J8").start();
    let verdicts = ["H7", "H5", "G8", "J8"].map(|cell| play.verdict(&format!("move lee {cell}")));
    assert_eq!(verdicts, ["allowed", "allowed", "B1", "B1"]);
}

#[test]
fn b1_a_general_goes_with_his_unit_for_nothing_unless_he_has_moved() {
    let play = squares("a infantry H7, lee general H7", "t infantry A1").start().act("move a H5 n");
    assert_eq!([&play.at("lee"), &play.orders(), play.verdict("move lee H4")], ["H5", "3 orders, 2 left", "B3"]);
    let play = squares("a infantry H7, lee general H8", "t infantry A1").start().act("move lee H7");
    assert_eq!(play.act("move a H5 n").at("lee"), "H7");
}

#[test]
fn b1_a_general_stays_behind_when_his_unit_joins_another() {
    let play = squares("a infantry H7, lee general H7, hill general H5", "t infantry A1").start().act("move a H5 n");
    assert_eq!([play.at("lee"), play.at("hill")], ["H7", "H5"]);
}
