//! The table itself, its scenery and the tokens that lie on it.

use std::collections::HashSet;
use std::sync::Arc;

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use sandtable_models::{Landscape, ModelId};
use sandtable_rules::{Cell, Grid};
use sandtable_sheet::Mark;

use super::meshes::{self, Foundry};
use super::paint::{Paint, Paints};
use super::smudge::{self, Smudge, Smudges};
use super::{DRESSING, Detail, shown_if, textures};
use crate::idle::Awake;
use crate::session::Session;
use crate::table::entities::{Costume, DressedAs, Laid, Tabletop, Terrain};
use crate::table::lens::nearest_cell;
use crate::table::marks::Marks;
use crate::table::{Lens, rect};

/// Pixels along the cloth's longer side: of a sketch to show at once, and of the picture unsmoothed and smoothed.
const SKETCH: f32 = 320.0;
const SIDES: [f32; 2] = [2048.0, 3072.0];

/// Scenery taller than this is moved to so far from the middle of its cell, and shrunk to this share of its size.
const TALL: f32 = 0.17;
const RIM: f32 = 0.47;
const SHRUNK: f32 = 0.6;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (weave_cloth, set_out, lay_tokens, make_way, shade_scenery).chain().in_set(DRESSING));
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

/// Scenery that is moved while a piece stands in this cell.
#[derive(Component, Clone, Copy)]
struct MakesWay {
    cell: Cell,
    usual: Transform,
    /// A tree or a house stands back, smaller, at the cell's rim. Anything else is lifted off.
    aside: Option<Transform>,
}

/// The cell whose overlays tint this scenery.
#[derive(Component)]
struct Rooted(Cell);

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

fn set_out(
    mut commands: Commands,
    laid: Single<(Entity, &Tabletop, &Cloth), Changed<DressedAs>>,
    features: Query<(Entity, &Terrain)>,
    (lens, paints, smudges): (Res<Lens>, Res<Paints>, Res<Smudges>),
    mut foundry: Foundry,
) {
    let (Some((_, landscape)), (tabletop, Tabletop(scenario), cloth)) = (lens.solid(), *laid) else { return };
    let matt = || MeshMaterial3d(paints.scenery.clone());
    commands.spawn((Costume, Mesh3d(cloth.ground.clone()), MeshMaterial3d(cloth.paint.clone()), ChildOf(tabletop)));
    commands.spawn((Costume, Mesh3d(cloth.woodwork.clone()), matt(), ChildOf(tabletop)));
    for thing in &landscape.scenery {
        let feature = features.iter().find(|(_, terrain)| Some(terrain.0) == thing.feature);
        let parent = feature.map_or(tabletop, |(feature, _)| feature);
        let place =
            Transform { translation: thing.at, rotation: Quat::from_rotation_y(thing.turn), scale: thing.scale };
        let casting = foundry.cast(thing.model);
        let mut entity = commands.spawn((Costume, Mesh3d(casting.mesh), matt(), place, ChildOf(parent)));
        if let Some(cell) = nearest_cell(&scenario.table, thing.at.xz()) {
            entity.insert(Rooted(cell));
        }
        let Some(cell) = thing.makes_way else { continue };
        let (size, centre) = (casting.size * thing.scale, Vec2::from(scenario.table.centre(cell)));
        let outward = (thing.at.xz() - centre).normalize_or(Vec2::NEG_Y);
        let rim =
            centre + outward * RIM / if scenario.table.grid() == Grid::Hex { 1.0 } else { outward.abs().max_element() };
        let aside = Transform::from_xyz(rim.x, landscape.height(rim.x, rim.y), rim.y);
        let aside = (size.y > TALL).then(|| aside.with_rotation(place.rotation).with_scale(thing.scale * SHRUNK));
        entity.insert(MakesWay { cell, usual: place, aside });
        // Its shadow cannot be painted on the cloth, since it may not be there.
        if let Some(smudge) = smudges.under(size) {
            let usual = smudge::place(thing.at, 0.0, size * Vec3::new(1.3, 1.0, 1.3), Quat::IDENTITY);
            commands.spawn((Costume, smudge, usual, MakesWay { cell, usual, aside: None }, ChildOf(parent)));
        }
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

fn make_way(
    (session, detail): (Res<Session>, Res<Detail>),
    mut scenery: Query<(&MakesWay, Has<Smudge>, &mut Transform, &mut Visibility)>,
) {
    let pieces = session.stage.view.pieces.iter().chain(&session.hand.rehearsal.ghosts);
    let occupied: Vec<_> = pieces.filter_map(|piece| piece.place.cell()).collect();
    for (thing, is_smudge, mut transform, mut visibility) in &mut scenery {
        let place = if occupied.contains(&thing.cell) { thing.aside } else { Some(thing.usual) };
        visibility.set_if_neq(shown_if(place.is_some() && !(is_smudge && detail.has_real_shadows)));
        transform.set_if_neq(place.unwrap_or(thing.usual));
    }
}

fn shade_scenery(
    laid: Single<(Ref<Marks>, Ref<DressedAs>)>,
    paints: Res<Paints>,
    mut scenery: Query<(&Rooted, &mut MeshMaterial3d<Paint>)>,
) {
    let (marks, dressed) = &*laid;
    if !marks.is_changed() && !dressed.is_changed() {
        return;
    }
    let marked: HashSet<_> = marks.0.iter().collect();
    for (&Rooted(cell), mut own) in &mut scenery {
        let overlays = [(Mark::Hidden, &paints.unseen), (Mark::Threat, &paints.threatened)];
        let overlay = overlays.into_iter().find(|&(mark, _)| marked.contains(&(cell, mark)));
        own.set_if_neq(MeshMaterial3d(overlay.map_or(&paints.scenery, |(_, paint)| paint).clone()));
    }
}
