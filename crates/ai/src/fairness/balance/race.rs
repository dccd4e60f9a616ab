//! Successive halving: every variant gets a few games, and the better half twice as many, until few are left.

use std::iter::successors;

use sandtable_rules::Side;

use super::Variant;
use crate::fairness::upshot::Upshot;
use crate::{Results, Watch};

pub(super) const FINALISTS: usize = 4;
/// The first lap has one game for every so many of the appraisal's, and no fewer than the least.
const GAMES_TO_ONE_OF_A_LAP: u32 = 25;
const LEAST_IN_A_LAP: u32 = 8;
/// A battle that is evened by being drawn is not mended. Each point of added draws counts as so much tilt.
const COST_OF_DRAWS: f64 = 0.5;
/// How much a lead in losses adds to a tilt. It tells apart changes that still lose every game.
const WEIGHT_OF_LOSSES: f64 = 0.3;

pub(super) struct Race<'a> {
    /// Of the scenario as it is.
    pub(super) before: &'a Results,
    pub(super) watch: &'a Watch,
}

pub(super) struct Entrant {
    pub(super) variant: Variant,
    /// Of the games that it has had.
    pub(super) results: Results,
    upshots: Vec<Upshot>,
}

impl Race<'_> {
    /// All of them, the most even first. They all play the same seeds, which are not the appraisal's.
    pub(super) fn rank(&self, field: Vec<Variant>, what: &str) -> Option<Vec<Entrant>> {
        let (laps, seed) = (self.laps(field.len()), self.before.seed.wrapping_add(1));
        let total =
            laps.iter().map(|&(runners, games)| games.saturating_mul(runners as u32)).fold(0, u32::saturating_add);
        self.watch.begin(format!("Trying {what}, {} in all", field.len()), total);

        let enter = |variant| Entrant { variant, results: Results::of(&[], seed), upshots: Vec::new() };
        let mut entrants: Vec<_> = field.into_iter().map(enter).collect();
        for (runners, games) in laps {
            let running = &mut entrants[..runners];
            let upshots = self.watch.play(games.saturating_mul(runners as u32), |number| {
                let Entrant { variant, results, .. } = &running[(number / games) as usize];
                Upshot::play(variant.draft.sketch(), seed, results.games + number % games, self.watch)
            })?;
            for (entrant, upshots) in running.iter_mut().zip(upshots.chunks(games as usize)) {
                entrant.upshots.extend(upshots);
                entrant.results = Results::of(&entrant.upshots, seed);
            }
            running.sort_by(|one, other| self.handicap(one).total_cmp(&self.handicap(other)));
        }
        Some(entrants)
    }

    /// From a battle that is even, and drawn no more often than before.
    pub(super) fn distance(&self, results: &Results) -> f64 {
        results.tilt() + COST_OF_DRAWS * (results.draws.share - self.before.draws.share).max(0.0)
    }

    fn handicap(&self, Entrant { variant, results, .. }: &Entrant) -> f64 {
        let lost = |side: Side| results.mean_units_lost[side] / f64::from(variant.draft.sketch().force(side).max(1));
        let lead_in_losses = lost(results.leader().enemy()) - lost(results.leader());
        self.distance(results) + WEIGHT_OF_LOSSES * results.tilt() * lead_in_losses
    }

    /// For each lap, how many run in it and the games that each adds.
    fn laps(&self, field: usize) -> Vec<(usize, u32)> {
        let first = (self.before.games / GAMES_TO_ONE_OF_A_LAP).max(LEAST_IN_A_LAP);
        let runners = successors(Some(field), |&runners| (runners > 2 * FINALISTS).then_some(runners.div_ceil(2)));
        let doubling = successors(Some(first), |games| games.checked_mul(2));
        runners.zip([first].into_iter().chain(doubling)).collect()
    }
}
