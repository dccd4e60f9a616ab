//! Whole games.

use std::sync::atomic::{AtomicU32, Ordering};

use sandtable_ai::{Level, Player, Trial, fight_out, simulate};
use sandtable_rules::{BySide, Game, RuleBook, Seat};

use crate::table::{generated, generated_in};

const TRIAL: Trial = Trial {
    games: 2,
    players: [Player::steady(Level::Recruit), Player::steady(Level::Random)],
    swap: true,
    seed: 1,
    threads: Some(1),
};

#[test]
fn the_recruit_beats_random_from_both_sides() {
    for rules in RuleBook::all().iter().filter(|rules| rules.is_enforced()) {
        let wins: u32 = (0..10).map(|seed| simulate(&generated_in(rules, seed), &TRIAL, || ()).wins[0]).sum();
        assert!(wins >= 18, "{}: {wins} of 20", rules.id);
    }
}

#[test]
fn recruits_fight_to_a_finish() {
    // Where ground is counted at the limit, or one side need only hold out, to reach it after a fight is a finish.
    let stalls = |scenario, seed| {
        let mut game = Game::new(scenario, BySide::from_fn(|_| Seat::new("recruit")), seed);
        fight_out(&mut game);
        let (battle, lost) = (game.battle(), game.report().units_lost.0.iter().sum::<u32>());
        let is_timed = !battle.counsel().prizes().is_empty() || battle.scenario().winner_at_limit.is_some();
        battle.outcome().is_none_or(|outcome| outcome.at_limit && !(is_timed && lost >= 3))
    };
    for rules in RuleBook::all().iter().filter(|rules| rules.is_enforced()) {
        let stalled = (0..10).filter(|&seed| stalls(generated_in(rules, seed), seed)).count();
        assert!(stalled <= 1, "{}: {stalled} of 10", rules.id);
    }
}

#[test]
fn the_tally_is_the_same_on_any_number_of_threads() {
    let trial = Trial { games: 7, players: [Level::Recruit.into(); 2], ..TRIAL };
    let on = |threads| simulate(&generated(3), &Trial { threads, ..trial }, || ());
    assert_eq!(on(Some(1)), on(Some(3)));
    assert_eq!(on(Some(1)), on(None));
}

#[test]
fn swapping_plays_each_seed_from_both_sides() {
    let tally = simulate(&generated(3), &Trial { games: 6, players: [Level::Recruit.into(); 2], ..TRIAL }, || ());
    assert_eq!(tally.wins[0], tally.wins[1]);
}

#[test]
fn every_game_is_counted_once() {
    for games in [0, 5] {
        let played = AtomicU32::new(0);
        let trial = Trial { games, players: [Level::Random.into(); 2], ..TRIAL };
        let tally = simulate(&generated(0), &trial, || _ = played.fetch_add(1, Ordering::Relaxed));
        assert_eq!((tally.games, played.into_inner()), (games, games));
        assert_eq!(tally.wins[0] + tally.wins[1] + tally.draws, games);
        assert!(tally.mean_turns.is_finite());
    }
}

#[test]
fn an_unknown_level_lists_the_known_ones() {
    assert_eq!("Recruit".parse(), Ok(Level::Recruit));
    assert!("admiral".parse::<Level>().unwrap_err().to_string().ends_with("random, recruit, veteran, general"));
}
