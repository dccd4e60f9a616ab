//! What the computer does between battles: its own side's orders and musters, and any battle that is left to it.

use bevy::prelude::*;
use sandtable_ai::{fight_out_under, take_step};

use super::Headquarters;
use crate::idle::Awake;
use crate::intent::{Command, Intent};
use crate::players;
use crate::thought::Thought;
use crate::ui::{Dialog, Dialogs};

impl Headquarters {
    /// From wherever the battle has got to.
    pub fn resolve(&mut self) {
        let Some(mut game) = self.war.fight() else { return };
        self.resolving = Some(Thought::begin(move |watch| {
            fight_out_under(&mut game, watch);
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
    let player = headquarters.deciding().and_then(|side| players::computer(&headquarters.war.seats()[side]));
    if std::mem::take(&mut headquarters.peace_is_news) {
        intents.write(Dialog::message("The war is over", headquarters.dossier.story.clone()).into());
        awake.stir();
    }
    if headquarters.is_resolving() {
        awake.stir();
    }
    if let Some(game) = headquarters.resolving.as_mut().and_then(Thought::conclusion) {
        // It is opened as any finished battle is, with its report, its table and its replay.
        headquarters.keep(&game);
        headquarters.resolving = None;
        intents.write(Command::Fight.into());
    } else if let Some(player) = player.filter(|_| !dialogs.is_open() && headquarters.objection.is_none()) {
        headquarters.change(|war| take_step(war, player.level));
    } else {
        return;
    }
    intents.write(Intent::Autosave);
    awake.stir();
}
