//! Steering the 3D camera: it circles a place on the table, or looks about from a piece.

use std::f32::consts::FRAC_PI_2;
use std::ops::RangeInclusive;
use std::sync::Arc;

use bevy::prelude::*;
use sandtable_models::Landscape;

use super::MARGIN;
use super::rig::Rig;
use crate::table::rect;

const FIELD: f32 = 0.44;
/// A player's, as he stands at the table.
const USUAL_DIP: f32 = 0.9;
const DIPS: RangeInclusive<f32> = 0.16..=FRAC_PI_2;
const NEAREST: f32 = 1.8;
/// As a share of the distance at which the table just fits.
const FURTHEST: f32 = 1.5;
/// Radians for each point that the pointer is dragged.
const TURN_RATE: f32 = 0.006;
const GLIDE_SECONDS: f32 = 0.45;

/// From just behind the heads of a piece's figures.
const SOLDIERS_EYE: Rig = Rig { target: Vec3::ZERO, bearing: 0.0, dip: 0.14, distance: 0.6, field: 0.85 };
const SOLDIERS_DIPS: RangeInclusive<f32> = -0.1..=0.9;
/// Nothing on the ground is higher, and a ray is followed in steps of this length.
const HIGHEST_GROUND: f32 = 0.5;
const STEP: f32 = 0.05;

pub(super) struct Orbit {
    pub(super) landscape: Arc<Landscape>,
    /// The cloth, and the rail as far as its lettering.
    pub(super) extent: Rect,
    room: Vec2,
    wanted: Rig,
    /// Where a glide began, and the share of it that is done.
    glide: Option<(Rig, f32)>,
    /// The whole table is kept in view as it is turned.
    is_fitted: bool,
    /// While the view is a soldier's: the one to go back to.
    pub(super) before_stooping: Option<Rig>,
}

impl Orbit {
    pub(super) fn round(landscape: Arc<Landscape>, room: Vec2, bearing: f32) -> Self {
        let extent = rect(landscape.bounds).inflate(Landscape::RAIL_WIDTH / 2.0);
        let rig = Rig { target: Vec3::ZERO, bearing, dip: USUAL_DIP, distance: 1.0, field: FIELD };
        let wanted = rig.framing(extent, room, MARGIN);
        Self { landscape, extent, room, wanted, glide: None, is_fitted: true, before_stooping: None }
    }

    pub(super) fn rig(&self) -> Rig {
        let eased = |done| EaseFunction::SmoothStep.sample_clamped(done);
        self.glide.map_or(self.wanted, |(from, done)| from.toward(self.wanted, eased(done)))
    }

    pub(super) fn is_gliding(&self) -> bool {
        self.glide.is_some()
    }

    pub(super) fn glide_for(&mut self, seconds: f32) {
        self.glide =
            self.glide.map(|(from, done)| (from, done + seconds / GLIDE_SECONDS)).filter(|glide| glide.1 < 1.0);
    }

    pub(super) fn bearing(&self) -> f32 {
        self.wanted.bearing
    }

    /// The place looked at, and how many times nearer it is than when the table just fits.
    pub(super) fn focus(&self) -> (Vec2, f32) {
        let rig = self.before_stooping.unwrap_or(self.wanted);
        (self.wanted.target.xz(), if self.is_fitted { 1.0 } else { self.fitted(rig).distance / rig.distance })
    }

    pub(super) fn set_focus(&mut self, place: Vec2, zoom: f32) {
        if zoom > 1.0 {
            self.steer(self.on_the_ground(place), self.fitted(self.wanted).distance / zoom);
        }
    }

    pub(super) fn on_the_ground(&self, place: Vec2) -> Vec3 {
        Vec3::new(place.x, self.landscape.height(place.x, place.y), place.y)
    }

    /// How far along a ray it meets the ground, or would if the table went on. None if it meets the sky.
    pub(super) fn meeting(&self, ray: Ray3d) -> Option<f32> {
        let start = ((HIGHEST_GROUND - ray.origin.y) / ray.direction.y.min(-1e-4)).max(0.0);
        let steps = (self.extent.size().length() / STEP) as u32;
        let is_under = |along: &f32| ray.get_point(*along).y <= self.on_the_ground(ray.get_point(*along).xz()).y;
        let beyond = (0..steps).map(|step| start + step as f32 * STEP).find(is_under)?;
        (0..=8_u8).map(|part| beyond - STEP + STEP * f32::from(part) / 8.0).find(is_under).or(Some(beyond))
    }

