//! Each `sandtable-cli` command is run as it is shown, in a folder with the files that it speaks of. To keep that quick
//! and certain, it is given a seed and very few games.

use std::path::Path;

use super::{Page, ROOT, the_ford};
use crate::desk::Desk;
use crate::import::MAP;

const PLACEHOLDERS: [(&str, &str); 5] =
    [("ID", "first-patrol"), ("SCENARIO", "first-patrol"), ("RULES", "mowabe"), ("N", "1"), ("SHELL", "bash")];
/// It waits for the battle that the manual's typed result is of.
const WAR: &str = "tests/corpus/format-1/campaigns/press-before-a-battle.json";

/// The words of a line as a shell takes them, up to any comment, pipe or redirection.
fn words(line: &str) -> Vec<String> {
    let mut words = Vec::new();
    for (nth, part) in line.split('"').enumerate() {
        if nth % 2 == 1 {
            words.push(part.to_owned());
            continue;
        }
        for word in part.split_whitespace() {
            if ["#", "|", ">"].contains(&word) {
                return words;
            }
            words.push(word.into());
        }
    }
    words
}

/// What follows the program's name, also where `cargo run` starts it.
fn arguments(line: &str) -> Option<Vec<String>> {
    let words = words(line);
    let name = words.iter().position(|word| word == "sandtable-cli")?;
    let is_by_cargo = words.starts_with(&["cargo".into(), "run".into()]);
    let skipped = if is_by_cargo { words.iter().position(|word| word == "--")? } else { name };
    let filled = |word: &String| PLACEHOLDERS.iter().find(|it| it.0 == word).map_or(word.clone(), |it| it.1.into());
    (is_by_cargo || name == 0).then(|| words[skipped + 1..].iter().map(filled).collect())
}

/// The commands of each block in order, and then each one in the prose.
fn examples(page: &Page) -> Vec<Vec<Vec<String>>> {
    let of_block = |block: &str| block.replace("\\\n", " ").lines().filter_map(arguments).collect();
    let spans = page.spans().filter_map(arguments).filter(|arguments| !arguments.is_empty()).map(|mut arguments| {
        // The prose may only name a command.
        if arguments.len() == 1 {
            arguments.push("--help".into());
        }
        vec![arguments]
    });
    page.blocks("sh").into_iter().map(of_block).chain(spans).collect()
}

/// Makes the files that a command reads, unless an earlier one has.
fn supply(desk: &Desk, arguments: &[String]) {
    let from_the_checkout = |path: &str| std::fs::read(Path::new(ROOT).join(path)).expect("it is in the checkout");
    let read = arguments.windows(2).filter(|pair| !["-o", "--save"].contains(&pair[0].as_str())).map(|pair| &pair[1]);
    for name in read.filter(|name| !desk.path().join(name).exists()) {
        match name.as_str() {
            "ford.toml" => desk.write(name, the_ford()),
            "my-battle.toml" => desk.write(name, the_ford() + "[[house-rule]]\nvictory-count = 1\n"),
            "bridge.m44" => desk.write(name, MAP),
            "war.json" => desk.write(name, from_the_checkout(WAR)),
            "battle.json" => desk.run("play duel.toml --players random,random --seed 1 --save battle.json").shows(&[]),
            path if path.starts_with("scenarios/") => desk.write(name, from_the_checkout(path)),
            _ => {}
        }
    }
}

fn hastened(desk: &Desk, mut arguments: Vec<String>) -> Vec<String> {
    let help = desk.with_words(&[&arguments[..], &["-h".into()]].concat()).out;
    let place = |arguments: &[String], flag| arguments.iter().position(|word| word == flag);
    match place(&arguments, "--games") {
        Some(flag) if arguments[flag + 1].parse::<u32>().is_ok() => arguments[flag + 1] = "2".into(),
        None if help.contains("--games <N>") => arguments.extend(["--games".into(), "2".into()]),
        _ => {}
    }
    if help.contains("--seed <N>") && place(&arguments, "--seed").is_none() {
        arguments.extend(["--seed".into(), "1".into()]);
    }
    arguments
}

#[test]
fn every_command_that_is_shown_succeeds() {
    let mut count = 0;
    for page in Page::all() {
        for example in examples(&page) {
            let desk = Desk::new();
            for arguments in example {
                supply(&desk, &arguments);
                let run = desk.with_words(&hastened(&desk, arguments.clone()));
                assert!(run.status == Some(0) && !run.out.is_empty(), "{}: {arguments:?}\n{}", page.name, run.err);
                // The reader would now fight the battle.
                if arguments.starts_with(&["play".into(), "battle.json".into()]) {
                    desk.run("play battle.json --players random,random --save battle.json").shows(&[]);
                }
                count += 1;
            }
        }
    }
    assert!(count >= 20, "only {count} commands were found");
}

#[test]
fn the_conversation_on_a_free_table_goes_as_it_is_shown() {
    let page = Page::called("command-line.md");
    let shown = page.blocks("text").into_iter().find(|block| block.starts_with("Wardens> ")).unwrap();
    let typed = shown.lines().next().unwrap().trim_start_matches("Wardens> ");
    let input = format!("begin\nroll-3 altair\n666\n{typed}\n");
    Desk::new().typing("play pump-nine --players human,human --dice typed", input).shows(&[shown]);
}
