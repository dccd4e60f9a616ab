//! Long work, as another thread sees it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::bout::in_parallel;

/// Shared by the thread that plays the games and the one that waits for them.
#[derive(Debug, Default)]
pub struct Watch {
    threads: Option<usize>,
    progress: Mutex<Progress>,
    is_cancelled: AtomicBool,
}

/// How far one stage of the work has got. The next stage counts from 0 again.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// "Trying 32 single changes".
    pub doing: String,
    /// In games.
    pub done: u32,
    pub total: u32,
}

impl Progress {
    /// From 0 to 1.
    pub fn share(&self) -> f32 {
        self.done as f32 / self.total.max(1) as f32
    }
}

impl Watch {
    /// The work is to use at most so many threads. The default, as with None, is one for each core.
    pub fn with_threads(threads: Option<usize>) -> Self {
        Self { threads, ..Self::default() }
    }

    pub fn progress(&self) -> Progress {
        self.lock().clone()
    }

    /// The work stops before the next action of any game, and gives None. So does any later work under this watch.
    pub fn cancel(&self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Ordering::Relaxed)
    }

    /// None once cancelled, so that `?` leaves the work.
    pub(super) fn carry_on(&self) -> Option<()> {
        (!self.is_cancelled()).then_some(())
    }

    pub(super) fn begin(&self, doing: String, games: u32) {
        *self.lock() = Progress { doing, done: 0, total: games };
    }

    /// The result of each game, in order. A game gives None only if it was cancelled.
    pub(super) fn play<T: Send>(&self, games: u32, game: impl Fn(u32) -> Option<T> + Sync) -> Option<Vec<T>> {
        let counted = |number| {
            let result = self.carry_on().and_then(|()| game(number));
            Vec::from_iter(result.inspect(|_| self.lock().done += 1))
        };
        let results = in_parallel(games, self.threads, counted, |mut earlier, later| {
            earlier.extend(later);
            earlier
        });
        self.carry_on().map(|()| results)
    }

    fn lock(&self) -> MutexGuard<'_, Progress> {
        self.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
