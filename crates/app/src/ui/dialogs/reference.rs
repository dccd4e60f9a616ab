//! The scenario's reference sheet, with whatever its house rules have changed.

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Color32, TextFormat, Ui};
use sandtable_rules::Scenario;

use crate::ui::markdown::Block;
use crate::ui::theme::{self, BRASS, MUTED, PARCHMENT};
use crate::ui::widgets;

pub(super) fn show(ui: &mut Ui, scenario: &Scenario) {
    for chart in scenario.reference() {
        ui.horizontal(|ui| {
            widgets::title(ui, &chart.title, 18.0);
            widgets::small(ui, chart.rule);
        });
        let heading = (!chart.columns.is_empty()).then(|| chart.columns.iter().map(|name| cell(name, MUTED)).collect());
        let rows = chart.rows.iter().map(|row| row.iter().map(|words| cell(words, PARCHMENT)).collect());
        Block::Table(heading.into_iter().chain(rows).collect()).show(ui, false);
        ui.add_space(8.0);
    }
}

fn cell(words: &str, colour: Color32) -> LayoutJob {
    let (font, colour) =
        if words.contains("(was ") { (theme::strong(13.0), BRASS) } else { (theme::sans(13.0), colour) };
    LayoutJob::single_section(words.into(), TextFormat::simple(font, colour))
}