    pub(super) fn resize(&mut self, room: Vec2) {
        self.room = room;
        self.keep_fitted();
    }

    pub(super) fn pan(&mut self, by: Vec2) {
        if self.before_stooping.is_some() {
            return self.turn(-by * 0.35);
        }
        let Rig { target, bearing, dip, distance, .. } = self.wanted;
        let along = Vec3::new(by.x, 0.0, by.y / dip.sin().max(0.4)) * distance / self.wanted.focal_length(self.room);
        self.steer(target - Quat::from_rotation_y(-bearing) * along, distance);
    }

    pub(super) fn turn(&mut self, by: Vec2) {
        let dips = if self.before_stooping.is_some() { SOLDIERS_DIPS } else { DIPS };
        self.wanted.bearing += by.x * TURN_RATE;
        self.wanted.dip = (self.wanted.dip + by.y * TURN_RATE).clamp(*dips.start(), *dips.end());
        self.keep_fitted();
    }

    /// What is under the pointer stays there. Zooming out of a soldier's view leaves it.
    pub(super) fn zoom_by(&mut self, factor: f32, about: Vec2) {
        if self.before_stooping.is_some() {
            if factor < 1.0 {
                self.stand_up();
            }
            return;
        }
        let (rig, ray) = (self.wanted, self.wanted.ray(about, self.room));
        let distance = (rig.distance / factor).max(NEAREST).min(self.fitted(rig).distance * FURTHEST);
        let held = self.meeting(ray).map_or(rig.target, |along| ray.get_point(along));
        self.steer(held.lerp(rig.target, distance / rig.distance), distance);
    }

    pub(super) fn bring_into_view(&mut self, place: Vec2) {
        let (offset, scale) = self.wanted.project(self.on_the_ground(place), self.room);
        let is_in_view = scale > 0.0 && (offset.abs() + 0.5 * scale).cmplt(self.room / 2.0).all();
        if !is_in_view && !self.is_fitted && self.before_stooping.is_none() {
            self.glide = Some((self.rig(), 0.0));
            self.steer(self.on_the_ground(place), self.wanted.distance);
        }
    }

    /// The whole table, from this direction: as a player sees it, or from overhead.
    pub(super) fn survey(&mut self, bearing: f32, is_overhead: bool) {
        self.stand_up();
        (self.wanted.bearing, self.wanted.dip) = (bearing, if is_overhead { FRAC_PI_2 } else { USUAL_DIP });
        self.fit();
    }

    pub(super) fn fit(&mut self) {
        self.stand_up();
        self.is_fitted = true;
        self.keep_fitted();
    }

    pub(super) fn turn_round(&mut self) {
        self.glide = Some((self.rig(), 0.0));
        self.turn(Vec2::X * std::f32::consts::PI / TURN_RATE);
    }

    pub(super) fn stoop(&mut self, eyes: Vec3, bearing: f32) {
        self.glide = Some((self.rig(), 0.0));
        self.before_stooping.get_or_insert(self.wanted);
        self.wanted = Rig { target: eyes, bearing, ..SOLDIERS_EYE };
    }

    /// Begins a glide, and leaves a soldier's view if this is one.
    pub(super) fn stand_up(&mut self) {
        self.glide = Some((self.rig(), 0.0));
        self.wanted = self.before_stooping.take().unwrap_or(self.wanted);
        self.keep_fitted();
    }

    fn steer(&mut self, target: Vec3, distance: f32) {
        let place = target.xz().clamp(self.extent.min, self.extent.max);
        let target = Vec3::new(place.x, target.y.clamp(0.0, HIGHEST_GROUND), place.y);
        (self.wanted.target, self.wanted.distance, self.is_fitted) = (target, distance.max(NEAREST), false);
    }

    fn fitted(&self, rig: Rig) -> Rig {
        rig.framing(self.extent, self.room, MARGIN)
    }

    fn keep_fitted(&mut self) {
        if self.is_fitted && self.before_stooping.is_none() {
            self.wanted = self.fitted(self.wanted);
        }
    }
}
