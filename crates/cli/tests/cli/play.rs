//! `play`, at the prompt. Most tests type their dice, so that no seed is relied on.

use crate::desk::Desk;

const TYPED: &str = "play duel.toml --players human,human --dice typed --seed 1 --save game.json";
/// South has two orders.
const OPENING: &str = "begin\n2 1\n";

#[test]
fn a_new_player_is_shown_the_table_and_what_he_can_do() {
    Desk::new().typing(TYPED, format!("{OPENING}?\n? rifles\nhelp\n")).shows(&[
        "Duel",
        "\n^A3^ ^B3^  C3  (bo)  E3   F3\n\n   A4   B4 ",
        "Green foot · carbine",
        "Turn 1 · South",
        "Hint: Mind the bows.",
        "These can act:",
        "Range 2",
        "move rifles CELL, and may still attack",
        "battle rifles bows  inflicts 0.7 on average, drives back 30.6%",
        "save [FILE]",
        "Unfinished in turn 1",
    ]);
}

#[test]
fn mistakes_are_explained_and_change_nothing() {
    let desk = Desk::new();
    let long = format!("{} end\n", "x".repeat(4095));
    let input =
        [OPENING.as_bytes(), b"mvoe\n\xff\xfe\0\nmove rifles\nmove rifles A1\nrifles\n? bow\n", long.as_bytes()];
    let advice = ["mean \"move\"?", "type ?", "move PIECE CELL", "illegal", "its verb", "mean \"bows\"?"];
    desk.typing(TYPED, input.concat()).shows(&advice);
    assert_eq!(desk.actions("game.json"), ["begin"]);
}

#[test]
fn typed_dice_are_checked_and_then_played() {
    let desk = Desk::new();
    let run = desk.typing(TYPED, "begin\n4 1\n2,1\nBattle ri bo\n6\n7 1\nsix\n65\n");
    run.shows(&[
        "2D3",
        "shows 1 to 3",
        "2D6",
        "takes 2 dice",
        "7 is not",
        "\"six\" is not",
        "[6 5] 2 hits",
        "Bows lost 2",
    ]);
    assert_eq!(desk.actions("game.json"), ["begin", "battle rifles bows"]);
}

#[test]
fn a_piece_may_be_named_by_its_cell() {
    let desk = Desk::new();
    desk.typing(TYPED, format!("{OPENING}move d5 c4\nbattle C4 D2\nbattle C4 D3\n3 3\n")).shows(&["no piece in D2"]);
    assert_eq!(desk.actions("game.json"), ["begin", "move rifles C4", "battle rifles bows"]);
}

#[test]
fn an_action_whose_dice_never_come_is_not_played() {
    for ending in ["", "quit\n6 6\n", "undo\n"] {
        let desk = Desk::new();
        desk.typing(TYPED, format!("{OPENING}battle rifles bows\n{ending}")).shows(&["Unfinished"]);
        assert_eq!(desk.actions("game.json"), ["begin"]);
    }
}

#[test]
fn a_choice_out_of_turn_stands_unless_asked_for() {
    let (desk, flag) = (Desk::new(), format!("{OPENING}battle rifles bows\n1 2\n"));
    desk.typing(TYPED, &flag).shows(&["Bows fell back"]);
    for cell in ["C2", "D2"] {
        let run = desk.typing(&format!("{TYPED} --ask"), format!("{flag}retreat bows {cell}\n"));
        run.shows(&["the usual choice", "North> ", &format!("Bows fell back to {cell}")]);
    }
}

#[test]
fn undo_takes_back_a_move_but_not_the_programs_dice() {
    let desk = Desk::new();
    desk.typing(TYPED, format!("{OPENING}move rifles D6\nundo\nmove rifles C5\n"))
        .shows(&["Took back: move rifles D6"]);
    assert_eq!(desk.actions("game.json"), ["begin", "move rifles C5"]);
    desk.typing("play duel.toml", "undo\nbegin\nundo\n").shows(&["Nothing to take back", "Dice have been rolled"]);
}

#[test]
fn the_computer_answers_and_the_battle_is_fought_to_its_end() {
    let desk = Desk::new();
    let run = desk.typing("play duel.toml --seed 2 --json", format!("begin\n{}", "end\n".repeat(12)));
    assert_eq!(run.json()["finished"], true);
    assert!(run.err.contains("South (human) against North (recruit)") && run.err.contains("Turn 1 · North"));
}

#[test]
fn the_same_seed_gives_the_same_game() {
    let desk = Desk::new();
    let story = |seed: u8| {
        let out = desk.run(&format!("play duel.toml --players random,recruit --seed {seed}")).out;
        out.split_once("Turn 1").unwrap().1.to_owned()
    };
    assert_eq!(story(1), story(1));
    assert_ne!(story(1), story(2));
}

#[test]
fn a_hint_is_given_and_ok_takes_it() {
    let desk = Desk::new();
    let run = desk.typing(
        "play duel.toml --players human,human --dice typed --seed 1 --save game.json",
        format!("{OPENING}hint\nok\n2 2 2 2 2\n"),
    );
    run.shows(&["Order ", "Type ok to do that."]);
    let offered = run.out.lines().take_while(|line| !line.starts_with("Type ok")).last().unwrap().trim();
    assert_eq!(desk.actions("game.json")[1], offered);
}

#[test]
fn a_secret_temperament_is_told_when_the_battle_is_over() {
    Desk::new()
        .run("play duel.toml --players secret-veteran,bold-recruit --seed 1")
        .shows(&["The veteran of South was "]);
}
