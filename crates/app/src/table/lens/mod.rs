//! Which part of the table is in view. Sprites, overlays and clicks all go through this one mapping.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2, pos2};
use sandtable_rules::{Cell, Edge, Scenario, Table};

use crate::Frame;
use crate::session::Session;
use crate::storage::Settings;

/// Points between neighbouring cells, zoomed all the way in.
const CLOSEST: f32 = 240.0;
/// Points left round the table when it is fitted.
const MARGIN: f32 = 8.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Lens>()
        .add_systems(Update, face_the_player.run_if(resource_exists::<Session>).in_set(Frame::Mirror));
}

/// A change of view. Screen positions are in egui's points.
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
}

#[derive(Resource, Debug)]
pub struct Lens {
    pub area: egui::Rect,
    pub pixels_per_point: f32,
    pub window: egui::Rect,
    /// The cloth, in table units.
    cloth: Rect,
    /// The place on the table that is in the middle of the area.
    focus: Vec2,
    /// 1 when the table just fits.
    zoom: f32,
    turned_by_hand: bool,
    turned_to_player: bool,
}

impl Default for Lens {
    fn default() -> Self {
        let window = egui::Rect::from_min_max(Pos2::ZERO, pos2(100.0, 100.0));
        let cloth = Rect::new(0.0, 0.0, 1.0, 1.0);
        Self {
            area: window,
            pixels_per_point: 1.0,
            window,
            cloth,
            focus: cloth.center(),
            zoom: 1.0,
            turned_by_hand: false,
            turned_to_player: false,
        }
    }
}

impl Lens {
    pub fn lay_out(&mut self, scenario: &Scenario) {
        let bounds = sandtable_sheet::cloth(scenario).bounds();
        self.cloth = Rect::new(bounds.x, bounds.y, bounds.x + bounds.width, bounds.y + bounds.height);
        self.turned_by_hand = false;
        self.apply(Look::Fit);
    }

    pub fn view(&self) -> super::TableView {
 super::TableView::Flat }

    /// Points between neighbouring cells.
    pub fn scale(&self) -> f32 {
        let room = (Vec2::new(self.area.width(), self.area.height()) - 2.0 * MARGIN).max(Vec2::ONE);
        (room / self.cloth.size()).min_element() * self.zoom
    }

    pub fn is_turned(&self) -> bool {
        self.turned_by_hand != self.turned_to_player
    }

    /// -1 when the table is turned round, else 1.
    pub fn facing(&self) -> f32 {
        if self.is_turned() { -1.0 } else { 1.0 }
    }

    /// The turn that keeps a counter upright on the screen.
    pub fn upright(&self) -> Quat {
        if self.facing() > 0.0 { Quat::IDENTITY } else { Quat::from_rotation_z(PI) }
    }

    pub fn is_within(&self, area: egui::Rect, window: egui::Rect, pixels_per_point: f32) -> bool {
        (self.area, self.window, self.pixels_per_point) == (area, window, pixels_per_point)
    }

    pub fn on_screen(&self, place: Vec2) -> Pos2 {
        let offset = (place - self.focus) * self.scale() * self.facing();
        self.area.center() + egui::vec2(offset.x, offset.y)
    }

    pub fn on_table(&self, at: Pos2) -> Vec2 {
        let offset = at - self.area.center();
        self.focus + Vec2::new(offset.x, offset.y) / self.scale() * self.facing()
    }

    pub fn cell_on_screen(&self, table: &Table, cell: Cell) -> Pos2 {
        self.on_screen(table.centre(cell).into())
    }

    /// The cell whose centre is nearest, unless the point is out on the frame.
    pub fn cell_at(&self, table: &Table, at: Pos2) -> Option<Cell> {
        let place = self.on_table(at);
        let offset = |cell: Cell| place - Vec2::from(table.centre(cell));
        let nearest =
            table.cells().min_by(|&a, &b| offset(a).length_squared().total_cmp(&offset(b).length_squared()))?;
        (offset(nearest).abs().max_element() <= 0.58).then_some(nearest)
    }

    pub fn apply(&mut self, look: Look) {
        match look {
            Look::Within { area, window, pixels_per_point } => {
                (self.area, self.window, self.pixels_per_point) = (area, window, pixels_per_point);
            }
            Look::Pan(by) => self.focus = self.on_table(self.area.center() - by),
            Look::Zoom { factor, about } => {
                let held = self.on_table(about);
                self.zoom = (self.zoom * factor).min(self.zoom * CLOSEST / self.scale()).max(1.0);
                self.focus += held - self.on_table(about);
            }
            Look::Toward(place) => {
                let reach = (self.half_view() - 1.0).max(Vec2::ZERO);
                self.focus = self.focus.clamp(place - reach, place + reach);
            }
            Look::Fit => self.zoom = 1.0,
            Look::TurnRound => self.turned_by_hand ^= true,
        }
        let slack = (self.cloth.half_size() + MARGIN / self.scale() - self.half_view()).max(Vec2::ZERO);
        self.focus = self.focus.clamp(self.cloth.center() - slack, self.cloth.center() + slack);
    }

    fn half_view(&self) -> Vec2 {
        Vec2::new(self.area.width(), self.area.height()) / (2.0 * self.scale())
    }
}

fn face_the_player(session: Res<Session>, settings: Res<Settings>, mut lens: ResMut<Lens>) {
    let sits_opposite = matches!(session.scenario().sides[session.viewer()].edge, Edge::North);
    let has_a_person = session.game().seats().0.iter().any(|seat| seat.is_human());
    lens.turned_to_player = settings.turn_table && has_a_person && sits_opposite && session.replay.is_none();
}

#[cfg(test)]
mod tests {
    use sandtable_rules::Shipped;

    use super::*;

    fn lens_on(scenario: &Scenario) -> Lens {
        let mut lens = Lens::default();
        let (area, window) = (
            egui::Rect::from_x_y_ranges(0.0..=980.0, 48.0..=640.0),
            egui::Rect::from_x_y_ranges(0.0..=1280.0, 0.0..=720.0),
        );
        lens.apply(Look::Within { area, window, pixels_per_point: 1.0 });
        lens.lay_out(scenario);
        lens
    }

    #[test]
    fn a_click_lands_on_the_cell_drawn_there_whichever_way_the_table_faces() {
        let scenario = Shipped::all()[0].scenario();
        let mut lens = lens_on(&scenario);
        for _ in 0..2 {
            for cell in scenario.table.cells() {
                let at = lens.cell_on_screen(&scenario.table, cell);
                assert!(lens.area.contains(at));
                assert_eq!(lens.cell_at(&scenario.table, at + egui::vec2(20.0, -10.0)), Some(cell));
            }
            lens.apply(Look::TurnRound);
        }
    }

    #[test]
    fn zooming_keeps_the_place_under_the_pointer() {
        let mut lens = lens_on(&Shipped::all()[0].scenario());
        let about = pos2(300.0, 300.0);
        let (place, scale) = (lens.on_table(about), lens.scale());
        lens.apply(Look::Zoom { factor: 2.0, about });
        assert!(lens.on_table(about).distance(place) < 1e-3);
        assert!((lens.scale() - 2.0 * scale).abs() < 1e-3);
    }
}
