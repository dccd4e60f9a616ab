//! The parts of the corpus that only the crate itself can check: the words that files may use, and what the reader
//! keeps to itself.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::{Scenario, THEATRES, Traits};
use crate::livery::{Colour, Pattern};
use crate::rulesets::{Accepts, Key};
use crate::{Draft, Game, RuleBook};

/// Of every format.
fn stored(folder: &str, is_wanted: impl Fn(&Path) -> bool) -> Vec<PathBuf> {
    let within = |folder: PathBuf| std::fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let files = within("../../tests/corpus".into()).flat_map(|format| within(format.join(folder)));
    let files: Vec<_> = files.filter(|path| is_wanted(path)).collect();
    assert!(!files.is_empty(), "the corpus has no such file in {folder:?}");
    files
}

fn values(key: &Key) -> Vec<String> {
    let values: Vec<String> = match &key.accepts {
        Accepts::Words(words) | Accepts::List(words) => words.iter().map(|&word| word.into()).collect(),
        Accepts::Number(range) => range.clone().map(|number| number.to_string()).collect(),
        Accepts::Flag => vec!["true".into()],
    };
    values.into_iter().map(|value| format!("{} = {value}", key.word)).collect()
}

fn vocabulary(rules: &RuleBook) -> Vec<String> {
    let mut words = Vec::new();
    for kind in &rules.kinds {
        words.push(format!("type {}", kind.word));
        words.extend(kind.required.iter().chain(kind.optional).map(|key| format!("type {} has {key}", kind.word)));
    }
    words.extend(rules.keys.iter().flat_map(values));
    words.extend(rules.options.iter().flat_map(values).map(|value| format!("option {value}")));
    words.extend(rules.terrain.iter().map(|kind| format!("terrain {}", kind.word)));
    words.extend(rules.grids.iter().map(|grid| format!("grid {}", grid.word())));
    words.extend(rules.statuses.iter().map(|status| format!("status {status}")));
    words.extend(rules.phases.iter().map(|phase| format!("phase {phase}")));
    words.extend(rules.verbs.iter().map(|verb| format!("verb {}", verb.word())));
    words.extend(rules.handicaps().iter().map(|handicap| format!("handicap {}", handicap.id)));
    words.extend(Draft::blank(rules).sketch().settings().iter().map(|setting| {
        format!("house rule {}{}", setting.subject.map_or(String::new(), |it| format!("{} ", it.0)), setting.key)
    }));
    words.into_iter().map(|word| format!("{}: {word}", rules.id)).collect()
}

#[test]
fn every_released_word_is_still_known() {
    let mut known: BTreeSet<_> = RuleBook::all().iter().flat_map(|rules| vocabulary(rules)).collect();
    known.extend(THEATRES.map(|theatre| format!("theatre {theatre}")));
    known.extend(Colour::NAMED.map(|(name, _)| format!("colour {name}")));
    known.extend(Pattern::ALL.map(|pattern| format!("flag {}", pattern.word())));
    for path in stored("", |path| path.ends_with("vocabulary.txt")) {
        let released = std::fs::read_to_string(&path).unwrap();
        let gone: Vec<_> = released.lines().filter(|&line| !known.contains(line)).collect();
        assert!(released.contains("mowabe: type foot") && gone.is_empty(), "{gone:?}\nThese are known: {known:#?}");
    }
}

fn particulars(scenario: &Scenario) -> Vec<String> {
    let keys = |traits: &Traits| {
        let mut sorted = traits.clone();
        sorted.0.sort_by_key(|&(key, _)| key);
        sorted.lines().join(", ")
    };
    let side = |side: Option<crate::Side>| side.map(|side| &scenario.sides[side].name);
    let mut lines = vec![
        format!("briefing {:?}", scenario.briefing),
        format!("theatre {}, cell {:.1}, seed {:?}", scenario.theatre, scenario.cell_size, scenario.seed),
        format!("first {:?}, winner at the limit {:?}", side(scenario.first), side(scenario.winner_at_limit)),
        format!("options [{}]", keys(&scenario.options)),
    ];
    lines.extend(scenario.sides.0.iter().map(|army| format!("{} is told {:?}", army.name, army.briefing)));
    lines.extend(scenario.pieces.iter().map(|piece| {
        let colours: Vec<_> = piece.livery.uniform.colours().map(|(part, it)| format!("{part} {}", it.hex())).collect();
        format!("{} [{}] [{}]", piece.id, keys(&piece.traits), colours.join(", "))
    }));
    let hints = scenario.hints.iter();
    lines.extend(hints.map(|it| format!("hint {:?} {:?} {:?} {:?}", it.turn, it.phase, side(it.side), it.text)));
    lines
}

#[test]
fn every_key_that_the_reader_keeps_to_itself_reads_as_it_did() {
    let is_wanted = |path: &Path| path.extension().is_some_and(|it| it == "more");
    for path in [stored("scenarios", is_wanted), stored("battles", is_wanted)].concat() {
        let scenario = Scenario::load(&path.with_extension("toml"))
            .unwrap_or_else(|_| Game::load(&path.with_extension("json")).unwrap().scenario().clone());
        let (stored, found) = (std::fs::read_to_string(&path).unwrap(), particulars(&scenario));
        assert!(stored.lines().eq(&found), "{} now reads as:\n{}\n.", path.display(), found.join("\n"));
    }
}
