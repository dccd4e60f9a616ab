//! The latest saves, autosaves and scenarios, to open one.

use bevy_egui::egui::{self, Sense, Ui, vec2};
use egui_phosphor::regular as icon;

use super::{button_row, cancel, conclude, scrolling};
use crate::intent::{Destination, Intent};
use crate::storage::Recent;
use crate::ui::theme::{self, BODY, CARD, MUTED, PARCHMENT, RAISED, SMALL};
use crate::ui::{Studio, widgets};

/// Each with the newest first.
#[derive(Clone, Debug)]
pub struct Shelves {
    pub saves: Vec<Recent>,
    pub autosaves: Vec<Recent>,
    pub scenarios: Vec<Recent>,
}

pub(super) fn show(ui: &mut Ui, Shelves { saves, autosaves, scenarios }: &Shelves, studio: &mut Studio) {
    widgets::title(ui, "Open a file", 24.0);
    scrolling(ui, |ui| {
        for (caption, battles, is_named) in
            [("Saved", saves, true), ("Your scenarios", scenarios, false), ("Autosaved", autosaves, false)]
        {
            if !battles.is_empty() {
                widgets::caption(ui, caption);
            }
            for battle in battles {
                let name = battle.path.file_stem().filter(|_| is_named).map(|name| name.display().to_string());
                if row(ui, battle, name.as_deref()) {
                    conclude(studio, Destination::File(battle.path.clone()));
                }
            }
        }
    });
    button_row(ui, |ui| {
        cancel(ui, studio);
        if widgets::icon_button(ui, icon::FOLDER_OPEN, "Another file").clicked() {
            conclude(studio, Intent::BrowseFiles);
        }
    });
}

/// One battle, under its file's name or else its title. Says whether it was clicked.
pub(in crate::ui) fn row(ui: &mut Ui, battle: &Recent, name: Option<&str>) -> bool {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 46.0), Sense::click());
    ui.painter().rect_filled(
        rect,
        theme::RADIUS,
        if response.hovered() || response.has_focus() { RAISED } else { CARD },
    );
    let summary = format!("{} · {}", battle.title, battle.progress);
    let (heading, detail) = match name {
        Some(name) => (name.to_owned(), format!("{summary} · {}", battle.particulars)),
        None => (summary, widgets::capitalised(&battle.particulars)),
    };
    for (line, font, colour, top) in
        [(&heading, theme::sans(BODY), PARCHMENT, 6.0), (&detail, theme::sans(SMALL - 1.0), MUTED, 25.0)]
    {
        let mut job = egui::text::LayoutJob::simple_singleline(line.clone(), font, colour);
        job.wrap = egui::text::TextWrapping::truncate_at_width(rect.width() - 24.0);
        ui.painter().galley(rect.min + vec2(12.0, top), ui.painter().layout_job(job), colour);
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    widgets::clickable(ui, &heading, response).clicked()
}
