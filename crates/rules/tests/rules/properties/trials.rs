//! Running one seeded trial many times.

use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rand::SeedableRng;
use rand_pcg::Pcg32;

/// With fewer, all might go one way by chance.
const ENOUGH_TO_JUDGE: u64 = 40;

/// `SANDTABLE_TRIALS` is a number of trials, or a range of seeds such as `1234..1235`.
fn seeds(usual: u64) -> Range<u64> {
    let Ok(asked) = std::env::var("SANDTABLE_TRIALS") else { return 0..usual };
    let (first, end) = asked.split_once("..").unwrap_or(("0", &asked));
    let [first, end] = [first, end].map(|number| number.parse().expect("SANDTABLE_TRIALS is N, or A..B"));
    first..end
}

/// How a run went.
#[derive(Default)]
#[must_use]
pub struct Trials {
    /// The name of each batch, with its number of trials and how many of those said yes.
    counts: Vec<(String, u64, u64)>,
    failures: Vec<String>,
}

impl Trials {
    /// A batch, on every core. A trial says whether its input got past the reader. One that panics does not stop the rest.
    pub fn run(mut self, name: &str, usual: u64, trial: impl Fn(u64, &mut Pcg32) -> bool + Sync) -> Self {
        let seeds = seeds(usual);
        let (next, accepted) = (AtomicU64::new(seeds.start), AtomicU64::new(0));
        let work = || {
            let mine = std::iter::repeat_with(|| next.fetch_add(1, Relaxed)).take_while(|seed| seeds.contains(seed));
            let fails = |&seed: &u64| {
                let verdict = catch_unwind(AssertUnwindSafe(|| trial(seed, &mut Pcg32::seed_from_u64(seed))));
                verdict.map(|verdict| accepted.fetch_add(verdict.into(), Relaxed)).is_err()
            };
            mine.filter(fails).collect::<Vec<_>>()
        };
        let mut failed: Vec<_> = std::thread::scope(|scope| {
            let cores = std::thread::available_parallelism().map_or(1, usize::from);
            let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
            workers.into_iter().flat_map(|worker| worker.join().expect("it catches its panics")).collect()
        });
        failed.sort();
        let (count, accepted) = (seeds.end - seeds.start, accepted.into_inner());
        println!("{name}: {count} trials, {accepted} accepted, {} failed", failed.len());
        self.failures.extend((!failed.is_empty()).then(|| format!("{name}: seeds {failed:?}")));
        self.counts.push((name.into(), count, accepted));
        self
    }

    /// None failed, and each batch tried the code beyond the reader.
    #[track_caller]
    pub fn pass(&self) {
        assert!(
            self.failures.is_empty(),
            "{:#?}\nSANDTABLE_TRIALS=A..B repeats those from A to before B",
            self.failures
        );
        for (name, count, accepted) in &self.counts {
            assert!(*accepted > 0 || *count < ENOUGH_TO_JUDGE, "{name}: none of {count} was accepted");
        }
    }

    /// The same, and each batch was refused sometimes too.
    #[track_caller]
    pub fn pass_both_ways(&self) {
        self.pass();
        for (name, count, accepted) in &self.counts {
            assert!(accepted < count || *count < ENOUGH_TO_JUDGE, "{name}: none of {count} was refused");
        }
    }
}

/// Prints what a trial was given, if the trial panics while this is kept.
pub struct Exhibit<'a>(pub &'a str);

impl Drop for Exhibit<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            println!("The input was:\n{:.20000}", self.0);
        }
    }
}
