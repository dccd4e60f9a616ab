//! The mouse and the keys on the planner's table.

use bevy_egui::egui::{self, CursorIcon, Key, Modifiers, PointerButton, Pos2, Response, Ui};

use super::overlay;
use crate::intent::{Edit, Intent};
use crate::planner::{Grip, Page, Planner, Tool, Touch};
use crate::session::{Session, stack};
use crate::table::{self, Lens};
use crate::ui::battle::{board, keys};
use crate::ui::widgets::pressed;
use crate::ui::{Dialog, Studio};

/// Points within which the pointer is on a handle.
const REACH: f32 = 11.0;

pub(super) fn show(ui: &mut Ui, planner: &Planner, session: &Session, lens: &Lens, studio: &mut Studio) {
    let Some(response) = board::take_the_room(ui, lens, studio) else { return };
    let is_held = mouse(ui, &response, planner, |at| touch(session, lens, at), studio);
    board::steer(ui, &response, is_held, studio);
    board::paint(ui, response.rect, session, lens, studio);
    overlay::paint(&ui.painter_at(response.rect), planner, session, lens, studio.pictures);
}

fn touch(session: &Session, lens: &Lens, at: Pos2) -> Touch {
    let in_a_cell = || {
        let pick = table::pick(session, lens, at)?;
        let mut there = stack(session.battle(), pick.cell);
        there.retain(|&piece| session.battle().place(piece).cell().is_some());
        if pick.on_leader { there.last() } else { there.first() }.copied()
    };
    let piece = if session.is_on_a_free_table() { table::touch(session, lens, at).piece } else { in_a_cell() };
    Touch { place: lens.on_table(at), piece, reach: REACH / lens.spot(lens.on_table(at)).scale.max(1.0) }
}

/// Says whether a drag has hold of something.
fn mouse(ui: &Ui, response: &Response, planner: &Planner, touch: impl Fn(Pos2) -> Touch, studio: &mut Studio) -> bool {
    let pointed = response.interact_pointer_pos().or(response.hover_pos()).map(&touch);
    let origin =
        ui.input(|input| input.pointer.press_origin()).filter(|_| response.drag_started_by(PointerButton::Primary));
    let grabbed = origin.map(&touch).filter(|&touch| planner.grip_at(touch).is_some());
    studio.intents.extend(grabbed.map(|touch| Edit::Grab(touch).into()));
    if pointed != planner.pointer || grabbed.is_some() {
        studio.emit(Edit::Point(pointed));
    }
    if response.secondary_clicked() {
        studio.emit(Edit::Cancel);
    } else if let Some(touch) = pointed.filter(|_| response.clicked()) {
        studio.emit(Edit::Click(touch));
    } else if planner.grip.is_some() && !response.dragged() {
        studio.emit(Edit::LetGo);
    }
    match planner.grip.or(pointed.and_then(|touch| planner.grip_at(touch))) {
        Some(Grip::Brush { .. } | Grip::Line(_) | Grip::Ruler { .. }) => ui.set_cursor_icon(CursorIcon::Crosshair),
        Some(_) => ui.set_cursor_icon(if planner.grip.is_some() { CursorIcon::Grabbing } else { CursorIcon::Grab }),
        None if pointed.is_some() && planner.tool != Tool::Select => ui.set_cursor_icon(CursorIcon::Crosshair),
        None => {}
    }
    grabbed.is_some() || planner.grip.is_some()
}

/// A key with Shift comes before the same key without, which would match it too.
pub(super) fn keys(ui: &Ui, planner: &Planner, session: &Session, lens: &Lens, studio: &mut Studio) {
    let (command, plain) = (Modifiers::COMMAND, Modifiers::NONE);
    for (modifiers, key, back) in
        [(command | Modifiers::SHIFT, Key::Z, false), (command, Key::Y, false), (command, Key::Z, true)]
    {
        while pressed(ui, modifiers, key) {
            studio.emit(Edit::Step { back });
        }
    }
    // Esc takes the focus from a field before any panel is drawn, so the last frame's says whether there was any.
    let has_focus = ui.memory(|memory| memory.focused().is_some()) || egui::Popup::is_any_open(ui.ctx());
    let had_focus =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(egui::Id::new("typing")), has_focus));
    if has_focus || had_focus && ui.input(|input| input.key_pressed(Key::Escape)) {
        return;
    }
    let (is_planning, phase) = (planner.page == Page::Plan, planner.phase);
    let is_idle =
        planner.tool == Tool::Select && planner.selected.is_none() && !planner.is_animating && !lens.is_stooping();
    let edits = [
        (command, Key::D, planner.piece().map(Edit::Duplicate)),
        (plain, Key::Delete, planner.selected.map(Edit::Remove)),
        (plain, Key::Backspace, planner.selected.map(Edit::Remove)),
        (plain, Key::Q, Some(Edit::Wheel(-1))),
        (plain, Key::E, Some(Edit::Wheel(1))),
        (plain, Key::G, Some(Edit::ToggleRange)),
        (plain, Key::M, Some(Edit::Take(if planner.tool == Tool::Ruler { Tool::Select } else { Tool::Ruler }))),
        (plain, Key::Enter, Some(Edit::Finish)),
        (plain, Key::Space, is_planning.then_some(Edit::Animate(!planner.is_animating))),
        (plain, Key::ArrowLeft, is_planning.then_some(Edit::ShowPhase(phase.saturating_sub(1)))),
        (plain, Key::ArrowRight, is_planning.then_some(Edit::ShowPhase(phase + 1))),
    ];
    for (modifiers, key, edit) in edits {
        studio.intents.extend(edit.filter(|_| pressed(ui, modifiers, key)).map(Intent::from));
    }
    keys::look(ui, session, lens, studio);
    if pressed(ui, plain, Key::Escape) {
        studio.emit(if is_idle { Intent::from(Dialog::GameMenu) } else { Edit::Cancel.into() });
    }
}
