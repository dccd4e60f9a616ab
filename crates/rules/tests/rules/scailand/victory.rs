//! S7: losses, and towns at the limit.

use super::position::{idle, table};

#[test]
fn s7_a_side_loses_with_more_than_half_its_units() {
    let north = "t infantry L8 hits=14, u infantry M8 hits=14, v infantry N8 hits=14, w infantry arrives=9";
    let play = table("a infantry L10, b infantry M10, c infantry N10", north).start();
    assert_eq!(play.tokens(), ([0, 0], [3, 2]));
    let play = play.fight("shoot a t", &[6]).fight("shoot b u", &[6]);
    assert_eq!(play.result(), "undecided");
    assert_eq!(play.fight("shoot c v", &[6]).result(), "South");
}

#[test]
fn s7_after_fifteen_turns_the_side_with_more_towns_wins() {
    let play = table("a infantry A16", "t infantry X1").terrain("town", "X1 X2").terrain("town", "L8").start();
    let play = idle(play, 14);
    assert_eq!((play.result(), idle(play.clone(), 1).result()), ("undecided", "North"));
}

#[test]
fn s7_a_town_counts_once_and_not_at_all_if_both_sides_are_in_it() {
    let result = |towns: [&str; 2]| {
        let position = table("a infantry L9, b infantry M9", "t infantry L8, u infantry X1").with("turns = 1");
        idle(position.terrain("town", towns[0]).terrain("town", towns[1]).start(), 1).result().to_owned()
    };
    assert_eq!([["L9 M9", "X1"], ["L9 M9 L8", "X1"], ["L9", "M9"]].map(result), ["draw", "North", "South"]);
}

#[test]
fn s7_towns_come_before_losses_and_the_scenarios_terms_before_towns() {
    let position = table("a infantry L10", "t infantry L8 hits=14, u infantry X1").with("turns = 1");
    let held = position.clone().terrain("town", "X1");
    let results = [position, held.clone(), held.with("winner-at-limit = 'South'")]
        .map(|position| idle(position.start().fight("shoot a t", &[6]), 1).result().to_owned());
    assert_eq!(results, ["South", "North", "South"]);
}
