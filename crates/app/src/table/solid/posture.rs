//! Where each piece's stand is and which way it looks, at rest and during an event. Drawing and picking both ask here.

use std::f32::consts::PI;

use bevy::math::DVec2;
use bevy::prelude::*;
use sandtable_models::Landscape;
use sandtable_rules::{Cell, Facing, Gait, PieceId, PieceView, Place, Role, Scenario, Side};

use crate::session::{Session, centre};
use crate::table::lens::bearing_from;
use crate::table::motion::{Motion, Scene, is_at_close_quarters, wheeled};
use crate::table::{Lens, Look, Spot};

/// The models are true to scale on cells of so many millimetres. On others they are scaled as far as they still fit.
const MODELLED_CELL: f32 = 127.0;
const SIZES: (f32, f32) = (0.9, 1.15);
/// From the middle of a unit that looks north: a leader is behind its right flank, and a flight stand behind its left.
const LEADERS_SEAT: Vec2 = Vec2::new(0.36, 0.38);
const FLIGHT_STANDS_SEAT: Vec2 = Vec2::new(-0.4, 0.36);
/// From the base to the eyes of a man, and to an aircraft.
const EYES: f32 = 0.42;
pub(super) const FLYING_HEIGHT: f32 = 0.62;
/// What a soldier's view turns about, which puts his eyes in the rear rank.
const GAZE: Vec2 = Vec2::new(0.0, -0.3);

#[derive(Clone, Copy)]
pub(super) struct Posture {
    pub(super) at: Vec3,
    up: Vec3,
    /// In radians clockwise from north.
    pub(super) bearing: f32,
    pub(super) size: f32,
}

impl Posture {
    pub(super) fn transform(self) -> Transform {
        Transform {
            translation: self.at,
            rotation: Quat::from_rotation_arc(Vec3::Y, self.up) * Quat::from_rotation_y(-self.bearing),
            scale: Vec3::splat(self.size),
        }
    }
}

pub(super) struct Placing<'a> {
    pub(super) scene: Scene<'a>,
    scenario: &'a Scenario,
    landscape: &'a Landscape,
}

impl<'a> Placing<'a> {
    /// None in 2D.
    pub(super) fn of(session: &'a Session, lens: &'a Lens) -> Option<Self> {
        Some(Self { scene: Scene::of(session), scenario: session.scenario(), landscape: lens.solid()?.1 })
    }

    pub(super) fn ground(&self, place: Vec2) -> Vec3 {
        Vec3::new(place.x, self.landscape.height(place.x, place.y), place.y)
    }

    pub(super) fn bearing(&self, piece: &PieceView) -> f32 {
        bearing(self.scenario, piece.side, piece.facing)
    }

    /// `host`: the unit that it shares the cell with, if any.
    pub(super) fn rest(&self, piece: &PieceView, cell: Cell, host: Option<&PieceView>) -> Posture {
        let (bearing, seat) = match (piece.role, piece.place, host) {
            (Role::Leader, _, Some(unit)) => (self.bearing(unit), LEADERS_SEAT),
            (_, Place::Aloft(_), _) if host.is_some() || self.scene.flights_before(piece, cell) > 0 => (
                self.bearing(piece),
                FLIGHT_STANDS_SEAT + Vec2::X * 0.4 * self.scene.flights_before(piece, cell) as f32,
            ),
            _ => (self.bearing(piece), Vec2::ZERO),
        };
        let at = self.ground(self.scene.centre(cell) + Vec2::from_angle(bearing).rotate(seat));
        Posture { at, up: Vec3::Y, bearing, size: (MODELLED_CELL / self.scenario.cell_size).clamp(SIZES.0, SIZES.1) }
    }

    /// On a free table, where a base leans with the ground under it.
    fn afoot(&self, piece: &PieceView) -> Option<Posture> {
        let ((place, bearing), half) = (self.scene.footing(piece)?, self.half_base(piece)?);
        let rest = self.landscape.rest(place, 2.0 * half, -bearing);
        Some(Posture { at: rest.translation.into(), up: rest.matrix3.y_axis.into(), bearing, size: 1.0 })
    }

    /// Half its width and depth, in table units.
    pub(super) fn half_base(&self, piece: &PieceView) -> Option<Vec2> {
        Some(DVec2::from(piece.footprint?.size()).as_vec2() / self.scenario.cell_size / 2.0)
    }

