//! The corpus: files as releases wrote them, which every later release must open whole. Beside each is a description
//! of what it holds. Files are only ever added, so when one of these tests fails it is the program that must change.

mod battles;
mod campaigns;
mod description;
mod ledger;
mod typed;

use std::path::{Path, PathBuf};

use rand::SeedableRng;
use rand_pcg::Pcg32;
use sandtable_rules::{Game, Verified};
use serde_json::Value;

use crate::conformance::playout::{choose, play_on};
use crate::files;

const CORPUS: &str = "../../tests/corpus";

/// The files of every format in a folder of this name, that have this extension. There is at least one.
fn stored(folder: &str, extension: &str) -> Vec<PathBuf> {
    let is_wanted = |path: &PathBuf| {
        path.parent().is_some_and(|parent| parent.ends_with(folder))
            && path.extension().is_some_and(|it| it == extension)
    };
    let stored: Vec<_> = files::under(CORPUS).into_iter().filter(is_wanted).collect();
    assert!(!stored.is_empty(), "the corpus has no {extension} file in {folder}");
    stored
}

#[track_caller]
fn opened<T>(path: &Path, result: Result<T, impl std::fmt::Display>) -> T {
    result.unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

#[track_caller]
fn assert_described(path: &Path, lines: &[String]) {
    let (file, path) = (path.with_extension("txt"), path.display());
    let Ok(stored) = std::fs::read_to_string(&file) else {
        panic!("{path} is new. Check this against it, and write it to {}:\n{}", file.display(), lines.join("\n"))
    };
    for (stored, found) in stored.lines().zip(lines) {
        assert_eq!(stored, found, "{path} no longer opens as it did");
    }
    assert_eq!(stored.lines().count(), lines.len(), "{path} no longer opens as it did");
}

/// Saving it again keeps every value that it had. Keys may have been added, which changes the checksums.
#[track_caller]
fn assert_kept(path: &Path, saved_again: &str) {
    let stored = opened(path, serde_json::from_slice(&opened(path, std::fs::read(path))));
    let lost = first_lost(&stored, &opened(path, serde_json::from_str(saved_again)));
    assert_eq!(lost, None, "{} loses this when it is saved again", path.display());
}

fn first_lost(old: &Value, new: &Value) -> Option<String> {
    match (old, new) {
        (Value::Object(old), Value::Object(_)) => old
            .iter()
            .filter(|(key, _)| !["format", "checksum", "seal"].contains(&key.as_str()))
            .find_map(|(key, old)| Some(format!("/{key}{}", first_lost(old, &new[key])?))),
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => old
            .iter()
            .zip(new)
            .enumerate()
            .find_map(|(nth, (old, new))| Some(format!("/{nth}{}", first_lost(old, new)?))),
        (Value::Number(_), _) if old.is_f64() => (old.as_f64() != new.as_f64()).then(String::new),
        _ => (old != new).then(String::new),
    }
}

/// It answers what a front end asks, takes more actions, and can be saved and opened again after them.
#[track_caller]
fn assert_plays_on(path: &Path, mut game: Game) {
    let (mut chance, entries) = (Pcg32::seed_from_u64(1), game.record().len());
    let (was_over, before) = (game.battle().outcome().is_some(), opened(path, game.verify()));
    play_on(game.battle().clone(), 5, &mut chance);
    while game.battle().outcome().is_none() && game.record().len() < entries + 40 {
        opened(path, game.play(choose(game.battle(), &mut chance)));
    }
    let again = opened(path, Game::from_json(&game.to_json()));
    assert!(again.battle() == game.battle() && (was_over || again.record().len() > entries), "{}", path.display());
    assert_eq!(opened(path, again.verify()) == Verified::Replayed, before == Verified::Replayed, "{}", path.display());
}
