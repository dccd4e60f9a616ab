//! How often something happened, and how far that can be trusted.

use std::fmt;

use serde::Serialize;

/// The standard errors within which 95% of estimates fall.
pub(super) const STANDARD_ERRORS: f64 = 1.96;

/// A share of some games, from 0 to 1. It is written as "62% ± 4".
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Rate {
    pub count: u32,
    pub share: f64,
    /// From `share` to the further of `low` and `high`.
    pub margin: f64,
    /// With `high`, the ends of the 95% interval.
    pub low: f64,
    pub high: f64,
}

impl Rate {
    /// Wilson's interval, which unlike the usual one does not shrink to nothing at 0% and 100%.
    pub fn of(count: usize, games: usize) -> Self {
        let (hits, games, square) = (count as f64, games as f64, STANDARD_ERRORS * STANDARD_ERRORS);
        let share = hits / games.max(1.0);
        let middle = (hits + square / 2.0) / (games + square);
        let spread = STANDARD_ERRORS * (hits * (1.0 - share) + square / 4.0).sqrt() / (games + square);
        let (low, high) = ((middle - spread).clamp(0.0, share), (middle + spread).clamp(share, 1.0));
        Self { count: count as u32, share, margin: (share - low).max(high - share), low, high }
    }
}

impl fmt::Display for Rate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.0}% ± {:.0}", 100.0 * self.share, (100.0 * self.margin).max(1.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The chance of each count is worked out from the binomial distribution.
    #[test]
    fn the_interval_holds_the_true_share_about_95_times_in_100() {
        const GAMES: usize = 200;
        for truth in [0.03_f64, 0.2, 0.5, 0.65] {
            let (mut chance, mut held) = ((1.0 - truth).powi(GAMES as i32), 0.0);
            for count in 0..=GAMES {
                let rate = Rate::of(count, GAMES);
                held += if (rate.low..=rate.high).contains(&truth) { chance } else { 0.0 };
                chance *= (GAMES - count) as f64 / (count + 1) as f64 * truth / (1.0 - truth);
            }
            assert!((0.93..0.97).contains(&held), "{truth}: {held}");
        }
    }

    #[test]
    fn a_clean_sweep_and_no_games_both_leave_room_for_doubt() {
        assert_eq!(Rate::of(20, 20).to_string(), "100% ± 16");
        assert_eq!(Rate::of(0, 0).to_string(), "0% ± 100");
    }
}
