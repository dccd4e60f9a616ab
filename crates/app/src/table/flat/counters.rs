//! Pieces as counters, and how they move during an event.

use std::f32::consts::PI;

use bevy::prelude::*;
use sandtable_rules::{Cell, Facing, PieceView, Place, Role};

use super::art::Art;
use super::{DRESSING, Layer, Lens};
use crate::session::Session;
use crate::table::entities::{Aircraft, Costume, DressedAs, Officer, Piece};
use crate::table::motion::{Motion, Scene, is_at_close_quarters};

const AIRCRAFT_OVER_A_PIECE: Stance = Stance { offset: Vec2::new(-0.2, -0.24), size: 0.72 };
/// A counter whose ghost shows where it would go.
pub(super) const LEAVING: Color = Color::srgba(1.0, 1.0, 1.0, 0.3);
pub(super) const SPENT: Color = Color::srgb(0.72, 0.69, 0.64);
const ALONE: Stance = Stance { offset: Vec2::ZERO, size: 1.0 };

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (cut_counters, paint_counters, pose_counters).chain().in_set(DRESSING));
}

/// A child of its piece.
#[derive(Component)]
#[require(Costume, Sprite)]
pub(super) struct Counter;

/// How a counter makes room for others in its cell.
#[derive(Clone, Copy)]
pub(super) struct Stance {
    pub(super) offset: Vec2,
    pub(super) size: f32,
}

#[derive(Clone, Copy)]
struct Pose {
    place: Vec2,
    size: f32,
    tint: Color,
    /// It passes over the others.
    is_lifted: bool,
}

/// Where a leader is drawn with this unit, from the middle of the cell as the player sees it.
pub fn leader_seat(unit: Option<Facing>, lens: &Lens) -> Vec2 {
    sandtable_sheet::leader_seat(unit, lens.is_turned()).into()
}

pub(super) fn joined_leader(unit: Option<Facing>, lens: &Lens) -> Stance {
    Stance { offset: leader_seat(unit, lens), size: 0.7 }
}

/// The tint of a piece that is being hit, from 0 to 1.
pub(super) fn struck(how_hard: f32) -> Color {
    Color::WHITE.mix(&Color::srgb(1.0, 0.45, 0.35), how_hard)
}

fn cut_counters(
    mut commands: Commands,
    _: Single<(), Changed<DressedAs>>,
    session: Res<Session>,
    pieces: Query<Entity, With<Piece>>,
) {
    for piece in pieces.iter().filter(|_| !session.is_on_a_free_table()) {
        commands.spawn((Counter, ChildOf(piece)));
    }
}

/// A counter is set back from its facing mark, so it is painted anew when the table turns.
fn paint_counters(
    mut commands: Commands,
    counters: Query<(Entity, &ChildOf, Has<Art>), With<Counter>>,
    pieces: Query<Ref<Piece>>,
    (session, lens): (Res<Session>, Res<Lens>),
    mut was_turned: Local<bool>,
) {
    let has_turned = std::mem::replace(&mut *was_turned, lens.is_turned()) != lens.is_turned();
    for (counter, of, is_painted) in &counters {
        if let Some(piece) =
            pieces.get(of.parent()).ok().filter(|piece| !is_painted || has_turned || piece.is_changed())
        {
            commands.entity(counter).insert(Art(sandtable_sheet::counter_seen(
                &piece.0,
                session.scenario().table.grid(),
                lens.is_turned(),
            )));
        }
    }
}

