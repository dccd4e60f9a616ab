//! Each country's front page.

use bevy_egui::egui::{self, Align, Color32, Sense, Stroke, Ui, vec2};
use sandtable_rules::internal::{Column, FrontPage};

use super::{scrolling, side_by_side};
use crate::headquarters::{Headquarters, Paper};
use crate::ui::Studio;
use crate::ui::theme::{self, INK};
use crate::ui::widgets::{self, text};

const GUTTER: f32 = 15.0;
/// A page narrower than this has one column.
const NARROW: f32 = 380.0;
/// No two printers have quite the same paper.
const NEWSPRINT: [Color32; 2] = [Color32::from_rgb(0xef, 0xe6, 0xcf), Color32::from_rgb(0xe9, 0xdb, 0xc4)];

pub(super) fn show(ui: &mut Ui, headquarters: &Headquarters, studio: &mut Studio) {
    let height = ui.available_height();
    scrolling(ui, "papers", |ui| {
        side_by_side(ui, |ui, side| {
            let Some(paper) = &headquarters.dossier.papers[side] else { return };
            let country = &headquarters.war().campaign().sides[side].name;
            let support = headquarters.dossier.accounts[side].as_ref().map_or(0, |account| account.after);
            egui::Frame::new().fill(NEWSPRINT[side.index()]).inner_margin(egui::Margin::symmetric(16, 10)).show(
                ui,
                |ui| {
                    ui.set_min_size(vec2(ui.available_width(), height - 22.0));
                    (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (3.0, 0.0);
                    masthead(ui, &paper.page, country, support);
                    body(ui, paper, ui.min_rect().top() + height - 22.0, studio);
                },
            );
        });
    });
}

fn rule(ui: &mut Ui, weight: f32) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), weight), Sense::hover());
    ui.painter().rect_filled(rect, 0, INK);
}

fn centred(ui: &mut Ui, words: egui::RichText) {
    ui.with_layout(egui::Layout::top_down(Align::Center), |ui| ui.add(egui::Label::new(words).halign(Align::Center)));
}

fn masthead(ui: &mut Ui, page: &FrontPage, country: &str, support: u8) {
    let size = (ui.available_width() * 1.9 / page.masthead.chars().count().max(1) as f32).clamp(18.0, 34.0).floor();
    centred(ui, text(&page.masthead, theme::serif(size), INK));
    rule(ui, 2.0);
    let small = |words: String| text(words.to_uppercase(), theme::book(10.5), INK).extra_letter_spacing(0.7);
    ui.horizontal(|ui| {
        ui.label(small(page.date.clone()));
        widgets::from_the_right(ui, |ui| {
            let whose = if ui.available_width() < 230.0 { String::new() } else { format!("{country} · ") };
            ui.add(egui::Label::new(small(format!("{whose}{support}% for the war"))).truncate())
        });
    });
    rule(ui, 1.0);
}

/// `foot`: where the page should end.
fn body(ui: &mut Ui, Paper { page, engraving }: &Paper, foot: f32, studio: &mut Studio) {
    let width = ui.available_width();
    centred(ui, text(page.headline.to_uppercase(), theme::serif((width / 18.5).floor().min(32.0)), INK));
    centred(ui, text(&page.subheading, theme::italic((width / 30.0).floor().clamp(13.0, 18.0)), INK));
    rule(ui, 1.0);
    ui.add_space(3.0);
    let size = (width / 36.0).clamp(12.5, 16.0);
    // The picture has whatever room the longest column leaves it, within reason.
    let abreast = if width < NARROW { 1 } else { page.columns.len().max(1) };
    let column_width = (width + GUTTER) / abreast as f32 - GUTTER;
    let depth =
        |column: &Column| ui.painter().layout(column.text.clone(), theme::book(size), INK, column_width).size().y;
    let room = foot - ui.cursor().top() - page.columns.iter().map(depth).fold(0.0, f32::max) - 3.0 * size - 18.0;
    let bounds = engraving.bounds();
    let tallest = width * bounds.height / bounds.width;
    let (rect, _) = ui.allocate_exact_size(vec2(width, room.clamp(0.55 * tallest, tallest)), Sense::hover());
    studio.pictures.paint(ui.painter(), engraving, rect, Color32::WHITE);
    centred(ui, text(&page.caption, theme::italic(size), INK));
    rule(ui, 1.0);
    ui.spacing_mut().item_spacing.x = GUTTER;
    let printed = ui.scope(|ui| {
        ui.columns(abreast, |rooms| {
            for (index, words) in page.columns.iter().enumerate() {
                rooms[index % abreast].vertical(|ui| column(ui, words, size));
            }
        });
    });
    let printed = printed.response.rect;
    for gutter in 1..abreast {
        let x = printed.left() + printed.width() * gutter as f32 / abreast as f32;
        ui.painter().vline(x, printed.y_range().shrink(3.0), Stroke::new(0.7, INK));
    }
}

fn column(ui: &mut Ui, column: &Column, size: f32) {
    centred(ui, text(column.heading.to_uppercase(), theme::serif(size - 1.0), INK).extra_letter_spacing(0.6));
    ui.add(egui::Label::new(text(&column.text, theme::book(size), INK)).wrap());
}
