//! The 3D view: a wargames table, with toy soldiers. In its world `x` runs east, `y` up and `z` south.

mod bodies;
mod camera;
mod effects;
mod ground;
mod marks;
mod meshes;
mod paint;
mod posture;
mod quality;
mod room;
mod scenery;
mod smudge;
mod textures;
mod troops;

use bevy::prelude::*;

pub(super) use bodies::Body;
pub(super) use paint::Paint;
pub use posture::{eyes_of, foot_of};
pub use quality::Detail;

use super::{Dressing, TableView};

const DRESSING: Dressing = Dressing(TableView::Solid);

pub fn plugin(app: &mut App) {
    app.add_plugins((
        paint::plugin,
        meshes::plugin,
        smudge::plugin,
        quality::plugin,
        camera::plugin,
        room::plugin,
        ground::plugin,
        scenery::plugin,
        marks::plugin,
        troops::plugin,
        effects::plugin,
    ));
}

fn shown_if(condition: bool) -> Visibility {
    if condition { Visibility::Inherited } else { Visibility::Hidden }
}
