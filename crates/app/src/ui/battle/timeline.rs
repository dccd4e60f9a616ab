//! The replay's controls, in place of the prompt.

use bevy_egui::egui::{self, Rect, Sense, Stroke, Ui, pos2, vec2};
use egui_phosphor::regular as icon;
use sandtable_rules::{Entry, Event};

use crate::intent::{Destination, Play};
use crate::session::{Replay, Session};
use crate::ui::Studio;
use crate::ui::theme::{self, BRASS, EDGE, MUTED, PARCHMENT, RAISED};
use crate::ui::widgets::{self, icon_only};

/// Laid out from the right.
pub(super) fn show(ui: &mut Ui, session: &Session, replay: Replay, studio: &mut Studio) {
    let record = session.game().record();
    if widgets::button(ui, "Close").clicked() {
        studio.emit(Play::LeaveReplay);
    }
    let can_resume = replay.position < record.len() && session.game().can_rewind(replay.position);
    let resume = ui.add_enabled_ui(can_resume, |ui| widgets::primary(ui, "Play on from here")).inner;
    if resume.on_hover_text("The battle as it was fought stays among the autosaves.").clicked() {
        studio.emit(Destination::Earlier(replay.position));
    }
    ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
        let (symbol, label) = if replay.playing { (icon::PAUSE, "Pause") } else { (icon::PLAY, "Play") };
        for (symbol, label, play) in [
            (icon::SKIP_BACK, "Step back", Play::Seek(replay.position.saturating_sub(1))),
            (symbol, label, Play::SetPlaying(!replay.playing)),
            (icon::SKIP_FORWARD, "Step on", Play::ReplayNext),
        ] {
            if icon_only(ui, symbol, label).clicked() {
                studio.emit(play);
            }
        }
        if let Some(position) = slider(ui, record, replay.position) {
            studio.emit(Play::Seek(position));
        }
    });
}

/// A track with a tick for every turn. Gives the position that it was dragged to.
fn slider(ui: &mut Ui, record: &[Entry], position: usize) -> Option<usize> {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 44.0), Sense::CLICK | Sense::DRAG);
    let track = Rect::from_center_size(rect.center() - vec2(0.0, 3.0), vec2(rect.width() - 24.0, 5.0));
    let x = |position: usize| track.left() + track.width() * position as f32 / record.len().max(1) as f32;
    let painter = ui.painter();
    painter.rect_filled(track, 3, RAISED);
    painter.rect_filled(track.with_max_x(x(position)), 3, BRASS);

    let (mut last_turn, mut last_label) = (0, f32::MIN);
    for (index, event) in
        record.iter().enumerate().flat_map(|(index, entry)| entry.events.iter().map(move |event| (index, event)))
    {
        if let Event::TurnBegan { turn, .. } = *event
            && std::mem::replace(&mut last_turn, turn) != turn
        {
            let at = pos2(x(index + 1), track.bottom() + 2.0);
            painter.vline(at.x, at.y..=at.y + 4.0, Stroke::new(1.0, EDGE));
            if at.x - last_label > 18.0 {
                painter.text(at + vec2(0.0, 5.0), egui::Align2::CENTER_TOP, turn, theme::sans(10.5), MUTED);
                last_label = at.x;
            }
        }
    }
    painter.circle_filled(pos2(x(position), track.center().y), 7.5, PARCHMENT);

    let pointer = widgets::clickable(ui, "Timeline", response).interact_pointer_pos()?;
    let share = ((pointer.x - track.left()) / track.width()).clamp(0.0, 1.0);
    Some((share * record.len() as f32).round() as usize).filter(|&dragged| dragged != position)
}
