//! The computer's turn, thought out off the main thread.

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use sandtable_ai::{Level, Opponent};
use sandtable_rules::Action;

use super::{Session, Waiting};

impl Session {
    /// Seeded from the game and its length, so that a reloaded battle goes on as it would have.
    pub(super) fn think(&self, level: Level) -> Task<Option<Action>> {
        let battle = self.game.battle().clone();
        let seed = (!self.game.seed()).wrapping_add(self.game.record().len() as u64);
        AsyncComputeTaskPool::get().spawn(async move { Opponent::new(level, seed).choose(&battle) })
    }
}

pub(super) fn play_when_decided(mut session: ResMut<Session>) {
    if let Waiting::Computer(task) = &mut session.bypass_change_detection().waiting
        && let Some(decided) = check_ready(task)
    {
        session.waiting = Waiting::Nobody;
        if let Some(action) = decided {
            session.play(action);
        }
    }
}
