//! The screen before a battle or a campaign: its picture, the briefing and the players.

use std::sync::Arc;

use bevy_egui::egui::{self, Color32, Key, Margin, Modifiers, Sense, Ui, vec2};
use egui_phosphor::regular as icon;
use sandtable_rules::internal::{Campaign, Draft};
use sandtable_rules::{Battle, BySide, RuleBook, Scenario, ScenarioError, Seat, Side};
use sandtable_sheet::Drawing;

use super::theme::{NIGHT, PANEL};
use super::widgets::{self, caption};
use super::{Studio, seats, terms};
use crate::intent::{Destination, Intent, Print};
use crate::players;

#[derive(Clone, Debug)]
pub enum Undertaking {
    Battle(Arc<Scenario>),
    Campaign(Arc<Campaign>),
}

impl Undertaking {
    /// Its title, its briefing and its rules.
    pub(super) fn heading(&self) -> (&str, &str, &'static RuleBook) {
        match self {
            Self::Battle(scenario) => (&scenario.title, &scenario.briefing, scenario.rules),
            Self::Campaign(campaign) => (&campaign.title, &campaign.briefing, campaign.rules),
        }
    }
}

/// A battle or a campaign that is about to begin.
#[derive(Clone, Debug)]
pub struct Setup {
    pub undertaking: Undertaking,
    pub picture: Drawing,
    pub seats: BySide<Seat>,
    /// None for fresh dice.
    pub seed: Option<u64>,
    pub is_random: bool,
    /// By their places among the rule set's.
    pub handicaps: BySide<Option<usize>>,
    /// The players roll their own dice.
    pub is_umpired: bool,
}

impl Setup {
    pub fn of(undertaking: Undertaking) -> Self {
        let (picture, seed) = match &undertaking {
            Undertaking::Battle(scenario) => (
                sandtable_sheet::picture(scenario, &Battle::new(Arc::clone(scenario)).view(Side::First)),
                scenario.seed,
            ),
            Undertaking::Campaign(campaign) => (sandtable_sheet::campaign_picture(campaign), None),
        };
        let seats = players::fit(players::solo(), undertaking.heading().2);
        Self { undertaking, picture, seed, seats, handicaps: BySide([None, None]), is_random: false, is_umpired: false }
    }

    /// A scenario with the handicaps that have been chosen written into it.
    pub fn handicapped(&self, scenario: &Arc<Scenario>) -> Result<Arc<Scenario>, ScenarioError> {
        let offered = scenario.rules.handicaps();
        let mut given = Side::BOTH.into_iter().filter_map(|side| Some((side, offered.get(self.handicaps[side]?)?)));
        given.try_fold(Arc::clone(scenario), |scenario, (side, handicap)| handicap.given(&scenario, side))
    }
}

pub(super) fn show(ui: &mut Ui, setup: &Setup, has_keys: bool, studio: &mut Studio) {
    let frame = egui::Frame::new().fill(PANEL).inner_margin(20);
    egui::Panel::right("players").exact_size(420.0).resizable(false).show_separator_line(false).frame(frame).show(
        ui,
        |ui| {
            egui::Panel::bottom("begin").frame(egui::Frame::new()).show_separator_line(false).show(ui, |ui| {
                ui.add_space(10.0);
                ui.horizontal(|ui| buttons(ui, setup, has_keys, studio));
            });
            egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                caption(ui, "Players");
                if let Some(seats) = seats::show(ui, &setup.undertaking, &setup.seats) {
                    studio.emit(Intent::Prepare(Some(Setup { seats, ..setup.clone() })));
                }
                if let Undertaking::Battle(scenario) = &setup.undertaking {
                    handicaps(ui, setup, scenario, studio);
                    ui.add_space(8.0);
                    for_a_real_table(ui, setup, scenario, studio);
                }
                ui.add_space(8.0);
                terms::show(ui, &setup.undertaking, studio);
            });
        },
    );
    egui::CentralPanel::no_frame().frame(egui::Frame::new().fill(NIGHT).inner_margin(Margin::symmetric(28, 20))).show(
        ui,
        |ui| {
            let (title, briefing, rules) = setup.undertaking.heading();
            caption(ui, rules.title);
            widgets::title(ui, title, 32.0);
            let bounds = setup.picture.bounds();
            let scale = (ui.available_width() / bounds.width).min(ui.available_height() * 0.64 / bounds.height);
            let (rect, _) = ui.allocate_exact_size(vec2(bounds.width, bounds.height) * scale, Sense::hover());
            studio.pictures.paint(ui.painter(), &setup.picture, rect, Color32::WHITE);
            ui.add_space(8.0);
            egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                ui.set_max_width(ui.available_width().min(rect.width().max(640.0)));
                widgets::prose(ui, briefing);
            });
        },
    );
}

