//! The next battle: its table, its briefing and the two forces.

use bevy_egui::egui::{self, Color32, Sense, Ui, vec2};
use egui_phosphor::regular as icon;
use sandtable_rules::{PieceView, Place, Side};

use super::scrolling;
use crate::headquarters::Headquarters;
use crate::intent::Command;
use crate::ui::theme::{self, BODY, MUTED, PARCHMENT, SMALL};
use crate::ui::widgets::{self, caption, small, text};
use crate::ui::{Dialog, Studio, Undertaking, terms};

const FORCES: f32 = 250.0;

pub(super) fn show(ui: &mut Ui, headquarters: &Headquarters, studio: &mut Studio) {
    let Some((fixture, (picture, pieces))) = headquarters.war().fixture().zip(headquarters.dossier.table.as_ref())
    else {
        return;
    };
    let frame = egui::Frame::new().inner_margin(egui::Margin { left: 16, ..egui::Margin::ZERO });
    egui::Panel::right("forces").exact_size(FORCES).resizable(false).show_separator_line(false).frame(frame).show(
        ui,
        |ui| {
            scrolling(ui, "forces", |ui| {
                for side in Side::BOTH {
                    force(ui, &fixture.scenario.sides[side].name, side, pieces, studio);
                }
            });
        },
    );
    let height = ui.available_height();
    scrolling(ui, "briefing", |ui| {
        widgets::title(ui, &fixture.scenario.title, 26.0);
        small(ui, &fixture.why);
        let bounds = picture.bounds();
        let scale = (ui.available_width() / bounds.width).min(height * 0.6 / bounds.height);
        let (rect, _) = ui.allocate_exact_size(vec2(bounds.width, bounds.height) * scale, Sense::hover());
        studio.pictures.paint(ui.painter(), picture, rect, Color32::WHITE);
        if headquarters.war().game().is_some()
            && widgets::icon_button(ui, icon::ARROW_COUNTER_CLOCKWISE, "Start it again").clicked()
        {
            studio.emit(Dialog::Confirm {
                title: "Start this battle again?",
                text: "All that has happened in it is forgotten. The ground and the forces stay the same.".into(),
                yes: "Start again",
                then: Box::new(Command::StartAgain.into()),
            });
        }
        ui.add_space(4.0);
        widgets::prose(ui, &fixture.scenario.briefing);
        terms::show(ui, &Undertaking::Battle(fixture.scenario.clone()), studio);
    });
}

fn force(ui: &mut Ui, name: &str, side: Side, pieces: &[PieceView], studio: &mut Studio) {
    ui.horizontal(|ui| {
        widgets::flag(ui, side, 12.0);
        caption(ui, name);
    });
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 0.0);
        for piece in pieces.iter().filter(|piece| piece.side == side) {
            ui.horizontal(|ui| {
                widgets::figure(ui, piece.look, side, 24.0, studio);
                let name = match piece.place {
                    Place::Lost => text(&piece.name, theme::sans(SMALL), MUTED).strikethrough(),
                    _ => text(&piece.name, theme::sans(BODY - 1.0), PARCHMENT),
                };
                ui.add(egui::Label::new(name).truncate());
            });
        }
    });
    ui.add_space(8.0);
}
