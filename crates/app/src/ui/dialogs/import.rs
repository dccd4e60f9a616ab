//! Choosing the rules for a map from another program.

use std::path::Path;

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;
use sandtable_rules::RuleBook;

use super::{button_row, cancel, conclude, scrolling};
use crate::intent::Destination;
use crate::ui::{Studio, widgets};

pub(super) fn show(ui: &mut Ui, file: &Path, studio: &mut Studio) {
    widgets::title(ui, "Import a map", 24.0);
    scrolling(ui, |ui| {
        let name = file.file_name().unwrap_or_default().display();
        ui.label(format!(
            "Which rules is {name} to be played under? Its ground and forces become the nearest that they have."
        ));
        ui.add_space(6.0);
        for &rules in RuleBook::all().iter().filter(|rules| rules.can_import()) {
            if widgets::menu_item(ui, icon::HEXAGON, rules.title, "") {
                conclude(studio, Destination::Import(file.into(), rules));
            }
        }
    });
    button_row(ui, |ui| cancel(ui, studio));
}
