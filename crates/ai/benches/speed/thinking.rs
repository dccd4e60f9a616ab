//! How long each level takes over a player turn. All are given the same positions, in the same order.

use std::time::{Duration, Instant};

use sandtable_ai::{Level, Opponent};
use sandtable_rules::{Battle, Dice};

use crate::Section;
use crate::clock::{GRACE, within, written};
use crate::request::Request;
use crate::sample::{ALWAYS_LEGAL, Sample};

pub const SECTION: Section = Section {
    word: "turns",
    title: "A player turn, with every core free to the player",
    headings: &["Level", "Turns", "Median", "99th percentile", "Greatest", "Given up after"],
    rows,
};

/// However short the allowance, a turn has this long.
const PATIENCE: Duration = Duration::from_secs(10);

fn rows(request: &Request, samples: &[Sample], section: &Section) {
    let patience = PATIENCE.max(request.allowance * GRACE);
    for sample in samples {
        for &level in &request.levels {
            let mut given_up = String::new();
            let times = (0..).zip(&sample.positions().turns).map(|(seed, battle)| {
                let time = play_turn(battle.clone(), level, seed, patience);
                if time > patience {
                    given_up = written(time);
                }
                time
            });
            let times = within(request.allowance, times);
            let [median, high, greatest] = [50, 99, 100].map(|share| times.percentile(share));
            section.print(&sample.name, &[level.word().into(), times.count(), median, high, greatest, given_up]);
        }
    }
}

/// With the enemy's answers in it, which the same level gives.
fn play_turn(mut battle: Battle, level: Level, seed: u64, patience: Duration) -> Duration {
    let (mut player, mut dice) = (Opponent::new(level, !seed), Dice::seeded(seed));
    let (turn, start) = (battle.player_turn(), Instant::now());
    while battle.player_turn() == turn
        && start.elapsed() <= patience
        && let Some(action) = player.choose(&battle)
    {
        battle.apply_quietly(action, &mut dice).expect(ALWAYS_LEGAL);
    }
    start.elapsed()
}
