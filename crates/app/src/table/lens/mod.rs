//! Which part of the table is in view, and how. Both views' cameras, the overlays and every click go through this one
//! mapping. Places on the screen are in egui's points.

mod look;
mod orbit;
mod plan;
mod rig;
#[cfg(test)]
mod tests;

use std::f32::consts::{FRAC_PI_2, PI};
use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2, pos2};
use sandtable_models::Landscape;
use sandtable_rules::{Cell, Edge, PieceId, Scenario, Table};

use super::solid::Body;
use super::{TableView, has_same_ground, rect};
use crate::Frame;
use crate::idle::Awake;
use crate::session::Session;
use crate::storage::Settings;
pub use look::Look;
use orbit::Orbit;
use plan::Plan;
pub(super) use rig::{NEAREST, Rig};

/// Points between neighbouring cells, zoomed all the way in on the map. No overlay is drawn larger than this.
const CLOSEST: f32 = 240.0;
/// The width of the map's frame, in table units.
const FRAME: f32 = 0.39;
/// Points left round the table when it is fitted.
const MARGIN: f32 = 8.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Lens>()
        .add_systems(Update, glide.in_set(Frame::Animate))
        .add_systems(Update, face_the_player.run_if(resource_exists::<Session>).in_set(Frame::Mirror));
}

/// Where something on the table is seen.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub at: Pos2,
    /// Points between neighbouring cells there. It is 0 behind the camera.
    pub scale: f32,
}

#[derive(Resource)]
pub struct Lens {
    pub area: egui::Rect,
    pub window: egui::Rect,
    pub pixels_per_point: f32,
    view: TableView,
    scenario: Option<Arc<Scenario>>,
    plan: Plan,
    /// Made when a table is first seen in 3D.
    orbit: Option<Orbit>,
    /// In 3D, of the pieces as they were last drawn.
    pub(super) bodies: Vec<Body>,
    /// The edge that the table was last turned to face, by the setting.
    turned_to: Option<Edge>,
}

impl Default for Lens {
    fn default() -> Self {
        let window = egui::Rect::from_min_max(Pos2::ZERO, pos2(100.0, 100.0));
        Self {
            area: window,
            window,
            pixels_per_point: 1.0,
            view: TableView::Flat,
            scenario: None,
            plan: Plan::of(Rect::new(0.0, 0.0, 1.0, 1.0), Vec2::ONE),
            orbit: None,
            bodies: Vec::new(),
            turned_to: None,
        }
    }
}

impl Lens {
    pub fn lay_out(&mut self, scenario: &Arc<Scenario>) {
        (self.scenario, self.orbit, self.turned_to) = (Some(Arc::clone(scenario)), None, None);
        self.bodies.clear();
        self.plan = Plan::of(rect(sandtable_sheet::cloth(scenario).bounds()), self.room());
        let view = std::mem::replace(&mut self.view, TableView::Flat);
        self.show_as(view);
    }

    /// The scenario has been edited. The camera stays where it is, unless the table's size has changed.
    pub fn revise(&mut self, scenario: &Arc<Scenario>) {
        if rect(sandtable_sheet::cloth(scenario).bounds()) != self.plan.cloth {
            return self.lay_out(scenario);
        }
        let is_alike = self.scenario.replace(Arc::clone(scenario)).is_some_and(|old| has_same_ground(&old, scenario));
        self.bodies.clear();
        match &mut self.orbit {
            _ if is_alike => {}
            Some(orbit) if self.view == TableView::Solid => orbit.landscape = Arc::new(Landscape::of(scenario)),
            orbit => *orbit = None,
        }
    }

    pub fn view(&self) -> TableView {
        self.view
    }

    pub fn is_within(&self, area: egui::Rect, window: egui::Rect, pixels_per_point: f32) -> bool {
        (self.area, self.window, self.pixels_per_point) == (area, window, pixels_per_point)
    }

    /// The table's area, within a window of so many pixels. It is never empty.
    pub fn pixels(&self, window: UVec2) -> URect {
        let pixel = |at: Pos2| (Vec2::new(at.x, at.y) * self.pixels_per_point).round().as_uvec2();
        let corner = pixel(self.area.min).min(window.saturating_sub(UVec2::ONE));
        URect::from_corners(corner, pixel(self.area.max).min(window).max(corner + 1))
    }

    /// Points between neighbouring cells on the map.
    pub(super) fn scale(&self) -> f32 {
        self.plan.scale()
    }

    /// Whether the map has north at the bottom.
    pub(super) fn is_turned(&self) -> bool {
        self.plan.is_turned
    }

    /// -1 when the map is turned round, else 1.
    pub(super) fn facing(&self) -> f32 {
        if self.is_turned() { -1.0 } else { 1.0 }
    }

    /// The turn that keeps a counter upright on the screen.
    pub(super) fn upright(&self) -> Quat {
        if self.is_turned() { Quat::from_rotation_z(PI) } else { Quat::IDENTITY }
    }

    /// The 3D camera, and the ground that it looks at. None in 2D.
    pub(super) fn solid(&self) -> Option<(Rig, &Arc<Landscape>)> {
        self.in_orbit().map(|orbit| (orbit.rig(), &orbit.landscape))
    }

