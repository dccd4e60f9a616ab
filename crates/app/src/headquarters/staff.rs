//! What the computer does between battles: its own side's orders and musters, and any battle that is left to it.

use bevy::prelude::*;
use bevy::tasks::AsyncComputeTaskPool;
use bevy::tasks::futures::check_ready;
use sandtable_ai::{fight_out, take_step};

use super::Headquarters;
use crate::idle::Awake;
use crate::intent::{Command, Intent};
use crate::players;
use crate::ui::{Dialog, Dialogs};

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
    if std::mem::take(&mut headquarters.peace_is_news) {
        intents.write(Dialog::message("The war is over", headquarters.dossier.story.clone()).into());
        awake.stir();
    }
    if headquarters.is_resolving() {
        awake.stir();
    }
    if let Some(game) = headquarters.resolving.as_mut().and_then(check_ready) {
        // It is opened as any finished battle is, with its report, its table and its replay.
        headquarters.keep(&game);
        headquarters.resolving = None;
        intents.write(Command::Fight.into());
    } else if let Some(level) = level.filter(|_| !dialogs.is_open() && headquarters.objection.is_none()) {
        headquarters.change(|war| take_step(war, level));
    } else {
        return;
    }
    intents.write(Intent::Autosave);
    awake.stir();
}