pub(super) fn pose_counters(
    (session, lens): (Res<Session>, Res<Lens>),
    pieces: Query<(&Piece, Has<Officer>, Has<Aircraft>)>,
    mut counters: Query<(&ChildOf, &mut Transform, &mut Visibility, &mut Sprite), With<Counter>>,
) {
    let board = Board { scene: Scene::of(&session), lens: &lens };
    for (of, mut transform, mut visibility, mut sprite) in &mut counters {
        let Ok((Piece(piece), is_officer, is_aircraft)) = pieces.get(of.parent()) else { continue };
        let pose = piece.place.cell().map(|cell| board.animate(piece, cell));
        visibility.set_if_neq(if pose.is_some() { Visibility::Inherited } else { Visibility::Hidden });
        let Some(pose) = pose else { continue };
        let layer = match (is_officer, is_aircraft && !matches!(piece.place, Place::At(_))) {
            (true, _) => Layer::Leaders,
            (_, true) => Layer::Aircraft,
            _ => Layer::Units,
        };
        let lift = if pose.is_lifted { 1.0 } else { piece.id.index() as f32 / 1000.0 };
        *transform = Transform {
            translation: layer.at(pose.place, lift),
            rotation: lens.upright(),
            scale: Vec3::new(pose.size, pose.size, 1.0),
        };
        sprite.color = match (session.has_ghost(piece.id), session.is_spent(piece)) {
            (true, _) => LEAVING,
            (_, true) => SPENT,
            _ => pose.tint,
        };
    }
}

struct Board<'a> {
    scene: Scene<'a>,
    lens: &'a Lens,
}

impl Board<'_> {
    fn pose(&self, centre: Vec2, stance: Stance) -> Pose {
        Pose {
            place: centre + stance.offset * self.lens.facing(),
            size: stance.size,
            tint: Color::WHITE,
            is_lifted: false,
        }
    }

    fn stance(&self, piece: &PieceView, cell: Cell) -> Stance {
        let is_shared =
            || self.scene.view.pieces.iter().any(|other| other.id != piece.id && other.place.cell() == Some(cell));
        match (piece.role, piece.place, self.scene.host(piece, cell)) {
            (Role::Leader, _, Some(unit)) => joined_leader(unit.facing, self.lens),
            (_, Place::Aloft(_), _) if is_shared() => Stance {
                offset: AIRCRAFT_OVER_A_PIECE.offset + Vec2::splat(0.3) * self.scene.flights_before(piece, cell) as f32,
                ..AIRCRAFT_OVER_A_PIECE
            },
            _ => ALONE,
        }
    }

    fn animate(&self, piece: &PieceView, cell: Cell) -> Pose {
        let rest = self.pose(self.scene.centre(cell), self.stance(piece, cell));
        let Some((motion, progress)) = self.scene.motion(piece) else { return rest };
        let swell = (progress * PI).sin();
        let fading = |place, size: f32, presence| Pose {
            place,
            size: rest.size * size,
            tint: Color::WHITE.with_alpha(presence),
            is_lifted: true,
        };
        match motion {
            Motion::Going { path, is_escort, .. } => {
                let [from, to] =
                    [0, if is_escort { 0 } else { path.len() - 1 }].map(|end| self.stance(piece, path[end]));
                let eased = EaseFunction::SmoothStep.sample_clamped(progress);
                let size = from.size.lerp(to.size, eased) * (1.0 + 0.1 * swell);
                let stance = Stance { offset: from.offset.lerp(to.offset, eased), size };
                Pose { is_lifted: true, ..self.pose(self.scene.along(path, eased), stance) }
            }
            Motion::Attacking { toward, manner } => {
                let thrust = if is_at_close_quarters(manner) { 0.35 } else { -0.07 };
                Pose { place: rest.place + toward * thrust * swell, is_lifted: true, ..rest }
            }
            Motion::Struck { .. } => {
                let shake = Vec2::X * 0.05 * (progress * 8.0 * PI).sin() * (1.0 - progress);
                Pose { place: rest.place + shake, tint: struck(swell), ..rest }
            }
            Motion::Arriving => fading(rest.place, 1.35 - 0.35 * progress, progress),
            Motion::Leaving(to) => {
                let place = rest.place.lerp(self.scene.bound_for(to).unwrap_or(rest.place), progress);
                fading(place, 1.0 - 0.3 * progress, 1.0 - progress)
            }
            Motion::Turning(_) | Motion::Shifting { .. } => rest,
        }
    }
}
