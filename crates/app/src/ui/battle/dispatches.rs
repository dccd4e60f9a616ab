//! The log: everything that has happened, and every roll.

use bevy_egui::egui::{self, Sense, Ui, vec2};
use sandtable_rules::internal::Emphasis;
use sandtable_rules::{Dispatch, RuleBook};

use crate::session::Session;

use crate::ui::theme::{self, ALARM, BRASS, MUTED, PARCHMENT};
use crate::ui::widgets::{self, caption, text};
use crate::ui::{Studio, dice};

pub(super) const LEAST_HEIGHT: f32 = 130.0;
/// Laying out thousands of lines in every frame would be slow, so earlier ones are shown on request.
const PAGE: usize = 80;

pub(super) fn show(ui: &mut Ui, session: &Session, studio: &mut Studio) {
    let dispatches = &session.stage.dispatches;
    ui.add_space(8.0);
    caption(ui, "Dispatches");
    let id = ui.id().with("pages");
    let pages = ui.data(|data| data.get_temp(id)).unwrap_or(1_usize);
    let hidden = dispatches.len().saturating_sub(pages * PAGE);
    egui::ScrollArea::vertical().id_salt("dispatches").auto_shrink(false).stick_to_bottom(true).show(ui, |ui| {
        if hidden > 0 && widgets::button(ui, "Earlier dispatches").clicked() {
            ui.data_mut(|data| data.insert_temp(id, pages * 2));
        }
        ui.spacing_mut().item_spacing = vec2(4.0, 3.0);
        ui.spacing_mut().interact_size.y = 16.0;
        for dispatch in &dispatches[hidden..] {
            line(ui, dispatch, session.scenario().rules, studio);
        }
    });
}

fn line(ui: &mut Ui, dispatch: &Dispatch, rules: &RuleBook, studio: &mut Studio) {
    let (font, colour) = match dispatch.emphasis {
        Emphasis::Heading => (theme::serif(16.0), BRASS),
        Emphasis::Grave => (theme::strong(13.0), ALARM),
        Emphasis::Aside => (theme::sans(12.0), MUTED),
        _ => (theme::sans(13.0), PARCHMENT),
    };
    if dispatch.emphasis == Emphasis::Heading {
        ui.add_space(7.0);
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        for &face in &dispatch.faces {
            let size = if face.pictured { 20.0 } else { 16.0 };
            let (rect, _) = ui.allocate_exact_size(vec2(size, size), Sense::hover());
            dice::paint_rolled(ui.painter(), rect, face, rules, studio.pictures);
        }
        ui.label(text(&dispatch.text, font, colour));
        if let Some(rule) = &dispatch.rule {
            widgets::rule_link(ui, rule, studio);
        }
    });
}
