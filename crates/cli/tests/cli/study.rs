//! `list`, `odds`, `moves`, `sight`, `simulate` and `generate`.

use serde_json::{Value, json};

use crate::desk::{DUEL, Desk};

#[test]
fn every_listed_id_opens() {
    let desk = Desk::new();
    let list = desk.run("list --json").json();
    let ids: Vec<_> = list.as_array().unwrap().iter().map(|shipped| shipped["id"].as_str().unwrap()).collect();
    desk.run("list").shows(&ids);
    desk.run(&format!("check {}", ids.join(" "))).shows(&[list[0]["title"].as_str().unwrap()]);
}

#[test]
fn odds_are_exact_and_explained() {
    let desk = Desk::new();
    let odds = desk.run("odds duel.toml rifles bows --json").json();
    // Two dice, each missing on 1-4.
    assert!((odds["target"]["loss"][0].as_f64().unwrap() - 4.0 / 9.0).abs() < 1e-9);
    assert!((odds["attacker"]["loss"][0].as_f64().unwrap() - 1.0).abs() < 1e-9);
    desk.run("odds duel.toml rifles bows").shows(&["Fire on Bows", "2 dice", "no loss", "44.4%", "No risk to Rifles"]);
}

#[test]
fn the_kind_of_attack_is_chosen_and_an_illegal_one_names_its_rule() {
    let desk = Desk::new();
    desk.write("air.toml", DUEL.replacen("\"foot\"", "\"aeroplane\"", 1));
    desk.run("odds air.toml rifles bows --attack strafe").shows(&["Strafe Bows"]);
    desk.run("odds air.toml rifles bows --attack bomb").fails(1, &["illegal", "(M25)"]);
    desk.run("odds air.toml rifles bows --attack move").fails(1, &["battle, bomb or strafe"]);
    desk.run("odds duel.toml rifle bows").fails(1, &["did you mean \"rifles\"?"]);
}

#[test]
fn moves_and_sight_give_cells() {
    let desk = Desk::new();
    desk.write("gun.toml", DUEL.replacen("\"foot\"", "\"artillery\"", 1));
    let reach = desk.run("moves gun.toml rifles --json").json();
    assert_eq!(reach, json!({ "cells": ["C4", "C5", "C6", "D4", "D6", "E5"] }));
    desk.run("moves gun.toml rifles").shows(&["\n ..   ..   C5  [ri]  E5   ..\n", "6 cells"]);

    let seen = desk.run("sight duel.toml c3 --json").json();
    let sees = |cell: &str| seen["cells"].as_array().unwrap().contains(&cell.into());
    assert_eq!(["B3", "A3", "C3"].map(sees), [true, false, false]);
    desk.run("sight duel.toml Z9").fails(1, &["off the table"]);
}

#[test]
fn a_piece_off_the_table_has_no_moves() {
    let desk = Desk::new();
    desk.write("late.toml", DUEL.replace("at = \"D5\"", ""));
    desk.run("moves late.toml rifles").fails(1, &["Rifles has no cell"]);
}

#[test]
fn a_simulation_adds_up_and_ignores_the_number_of_threads() {
    let desk = Desk::new();
    let tally = |flags: &str| {
        let mut tally =
            desk.run(&format!("simulate duel.toml --games 12 --players recruit,random --json {flags}")).json();
        tally.as_object_mut().unwrap().retain(|key, _| key != "seconds" && key != "seed");
        tally
    };
    let one = tally("--swap --seed 5 --threads 1");
    assert_eq!(
        [&one["wins"][0], &one["wins"][1], &one["draws"]].into_iter().filter_map(Value::as_u64).sum::<u64>(),
        12
    );
    assert_eq!(one, tally("--swap --seed 5 --threads 4000000000"));
    assert_ne!(one, tally("--swap --seed 6"));
    desk.run("simulate duel.toml --games 2").shows(&["2 games", "Won by South (recruit)", "Drawn"]);
}

#[test]
fn a_generated_scenario_follows_its_seed_and_is_valid() {
    let desk = Desk::new();
    let text = desk.run("generate mowabe --seed 7").out;
    assert_eq!(desk.run("generate mowabe --seed 7 --json").json()["scenario"], *text);
    assert_ne!(desk.run("generate mowabe --seed 8").out, text);
    desk.write("new.toml", text);
    assert_eq!(desk.run("check new.toml --json").json()[0]["ok"], true);
    desk.run("generate mowabi").fails(1, &["did you mean \"mowabe\"?"]);
}
