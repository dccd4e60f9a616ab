//! The mouse and the keys on a free table.

use bevy_egui::egui::{CursorIcon, Key, Modifiers, PointerButton, Pos2, Response, Ui};

use crate::intent::{Gesture, Play};
use crate::session::{Grip, Session};
use crate::table::{Lens, pick, touch};
use crate::ui::Studio;
use crate::ui::widgets::pressed;

/// Points within which the pointer is on the handle.
const REACH: f32 = 13.0;
/// What a press of an arrow key does, in millimetres and in degrees.
const STEP: f64 = 12.5;
const TURN: f64 = 15.0;

/// Says whether a drag has hold of something, and so must not move the table.
pub(super) fn mouse(ui: &Ui, response: &Response, session: &Session, lens: &Lens, studio: &mut Studio) -> bool {
    let (hand, adds) = (&session.hand, ui.input(|input| input.modifiers.shift));
    let at = response.interact_pointer_pos().or(response.hover_pos());
    let origin =
        ui.input(|input| input.pointer.press_origin()).filter(|_| response.drag_started_by(PointerButton::Primary));
    let grabbed = origin.and_then(|origin| grip(session, lens, origin, adds));
    studio.intents.extend(grabbed.map(|grip| Gesture::Grab(grip).into()));

    let pointed = at.map(|at| touch(session, lens, at));
    if pointed != hand.tape.touch || grabbed.is_some() {
        studio.emit(Play::Hover(at.and_then(|at| pick(session, lens, at)).map(|pick| pick.cell)));
        studio.emit(Gesture::Point(pointed));
    }
    if response.secondary_clicked() {
        studio.emit(Play::Cancel);
    } else if let Some(touch) = pointed.filter(|_| response.clicked() && !session.is_measuring) {
        let is_again = response.double_clicked() && touch.piece.is_some() && touch.piece == hand.selected;
        studio.emit(if is_again { Gesture::Group } else { Gesture::Click { touch, adds } });
    } else if hand.tape.grip.is_some() && !response.dragged() {
        studio.emit(Gesture::LetGo);
    }
    match hand.tape.grip.or(at.and_then(|at| grip(session, lens, at, false))) {
        Some(Grip::Ruler { .. } | Grip::Box { .. }) => ui.set_cursor_icon(CursorIcon::Crosshair),
        Some(_) => ui.set_cursor_icon(if hand.tape.grip.is_some() { CursorIcon::Grabbing } else { CursorIcon::Grab }),
        None if !hand.previews.is_empty() => ui.set_cursor_icon(CursorIcon::PointingHand),
        None => {}
    }
    grabbed.or(hand.tape.grip).is_some()
}

fn grip(session: &Session, lens: &Lens, at: Pos2, boxes: bool) -> Option<Grip> {
    let touch = touch(session, lens, at);
    let reach = f64::from(REACH / lens.spot(lens.on_table(at)).scale.max(1.0) * session.scenario().cell_size);
    match (session.is_measuring, boxes) {
        (true, _) => Some(Grip::Ruler { from: touch.place }),
        (_, true) => Some(Grip::Box { from: touch.place }),
        _ => session.hand.grip_at(session.battle(), touch, reach),
    }
}

/// A key with Shift comes before the same key without, which would match it too.
pub(super) fn keys(ui: &Ui, studio: &mut Studio) {
    let (plain, shift) = (Modifiers::NONE, Modifiers::SHIFT);
    for (modifiers, key, gesture) in [
        (shift, Key::ArrowLeft, Gesture::Nudge([0.0, 0.0, -TURN])),
        (shift, Key::ArrowRight, Gesture::Nudge([0.0, 0.0, TURN])),
        (plain, Key::ArrowLeft, Gesture::Nudge([-STEP, 0.0, 0.0])),
        (plain, Key::ArrowRight, Gesture::Nudge([STEP, 0.0, 0.0])),
        (plain, Key::ArrowUp, Gesture::Nudge([0.0, STEP, 0.0])),
        (plain, Key::ArrowDown, Gesture::Nudge([0.0, -STEP, 0.0])),
        (plain, Key::G, Gesture::Group),
        (plain, Key::N, Gesture::Suggest),
        (plain, Key::M, Gesture::ToggleRuler),
    ] {
        while pressed(ui, modifiers, key) {
            studio.emit(gesture);
        }
    }
}
