//! The menu within a battle or a campaign.

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;

use super::{Dialog, conclude, scrolling};
use crate::intent::{Command, Destination, Intent, Play};
use crate::session::Session;
use crate::ui::{Studio, widgets};

/// Its icon, its label, its key and what it does.
type Item = (&'static str, &'static str, &'static str, Intent);

pub(super) fn show(ui: &mut Ui, session: Option<&Session>, studio: &mut Studio) {
    let back = if session.is_some() { "Back to the battle" } else { "Back to the campaign" };
    if ui.vertical_centered_justified(|ui| widgets::primary(ui, back)).inner.clicked() {
        studio.emit(Intent::CloseDialog);
    }
    let is_in_a_campaign = studio.headquarters.is_some();
    scrolling(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.columns(2, |columns| {
            for (index, group) in groups(session, is_in_a_campaign).into_iter().enumerate() {
                let ui = &mut columns[usize::from(index == 0 || index == 3)];
                ui.add_space(8.0);
                for (icon, label, shortcut, intent) in group {
                    if widgets::menu_item(ui, icon, label, shortcut) {
                        conclude(studio, intent);
                    }
                }
            }
        });
    });
    let what = if is_in_a_campaign { "campaign" } else { "battle" };
    ui.vertical_centered(|ui| widgets::small(ui, format!("Leaving autosaves the {what}.")));
}

fn groups(session: Option<&Session>, is_in_a_campaign: bool) -> [Vec<Item>; 4] {
    let of_a_battle = session.into_iter().flat_map(|session| {
        [
            (icon::CHART_BAR, "Report", "", Dialog::Report(session.game().report()).into()),
            (icon::FILM_STRIP, "Replay", "", Play::Seek(0).into()),
            (icon::CAMERA, "Take a photo", "P", Intent::Photograph),
        ]
    });
    let briefing = (icon::SCROLL, "Briefing", session.map_or("", |_| "B"), Dialog::Briefing.into());
    let campaign =
        session.filter(|_| is_in_a_campaign).map(|_| (icon::FLAG_BANNER, "The campaign", "", Command::Return.into()));
    let ways_out = [
        (icon::HOUSE, "Main menu", "", Destination::Menu.into()),
        (icon::SIGN_OUT, "Quit", "Ctrl+Q", Destination::Desktop.into()),
    ];
    [
        vec![
            (icon::FLOPPY_DISK, "Save", "Ctrl+S", Intent::Save),
            (icon::FLOPPY_DISK_BACK, "Save as", "", Intent::AskWhereToSave),
            (icon::FOLDER_OPEN, "Open a file", "Ctrl+O", Intent::AskWhatToOpen),
        ],
        [briefing, (icon::USERS, "Players", "", Dialog::Players.into())].into_iter().chain(of_a_battle).collect(),
        vec![
            (icon::GEAR, "Settings", "", Dialog::Settings.into()),
            (icon::BOOK_OPEN, "Manual", "F1", Dialog::manual().into()),
        ],
        campaign.into_iter().chain(ways_out).collect(),
    ]
}
