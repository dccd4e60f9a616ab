//! What scripts may count on: every released command, flag and key, and every file of the corpus.

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::Value;

use crate::desk::Desk;
use crate::manual::files_under;

const CORPUS: &str = "../../tests/corpus";

/// Each command, and each command with each of its flags, as the help lists them.
fn usages(desk: &Desk, command: &str) -> BTreeSet<String> {
    let help = desk.run(&format!("{command} -h")).out;
    let commands = help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let commands = commands.filter_map(|line| line.split_whitespace().next()).filter(|word| *word != "help");
    let flags = help.lines().flat_map(|line| line.split_whitespace().take_while(|word| word.starts_with('-')));
    let flags = flags.map(|flag| format!("{command} {}", flag.trim_end_matches(',')));
    let below: Vec<_> = commands.flat_map(|word| usages(desk, &format!("{command} {word}"))).collect();
    flags.chain(below).map(|usage| usage.trim().to_owned()).collect()
}

#[test]
fn every_released_flag_is_still_there_and_every_flag_is_in_the_manual() {
    let usages = usages(&Desk::new(), "");
    let lists = files_under(Path::new(CORPUS)).into_iter().filter(|path| path.ends_with("command-line.txt"));
    let released: String = lists.map(|path| std::fs::read_to_string(path).unwrap()).collect();
    let gone: Vec<_> = released.lines().filter(|usage| !usages.contains(*usage)).collect();
    assert!(released.contains("simulate --swap") && gone.is_empty(), "{gone:?}");

    let manual = std::fs::read_to_string("../../docs/command-line.md").unwrap();
    let words: BTreeSet<_> = manual.split(|letter: char| !letter.is_alphanumeric() && letter != '-').collect();
    let unknown: BTreeSet<_> = usages.iter().flat_map(|it| it.split(' ')).filter(|it| !words.contains(it)).collect();
    assert!(unknown.is_empty(), "the manual does not mention {unknown:?}");
}

#[test]
fn the_json_of_each_command_has_its_released_keys() {
    let desk = Desk::new();
    for (arguments, pointers) in [
        ("list", "/0/id /0/rules /0/title"),
        ("odds duel.toml rifles bows", "/target/loss/0 /target/destroyed /target/driven_back /attacker/disordered"),
        ("moves duel.toml rifles", "/cells/0"),
        ("sight duel.toml A1", "/cells/0"),
        ("play duel.toml --players random,random --seed 1 --save game.json", "/winner /turns /checksum"),
        ("replay game.json", "/winner /turns /checksum"),
        ("simulate duel.toml --games 2 --seed 1", "/games /wins/1 /draws /timeouts /mean_turns /actions /seconds"),
        ("campaign new scailand --seed 1", "/winner /battles"),
    ] {
        let result = desk.run(&format!("{arguments} --json")).json();
        pointers.split(' ').for_each(|key| assert!(result.pointer(key).is_some(), "{arguments} has no {key}"));
    }
}

#[test]
fn the_program_opens_every_save_in_the_corpus() {
    let desk = Desk::new();
    let saves =
        files_under(Path::new(CORPUS)).into_iter().filter(|path| path.extension().is_some_and(|it| it == "json"));
    for path in saves {
        let text = std::fs::read_to_string(&path).unwrap();
        let stored: Value = serde_json::from_str(&text).unwrap();
        desk.write("save.json", text);
        let (arguments, key, expected) = match &stored["history"] {
            Value::Null => ("replay save.json --json", "turns", &stored["position"]["turn"]),
            _ => ("campaign status save.json --json", "finished", &stored["step"]["over"].is_object().into()),
        };
        assert_eq!(&desk.run(arguments).json()[key], expected, "{}", path.display());
    }
}
