//! The menu within a battle, a campaign or the planner.

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;
use sandtable_rules::internal::Draft;

use super::{Dialog, conclude, scrolling};
use crate::intent::{Command, Destination, Intent, Play, Print};
use crate::session::Session;
use crate::ui::{Studio, widgets};

/// Its icon, its label, its key and what it does.
type Item = (&'static str, &'static str, &'static str, Intent);

pub(super) fn show(ui: &mut Ui, session: Option<&Session>, studio: &mut Studio) {
    let is_planning = studio.planner.is_some_and(|planner| planner.is_on_show);
    let here = if is_planning { "scenario" } else { session.map_or("campaign", |_| "battle") };
    if ui.vertical_centered_justified(|ui| widgets::primary(ui, &format!("Back to the {here}"))).inner.clicked() {
        studio.emit(Intent::CloseDialog);
    }
    let groups = groups(session, studio);
    scrolling(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.columns(2, |columns| {
            for (index, group) in groups.into_iter().enumerate() {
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
    let what = if studio.headquarters.is_some() { "campaign" } else { here };
    ui.vertical_centered(|ui| widgets::small(ui, format!("Leaving autosaves the {what}.")));
}

fn groups(session: Option<&Session>, studio: &Studio) -> [Vec<Item>; 4] {
    let is_planning = studio.planner.is_some_and(|planner| planner.is_on_show);
    let files = vec![
        (icon::FLOPPY_DISK, "Save", "Ctrl+S", Intent::Save),
        (icon::FLOPPY_DISK_BACK, "Save as", "", Intent::AskWhereToSave),
        (icon::FOLDER_OPEN, "Open a file", "Ctrl+O", Intent::AskWhatToOpen),
        (icon::PRINTER, "Print", "Ctrl+P", Print::Open.into()),
    ];
    let mut own = vec![(icon::SCROLL, "Briefing", session.map_or("", |_| "B"), Dialog::Briefing.into())];
    if is_planning {
        own.push((icon::DOWNLOAD_SIMPLE, "Import a map", "", Intent::BrowseMaps));
    } else {
        own.push((icon::USERS, "Players", "", Dialog::Players.into()));
        own.extend(session.into_iter().flat_map(|session| {
            [
                (icon::CHART_BAR, "Report", "", Dialog::Report(session.game().report()).into()),
                (icon::FILM_STRIP, "Replay", "", Play::Seek(0).into()),
            ]
        }));
    }
    own.extend(session.map(|_| (icon::TABLE, "Reference sheet", "", Dialog::Reference.into())));
    own.extend(session.map(|_| (icon::CAMERA, "Take a photo", "P", Intent::Photograph)));
    let next_battle = studio.headquarters.and_then(|headquarters| headquarters.war().fixture());
    own.extend(next_battle.map(|fixture| {
        let text =
            "The campaign is autosaved and closed. The planner shows both sides' forces, secrets and all.".into();
        let then = Box::new(Destination::Plan(Draft::of(&fixture.scenario)).into());
        let question = Dialog::Confirm { title: "Plan this battle?", text, yes: "Open the planner", then };
        (icon::COMPASS_TOOL, "Plan the battle", "", question.into())
    }));
    let manual = if is_planning { Dialog::planning() } else { Dialog::manual() };
    let general =
        vec![(icon::GEAR, "Settings", "", Dialog::Settings.into()), (icon::BOOK_OPEN, "Manual", "F1", manual.into())];
    let back = match (session, studio.headquarters, studio.planner) {
        (Some(_), Some(_), _) => Some((icon::FLAG_BANNER, "The campaign", "", Command::Return.into())),
        (.., Some(_)) if !is_planning => Some((icon::COMPASS_TOOL, "The planner", "", Destination::Planner.into())),
        _ => None,
    };
    let ways_out = [
        (icon::HOUSE, "Main menu", "", Destination::Menu.into()),
        (icon::SIGN_OUT, "Quit", "Ctrl+Q", Destination::Desktop.into()),
    ];
    [files, own, general, back.into_iter().chain(ways_out).collect()]
}
