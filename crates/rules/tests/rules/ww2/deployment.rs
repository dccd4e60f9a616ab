//! W7: deployment and reserves.

use sandtable_rules::Side;

use super::position::{bare, roster, task, tokens};
use crate::play::{Play, phase, told};

const FIVE: &str = "a tank, b tank, c tank, d tank, e tank";

/// The rows in which a verb may put a piece.
fn rows(play: &Play, verb: &str, piece: &str) -> String {
    let cells = play.cells(verb, piece);
    ('1'..='8').filter(|&row| cells.iter().any(|cell| cell.ends_with(row))).collect()
}

/// South has `r`, `s`, `u` and `v` in reserve, and it is North's first turn.
fn with_reserves() -> Play {
    let south = "a tank A7, b tank B7, c tank C7, d tank D7, r mortar, s mortar, u mortar, v mortar";
    bare(south, "t infantry A1").start().act("accept").act("end")
}

#[test]
fn w7_the_defender_deploys_in_his_half_then_the_attacker_in_two_rows_and_moves_first() {
    let play = bare("a tank", "t infantry").terrain("river", "A2").start();
    assert_eq!((play.asked(), rows(&play, "deploy", "t").as_str()), ("North", "1234"));
    assert_eq!(["deploy t A2", "deploy t A5", "deploy a A8"].map(|action| play.verdict(action)), ["W7"; 3]);
    let play = play.act("deploy t D4");
    assert_eq!((play.asked(), rows(&play, "deploy", "a").as_str()), ("South", "78"));
    let play = play.act("deploy a D7");
    assert_eq!((play.asked(), play.battle.turn(), phase(&play)), ("South", 1, "move"));
}

#[test]
fn w7_the_side_named_first_attacks_and_any_edge_may_be_defended() {
    let play = bare("a tank", "t infantry").unordered().with("first = 'North'").edges("west", "east").start();
    assert_eq!(["deploy a D1", "deploy a E1"].map(|action| play.verdict(action)), ["allowed", "W7"]);
    let play = play.act("deploy a D1");
    assert_eq!(["deploy t G1", "deploy t F1"].map(|action| play.verdict(action)), ["allowed", "W7"]);
    assert_eq!(play.act("deploy t G1").asked(), "North");
    assert_eq!(bare("a tank", "t infantry").unordered().start().asked(), "North");
}

#[test]
fn w7_half_of_a_force_rounded_up_starts_on_the_table_and_its_owner_picks_which() {
    let play = bare(FIVE, "t infantry A1").start();
    assert_eq!(task(&play), "deploy a unit (3 to go)");
    let play = play.act("deploy e A8").act("deploy c B8").act("deploy a C8");
    assert_eq!((play.verdict("deploy b D8"), roster(&play, Side::First)), ("W7", vec!["1. b".into(), "2. d".into()]));
}

#[test]
fn w7_the_aircraft_is_outside_the_split() {
    let play = bare("a tank, b tank, c tank, d tank, e aircraft", "t infantry A1").start();
    assert_eq!((task(&play).as_str(), play.at("e").as_str()), ("deploy a unit (2 to go)", "oncall"));
}

#[test]
fn w7_the_pillbox_always_deploys_and_lays_three_minefields_in_the_defender_s_half() {
    let play = bare("a tank A8", "t infantry, u infantry, v infantry, p pillbox").start().act("deploy t A1");
    assert_eq!(play.verdict("deploy u B1"), "W7");
    let play = play.act("deploy p D4").act("mine p C4");
    assert_eq!((task(&play).as_str(), rows(&play, "mine", "p").as_str()), ("lay a minefield (2 to go)", "1234"));
    assert_eq!(["mine p C4", "mine p D4", "mine t E4", "accept"].map(|action| play.verdict(action)), ["W7"; 4]);
    let play = play.act("mine p E4").act("mine p A3");
    assert_eq!((tokens(&play, "minefield").join(" ").as_str(), phase(&play)), ("A3 C4 E4", "reserves"));
}

#[test]
fn w7_the_owner_puts_his_reserves_in_order() {
    let play = bare("a tank A7, b tank B7, c tank C7, r tank, s tank, u tank", "t infantry A1").start().act("call u");
    assert_eq!(roster(&play, Side::First), ["1. u", "2. r", "3. s"]);
    assert_eq!([play.verdict("call u"), play.verdict("call a")], ["W7"; 2]);
    assert_eq!(phase(&play.clone().act("accept")), "move");
    let play = play.act("call s");
    assert_eq!((roster(&play, Side::First).join(" ").as_str(), phase(&play)), ("1. u 2. s 3. r", "move"));
}

#[test]
fn w7_rolls_of_4_3_and_6_bring_three_reserves_on_turn_4() {
    let play = with_reserves().roll("end", &[4]).act("end").roll("end", &[3]).act("end");
    assert_eq!(roster(&play, Side::First), ["1. r, waiting for a 5+", "2. s, waiting for a 5+", "3. u", "4. v"]);
    assert_eq!(told(&play, "end", &[6]), ["Turn 4 · South", "South brought up 3 units from reserve."]);
    let play = play.roll("end", &[6]);
    assert_eq!((play.battle.turn(), task(&play).as_str()), (4, "bring on a unit (3 to go)"));
    assert_eq!(["r", "s", "u", "v"].map(|unit| rows(&play, "enter", unit)), ["8", "8", "8", ""]);

    let play = play.act("enter u A8").act("enter r B8").act("enter s H8");
    assert_eq!((play.verdict("move s H7"), roster(&play, Side::First)), ("allowed", vec!["1. v".into()]));
}

#[test]
fn w7_a_5_brings_the_batch_and_the_next_begins_afresh() {
    let play = with_reserves().roll("end", &[5]).act("enter r A8").act("end").roll("end", &[5]);
    assert_eq!(["s", "u"].map(|unit| play.at(unit)), ["due", "absent"]);
}

#[test]
fn t11_a_reserve_with_no_room_waits_and_needs_no_further_roll() {
    let shore = bare("a tank A8, r tank", "t infantry A1").terrain("river", "B8 C8 D8 E8 F8 G8 H8");
    let play = shore.start().act("end").roll("end", &[6]);
    assert_eq!((phase(&play), roster(&play, Side::First)), ("move", vec!["r, at the edge".into()]));
    assert_eq!(play.act("move a A7").act("end").act("end").cells("enter", "r"), ["A8"]);
}

#[test]
fn t10_placed_units_count_toward_the_half_and_timed_ones_are_outside_it() {
    let south = "a tank A5, b tank arrives=1, c tank, d tank, late tank arrives=2";
    let play = bare(south, "t infantry A1, u infantry D1 arrives=2").start();
    assert_eq!((task(&play).as_str(), play.verdict("deploy c A8")), ("deploy a unit (1 to go)", "W7"));
    let play = play.act("deploy b A8").act("accept").act("end").roll("end", &[1]).act("enter late D8");
    assert_eq!([play.at("u"), play.act("end").at("u")], ["due", "D1"]);
}

#[test]
fn t10_a_scenario_s_own_minefields_count_toward_the_three() {
    let play = bare("a tank A8", "p pillbox").terrain("minefield", "C4 D4").start();
    assert_eq!(
        (play.verdict("deploy p C4"), task(&play.act("deploy p A1")).as_str()),
        ("W7", "lay a minefield (1 to go)")
    );
    assert_eq!(phase(&bare("a tank A8", "p pillbox A1").start()), "move");
}
