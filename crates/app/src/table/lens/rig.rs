//! A camera in perspective. In its world `x` runs east, `y` up and `z` south. Offsets on the screen are in points from
//! the middle of the room that the table has.

use bevy::prelude::*;

use crate::table::motion::wheeled;

/// Nothing nearer than this is drawn.
pub const NEAREST: f32 = 0.03;
/// What is beside or behind the camera is put no further off the screen than this many points.
const FURTHEST: f32 = 4000.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rig {
    /// What is in the middle of the picture.
    pub target: Vec3,
    /// The way that it looks, in radians clockwise from north.
    pub bearing: f32,
    /// Radians below the level.
    pub dip: f32,
    pub distance: f32,
    /// From the top of the picture to the bottom, in radians.
    pub field: f32,
}

impl Rig {
    pub fn rotation(&self) -> Quat {
        Quat::from_euler(EulerRot::YXZ, -self.bearing, -self.dip, 0.0)
    }

    pub fn eye(&self) -> Vec3 {
        self.target + self.rotation() * Vec3::Z * self.distance
    }

    /// Points to a table unit, at a distance of one.
    pub(super) fn focal_length(&self, room: Vec2) -> f32 {
        room.y / 2.0 / (self.field / 2.0).tan()
    }

    /// Where a point is seen, and how many points a table unit covers there: none, if it is behind the camera.
    pub(super) fn project(&self, point: Vec3, room: Vec2) -> (Vec2, f32) {
        let seen = self.rotation().inverse() * (point - self.eye());
        let scale = self.focal_length(room) / (-seen.z).max(NEAREST);
        let offset = (Vec2::new(seen.x, -seen.y) * scale).clamp_length_max(FURTHEST);
        (offset, if -seen.z > NEAREST { scale } else { 0.0 })
    }

    pub(super) fn ray(&self, offset: Vec2, room: Vec2) -> Ray3d {
        let through = self.rotation() * Vec3::new(offset.x, -offset.y, -self.focal_length(room));
        Ray3d::new(self.eye(), Dir3::new(through).unwrap_or(Dir3::NEG_Y))
    }

    /// From the same direction, as near as shows all of a level rectangle, with a margin in points.
    pub(super) fn framing(self, extent: Rect, room: Vec2, margin: f32) -> Self {
        let (rotation, slopes) = (self.rotation(), (room / 2.0 - margin).max(Vec2::ONE) / self.focal_length(room));
        let corners = [extent.min, extent.max, extent.min.with_x(extent.max.x), extent.max.with_x(extent.min.x)];
        let seen = corners.map(|corner| rotation.inverse() * Vec3::new(corner.x, 0.0, corner.y));
        // Each edge of the picture is a plane through the eye, and is pushed out until it touches a corner.
        let [one, other] = [1.0, -1.0].map(|sign| {
            seen.iter().map(|corner| sign * corner.truncate() + slopes * corner.z).fold(Vec2::MIN, Vec2::max)
        });
        let eye = rotation * ((one - other) / 2.0).extend(((one + other) / (2.0 * slopes)).max_element());
        let distance = eye.y / self.dip.sin();
        Self { target: eye - rotation * Vec3::Z * distance, distance, ..self }
    }

    /// A share of the way to another, turning by the shorter way round.
    pub(super) fn toward(self, other: Self, share: f32) -> Self {
        Self {
            target: self.target.lerp(other.target, share),
            bearing: wheeled(self.bearing, other.bearing, share),
            dip: self.dip.lerp(other.dip, share),
            distance: self.distance.lerp(other.distance, share),
            field: self.field.lerp(other.field, share),
        }
    }
}
