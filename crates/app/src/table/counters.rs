//! Pieces as counters, and how they move during an event.

use std::f32::consts::PI;

use bevy::prelude::*;
use sandtable_rules::{Cell, Event, Facing, Manner, PieceId, PieceView, Place, Role, Table, View};

use super::art::Art;
use super::entities::{Aircraft, Officer, Piece};
use super::{Layer, Lens};
use crate::Frame;
use crate::session::{Beat, Session};

const AIRCRAFT_OVER_A_PIECE: Stance = Stance { offset: Vec2::new(-0.2, -0.24), size: 0.72 };
/// A counter whose ghost shows where it would go.
const LEAVING: Color = Color::srgba(1.0, 1.0, 1.0, 0.3);
const SPENT: Color = Color::srgb(0.72, 0.69, 0.64);
const ALONE: Stance = Stance { offset: Vec2::ZERO, size: 1.0 };

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (paint_counters, pose_counters).in_set(Frame::Dress).run_if(resource_exists::<Session>));
}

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

/// A counter is set back from its facing mark, so it is painted anew when the table turns.
fn paint_counters(
    mut commands: Commands,
    pieces: Query<(Entity, Ref<Piece>)>,
    lens: Res<Lens>,
    mut was_turned: Local<bool>,
) {
    let has_turned = std::mem::replace(&mut *was_turned, lens.is_turned()) != lens.is_turned();
    for (entity, piece) in pieces.iter().filter(|(_, piece)| has_turned || piece.is_changed()) {
        commands.entity(entity).insert(Art(sandtable_sheet::counter_seen(&piece.0, lens.is_turned())));
    }
}

pub(super) type Counter<'a> =
    (&'a Piece, Has<Officer>, Has<Aircraft>, &'a mut Transform, &'a mut Visibility, &'a mut Sprite);

pub(super) fn pose_counters(session: Res<Session>, lens: Res<Lens>, mut counters: Query<Counter>) {
    let scene = Scene { view: &session.stage.view, table: &session.scenario().table, lens: &lens };
    for (Piece(piece), is_officer, is_aircraft, mut transform, mut visibility, mut sprite) in &mut counters {
        let resting = piece.place.cell().map(|cell| scene.rest(piece, cell));
        let pose =
            resting.map(|pose| session.stage.beat.as_ref().map_or(pose, |beat| scene.animate(piece, pose, beat)));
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
        let is_leaving = session.hand.rehearsal.ghosts.iter().any(|ghost| ghost.id == piece.id);
        sprite.color = match (is_leaving, is_spent(&session, piece)) {
            (true, _) => LEAVING,
            (_, true) => SPENT,
            _ => pose.tint,
        };
    }
}

/// It has acted, and can do no more this turn.
fn is_spent(session: &Session, piece: &PieceView) -> bool {
    let is_idle =
        session.hand.offer.as_ref().is_some_and(|offer| !offer.general.is_empty() && !offer.actors.contains(&piece.id));
    let has_acted =
        || session.stage.this_turn.actors.contains(&piece.id) || session.battle().counsel().has_order(piece.id);
    is_idle && piece.side == session.stage.view.active && has_acted()
}

pub fn is_at_close_quarters(manner: Manner) -> bool {
    matches!(manner, Manner::Melee | Manner::StrikeBack | Manner::Charge)
}

struct Scene<'a> {
    view: &'a View,
    table: &'a Table,
    lens: &'a Lens,
}

