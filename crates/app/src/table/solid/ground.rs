//! The table itself, and the tokens that lie on it.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use sandtable_models::{Landscape, ModelId};

use super::meshes::{self, Foundry};
use super::paint::{Paint, Paints};
use super::{DRESSING, Detail, textures};
use crate::idle::Awake;
use crate::table::entities::{Costume, DressedAs, Laid, Tabletop};
use crate::table::{Lens, rect};

/// Pixels along the cloth's longer side: of a sketch to show at once, and of the picture unsmoothed and smoothed.
const SKETCH: f32 = 320.0;
const SIDES: [f32; 2] = [2048.0, 3072.0];

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (weave_cloth, set_out, lay_tokens).chain().in_set(DRESSING));
}

/// On the tabletop. It outlasts a change of view, so that coming back is instant.
#[derive(Component)]
struct Cloth {
    ground: Handle<Mesh>,
    woodwork: Handle<Mesh>,
    paint: Handle<Paint>,
    /// Whether the picture that it has, or is about to have, is smoothed. None for the sketch.
    is_smooth: Option<bool>,
    next: Option<Task<Image>>,
}

#[derive(Component)]
#[require(Costume)]
struct LaidToken;

fn picture(landscape: &Landscape, side: f32, is_smooth: bool) -> Image {
    textures::mipmapped(landscape.picture(side / landscape.bounds.width.max(landscape.bounds.height)), is_smooth)
}

fn weave_cloth(
    mut commands: Commands,
    laid: Single<(Entity, Option<&mut Cloth>), With<Tabletop>>,
    (lens, detail, mut awake): (Res<Lens>, Res<Detail>, ResMut<Awake>),
    (mut meshes, mut images): (ResMut<Assets<Mesh>>, ResMut<Assets<Image>>),
    mut paints: ResMut<Assets<Paint>>,
) {
    let (Some((_, landscape)), (tabletop, cloth)) = (lens.solid(), laid.into_inner()) else { return };
    let Some(mut cloth) = cloth else {
        commands.entity(tabletop).insert(Cloth {
            ground: meshes.add(meshes::draped(&landscape.ground, rect(landscape.bounds))),
            woodwork: meshes.add(meshes::painted(&landscape.table)),
            paint: paints.add(Paint::matt(LinearRgba::WHITE).showing(images.add(picture(landscape, SKETCH, false)))),
            is_smooth: None,
            next: None,
        });
        return awake.stir();
    };
    if cloth.is_smooth.replace(detail.is_smooth) != Some(detail.is_smooth) {
        let (landscape, is_smooth) = (Arc::clone(landscape), detail.is_smooth);
        let paint = async move { picture(&landscape, SIDES[usize::from(is_smooth)], is_smooth) };
        cloth.next = Some(AsyncComputeTaskPool::get().spawn(paint));
    }
    if let Some(next) = &mut cloth.next {
        awake.stir();
        if let Some((picture, mut paint)) =
            check_ready(next).and_then(|picture| Some((picture, paints.get_mut(&cloth.paint)?)))
        {
            (paint.picture, cloth.next) = (Some(images.add(picture)), None);
        }
    }
}

fn set_out(mut commands: Commands, laid: Single<(Entity, &Cloth), Changed<DressedAs>>, paints: Res<Paints>) {
    let (tabletop, cloth) = *laid;
    for (mesh, paint) in [(&cloth.ground, &cloth.paint), (&cloth.woodwork, &paints.scenery)] {
        commands.spawn((Costume, Mesh3d(mesh.clone()), MeshMaterial3d(paint.clone()), ChildOf(tabletop)));
    }
}

fn lay_tokens(
    mut commands: Commands,
    laid: Single<Laid>,
    old: Query<Entity, With<LaidToken>>,
    (lens, paints): (Res<Lens>, Res<Paints>),
    mut foundry: Foundry,
) {
    let (tabletop, Tabletop(scenario), tokens) = (laid.entity, laid.tabletop, &laid.tokens);
    let Some((_, landscape)) = lens.solid().filter(|_| laid.has_new_tokens()) else { return };
    old.iter().for_each(|token| commands.entity(token).despawn());
    for token in &tokens.0 {
        let [x, z] = scenario.table.centre(token.cell);
        let (mesh, paint) = (foundry.mesh(ModelId::token(&token.look, token.side)), paints.figures.clone());
        let place = Transform::from_xyz(x, landscape.height(x, z), z);
        commands.spawn((LaidToken, mesh, MeshMaterial3d(paint), place, ChildOf(tabletop)));
    }
}
