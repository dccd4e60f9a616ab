//! The table seen from straight above. Offsets are in points from the middle of the room that the table has.

use bevy::prelude::*;

use super::{CLOSEST, MARGIN};

#[derive(Debug)]
pub(super) struct Plan {
    /// In table units.
    pub(super) cloth: Rect,
    room: Vec2,
    /// The place on the table that is in the middle.
    pub(super) focus: Vec2,
    /// 1 when the table just fits.
    pub(super) zoom: f32,
    pub(super) is_turned: bool,
}

impl Plan {
    pub(super) fn of(cloth: Rect, room: Vec2) -> Self {
        Self { cloth, room, focus: cloth.center(), zoom: 1.0, is_turned: false }
    }

    /// Points between neighbouring cells.
    pub(super) fn scale(&self) -> f32 {
        ((self.room - 2.0 * MARGIN).max(Vec2::ONE) / self.cloth.size()).min_element() * self.zoom
    }

    pub(super) fn project(&self, place: Vec2) -> Vec2 {
        (place - self.focus) * self.signed_scale()
    }

    pub(super) fn place_at(&self, offset: Vec2) -> Vec2 {
        self.focus + offset / self.signed_scale()
    }

    pub(super) fn resize(&mut self, room: Vec2) {
        self.room = room;
        self.look_at(self.focus);
    }

    pub(super) fn pan(&mut self, by: Vec2) {
        self.look_at(self.place_at(-by));
    }

    pub(super) fn zoom_by(&mut self, factor: f32, about: Vec2) {
        let held = self.place_at(about);
        self.zoom = (self.zoom * factor).min(self.zoom * CLOSEST / self.scale()).max(1.0);
        self.look_at(self.focus + held - self.place_at(about));
    }

    pub(super) fn bring_into_view(&mut self, place: Vec2) {
        let reach = (self.half_view() - 1.0).max(Vec2::ZERO);
        self.look_at(self.focus.clamp(place - reach, place + reach));
    }

    pub(super) fn fit(&mut self) {
        (self.zoom, self.focus) = (1.0, self.cloth.center());
    }

    /// As near as it can, without showing more than a margin beyond the table.
    pub(super) fn look_at(&mut self, place: Vec2) {
        let slack = (self.cloth.half_size() + MARGIN / self.scale() - self.half_view()).max(Vec2::ZERO);
        self.focus = place.clamp(self.cloth.center() - slack, self.cloth.center() + slack);
    }

    fn signed_scale(&self) -> f32 {
        if self.is_turned { -self.scale() } else { self.scale() }
    }

    fn half_view(&self) -> Vec2 {
        self.room / (2.0 * self.scale())
    }
}
