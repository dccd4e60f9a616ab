//! The side panel: how the sides stand, the story so far, and each battle or pass to look back on.

use bevy_egui::egui::{self, Sense, Ui, vec2};
use egui_phosphor::regular as icon;

use super::{scrolling, standing};
use crate::headquarters::{Headquarters, Page};
use crate::intent::Command;
use crate::ui::theme::{self, BRASS, CARD, MUTED, PARCHMENT, RAISED, SMALL};
use crate::ui::widgets::{self, caption, text};
use crate::ui::{Dialog, Studio};

pub(super) fn show(ui: &mut Ui, headquarters: &Headquarters, studio: &mut Studio) {
    let war = headquarters.war();
    if war.can_take_back() {
        egui::Panel::bottom("take back").frame(egui::Frame::new()).show_separator_line(false).show(ui, |ui| {
            ui.add_space(6.0);
            if widgets::icon_button(ui, icon::ARROW_U_UP_LEFT, "Take back the last result").clicked() {
                studio.emit(taking_back(headquarters));
            }
        });
    }
    scrolling(ui, "chronicle", |ui| {
        standing::show(ui, headquarters, None);
        ui.add_space(8.0);
        caption(ui, "The story so far");
        ui.label(text(&headquarters.dossier.story, theme::italic(15.0), PARCHMENT));
        ui.add_space(8.0);
        if !war.history().is_empty() {
            caption(ui, "Chronicle");
        }
        ui.spacing_mut().item_spacing.y = 3.0;
        for index in (0..war.history().len()).rev() {
            if chapter(ui, headquarters, index) {
                studio.emit(Command::LookBack(index + 1));
            }
        }
    });
}

fn taking_back(headquarters: &Headquarters) -> Dialog {
    let war = headquarters.war();
    let place = war.battles().next_back().map(|(fixture, _)| fixture.place.as_str()).unwrap_or_default();
    let since = if war.game().is_some() { " The battle that is now being fought is lost." } else { "" };
    Dialog::Confirm {
        title: "Take back the last result?",
        text: format!(
            "The campaign goes back to the battle at {place}, to fight it again or correct its result.{since}"
        ),
        yes: "Take it back",
        then: Box::new(Command::TakeBack.into()),
    }
}

/// Says whether it was clicked.
fn chapter(ui: &mut Ui, headquarters: &Headquarters, index: usize) -> bool {
    let war = headquarters.war();
    let battle = war.history()[index].battle();
    let summary = war.summary(index).unwrap_or_default();
    let words = ui.painter().layout(
        summary,
        theme::sans(SMALL),
        if battle.is_some() { PARCHMENT } else { MUTED },
        ui.available_width() - 44.0,
    );
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), words.size().y + 12.0), Sense::click());
    let is_on_show =
        index + 1 == headquarters.chapters() && matches!(headquarters.page, Page::Opinion | Page::Papers | Page::Map);
    let edge = egui::Stroke::new(1.0, if is_on_show { BRASS } else { CARD });
    let fill = if response.hovered() || response.has_focus() { RAISED } else { CARD };
    ui.painter().rect(rect, theme::RADIUS, fill, edge, egui::StrokeKind::Inside);
    if let Some((fixture, _)) = battle {
        ui.painter().text(
            rect.left_center() + vec2(17.0, 0.0),
            egui::Align2::CENTER_CENTER,
            fixture.number,
            theme::serif(18.0),
            BRASS,
        );
    }
    ui.painter().galley(rect.min + vec2(36.0, 6.0), words, PARCHMENT);
    widgets::clickable(ui, &format!("Chapter {}", index + 1), response).clicked()
}
