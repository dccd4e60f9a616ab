//! The menu within a battle.

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;

use super::{Dialog, conclude, scrolling};
use crate::intent::{Destination, Intent, Play};
use crate::session::Session;
use crate::ui::{Studio, widgets};

pub(super) fn show(ui: &mut Ui, session: &Session, studio: &mut Studio) {
    let groups: [Vec<(&str, &str, &str, Intent)>; 4] = [
        vec![
            (icon::FLOPPY_DISK, "Save", "Ctrl+S", Intent::Save),
            (icon::FLOPPY_DISK_BACK, "Save as", "", Intent::AskWhereToSave),
            (icon::FOLDER_OPEN, "Open a file", "Ctrl+O", Intent::AskWhatToOpen),
        ],
        vec![
            (icon::SCROLL, "Briefing", "B", Dialog::Briefing.into()),
            (icon::USERS, "Players", "", Dialog::Players.into()),
            (icon::CHART_BAR, "Report", "", Dialog::Report(session.game().report()).into()),
            (icon::FILM_STRIP, "Replay", "", Play::Seek(0).into()),
        ],
        vec![
            (icon::GEAR, "Settings", "", Dialog::Settings.into()),
            (icon::BOOK_OPEN, "Manual", "F1", Dialog::manual().into()),
        ],
        vec![
            (icon::HOUSE, "Main menu", "", Destination::Menu.into()),
            (icon::SIGN_OUT, "Quit", "Ctrl+Q", Destination::Desktop.into()),
        ],
    ];
    if ui.vertical_centered_justified(|ui| widgets::primary(ui, "Back to the battle")).inner.clicked() {
        studio.emit(Intent::CloseDialog);
    }
    scrolling(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        for group in groups {
            ui.separator();
            for (icon, label, shortcut, intent) in group {
                if widgets::menu_item(ui, icon, label, shortcut) {
                    conclude(studio, intent);
                }
            }
        }
    });
    ui.vertical_centered(|ui| widgets::small(ui, "Leaving autosaves the battle."));
}
