//! A computer player at a battle.

use rand::SeedableRng;
use rand_pcg::Pcg32;
use sandtable_rules::{Action, Battle};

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

    /// Takes over the plan and the memory of the one that made this side's last decision, if it was the same player.
    pub fn relieving(self, last: Option<Self>) -> Self {
        match last.filter(|last| last.player == self.player) {
            Some(last) => Self { whim: self.whim, ..last },
            None => self,
        }
    }

    /// A legal action for the side whose decision it is. None only if the battle is over.
    pub fn choose(&mut self, battle: &Battle) -> Option<Action> {
        self.choose_under(battle, &Watch::default())
    }

    /// The same, and a search stops as soon as the watch is cancelled, with the best plan so far.
    pub fn choose_under(&mut self, battle: &Battle, watch: &Watch) -> Option<Action> {
        let depth = match self.player.level {
            Level::Random => return random::choose(battle, &mut self.whim),
            Level::Recruit => None,
            Level::Veteran => Some(&Depth::VETERAN),
            Level::General => Some(&Depth::GENERAL),
        };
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
