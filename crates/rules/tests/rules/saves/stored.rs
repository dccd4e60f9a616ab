//! Saves as they were written, each in the middle of an attack if its rules ask anything there. They are never
//! regenerated: a new format adds its own.

use rand::SeedableRng;
use rand_pcg::Pcg32;
use sandtable_rules::{FileKind, Game, RuleBook};
use serde_json::Value;

use crate::conformance::playout::play_on;
use crate::files;

#[test]
fn a_stored_save_of_every_rule_set_opens_whole_and_plays_on() {
    let mut covered = Vec::new();
    for path in files::under("tests/saves").into_iter().filter(|path| FileKind::of(path) == FileKind::SavedGame) {
        let stored: Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
        let game = Game::load(&path).unwrap_or_else(|error| panic!("{} {error}", path.display()));
        assert_eq!(stored["checksum"], game.battle().checksum());
        assert_eq!(stored["record"], serde_json::to_value(game.record()).unwrap());
        assert!(game.battle().decision().unwrap().standing.is_some() || game.scenario().rules.replies.is_empty());
        play_on(game.battle().clone(), 200, &mut Pcg32::seed_from_u64(1));
        covered.push(game.scenario().rules.id);
    }
    assert!(RuleBook::all().iter().all(|rules| covered.contains(&rules.id)), "{covered:?}");
}