fn handicaps(ui: &mut Ui, setup: &Setup, scenario: &Scenario, studio: &mut Studio) {
    let offered = scenario.rules.handicaps();
    if offered.is_empty() {
        return;
    }
    ui.add_space(8.0);
    caption(ui, "A helping hand, for a child or a beginner");
    ui.columns(2, |columns| {
        for (ui, side) in columns.iter_mut().zip(Side::BOTH) {
            let chosen = setup.handicaps[side].and_then(|chosen| offered.get(chosen));
            ui.horizontal(|ui| {
                widgets::flag(ui, side, 14.0);
                let all = [(None, "None")]
                    .into_iter()
                    .chain(offered.iter().enumerate().map(|(nth, it)| (Some(nth), it.title)));
                let (label, shown) = (format!("Handicap {}", side.index() + 1), chosen.map_or("None", |it| it.title));
                if let Some(handicap) = widgets::drop_down(ui, &label, shown.into(), all) {
                    let mut setup = setup.clone();
                    setup.handicaps[side] = handicap;
                    studio.emit(Intent::Prepare(Some(setup)));
                }
            });
            chosen.into_iter().for_each(|handicap| widgets::small(ui, handicap.summary));
        }
    });
}

fn for_a_real_table(ui: &mut Ui, setup: &Setup, scenario: &Arc<Scenario>, studio: &mut Studio) {
    caption(ui, "For a real table");
    if let Some(is_umpired) = seats::umpire(ui, setup.is_umpired) {
        studio.emit(Intent::Prepare(Some(Setup { is_umpired, ..setup.clone() })));
    }
    ui.horizontal(|ui| {
        if widgets::icon_button(ui, icon::PRINTER, "Print").clicked() {
            studio.emit(Print::Open);
        }
        if studio.planner.is_none() && widgets::icon_button(ui, icon::COMPASS_TOOL, "Open in the planner").clicked() {
            studio.emit(Destination::Plan(Draft::of(&setup.handicapped(scenario).unwrap_or(Arc::clone(scenario)))));
        }
    });
}

fn buttons(ui: &mut Ui, setup: &Setup, has_keys: bool, studio: &mut Studio) {
    if widgets::icon_button(ui, icon::ARROW_LEFT, "Back").clicked()
        || has_keys && widgets::pressed(ui, Modifiers::NONE, Key::Escape)
    {
        studio.emit(Intent::Prepare(None));
    }
    if setup.is_random && widgets::icon_button(ui, icon::DICE_FIVE, "Another").clicked() {
        studio.emit(Intent::PrepareRandom(setup.undertaking.heading().2));
    }
    let begin =
        if matches!(setup.undertaking, Undertaking::Battle(_)) { "Begin the battle" } else { "Begin the campaign" };
    if widgets::from_the_right(ui, |ui| widgets::primary(ui, begin)).clicked() || has_keys && widgets::confirmed(ui) {
        studio.emit(Destination::Begin(setup.clone()));
    }
}
