//! The first screen: what there is to continue, and the scenarios and campaigns to choose from.

mod shelf;

use bevy::prelude::Resource;
use bevy_egui::egui::{self, Color32, Margin, Sense, Stroke, Ui, vec2};
use egui_phosphor::regular as icon;
use sandtable_rules::internal::ShippedCampaign;
use sandtable_rules::{RuleBook, Shipped};

use super::dialogs::saves;
use super::theme::{self, BRASS, EDGE, MUTED, NIGHT, PANEL, PARCHMENT};
use super::widgets::{self, caption, menu_item, text};
use super::{Dialog, Setup, Studio, Undertaking};
use crate::intent::{Destination, Intent};
use crate::storage::{Folders, Recent, Slot};

const RAIL: f32 = 290.0;
const RECENT: usize = 3;
const LISTED: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Battles,
    Campaigns,
    Planner,
}

#[derive(Resource)]
pub struct Menu {
    /// The battle being prepared, whose screen replaces the menu.
    pub setup: Option<Setup>,
    pub tab: Tab,
    /// Whose scenarios are on show, unless the campaigns are.
    pub rules: &'static RuleBook,
    shipped: Vec<Setup>,
    recent: Vec<Recent>,
    campaigns: Vec<Recent>,
    /// Those that have not been saved, and then those that have.
    scenarios: Vec<Recent>,
}

impl Default for Menu {
    fn default() -> Self {
        let battles = Shipped::all().into_iter().map(|shipped| Undertaking::Battle(shipped.scenario()));
        let campaigns = ShippedCampaign::all().into_iter().map(|shipped| Undertaking::Campaign(shipped.campaign()));
        Self {
            setup: None,
            tab: Tab::Battles,
            rules: RuleBook::all()[0],
            shipped: battles.chain(campaigns).map(Setup::of).collect(),
            recent: Vec::new(),
            campaigns: Vec::new(),
            scenarios: Vec::new(),
        }
    }
}

impl Menu {
    pub fn refresh(&mut self, folders: &Folders) {
        (self.recent, self.campaigns) =
            (folders.autosaves.recent(RECENT), folders.autosaves.latest(Slot::Campaign, LISTED));
        self.scenarios = [folders.autosaves.latest(Slot::Draft, usize::MAX), folders.recent_scenarios(LISTED)].concat();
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
                shelf::show(ui, menu, studio);
                match menu.tab {
                    Tab::Battles => {}
                    Tab::Campaigns => your_own(ui, "Your campaigns", &menu.campaigns, studio),
                    Tab::Planner => your_own(ui, "Your scenarios", &menu.scenarios, studio),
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
        for (name, shelf) in [("Battles", Tab::Battles), ("Campaigns", Tab::Campaigns), ("Planner", Tab::Planner)] {
            let is_open = shelf == menu.tab;
            let label = text(name, theme::serif(27.0), if is_open { PARCHMENT } else { MUTED });
            let tab = ui.add(egui::Label::new(label).extend().sense(Sense::click()));
            if is_open || tab.hovered() || tab.has_focus() {
                let underline = Stroke::new(2.5, if is_open { BRASS } else { EDGE });
                ui.painter().hline(tab.rect.x_range(), tab.rect.bottom() + 2.0, underline);
            }
            if widgets::clickable(ui, name, tab).clicked() {
                studio.emit(Intent::Browse(shelf, menu.rules));
            }
        }
    });
    ui.add_space(10.0);
    match menu.tab {
        Tab::Battles => {}
        Tab::Campaigns => drop(ui.label("Linked battles over several evenings, in which each result changes the war.")),
        Tab::Planner => {
            drop(ui.label("Lay out a battle for a real table, learn whether it is fair, and print what to bring."))
        }
    }
    ui.horizontal_wrapped(|ui| {
        for &rules in RuleBook::all().iter().filter(|_| menu.tab != Tab::Campaigns) {
            if widgets::toggle(ui, rules.title, rules.id == menu.rules.id).clicked() {
                studio.emit(Intent::Browse(menu.tab, rules));
            }
        }
    });
    ui.add_space(10.0);
}

fn your_own(ui: &mut Ui, heading: &str, files: &[Recent], studio: &mut Studio) {
    ui.spacing_mut().item_spacing.y = 6.0;
    if !files.is_empty() {
        caption(ui, heading);
    }
    for file in files {
        if saves::row(ui, file, None) {
            studio.emit(Destination::File(file.path.clone()));
        }
    }
}
