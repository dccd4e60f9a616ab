//! Saved games.

use std::path::PathBuf;
use std::sync::LazyLock;

use sandtable_rules::internal::FileKind;
use sandtable_rules::{Game, RuleBook, Verified};

use super::{assert_described, assert_kept, assert_plays_on, description, opened, stored};

static GAMES: LazyLock<Vec<(PathBuf, Game)>> = LazyLock::new(|| {
    stored("battles", "json").into_iter().map(|path| (path.clone(), opened(&path, Game::load(&path)))).collect()
});

#[test]
fn every_battle_comes_back_whole_and_can_be_told() {
    for (path, game) in GAMES.iter() {
        assert_eq!(FileKind::of(path), FileKind::SavedGame, "{}", path.display());
        assert_described(path, &description::game(game));
        assert_kept(path, &game.to_json());
        let events = game.record().iter().flat_map(|entry| &entry.events);
        let told = events.filter_map(|event| event.dispatch(game.scenario())).count();
        assert!(told > 0 || game.battle().turn() == 0, "{}", path.display());
    }
}

#[test]
fn every_battle_plays_on() {
    GAMES.iter().for_each(|(path, game)| assert_plays_on(path, game.clone()));
}

#[test]
fn no_rule_has_changed_unless_its_revision_has() {
    for (path, game) in GAMES.iter() {
        let verdict = game.verify();
        assert!(verdict.is_ok(), "{}: {verdict:?}; raise the revision of {}", path.display(), game.scenario().rules.id);
    }
}

#[test]
fn a_seed_rolls_the_dice_that_it_did() {
    let mut dice = 0;
    for (path, game) in GAMES.iter().filter(|(_, it)| !it.is_umpired() && matches!(it.verify(), Ok(Verified::Replayed)))
    {
        // Its dice were chosen, although it is not marked as umpired.
        if path.ends_with("tether-town.json") {
            continue;
        }
        let Some(last) = game.record().iter().rposition(|entry| !entry.dice.is_empty()) else { continue };
        let (entry, mut again) = (&game.record()[last], game.clone());
        assert!(again.rewind(last), "{}", path.display());
        let action = opened(path, again.scenario().action(&entry.action));
        assert_eq!(opened(path, again.play(action)).dice, entry.dice, "{}", path.display());
        dice += entry.dice.len();
    }
    assert!(dice > 20, "only {dice} dice were compared; add saves under today's revisions");
}

#[test]
fn every_rule_set_has_a_save_of_each_sort_and_one_at_each_of_its_choices_out_of_turn() {
    for rules in RuleBook::all() {
        let games = || GAMES.iter().map(|(_, game)| game).filter(|game| game.scenario().rules.id == rules.id);
        let is_overruled =
            |game: &Game| game.is_umpired() && game.record().iter().any(|entry| entry.ruling().is_some());
        assert!(games().any(|game| game.battle().outcome().is_some()), "{} has no finished game", rules.id);
        assert!(games().any(|game| game.battle().outcome().is_none()), "{} has no unfinished game", rules.id);
        assert!(games().any(is_overruled), "{} has no umpired game", rules.id);
        assert!(
            games().any(|game| game.scenario().has_house_rules()) || !rules.is_enforced(),
            "{} has no house rules",
            rules.id
        );
        let asked: Vec<_> = games().filter_map(|game| Some(game.battle().decision()?.standing?.0.word)).collect();
        for reply in rules.replies {
            assert!(asked.contains(&reply.word), "{} has no save that waits for \"{}\"", rules.id, reply.word);
        }
    }
}
