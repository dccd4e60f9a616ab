//! The screen before a battle: the table, the briefing and the players.

use std::sync::Arc;

use bevy_egui::egui::{self, Color32, Key, Margin, Modifiers, Sense, Ui, vec2};
use egui_phosphor::regular as icon;
use sandtable_rules::{Battle, BySide, Scenario, Seat, Side, Track};
use sandtable_sheet::Drawing;

use super::theme::{self, BODY, BRASS, NIGHT, PANEL, PARCHMENT, SMALL};
use super::widgets::{self, caption, small, text};
use super::{Studio, seats};
use crate::intent::{Destination, Intent};
use crate::players;

/// A battle that is about to begin.
#[derive(Clone, Debug)]
pub struct Setup {
    pub scenario: Arc<Scenario>,
    pub picture: Drawing,
    pub seats: BySide<Seat>,
    /// None for fresh dice.
    pub seed: Option<u64>,
    pub is_random: bool,
}

impl Setup {
    pub fn of(scenario: Arc<Scenario>) -> Self {
        let picture = sandtable_sheet::picture(&scenario, &Battle::new(Arc::clone(&scenario)).view(Side::First));
        Self { seed: scenario.seed, scenario, picture, seats: players::solo(), is_random: false }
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
                if let Some(seats) = seats::show(ui, &setup.scenario, &setup.seats) {
                    studio.emit(Intent::Prepare(Some(Setup { seats, ..setup.clone() })));
                }
                ui.add_space(12.0);
                terms(ui, &setup.scenario);
            });
        },
    );
    egui::CentralPanel::no_frame().frame(egui::Frame::new().fill(NIGHT).inner_margin(Margin::symmetric(28, 20))).show(
        ui,
        |ui| {
            caption(ui, setup.scenario.rules.title);
            widgets::title(ui, &setup.scenario.title, 32.0);
            let bounds = setup.picture.bounds();
            let scale = (ui.available_width() / bounds.width).min(ui.available_height() * 0.64 / bounds.height);
            let (rect, _) = ui.allocate_exact_size(vec2(bounds.width, bounds.height) * scale, Sense::hover());
            studio.pictures.paint(ui.painter(), &setup.picture, rect, Color32::WHITE);
            ui.add_space(8.0);
            egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                ui.set_max_width(ui.available_width().min(rect.width().max(640.0)));
                widgets::prose(ui, &setup.scenario.briefing);
            });
        },
    );
}

fn buttons(ui: &mut Ui, setup: &Setup, has_keys: bool, studio: &mut Studio) {
    if widgets::icon_button(ui, icon::ARROW_LEFT, "Back").clicked()
        || has_keys && widgets::pressed(ui, Modifiers::NONE, Key::Escape)
    {
        studio.emit(Intent::Prepare(None));
    }
    if setup.is_random && widgets::icon_button(ui, icon::DICE_FIVE, "Another").clicked() {
        studio.emit(Intent::PrepareRandom(setup.scenario.rules));
    }
    if widgets::from_the_right(ui, |ui| widgets::primary(ui, "Begin the battle")).clicked()
        || has_keys && widgets::confirmed(ui)
    {
        studio.emit(Destination::Battle(setup.clone()));
    }
}

/// How the battle is won, and anything doubtful in its file.
pub(super) fn terms(ui: &mut Ui, scenario: &Arc<Scenario>) {
    caption(ui, "To win");
    let tracks = Battle::new(Arc::clone(scenario)).view(Side::First).tracks;
    for side in Side::BOTH {
        let ways = tracks.iter().filter_map(|track| match track {
            Track::Tokens { needed, .. } => Some(format!("Destroy {} of the enemy's units", needed[side])),
            Track::Objective { side: owner, text, .. } if *owner == side => Some(text.clone()),
            _ => None,
        });
        let holds_out = (scenario.winner_at_limit == Some(side)).then(|| "Last until the final turn".to_owned());
        ui.horizontal_top(|ui| {
            widgets::flag(ui, side, 14.0);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.label(text(&scenario.sides[side].name, theme::strong(BODY), PARCHMENT));
                for (index, way) in ways.chain(holds_out).enumerate() {
                    ui.label(if index == 0 { way } else { format!("or: {way}") });
                }
            });
        });
    }
    let verdict = if scenario.winner_at_limit.is_none() {
        " If neither has won by then, the smaller share of units lost wins."
    } else {
        ""
    };
    small(ui, format!("The battle lasts at most {} turns.{verdict}", scenario.turns));
    for warning in &scenario.warnings {
        ui.label(text(
            format!("Line {}: {}.", warning.line.unwrap_or_default(), warning.cause),
            theme::sans(SMALL),
            BRASS,
        ));
    }
}
