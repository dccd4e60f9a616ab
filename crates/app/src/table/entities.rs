//! The entities that mirror the session, whichever view dresses them.

use std::sync::Arc;

use bevy::ecs::query::QueryData;
use bevy::prelude::*;
use sandtable_rules::internal::Token;
use sandtable_rules::{PieceView, Role, Scenario};

use super::marks::Marks;
use super::{Dressing, Lens, TableView, has_same_ground};
use crate::Frame;
use crate::session::Session;

pub fn plugin(app: &mut App) {
    let mirror = (change_costumes, mirror_pieces, mirror_tokens).run_if(resource_exists::<Session>);
    app.add_systems(Update, (lay_table, mirror).chain().in_set(Frame::Mirror));
    for &view in <TableView as clap::ValueEnum>::value_variants() {
        let is_shown = move |session: Option<Res<Session>>, lens: Res<Lens>| session.is_some() && lens.view() == view;
        app.configure_sets(Update, Dressing(view).in_set(Frame::Dress).run_if(is_shown));
    }
}

/// The parent of everything on the table. Despawning it clears the table.
#[derive(Component)]
#[require(Transform, Visibility, Marks, Tokens)]
pub struct Tabletop(pub Arc<Scenario>);

/// On the tabletop. When it changes, the table is bare and that view dresses it.
#[derive(Component, PartialEq)]
pub struct DressedAs(TableView);

/// What a view has added to the table. It is all taken off when the view changes.
#[derive(Component, Default)]
#[require(Transform, Visibility)]
pub struct Costume;

/// The tabletop, with what lies on it.
#[derive(QueryData)]
pub struct Laid {
    pub entity: Entity,
    pub tabletop: &'static Tabletop,
    pub marks: Ref<'static, Marks>,
    pub tokens: Ref<'static, Tokens>,
    dressed: Ref<'static, DressedAs>,
}

impl LaidItem<'_, '_> {
    pub fn has_new_marks(&self) -> bool {
        self.marks.is_changed() || self.dressed.is_changed()
    }

    pub fn has_new_tokens(&self) -> bool {
        self.tokens.is_changed() || self.dressed.is_changed()
    }
}

/// On the tabletop.
#[derive(Component, Default)]
pub struct Tokens(pub Vec<Token>);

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

/// When a scenario is edited and its ground stays the same, the tabletop is kept for the sake of its 3D cloth.
pub(super) fn lay_table(
    mut commands: Commands,
    session: Option<Res<Session>>,
    laid: Option<Single<(Entity, &Tabletop)>>,
) {
    let kept = match (laid.as_deref(), &session) {
        (Some((_, Tabletop(old))), Some(session)) if Arc::ptr_eq(old, session.scenario()) => return,
        (Some((tabletop, Tabletop(old))), Some(session)) if has_same_ground(old, session.scenario()) => {
            Some(commands.entity(*tabletop).despawn_children().remove::<DressedAs>().id())
        }
        (Some((tabletop, _)), _) => {
            commands.entity(*tabletop).despawn();
            None
        }
        (None, _) => None,
    };
    let Some(session) = session else { return };
    let tabletop = kept.unwrap_or_else(|| commands.spawn_empty().id());
    commands.entity(tabletop).insert(Tabletop(Arc::clone(session.scenario()))).with_children(|table| {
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

fn change_costumes(
    mut commands: Commands,
    laid: Single<(Entity, Option<&DressedAs>), With<Tabletop>>,
    costumes: Query<Entity, With<Costume>>,
    lens: Res<Lens>,
) {
    let (tabletop, dressed) = *laid;
    if dressed != Some(&DressedAs(lens.view())) {
        costumes.iter().for_each(|costume| commands.entity(costume).despawn());
        commands.entity(tabletop).insert(DressedAs(lens.view()));
    }
}

fn mirror_tokens(session: Res<Session>, mut tokens: Single<&mut Tokens>) {
    if tokens.0 != session.stage.view.tokens {
        tokens.0.clone_from(&session.stage.view.tokens);
    }
}

fn mirror_pieces(session: Res<Session>, mut pieces: Query<&mut Piece>) {
    for mut piece in &mut pieces {
        let shown = &session.stage.view.pieces[piece.0.id.index()];
        if piece.0 != *shown {
            piece.0 = shown.clone();
        }
    }
}
