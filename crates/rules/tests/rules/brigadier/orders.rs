//! B3: the order die, and what each pip buys.

use super::position::{BLANK, choice, ended, squares};

#[test]
fn b3_sides_alternate_in_a_fixed_order_and_each_rolls_a_die() {
    let play = squares("a infantry H9", "t infantry H1").unordered().open().roll("begin", &[2, 5, 4]);
    assert_eq!([play.asked(), &play.orders()], ["North", "4 orders, 4 left"]);
    let play = play.roll("end", &[1]);
    assert_eq!((play.asked(), play.orders().as_str(), play.battle.turn()), ("South", "1 order, 1 left", 1));
    let play = play.roll("end", &[6]);
    assert_eq!((play.asked(), play.orders().as_str(), play.battle.turn()), ("North", "6 orders, 6 left", 2));
}

#[test]
fn b3_each_pip_moves_one_piece_once() {
    let play = squares("a infantry H9, b infantry J9, lee general A9", "t infantry H1").with_orders(2);
    let play = play.act("move a H8 n");
    assert_eq!([play.verdict("move a H7 n"), play.verdict("move t H2 s")], ["B3", "B3"]);
    assert_eq!(play.act("move lee A8").verdict("move b J8 n"), "B3");
}

#[test]
fn b3_one_pip_covers_a_move_and_a_charge_even_with_others_between() {
    let play = squares("a infantry H6, b infantry A9", "t infantry H4").with_orders(2);
    assert_eq!(play.act("move a H5 n").act("move b A8 n").verdict("charge a t"), "allowed");
}

#[test]
fn b3_a_charge_on_the_spot_costs_a_pip() {
    let play =
        squares("a infantry H5, b infantry G4 e", "t infantry H4").with_orders(1).roll("charge a t", &[BLANK; 3]);
    assert_eq!([&play.orders(), play.verdict("charge b t")], ["1 order, 0 left", "B3"]);
}

#[test]
fn b3_shooting_needs_no_order_and_may_come_before_or_after_moves() {
    let play = squares("a infantry H7, b infantry K4 w, c infantry A9", "t infantry H4").with_orders(1);
    let play = play.roll("shoot a t", &[BLANK]).act("move c A8 n");
    assert_eq!(play.verdict("shoot b t"), "allowed");
}

#[test]
fn b3_a_unit_attacks_once_and_does_not_move_afterwards() {
    for first in ["shoot a t", "charge a t"] {
        let play = squares("a infantry H5", "t infantry H4").start().roll(first, &[BLANK; 3]);
        assert_eq!(["shoot a t", "charge a t", "move a H6 n", "turn a H5 e"].map(|next| play.verdict(next)), ["B3"; 4]);
        assert_eq!(ended(ended(play)).verdict(first), "allowed");
    }
}

#[test]
fn b3_a_turn_never_ends_unasked_and_ending_it_says_what_is_given_up() {
    let play = squares("a infantry H9, b infantry A6", "t infantry A3").with_orders(1);
    assert!(choice(&play, "end").forfeits);
    let play = play.act("move a H8 n");
    assert!(choice(&play, "end").forfeits);
    let play = play.roll("shoot b t", &[BLANK]);
    assert!(!choice(&play, "end").forfeits);
    assert_eq!(play.asked(), "South");
}
