//! W8: the control of ground, and victory.

use sandtable_rules::Side;
use sandtable_rules::internal::Track;

use super::position::{Position, bare, tokens};
use crate::play::Play;

/// The points, and then each line.
fn score(play: &Play) -> ([u16; 2], Vec<(String, [u16; 2])>) {
    let read = |track| match track {
        Track::Score { points, lines, .. } => {
            Some((points.0, lines.into_iter().map(|(what, points)| (what, points.0)).collect()))
        }
        _ => None,
    };
    play.battle.view(Side::First).tracks.into_iter().find_map(read).expect("a score")
}

fn after_one_turn(position: Position) -> Play {
    position.with("turns = 1").start().act("end").act("end")
}

#[test]
fn w8_each_feature_has_its_points_and_its_line() {
    let play = bare("a infantry D6", "t infantry A1")
        .terrain("bridge", "C5")
        .terrain("ford", "D5")
        .terrain("buildings", "D6")
        .terrain("woods", "E5 B2 H4")
        .terrain("hill", "E5")
        .terrain("fields", "C7")
        .start();
    let lines = [
        ("Crossings (6 each)", [12, 0]),
        ("Buildings (4 each)", [4, 0]),
        ("Woods (2 each)", [2, 2]),
        ("Hills (1 each)", [1, 0]),
        ("Fields (1 each)", [1, 0]),
    ];
    assert_eq!(score(&play), ([20, 2], lines.map(|(what, points)| (what.to_owned(), points)).into()));
}

#[test]
fn w8_a_side_controls_what_it_occupies_and_empty_squares_that_it_alone_is_next_to() {
    let play = bare("a infantry D6", "t infantry D4 disrupted, u mortar A1").terrain("woods", "D4 D5 D7 H8").start();
    assert_eq!(tokens(&play, "held"), ["D4 N", "D7 S"]);
    assert_eq!(tokens(&play.clone().act("move a D5"), "held"), ["D4 N", "D5 S"]);
    assert_eq!(tokens(&play.act("move a D7"), "held"), ["D4 N", "D5 N", "D7 S"]);
}

#[test]
fn w8_more_points_win_after_15_turns() {
    let mut play = bare("a infantry D6", "t infantry D2").terrain("woods", "D6").terrain("fields", "D2").start();
    for _ in 1..30 {
        play = play.act("end");
    }
    assert_eq!((play.battle.turn(), play.result()), (15, "undecided"));
    let outcome = play.act("end").battle.outcome().cloned().unwrap();
    assert_eq!(outcome.reason, "The last turn is over. Points for ground: South 2, North 1.");
    assert!(outcome.at_limit && outcome.rule == "W8");
}

#[test]
fn w8_a_tie_goes_to_the_defender() {
    let level = bare("a infantry D6", "t infantry D2").terrain("woods", "D6 D2");
    assert_eq!(after_one_turn(level.clone()).result(), "North");
    assert_eq!(after_one_turn(level.unordered().with("first = 'North'")).result(), "South");
}

#[test]
fn w8_a_side_with_no_unit_left_or_to_come_loses_at_once() {
    let after = |north| bare("a tank D6", north).start().roll("shoot a t", &[6, 6]).result().to_owned();
    assert_eq!(after("t infantry D4, u aircraft"), "South");
    assert_eq!(["t infantry D4, u tank", "t infantry D4, u tank arrives=9"].map(after), ["undecided"; 2]);
}

#[test]
fn t8_a_scenario_s_own_terms_come_before_the_points() {
    let ahead = bare("a infantry D6", "t infantry D2").terrain("bridge", "D6");
    assert_eq!(after_one_turn(ahead.clone().with("objective = [{ side = 'North', hold = ['D2'] }]")).result(), "North");
    assert_eq!(after_one_turn(ahead.clone().with("objective = [{ side = 'North', hold = ['A1'] }]")).result(), "South");
    assert_eq!(after_one_turn(ahead.with("winner-at-limit = 'North'")).result(), "North");
}
