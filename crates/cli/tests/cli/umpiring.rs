//! `play --dice typed`: a battle on a real table.

use crate::desk::Desk;

const TYPED: &str = "play duel.toml --players human,human --dice typed --seed 1 --save game.json";
const OPENING: &str = "begin\n2 1\n";

#[test]
fn the_program_rolls_one_handful_and_a_roll_can_be_typed_again() {
    let desk = Desk::new();
    let run = desk.typing(TYPED, "begin\nroll\nretype\n2 1\nbattle rifles bows\n?\n6 5\nretype\n3 3\n");
    run.shows(&["Took back the last roll.", "let the program roll", "2 hits", "Took back", "[3 3] No effect"]);
    assert_eq!(desk.actions("game.json"), ["begin", "battle rifles bows"]);
}

#[test]
fn the_computer_gives_its_orders_in_words_before_its_dice_are_asked_for() {
    let run = Desk::new().typing("play duel.toml --dice typed --seed 1", format!("{OPENING}end\n2 1\n"));
    run.shows(&["Turn 1 · North", "» Bows: ", "attack Rifles at D5.", "North: roll "]);
}

#[test]
fn an_override_is_listed_told_saved_and_replayed() {
    let desk = Desk::new();
    let input =
        format!("{OPENING}?\numpire move ri D3\numpire move D5 A1\numpire add bows F7\numpire damage bows2 2\n");
    let told = ["The umpire moved Rifles to A1.", "The umpire added Bows 2 at F7.", "took 2 figures from Bows 2"];
    let run = desk.typing(TYPED, input);
    run.shows(&[&["umpire move PIECE CELL", "Bows is in the way"][..], &told].concat());
    desk.run("replay game.json").shows(&told);
}

#[test]
fn an_override_that_ends_the_battle_can_be_undone() {
    let desk = Desk::new();
    desk.typing(TYPED, format!("{OPENING}umpire remove bows\nundo\n")).shows(&["is over", "Took back", "Unfinished"]);
    desk.typing(TYPED, format!("{OPENING}umpire remove bows\n\n")).shows(&["Victory for South"]);
}

#[test]
fn an_umpired_game_resumes_so_unless_told_otherwise() {
    let desk = Desk::new();
    desk.typing(TYPED, OPENING).shows(&["Turn 1"]);
    desk.typing("play game.json", "end\n").shows(&["North: roll 2D3"]);
    desk.typing("play game.json --dice seeded", "umpire remove bows\nend\n").shows(&["Only a game", "Turn 1 · North"]);
}
