//! S10: the rearguard action. South pursues from the west, and North holds the east.

use sandtable_rules::Side;

use super::position::{Position, column, ends, idle, placed, rosters, table};
use crate::play::{Play, phase};

const REARGUARD: &str = "t infantry X1, u infantry X2";

fn action(pursuit: &str, rearguard: &str) -> Position {
    table(pursuit, rearguard).edges("west", "east").option("battle", "rearguard").option("rearguard", "east")
}

fn on_the_table(play: &Play) -> usize {
    (1..=10).filter(|number| play.at(&format!("s{number}")) != "due").count()
}

#[test]
fn s10_the_rearguard_deploys_within_twelve_squares_and_four_pursuers_start() {
    let play = action(&column('s', 10), &column('n', 5)).start();
    assert_eq!(["F8", "G8"].map(|cell| play.verdict(&format!("deploy s9 {cell}"))), ["allowed", "T11"]);
    let play = play.act("deploy s9 F8");
    assert_eq!(["M8", "L8"].map(|cell| play.verdict(&format!("deploy n1 {cell}"))), ["allowed", "S10"]);
    let play = placed(play);
    assert_eq!((on_the_table(&play), rosters(&play, Side::Second).len()), (4, 6));
}

#[test]
fn s10_units_that_the_scenario_places_are_among_the_four() {
    let play = placed(action(&format!("a cavalry A1, {}", column('s', 10)), REARGUARD).start());
    assert_eq!(on_the_table(&play), 3);
}

#[test]
fn s10_after_turn_two_a_three_or_more_brings_two_more() {
    let play = idle(placed(action(&column('s', 10), REARGUARD).start()), 1).act("end");
    let waiting = play.clone().roll("end", &[2]);
    assert_eq!((waiting.battle.turn(), phase(&waiting), on_the_table(&waiting)), (3, "move", 4));
    let reinforced = play.roll("end", &[3]);
    assert!(ends(&reinforced, "enter", "s10").iter().all(|cell| cell.starts_with('A')));
    let mut play = placed(reinforced.act("enter s10 A9"));
    assert_eq!((play.battle.turn(), on_the_table(&play)), (3, 6));
    for _ in 0..2 {
        play = placed(play.act("end").roll("end", &[6]));
    }
    assert_eq!(on_the_table(&idle(play, 1)), 10, "and no die is rolled for an empty column");
}

#[test]
fn s10_the_pursuer_wins_by_taking_five_units_off_the_rearguards_edge() {
    let pursuit = "a infantry X5, b infantry X6, c infantry X7, d infantry X8, e infantry X9, f infantry W9";
    let play = action(pursuit, REARGUARD).start();
    assert_eq!(play.verdict("exit f"), "T8");
    let play = play.act("exit a").act("exit b").act("exit c").act("exit d");
    assert_eq!((play.result(), play.clone().act("exit e").result()), ("undecided", "South"));
}

#[test]
fn s10_the_pursuer_wins_by_destroying_four_units_and_not_by_three() {
    let rearguard: Vec<_> = (1..=5).map(|row| format!("t{row} infantry N{row} hits=14")).collect();
    let pursuit: Vec<_> = (1..=4).map(|row| format!("a{row} infantry L{row}")).collect();
    let mut play = action(&pursuit.join(","), &rearguard.join(",")).start();
    for row in 1..=4 {
        assert_eq!(play.result(), "undecided");
        play = play.fight(&format!("shoot a{row} t{row}"), &[6]);
    }
    assert_eq!(play.result(), "South");
}

#[test]
fn s10_the_pursuer_fights_on_past_half_his_units_until_he_has_none() {
    let pursuit = "a infantry V1 hits=14, b infantry V2 hits=14, c infantry X9";
    let play = action(pursuit, REARGUARD).start().act("end").fight("shoot t a", &[6]).fight("shoot u b", &[6]);
    assert_eq!(play.result(), "undecided");
    assert_eq!(play.act("end").act("exit c").result(), "North");
}

#[test]
fn s10_the_rearguard_wins_after_twenty_turns_whoever_holds_the_towns() {
    let position = action("a infantry A1", REARGUARD).terrain("town", "A1");
    let play = idle(position.start(), 19);
    assert_eq!((play.result(), idle(play.clone(), 1).result()), ("undecided", "North"));
    assert_eq!(idle(position.with("turns = 3").start(), 3).result(), "North");
}

#[test]
fn s10_the_rearguard_is_the_smaller_force_unless_the_scenario_says() {
    let holder = |south, north| {
        let position = table(&column('s', south), &column('n', north)).edges("west", "east");
        position.option("battle", "rearguard").open().battle.counsel().holder().map(|side| side.index())
    };
    assert_eq!([holder(5, 10), holder(10, 5), holder(5, 5)], [Some(0), Some(1), Some(1)]);
}
