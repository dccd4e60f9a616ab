//! Which way each counter faces, and the ghosts of a move that is being planned.

use bevy::prelude::*;
use sandtable_rules::{Event, Facing, PieceView, Role};

use super::art::Art;
use super::counters::{joined_leader, pose_counters};
use super::entities::{Piece, Tabletop};
use super::{Layer, Lens};
use crate::Frame;
use crate::session::Session;

const GHOST_OPACITY: f32 = 0.95;

pub fn plugin(app: &mut App) {
    let turn = (add_fronts, turn_fronts).chain().after(pose_counters);
    app.add_systems(Update, (turn, raise_ghosts).in_set(Frame::Dress).run_if(resource_exists::<Session>));
}

/// The mark that shows a facing. It is a child of the counter, which itself stays upright.
#[derive(Component)]
struct Front;

/// The parent of the ghosts, with the pieces that they were made from and the way the table was turned.
#[derive(Component, PartialEq)]
#[require(Transform, Visibility)]
struct Ghosts(Vec<PieceView>, Quat);

fn front(session: &Session, piece: &PieceView) -> Art {
    Art(sandtable_sheet::facing_mark(session.scenario().table.grid(), piece.side))
}

fn bearing(facing: Facing) -> Quat {
    Quat::from_rotation_z(-f32::from(facing.degrees()).to_radians())
}

/// Just under its counter, whose own turn it undoes.
fn under_counter(bearing: Quat, lens: &Lens) -> Transform {
    Transform::from_xyz(0.0, 0.0, -0.6).with_rotation(lens.upright().inverse() * bearing)
}

fn add_fronts(mut commands: Commands, session: Res<Session>, pieces: Query<(Entity, &Piece), Added<Piece>>) {
    for (entity, Piece(piece)) in pieces.iter().filter(|(_, piece)| piece.0.facing.is_some()) {
        commands.spawn((Front, front(&session, piece), ChildOf(entity)));
    }
}

fn turn_fronts(
    session: Res<Session>,
    lens: Res<Lens>,
    counters: Query<(&Piece, &Sprite), Without<Front>>,
    mut fronts: Query<(&ChildOf, &mut Transform, &mut Sprite), With<Front>>,
) {
    for (counter, mut transform, mut sprite) in &mut fronts {
        let Ok((Piece(piece), counter)) = counters.get(counter.parent()) else { continue };
        let resting = piece.facing.map(bearing).unwrap_or_default();
        let turning = session.stage.beat.as_ref().and_then(|beat| match beat.event {
            Event::Turned { piece: turner, facing, .. } if turner == piece.id => {
                Some(resting.slerp(bearing(facing), beat.progress()))
            }
            _ => None,
        });
        *transform = under_counter(turning.unwrap_or(resting), &lens);
        sprite.color = counter.color;
    }
}

fn raise_ghosts(
    mut commands: Commands,
    (session, lens): (Res<Session>, Res<Lens>),
    tabletop: Single<Entity, With<Tabletop>>,
    old: Option<Single<(Entity, &Ghosts)>>,
) {
    let pieces = &session.hand.rehearsal.ghosts;
    let ghosts = Ghosts(pieces.clone(), lens.upright());
    match old.as_deref() {
        Some((_, shown)) if **shown == ghosts => return,
        Some((old, _)) => commands.entity(*old).despawn(),
        None => {}
    }
    let parent = commands.spawn((ghosts, ChildOf(*tabletop))).id();
    let faint = || Sprite { color: Color::WHITE.with_alpha(GHOST_OPACITY), ..default() };
    for (piece, cell) in pieces.iter().filter_map(|piece| Some((piece, piece.place.cell()?))) {
        let unit = pieces
            .iter()
            .find(|other| piece.role == Role::Leader && other.id != piece.id && other.place == piece.place);
        let seat = unit.map(|unit| joined_leader(unit.facing, &lens));
        let (offset, size, lift) = seat.map_or((Vec2::ZERO, 1.0, 0.7), |seat| (seat.offset, seat.size, 1.0));
        let place = Vec2::from(session.scenario().table.centre(cell)) + offset * lens.facing();
        let pose = Transform {
            translation: Layer::Ghosts.at(place, lift),
            rotation: lens.upright(),
            scale: Vec3::new(size, size, 1.0),
        };
        let ghost = commands
            .spawn((Art(sandtable_sheet::counter_seen(piece, lens.is_turned())), faint(), pose, ChildOf(parent)))
            .id();
        if let Some(facing) = piece.facing {
            commands.spawn((front(&session, piece), faint(), under_counter(bearing(facing), &lens), ChildOf(ghost)));
        }
    }
}
