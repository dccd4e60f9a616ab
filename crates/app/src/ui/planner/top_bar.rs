//! The scenario's title, undo and redo, and the overlays.

use bevy_egui::egui::{self, Ui};
use egui_phosphor::regular as icon;

use crate::intent::{Edit, Intent};
use crate::planner::{Planner, Tool};
use crate::session::Session;
use crate::table::Lens;
use crate::ui::battle::top_bar::{framing, overlays};
use crate::ui::theme::{self, MUTED, PARCHMENT, SMALL};
use crate::ui::widgets::{self, bar_button, text};
use crate::ui::{Dialog, Studio};

pub(super) fn show(ui: &mut Ui, planner: &Planner, session: &Session, lens: &Lens, studio: &mut Studio) {
    widgets::from_the_right(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        if bar_button(ui, icon::LIST, "Menu", false).clicked() {
            studio.emit(Dialog::GameMenu);
        }
        let range = bar_button(ui, icon::TARGET, "Range", planner.shows_range);
        if range.on_hover_text("Mark where a piece can move and shoot (G)").clicked() {
            studio.emit(Edit::ToggleRange);
        }
        overlays(ui, session, lens, studio);
        let is_measuring = planner.tool == Tool::Ruler;
        if widgets::icon_switch(ui, icon::RULER, "Ruler (M)", is_measuring).clicked() {
            studio.emit(Edit::Take(if is_measuring { Tool::Select } else { Tool::Ruler }));
        }
        framing(ui, studio);
        ui.add_space(10.0);
        for (back, icon, label) in
            [(false, icon::ARROW_U_UP_RIGHT, "Redo (Ctrl+Y)"), (true, icon::ARROW_U_UP_LEFT, "Undo (Ctrl+Z)")]
        {
            if ui.add_enabled_ui(planner.can_step(back), |ui| widgets::icon_only(ui, icon, label)).inner.clicked() {
                studio.emit(Edit::Step { back });
            }
        }
        if widgets::icon_only(ui, icon::FLOPPY_DISK, "Save (Ctrl+S)").clicked() {
            studio.emit(Intent::Save);
        }
        ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
            ui.scope(|ui| {
                ui.set_max_width(ui.available_width() - 80.0);
                ui.add(egui::Label::new(text(&planner.sketch().title, theme::serif(22.0), PARCHMENT)).truncate());
            });
            let is_saved = planner.keeper.is_saved(planner.draft());
            ui.label(text(if is_saved { "Saved" } else { "Draft" }, theme::sans(SMALL), MUTED)).on_hover_text(
                "Until it is saved under a name, every change is kept as a draft, on the menu's Planner tab.",
            );
        });
    });
}
