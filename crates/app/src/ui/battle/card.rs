//! The particulars of the piece in hand or under the pointer, and of the ground there.

use bevy_egui::egui::{self, Color32, Sense, Ui, vec2};
use sandtable_rules::internal::Feature;
use sandtable_rules::{Cell, PieceId, PieceView, Place};

use crate::intent::Play;
use crate::session::{Session, Touch, stack, whereabouts};
use crate::ui::Studio;
use crate::ui::theme::{self, BRASS, MUTED, PARCHMENT, SMALL};
use crate::ui::widgets::{self, capitalised, small, text};

/// The card keeps this height, so that the dispatches below it do not jump as the pointer moves.
const HEIGHT: f32 = 128.0;

pub(super) fn show(ui: &mut Ui, session: &Session, studio: &mut Studio) {
    let piece = session.piece_of_interest();
    theme::card().show(ui, |ui| {
        ui.set_min_size(vec2(ui.available_width(), HEIGHT));
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.spacing_mut().interact_size.y = 15.0;
        match (piece, session.hand.pointer) {
            (Some(piece), _) => particulars(ui, session, &session.stage.view.pieces[piece.index()], studio),
            (None, Some(_)) if let Some(Touch { place, .. }) = session.hand.tape.touch => {
                let features = session.scenario().terrain.iter().rev().filter(|feature| feature.covers(place.into()));
                ground(ui, &features.collect::<Vec<_>>(), format!("{:.0}, {:.0} mm", place.x, place.y), studio);
            }
            (None, Some(cell)) => {
                ground(ui, &session.scenario().features_at(cell).collect::<Vec<_>>(), cell.to_string(), studio)
            }
            (None, None) => small(ui, "Point at a piece or at the ground to read about it."),
        }
    });
}

fn particulars(ui: &mut Ui, session: &Session, piece: &PieceView, studio: &mut Studio) {
    let card = session.battle().card(piece.id);
    ui.horizontal(|ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(44.0, 44.0), Sense::hover());
        studio.pictures.paint(ui.painter(), &sandtable_sheet::counter(piece), rect.expand(5.0), Color32::WHITE);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.label(widgets::fitted(ui, &piece.name, theme::serif(19.0), PARCHMENT, vec2(ui.available_width(), 26.0)));
            ui.label(text(card.kind, theme::sans(12.0), MUTED));
        });
    });
    // The rest describes the battle as it stands, which is not what a replay or an animation shows.
    if !session.is_live() {
        return;
    }
    ui.add_space(2.0);
    widgets::figures(ui, &card.figures);
    ui.add_space(2.0);
    let cell = whereabouts(session.battle(), piece.id);
    let features = cell
        .into_iter()
        .filter(|_| !matches!(piece.place, Place::Aloft(_)))
        .flat_map(|cell| session.scenario().features_at(cell));
    let terrain = features.map(|feature| (format!("Terrain: {}", feature.kind.word), feature.kind.rule));
    for (note, rule) in card.notes.into_iter().chain(terrain) {
        ui.horizontal_wrapped(|ui| {
            ui.label(text(note, theme::sans(SMALL), PARCHMENT));
            widgets::rule_link(ui, rule, studio);
        });
    }
    if let Some(cell) = cell.filter(|_| session.hand.selected == Some(piece.id)) {
        companions(ui, session, piece.id, cell, studio);
    }
}

fn companions(ui: &mut Ui, session: &Session, piece: PieceId, cell: Cell, studio: &mut Studio) {
    for other in stack(session.battle(), cell).into_iter().filter(|&other| other != piece) {
        let label = format!("Select {}", session.scenario().piece(other).name);
        let response = ui
            .add(egui::Label::new(text(&label, theme::sans(SMALL), BRASS).underline()).sense(Sense::CLICK).truncate());
        if widgets::clickable(ui, &label, response).clicked() {
            studio.emit(Play::Select(other));
        }
    }
}

fn ground(ui: &mut Ui, features: &[&Feature], place: String, studio: &mut Studio) {
    let name = features.iter().find_map(|feature| feature.name.clone());
    let kind = features.first().map_or("Open ground".into(), |feature| capitalised(feature.kind.word));
    widgets::title(ui, &name.unwrap_or(kind), 19.0);
    small(ui, place);
    for kind in features.iter().map(|feature| feature.kind) {
        ui.add_space(3.0);
        ui.horizontal_wrapped(|ui| {
            ui.label(text(format!("{}: {}.", capitalised(kind.word), kind.summary), theme::sans(SMALL), PARCHMENT));
            widgets::rule_link(ui, kind.rule, studio);
        });
    }
}