    /// Where a table's coordinates are lettered: on the middle of the map's frame, or of the 3D table's rail.
    pub fn border(&self) -> Rect {
        match self.in_orbit() {
            Some(orbit) => orbit.extent,
            None => self.plan.cloth.inflate(-FRAME / 2.0),
        }
    }

    pub fn is_stooping(&self) -> bool {
        self.in_orbit().is_some_and(|orbit| orbit.before_stooping.is_some())
    }

    /// The step on the table that is most like a step on the screen.
    pub fn step_on_table(&self, step: IVec2) -> IVec2 {
        let quarters = (self.bearing() / FRAC_PI_2).round().rem_euclid(4.0) as usize;
        (0..quarters).fold(step, |step, _| step.perp())
    }

    /// A place on the ground.
    pub fn spot(&self, place: Vec2) -> Spot {
        self.spot_above(place, 0.0)
    }

    /// So many table units above the ground, which makes no difference on the map.
    pub fn spot_above(&self, place: Vec2, height: f32) -> Spot {
        let (offset, scale) = match self.in_orbit() {
            Some(orbit) => orbit.rig().project(orbit.on_the_ground(place) + Vec3::Y * height, self.room()),
            None => (self.plan.project(place), self.plan.scale()),
        };
        Spot { at: self.area.center() + egui::vec2(offset.x, offset.y), scale: scale.min(CLOSEST) }
    }

    pub fn on_screen(&self, place: Vec2) -> Pos2 {
        self.spot(place).at
    }

    pub fn cell(&self, table: &Table, cell: Cell) -> Spot {
        self.spot(table.centre(cell).into())
    }

    /// The place on the ground. In the sky, it is a far one in that direction.
    pub fn on_table(&self, at: Pos2) -> Vec2 {
        self.sightline(at).map_or_else(|| self.plan.place_at(self.offset(at)), |(ray, reach)| ray.get_point(reach).xz())
    }

    /// In 3D, the piece whose figures are seen at a place on the screen.
    pub fn piece_at(&self, at: Pos2) -> Option<PieceId> {
        Body::first_struck(&self.bodies, self.sightline(at)?)
    }

    /// The camera is low enough for one piece to hide another's base.
    pub fn is_low(&self) -> bool {
        self.in_orbit().is_some_and(|orbit| orbit.rig().dip < 0.6)
    }

    /// In 3D, the ray through a place on the screen, and how far it goes before it meets the ground.
    fn sightline(&self, at: Pos2) -> Option<(Ray3d, f32)> {
        let orbit = self.in_orbit()?;
        let ray = orbit.rig().ray(self.offset(at), self.room());
        Some((ray, orbit.meeting(ray).unwrap_or(1e4)))
    }

    pub(super) fn cell_at(&self, table: &Table, at: Pos2) -> Option<Cell> {
        nearest_cell(table, self.on_table(at))
    }

    /// The way that is up on the screen, in radians clockwise from north.
    fn bearing(&self) -> f32 {
        self.in_orbit().map_or(if self.plan.is_turned { PI } else { 0.0 }, Orbit::bearing)
    }

    fn in_orbit(&self) -> Option<&Orbit> {
        self.orbit.as_ref().filter(|_| self.view == TableView::Solid)
    }

    fn room(&self) -> Vec2 {
        Vec2::new(self.area.width(), self.area.height()).max(Vec2::ONE)
    }

    fn offset(&self, at: Pos2) -> Vec2 {
        Vec2::new(at.x - self.area.center().x, at.y - self.area.center().y)
    }
}

/// None out on the frame.
pub fn nearest_cell(table: &Table, place: Vec2) -> Option<Cell> {
    let offset = |cell: Cell| place - Vec2::from(table.centre(cell));
    let nearest = table.cells().min_by(|&a, &b| offset(a).length_squared().total_cmp(&offset(b).length_squared()))?;
    (offset(nearest).abs().max_element() <= 0.58).then_some(nearest)
}

/// The way that someone at this edge looks, in radians clockwise from north.
pub(super) fn bearing_from(edge: Edge) -> f32 {
    match edge {
        Edge::South => 0.0,
        Edge::West => FRAC_PI_2,
        Edge::North => PI,
        Edge::East => -FRAC_PI_2,
    }
}

fn glide(mut lens: ResMut<Lens>, time: Res<Time>, settings: Res<Settings>, mut awake: ResMut<Awake>) {
    if let Some(orbit) = lens.orbit.as_mut().filter(|orbit| orbit.is_gliding()) {
        orbit.glide_for(settings.pace.speed().map_or(f32::INFINITY, |_| time.delta_secs()));
        awake.stir();
    }
}

fn face_the_player(session: Res<Session>, settings: Res<Settings>, mut lens: ResMut<Lens>) {
    let edge = session.scenario().sides[session.viewer()].edge;
    let has_a_person = session.exhibit.is_none() && session.game().seats().0.iter().any(|seat| seat.is_human());
    if settings.turn_table && has_a_person && session.replay.is_none() && lens.turned_to.replace(edge) != Some(edge) {
        lens.plan.is_turned = edge == Edge::North;
        if lens.view == TableView::Solid {
            lens.apply(Look::Seat(edge));
        }
    }
}
