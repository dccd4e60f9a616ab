//! Pieces that are not on the table yet.

use bevy_egui::egui::{self, Color32, Sense, Ui, vec2};
use sandtable_rules::{PieceId, PieceView, Place};

use crate::intent::Play;
use crate::session::{Session, is_off_the_table};
use crate::ui::theme::{self, BRASS};
use crate::ui::{Studio, widgets};

/// The pieces that can act from off the table.
fn waiting_pieces(session: &Session) -> Vec<PieceId> {
    let actors = session.hand.offer.iter().flat_map(|offer| &offer.actors).copied();
    actors.filter(|&piece| is_off_the_table(session.battle(), piece)).collect()
}

/// The player's pieces to place or to call on, to pick from. It shows only while there are some.
pub(super) fn show(ui: &mut Ui, session: &Session, studio: &mut Studio) {
    let pieces = waiting_pieces(session);
    if pieces.is_empty() {
        return;
    }
    let size = if pieces.len() > 10 { 38.0 } else { 50.0 };
    widgets::caption(ui, if session.hand.is_placing() { "To place" } else { "Off the table" });
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(0.0, 0.0);
        for piece in pieces.into_iter().map(|piece| &session.stage.view.pieces[piece.index()]) {
            let (rect, response) = ui.allocate_exact_size(vec2(size, size), Sense::CLICK);
            let is_selected = session.hand.selected == Some(piece.id);
            ui.painter().rect_filled(rect.shrink(1.0), theme::RADIUS, if is_selected { BRASS } else { theme::RAISED });
            studio.pictures.paint(ui.painter(), &sandtable_sheet::counter(piece), rect, Color32::WHITE);
            if widgets::clickable(ui, &piece.name, response).on_hover_text(&piece.name).clicked() {
                studio.emit(Play::Select(piece.id));
            }
        }
    });
    ui.add_space(6.0);
}

/// Each side's pieces that are not on the table, and cannot act just now.
pub(super) fn reserves(ui: &mut Ui, session: &Session, studio: &mut Studio) {
    group(ui, "On call", &[Place::OnCall], session, studio);
    group(ui, "Yet to arrive", &[Place::Absent, Place::Due], session, studio);
}

fn group(ui: &mut Ui, caption: &str, places: &[Place], session: &Session, studio: &mut Studio) {
    let waiting = waiting_pieces(session);
    let is_awaited = |piece: &&PieceView| places.contains(&piece.place) && !waiting.contains(&piece.id);
    let awaited: Vec<_> = session.stage.view.pieces.iter().filter(is_awaited).collect();
    if awaited.is_empty() {
        return;
    }
    widgets::caption(ui, caption);
    for row in awaited.chunk_by(|a, b| a.side == b.side) {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(0.0, 3.0);

            for piece in row {
                let (rect, response) = ui.allocate_exact_size(vec2(26.0, 23.0), Sense::CLICK);
                let counter = egui::Rect::from_center_size(rect.left_center() + vec2(12.0, 0.0), vec2(31.0, 31.0));
                studio.pictures.paint(ui.painter(), &sandtable_sheet::counter(piece), counter, Color32::WHITE);
                if response.on_hover_text(&piece.name).clicked() {
                    studio.emit(Play::Select(piece.id));
                }
            }
        });
    }
    ui.add_space(6.0);
}
