//! What scripts may count on: every released command, flag and key, and every file of the corpus.

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::Value;

use crate::desk::{DUEL, Desk};
use crate::manual::files_under;

const CORPUS: &str = "../../tests/corpus";
const MANUAL: &str = "../../docs/command-line.md";

/// The lines of the corpus's lists of this name.
fn released(name: &str) -> String {
    let lists = files_under(Path::new(CORPUS)).into_iter().filter(|path| path.ends_with(name));
    lists.map(|path| std::fs::read_to_string(path).expect("it is text")).collect()
}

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
    let released = released("command-line.txt");
    let gone: Vec<_> = released.lines().filter(|usage| !usages.contains(*usage)).collect();
    assert!(released.contains("simulate --swap") && gone.is_empty(), "{gone:?}");

    let manual = std::fs::read_to_string(MANUAL).unwrap();
    let words: BTreeSet<_> = manual.split(|letter: char| !letter.is_alphanumeric() && letter != '-').collect();
    let unknown: BTreeSet<_> = usages.iter().flat_map(|it| it.split(' ')).filter(|it| !words.contains(it)).collect();
    assert!(unknown.is_empty(), "the manual does not mention {unknown:?}");
}

/// Commands that between them print every key, to be run in this order.
const PRINTERS: [&str; 23] = [
    "list",
    "check duel.toml late.toml",
    "odds duel.toml rifles bows",
    "moves duel.toml rifles",
    "sight duel.toml A1",
    "play duel.toml --players random,random --seed 1 --save game.json",
    "replay game.json",
    "simulate duel.toml --games 2 --seed 1",
    "balance uneven.toml --games 40 --seed 1",
    "import map.m44 --rules mowabe -o map.toml",
    "compare duel.toml --house-rules camel-corps --games 2 --seed 1",
    "house-rules mowabe",
    "sheet duel.toml -o duel.svg --sections rosters",
    "generate mowabe --seed 1",
    "completions bash",
    "man-pages man",
    "campaign new scailand --seed 1 --save press.json",
    "campaign record press.json --computer",
    "campaign new ww2 --seed 1 --save supply.json",
    "campaign attack supply.json B3",
    "campaign pick supply.json",
    "campaign record supply.json --winner Germans",
    "campaign auto scailand --seed 1",
];

/// The path to each key in it, with `[]` for any place in a list.
fn keys(path: &str, value: &Value, found: &mut BTreeSet<String>) {
    value.as_array().into_iter().flatten().for_each(|item| keys(&format!("{path}[]"), item, found));
    for (key, inner) in value.as_object().into_iter().flatten() {
        found.insert(format!("{path}.{key}"));
        keys(&format!("{path}.{key}"), inner, found);
    }
}

#[test]
fn every_released_key_is_still_printed_and_every_key_is_in_the_manual() {
    let (desk, mut found) = (Desk::new(), BTreeSet::new());
    desk.write("late.toml", DUEL.replace("at = \"D3\"", "arrives = 13"));
    desk.write("uneven.toml", crate::balance::UNEVEN);
    desk.write("map.m44", crate::import::MAP);
    for arguments in PRINTERS {
        let command = arguments.split(' ').next().unwrap();
        keys(&format!("{command} "), &desk.run(&format!("{arguments} --json")).json(), &mut found);
    }
    let released = released("json-keys.txt");
    let gone: Vec<_> = released.lines().filter(|key| !found.contains(*key)).collect();
    assert!(
        released.contains("odds .target.loss") && gone.is_empty(),
        "{gone:?}
These are printed: {found:#?}"
    );

    let manual = std::fs::read_to_string(MANUAL).unwrap();
    let names = found.iter().filter_map(|path| path.rsplit('.').next());
    let unknown: BTreeSet<_> =
        names.filter(|key| !["`", "["].iter().any(|end| manual.contains(&format!("`{key}{end}")))).collect();
    assert!(unknown.is_empty(), "the manual does not mention {unknown:?}");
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
