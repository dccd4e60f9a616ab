//! One seeded game between computers, and many of them at once.

use std::sync::Arc;

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use rayon::prelude::*;
use sandtable_rules::{Action, Battle, BySide, Dice, Event, Scenario};

use crate::{Opponent, Player};

pub(crate) const ALWAYS_LEGAL: &str = "an opponent chooses among the battle's own options";

pub(crate) struct Bout {
    pub(crate) battle: Battle,
    dice: Dice,
    opponents: BySide<Opponent>,
}

impl Bout {
    /// Each round of a seed is another game, and the same one whichever thread plays it.
    pub(crate) fn new(scenario: &Arc<Scenario>, players: BySide<Player>, seed: u64, round: u32) -> Self {
        let mut seeds = Pcg32::seed_from_u64(seed);
        seeds.advance(u64::from(round) << 8);
        let dice = Dice::seeded(seeds.next_u64());
        let opponents = BySide::from_fn(|side| {
            let seed = seeds.next_u64();
            Opponent::new(players[side].drawn(seed, side), seed)
        });
        Self { battle: Battle::new(Arc::clone(scenario)), dice, opponents }
    }

    /// Plays one action. False if the battle is over.
    pub(crate) fn step_quietly(&mut self) -> bool {
        self.choose().map(|action| self.battle.apply_quietly(action, &mut self.dice).expect(ALWAYS_LEGAL)).is_some()
    }

    /// As [`Self::step_quietly`], and tells what happened.
    pub(crate) fn step(&mut self) -> Option<Vec<Event>> {
        self.choose().map(|action| self.battle.apply(action, &mut self.dice).expect(ALWAYS_LEGAL))
    }

    fn choose(&mut self) -> Option<Action> {
        self.opponents[self.battle.decision()?.side].choose(&self.battle)
    }
}

/// Plays so many games, on so many threads or else one for each core, and joins their results in order.
pub(crate) fn in_parallel<T: Default + Send>(
    games: u32,
    threads: Option<usize>,
    game: impl Fn(u32) -> T + Send + Sync,
    and: impl Fn(T, T) -> T + Send + Sync,
) -> T {
    // More threads than games would only idle. To rayon, 0 is one on each core.
    let threads = threads.map_or(0, |threads| threads.min(games.max(1) as usize));
    match rayon::ThreadPoolBuilder::new().num_threads(threads).build() {
        Ok(pool) => pool.install(|| (0..games).into_par_iter().map(game).reduce(T::default, and)),
        // The system has no threads to give, and this one plays the same games.
        Err(_) => (0..games).map(game).fold(T::default(), and),
    }
}
