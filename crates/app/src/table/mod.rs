//! The table: an entity for every piece and terrain feature, and the two views that dress them.

mod census;
mod effects;
mod entities;
mod flat;
mod lens;
mod marks;
mod motion;
mod picking;
mod solid;

use bevy::prelude::*;
use clap::ValueEnum;
use sandtable_sheet::Bounds;

pub use census::Census;
use flat::print;
pub use lens::{Lens, Look, Spot};
pub use motion::is_at_close_quarters;
pub use picking::{Pick, pick, touch};
pub use solid::{Detail, eyes_of, foot_of};

pub fn plugin(app: &mut App) {
    app.add_plugins((entities::plugin, lens::plugin, marks::plugin, flat::plugin, solid::plugin));
}

/// How the table is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, ValueEnum)]
pub enum TableView {
    /// A map with counters
    #[default]
    #[value(name = "2d")]
    Flat,
    /// A wargames table with figures
    #[value(name = "3d")]
    Solid,
}

impl TableView {
    pub fn other(self) -> Self {
        if self == Self::Flat { Self::Solid } else { Self::Flat }
    }
}

fn rect(bounds: Bounds) -> Rect {
    Rect::new(bounds.x, bounds.y, bounds.x + bounds.width, bounds.y + bounds.height)
}

/// The systems that dress the table for one view. They run only while a battle is shown in it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Dressing(TableView);
