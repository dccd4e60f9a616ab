//! The part of the window that shows the table. It is one widget, so a click on a panel can never reach it.

use bevy::math::Vec2;
use bevy_egui::egui::{self, CursorIcon, PointerButton, Response, Sense, Ui};

use super::{advice, arcs, chalk, gavel, handling, lettering, odds, plates, pointer, spectacle, viewpoints};
use crate::intent::Play;
use crate::session::Session;
use crate::table::{Lens, Look, Pick, pick};
use crate::ui::Studio;

/// How much a point of scrolling zooms.
const ZOOM_RATE: f32 = 0.004;

pub(super) fn show(ui: &mut Ui, session: &Session, lens: &Lens, studio: &mut Studio) {
    let Some(response) = take_the_room(ui, lens, studio) else { return };
    let mut is_held = false;
    match (&session.gavel, session.is_on_a_free_table()) {
        (Some(_), _) => gavel::mouse(&response, session, lens, studio),
        (None, true) => is_held = handling::mouse(ui, &response, session, lens, studio),
        (None, false) => point_and_click(ui, &response, session, lens, studio),
    }
    steer(ui, &response, is_held, studio);
    paint(ui, response.rect, session, lens, studio);
}

/// The table gets whatever the panels have left. None while it is to be left bare.
pub(in crate::ui) fn take_the_room(ui: &mut Ui, lens: &Lens, studio: &mut Studio) -> Option<Response> {
    let (area, window, pixels_per_point) =
        (ui.available_rect_before_wrap(), ui.ctx().viewport_rect(), ui.pixels_per_point());
    if !lens.is_within(area, window, pixels_per_point) {
        studio.emit(Look::Within { area, window, pixels_per_point });
    }
    (!studio.is_photographing).then(|| ui.allocate_rect(area, Sense::CLICK | Sense::DRAG))
}

/// `is_held`: a drag has hold of something, and so must not move the table.
pub(in crate::ui) fn steer(ui: &Ui, response: &Response, is_held: bool, studio: &mut Studio) {
    if !is_held {
        pan(ui, response, studio);
    }
    zoom(ui, response, studio);
}

pub(in crate::ui) fn paint(ui: &mut Ui, area: egui::Rect, session: &Session, lens: &Lens, studio: &mut Studio) {
    let painter = ui.painter_at(area);
    chalk::objectives(&painter, session, lens);
    lettering::paint(&painter, session, lens, studio.settings.coordinates);
    plates::paint(&painter, session, lens, studio.pictures);
    chalk::paint(&painter, session, lens);
    pointer::paint(&painter, session, lens);
    arcs::paint(&painter, session, lens);
    advice::paint(&painter, session, lens);
    spectacle::paint(&painter, session, lens, studio.pictures);
    odds::show(ui, &painter, session, lens);
    viewpoints::show(ui, session, lens, studio);
}

fn pan(ui: &Ui, response: &Response, studio: &mut Studio) {
    if response.drag_delta() != egui::Vec2::ZERO {
        let is_plain = response.dragged_by(PointerButton::Primary) && ui.input(|input| input.modifiers.is_none());
        studio.emit(if is_plain { Look::Pan } else { Look::Orbit }(response.drag_delta()));
    }
}

fn zoom(ui: &Ui, response: &Response, studio: &mut Studio) {
    let factor = ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y * ZOOM_RATE).exp());
    if let Some(about) = response.hover_pos().filter(|_| factor != 1.0) {
        studio.emit(Look::Zoom { factor, about });
    }
}

fn point_and_click(ui: &Ui, response: &Response, session: &Session, lens: &Lens, studio: &mut Studio) {
    let hovered = response.hover_pos().and_then(|at| pick(session, lens, at)).map(|pick| pick.cell);
    let mouse_moved = ui.input(|input| input.events.iter().any(|event| matches!(event, egui::Event::PointerMoved(_))));
    if if session.hand.by_keys { mouse_moved } else { hovered != session.hand.pointer } {
        studio.emit(Play::Hover(hovered));
    }
    if let Some((posing, at)) = session.hand.posing.as_ref().zip(response.hover_pos()).filter(|_| mouse_moved) {
        let offset = lens.on_table(at) - Vec2::from(session.scenario().table.centre(posing.cell));
        let bearing = offset.x.atan2(-offset.y).to_degrees();
        // Within its own cell the piece keeps its facing, so that a double click moves it straight.
        if offset.length() > 0.5 && posing.nearest(bearing) != posing.choice().action.facing() {
            studio.emit(Play::Face(bearing));
        }
    }
    let holds_an_actor = |cell| {
        session
            .hand
            .offer
            .iter()
            .flat_map(|offer| &offer.actors)
            .any(|&actor| session.battle().place(actor).cell() == Some(cell))
    };
    if hovered
        .is_some_and(|cell| holds_an_actor(cell) || session.hand.aimed(session.battle()).any(|(aim, _)| aim == cell))
    {
        ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
    }

    if response.secondary_clicked() {
        studio.emit(Play::Cancel);
    } else if let Some(at) = response.interact_pointer_pos().filter(|_| response.clicked()) {
        let posed = session.hand.posing.as_ref().map(|posing| Pick { cell: posing.cell, on_leader: false });
        let picked = pick(session, lens, at).or(posed);
        studio.emit(picked.map_or(Play::Cancel, |Pick { cell, on_leader }| Play::Click { cell, on_leader }));
    }
}
