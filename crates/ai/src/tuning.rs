//! Games between veterans of different schools, for the benchmark that tunes them.

use std::sync::Arc;

use sandtable_rules::{Battle, BySide, Scenario, Side};

use crate::bout::Bout;
use crate::ledger::Ledger;
use crate::tactics::{School, Style, VETERAN};
use crate::{Level, Opponent};

/// What a unit's worth of luck in the attacks is taken to add to a result.
const WORTH_OF_LUCK: f32 = 0.22;
/// And what a unit of the margin counts for, so that a one-sided scenario teaches something too.
const WORTH_OF_A_MARGIN: f32 = 0.08;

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

    /// One game on the first side. Gives 1, 0 or -1 for the result, and a score with less luck in it.
    pub fn spar(&self, rival: &Self, scenario: &Arc<Scenario>, seed: u64) -> [f32; 2] {
        let pupils = BySide([self, rival]);
        let opponent = |side, seed| Opponent::of_school(Level::Veteran.into(), pupils[side].0.clone(), seed);
        let mut bout = Bout::between(scenario, opponent, seed, 0);
        let mut ledger = Ledger::open(&bout.battle);
        let opening = ledger.balance(&bout.battle);
        while bout.step_watched(|battle, action| ledger.enter(battle, action)) {}
        let winner = bout.battle.outcome().and_then(|outcome| outcome.winner);
        let result = winner.map_or(0.0, |side| if side == Side::First { 1.0 } else { -1.0 });
        let margin = ledger.balance(&bout.battle) - opening;
        [result, result - WORTH_OF_LUCK * ledger.luck(&bout.battle) + WORTH_OF_A_MARGIN * margin]
    }
}
