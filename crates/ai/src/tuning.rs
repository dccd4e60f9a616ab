//! Games between veterans of different schools, for the benchmark that tunes them.

use std::sync::Arc;

use sandtable_rules::{Battle, BySide, Scenario, Side};

use crate::Temperament;
use crate::cast::Cast;
use crate::ledger::Ledger;
use crate::tactics::{Brief, School, Style, Tactician, VETERAN};

/// What a win is worth in ordinary units, on top of the margin in losses. That says less of one by the clock.
const VICTORY: f32 = 1.0;
const VICTORY_AT_THE_LIMIT: f32 = 2.5;
/// What a unit's worth of luck goes on to gain, besides itself.
const FRUIT_OF_LUCK: f32 = 0.45;

/// A veteran with weights of his own, or a recruit.
#[derive(Clone)]
pub struct Pupil(Option<Arc<School>>);

impl Pupil {
    pub const RECRUIT: Self = Self(None);
    /// The text of `veteran.toml`, as it was compiled.
    pub const WEIGHTS: &str = VETERAN;

    pub fn with(weights: toml::Table) -> Result<Self, toml::de::Error> {
        weights.try_into().map(|school| Self(Some(Arc::new(school))))
    }

    /// The table of the weights that a scenario is played by.
    pub fn table_for(scenario: &Arc<Scenario>) -> String {
        Style::of(&Battle::new(Arc::clone(scenario))).word()
    }

    /// One game on the first side. Gives 1, 0 or -1 for the result, and a score in units with less luck in it.
    pub fn spar(&self, rival: &Self, scenario: &Arc<Scenario>, seed: u64) -> [f32; 2] {
        let (mut battle, mut cast) = (Battle::new(Arc::clone(scenario)), Cast::of(seed));
        let mut players =
            BySide([self, rival].map(|pupil| Tactician::new(Brief::new(pupil.0.clone(), Temperament::Steady))));
        let mut ledger = Ledger::open(&battle);
        let opening = ledger.balance(&battle);
        while let Some(action) = battle.decision().and_then(|it| players[it.side].choose(&battle, &mut cast.whim())) {
            ledger.enter(&battle, action);
            cast.apply(&mut battle, action);
        }
        let winner = battle.outcome().and_then(|outcome| outcome.winner);
        let result = winner.map_or(0.0, |side| if side == Side::First { 1.0 } else { -1.0 });
        let victory =
            if battle.outcome().is_some_and(|outcome| outcome.at_limit) { VICTORY_AT_THE_LIMIT } else { VICTORY };
        [result, victory * result + ledger.balance(&battle) - opening - FRUIT_OF_LUCK * ledger.luck(&battle)]
    }
}
