//! The title, the turn and its phases, and the buttons that are always to hand.

use bevy_egui::egui::{self, Align2, Rect, Ui, vec2};
use egui_phosphor::regular as icon;

use crate::intent::{Gesture, Play, Umpire};
use crate::session::Session;
use crate::table::{Lens, Look, TableView};
use crate::ui::theme::{self, BODY, BRASS, CARD, INK, MUTED};
use crate::ui::widgets::{self, bar_button, capitalised, icon_only, text};
use crate::ui::{Dialog, Studio};

const PILL: egui::Vec2 = vec2(82.0, 26.0);

pub(super) fn show(ui: &mut Ui, session: &Session, lens: &Lens, studio: &mut Studio) {
    let view = &session.stage.view;
    widgets::from_the_right(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        buttons(ui, session, lens, studio);
        let (phases, phase) = match (session.replay, &view.outcome) {
            (Some(_), _) => (&["replay"][..], "replay"),
            (_, Some(_)) => (&["over"][..], "over"),
            _ => (view.phases, view.phase),
        };
        let room = ui.available_rect_before_wrap();
        let width = (PILL.x + 6.0) * phases.len() as f32;
        let left = (ui.max_rect().left() + (ui.max_rect().width() - super::SIDE_PANEL - width) / 2.0)
            .max(room.left() + 400.0)
            .min(room.right() - width - 6.0);
        for (index, &name) in phases.iter().enumerate() {
            let pill = Rect::from_min_size(
                egui::pos2(left + (PILL.x + 6.0) * index as f32, room.center().y - PILL.y / 2.0),
                PILL,
            );
            let (fill, font, ink) =
                if name == phase { (BRASS, theme::strong(13.0), INK) } else { (CARD, theme::sans(13.0), MUTED) };
            ui.painter().rect_filled(pill, PILL.y / 2.0, fill);
            ui.painter().text(pill.center(), Align2::CENTER_CENTER, capitalised(name), font, ink);
        }
        let heading = egui::UiBuilder::new()
            .max_rect(room.with_max_x(left - 8.0))
            .layout(egui::Layout::left_to_right(egui::Align::Center));
        title(&mut ui.new_child(heading), session);
    });
}

fn title(ui: &mut Ui, session: &Session) {
    let scenario = session.scenario();
    ui.scope(|ui| {
        ui.set_max_width(ui.available_width() - 104.0);
        widgets::name_line(ui, &scenario.title, 22.0);
    });
    ui.add_space(4.0);
    if session.stage.view.turn > 0 {
        ui.label(text(format!("Turn {} of {}", session.stage.view.turn, scenario.turns), theme::sans(BODY), MUTED));
    }
}

/// From the right.
fn buttons(ui: &mut Ui, session: &Session, lens: &Lens, studio: &mut Studio) {
    if bar_button(ui, icon::LIST, "Menu", false).clicked() {
        studio.emit(Dialog::GameMenu);
    }
    if bar_button(ui, icon::BOOK_OPEN, "Rules", false)
        .on_hover_text("The rules, with any house rules. F1 opens the manual.")
        .clicked()
    {
        let scenario = session.scenario();
        studio.emit(if scenario.has_house_rules() { Dialog::Reference } else { Dialog::rules_of(scenario.rules) });
    }
    if session.game().is_umpired()
        && session.replay.is_none()
        && widgets::icon_switch(ui, icon::GAVEL, "Overrule, as umpire (U)", session.gavel.is_some()).clicked()
    {
        studio.emit(Umpire::ToggleGavel);
    }
    overlays(ui, session, lens, studio);
    if session.is_on_a_free_table()
        && widgets::icon_switch(ui, icon::RULER, "Ruler (M)", session.is_measuring).clicked()
    {
        studio.emit(Gesture::ToggleRuler);
    }
    framing(ui, studio);
}

/// From the right.
pub(in crate::ui) fn overlays(ui: &mut Ui, session: &Session, lens: &Lens, studio: &mut Studio) {
    let threats = bar_button(ui, icon::CROSSHAIR, "Threats", session.shows_threats);
    if threats.on_hover_text("Hatch what the enemy can attack from where he stands (T)").clicked() {
        studio.emit(Play::ToggleThreats);
    }
    let sight = bar_button(ui, icon::EYE, "Sight", session.shows_sight);
    if sight.on_hover_text("Shade what cannot be seen from the pointer (V)").clicked() {
        studio.emit(Play::ToggleSight);
    }
    let solid = bar_button(ui, icon::CUBE, "3D", lens.view() == TableView::Solid);
    if solid.on_hover_text("Switch between the map and the 3D table (F2)").clicked() {
        studio.emit(Look::As(lens.view().other()));
    }
}

/// From the right.
pub(in crate::ui) fn framing(ui: &mut Ui, studio: &mut Studio) {
    if icon_only(ui, icon::ARROWS_DOWN_UP, "Turn the table (R)").clicked() {
        studio.emit(Look::TurnRound);
    }
    if icon_only(ui, icon::MAGNIFYING_GLASS_MINUS, "Fit the table (F)").clicked() {
        studio.emit(Look::Fit);
    }
}
