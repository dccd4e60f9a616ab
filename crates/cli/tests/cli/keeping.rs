//! Nothing is lost: not to a kill, a full disk, a newer release's file or a slip of the hand.

use crate::desk::Desk;

const BEGUN: &str = "play duel.toml --players human,human --seed 1 --save game.json";

#[test]
fn a_file_from_a_newer_release_is_refused_by_every_command_and_even_by_force() {
    let desk = Desk::new();
    desk.typing(BEGUN, "begin\n").shows(&[]);
    desk.run("campaign new scailand --seed 1 --save war.json").shows(&[]);
    desk.write("map.m44", r#"{"board": {}}"#);
    desk.write("new.json", desk.read("game.json").replace("\"format\":1", "\"format\":2"));
    desk.write("new-war.json", desk.read("war.json").replace("\"format\":1", "\"format\":2"));
    desk.write("new.toml", desk.read("duel.toml").replace("format = 1", "format = 2"));
    for (arguments, file) in [
        ("play new.json --save new.json", "new.json"),
        ("replay new.json", "new.json"),
        ("sheet new.json -o pack.pdf", "new.json"),
        ("play duel.toml --save new.json", "new.json"),
        ("campaign record war.json new.json", "new.json"),
        ("campaign next war.json -o new.json --force", "new.json"),
        ("campaign status new-war.json", "new-war.json"),
        ("campaign record new-war.json --draw", "new-war.json"),
        ("campaign auto new-war.json --save new-war.json", "new-war.json"),
        ("campaign new scailand --save new-war.json --force", "new-war.json"),
        ("check new.toml", "new.toml"),
        ("play new.toml", "new.toml"),
        ("import map.m44 --rules mowabe -o new.toml --force", "new.toml"),
    ] {
        desk.refuses(arguments, file, &[file, "from a newer Sandtable"]);
    }
}

#[test]
fn another_programs_json_is_not_taken_for_a_save() {
    let desk = Desk::new();
    desk.write("game.json", r#"{"name": "my notes"}"#);
    desk.refuses(BEGUN, "game.json", &["game.json is not a saved game"]);
}

#[test]
fn starting_afresh_over_an_unfinished_or_damaged_save_keeps_a_copy_of_it() {
    let desk = Desk::new();
    desk.typing(BEGUN, "begin\nend\n").shows(&[]);
    let old = desk.read("game.json");
    assert!(desk.run(BEGUN).err.contains("another battle, which is kept as game-old-1.json"));
    assert_eq!((desk.read("game-old-1.json"), desk.actions("game.json").len()), (old.clone(), 0));

    desk.write("torn.json", &old[..100]);
    assert!(desk.typing("play duel.toml", "save torn.json\n").err.contains("a damaged save"));
    assert_eq!(desk.read("torn-old-1.json"), old[..100]);
}

#[test]
fn going_on_with_a_game_or_undoing_in_it_makes_no_copies() {
    let desk = Desk::new();
    desk.typing(BEGUN, "begin\nsave other.json\nend\nsave other.json\n").shows(&[]);
    desk.typing("play game.json --dice typed --save game.json", "undo\nsave\n").shows(&[]);
    assert_eq!(desk.files(), ["duel.toml", "game.json", "input", "other.json"]);
    assert!(desk.actions("game.json").len() < desk.actions("other.json").len());
}

/// A limit on the size of files stops a write partway: by killing the program or, if it ignores that, as a full disk.
#[cfg(unix)]
mod cut_off {
    use std::process::Output;

    use super::*;

    fn limited(desk: &Desk, before: &str, arguments: &str) -> Output {
        let script = format!("{before}; ulimit -c 0; ulimit -f 1; exec \"$0\" {arguments} <input");
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_sandtable-cli")]).current_dir(desk.path());
        shell.output().expect("there is a shell")
    }

    /// Each command that replaces a file, with that file.
    fn desk_and_commands() -> (Desk, [(&'static str, &'static str); 6]) {
        let desk = Desk::new();
        desk.run("campaign new scailand --seed 1 --save war.json").shows(&[]);
        desk.typing(BEGUN, "begin\n").shows(&[]);
        desk.write("map.m44", r#"{"board": {"face": "BEACH"}}"#);
        ["old.toml", "old.svg"].iter().for_each(|file| desk.write(file, "old"));
        let commands = [
            ("play game.json --save game.json", "game.json"),
            ("campaign record war.json --draw", "war.json"),
            ("campaign new mowabe --seed 1 --save war.json --force", "war.json"),
            ("campaign next war.json -o old.toml --force", "old.toml"),
            ("import map.m44 --rules mowabe -o old.toml --force", "old.toml"),
            ("sheet duel.toml --sections rosters -o old.svg", "old.svg"),
        ];
        (desk, commands)
    }

    #[test]
    fn a_program_that_is_killed_in_the_middle_of_a_write_leaves_the_last_good_file() {
        let (desk, commands) = desk_and_commands();
        for (arguments, file) in commands {
            let before = desk.read(file);
            assert_eq!(limited(&desk, ":", arguments).status.code(), None, "{arguments} was not killed");
            assert!(desk.read(file) == before, "{arguments}");
        }
    }

    #[test]
    fn a_full_disk_is_told_and_leaves_the_last_good_file_and_nothing_else() {
        let (desk, commands) = desk_and_commands();
        for (arguments, file) in commands {
            let before = (desk.read(file), desk.files());
            let output = limited(&desk, "trap '' XFSZ", arguments);
            let said = String::from_utf8_lossy(&output.stderr);
            assert!(output.status.code() == Some(1) && said.contains(&format!("{file} cannot be written")), "{said}");
            assert!((desk.read(file), desk.files()) == before && !said.contains(".tmp"), "{arguments}: {said}");
        }
    }

    #[test]
    fn a_save_of_millions_of_tiny_values_is_refused_within_half_a_gigabyte() {
        let desk = Desk::new();
        desk.write("input", "");
        desk.write("vast.json", format!(r#"{{"format":1,"position":[{}[0]]}}"#, "[0],".repeat(3_000_000)));
        let output = limited(&desk, "ulimit -v 500000", "replay vast.json");
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code().is_some() && said.contains("at most 2000000 values in a save"), "{said}");
    }

    #[test]
    fn a_save_that_fails_at_the_prompt_does_not_end_the_game() {
        let (desk, _) = desk_and_commands();
        desk.write("input", "end\nsave\nend\n");
        let output = limited(&desk, "trap '' XFSZ", "play game.json");
        let said = String::from_utf8_lossy(&output.stdout);
        assert!(said.contains("game.json cannot be written") && said.contains("Unfinished in turn 2"), "{said}");
        assert_eq!(desk.actions("game.json"), ["begin"]);
    }
}