impl Scene<'_> {
    fn centre(&self, cell: Cell) -> Vec2 {
        self.table.centre(cell).into()
    }

    fn rest(&self, piece: &PieceView, cell: Cell) -> Pose {
        self.pose(self.centre(cell), self.stance(piece, cell))
    }

    fn pose(&self, centre: Vec2, stance: Stance) -> Pose {
        Pose {
            place: centre + stance.offset * self.lens.facing(),
            size: stance.size,
            tint: Color::WHITE,
            is_lifted: false,
        }
    }

    fn stance(&self, piece: &PieceView, cell: Cell) -> Stance {
        let others = self.view.pieces.iter().filter(|other| other.id != piece.id && other.place.cell() == Some(cell));
        match (piece.role, piece.place, others.clone().find(|other| other.place == Place::At(cell))) {
            (Role::Leader, _, Some(unit)) => joined_leader(unit.facing, self.lens),
            (_, Place::Aloft(_), _) if others.clone().next().is_some() => {
                let below = others.filter(|other| other.place == Place::Aloft(cell) && other.id < piece.id).count();
                Stance {
                    offset: AIRCRAFT_OVER_A_PIECE.offset + Vec2::splat(0.3) * below as f32,
                    ..AIRCRAFT_OVER_A_PIECE
                }
            }
            _ => ALONE,
        }
    }

    fn animate(&self, piece: &PieceView, rest: Pose, beat: &Beat) -> Pose {
        let progress = beat.progress();
        let swell = (progress * PI).sin();
        match &beat.event {
            Event::Moved { piece: mover, path, .. } if *mover == piece.id => {
                let ends = [path[0], path[path.len() - 1]].map(|cell| self.stance(piece, cell));
                self.along(path, ends, progress)
            }
            Event::Moved { path, escort: Some((leader, stop)), .. } if *leader == piece.id => {
                let hexes = path.iter().rposition(|cell| cell == stop).unwrap_or(0);
                self.along(&path[..=hexes], [self.stance(piece, path[0]); 2], progress)
            }
            Event::Attacked { attacker, target, manner, .. } if self.is_or_leads(piece, *attacker) => {
                let ends = [attacker, target]
                    .map(|end| self.view.pieces[end.index()].place.cell().map(|cell| self.centre(cell)));
                let toward = ends[0].zip(ends[1]).map_or(Vec2::ZERO, |(from, to)| (to - from).normalize_or_zero());
                let thrust = if is_at_close_quarters(*manner) { 0.35 } else { -0.07 };
                Pose { place: rest.place + toward * thrust * swell, is_lifted: true, ..rest }
            }
            Event::Hit { piece: hit, .. } if *hit == piece.id => {
                let shake = Vec2::X * 0.05 * (progress * 8.0 * PI).sin() * (1.0 - progress);
                Pose { place: rest.place + shake, tint: Color::WHITE.mix(&Color::srgb(1.0, 0.45, 0.35), swell), ..rest }
            }
            Event::Placed { piece: placed, to, .. } if *placed == piece.id => {
                let presence = if to.cell().is_some() { progress } else { 1.0 - progress };
                let bound_for =
                    if let Place::Aboard(carrier) = to { self.view.pieces[carrier.index()].place.cell() } else { None };
                let place = bound_for.map_or(rest.place, |cell| rest.place.lerp(self.centre(cell), progress));
                let size = rest.size * if to.cell().is_some() { 1.35 - 0.35 * presence } else { 0.7 + 0.3 * presence };
                Pose { place, size, tint: Color::WHITE.with_alpha(presence), is_lifted: true }
            }
            _ => rest,
        }
    }

    fn is_or_leads(&self, piece: &PieceView, unit: PieceId) -> bool {
        piece.id == unit || piece.role == Role::Leader && piece.place == self.view.pieces[unit.index()].place
    }

    fn along(&self, path: &[Cell], [from, to]: [Stance; 2], progress: f32) -> Pose {
        let eased = EaseFunction::SmoothStep.sample_clamped(progress);
        let hexes = eased * (path.len() - 1) as f32;
        let [behind, ahead] =
            [hexes.floor(), hexes.ceil()].map(|index| self.centre(path[(index as usize).min(path.len() - 1)]));
        let size = from.size.lerp(to.size, eased) * (1.0 + 0.1 * (progress * PI).sin());
        let stance = Stance { offset: from.offset.lerp(to.offset, eased), size };
        Pose { is_lifted: true, ..self.pose(behind.lerp(ahead, hexes.fract()), stance) }
    }
}
