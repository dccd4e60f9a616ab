//! M20: following up.

use super::position::{Position, position};
use crate::play::Play;

/// `a` drives `t` from `H4` to `H3`, with one flag among these dice.
fn pushed(position: Position, dice: &[u8]) -> Play {
    position.terrain("water", "I3").start().fight("battle a t", dice)
}

#[test]
fn m20_foot_may_follow_up_into_the_emptied_hex_and_not_battle_again() {
    let play = pushed(position("a foot H5", "t foot H4"), &[1, 2, 2]);
    assert_eq!(play.cells("follow-up", "a"), ["H4"]);
    assert_eq!(play.clone().act("hold a").at("a"), "H5");
    let play = play.act("follow-up a H4");
    assert_eq!([&play.at("a"), play.verdict("battle a t")], ["H4", "M10"]);
}

#[test]
fn m20_destroying_the_target_empties_its_hex_and_the_officer_goes_along() {
    let play = position("a foot H5, hale officer H5", "t foot H4 hits=7").with_reserves().start();
    assert_eq!(play.fight("battle a t", &[6, 2, 2, 2]).act("follow-up a H4").at("hale"), "H4");
}

#[test]
fn m20_there_is_no_follow_up_after_fire_or_while_the_target_stands() {
    for (south, dice) in [("a cavalry H6", [1, 2, 2]), ("a cavalry H5", [6, 2, 2])] {
        assert_eq!(pushed(position(south, "t foot H4"), &dice).verdict("follow-up a H4"), "M10");
    }
}

#[test]
fn m20_only_foot_and_cavalry_follow_up() {
    for kind in ["machine-gun", "artillery set-up", "armoured-car"] {
        let play = pushed(position(&format!("a {kind} H5"), "t foot H4"), &[1, 2, 2]);
        assert_eq!(play.verdict("follow-up a H4"), "M10", "{kind}");
    }
}

#[test]
fn m20_green_native_foot_holds_only_on_four_or_more() {
    let play = pushed(position("a foot green native H5", "t foot H4"), &[1, 2]);
    assert_eq!([3, 4].map(|face| play.clone().roll("hold a", &[face]).at("a")), ["H4", "H5"]);
    assert_eq!(play.act("follow-up a H4").at("a"), "H4");
}

#[test]
fn m20_other_troops_hold_without_a_roll() {
    for (kind, dice) in [("foot green", &[1, 2][..]), ("foot native", &[1, 2, 2]), ("cavalry green native", &[1, 2])] {
        assert_eq!(pushed(position(&format!("a {kind} H5"), "t foot H4"), dice).act("hold a").at("a"), "H5");
    }
}

#[test]
fn m20_cavalry_may_go_one_hex_more_and_battle_once_more_with_no_second_follow_up() {
    let play = pushed(position("a cavalry H5", "t foot H4"), &[1, 2, 2]);
    assert_eq!(play.cells("follow-up", "a"), ["G4", "H4", "H5", "I4", "I5"]);
    let play = play.act("follow-up a G4").fight("battle a t", &[1, 6, 2]);
    assert_eq!(play.figures("t"), 7);
    assert_eq!([play.verdict("follow-up a H3"), play.verdict("battle a t")], ["M10", "M10"]);
}

#[test]
fn m20_cavalry_that_holds_does_not_battle_again() {
    assert_eq!(pushed(position("a cavalry H5", "t foot H4"), &[1, 2, 2]).act("hold a").verdict("battle a t"), "M10");
}

#[test]
fn m20_following_up_is_a_move_for_a_lance() {
    let play = pushed(position("a cavalry lance H5", "t foot H4"), &[1, 5, 5]);
    assert_eq!(play.act("follow-up a H4").fight("battle a t", &[5, 2, 2]).figures("t"), 7);
}

#[test]
fn m20_rough_ground_stops_cavalry_and_forbids_its_second_battle() {
    let play = pushed(position("a cavalry H5", "t foot H4").terrain("woods", "H4"), &[1, 2]);
    assert_eq!(play.cells("follow-up", "a"), ["H4"]);
    assert_eq!(play.act("follow-up a H4").verdict("battle a t"), "M21");
}

#[test]
fn m20_no_unit_follows_up_into_water() {
    let play = position("a foot H5", "t boat H4").terrain("water", "H4").with_reserves().start();
    assert_eq!(play.fight("battle a t", &[6, 2, 2, 5]).verdict("follow-up a H4"), "M10");
}
