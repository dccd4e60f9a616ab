//! Trees, houses and the like, which make way for pieces and take the tint of the overlays.

use std::collections::HashSet;

use bevy::prelude::*;
use sandtable_models::{Landscape, Scenery};
use sandtable_rules::{Cell, Grid, PieceView, Place, Scenario};
use sandtable_sheet::Mark;

use super::meshes::Foundry;
use super::paint::{Paint, Paints};
use super::smudge::{self, Smudge, Smudges};
use super::{DRESSING, Detail, shown_if};
use crate::session::Session;
use crate::table::Lens;
use crate::table::entities::{Costume, DressedAs, Laid, Tabletop, Terrain};
use crate::table::lens::nearest_cell;

/// Scenery taller than this is moved to so far from the middle of its cell, and shrunk to this share of its size.
const TALL: f32 = 0.17;
const RIM: f32 = 0.47;
const SHRUNK: f32 = 0.6;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (set_out, make_way, tint).chain().in_set(DRESSING));
}

/// Scenery that is moved while a piece stands in this cell or, on a free table, comes into this circle.
#[derive(Component, Clone, Copy)]
struct MakesWay {
    cell: Cell,
    /// Its centre and its radius, in millimetres.
    circle: ([f64; 2], f64),
    usual: Transform,
    /// On a grid a tree or a house stands back, smaller, at the cell's rim. Anything else is lifted off.
    aside: Option<Transform>,
}

/// The cell whose overlays tint this scenery.
#[derive(Component)]
struct Rooted(Cell);

impl MakesWay {
    fn of(thing: &Scenery, size: Vec3, scenario: &Scenario, landscape: &Landscape) -> Option<Self> {
        let (table, cell, usual) = (&scenario.table, thing.makes_way?, place(thing));
        let outward = (thing.at.xz() - Vec2::from(table.centre(cell))).normalize_or(Vec2::NEG_Y);
        let stretch = if table.grid() == Grid::Hex { 1.0 } else { outward.abs().max_element() };
        let rim = Vec2::from(table.centre(cell)) + outward * RIM / stretch;
        let aside = usual.with_translation(Vec3::new(rim.x, landscape.height(rim.x, rim.y), rim.y));
        Some(Self {
            cell,
            circle: (table.measured(thing.at.xz().into()), (0.4 * size.xz().max_element() * scenario.cell_size).into()),
            usual,
            aside: (size.y > TALL && table.size().is_none()).then(|| aside.with_scale(thing.scale * SHRUNK)),
        })
    }

    fn is_in_the_way_of(&self, piece: &PieceView) -> bool {
        let base = piece.footprint.zip(piece.place.pose());
        piece.place.cell() == Some(self.cell)
            || base.is_some_and(|(it, pose)| it.is_near(pose, self.circle.0, self.circle.1))
    }
}

fn place(thing: &Scenery) -> Transform {
    Transform { translation: thing.at, rotation: Quat::from_rotation_y(thing.turn), scale: thing.scale }
}

fn set_out(
    mut commands: Commands,
    laid: Single<(Entity, &Tabletop), Changed<DressedAs>>,
    features: Query<(Entity, &Terrain)>,
    (lens, paints, smudges): (Res<Lens>, Res<Paints>, Res<Smudges>),
    mut foundry: Foundry,
) {
    let (Some((_, landscape)), (tabletop, Tabletop(scenario))) = (lens.solid(), *laid) else { return };
    for thing in &landscape.scenery {
        let feature = features.iter().find(|(_, terrain)| Some(terrain.0) == thing.feature);
        let (parent, casting) = (feature.map_or(tabletop, |(feature, _)| feature), foundry.cast(thing.model));
        let (size, paint) = (casting.size * thing.scale, MeshMaterial3d(paints.scenery.clone()));
        let mut entity = commands.spawn((Costume, Mesh3d(casting.mesh), paint, place(thing), ChildOf(parent)));
        if let Some(cell) = nearest_cell(&scenario.table, thing.at.xz()) {
            entity.insert(Rooted(cell));
        }
        let Some(makes_way) = MakesWay::of(thing, size, scenario, landscape) else { continue };
        entity.insert(makes_way);
        // Its shadow cannot be painted on the cloth, since it may not be there.
        if let Some(smudge) = smudges.under(size) {
            let usual = smudge::place(thing.at, 0.0, size * Vec3::new(1.3, 1.0, 1.3), Quat::IDENTITY);
            commands.spawn((Costume, smudge, usual, MakesWay { usual, aside: None, ..makes_way }, ChildOf(parent)));
        }
    }
}

fn make_way(
    (session, detail): (Res<Session>, Res<Detail>),
    mut scenery: Query<(Ref<MakesWay>, Has<Smudge>, &mut Transform, &mut Visibility)>,
    mut made_way_for: Local<Vec<Place>>,
) {
    let pieces: Vec<_> = session.stage.view.pieces.iter().chain(&session.hand.rehearsal.ghosts).collect();
    let has_changed = detail.is_changed() || !pieces.iter().map(|it| it.place).eq(made_way_for.iter().copied());
    for (thing, is_smudge, mut transform, mut visibility) in
        scenery.iter_mut().filter(|it| has_changed || it.0.is_added())
    {
        let place =
            if pieces.iter().any(|piece| thing.is_in_the_way_of(piece)) { thing.aside } else { Some(thing.usual) };
        visibility.set_if_neq(shown_if(place.is_some() && !(is_smudge && detail.has_real_shadows)));
        transform.set_if_neq(place.unwrap_or(thing.usual));
    }
    *made_way_for = pieces.iter().map(|piece| piece.place).collect();
}

fn tint(laid: Single<Laid>, paints: Res<Paints>, mut scenery: Query<(&Rooted, &mut MeshMaterial3d<Paint>)>) {
    if !laid.has_new_marks() {
        return;
    }
    let marked: HashSet<_> = laid.marks.0.iter().collect();
    for (&Rooted(cell), mut own) in &mut scenery {
        let overlays = [(Mark::Hidden, &paints.unseen), (Mark::Threat, &paints.threatened)];
        let overlay = overlays.into_iter().find(|&(mark, _)| marked.contains(&(cell, mark)));
        own.set_if_neq(MeshMaterial3d(overlay.map_or(&paints.scenery, |(_, paint)| paint).clone()));
    }
}
