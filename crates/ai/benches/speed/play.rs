//! Whole games at random on one core: choosing each action, and applying it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use sandtable_ai::{Level, Opponent};
use sandtable_rules::{Battle, Dice};

use crate::Section;
use crate::clock::{GRACE, Growth};
use crate::request::Request;
use crate::sample::{ALWAYS_LEGAL, Sample};

pub const SECTION: Section = Section {
    word: "play",
    title: "Random play on one core",
    headings: &[
        "Whole games",
        "Actions a second",
        "Player turns a second",
        "Times the cost",
        "Times each peer's speed",
    ],
    rows,
};

/// The clock is read once in so many actions, so that reading it costs next to nothing.
const BETWEEN_GLANCES: u64 = 256;

#[derive(Default)]
struct Count {
    games: u64,
    actions: u64,
    turns: u64,
    spent: Duration,
}

fn rows(request: &Request, samples: &[Sample], section: &Section) {
    let mut growth = Growth::default();
    for sample in samples {
        let count = play(sample, request.allowance);
        let [actions, turns] = [count.actions, count.turns].map(|count_of| count_of as f64 / count.spent.as_secs_f64());
        let peers: Vec<_> = request.peers.iter().map(|(name, rate)| format!("{:.2} {name}", actions / rate)).collect();
        let rates = [format!("{actions:.0}"), format!("{turns:.0}"), growth.to(1.0 / actions), peers.join(", ")];
        section.print(&sample.name, &[&[count.games.to_string()][..], &rates].concat());
    }
}

/// Goes round the scenarios with new seeds. Only making the opening position is off the clock.
fn play(sample: &Sample, allowance: Duration) -> Count {
    let mut count = Count::default();
    for (seed, scenario) in (0..).zip(sample.scenarios.iter().cycle()) {
        let mut battle = Battle::new(Arc::clone(scenario));
        let (mut player, mut dice) = (Opponent::new(Level::Random, !seed), Dice::seeded(seed));
        let (mut turn, start) = (None, Instant::now());
        while let Some(action) = player.choose(&battle) {
            battle.apply_quietly(action, &mut dice).expect(ALWAYS_LEGAL);
            count.actions += 1;
            count.turns += u64::from(std::mem::replace(&mut turn, battle.player_turn()) != turn);
            if count.actions % BETWEEN_GLANCES == 0 && start.elapsed() > allowance * GRACE {
                break;
            }
        }
        count.spent += start.elapsed();
        count.games += u64::from(battle.outcome().is_some());
        if count.spent > allowance {
            break;
        }
    }
    count
}
