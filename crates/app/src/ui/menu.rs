//! The first screen: what there is to continue, and the scenarios and campaigns to choose from.

use bevy::prelude::Resource;
use bevy_egui::egui::{self, Align, Color32, Margin, Rect, Sense, Stroke, Ui, UiBuilder, vec2};
use egui_phosphor::regular as icon;
use sandtable_rules::{Reading, RuleBook, Shipped, ShippedCampaign};

use super::dialogs::saves;
use super::theme::{self, BRASS, CARD, EDGE, MUTED, NIGHT, PANEL, PARCHMENT, RADIUS, SMALL};
use super::widgets::{self, caption, menu_item, text};
use super::{Dialog, Setup, Studio, Undertaking, dice};
use crate::intent::{Destination, Intent};
use crate::storage::{Folders, Recent};

const RAIL: f32 = 290.0;
const GAP: f32 = 18.0;
const CAPTION_HEIGHT: f32 = 96.0;
const RECENT: usize = 3;
const CAMPAIGNS: usize = 12;

#[derive(Resource)]
pub struct Menu {
    /// The battle being prepared, whose screen replaces the menu.
    pub setup: Option<Setup>,
    /// Whose scenarios are on show. None while the campaigns are.
    pub rules: Option<&'static RuleBook>,
    shipped: Vec<Setup>,
    recent: Vec<Recent>,
    campaigns: Vec<Recent>,
}

impl Default for Menu {
    fn default() -> Self {
        let battles = Shipped::all().into_iter().map(|shipped| Undertaking::Battle(shipped.scenario()));
        let campaigns = ShippedCampaign::all().into_iter().map(|shipped| Undertaking::Campaign(shipped.campaign()));
        Self {
            setup: None,
            rules: Some(RuleBook::all()[0]),
            shipped: battles.chain(campaigns).map(Setup::of).collect(),
            recent: Vec::new(),
            campaigns: Vec::new(),
        }
    }
}

impl Menu {
    pub fn refresh(&mut self, folders: &Folders) {
        (self.recent, self.campaigns) = (folders.autosaves.recent(RECENT), folders.autosaves.campaigns(CAMPAIGNS));
    }
}

pub(super) fn show(ui: &mut Ui, menu: &Menu, studio: &mut Studio) {
    let frame = egui::Frame::new().fill(PANEL).inner_margin(24);
    egui::Panel::left("rail").exact_size(RAIL).resizable(false).show_separator_line(false).frame(frame).show(
        ui,
        |ui| {
            egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| rail(ui, menu, studio));
        },
    );
    egui::CentralPanel::no_frame().frame(egui::Frame::new().fill(NIGHT)).show(ui, |ui| {
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            egui::Frame::new().inner_margin(Margin::symmetric(28, 22)).show(ui, |ui| {
                tabs(ui, menu, studio);
                shelf(ui, menu, studio);
                if menu.rules.is_none() {
                    campaigns_under_way(ui, menu, studio);
                }
            });
        });
    });
}

fn rail(ui: &mut Ui, menu: &Menu, studio: &mut Studio) {
    ui.horizontal(|ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(52.0, 52.0), Sense::hover());
        studio.pictures.paint(ui.painter(), &sandtable_sheet::icon(), rect, Color32::WHITE);
        widgets::title(ui, "Sandtable", 38.0);
    });
    ui.label(text("Wargamers' own rules, played exactly.", theme::italic(16.0), MUTED));
    ui.add_space(22.0);
    if let Some(latest) = menu.recent.iter().find(|battle| !battle.is_finished)
        && ui.vertical_centered_justified(|ui| widgets::primary(ui, "Continue")).inner.clicked()
    {
        studio.emit(Destination::File(latest.path.clone()));
    }
    for battle in &menu.recent {
        if saves::row(ui, battle, None) {
            studio.emit(Destination::File(battle.path.clone()));
        }
    }
    ui.add_space(8.0);
    ui.spacing_mut().item_spacing.y = 2.0;
    for (icon, label, shortcut, intent) in [
        (icon::FOLDER_OPEN, "Open a file", "Ctrl+O", Intent::AskWhatToOpen),
        (icon::BOOK_OPEN, "Manual", "F1", Dialog::manual().into()),
        (icon::GEAR, "Settings", "", Dialog::Settings.into()),
        (icon::SIGN_OUT, "Quit", "Ctrl+Q", Destination::Desktop.into()),
    ] {
        if menu_item(ui, icon, label, shortcut) {
            studio.emit(intent);
        }
    }
}

fn tabs(ui: &mut Ui, menu: &Menu, studio: &mut Studio) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 28.0;
        for (name, shelf) in [("Battles", menu.rules.or(Some(RuleBook::all()[0]))), ("Campaigns", None)] {
            let is_open = shelf.is_some() == menu.rules.is_some();
            let label = text(name, theme::serif(27.0), if is_open { PARCHMENT } else { MUTED });
            let tab = ui.add(egui::Label::new(label).extend().sense(Sense::click()));
            if is_open || tab.hovered() || tab.has_focus() {
                let underline = Stroke::new(2.5, if is_open { BRASS } else { EDGE });
                ui.painter().hline(tab.rect.x_range(), tab.rect.bottom() + 2.0, underline);
            }
            if widgets::clickable(ui, name, tab).clicked() {
                studio.emit(Intent::Browse(shelf));
            }
        }
    });
    ui.add_space(10.0);
    ui.horizontal_wrapped(|ui| match menu.rules {
        Some(open) => {
            for &rules in RuleBook::all() {
                if widgets::toggle(ui, rules.title, rules.id == open.id).clicked() {
                    studio.emit(Intent::Browse(Some(rules)));
                }
            }
        }
        None => drop(ui.label("Linked battles over several evenings, in which each result changes the war.")),
    });
    ui.add_space(10.0);
}

/// One rule set's scenarios and its random battle, or the campaigns.
fn shelf(ui: &mut Ui, menu: &Menu, studio: &mut Studio) {
    let columns = (ui.available_width() / 300.0).floor().clamp(2.0, 3.0);
    let width = ((ui.available_width() - GAP * (columns - 1.0)) / columns).floor();
    let is_on_show = |setup: &&Setup| match &setup.undertaking {
        Undertaking::Battle(scenario) => menu.rules.is_some_and(|rules| rules.id == scenario.rules.id),
        Undertaking::Campaign(_) => menu.rules.is_none(),
    };
    let cards: Vec<_> = menu.shipped.iter().filter(is_on_show).map(Ok).chain(menu.rules.map(Err)).collect();
    ui.spacing_mut().item_spacing = vec2(GAP, GAP);
    for (row_number, row) in cards.chunks(columns as usize).enumerate() {
        ui.horizontal(|ui| {
            for (column, card) in row.iter().enumerate() {
                match *card {
                    Ok(setup) => shipped_card(ui, width, setup, row_number + column == 0, studio),
                    Err(rules) => random_card(ui, width, rules, studio),
                }
            }
        });
    }
}

fn campaigns_under_way(ui: &mut Ui, menu: &Menu, studio: &mut Studio) {
    ui.spacing_mut().item_spacing.y = 6.0;
    if !menu.campaigns.is_empty() {
        caption(ui, "Your campaigns");
    }
    for campaign in &menu.campaigns {
        if saves::row(ui, campaign, None) {
            studio.emit(Destination::File(campaign.path.clone()));
        }
    }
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

fn random_card(ui: &mut Ui, width: f32, rules: &'static RuleBook, studio: &mut Studio) {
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
    if clicked {
        studio.emit(Intent::PrepareRandom(rules));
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
