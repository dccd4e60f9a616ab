//! The computer's thinking, off the main thread.

use std::sync::Arc;
use std::time::{Duration, Instant};

use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use sandtable_ai::Watch;

/// Dropping it stops the work.
#[derive(Debug)]
pub struct Thought<T> {
    task: Task<T>,
    watch: Arc<Watch>,
    began: Instant,
}

impl<T: Send + 'static> Thought<T> {
    pub fn begin(work: impl FnOnce(&Watch) -> T + Send + 'static) -> Self {
        let watch = Arc::new(Watch::default());
        let shared = Arc::clone(&watch);
        Self { task: AsyncComputeTaskPool::get().spawn(async move { work(&shared) }), watch, began: Instant::now() }
    }

    /// It must not be asked again once it has answered.
    pub fn conclusion(&mut self) -> Option<T> {
        check_ready(&mut self.task)
    }

    /// The work ends at once, with what it has.
    pub fn cut_short(&self) {
        self.watch.cancel();
    }

    pub fn age(&self) -> Duration {
        self.began.elapsed()
    }
}

impl<T> Drop for Thought<T> {
    fn drop(&mut self) {
        self.watch.cancel();
    }
}
