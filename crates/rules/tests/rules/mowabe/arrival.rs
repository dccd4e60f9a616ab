//! M5, M6, T10 and T11: who starts on the table, and how the rest arrive.

use super::position::{Position, position, start};
use crate::play::Play;

/// North is about to end turn 3, and `late` has failed to start.
fn before_arrivals(position: Position) -> Play {
    position.open().roll("begin", &[4, 3, 1]).next_turn().next_turn().end()
}

fn arrived(position: Position) -> Play {
    before_arrivals(position).roll("end", &[5])
}

#[test]
fn m5_a_unit_starts_on_five_or_six() {
    let play = position("a foot, b foot, c foot", "t foot A1").open().roll("begin", &[4, 5, 6]);
    assert_eq!(["a", "b", "c"].map(|unit| play.at(unit)), ["absent", "due", "due"]);
}

#[test]
fn m5_the_senior_officer_always_starts_and_the_others_roll() {
    let play = position("a foot A9, senior officer, b officer, c officer", "t foot A1").open().roll("begin", &[4, 5]);
    assert_eq!(["senior", "b", "c"].map(|officer| play.at(officer)), ["due", "absent", "due"]);
}

#[test]
fn m5_a_side_with_no_unit_starting_picks_one() {
    let play = position("a foot, b foot, hale officer", "t foot A1").open().roll("begin", &[1, 1]);
    assert_eq!(play.verdict("deploy hale H9"), "M5");
    let play = play.act("pick b");
    assert_eq!([play.at("a"), play.at("b")], ["absent", "due"]);
}

#[test]
fn m5_sides_deploy_alternately_in_their_two_back_rows() {
    let play = position("a foot, b foot", "t foot, u foot").terrain("water", "A9").open().roll("begin", &[6; 4]);
    assert_eq!(play.cells("deploy", "a").len(), 29);
    assert_eq!(["deploy a H7", "deploy a A9", "deploy t H1", "pass"].map(|action| play.verdict(action)), ["M5"; 4]);
    let play = play.act("deploy a H8");
    assert_eq!([play.asked(), play.verdict("deploy t H3")], ["North", "M5"]);
    assert_eq!(play.act("deploy t H2").verdict("deploy b H8"), "M5");
}

#[test]
fn m5_the_larger_side_begins_and_the_smaller_may_pass_as_often_as_the_difference() {
    let play = position("a foot", "t foot, u foot, v foot").open().roll("begin", &[6; 4]);
    let play = play.act("deploy t A1").act("pass").act("deploy u B1").act("pass").act("deploy v C1");
    assert_eq!([play.asked(), play.verdict("pass")], ["South", "M5"]);
}

#[test]
fn m5_the_higher_roll_moves_first_in_every_turn() {
    for (south, north, first) in [(5, 2, "South"), (2, 5, "North")] {
        let play = position("a foot A9", "t foot A1").unordered().open().roll("begin", &[south, north, 3, 1]);
        assert_eq!(play.asked(), first);
        assert_eq!(play.next_turn().asked(), first);
    }
}

#[test]
fn m6_absent_units_roll_at_the_end_of_turn_three_and_of_each_later_turn() {
    let play = before_arrivals(position("a foot A9, late foot", "t foot A1"));
    assert_eq!((play.battle.turn(), play.next_roll("end", &[]).rule), (3, "M6"));
    let play = play.roll("end", &[4, 3, 1]);
    assert_eq!(play.at("late"), "absent");
    assert_eq!(play.end().roll("end", &[5]).at("late"), "due");
}

#[test]
fn m6_a_die_shifts_the_named_hex_to_its_owners_left_or_right() {
    let entry =
        |play: &Play, named: &str, face| play.clone().roll(&format!("enter late {named}"), &[face, 3, 1]).at("late");
    let south = arrived(position("a foot A9, late foot", "t foot A1"));
    assert_eq!([1, 2, 3, 4, 5, 6].map(|face| entry(&south, "H9", face)), ["G9", "G9", "H9", "H9", "I9", "I9"]);
    assert_eq!(south.verdict("enter late H8"), "M6");
    let north = arrived(position("a foot A9", "t foot A1, late foot"));
    assert_eq!([1, 6].map(|face| entry(&north, "H1", face)), ["I1", "G1"]);
    let west = arrived(position("a foot A9, late foot", "t foot O1").edges("west", "east"));
    assert_eq!([1, 6].map(|face| entry(&west, "A5", face)), ["A4", "A6"]);
}

#[test]
fn m6_a_unit_whose_hex_is_occupied_impassable_or_off_the_table_tries_the_placement_again() {
    let play = arrived(position("a foot C9, late foot", "t foot A1").terrain("water", "E9"));
    for named in ["D9", "F9", "A9"] {
        let play = play.clone().roll(&format!("enter late {named}"), &[1, 3, 1]);
        assert_eq!(play.at("late"), "due");
        assert_eq!(play.end().act("end").roll("enter late H9", &[3, 3, 1]).at("late"), "H9");
    }
}

#[test]
fn m6_an_officer_may_arrive_in_a_friendly_units_hex() {
    let play = arrived(position("a foot C9, hale officer A9, late officer", "t foot A1"));
    assert_eq!(play.clone().roll("enter late C9", &[3, 3, 1]).at("late"), "C9");
    assert_eq!(play.roll("enter late A9", &[3, 3, 1]).at("late"), "due");
}

#[test]
fn m6_a_boat_enters_at_the_free_water_nearest_its_baseline() {
    let play = before_arrivals(position("a boat H7, late boat", "t foot A1").terrain("water", "H5 H6 H7"));
    assert_eq!(play.roll("end", &[5, 3, 1]).at("late"), "H6");
}

#[test]
fn m6_an_aeroplane_enters_in_flight_with_full_fuel() {
    let play = arrived(position("a foot C9, late aeroplane", "t foot A1")).roll("enter late C9", &[3, 3, 1]);
    assert_eq!((play.at("late").as_str(), play.counter("late").gauge), ("over C9", Some(6)));
}

#[test]
fn m6_passengers_arrive_with_their_vehicle_and_roll_nothing() {
    let play = arrived(position("a foot C9, late truck, load foot aboard=late", "t foot A1"));
    assert_eq!(play.roll("enter late H9", &[3, 3, 1]).act("unload load H9").at("load"), "H9");
}

#[test]
fn t10_placed_pieces_stand_anywhere_and_only_the_unplaced_roll() {
    let play = position("a foot H2, b foot", "t foot H8").open().roll("begin", &[6]).roll("deploy b A9", &[3, 1]);
    assert_eq!(["a", "b", "t"].map(|unit| play.at(unit)), ["H2", "A9", "H8"]);
}

#[test]
fn t10_a_scenario_may_fix_when_and_where_a_piece_arrives() {
    let play = start("a foot A9, late foot H5 arrives=2", "t foot A1").end();
    assert_eq!(play.at("late"), "absent");
    let play = play.roll("end", &[3, 1]);
    assert_eq!([&play.at("late"), play.verdict("move late H4")], ["H5", "allowed"]);
}

#[test]
fn t11_gives_way_to_the_rule_sets_own_arrival() {
    let play = start("a foot A9, late foot arrives=2", "t foot A1").end().act("end");
    assert_eq!(play.next_roll("enter late H9", &[]).rule, "M6");
}

#[test]
fn t11_an_arrival_with_no_room_waits_a_turn() {
    let play = start("a foot H5, late foot H5 arrives=2", "t foot A1").next_turn();
    assert_eq!(play.at("late"), "due");
    assert_eq!(play.act("move a H4").next_turn().at("late"), "H5");
}
