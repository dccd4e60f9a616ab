//! The 2D view: a printed map, with counters.

mod art;
mod bases;
mod camera;
mod counters;
mod effects;
mod facings;
mod ground;
mod marks;

use bevy::prelude::*;

pub(super) use art::print;
pub(super) use counters::leader_seat;

use super::{Dressing, Lens, TableView};

const DRESSING: Dressing = Dressing(TableView::Flat);

pub fn plugin(app: &mut App) {
    app.add_plugins((
        camera::plugin,
        art::plugin,
        ground::plugin,
        marks::plugin,
        counters::plugin,
        bases::plugin,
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
    Tokens,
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