    /// None if it is off the table.
    pub(super) fn posture(&self, piece: &PieceView) -> Option<Posture> {
        let rest_in = |cell| self.rest(piece, cell, self.scene.host(piece, cell));
        let rest = self.afoot(piece).or_else(|| piece.place.cell().map(rest_in))?;
        let Some((motion, progress)) = self.scene.motion(piece) else { return Some(rest) };
        let swell = (progress * PI).sin();
        // It turns quickly to what it is doing, and back at the end.
        let turned_to = |heading: Vec2| {
            let bearing = if heading == Vec2::ZERO { rest.bearing } else { heading.x.atan2(-heading.y) };
            wheeled(rest.bearing, bearing, (swell * 3.0).min(1.0))
        };
        Some(match motion {
            Motion::Going { path, gait, is_escort } => {
                let eased = EaseFunction::SmoothStep.sample_clamped(progress);
                let seat = |cell| rest_in(cell).at.xz() - self.scene.centre(cell);
                let seat = seat(path[0]).lerp(seat(path[if is_escort { 0 } else { path.len() - 1 }]), eased);
                let heading = self.scene.along(path, eased + 0.1) - self.scene.along(path, eased - 0.1);
                let bearing = if gait == Gait::Retreat { rest.bearing } else { turned_to(heading) };
                Posture {
                    at: self.ground(self.scene.along(path, eased) + seat) + Vec3::Y * 0.02 * swell,
                    bearing,
                    ..rest
                }
            }
            // Its footing has already allowed for these.
            Motion::Shifting { .. } => rest,
            Motion::Attacking { .. } if piece.footprint.is_some() => rest,
            Motion::Turning(facing) => {
                let turned = bearing(self.scenario, piece.side, Some(facing));
                Posture { bearing: wheeled(rest.bearing, turned, progress), ..rest }
            }
            Motion::Attacking { toward, manner } => {
                let thrust = if is_at_close_quarters(manner) { 0.36 } else { -0.04 };
                Posture { at: self.ground(rest.at.xz() + toward * thrust * swell), bearing: turned_to(toward), ..rest }
            }
            Motion::Arriving => Posture { at: rest.at + Vec3::Y * (1.0 - progress).powi(2), ..rest },
            // The fallen lie for a moment before a hand takes them off.
            Motion::Leaving(to) => {
                let lifted = if to == Place::Lost { (progress * 3.0 - 2.0).max(0.0) } else { progress };
                let place = rest.at.xz().lerp(self.scene.bound_for(to).unwrap_or(rest.at.xz()), progress);
                Posture { at: self.ground(place) + Vec3::Y * 0.5 * lifted, size: rest.size * (1.0 - lifted), ..rest }
            }
            Motion::Struck { .. } => rest,
        })
    }
}

/// A piece with no facing looks away from its own edge.
fn bearing(scenario: &Scenario, side: Side, facing: Option<Facing>) -> f32 {
    let degrees = facing.map(|facing| f32::from(scenario.table.grid().degrees(facing)));
    degrees.map_or_else(|| bearing_from(scenario.sides[side].edge), f32::to_radians)
}

/// The view from a piece, if it is on the table.
pub fn eyes_of(piece: PieceId, session: &Session) -> Option<Look> {
    let piece = &session.stage.view.pieces[piece.index()];
    let height = if matches!(piece.place, Place::Aloft(_)) { FLYING_HEIGHT + 0.25 } else { EYES };
    let posed = Scene::of(session).footing(piece).map(|(_, bearing)| bearing);
    let bearing = posed.unwrap_or_else(|| bearing(session.scenario(), piece.side, piece.facing));
    let place = centre(piece, &session.scenario().table)? + Vec2::from_angle(bearing).rotate(GAZE);
    Some(Look::Stoop { place, height, bearing })
}

/// The edge of a piece's base that is nearest to the player. None in 2D, and while the piece is on the move.
pub fn foot_of(piece: &PieceView, session: &Session, lens: &Lens) -> Option<Spot> {
    let (placing, (rig, _)) = Placing::of(session, lens).zip(lens.solid())?;
    let is_still = matches!(placing.scene.motion(piece), None | Some((Motion::Struck { .. }, _)));
    let place = placing.posture(piece).filter(|_| is_still)?.at.xz();
    let is_near = rig.eye().xz().distance(place) < 1.0 && lens.is_stooping();
    let depth = placing.half_base(piece).map_or(0.33, |half| half.y);
    (!is_near).then(|| lens.spot(place + Vec2::from_angle(rig.bearing).rotate(Vec2::Y * depth)))
}
