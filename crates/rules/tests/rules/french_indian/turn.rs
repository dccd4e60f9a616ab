//! F3, and T8 to T12: starting, the order of play, and ending.

use super::position::{bare, needs, phase, revised, start};
use crate::play::Play;

#[test]
fn f3_resolve_ends_one_player_turn_before_the_rally_opens_the_next() {
    let play = start("a line F6", "t light-artillery F5 hits=6, u line A1 disrupted").roll("shoot a t", &[2, 2]);
    assert_eq!(phase(&play), "activate");
    assert_eq!([&[][..], &[3]].map(|dice| play.next_roll("end", dice).purpose), ["resolve test: u", "rally test: u"]);
}

#[test]
fn f3_a_side_loses_when_more_than_half_its_units_are_gone() {
    let north = "t line B5 hits=6, c captain B5, u line F5 disrupted, v line J5 hits=6, w line arrives=9";
    let play = bare("a line B6, b line F6, d line J6", north).start();
    let play = play.roll("shoot a t", &[2, 2]).roll("shoot b u", &[2, 2, 1]);
    assert_eq!((play.result(), play.tokens()), ("undecided", ([2, 0], [3, 2])));
    assert_eq!(play.roll("shoot d v", &[2, 2]).result(), "South");
}

#[test]
fn f3_the_battle_ends_at_once_even_in_a_rally_or_by_return_fire() {
    let rallies = "t line B2 disrupted, u line F2 disrupted, v line J2 disrupted";
    assert_eq!(bare("a line A8", rallies).start().roll("end", &[1, 1]).result(), "South");
    assert_eq!(bare("a line F6 hits=6", "t line F5").start().roll("shoot a t", &[2, 1, 2]).result(), "North");
}

#[test]
fn t8_after_thirty_turns_the_smaller_share_lost_wins() {
    let finish = |play| (0..59).fold(play, |play: Play, _| play.act("end"));
    let play = start("a line F6", "t line F5 hits=6");
    assert_eq!(finish(play.clone()).act("end").result(), "draw");
    let play = finish(play.roll("shoot a t", &[2, 2]));
    assert_eq!(play.result(), "undecided");
    assert_eq!(play.act("end").result(), "South");
}

#[test]
fn t8_leaving_the_table_is_activated_as_a_move_in_the_open() {
    let position =
        revised("a line B1, c captain B1, g light-artillery D1, m medium-artillery F1, b line H2", "t line L8");
    let play = position.with("objective = [{ side = 'South', exit = 'north', units = 2 }]").start();
    assert_eq!([needs(&play, "exit a"), needs(&play, "exit g")], [Some(2), Some(4)]);
    assert_eq!([play.verdict("exit m"), play.verdict("exit b")], ["F1", "T8"]);
    let play = play.roll("exit a", &[2]);
    assert_eq!((play.at("c").as_str(), play.tokens().0), ("exited", [0, 0]));
    assert_eq!([3, 4].map(|die| play.clone().roll("exit g", &[die]).result().to_owned()), ["undecided", "South"]);
}

#[test]
fn t9_the_higher_roll_moves_first_in_every_turn_and_ties_are_rolled_again() {
    let play = revised("a line A8", "t line A1").unordered().open().roll("begin", &[4, 4, 2, 5]);
    assert_eq!(play.asked(), "North");
    let play = play.act("end").act("end");
    assert_eq!((play.asked(), play.battle.turn()), ("North", 2));
}

#[test]
fn t10_a_unit_and_its_leader_arrive_together_in_the_square_named() {
    let play = start("a line A8, c captain F4 arrives=2, b line F4 arrives=2", "t line A1").act("end").act("end");
    assert_eq!([&play.at("b"), &play.at("c"), play.verdict("move b F3")], ["F4", "F4", "allowed"]);
}

#[test]
fn t10_a_scenario_may_start_a_unit_as_having_acted_or_replied() {
    let play = start("a line F6, b line A8 acted", "t line F5 replied");
    assert_eq!((play.verdict("move b A7"), play.odds("shoot a t").attacker.loss.len()), ("F6", 1));
}

#[test]
fn t11_units_deploy_on_passable_squares_of_their_two_back_rows() {
    let play = revised("a medium-artillery, b line A8", "t line A1").terrain("lake", "B8").open().act("begin");
    assert_eq!(play.cells("deploy", "a").len(), 22);
    assert_eq!(["A8", "B8", "C6"].map(|cell| play.verdict(&format!("deploy a {cell}"))), ["T11"; 3]);
    assert_eq!(phase(&play.act("deploy a C7")), "activate");
}

#[test]
fn t12_no_leader_is_ever_alone_for_he_deploys_only_onto_a_unit_without_one() {
    let play = revised("w commander, a line F4, b line A8, c captain A8, d line", "t line A1").open().act("begin");
    assert_eq!(play.cells("deploy", "w"), ["F4"]);
    assert_eq!(["A8", "B8", "A1"].map(|cell| play.verdict(&format!("deploy w {cell}"))), ["F2"; 3]);
    assert_eq!(play.act("deploy d B8").cells("deploy", "w"), ["B8", "F4"]);
}

#[test]
fn t11_a_late_leader_waits_for_a_unit_on_his_own_edge() {
    let play = start("a line F7, w commander arrives=2", "t line A1").act("end").act("end");
    assert_eq!([phase(&play), &play.at("w")], ["activate", "due"]);
    let play = play.roll("move a F8", &[2]).act("end").act("end");
    assert_eq!((phase(&play), play.cells("enter", "w")), ("arrive", vec!["F8".to_owned()]));
}
