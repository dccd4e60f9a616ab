//! Marks on cells: the map's own drawings, draped over the ground. All the marks of one kind are one mesh.

use std::collections::HashMap;

use bevy::light::NotShadowCaster;
use bevy::prelude::*;
use sandtable_models::Landscape;
use sandtable_sheet::Drawing;

use super::meshes::Sheet;
use super::paint::{Paint, glaze};
use super::{DRESSING, textures};
use crate::table::entities::{Costume, DressedAs, Tabletop};
use crate::table::marks::Marks;
use crate::table::{Lens, rect};

/// Pixels to a table unit.
const DENSITY: u32 = 160;
/// A mark on uneven ground is cut into so many strips each way.
const STRIPS: u8 = 8;
/// The cloth is darker than the map, so a mark needs less to stand out on it.
const OPACITY: f32 = 0.8;
const CLEARANCE: f32 = 0.008;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, drape_marks.in_set(DRESSING));
}

#[derive(Component)]
#[require(Costume, NotShadowCaster)]
struct Draped;

fn drape_marks(
    mut commands: Commands,
    laid: Single<(Entity, &Tabletop, Ref<Marks>, Ref<DressedAs>)>,
    (old, lens): (Query<Entity, With<Draped>>, Res<Lens>),
    (mut meshes, mut paints, mut images): (ResMut<Assets<Mesh>>, ResMut<Assets<Paint>>, ResMut<Assets<Image>>),
    mut mixed: Local<HashMap<Drawing, Handle<Paint>>>,
) {
    let (tabletop, Tabletop(scenario), marks, dressed) = &*laid;
    let Some((_, landscape)) = lens.solid().filter(|_| marks.is_changed() || dressed.is_changed()) else { return };
    old.iter().for_each(|mark| commands.entity(mark).despawn());
    for alike in marks.0.chunk_by(|a, b| a.1 == b.1) {
        let mark = alike[0].1;
        let drawing = sandtable_sheet::cell_mark(scenario.table.grid(), mark);
        let (mut sheet, extent) = (Sheet::default(), rect(drawing.bounds()));
        for &(cell, _) in alike {
            let centre = Vec2::from(scenario.table.centre(cell));
            drape(&mut sheet, Rect::from_corners(centre + extent.min, centre + extent.max), landscape);
        }
        let order = crate::table::marks::order(mark);
        let paint = mixed.entry(drawing).or_insert_with_key(|drawing| {
            let picture = images.add(textures::mipmapped(crate::table::print(drawing, DENSITY), false));
            paints.add(Paint::matt(LinearRgba::WHITE.with_alpha(OPACITY)).showing(picture).glazed(glaze::MARKS + order))
        });
        commands.spawn((Draped, Mesh3d(meshes.add(sheet.finish())), MeshMaterial3d(paint.clone()), ChildOf(*tabletop)));
    }
}

fn drape(sheet: &mut Sheet, over: Rect, landscape: &Landscape) {
    let corners = |strips: u8| {
        (0..=strips).flat_map(move |row| {
            (0..=strips).map(move |column| Vec2::new(column.into(), row.into()) / f32::from(strips))
        })
    };
    let point = |uv: Vec2| {
        let place = over.min + over.size() * uv;
        Vec3::new(place.x, landscape.height(place.x, place.y) + CLEARANCE, place.y)
    };
    let level = point(Vec2::splat(0.5)).y;
    let strips = if corners(4).all(|uv| (point(uv).y - level).abs() < CLEARANCE / 2.0) { 1 } else { STRIPS };
    sheet.add_grid(strips, corners(strips).map(|uv| (point(uv), uv)));
}
