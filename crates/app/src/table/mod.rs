//! The table: an entity for every piece and terrain feature, and the 2D view that dresses them.

mod art;
mod counters;
mod effects;
mod entities;
mod facings;
mod ground;
mod lens;
mod marks;

use bevy::prelude::*;

pub use counters::{is_at_close_quarters, leader_seat};
pub use lens::{Lens, Look};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        entities::plugin,
        lens::plugin,
        art::plugin,
        ground::plugin,
        marks::plugin,
        counters::plugin,
        facings::plugin,
        effects::plugin,
    ));
}

/// What is drawn over what.
#[derive(Clone, Copy)]
enum Layer {
    Cloth,
    Tiles,
    Terrain,
    Marks,
    Units,
    Leaders,
    Aircraft,
    Ghosts,
    Effects,
}

impl Layer {
    /// A place on the table, whose y runs south, in the world, whose y runs north. `lift` is from 0 to 1.
    fn at(self, place: Vec2, lift: f32) -> Vec3 {
        Vec3::new(place.x, -place.y, 2.0 * f32::from(self as u8) + lift)
    }
}
