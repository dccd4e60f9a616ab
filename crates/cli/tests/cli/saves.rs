//! Saving, resuming and `replay`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use sandtable_rules::Game;

use crate::desk::{DUEL, Desk};

const WHOLE_GAME: &str = "play duel.toml --players recruit,random --seed 4 --save game.json --json";

#[test]
fn a_replay_ends_as_the_game_did() {
    let desk = Desk::new();
    let played = desk.run(WHOLE_GAME).json();
    assert_eq!(desk.run("replay game.json --json").json(), played);
    desk.run("replay game.json").shows(&["Duel", "Turn 1 · South", played["checksum"].as_str().unwrap(), "Verified"]);
}

#[test]
fn a_game_between_computers_resumes_as_it_would_have_gone_on() {
    let desk = Desk::new();
    desk.run(WHOLE_GAME).json();
    let mut game = Game::from_json(&desk.read("game.json")).unwrap();
    assert!(game.rewind(game.record().len() / 2));
    desk.write("half.json", game.to_json());
    desk.run("play half.json --save resumed.json --json").json();
    assert_eq!(desk.read("resumed.json"), desk.read("game.json"));
    assert_eq!(desk.read("half.json"), game.to_json());
}

#[test]
fn a_save_keeps_its_players_unless_others_are_named() {
    let desk = Desk::new();
    desk.typing("play duel.toml --players human,random", "begin\nsave\nsave my game.json\nquit\n").shows(&["Saved"]);
    assert_eq!(desk.actions("my game.json"), ["begin"]);
    desk.run("play battle-1.json").shows(&["South (human) against North (random)", "Unfinished in turn 1"]);
    assert_eq!(desk.run("play battle-1.json --players random,random --json").json()["finished"], true);
}

#[test]
fn a_game_that_is_killed_at_the_prompt_is_already_saved() {
    let desk = Desk::new();
    let mut command = desk.command("play duel.toml --players human,human --save game.json");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(b"begin\nend\nhelp\n").unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap() == "North> help"));
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(desk.actions("game.json"), ["begin", "end"]);
}

#[test]
fn a_file_that_cannot_take_the_save_is_refused_before_play() {
    let desk = Desk::new();
    desk.run("play duel.toml --save duel.toml").fails(1, &["duel.toml is not a saved game"]);
    desk.typing("play duel.toml", "save duel.toml\n").shows(&["duel.toml is not a saved game"]);
    assert_eq!(desk.read("duel.toml"), DUEL);
    let run = desk.run("play duel.toml --save nowhere/game.json");
    run.fails(1, &["cannot be written"]);
    assert_eq!(run.out, "");
}

#[test]
fn a_damaged_save_is_refused_with_its_cause() {
    let desk = Desk::new();
    desk.run(WHOLE_GAME).json();
    let save = desk.read("game.json");
    for (text, cause) in [
        (&save.as_bytes()[..save.len() / 2], "cut short"),
        (save.replace("Duel", "Dual").as_bytes(), "checksum"),
        (b"\xff\x00\xfe", "not a saved game"),
    ] {
        desk.write("bad.json", text);
        desk.run("replay bad.json").fails(1, &["bad.json", cause]);
        desk.run("play bad.json").fails(1, &["bad.json", cause]);
    }
}
