//! The 3D camera and the lamp. The camera draws the table's part of the window, and then the flat one draws the panels.

use bevy::camera::{CameraOutputMode, Viewport};
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::light::cluster::ClusterConfig;
use bevy::light::{CascadeShadowConfig, CascadeShadowConfigBuilder, DirectionalLightShadowMap, ShadowFilteringMethod};
use bevy::prelude::*;
use bevy::render::render_resource::BlendState;
use bevy::render::view::NoIndirectDrawing;
use sandtable_models::SUN;

use super::{DRESSING, Detail};
use crate::Frame;
use crate::session::Session;
use crate::table::lens::NEAREST;
use crate::table::{Lens, TableView};

pub fn plugin(app: &mut App) {
    app.insert_resource(DirectionalLightShadowMap { size: 4096 })
        .add_systems(Startup, set_up)
        .add_systems(Update, (share_the_window.in_set(Frame::Dress), (aim_camera, light_the_lamp).in_set(DRESSING)));
}

fn set_up(mut commands: Commands) {
    commands.spawn((
        Camera3d::default(),
        Camera { order: -1, is_active: false, ..default() },
        (Tonemapping::None, DebandDither::Disabled, ShadowFilteringMethod::Hardware2x2),
        // There is one lamp and there are few models, so neither is worth sorting out on the graphics card.
        (ClusterConfig::Single, NoIndirectDrawing),
    ));
    let lamp = DirectionalLight { shadow_depth_bias: 0.012, shadow_normal_bias: 1.4, ..default() };
    commands.spawn((lamp, Transform::default().looking_to(-SUN, Vec3::Y)));
}

type Solid = (With<Camera3d>, Without<Camera2d>);

/// Unsmoothed, both cameras draw on one picture, which is copied to the window once.
fn share_the_window(
    (session, lens, detail): (Option<Res<Session>>, Res<Lens>, Res<Detail>),
    solid: Single<(&mut Camera, &mut Msaa), Solid>,
    mut flat: Single<&mut Camera, With<Camera2d>>,
) {
    let (mut solid, mut smoothing) = solid.into_inner();
    solid.is_active = session.is_some() && lens.view() == TableView::Solid;
    smoothing.set_if_neq(if detail.is_smooth { Msaa::Sample4 } else { Msaa::Off });
    let over = CameraOutputMode::Write {
        blend_state: Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING),
        clear_color: ClearColorConfig::None,
    };
    (solid.output_mode, flat.clear_color, flat.output_mode) = match (solid.is_active, detail.is_smooth) {
        (false, _) => (default(), ClearColorConfig::Default, default()),
        (true, false) => (CameraOutputMode::Skip, ClearColorConfig::None, default()),
        (true, true) => (default(), ClearColorConfig::Custom(Color::NONE), over),
    };
}

fn aim_camera(
    lens: Res<Lens>,
    window: Single<&Window>,
    camera: Single<(&mut Camera, &mut Transform, &mut Projection), Solid>,
) {
    let (Some((rig, _)), (mut camera, mut transform, mut projection)) = (lens.solid(), camera.into_inner()) else {
        return;
    };
    let area = lens.pixels(window.physical_size());
    camera.viewport = Some(Viewport { physical_position: area.min, physical_size: area.size(), ..default() });
    *transform = Transform::from_translation(rig.eye()).with_rotation(rig.rotation());
    if let Projection::Perspective(perspective) = &mut *projection {
        (perspective.fov, perspective.near, perspective.far) = (rig.field, NEAREST, 4000.0);
    }
}

/// The shadow maps cover the ground that is in view, and no more.
fn light_the_lamp(
    (lens, detail): (Res<Lens>, Res<Detail>),
    lamp: Single<(&mut DirectionalLight, &mut CascadeShadowConfig)>,
    mut filter: Single<&mut ShadowFilteringMethod>,
) {
    let (Some((rig, landscape)), (mut lamp, mut cascades)) = (lens.solid(), lamp.into_inner()) else { return };
    lamp.shadow_maps_enabled = detail.has_real_shadows;
    filter.set_if_neq(if detail.has_real_shadows {
        ShadowFilteringMethod::Gaussian
    } else {
        ShadowFilteringMethod::Hardware2x2
    });
    let furthest = rig.distance + landscape.bounds.width.max(landscape.bounds.height).min(rig.distance * 2.0 + 10.0);
    *cascades = CascadeShadowConfigBuilder {
        num_cascades: 2,
        minimum_distance: rig.distance * 0.3,
        first_cascade_far_bound: (rig.distance * 1.3).max(3.0),
        maximum_distance: furthest.max(rig.distance * 1.5).max(4.0),
        ..default()
    }
    .build();
}
