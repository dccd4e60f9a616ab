//! A soft patch that stands for a model's shadow where the lamp casts none. All are one mesh, drawn together.

use bevy::light::NotShadowCaster;
use bevy::prelude::*;
use sandtable_models::SUN;

use super::meshes;
use super::paint::{Paint, glaze};

/// Anything lower, such as a base, casts no shadow worth drawing.
const LOWEST: f32 = 0.08;

pub fn plugin(app: &mut App) {
    app.init_resource::<Smudges>();
}

#[derive(Component)]
#[require(NotShadowCaster)]
pub struct Smudge;

#[derive(Resource)]
pub struct Smudges(Handle<Mesh>, Handle<Paint>);

impl FromWorld for Smudges {
    fn from_world(world: &mut World) -> Self {
        let shade = |alpha| LinearRgba::new(0.0, 0.0, 0.01, alpha);
        let mesh = world.add_asset(meshes::rings(&[(0.0, 0.0, shade(0.66)), (0.6, 0.0, shade(0.0))], 7));
        Self(mesh, world.add_asset(Paint::matt(LinearRgba::WHITE).glazed(glaze::SHADOWS)))
    }
}

impl Smudges {
    /// For a model of this size.
    pub fn under(&self, size: Vec3) -> Option<impl Bundle> {
        (size.y > LOWEST).then(|| (Smudge, Mesh3d(self.0.clone()), MeshMaterial3d(self.1.clone())))
    }
}

/// Drawn out from a model's `foot` away from the lamp. `lift` is its height above that, and `frame` its parent's turn.
pub fn place(foot: Vec3, lift: f32, size: Vec3, frame: Quat) -> Transform {
    let slant = frame.inverse() * Vec3::new(-SUN.x, 0.0, -SUN.z) / SUN.y;
    let (width, length) = (1.15 * (size.x * size.z).sqrt(), size.y * slant.length());
    let middle = foot + Vec3::Y * 0.006 + slant * (lift + 0.4 * size.y);
    Transform::from_translation(middle).looking_to(slant, Vec3::Y).with_scale(Vec3::new(width, 1.0, width + length))
}
