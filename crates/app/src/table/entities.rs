//! The entities that mirror the session, whichever view dresses them.

use std::sync::Arc;

use bevy::prelude::*;
use sandtable_rules::{PieceView, Role, Scenario};

use crate::Frame;
use crate::session::Session;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (lay_table, mirror_pieces.run_if(resource_exists::<Session>)).chain().in_set(Frame::Mirror),
    );
}

/// The parent of everything on the table. Despawning it clears the table.
#[derive(Component)]
#[require(Transform, Visibility)]
pub struct Tabletop(pub Arc<Scenario>);

/// A feature, by its place in the scenario's terrain.
#[derive(Component)]
#[require(Transform, Visibility)]
pub struct Terrain(pub usize);

/// A piece as it is now shown.
#[derive(Component, PartialEq)]
#[require(Transform, Visibility)]
pub struct Piece(pub PieceView);

#[derive(Component)]
pub struct Unit;

#[derive(Component)]
pub struct Officer;

#[derive(Component)]
pub struct Aircraft;

fn lay_table(mut commands: Commands, session: Option<Res<Session>>, laid: Option<Single<(Entity, &Tabletop)>>) {
    if let Some((tabletop, Tabletop(scenario))) = laid.as_deref() {
        if session.as_ref().is_some_and(|session| Arc::ptr_eq(session.scenario(), scenario)) {
            return;
        }
        commands.entity(*tabletop).despawn();
    }
    let Some(session) = session else { return };
    commands.spawn(Tabletop(Arc::clone(session.scenario()))).with_children(|table| {
        for feature in 0..session.scenario().terrain.len() {
            table.spawn(Terrain(feature));
        }
        for piece in &session.stage.view.pieces {
            let mut entity = table.spawn(Piece(piece.clone()));
            match piece.role {
                Role::Leader => entity.insert(Officer),
                Role::Aircraft => entity.insert(Aircraft),
                _ => entity.insert(Unit),
            };
        }
    });
}

fn mirror_pieces(session: Res<Session>, mut pieces: Query<&mut Piece>) {
    for mut piece in &mut pieces {
        let shown = &session.stage.view.pieces[piece.0.id.index()];
        if piece.0 != *shown {
            piece.0 = shown.clone();
        }
    }
}
