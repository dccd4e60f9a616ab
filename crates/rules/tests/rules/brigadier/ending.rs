//! T8 to T11: starting and ending a battle.

use super::position::{HIT, ended, hexes, squares};

#[test]
fn t8_a_side_loses_when_half_its_units_rounded_up_are_gone() {
    let north = "t infantry hits=3 H4, u infantry hits=3 C4, v infantry arrives=9, grant general A1, meade general B1";
    let play = squares("a infantry H7, b infantry C7", north).start().roll("shoot a t", &[HIT]);
    assert_eq!((play.tokens(), play.result()), (([1, 0], [2, 1]), "undecided"));
    assert_eq!(play.roll("shoot b u", &[HIT]).result(), "South");
}

#[test]
fn t8_the_battle_ends_after_twenty_turns() {
    let play = (1..40).fold(squares("a infantry H9", "t infantry H1").start(), |play, _| ended(play));
    assert_eq!((play.battle.turn(), play.result()), (20, "undecided"));
    assert_eq!(play.act("end").result(), "draw");
}

#[test]
fn t8_a_unit_leaves_by_the_objectives_edge_with_an_order_and_is_no_loss() {
    let position = squares("a infantry H1, lee general H1, b infantry J1, c infantry L2", "t infantry A5");
    let play = position.with("objective = [{ side = 'South', exit = 'north', units = 2 }]").with_orders(2);
    assert_eq!(play.verdict("exit c"), "T8");
    let play = play.act("exit a");
    assert_eq!((play.at("lee"), play.tokens().0), ("exited".into(), [0, 0]));
    assert_eq!(play.clone().act("move c L1 n").verdict("exit b"), "B3");
    assert_eq!(play.act("exit b").result(), "South");
}

#[test]
fn t11_units_deploy_in_their_own_quarter_and_guns_keep_out_of_woods() {
    let play = hexes("a infantry, guns foot-artillery", "t infantry H1").terrain("woods", "C8").open().act("begin");
    let verdicts = ["a H7", "a H6", "a C8", "guns C8"].map(|place| play.verdict(&format!("deploy {place}")));
    assert_eq!(verdicts, ["allowed", "T11", "allowed", "T11"]);
    assert_eq!(play.act("deploy a H7").roll("deploy guns H8", &[2]).orders(), "2 orders, 2 left");
}

#[test]
fn t10_a_late_arrival_enters_on_its_edge_and_can_be_ordered_at_once() {
    let play = ended(squares("a infantry H9, b cavalry arrives=2", "t infantry H1").start()).act("end");
    assert_eq!([play.verdict("enter b H9"), play.verdict("enter b C8")], ["T11", "T11"]);
    assert_eq!(play.roll("enter b C9", &[1]).verdict("move b C6 n"), "allowed");
}
