//! Pieces on a free table: a base at its true size and turn, with an emblem that stays upright.

use std::f32::consts::PI;

use bevy::prelude::*;
use sandtable_rules::PieceView;

use super::art::Art;
use super::counters::{LEAVING, SPENT, struck};
use super::{DRESSING, Layer, Lens};
use crate::session::Session;
use crate::table::entities::{Costume, DressedAs, Piece};
use crate::table::motion::{Motion, Scene};

pub fn plugin(app: &mut App) {
    let is_free = |session: Option<Res<Session>>| session.is_some_and(|session| session.is_on_a_free_table());
    app.add_systems(Update, (cut_bases, show_bases).chain().in_set(DRESSING).run_if(is_free));
}

/// A child of its piece. Every piece has a ghost's parts too, which are shown while it is being moved.
#[derive(Component, Clone, Copy)]
#[require(Costume, Sprite)]
struct Part {
    is_emblem: bool,
    is_ghost: bool,
}

fn cut_bases(mut commands: Commands, _: Single<(), Changed<DressedAs>>, pieces: Query<Entity, With<Piece>>) {
    for piece in &pieces {
        for (is_emblem, is_ghost) in [(false, false), (true, false), (false, true), (true, true)] {
            commands.spawn((Part { is_emblem, is_ghost }, Visibility::Hidden, ChildOf(piece)));
        }
    }
}

type Shown<'a> =
    (Entity, &'a Part, &'a ChildOf, Option<&'a Art>, &'a mut Transform, &'a mut Visibility, &'a mut Sprite);

fn show_bases(
    mut commands: Commands,
    (session, lens): (Res<Session>, Res<Lens>),
    pieces: Query<&Piece>,
    mut parts: Query<Shown>,
) {
    let (scene, square) = (Scene::of(&session), session.scenario().cell_size);
    for (entity, part, of, art, mut transform, mut visibility, mut sprite) in &mut parts {
        let Ok(Piece(piece)) = pieces.get(of.parent()) else { continue };
        let ghost = || session.hand.rehearsal.ghosts.iter().find(|ghost| ghost.id == piece.id);
        let shown =
            if part.is_ghost { ghost() } else { Some(piece) }.and_then(|piece| Some((piece, scene.footing(piece)?)));
        visibility.set_if_neq(if shown.is_some() { Visibility::Inherited } else { Visibility::Hidden });
        let Some((piece, (place, bearing))) = shown else { continue };

        let drawing = if part.is_emblem { sandtable_sheet::emblem } else { sandtable_sheet::base }(piece, square);
        if art.is_none_or(|art| art.0 != drawing) {
            commands.entity(entity).insert(Art(drawing));
        }
        let (tint, size) =
            if part.is_ghost { (Color::WHITE.with_alpha(0.85), 1.0) } else { look(&session, &scene, piece) };
        let layer = match (part.is_ghost, part.is_emblem) {
            (true, _) => Layer::Ghosts.at(place, f32::from(u8::from(part.is_emblem))),
            (_, true) => Layer::Leaders.at(place, piece.id.index() as f32 / 1000.0),
            _ => Layer::Units.at(place, piece.id.index() as f32 / 1000.0),
        };
        let rotation = if part.is_emblem { lens.upright() } else { Quat::from_rotation_z(-bearing) };
        (*transform, sprite.color) =
            (Transform { translation: layer, rotation, scale: Vec3::new(size, size, 1.0) }, tint);
    }
}

/// Its tint and its size.
fn look(session: &Session, scene: &Scene, piece: &PieceView) -> (Color, f32) {
    match scene.motion(piece) {
        Some((Motion::Struck { .. }, progress)) => (struck((progress * PI).sin()), 1.0),
        Some((Motion::Arriving, progress)) => (Color::WHITE.with_alpha(progress), 1.35 - 0.35 * progress),
        Some((Motion::Leaving(_), progress)) => (Color::WHITE.with_alpha(1.0 - progress), 1.0 - 0.3 * progress),
        _ if session.has_ghost(piece.id) => (LEAVING.with_alpha(0.5), 1.0),
        _ if session.is_spent(piece) => (SPENT, 1.0),
        _ => (Color::WHITE, 1.0),
    }
}
