//! The 3D camera's presets, as buttons in a corner of the table and as keys.

use bevy_egui::egui::{self, Key, Modifiers, Ui, vec2};
use egui_phosphor::regular as icon;
use sandtable_rules::Side;

use crate::intent::Intent;
use crate::session::Session;
use crate::table::{self, Lens, Look, TableView};
use crate::ui::{Studio, theme, widgets};

struct Viewpoint {
    icon: &'static str,
    label: String,
    key: Key,
    /// None while it cannot be taken.
    intent: Option<Intent>,
    is_on: bool,
}

fn viewpoints(session: &Session, lens: &Lens) -> [Viewpoint; 5] {
    let viewpoint = |icon, label: &str, key, intent| Viewpoint { icon, label: label.into(), key, intent, is_on: false };
    let seat = |side: Side, icon, key| {
        let army = &session.scenario().sides[side];
        viewpoint(icon, &format!("From the seat of {}", army.name), key, Some(Look::Seat(army.edge).into()))
    };
    let pieces = [session.hand.selected, session.piece_of_interest()];
    let stoop = pieces.into_iter().flatten().find_map(|piece| table::eyes_of(piece, session));
    let is_on = lens.is_stooping();
    let eyes = if is_on { Some(Look::StandUp) } else { stoop };
    [
        seat(Side::First, icon::NUMBER_SQUARE_ONE, Key::F5),
        seat(Side::Second, icon::NUMBER_CIRCLE_TWO, Key::F6),
        viewpoint(icon::GRID_FOUR, "From overhead", Key::F7, Some(Look::Overhead.into())),
        Viewpoint { is_on, ..viewpoint(icon::BINOCULARS, "Soldier's-eye view", Key::F8, eyes.map(Intent::from)) },
        viewpoint(icon::CAMERA, "Take a photo", Key::P, Some(Intent::Photograph)),
    ]
}

/// On the map, a preset's key goes to the 3D table first.
pub(super) fn read_keys(ui: &Ui, session: &Session, lens: &Lens, studio: &mut Studio) {
    for viewpoint in viewpoints(session, lens) {
        if widgets::pressed(ui, Modifiers::NONE, viewpoint.key) {
            studio.intents.extend(viewpoint.intent);
        }
    }
}

pub(super) fn show(ui: &Ui, session: &Session, lens: &Lens, studio: &mut Studio) {
    if lens.view() != TableView::Solid {
        return;
    }
    let area = egui::Area::new("viewpoints".into()).fade_in(false).fixed_pos(lens.area.min + vec2(10.0, 10.0));
    area.show(ui.ctx(), |ui| {
        theme::card().fill(theme::PANEL).inner_margin(5).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.set_width(32.0);
            ui.vertical_centered(|ui| {
                for Viewpoint { icon, label, key, intent, is_on } in viewpoints(session, lens) {
                    let label = format!("{label} ({})", key.name());
                    let button =
                        ui.add_enabled_ui(intent.is_some(), |ui| widgets::icon_switch(ui, icon, &label, is_on));
                    if button.inner.on_disabled_hover_text("Select a piece to see what its men see.").clicked() {
                        studio.intents.extend(intent);
                    }
                }
                ui.label(widgets::text(icon::QUESTION, theme::icons(17.0), theme::MUTED))
                    .on_hover_ui(|ui| drop(ui.label(help(session))));
            });
        });
    });
}

fn help(session: &Session) -> String {
    let scenario = session.scenario();
    let cloth = sandtable_sheet::ground(scenario).bounds();
    let [width, depth] = [cloth.width, cloth.height].map(|cells| cells * scenario.cell_size);
    let [feet, metres] = [304.8, 1000.0].map(|unit| format!("{:.1} by {:.1}", width / unit, depth / unit));
    format!(
        "Drag to slide the table, and drag with the right button to walk round it. The wheel zooms.\n\n\
         The real table is {feet} feet, or {metres} metres."
    )
}
