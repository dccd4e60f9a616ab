//! Marks on cells: the map's own drawings, draped over the ground. All the marks of one kind are one mesh.

use std::collections::HashMap;

use bevy::light::NotShadowCaster;
use bevy::prelude::*;
use sandtable_models::Landscape;
use sandtable_rules::Cell;
use sandtable_sheet::{Drawing, Mark};

use super::meshes::Sheet;
use super::paint::{Paint, glaze};
use super::{DRESSING, textures};
use crate::table::entities::{Costume, Laid, Tabletop};
use crate::table::marks::order;
use crate::table::{Lens, rect};

/// Pixels to a table unit.
const DENSITY: u32 = 160;
/// A mark on uneven ground is cut into so many strips each way.
const STRIPS: u8 = 8;
const CLEARANCE: f32 = 0.008;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, drape_marks.in_set(DRESSING));
}

#[derive(Component)]
#[require(Costume, NotShadowCaster)]
struct Draped;

fn drape_marks(
    mut commands: Commands,
    laid: Single<Laid>,
    (old, lens): (Query<Entity, With<Draped>>, Res<Lens>),
    (mut meshes, mut images): (ResMut<Assets<Mesh>>, ResMut<Assets<Image>>),
    mut paints: ResMut<Assets<Paint>>,
    mut mixed: Local<HashMap<Drawing, Handle<Paint>>>,
) {
    let (tabletop, Tabletop(scenario), marks, tokens) = (laid.entity, laid.tabletop, &laid.marks, &laid.tokens);
    let has_changed = laid.has_new_marks() || laid.has_new_tokens();
    let Some((_, landscape)) = lens.solid().filter(|_| has_changed) else { return };
    old.iter().for_each(|mark| commands.entity(mark).despawn());
    let mut lay = |drawing: Drawing, cells: Vec<Cell>, order: u8, opacity: f32| {
        let (mut sheet, extent) = (Sheet::default(), rect(drawing.bounds()));
        for centre in cells.into_iter().map(|cell| Vec2::from(scenario.table.centre(cell))) {
            drape(&mut sheet, Rect::from_corners(centre + extent.min, centre + extent.max), landscape);
        }
        let paint = mixed.entry(drawing).or_insert_with_key(|drawing| {
            let picture = images.add(textures::mipmapped(crate::table::print(drawing, DENSITY), false));
            paints.add(Paint::matt(LinearRgba::WHITE.with_alpha(opacity)).showing(picture).glazed(glaze::MARKS + order))
        });
        commands.spawn((Draped, Mesh3d(meshes.add(sheet.finish())), MeshMaterial3d(paint.clone()), ChildOf(tabletop)));
    };
    // A token that is nobody's, such as a minefield, covers its cell, and its model alone would not show how far.
    let ground: Vec<_> = tokens.0.iter().filter(|token| token.side.is_none()).collect();
    for alike in ground.chunk_by(|a, b| a.look == b.look) {
        let drawing = sandtable_sheet::token(&alike[0].look, None, scenario.table.grid());
        lay(drawing, alike.iter().map(|token| token.cell).collect(), 0, 1.0);
    }
    for alike in marks.0.chunk_by(|a, b| a.1 == b.1) {
        let (mark, cells) = (alike[0].1, alike.iter().map(|&(cell, _)| cell).collect());
        lay(sandtable_sheet::cell_mark(scenario.table.grid(), mark), cells, 1 + order(mark), opacity(mark));
    }
}

/// The cloth is darker than the map, so a light mark needs less to stand out on it, and a dark one more.
fn opacity(mark: Mark) -> f32 {
    match mark {
        Mark::Reach | Mark::FarReach | Mark::Hover => 0.8,
        Mark::Threat => 1.7,
        Mark::Hidden | Mark::Target => 1.15,
        _ => 1.0,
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
