//! What a change does to a scenario: both are played on the same seeds.

use std::sync::Arc;

use sandtable_rules::{BySide, Scenario};
use serde::Serialize;

use super::rate::STANDARD_ERRORS;
use super::upshot::{Upshot, mean};
use super::{Results, Watch};

/// Two scenarios' results, and how the second's differ. Sides are matched by their order in the files.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Comparison {
    pub before: Results,
    pub after: Results,
    /// In the share of all the games.
    pub wins: BySide<Shift>,
    pub turns: Shift,
    pub units_lost: BySide<Shift>,
}

/// The mean difference between two games on one seed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Shift {
    pub change: f64,
    /// At 95%. It is infinite if there are too few games to say.
    pub margin: f64,
}

impl Shift {
    fn of(differences: &[f64]) -> Self {
        let change = mean(differences.iter().copied());
        let spread = mean(differences.iter().map(|difference| (difference - change).powi(2)));
        let margin = match differences.len() {
            0 | 1 => f64::INFINITY,
            games => STANDARD_ERRORS * (spread / (games - 1) as f64).sqrt(),
        };
        Self { change, margin }
    }

    /// "+2.5 ± 1.0", with both multiplied by `scale`. A change too small to show has no sign.
    pub fn written(self, scale: f64, places: usize) -> String {
        let (size, margin) = (format!("{:.places$}", scale * self.change.abs()), scale * self.margin);
        let sign = match size.contains(|digit| ('1'..='9').contains(&digit)) {
            true if self.change < 0.0 => "-",
            true => "+",
            false => "",
        };
        format!("{sign}{size} ± {margin:.places$}")
    }

    /// It is more than chance explains.
    pub fn is_clear(self) -> bool {
        self.change.abs() > self.margin
    }
}

/// Plays so many games of each between recruits. It is the same on any number of threads, and None if it is cancelled.
pub fn compare(
    before: &Arc<Scenario>,
    after: &Arc<Scenario>,
    games: u32,
    seed: u64,
    watch: &Watch,
) -> Option<Comparison> {
    watch.begin("Playing it with and without the change".into(), games.saturating_mul(2));
    let series = |scenario| watch.play(games, |round| Upshot::play(scenario, seed, round, watch));
    let (before, after) = (series(before)?, series(after)?);
    let shift = |measure: &dyn Fn(&Upshot) -> u16| {
        let difference = |(before, after)| f64::from(measure(after)) - f64::from(measure(before));
        Shift::of(&before.iter().zip(&after).map(difference).collect::<Vec<_>>())
    };
    Some(Comparison {
        before: Results::of(&before, seed),
        after: Results::of(&after, seed),
        wins: BySide::from_fn(|side| shift(&|upshot| (upshot.winner == Some(side)).into())),
        turns: shift(&|upshot| upshot.turns),
        units_lost: BySide::from_fn(|side| shift(&|upshot| upshot.units_lost[side])),
    })
}
