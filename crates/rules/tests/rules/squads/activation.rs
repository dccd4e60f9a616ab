//! Q2: rolling for actions, and winning.

use super::position::{bare, opposed, pool, proposal, state};
use crate::play::Play;

fn start() -> Play {
    opposed("a 5 light rifles 300:900, b 5 light rifles 600:900", "t 5 heavy claws 300:400").start()
}

#[test]
fn q2_each_die_that_reaches_the_quality_is_an_action() {
    assert_eq!(start().verdict("move a 300,800"), "Q2");
    let play = start().roll("roll-3 a", &[4, 3, 6]);
    assert_eq!(play.counter("a").gauge, Some(2));
    let play = play.act("move a 300,800").act("move a 300,700");
    assert_eq!(
        [play.verdict("move a 300,600"), play.verdict("roll-1 a"), play.verdict("roll-1 b")],
        ["Q2", "Q2", "allowed"]
    );
    assert_eq!(state(&play, "a"), "acted");
}

#[test]
fn q2_two_failures_end_the_turn_once_the_success_is_spent() {
    let play = start().roll("roll-3 a", &[1, 5, 3]);
    assert_eq!([play.verdict("roll-1 b"), play.verdict("shoot a t")], ["Q2", "allowed"]);
    assert_eq!(play.act("move a 300,800").verdict("roll-1 b"), "Q2");
    assert_eq!(start().roll("roll-2 a", &[3, 3]).asked(), "North");
    assert_eq!(start().roll("roll-1 a", &[1]).roll("roll-1 b", &[1]).asked(), "South");
}

#[test]
fn q2_a_unit_attacks_once_and_intensive_fire_takes_two_actions() {
    let play = start().roll("roll-3 a", &[6, 6, 6]);
    assert_eq!(play.clone().roll("shoot a t", &[1, 1]).verdict("shoot a t"), "Q2");
    assert_eq!(play.roll("intensive-fire a t", &[1, 1]).counter("a").gauge, Some(1));
    assert_eq!(start().roll("roll-1 a", &[6]).verdict("intensive-fire a t"), "Q2");
}

#[test]
fn q2_rolling_for_another_unit_gives_up_what_is_left_until_the_next_turn() {
    let play = start().roll("roll-2 a", &[6, 6]).roll("roll-1 b", &[6]);
    assert_eq!([play.verdict("move a 300,800"), play.verdict("roll-1 t")], ["Q2", "Q2"]);
    assert_eq!(play.act("end").act("end").verdict("roll-1 a"), "allowed");
}

#[test]
fn q2_a_roll_tells_its_chance_of_ending_the_turn() {
    let notes = ["roll-1 a", "roll-2 a", "roll-3 a"].map(|roll| proposal(&start(), roll).note);
    let risks = ["0.5 actions on average, cannot end the turn", "25% to end the turn", "50% to end the turn"];
    assert!(notes.iter().zip(risks).all(|(note, risk)| note.ends_with(risk)), "{notes:?}");
}

#[test]
fn q2_a_side_loses_when_more_than_half_its_units_are_gone() {
    let play =
        bare("a 5 light rifles 300:900, b 5 light rifles 600:900", "t 1 light claws 300:400, u 1 light claws 600:400");
    let play = play.acting().roll("shoot a t", &[2, 1]);
    assert_eq!((play.result(), play.tokens()), ("undecided", ([1, 0], [2, 2])));
    assert_eq!(play.roll("roll-1 b", &[4]).roll("shoot b u", &[2, 1]).result(), "South");
}

#[test]
fn q2_two_sides_that_break_at_once_draw() {
    let mut position = pool("a 1 light rifles 300:600", "t 1 light rifles 300:400");
    position.sides.iter_mut().for_each(|side| side.truncate(1));
    assert_eq!(position.acting().roll("fight a t", &[3, 1, 3, 1]).result(), "draw");
}
