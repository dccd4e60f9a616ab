//! N4 to N7: losses, dice, turns and the end.

use sandtable_rules::internal::Handful;
use sandtable_rules::{BySide, Game, RuleBook, Side, Verified};

use super::{FREE, HEXES, Table, scenario};
use crate::conformance::playout::new_game;

const FOE: &str = "{ id = 'x', name = 'Tank', hit-points = 2, at = 'E1' }";

fn table(terms: &str) -> Table {
    let south = "{ id = 'a', name = 'Guards', figures = 3, at = 'B7' }, { id = 'b', at = 'C7' }";
    Table::new(&format!("{HEXES}\n{terms}"), south, FOE)
}

#[test]
fn n4_hits_are_marked_and_mended_and_the_last_loses_the_piece() {
    let mut table = table("");
    assert_eq!(table.refusal("mend a"), "it is at full strength");
    assert!(table.refusal("hit b").contains("remove it instead"));
    let told = ["hit a", "hit a", "mend a", "hit x", "hit x"].map(|action| table.play(action));
    assert_eq!(
        told[1..],
        ["Guards lost 1 figure.", "Guards got back 1 figure.", "Tank took 1 hit.", "Tank took 1 hit. Tank fell."]
    );
    let report = table.0.report();
    assert_eq!((report.losses, report.units_lost), (vec![BySide([1, 2])], BySide([0, 1])));
    assert!(table.0.battle().outcome().is_none());
}

#[test]
fn n4_a_lost_piece_comes_back_whole_and_a_withdrawn_one_as_it_left() {
    let mut table = table("");
    for action in ["hit a", "withdraw a", "remove x"] {
        table.play(action);
    }
    assert_eq!((table.place("a"), table.place("x")), ("Withdrawn".into(), "Lost".into()));
    table.play("enter a A1");
    table.play("enter x A2");
    assert_eq!(["a", "x"].map(|id| table.piece(id).strength), [2, 2]);
    let report = table.0.report();
    assert_eq!((report.losses, report.units_lost), (vec![BySide([1, 0])], BySide([0, 0])));
}

#[test]
fn n4_leaving_by_an_objectives_edge_counts_and_decides_nothing() {
    let mut table = table("objective = [{ side = 'South', exit = 'north', units = 1 }]");
    table.play("move a A1 n");
    table.play("withdraw a");
    assert!(table.place("a") == "Exited" && table.0.battle().outcome().is_none());
}

#[test]
fn n5_any_dice_are_rolled_logged_saved_and_replayed() {
    let mut table = table("");
    let roll = table.0.scenario().rules.roll(Handful::new(40, 20).unwrap()).unwrap();
    let entry = table.0.play(roll).unwrap().clone();
    assert!(entry.action == "roll 40d20" && entry.dice.len() == 40);
    assert!(entry.dice.iter().all(|face| (1..=20).contains(face)) && entry.dice.iter().any(|&face| face > 12));
    let total: u16 = entry.dice.iter().copied().map(u16::from).sum();
    assert_eq!(
        entry.events[0].dispatch(table.0.scenario()).unwrap().text,
        format!("South rolled 40D20 for a total of {total}.")
    );
    let loaded = Game::from_json(&table.0.to_json()).unwrap();
    assert!(loaded.verify().unwrap() == Verified::Replayed && loaded.record() == table.0.record());
    assert!(table.0.rewind(1) && table.0.play(roll) == Ok(&entry));
}

#[test]
fn n5_a_roll_is_written_as_players_write_it_and_may_be_of_real_dice() {
    let mut table = table("");
    let scenario = table.0.scenario().clone();
    let read = |text: &str| scenario.action(text).map(|action| action.text(&scenario)).map_err(|it| it.to_string());
    assert_eq!(["roll", "roll 4", "roll D100"].map(|text| read(text).unwrap()), ["roll 1d6", "roll 4d6", "roll 1d100"]);
    for text in ["roll 0d6", "roll 41d6", "roll 2d1", "roll 2d101", "roll 999d6", "roll d", "roll 2d6+1"] {
        assert!(read(text).unwrap_err().contains("up to 40 dice of 2 to 100 sides"), "{text}");
    }
    let mut tray = table.0.tray(scenario.action("roll 2d12").unwrap()).unwrap();
    assert!(tray.enter("13 1").is_err() && tray.enter("12 10").is_ok());
    assert_eq!(table.0.settle(&tray).unwrap().dice, [12, 10]);
    assert_eq!(RuleBook::all()[0].roll(Handful::D6), None);
}

#[test]
fn n6_the_armies_are_set_out_freely_and_nothing_is_lost_before_the_battle() {
    let mut table = Table(new_game(scenario(&format!("{HEXES}\nfirst = 'North'"), "{ id = 'a' }", FOE), 1));
    table.play("enter a A1");
    table.play("move x I7 n");
    assert_eq!(
        ["hit x", "remove a", "end", "win"].map(|action| table.refusal(action)),
        ["the battle has not begun"; 4]
    );
    let turns = ["begin", "end", "end"].map(|action| table.play(action));
    assert_eq!(turns, ["Turn 1 · North", "Turn 1 · South", "Turn 2 · North"]);
}

#[test]
fn n6_an_arrival_takes_its_place_if_that_is_free() {
    let south = "{ id = 'a', arrives = 2, at = [200, 700] }, { id = 'b', arrives = 2, at = [600, 700] }";
    let mut table = Table::new(FREE, south, "{ id = 'x', at = [500, 100] }");
    for action in ["move x 600,720 180", "end", "end"] {
        table.play(action);
    }
    assert_eq!((table.place("a"), table.place("b")), ("200,700 0".into(), "Due".into()));
}

#[test]
fn n7_the_players_name_the_winner_or_none_and_must_in_the_last_turn() {
    for (action, winner) in [("win", Some(Side::Second)), ("concede", Some(Side::First)), ("draw", None)] {
        let mut table = table("turns = 1");
        table.play("end");
        assert!(table.refusal("end").contains("say who has won"));
        table.play(action);
        assert_eq!(table.0.battle().outcome().unwrap().winner, winner);
    }
}
