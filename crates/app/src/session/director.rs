//! The systems that keep a session going from frame to frame.

use bevy::prelude::*;

use super::Session;
use crate::Frame;
use crate::idle::Awake;
use crate::intent::Intent;
use crate::photo::Shutter;
use crate::storage::Settings;
use crate::ui::{Dialog, Dialogs};

pub fn plugin(app: &mut App) {
    // Each set has its own condition, because the session may be closed between them.
    app.add_systems(Update, animate.in_set(Frame::Animate).run_if(is_in_play))
        .add_systems(Update, direct.in_set(Frame::Play).run_if(is_in_play));
}

/// A dialog pauses the battle behind it, and it stands still for a photograph.
fn is_in_play(session: Option<Res<Session>>, dialogs: Res<Dialogs>, shutter: Res<Shutter>) -> bool {
    session.is_some() && !dialogs.is_open() && !shutter.wants_a_bare_table()
}

fn animate(mut session: ResMut<Session>, time: Res<Time>, settings: Res<Settings>) {
    if session.stage.is_busy() {
        match session.speed(&settings) {
            Some(speed) => session.stage.advance(time.delta_secs() * speed),
            None => session.stage.finish(),
        }
    }
}

fn direct(
    mut session: ResMut<Session>,
    settings: Res<Settings>,
    mut dialogs: ResMut<Dialogs>,
    mut intents: MessageWriter<Intent>,
    mut awake: ResMut<Awake>,
) {
    if !session.is_running() {
        return;
    }
    session.play_on(&settings);
    if session.replay.is_some_and(|replay| replay.playing) && !session.stage.is_busy() {
        session.replay_next();
    }
    if std::mem::take(&mut session.autosave_is_due) {
        intents.write(Intent::Autosave);
    }
    if session.is_live() && std::mem::take(&mut session.report_is_due) {
        dialogs.open(Dialog::Report(session.game.report()));
    }
    awake.stir();
}
