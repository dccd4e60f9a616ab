//! W13: disruption and reorganisation.

use super::position::{field, start};
use crate::play::{phase, state};

const ENEMY: &str = "t infantry D2";

#[test]
fn w13_a_disrupted_unit_neither_moves_nor_fires() {
    let play = start("a tank D4 disrupted", ENEMY);
    assert_eq!([play.verdict("move a D5"), play.verdict("shoot a t")], ["W13"; 2]);
    assert!(play.battle.reach(play.counter("a").id).is_empty());
}

#[test]
fn w13_it_recovers_on_4_or_on_3_next_to_a_friend_in_good_order() {
    let after = |south: &str, faces: &[u8]| state(&start(south, ENEMY).fight("end", faces), "a");
    assert_eq!([3, 4].map(|die| after("a tank D5 disrupted", &[die])), ["disrupted", ""]);
    assert_eq!([2, 3].map(|die| after("a tank D5 disrupted, b mortar E6", &[die])), ["disrupted", ""]);
}

#[test]
fn w13_a_friend_who_has_only_just_recovered_is_no_help() {
    let play = start("a tank D5 disrupted, b mortar E6 disrupted", ENEMY).fight("end", &[6, 3]);
    assert_eq!([state(&play, "b"), state(&play, "a"), play.at("a")], ["", "disrupted", "D6"]);
}

#[test]
fn w13_only_a_unit_that_fails_alone_retires() {
    assert_eq!(start("a tank D5 disrupted", ENEMY).fight("end", &[1]).at("a"), "D6");
    assert_eq!(start("a tank D5 disrupted, b mortar C5", ENEMY).roll("end", &[1]).at("a"), "D5");
    let play = start("a pillbox D5 disrupted", ENEMY).roll("end", &[1]);
    assert_eq!([play.at("a"), state(&play, "a")], ["D5", "disrupted"]);
}

#[test]
fn w13_a_unit_that_cannot_retire_is_destroyed() {
    assert_eq!(start("a tank D8 disrupted", ENEMY).roll("end", &[3]).at("a"), "lost");
    let cut_off = field("a tank D5 disrupted", "t infantry C6").terrain("river", "D6 E6");
    assert_eq!(cut_off.start().roll("end", &[3]).at("a"), "lost");
}

#[test]
fn w13_the_rearmost_retire_first_and_make_room() {
    let lane = field("a tank D4 disrupted, b tank D5 disrupted", ENEMY).terrain("river", "C5 E5 C6 E6");
    let play = lane.start().roll("end", &[1, 1]);
    assert_eq!([play.at("a"), play.at("b")], ["D5", "D6"]);
}

#[test]
fn t6_a_retirement_is_asked_only_if_there_is_a_choice() {
    let position = field("a tank D5 disrupted", ENEMY).terrain("river", "C6");
    let play = position.start().roll("end", &[1]);
    assert_eq!(
        (phase(&play), play.asked(), play.cells("retire", "a").join(" ")),
        ("reorganise", "South", "D6 E6".into())
    );
    assert_eq!((play.verdict("retire a D4"), play.act("retire a E6").at("a")), ("W13", "E6".into()));

    let play = position.terrain("river", "D6").start().roll("end", &[1]);
    assert_eq!((play.at("a").as_str(), play.asked()), ("E6", "North"));
}

#[test]
fn t7_the_standing_retirement_avoids_mines_and_then_seeks_cover() {
    let position = field("a tank D5 disrupted", ENEMY).terrain("fields", "C6").terrain("woods", "E6");
    assert_eq!(position.start().fight("end", &[1]).at("a"), "E6");
    assert_eq!(position.terrain("minefield", "E6").start().fight("end", &[1]).at("a"), "C6");
}

#[test]
fn w13_a_unit_rolls_only_in_its_own_turn() {
    let play = start("a tank D8", "t infantry D2 disrupted").act("end");
    assert_eq!((play.asked(), play.next_roll("end", &[]).rule), ("North", "W13"));
}
