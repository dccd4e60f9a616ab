//! The pieces that wait to be placed.

use bevy_egui::egui::{self, Color32, Sense, Ui, vec2};
use sandtable_rules::PieceId;

use crate::intent::Play;
use crate::session::{Session, whereabouts};
use crate::ui::theme::{self, BRASS};
use crate::ui::{Studio, widgets};

/// Pieces that the player is to bring onto the table.
pub(super) fn waiting_pieces(session: &Session) -> Vec<PieceId> {
    let actors = session.hand.offer.iter().flat_map(|offer| &offer.actors).copied();
    actors.filter(|&piece| whereabouts(session.battle(), piece).is_none()).collect()
}

/// The tray starts in the middle of the table, where neither side deploys, and can be dragged aside.
pub(super) fn show(ui: &Ui, area: egui::Rect, session: &Session, studio: &mut Studio) {
    let pieces = waiting_pieces(session);
    if pieces.is_empty() {
        return;
    }
    let tray =
        egui::Area::new("tray".into()).pivot(egui::Align2::CENTER_CENTER).default_pos(area.center()).constrain_to(area);
    tray.show(ui.ctx(), |ui| {
        theme::floating().inner_margin(10).show(ui, |ui| {
            ui.set_width((56.0 * pieces.len() as f32).clamp(112.0, (area.width() * 0.7).max(112.0)));
            widgets::caption(ui, "To place");
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = vec2(0.0, 0.0);
                for piece in pieces.into_iter().map(|piece| &session.stage.view.pieces[piece.index()]) {
                    let (rect, response) = ui.allocate_exact_size(vec2(56.0, 56.0), Sense::CLICK);
                    let is_selected = session.hand.selected == Some(piece.id);
                    ui.painter().rect_filled(
                        rect.shrink(1.0),
                        theme::RADIUS,
                        if is_selected { BRASS } else { theme::RAISED },
                    );
                    studio.pictures.paint(ui, &sandtable_sheet::counter(piece), rect, Color32::WHITE);
                    if widgets::clickable(ui, &piece.name, response).on_hover_text(&piece.name).clicked() {
                        studio.emit(Play::Select(piece.id));
                    }
                }
            });
        });
    });
}
