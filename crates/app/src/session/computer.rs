//! The computer's turn, thought out off the main thread.

use std::time::{Duration, Instant};

use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use sandtable_ai::{Level, Opponent};
use sandtable_rules::Action;

use super::{Session, Waiting};
use crate::storage::Settings;

const FRAMES_SHARE: Duration = Duration::from_millis(25);

impl Session {
    /// Seeded from the game and its length, so that a reloaded battle goes on as it would have.
    pub(super) fn think(&self, level: Level) -> Task<Option<Action>> {
        let battle = self.game.battle().clone();
        let seed = (!self.game.seed()).wrapping_add(self.game.record().len() as u64);
        AsyncComputeTaskPool::get().spawn(async move { Opponent::new(level, seed).choose(&battle) })
    }

    fn play_if_decided(&mut self) {
        if let Waiting::Computer(task) = &mut self.waiting
            && let Some(decided) = check_ready(task)
        {
            self.waiting = Waiting::Nobody;
            if let Some(action) = decided {
                self.play(action);
            }
        }
    }

    /// Plays what has been decided, and puts the next decision. When nothing is animated it goes on for as long as a
    /// frame can spare, since a frame for each action would make a skipped turn crawl.
    pub(super) fn play_on(&mut self, settings: &Settings) {
        let started = Instant::now();
        loop {
            self.play_if_decided();
            let is_unseen = self.speed(settings).is_none() && self.replay.is_none();
            if is_unseen {
                self.stage.finish();
            }
            self.settle(settings);
            if !is_unseen || !self.is_running() || started.elapsed() > FRAMES_SHARE {
                return;
            }
            std::thread::yield_now();
        }
    }
}
