//! The menu's cards.

use bevy_egui::egui::{self, Align, Color32, Rect, Sense, Stroke, Ui, UiBuilder, vec2};
use egui_phosphor::regular as icon;
use sandtable_rules::internal::{Draft, Reading};

use super::{Menu, Tab};
use crate::intent::{Destination, Intent};
use crate::ui::theme::{self, BRASS, CARD, EDGE, MUTED, PANEL, PARCHMENT, RADIUS, SMALL};
use crate::ui::widgets::{self, text};
use crate::ui::{Setup, Studio, Undertaking, dice};

const GAP: f32 = 18.0;
const CAPTION_HEIGHT: f32 = 96.0;

#[derive(Clone, Copy)]
enum Card<'a> {
    Shipped(&'a Setup),
    Random,
    Blank,
    Import,
}

/// One rule set's scenarios and its random battle, the campaigns, or the ways to begin a scenario.
pub(super) fn show(ui: &mut Ui, menu: &Menu, studio: &mut Studio) {
    let columns = (ui.available_width() / 300.0).floor().clamp(2.0, 3.0);
    let width = ((ui.available_width() - GAP * (columns - 1.0)) / columns).floor();
    let is_on_show = |setup: &&Setup| match &setup.undertaking {
        Undertaking::Battle(scenario) => menu.tab == Tab::Battles && menu.rules.id == scenario.rules.id,
        Undertaking::Campaign(_) => menu.tab == Tab::Campaigns,
    };
    let others = match menu.tab {
        Tab::Battles => &[Card::Random][..],
        Tab::Campaigns => &[],
        Tab::Planner => &[Card::Blank, Card::Random, Card::Import],
    };
    let cards: Vec<_> =
        menu.shipped.iter().filter(is_on_show).map(Card::Shipped).chain(others.iter().copied()).collect();
    ui.spacing_mut().item_spacing = vec2(GAP, GAP);
    for (row_number, row) in cards.chunks(columns as usize).enumerate() {
        ui.horizontal(|ui| {
            for (column, card) in row.iter().enumerate() {
                match *card {
                    Card::Shipped(setup) => shipped_card(ui, width, setup, row_number + column == 0, studio),
                    Card::Random => random_card(ui, width, menu, studio),
                    Card::Blank => {
                        let blurb = "Bare ground and no troops. Any battle on the first tab opens in the planner too.";
                        if plain_card(ui, width, icon::COMPASS_TOOL, ("Empty table", blurb)) {
                            studio.emit(Destination::Plan(Draft::blank(menu.rules)));
                        }
                    }
                    Card::Import => {
                        let blurb = "A .m44 file from the Memoir '44 editor, for one of the rule sets on hexes.";
                        if plain_card(ui, width, icon::DOWNLOAD_SIMPLE, ("Import a map", blurb)) {
                            studio.emit(Intent::BrowseMaps);
                        }
                    }
                }
            }
        });
    }
}

fn plain_card(ui: &mut Ui, width: f32, icon: &str, (title, blurb): (&str, &str)) -> bool {
    let (clicked, picture) = card(ui, width, title, blurb);
    ui.painter().rect_filled(picture, 3, PANEL);
    ui.painter().text(picture.center(), egui::Align2::CENTER_CENTER, icon, theme::icons(72.0), PARCHMENT);
    clicked
}

fn shipped_card(ui: &mut Ui, width: f32, setup: &Setup, is_first: bool, studio: &mut Studio) {
    let (title, briefing, _) = setup.undertaking.heading();
    let opening = briefing.split("\n\n").next().unwrap_or_default().split_whitespace().collect::<Vec<_>>().join(" ");
    let (clicked, picture) = card(ui, width, title, &opening);
    studio.pictures.paint(ui.painter(), &setup.picture, picture, Color32::WHITE);
    if is_first {
        let label = ui.painter().layout_no_wrap("START HERE".into(), theme::strong(11.0), theme::INK);
        let tag = Rect::from_min_size(picture.min + vec2(4.0, 4.0), label.size() + vec2(16.0, 8.0));
        ui.painter().rect(tag, 10, BRASS, Stroke::new(1.0, theme::INK), egui::StrokeKind::Outside);
        ui.painter().galley(tag.min + vec2(8.0, 4.0), label, theme::INK);
    }
    if clicked {
        studio.emit(Intent::Prepare(Some(setup.clone())));
    }
}

fn random_card(ui: &mut Ui, width: f32, menu: &Menu, studio: &mut Studio) {
    let (clicked, picture) = card(
        ui,
        width,
        "Random battle",
        "New ground and new armies every time. Roll again until you like the look of it.",
    );
    ui.painter().rect_filled(picture, 3, PANEL);
    let size = picture.height() * 0.3;
    for (offset, pips) in [(vec2(-0.6, 0.15), 5), (vec2(0.6, -0.15), 3)] {
        let die = Rect::from_center_size(picture.center() + offset * size, vec2(size, size));
        dice::paint(ui.painter(), die, pips, Reading::Number);
    }
    if clicked && menu.tab == Tab::Planner {
        let draft = Draft::parse("the random battle", &menu.rules.generate(rand::random::<u32>().into()));
        studio.intents.extend(draft.map(|draft| Destination::Plan(draft).into()));
    } else if clicked {
        studio.emit(Intent::PrepareRandom(menu.rules));
    }
}

/// Draws a card but for its picture. Gives whether it was clicked, and where the picture goes.
fn card(ui: &mut Ui, width: f32, title: &str, blurb: &str) -> (bool, Rect) {
    let picture_size = vec2(width - 16.0, (width - 16.0) * 0.55);
    let (rect, response) = ui.allocate_exact_size(vec2(width, picture_size.y + CAPTION_HEIGHT + 8.0), Sense::click());
    let edge = if response.hovered() || response.has_focus() {
        Stroke::new(1.5, BRASS)
    } else {
        Stroke::new(1.0, EDGE.gamma_multiply(0.5))
    };
    ui.painter().rect(rect, RADIUS + 2, CARD, edge, egui::StrokeKind::Inside);

    let picture = Rect::from_min_size(rect.min + vec2(8.0, 8.0), picture_size);
    let words = Rect::from_min_max(picture.left_bottom() + vec2(6.0, 8.0), rect.max - vec2(14.0, 4.0));
    let mut inside = ui.new_child(UiBuilder::new().max_rect(words).layout(egui::Layout::top_down(Align::Min)));
    inside.spacing_mut().item_spacing.y = 3.0;
    inside.add(egui::Label::new(text(title, theme::serif(20.0), PARCHMENT)).truncate());
    let mut blurb = egui::text::LayoutJob::simple(blurb.into(), theme::sans(SMALL), MUTED, words.width());
    blurb.wrap.max_rows = 3;
    let blurb = inside.painter().layout_job(blurb);
    inside.painter().galley(inside.cursor().min, blurb, MUTED);
    (widgets::clickable(ui, title, response).clicked(), picture)
}
