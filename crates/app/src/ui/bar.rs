//! The bar at the bottom of a battle or a campaign: words on the left, and buttons from the right.

use bevy_egui::egui::{self, Align, Layout, Margin, Stroke, Ui, vec2};
use egui_phosphor::regular as icon;
use sandtable_rules::Side;

use super::Studio;
use super::theme::{self, ALARM, BRASS, EDGE, MUTED, PANEL, PARCHMENT, SMALL};
use super::widgets::{self, capitalised, fitted};

pub(super) struct Words {
    pub(super) side: Option<Side>,
    pub(super) headline: String,
    pub(super) detail: String,
    /// It takes the detail's place. With a rule, it is a refusal.
    pub(super) notice: Option<(String, Option<&'static str>)>,
}

/// Draws the bar, and gives its inside, which is laid out from the right.
pub(super) fn inside(ui: &mut Ui, bar: egui::Rect) -> Ui {
    ui.painter().rect(bar, theme::RADIUS + 3, PANEL, Stroke::new(1.0, EDGE), egui::StrokeKind::Inside);
    ui.new_child(
        egui::UiBuilder::new().max_rect(bar - Margin::symmetric(16, 6)).layout(Layout::right_to_left(Align::Center)),
    )
}

/// In whatever room the buttons have left.
pub(super) fn words(ui: &mut Ui, Words { side, headline, detail, notice }: Words, studio: &mut Studio) {
    let (line, colour, rule) = match notice {
        Some((refusal, rule @ Some(_))) => (format!("{}.", capitalised(&refusal)), ALARM, rule),
        Some((notice, None)) => (notice, BRASS, None),
        None => (detail, MUTED, None),
    };
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        if let Some(side) = side {
            widgets::flag(ui, side, 20.0);
            ui.add_space(2.0);
        }
        let room = ui.available_size() - vec2(if rule.is_some() { 66.0 } else { 0.0 }, 0.0);
        let headline = fitted(ui, &headline, theme::strong(15.5), PARCHMENT, vec2(ui.available_width(), 24.0));
        let line = fitted(ui, &line, theme::sans(SMALL), colour, vec2(room.x, room.y + 4.0 - headline.size().y));
        ui.vertical(|ui| {
            (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (1.0, 0.0);
            ui.add_space((room.y - headline.size().y - line.size().y) / 2.0);
            ui.label(headline);
            ui.horizontal_top(|ui| {
                if rule.is_some() {
                    ui.label(widgets::text(icon::PROHIBIT, theme::icons(14.0), colour));
                }
                ui.label(line);
                if let Some(rule) = rule {
                    widgets::rule_link(ui, rule, studio);
                }
            });
        });
    });
}
