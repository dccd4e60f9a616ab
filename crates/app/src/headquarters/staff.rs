//! What the computer does between battles: its own side's orders and musters, and any battle that is left to it.

use bevy::prelude::*;
use bevy::tasks::AsyncComputeTaskPool;
use bevy::tasks::futures::check_ready;
use sandtable_ai::{fight_out, take_step};

use super::Headquarters;
use crate::idle::Awake;
use crate::intent::Intent;
use crate::players;
use crate::ui::Dialogs;

impl Headquarters {
    /// From wherever the battle has got to.
    pub fn resolve(&mut self) {
        let Some(mut game) = self.war.fight() else { return };
        self.resolving = Some(AsyncComputeTaskPool::get().spawn(async move {
            fight_out(&mut game);
            game
        }));
    }

    pub fn stop_resolving(&mut self) {
        self.resolving = None;
    }
}

pub(super) fn work(
    mut headquarters: ResMut<Headquarters>,
    dialogs: Res<Dialogs>,
    mut intents: MessageWriter<Intent>,
    mut awake: ResMut<Awake>,
) {
    let level = headquarters.deciding().and_then(|side| players::level(&headquarters.war.seats()[side]));
    if headquarters.is_resolving() {
        awake.stir();
    }
    if let Some(game) = headquarters.resolving.as_mut().and_then(check_ready) {
        headquarters.resolving = None;
        headquarters.change(|war| war.conclude(&game));
    } else if let Some(level) = level.filter(|_| !dialogs.is_open() && headquarters.objection.is_none()) {
        headquarters.change(|war| take_step(war, level));
    } else {
        return;
    }
    intents.write(Intent::Autosave);
    awake.stir();
}
