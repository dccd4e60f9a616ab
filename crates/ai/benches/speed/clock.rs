//! Taking times, and writing them.

use std::hint::black_box;
use std::time::{Duration, Instant};

/// Work that has begun is given up only when it has run to so many times its allowance.
pub const GRACE: u32 = 5;
const REPEATS: usize = 3;

/// The least of a few tries, since whatever else the machine does can only add to it.
pub fn least<T>(work: impl Fn() -> T) -> Duration {
    let time = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    };
    (0..REPEATS).map(time).min().unwrap_or_default()
}

/// Takes the times one by one, until there are no more or the allowance is spent.
pub fn within(allowance: Duration, times: impl Iterator<Item = Duration>) -> Times {
    let start = Instant::now();
    let mut taken = Vec::new();
    for time in times {
        taken.push(time);
        if start.elapsed() > allowance {
            break;
        }
    }
    taken.sort();
    Times(taken)
}

/// From the least to the greatest.
pub struct Times(Vec<Duration>);

impl Times {
    pub fn count(&self) -> String {
        self.0.len().to_string()
    }

    pub fn mean(&self) -> String {
        self.0.iter().sum::<Duration>().checked_div(self.0.len() as u32).map(written).unwrap_or_default()
    }

    /// The least time that so many in a hundred do not exceed.
    pub fn percentile(&self, share: usize) -> String {
        let rank = (self.0.len() * share).div_ceil(100);
        self.0.get(rank.saturating_sub(1)).copied().map(written).unwrap_or_default()
    }
}

/// To three figures.
pub fn written(time: Duration) -> String {
    let seconds = time.as_secs_f64();
    let (scale, unit) =
        [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")].into_iter().find(|unit| seconds >= unit.0).unwrap_or((1e-9, "ns"));
    let number = seconds / scale;
    format!("{number:.*} {unit}", usize::from(number < 100.0) + usize::from(number < 10.0))
}

/// What the large table costs, as a multiple of what the usual one did.
#[derive(Default)]
pub struct Growth(Option<f64>);

impl Growth {
    /// Blank for the first cost.
    pub fn to(&mut self, cost: f64) -> String {
        self.0.replace(cost).map(|usual| format!("{:.1}", cost / usual)).unwrap_or_default()
    }
}
