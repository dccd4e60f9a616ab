//! C8: PIPs.

use super::position::{Position, alone, next_turn, proposal};
use crate::play::state;

#[test]
fn c8_a_pip_moves_one_element_or_one_group_once() {
    let play =
        alone("a rifles 100:500, b rifles 140:500, c rifles 300:500, d rifles 400:500").open().roll("begin", &[2]);
    let play = play.act("move a+b 100,480 0");
    assert_eq!((play.orders(), state(&play, "b")), ("1 PIP to spend".into(), "acted".into()));
    assert_eq!([play.verdict("move b 140,460 0"), play.verdict("move far 570,40 180")], ["C8", "C8"]);
    let play = play.act("move c 300,480 0");
    assert_eq!(play.verdict("move d 400,480 0"), "C8");
    assert_eq!(next_turn(play).verdict("move b 140,460 0"), "allowed");
}

#[test]
fn c8_a_move_costs_one_more_beyond_1200p_of_the_general_or_600p_and_out_of_his_sight() {
    let at = |x: u16| alone(&format!("g general 40:500, a rifles {x}:500"));
    let screened = |x| at(x).block("woods", [100, 450, 150, 550]);
    let cost = |position: Position, x: u16| proposal(&position.moving(), &format!("move a {x},460 0")).note;
    assert_eq!([cost(at(380), 380), cost(at(382), 382)], ["1 PIP", "2 PIPs"]);
    assert_eq!([cost(screened(230), 230), cost(screened(232), 232)], ["1 PIP", "2 PIPs"]);
    assert_eq!(at(382).open().roll("begin", &[1]).verdict("move a 382,460 0"), "C8");
}

#[test]
fn c8_a_group_is_as_near_its_general_as_its_nearest_element() {
    let play = alone("g general 40:500, a rifles 380:500, b rifles 420:500").moving();
    assert_eq!(play.act("move b+a 420,460 0").orders(), "5 PIPs to spend");
}

#[test]
fn c8_every_move_costs_one_more_while_the_general_is_off_the_table() {
    let play = alone("g general arrives=5, a rifles 300:500").moving();
    assert_eq!(play.act("move a 300,460 0").orders(), "4 PIPs to spend");
}
