//! A computer player at a battle.

use rand::SeedableRng;
use rand_pcg::Pcg32;
use sandtable_rules::{Action, Battle, Game, Side};

use crate::search::Depth;
use crate::tactics::{Brief, School, Tactician};
use crate::{Level, Player, Watch, random, search};

/// A computer player for one side. It never sees the game's dice, and a new one may take over at any decision.
#[derive(Clone, Debug)]
pub struct Opponent {
    player: Player,
    whim: Pcg32,
    tactician: Tactician,
    /// The turn that its postures were chosen for.
    planned_for: u16,
}

impl Opponent {
    /// The same seed makes the same choices. A secret temperament must have been [drawn](Player::drawn).
    pub fn new(player: impl Into<Player>, seed: u64) -> Self {
        let player = player.into();
        let is_seasoned = matches!(player.level, Level::Veteran | Level::General);
        let tactician = Tactician::new(Brief::new(is_seasoned.then(School::veteran), player.temperament));
        Self { player, whim: Pcg32::seed_from_u64(seed), tactician, planned_for: 0 }
    }

    /// For the decision that a game waits for. It carries on the plan and the memory of `last`, which made this side's
    /// decision before, if that was the same player.
    ///
    /// Its whims are seeded afresh from the game's seed and length, so a reloaded game has the same ones.
    pub fn seated_at(game: &Game, player: Player, last: Option<Self>) -> Self {
        let side = game.battle().decision().map_or(Side::First, |decision| decision.side);
        let fresh = Self::new(player.drawn(game.seed(), side), whim_at(game.seed(), game.record().len()));
        match last.filter(|last| last.player == fresh.player) {
            Some(last) => Self { whim: fresh.whim, ..last },
            None => fresh,
        }
    }

    /// A legal action for the side whose decision it is. None only if the battle is over.
    pub fn choose(&mut self, battle: &Battle) -> Option<Action> {
        self.choose_under(battle, &Watch::default())
    }

    /// The same, and a search stops as soon as the watch is cancelled, with the best plan so far.
    pub fn choose_under(&mut self, battle: &Battle, watch: &Watch) -> Option<Action> {
        if self.player.level == Level::Random {
            return random::choose(battle, &mut self.whim);
        }
        let depth = Depth::of(self.player.level, &battle.scenario().table);
        if let Some(depth) = depth.filter(|_| self.planned_for != battle.turn() && search::has_a_say(battle)) {
            self.planned_for = battle.turn();
            search::plan(battle, &mut self.tactician, depth, &mut self.whim, watch);
        }
        self.tactician.choose(battle, &mut self.whim)
    }

    pub(crate) fn brief(&self) -> &Brief {
        &self.tactician.brief
    }
}

/// A seed for one decision, which is not the seed of the dice.
pub(crate) fn whim_at(seed: u64, decisions: usize) -> u64 {
    !seed ^ (decisions as u64).rotate_left(32)
}
