//! What is wrong with the draft, at the foot of every page.

use bevy_egui::egui::{self, Margin, Sense, Ui};
use egui_phosphor::regular as icon;
use sandtable_rules::Side;
use sandtable_rules::internal::{Part, Review};

use crate::intent::Edit;
use crate::planner::Planner;
use crate::ui::Studio;
use crate::ui::theme::{self, ALARM, BRASS, MUTED, SMALL};
use crate::ui::widgets::{self, capitalised, text};

const TALLEST: f32 = 104.0;

pub(super) fn show(ui: &mut Ui, planner: &Planner, studio: &mut Studio) {
    let frame = egui::Frame::new().inner_margin(Margin { left: 0, right: 8, top: 8, bottom: 0 });
    let height =
        if planner.reviews.is_empty() { 28.0 } else { (planner.reviews.len() as f32 * 38.0 + 12.0).min(TALLEST) };
    egui::Panel::bottom("problems").frame(frame).exact_size(height).resizable(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        if planner.reviews.is_empty() {
            line(ui, icon::CHECK_CIRCLE, "Ready to play.", MUTED);
        }
        egui::ScrollArea::vertical().id_salt("problems").min_scrolled_height(0.0).auto_shrink(false).show(ui, |ui| {
            for review in &planner.reviews {
                let (icon, colour) = if review.is_an_error { (icon::X_CIRCLE, ALARM) } else { (icon::WARNING, BRASS) };
                let words = in_the_planners_words(planner, review);
                let response = line(ui, icon, &words, colour);
                if widgets::clickable(ui, &words, response).clicked() {
                    studio.emit(Edit::Select(Some(review.part)));
                }
            }
        });
    });
}

/// The planner shows no lines, and names the side that a problem is with.
fn in_the_planners_words(planner: &Planner, review: &Review) -> String {
    let cause = &review.problem.cause;
    let cause = cause.split_once(", from line ").map_or(cause.clone(), |(before, after)| {
        format!("{before}{}", after.trim_start_matches(|letter: char| letter.is_ascii_digit()))
    });
    let is_a_sides = |side: &Side| review.part == Part::side(*side);
    match (cause.strip_prefix("a side "), Side::BOTH.into_iter().find(is_a_sides)) {
        (Some(rest), Some(side)) => format!("{} {rest}.", planner.sketch().sides[side].name),
        _ => format!("{}.", capitalised(&cause)),
    }
}

fn line(ui: &mut Ui, icon: &str, words: &str, colour: egui::Color32) -> egui::Response {
    let row = ui.horizontal_top(|ui| {
        ui.label(text(icon, theme::icons(16.0), colour));
        ui.add(egui::Label::new(text(words, theme::sans(SMALL), colour)).wrap().sense(Sense::click()))
    });
    row.inner
}
