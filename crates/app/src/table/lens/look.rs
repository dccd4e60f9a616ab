//! Changes of view, and what each means on the map and on the 3D table.

use std::f32::consts::PI;
use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2};
use sandtable_models::Landscape;
use sandtable_rules::Edge;

use super::{Lens, Orbit, TableView, bearing_from};

/// A change of view.
#[derive(Clone, Copy, Debug)]
pub enum Look {
    /// The panels leave this much of the window for the table.
    Within {
        area: egui::Rect,
        window: egui::Rect,
        pixels_per_point: f32,
    },
    Pan(egui::Vec2),
    Zoom {
        factor: f32,
        about: Pos2,
    },
    /// Pans just enough to bring a place on the table into view.
    Toward(Vec2),
    Fit,
    TurnRound,
    As(TableView),
    /// Circles the table. The map pans instead.
    Orbit(egui::Vec2),
    /// The whole 3D table from the seat at an edge.
    Seat(Edge),
    Overhead,
    /// From a soldier's eyes, so high above the ground, toward a bearing in radians.
    Stoop {
        place: Vec2,
        height: f32,
        bearing: f32,
    },
    StandUp,
}

impl Lens {
    pub fn apply(&mut self, look: Look) {
        let (middle, bearing) = (self.area.center(), self.bearing());
        let plain = |vector: egui::Vec2| Vec2::new(vector.x, vector.y);
        match (look, self.orbit.as_mut().filter(|_| self.view == TableView::Solid)) {
            (Look::Within { area, window, pixels_per_point }, _) => {
                (self.area, self.window, self.pixels_per_point) = (area, window, pixels_per_point);
                let room = self.room();
                self.plan.resize(room);
                self.orbit.iter_mut().for_each(|orbit| orbit.resize(room));
            }
            (Look::As(view), _) => self.show_as(view),
            (Look::Pan(by) | Look::Orbit(by), None) => self.plan.pan(plain(by)),
            (Look::Zoom { factor, about }, None) => self.plan.zoom_by(factor, plain(about - middle)),
            (Look::Toward(place), None) => self.plan.bring_into_view(place),
            (Look::Fit, None) => self.plan.fit(),
            (Look::TurnRound, None) => self.plan.is_turned ^= true,
            (Look::StandUp, None) => {}
            (Look::Seat(_) | Look::Overhead | Look::Stoop { .. }, None) => {
                if self.scenario.is_some() {
                    self.show_as(TableView::Solid);
                    self.apply(look);
                }
            }
            (Look::Pan(by), Some(orbit)) => orbit.pan(plain(by)),
            (Look::Orbit(by), Some(orbit)) => orbit.turn(plain(by)),
            (Look::Zoom { factor, about }, Some(orbit)) => orbit.zoom_by(factor, plain(about - middle)),
            (Look::Toward(place), Some(orbit)) => orbit.bring_into_view(place),
            (Look::Fit, Some(orbit)) => orbit.fit(),
            (Look::TurnRound, Some(orbit)) => orbit.turn_round(),
            (Look::Seat(edge), Some(orbit)) => orbit.survey(bearing_from(edge), false),
            (Look::Overhead, Some(orbit)) => orbit.survey((bearing / PI).round() * PI, true),
            (Look::Stoop { place, height, bearing }, Some(orbit)) => {
                orbit.stoop(orbit.on_the_ground(place) + Vec3::Y * height, bearing)
            }
            (Look::StandUp, Some(orbit)) => orbit.stand_up(),
        }
    }

    /// The other view looks at the same place, as closely, and from the same side.
    pub(super) fn show_as(&mut self, view: TableView) {
        let (bearing, room) = (self.bearing(), self.room());
        match (std::mem::replace(&mut self.view, view), view, &self.scenario) {
            (TableView::Flat, TableView::Solid, Some(scenario)) => {
                let landscape =
                    self.orbit.take().map_or_else(|| Arc::new(Landscape::of(scenario)), |old| old.landscape);
                let orbit = self.orbit.insert(Orbit::round(landscape, room, bearing));
                orbit.set_focus(self.plan.focus, self.plan.zoom);
            }
            (TableView::Solid, TableView::Flat, _) => {
                if let Some((place, zoom)) = self.orbit.as_ref().map(Orbit::focus) {
                    (self.plan.is_turned, self.plan.zoom) = (bearing.cos() < -0.1, 1.0);
                    self.plan.zoom_by(zoom, Vec2::ZERO);
                    self.plan.look_at(place);
                }
            }
            _ => {}
        }
    }
}
