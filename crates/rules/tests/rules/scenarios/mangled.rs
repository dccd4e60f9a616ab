//! Mangled text is refused with a line, or else it plays.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use sandtable_rules::{Battle, Scenario};

use super::FORD;
use crate::conformance::playout::{play_on, rule_books};
use crate::files;

const ODD_VALUES: [&str; 14] =
    ["0", "1", "-1", "200", "65536", "1.5", "0x10", "true", "[]", "[[]]", "{}", "\"\"", "\"é\"", "1979-05-27"];

/// The text with one word dropped, or one value replaced by an odd one or by another from the same text.
pub fn mangle(text: &str, chance: &mut Pcg32) -> String {
    let words: Vec<_> = text.split_inclusive([' ', ',', '\n']).collect();
    let values: Vec<_> = (1..words.len()).filter(|&index| words[index - 1] == "= ").collect();
    let mut mangled: Vec<_> = words.iter().map(|word| word.to_string()).collect();
    let (value, anywhere) = (*values.choose(chance).expect("a value"), chance.random_range(0..words.len()));
    let other = words[*values.choose(chance).expect("a value")].trim_end_matches([' ', ',', '\n']);
    let ending = &words[value][words[value].len() - 1..];
    match chance.random_range(0..4) {
        0 => mangled[anywhere].clear(),
        1 => mangled[value] = format!("{}{ending}", ODD_VALUES.choose(chance).expect("an odd value")),
        _ => mangled[value] = format!("{other}{ending}"),
    }
    mangled.concat()
}

/// Says whether the text was accepted.
fn refused_or_played(text: &str, chance: &mut Pcg32) -> bool {
    match Scenario::parse("mangled.toml", text) {
        Ok(scenario) => play_on(Battle::new(scenario), 25, chance),
        Err(error) => {
            let lines = 1..=text.lines().count() + 1;
            assert!(!error.problems.is_empty(), "{text}");
            assert!(
                error.problems.iter().all(|problem| problem.line.is_some_and(|line| lines.contains(&line))),
                "{text}"
            );
            return false;
        }
    }
    true
}

#[test]
fn a_scenario_may_be_cut_short_anywhere() {
    let mut chance = Pcg32::seed_from_u64(0);
    let accepted = (0..FORD.len()).filter(|&end| refused_or_played(&FORD[..end], &mut chance)).count();
    assert!((1..FORD.len() / 4).contains(&accepted));
}

#[test]
fn any_word_of_a_scenario_may_be_dropped_or_replaced() {
    let mut chance = Pcg32::seed_from_u64(0);
    let files = files::under("tests/scenarios").into_iter().map(|path| std::fs::read_to_string(path).unwrap());
    let files = files.filter(|text| rule_books().any(|rules| text.contains(&format!("rules = \"{}\"", rules.id))));
    for text in files.chain([FORD.to_owned()]) {
        let accepted = (0..700).filter(|_| refused_or_played(&mangle(&text, &mut chance), &mut chance)).count();
        assert!((20..600).contains(&accepted), "{accepted}");
    }
}
