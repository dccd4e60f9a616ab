//! `play` and `odds` with facings, squares, layered terrain, pictured dice and activation rolls.

use crate::desk::Desk;

const TYPED: &str = "play field.toml --players human,human --dice typed --seed 1 --save game.json";

/// South's `foot`, who have a `leader`, stand two squares from North's `enemy`.
fn field(rules: &str, unit: &str, leader: &str) -> Desk {
    let desk = Desk::new();
    let text = format!(
        r#"format = 1
title = "Field"
rules = "{rules}"
first = "South"
table = {{ grid = "square", columns = 6, rows = 8 }}
terrain = [{{ type = "woods", cells = ["A1"] }}, {{ type = "hill", cells = ["A1", "B1"] }}, {{ type = "road", cells = ["A1"] }}]
[[side]]
name = "South"
edge = "south"
unit = [{{ id = "foot", at = "C6", {unit} }}, {{ id = "leader", at = "C6", type = "{leader}" }}]
[[side]]
name = "North"
edge = "north"
unit = [{{ id = "enemy", at = "C4", {unit} }}]
"#
    );
    desk.write("field.toml", text);
    desk
}

fn with_facing() -> Desk {
    field("brigadier", r#"type = "infantry", weapon = "rifled-musket""#, "general")
}

#[test]
fn the_map_shows_layers_and_facings_and_a_piece_lists_each_cell_once() {
    let run = with_facing().typing(TYPED, "begin\n3\n? foot\n");
    run.shows(&[
        "^A1/_ /B1/",
        "\n A2 ",
        "(en)↓",
        "[fo]↑+",
        "C6 n",
        "move foot CELL [FACING]",
        "FACING is n, e, s or w",
    ]);
    assert_eq!(run.out.split_once("It can:").unwrap().1.matches("A6").count(), 1);
}

#[test]
fn a_move_without_a_facing_keeps_the_present_one() {
    for (typed, played) in [
        ("move foot D6", "move foot D6 n"),
        ("move foot D6 W", "move foot D6 w"),
        ("move leader D6", "move leader D6"),
        ("advance leader D6", "advance leader D6 n"),
    ] {
        let desk = with_facing();
        desk.typing(TYPED, format!("begin\n3\n{typed}\n"));
        assert_eq!(desk.actions("game.json"), ["begin", played]);
    }
}

#[test]
fn pictured_dice_are_typed_and_told_by_name() {
    with_facing().typing(TYPED, "begin\n3\nshoot foot enemy\nFoot 6\n").shows(&["[3] ", "[foot flag]", "took 1 hit"]);
}

#[test]
fn an_action_shows_its_activation_roll() {
    let desk = field("french-indian", r#"type = "line""#, "captain");
    let roll = "on 2+ with a re-roll (97.2%)";
    desk.typing(TYPED, "begin\n? foot\n").shows(&[
        "move foot CELL, ",
        roll,
        "shoot foot enemy",
        roll,
        "leaves disrupted",
    ]);
    desk.run("odds field.toml foot enemy").shows(&[roll, "takes 1 hit", "disrupted"]);
}
