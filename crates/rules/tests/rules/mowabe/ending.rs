//! M7 and T8 to T9: turns, and how a battle ends.

use super::position::{position, start};

fn foot(prefix: &str, count: usize) -> String {
    (0..count).map(|number| format!("{prefix}{number} foot arrives=999")).collect::<Vec<_>>().join(",")
}

#[test]
fn m7_a_side_needs_a_third_of_the_enemys_whole_force_and_at_least_one() {
    for (south, north, needed) in [(2, 8, [2, 1]), (9, 5, [1, 3])] {
        assert_eq!(position(&foot("s", south), &foot("n", north)).open().tokens().1, needed);
    }
}

#[test]
fn m7_officers_aircrew_and_bowsers_are_no_part_of_the_force_but_trucks_are() {
    let needed = |more| position("a foot", &format!("{}, {more}", foot("n", 5))).open().tokens().1[0];
    assert_eq!([needed("chief officer, crew aircrew, fuel bowser"), needed("lorry truck")], [1, 2]);
}

#[test]
fn m7_each_unit_destroyed_gives_a_token_and_the_last_one_wins_at_once() {
    let north = format!("t foot H4 hits=7, u foot I4 hits=7, {}", foot("n", 4));
    let play = start("a foot H7, b foot I7", &north).fight("battle a t", &[6, 2, 2]);
    assert_eq!((play.tokens().0, play.result()), ([1, 0], "undecided"));
    let play = play.fight("battle b u", &[6, 2, 2]);
    assert_eq!([play.result(), play.verdict("end")], ["South", "T8"]);
}

#[test]
fn m7_a_battle_back_can_win() {
    let play = position("a foot H5 hits=7", "t foot H4").terrain("town", "H4").start();
    assert_eq!(play.fight("battle a t", &[2, 6, 2, 2]).result(), "North");
}

#[test]
fn m7_officers_aircrew_and_bowsers_give_no_token() {
    for (kind, dice) in [("officer", &[6, 6][..]), ("aircrew hits=3", &[6, 2, 2]), ("bowser", &[6, 2, 2, 5])] {
        let play = start("a foot H7", &format!("t {kind} H4, u foot A1")).fight("battle a t", dice);
        assert_eq!((play.at("t").as_str(), play.tokens().0), ("lost", [0, 0]), "{kind}");
    }
}

#[test]
fn t8_the_default_limit_is_forty_turns_and_equal_shares_draw() {
    let play = (1..40).fold(start("a foot A9", "t foot A1"), |play, _| play.next_turn()).end();
    assert_eq!((play.battle.turn(), play.result()), (40, "undecided"));
    let play = play.act("end");
    assert_eq!(play.result(), "draw");
    assert!(play.battle.outcome().unwrap().at_limit);
}

#[test]
fn t8_at_the_limit_the_smaller_share_lost_wins() {
    let north = format!("t foot B3 hits=7, b foot N3, {}", foot("n", 3));
    let play = position("a foot B5, s foot N5 hits=7", &north).with_reserves().with("turns = 1").start();
    let play = play.fight("battle a t", &[6, 2, 2]).end().fight("battle b s", &[6, 2, 2]).act("end");
    assert_eq!((play.tokens().0, play.result()), ([1, 1], "North"));
}

#[test]
fn t8_a_scenario_may_name_the_winner_at_the_limit() {
    let play = position("a foot A9", "t foot A1").with("turns = 1").with("winner-at-limit = 'North'").start();
    assert_eq!(play.end().act("end").result(), "North");
}

#[test]
fn t8_ground_is_held_at_the_limit_by_units_and_not_by_officers() {
    let objective = "objective = [{ side = 'South', hold = ['H5', 'H4'], need = 1 }]";
    let position = position("a foot H6, hale officer G6", "t foot A1").with("turns = 2").with(objective);
    for (holder, result) in [("a", "South"), ("hale", "North")] {
        let play = position.clone().with("winner-at-limit = 'North'").start();
        let play = play.act(&format!("move {holder} H5")).next_turn();
        assert_eq!(play.result(), "undecided");
        assert_eq!(play.next_turn().result(), result);
    }
}

#[test]
fn t8_ground_that_wins_at_once_must_outlast_the_enemys_turn() {
    let objective = "objective = [{ side = 'South', hold = ['H5'], at-once = true }]";
    let play = position("a foot H5", "t foot H3").with(objective).start().end();
    assert_eq!(play.clone().end().result(), "South");
    assert_eq!(play.fight("battle t a", &[1, 2, 2]).end().result(), "undecided");
}

#[test]
fn t8_units_leave_by_the_objectives_edge_and_enough_of_them_win() {
    let objective = "objective = [{ side = 'South', exit = 'north', units = 3 }]";
    let south = "a foot A1, hale officer A1, lorry truck C1, load foot aboard=lorry, short foot E2";
    let play = position(south, "t foot O1").with(objective).start();
    assert_eq!(["exit short", "exit hale"].map(|action| play.verdict(action)), ["T8", "T8"]);
    assert_eq!(play.clone().end().verdict("exit t"), "T8");
    let play = play.act("exit a");
    assert_eq!([&play.at("a"), &play.at("hale"), play.result()], ["exited", "exited", "undecided"]);
    assert_eq!(play.act("exit lorry").result(), "South");
}

#[test]
fn t9_a_turn_is_one_player_turn_for_each_side() {
    let play = start("a foot A9", "t foot A1").end();
    assert_eq!((play.battle.turn(), play.asked()), (1, "North"));
    let play = play.end();
    assert_eq!((play.battle.turn(), play.asked()), (2, "South"));
}

#[test]
fn t9_a_tied_roll_for_the_first_move_is_rolled_again() {
    let play = position("a foot A9", "t foot A1").unordered().open();
    assert_eq!(play.roll("begin", &[4, 4, 2, 2, 1, 5, 3, 1]).asked(), "North");
}
