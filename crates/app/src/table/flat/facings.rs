//! Which way each counter faces, and the ghosts of a move that is being planned.

use bevy::prelude::*;
use sandtable_rules::{Facing, Grid, PieceView, Role};

use super::art::Art;
use super::counters::{Counter, joined_leader, pose_counters};
use super::{DRESSING, Layer, Lens};
use crate::session::Session;
use crate::table::entities::{Costume, Piece, Tabletop};
use crate::table::motion::{Motion, Scene};

const GHOST_OPACITY: f32 = 0.95;

pub fn plugin(app: &mut App) {
    let turn = (add_fronts, turn_fronts).chain().after(pose_counters);
    app.add_systems(Update, (turn, raise_ghosts).in_set(DRESSING));
}

/// The mark that shows a facing. It is a child of the counter, which itself stays upright.
#[derive(Component)]
struct Front;

/// The parent of the ghosts, with the pieces that they were made from and the way the table was turned.
#[derive(Component, PartialEq)]
#[require(Costume)]
struct Ghosts(Vec<PieceView>, Quat);

fn front(grid: Grid, piece: &PieceView, facing: Facing) -> Art {
    Art(sandtable_sheet::facing_mark(grid, piece.side, facing))
}

fn bearing(grid: Grid, facing: Facing) -> Quat {
    Quat::from_rotation_z(-f32::from(grid.degrees(facing)).to_radians())
}

/// Just under its counter, whose own turn it undoes.
fn under_counter(bearing: Quat, lens: &Lens) -> Transform {
    Transform::from_xyz(0.0, 0.0, -0.6).with_rotation(lens.upright().inverse() * bearing)
}

fn add_fronts(
    mut commands: Commands,
    session: Res<Session>,
    counters: Query<(Entity, &ChildOf), Added<Counter>>,
    pieces: Query<&Piece>,
) {
    for (counter, of) in &counters {
        if let Ok(Piece(piece @ PieceView { facing: Some(facing), .. })) = pieces.get(of.parent()) {
            commands.spawn((Front, front(session.scenario().table.grid(), piece, *facing), ChildOf(counter)));
        }
    }
}

fn turn_fronts(
    (session, lens): (Res<Session>, Res<Lens>),
    pieces: Query<&Piece>,
    counters: Query<(&ChildOf, &Sprite), Without<Front>>,
    mut fronts: Query<(&ChildOf, &mut Art, &mut Transform, &mut Sprite), With<Front>>,
) {
    let (scene, grid) = (Scene::of(&session), session.scenario().table.grid());
    for (under, mut art, mut transform, mut sprite) in &mut fronts {
        let Ok((of, counter)) = counters.get(under.parent()) else { continue };
        let Ok(Piece(piece @ PieceView { facing: Some(facing), .. })) = pieces.get(of.parent()) else { continue };
        let resting = bearing(grid, *facing);
        art.set_if_neq(front(grid, piece, *facing));
        let turned = match scene.motion(piece) {
            Some((Motion::Turning(facing), progress)) => resting.slerp(bearing(grid, facing), progress),
            _ => resting,
        };
        *transform = under_counter(turned, &lens);
        sprite.color = counter.color;
    }
}

fn raise_ghosts(
    mut commands: Commands,
    (session, lens): (Res<Session>, Res<Lens>),
    tabletop: Single<Entity, With<Tabletop>>,
    old: Option<Single<(Entity, &Ghosts)>>,
) {
    let (pieces, grid) = (&session.hand.rehearsal.ghosts, session.scenario().table.grid());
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
            .spawn((Art(sandtable_sheet::counter_seen(piece, grid, lens.is_turned())), faint(), pose, ChildOf(parent)))
            .id();
        if let Some(facing) = piece.facing {
            commands.spawn((
                front(grid, piece, facing),
                faint(),
                under_counter(bearing(grid, facing), &lens),
                ChildOf(ghost),
            ));
        }
    }
}
