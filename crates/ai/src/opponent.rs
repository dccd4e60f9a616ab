//! A computer player.

use rand::SeedableRng;
use rand_pcg::Pcg32;
use sandtable_rules::{Action, Battle};

use crate::{Level, random, tactics};

/// A computer player. It keeps no plan, so a new one may take over at any decision, and it never sees the game's dice.
#[derive(Clone, Debug)]
pub struct Opponent {
    level: Level,
    whim: Pcg32,
}

impl Opponent {
    /// The same seed makes the same choices.
    pub fn new(level: Level, seed: u64) -> Self {
        Self { level, whim: Pcg32::seed_from_u64(seed) }
    }

    /// A legal action for the side whose decision it is. None only if the battle is over.
    pub fn choose(&mut self, battle: &Battle) -> Option<Action> {
        match self.level {
            Level::Random => random::choose(battle, &mut self.whim),
            Level::Recruit => tactics::choose(battle, &mut self.whim),
        }
    }
}
