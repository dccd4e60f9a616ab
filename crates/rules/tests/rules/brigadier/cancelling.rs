//! B6 and B7: cancelling hits and flags, and evading.

use super::position::{BLANK, FLAG, HIT, Position, both, hexes, shows, squares};

fn under_fire(north: &str) -> Position {
    squares("a infantry breech-loader H5", north)
}

/// What four dice do to `t` under the standing choices: its loss, whether it is disordered, and where it ends.
fn fate(position: Position, dice: [u8; 4]) -> (u8, bool, String) {
    let before = position.start();
    let after = before.clone().fight("shoot a t", &dice);
    (before.figures("t") - after.figures("t"), shows(&after, "t", "disordered"), after.at("t"))
}

#[test]
fn b6_an_elite_unit_cancels_one_flag_and_a_general_another_but_neither_a_hit() {
    let norths = ["", "elite", ", grant general H4", "elite, grant general H4"];
    let fates = norths.map(|rest| fate(under_fire(&format!("t infantry H4 {rest}")), [FLAG, FLAG, HIT, BLANK]));
    let expected = [(1, true, "H3"), (1, true, "H4"), (1, true, "H4"), (1, false, "H4")];
    assert_eq!(fates, expected.map(|(loss, disordered, at)| (loss, disordered, at.into())));
}

#[test]
fn b6_each_attack_is_cancelled_afresh() {
    let play = squares("a infantry H7, b infantry K4 w", "t infantry elite H4").start();
    assert!(!shows(&play.roll("shoot a t", &[FLAG]).roll("shoot b t", &[FLAG]), "t", "disordered"));
}

#[test]
fn b6_cover_or_a_hill_cancels_one_hit_and_a_fortification_two() {
    let loss = |kind| fate(under_fire("t infantry H4").terrain(kind, "H4"), [HIT, HIT, HIT, BLANK]).0;
    assert_eq!(["woods", "town", "hill", "fortification", "stream", "road"].map(loss), [2, 2, 2, 1, 3, 3]);
}

#[test]
fn b6_a_hill_cancels_nothing_from_an_attacker_on_a_hill() {
    assert_eq!(fate(under_fire("t infantry H4").terrain("hill", "H4 H5"), [HIT, BLANK, BLANK, BLANK]).0, 1);
}

#[test]
fn b6_a_hill_adds_nothing_to_cover_or_a_fortification() {
    let on_a_hill = |kind| under_fire("t infantry H4").terrain("hill", "H4").terrain(kind, "H4");
    assert_eq!(["woods", "fortification"].map(|kind| fate(on_a_hill(kind), [HIT, HIT, HIT, BLANK]).0), [2, 1]);
}

#[test]
fn b6_the_ground_cancels_hits_first_and_then_flags() {
    let fort = || under_fire("t infantry H4").terrain("fortification", "H4");
    assert_eq!(fate(fort(), [HIT, HIT, FLAG, BLANK]), (0, true, "H4".into()));
    assert_eq!(fate(fort(), [HIT, FLAG, FLAG, BLANK]), (0, true, "H4".into()));
    assert_eq!(fate(fort(), [FLAG, FLAG, BLANK, BLANK]), (0, false, "H4".into()));
}

#[test]
fn b6_the_defender_may_cancel_a_flag_instead() {
    let play = under_fire("t infantry H4").terrain("woods", "H4").start().roll("shoot a t", &[HIT, FLAG, BLANK, BLANK]);
    assert_eq!([play.asked(), &play.standing().unwrap(), play.verdict("end")], ["North", "cancel-hit t", "B6"]);
    let play = play.act("cancel-flag t");
    assert!(play.figures("t") == 3 && !shows(&play, "t", "disordered"));
}

#[test]
fn b6_a_fortification_may_cancel_one_of_each() {
    let play = under_fire("t infantry H4").terrain("fortification", "H4").start();
    let play = play.roll("shoot a t", &[HIT, HIT, FLAG, FLAG]).act("cancel-flag t").act("cancel-hit t");
    assert_eq!((play.figures("t"), shows(&play, "t", "disordered"), play.at("t")), (3, true, "H4".into()));
}

#[test]
fn b6_nothing_is_asked_when_the_choice_makes_no_difference() {
    for (north, kind) in [("t infantry H4", "fortification"), ("t infantry elite H4", "woods")] {
        let play = under_fire(north).terrain(kind, "H4").start().roll("shoot a t", &[HIT, FLAG, BLANK, BLANK]);
        assert!(play.asked() == "South" && !shows(&play, "t", "disordered"));
    }
}

#[test]
fn b7_skirmishers_and_light_cavalry_evade_one_hit() {
    for kind in ["skirmishers", "light-cavalry"] {
        assert_eq!(fate(under_fire(&format!("t {kind} H4")), [HIT, HIT, BLANK, BLANK]), (1, false, "H3".into()));
    }
}

#[test]
fn b7_other_troops_do_not_evade() {
    for kind in ["infantry", "militia", "spearmen", "cavalry", "horse-artillery"] {
        assert_eq!(fate(under_fire(&format!("t {kind} H4")), [HIT, BLANK, BLANK, BLANK]), (1, false, "H4".into()));
    }
}

#[test]
fn b7_an_evade_goes_toward_the_baseline_and_may_be_declined() {
    let plays = both("a infantry H5", "t skirmishers H4").map(|at| at.start().roll("shoot a t", &[HIT, BLANK, BLANK]));
    assert_eq!(plays.each_ref().map(|play| play.cells("evade", "t").join(" ")), ["H3 I3", "H3"]);
    for play in plays {
        assert_eq!(play.verdict("evade t G4"), "B7");
        let play = play.act("stand t");
        assert_eq!((play.figures("t"), play.at("t")), (1, "H4".into()));
    }
}

#[test]
fn b7_there_is_no_evade_when_cover_leaves_no_hit() {
    let position = under_fire("t skirmishers H4").terrain("woods", "H4");
    assert_eq!(fate(position.clone(), [HIT, BLANK, BLANK, BLANK]), (0, false, "H4".into()));
    assert_eq!(fate(position, [HIT, HIT, BLANK, BLANK]), (0, false, "H3".into()));
}

#[test]
fn b7_there_is_no_evade_without_room() {
    let position = under_fire("t skirmishers H4, u infantry H3");
    assert_eq!(fate(position, [HIT, BLANK, BLANK, BLANK]), (1, false, "H4".into()));
}

#[test]
fn b7_the_standing_evade_leaves_room_for_the_retreat_and_then_seeks_cover() {
    let position = hexes("a infantry H5", "t skirmishers disordered H4, u infantry H2, v infantry I2");
    let play = position.terrain("woods", "I3").start();
    assert_eq!(play.clone().fight("shoot a t", &[HIT, BLANK, BLANK]).at("t"), "I3");
    let play = play.fight("shoot a t", &[HIT, FLAG, BLANK]);
    assert_eq!((play.figures("t"), play.at("t")), (2, "G2".into()));
}
