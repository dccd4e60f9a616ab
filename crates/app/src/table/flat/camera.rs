//! The camera that looks straight down. egui draws through it too, which spares a second pass over the whole window.

use bevy::camera::ScalingMode;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;
use bevy_egui::PrimaryEguiContext;

use super::DRESSING;
use crate::table::Lens;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_camera).add_systems(Update, aim_camera.in_set(DRESSING));
}

fn spawn_camera(mut commands: Commands) {
    commands.spawn((Camera2d, PrimaryEguiContext, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
}

fn aim_camera(lens: Res<Lens>, camera: Single<(&mut Transform, &mut Projection), With<Camera2d>>) {
    let (mut transform, mut projection) = camera.into_inner();
    let middle = lens.on_table(lens.window.center());
    *transform = Transform::from_xyz(middle.x, -middle.y, 0.0).with_rotation(lens.upright());
    if let Projection::Orthographic(flat) = &mut *projection {
        flat.scaling_mode =
            ScalingMode::FixedVertical { viewport_height: lens.window.height().max(1.0) / lens.scale() };
    }
}
