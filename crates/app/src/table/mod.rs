//! The table: an entity for every piece and terrain feature, and the two views that dress them.

mod effects;
mod entities;
mod flat;
mod lens;
mod marks;
mod motion;

use bevy::prelude::*;
use clap::ValueEnum;

pub use flat::leader_seat;
pub use lens::{Lens, Look};
pub use motion::is_at_close_quarters;

pub fn plugin(app: &mut App) {
    app.add_plugins((entities::plugin, lens::plugin, marks::plugin, flat::plugin));
}

/// How the table is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, ValueEnum)]
pub enum TableView {
    /// A map with counters
    #[default]
    #[value(name = "2d")]
    Flat,
}

/// The systems that dress the table for one view. They run only while a battle is shown in it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Dressing(TableView);
