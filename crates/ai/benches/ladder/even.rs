//! Generated scenarios in which either side has a chance. In the others, whoever has the stronger side wins, and that
//! shows nothing of the players.

use std::sync::Arc;

use rayon::prelude::*;
use sandtable_ai::{Level, Trial, simulate};
use sandtable_rules::{RuleBook, Scenario};

/// Each side must win so many, of so many games between recruits.
const TEST: [u32; 2] = [3, 10];
const BATCH: u64 = 16;

/// So many scenarios from this seed on, each with its seed. With `--even` among the arguments, only those that pass.
pub fn scenarios(rules: &RuleBook, first: u64, count: usize) -> Vec<(u64, Arc<Scenario>)> {
    let must_be_even = std::env::args().any(|word| word == "--even");
    let generated = |seed| (seed, Scenario::parse("generated", &rules.generate(seed)).expect("it is valid"));
    let batch = |start| {
        let all = (start..start + BATCH).into_par_iter().map(generated);
        all.filter(|(_, scenario)| !must_be_even || is_even(scenario)).collect::<Vec<_>>()
    };
    (first..).step_by(BATCH as usize).flat_map(batch).take(count).collect()
}

fn is_even(scenario: &Arc<Scenario>) -> bool {
    let ([wanted, games], mut wins) = (TEST, [0, 0]);
    for game in 1..=games {
        let trial =
            Trial { games: 1, players: [Level::Recruit.into(); 2], swap: false, seed: game.into(), threads: Some(1) };
        let won = simulate(scenario, &trial, || ()).wins;
        wins = [wins[0] + won[0], wins[1] + won[1]];
        let fewer = wins[0].min(wins[1]);
        if fewer >= wanted || fewer + games - game < wanted {
            return fewer >= wanted;
        }
    }
    false
}
