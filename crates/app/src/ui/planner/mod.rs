//! The planner's screen: a rail of pages, the page that is open, and the table.

mod board;
mod colour;
mod fairness;
mod forces;
mod form;
mod guidance;
mod house_rules;
mod markings;
mod overlay;
mod plan;
mod problems;
mod rows;
mod table;
mod terms;
mod terrain;
mod top_bar;

use bevy_egui::egui::{self, Align2, Margin, Rect, Sense, Ui, vec2};
use egui_phosphor::regular as icon;

use super::Studio;
use super::theme::{self, BRASS, CARD, MUTED, NIGHT, PANEL, PARCHMENT};
use super::widgets::{self, fixed};
use crate::intent::Edit;
use crate::planner::{Page, Planner};
use crate::session::Session;
use crate::table::Lens;

const PAGES: [(Page, &str, &str); 7] = [
    (Page::Table, icon::FRAME_CORNERS, "Table"),
    (Page::Terrain, icon::TREE_EVERGREEN, "Terrain"),
    (Page::Forces, icon::USERS_THREE, "Forces"),
    (Page::Battle, icon::FLAG, "Battle"),
    (Page::HouseRules, icon::SLIDERS_HORIZONTAL, "House rules"),
    (Page::Plan, icon::PATH, "Plan"),
    (Page::Fairness, icon::SCALES, "Is it fair?"),
];

/// `has_keys`: no dialog is open above it.
pub(super) fn show(
    ui: &mut Ui,
    planner: &Planner,
    session: &Session,
    lens: &Lens,
    has_keys: bool,
    studio: &mut Studio,
) {
    if has_keys {
        board::keys(ui, planner, session, lens, studio);
    }
    fixed(egui::Panel::top("top bar"), 48.0, PANEL, Margin::symmetric(16, 8))
        .show(ui, |ui| top_bar::show(ui, planner, session, lens, studio));
    fixed(egui::Panel::left("pages"), 80.0, NIGHT, Margin { left: 6, right: 0, top: 8, bottom: 8 })
        .show(ui, |ui| rail(ui, planner, studio));
    fixed(egui::Panel::left("page"), 316.0, PANEL, Margin { left: 14, right: 6, top: 10, bottom: 10 }).show(ui, |ui| {
        problems::show(ui, planner, studio);
        egui::ScrollArea::vertical().id_salt(planner.page as u8).auto_shrink(false).show(ui, |ui| {
            ui.set_max_width(282.0);
            let page = match planner.page {
                Page::Table => table::show,
                Page::Terrain => terrain::show,
                Page::Forces => forces::show,
                Page::Battle => terms::show,
                Page::HouseRules => house_rules::show,
                Page::Plan => plan::show,
                Page::Fairness => fairness::show,
            };
            page(ui, planner, studio);
        });
    });
    fixed(egui::Panel::bottom("prompt bar"), 76.0, NIGHT, Margin { left: 12, right: 12, top: 2, bottom: 10 })
        .show(ui, |ui| guidance::show(ui, planner, session, studio));
    board::show(ui, planner, session, lens, studio);
}

fn rail(ui: &mut Ui, planner: &Planner, studio: &mut Studio) {
    ui.spacing_mut().item_spacing.y = 2.0;
    for (page, icon, name) in PAGES {
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 62.0), Sense::click());
        let (is_open, round) = (page == planner.page, egui::CornerRadius { nw: 9, sw: 9, ne: 0, se: 0 });
        if is_open || response.hovered() || response.has_focus() {
            ui.painter().rect_filled(rect, round, if is_open { PANEL } else { CARD });
        }
        if is_open {
            ui.painter().rect_filled(
                Rect::from_center_size(rect.left_center() + vec2(2.0, 0.0), vec2(3.0, 34.0)),
                1,
                BRASS,
            );
        }
        let [tint, ink] = if is_open { [BRASS, PARCHMENT] } else { [MUTED; 2] };
        ui.painter().text(rect.center() - vec2(0.0, 9.0), Align2::CENTER_CENTER, icon, theme::icons(24.0), tint);
        ui.painter().text(rect.center() + vec2(0.0, 16.0), Align2::CENTER_CENTER, name, theme::sans(11.0), ink);
        if widgets::clickable(ui, name, response).clicked() {
            studio.emit(Edit::Turn(page));
        }
    }
}
