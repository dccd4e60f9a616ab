//! Many games of one scenario between two opponents.

use std::sync::Arc;

use sandtable_rules::{BySide, Scenario, Side};
use serde::Serialize;

use crate::Player;
use crate::bout::{Bout, in_parallel};

/// The games to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trial {
    /// In all.
    pub games: u32,
    /// The first takes the scenario's first side, unless they swap.
    pub players: [Player; 2],
    /// Play each seed twice, the second time with the players on the other sides.
    pub swap: bool,
    pub seed: u64,
    /// None for one on each core.
    pub threads: Option<usize>,
}

/// How the games went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Tally {
    pub games: u32,
    /// By player, in the order of [`Trial::players`].
    pub wins: [u32; 2],
    /// In the order of the scenario's sides.
    pub wins_by_side: [u32; 2],
    pub draws: u32,
    /// Games that reached the turn limit, whoever won them.
    pub timeouts: u32,
    pub mean_turns: f64,
    pub actions: u64,
}

/// A tally in whole numbers, which add up alike in any order.
#[derive(Default)]
struct Count {
    tally: Tally,
    turns: u64,
}

impl Count {
    fn and(self, other: Self) -> Self {
        let (a, b) = (self.tally, other.tally);
        let tally = Tally {
            games: a.games + b.games,
            wins: [0, 1].map(|player| a.wins[player] + b.wins[player]),
            wins_by_side: [0, 1].map(|side| a.wins_by_side[side] + b.wins_by_side[side]),
            draws: a.draws + b.draws,
            timeouts: a.timeouts + b.timeouts,
            mean_turns: 0.0,
            actions: a.actions + b.actions,
        };
        Self { tally, turns: self.turns + other.turns }
    }
}

/// Plays the trial, calling `progress` after each game. The tally is the same on any number of threads.
pub fn simulate(scenario: &Arc<Scenario>, trial: &Trial, progress: impl Fn() + Sync) -> Tally {
    let game = |number| {
        let count = play(scenario, trial, number);
        progress();
        count
    };
    let Count { tally, turns } = in_parallel(trial.games, trial.threads, game, Count::and);
    Tally { mean_turns: turns as f64 / f64::from(tally.games.max(1)), ..tally }
}

fn play(scenario: &Arc<Scenario>, trial: &Trial, number: u32) -> Count {
    let (round, is_swapped) = if trial.swap { (number / 2, number % 2 == 1) } else { (number, false) };
    let player = |side: Side| if is_swapped { side.enemy().index() } else { side.index() };
    let mut bout = Bout::new(scenario, BySide::from_fn(|side| trial.players[player(side)]), trial.seed, round);
    let mut tally = Tally { games: 1, ..Tally::default() };
    while bout.step_quietly() {
        tally.actions += 1;
    }
    let battle = bout.battle;
    tally.timeouts = battle.outcome().is_some_and(|outcome| outcome.at_limit).into();
    match battle.outcome().and_then(|outcome| outcome.winner) {
        Some(side) => (tally.wins[player(side)], tally.wins_by_side[side.index()]) = (1, 1),
        None => tally.draws = 1,
    }
    Count { tally, turns: battle.turn().into() }
}
