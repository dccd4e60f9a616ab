//! The screen between a campaign's battles, and its panel within one.

mod battle;
mod chronicle;
mod map;
mod muster;
mod newspaper;
mod opinion;
mod prompt;
mod regiments;
pub(super) mod standing;

use bevy_egui::egui::{self, Key, Margin, Modifiers, Ui};
use egui_phosphor::regular as icon;

use super::theme::{self, BODY, MUTED, NIGHT, PANEL, PARCHMENT};
use super::widgets::{self, bar_button, fixed, text};
use super::{Dialog, Studio};
use crate::headquarters::{Headquarters, Page};
use crate::intent::Command;
use crate::storage::progress_of;

/// `has_keys`: no dialog is open above it.
pub(super) fn show(ui: &mut Ui, headquarters: &Headquarters, has_keys: bool, studio: &mut Studio) {
    if has_keys && !egui::Popup::is_any_open(ui.ctx()) && widgets::pressed(ui, Modifiers::NONE, Key::Escape) {
        studio.emit(Dialog::GameMenu);
    }
    fixed(egui::Panel::top("top bar"), 48.0, PANEL, Margin::symmetric(16, 8))
        .show(ui, |ui| top_bar(ui, headquarters, studio));
    fixed(egui::Panel::right("side panel"), 300.0, PANEL, Margin { left: 16, right: 14, top: 10, bottom: 10 })
        .show(ui, |ui| chronicle::show(ui, headquarters, studio));
    fixed(egui::Panel::bottom("prompt bar"), 76.0, NIGHT, Margin { left: 12, right: 12, top: 2, bottom: 10 })
        .show(ui, |ui| prompt::show(ui, headquarters, has_keys, studio));
    let frame = egui::Frame::new().fill(NIGHT).inner_margin(Margin::symmetric(16, 12));
    egui::CentralPanel::no_frame().frame(frame).show(ui, |ui| match headquarters.page {
        Page::Opinion => opinion::show(ui, headquarters, studio),
        Page::Papers => newspaper::show(ui, headquarters, studio),
        Page::Regiments => regiments::show(ui, headquarters, studio),
        Page::Map => map::show(ui, headquarters, studio),
        Page::Muster => muster::show(ui, headquarters, studio),
        Page::Battle => battle::show(ui, headquarters, studio),
    });
}

fn top_bar(ui: &mut Ui, headquarters: &Headquarters, studio: &mut Studio) {
    let war = headquarters.war();
    widgets::from_the_right(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        if bar_button(ui, icon::LIST, "Menu", false).clicked() {
            studio.emit(Dialog::GameMenu);
        }
        if bar_button(ui, icon::BOOK_OPEN, "Rules", false).clicked() {
            studio.emit(Dialog::rule(if war.campaign().press().is_some() { "P1" } else { "W1" }));
        }
        ui.add_space(if ui.available_width() > 1000.0 { 118.0 } else { 10.0 });
        for page in headquarters.pages().into_iter().rev() {
            if widgets::toggle(ui, name(page), page == headquarters.page).clicked() {
                studio.emit(Command::Turn(page));
            }
        }
        ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
            ui.scope(|ui| {
                ui.set_max_width(ui.available_width() - 110.0);
                ui.add(egui::Label::new(text(&war.campaign().title, theme::serif(22.0), PARCHMENT)).truncate());
            });
            ui.add_space(4.0);
            ui.label(text(widgets::capitalised(&progress_of(war)), theme::sans(BODY), MUTED));
        });
    });
}

fn name(page: Page) -> &'static str {
    match page {
        Page::Opinion => "Opinion",
        Page::Papers => "Newspapers",
        Page::Regiments => "Regiments",
        Page::Map => "Map",
        Page::Muster => "Muster",
        Page::Battle => "Next battle",
    }
}

/// A column for each side, which scroll together.
fn side_by_side(ui: &mut Ui, mut column: impl FnMut(&mut Ui, sandtable_rules::Side)) {
    ui.spacing_mut().item_spacing.x = 14.0;
    ui.columns(2, |columns| {
        for (ui, side) in columns.iter_mut().zip(sandtable_rules::Side::BOTH) {
            ui.spacing_mut().item_spacing.x = 8.0;
            ui.vertical(|ui| column(ui, side));
        }
    });
}

fn scrolling(ui: &mut Ui, name: &str, body: impl FnOnce(&mut Ui)) {
    egui::ScrollArea::vertical().id_salt(name).auto_shrink(false).show(ui, body);
}
