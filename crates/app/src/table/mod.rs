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
use sandtable_rules::Scenario;
use sandtable_sheet::{Bounds, cloth, terrain};

pub use census::Census;
use flat::print;
pub use lens::{Lens, Look, Spot, nearest_cell};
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

/// Two scenarios differ, if at all, only in what stands on the table.
fn has_same_ground(one: &Scenario, other: &Scenario) -> bool {
    let particulars = |scenario: &Scenario| (scenario.rules.id, scenario.cell_size, scenario.terrain.len());
    particulars(one) == particulars(other) && cloth(one) == cloth(other) && terrain(one) == terrain(other)
}

fn rect(bounds: Bounds) -> Rect {
    Rect::new(bounds.x, bounds.y, bounds.x + bounds.width, bounds.y + bounds.height)
}

/// The systems that dress the table for one view. They run only while a battle is shown in it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Dressing(TableView);
