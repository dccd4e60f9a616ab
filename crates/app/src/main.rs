//! Sandtable's desktop client.
//!
//! The battle lives in one resource, the [`session::Session`]. Panels ([`ui`]) read it and emit [`intent::Intent`]s,
//! one system applies them, and the [`table`] mirrors what the session shows. No rule is decided here.

mod arguments;
mod chords;
mod headquarters;
mod idle;
mod intent;
mod photo;
mod planner;
mod players;
mod printer;
mod probe;
mod session;
mod storage;
mod table;
mod thought;
mod ui;
mod window;

use bevy::prelude::*;
use clap::Parser;

use arguments::Arguments;

/// The order of a frame's work.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Frame {
    /// Time passes for the animation. It comes first, so that time spent idle never counts toward a new one.
    Animate,
    /// What the player asked for in the last frame is done.
    Obey,
    /// The computer plays, and the next decision is put to its player.
    Play,
    /// Entities follow the session.
    Mirror,
    /// Entities get their art.
    Dress,
}

fn main() -> AppExit {
    let arguments = Arguments::parse();
    window::explain_missing_graphics();
    App::new()
        .add_plugins(window::bevy_plugins(&arguments))
        .insert_resource(arguments)
        .configure_sets(Update, (Frame::Animate, Frame::Obey, Frame::Play, Frame::Mirror, Frame::Dress).chain())
        .add_plugins((
            storage::plugin,
            session::plugin,
            headquarters::plugin,
            planner::plugin,
            printer::plugin,
            intent::plugin,
            table::plugin,
            ui::plugin,
        ))
        .add_plugins((chords::plugin, idle::plugin, probe::plugin, photo::plugin))
        .run()
}
