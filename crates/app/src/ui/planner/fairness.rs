//! What the computer's games say of the scenario, and the changes that would even it.

use bevy_egui::egui::{self, Color32, Painter, Rect, Sense, Ui, vec2};
use egui_phosphor::regular as icon;
use egui_plot::{Bar, BarChart, Plot};
use sandtable_ai::{Appraisal, Remedy, Results};
use sandtable_rules::{Scenario, Side};

use super::rows::{self, heading};
use crate::intent::Edit;
use crate::planner::{Findings, Planner, Question};
use crate::ui::Studio;
use crate::ui::theme::{self, BRASS, EDGE, PARCHMENT, SMALL};
use crate::ui::widgets::{self, small, text};

const GAMES: [u32; 3] = [100, 500, 2000];

pub(super) fn show(ui: &mut Ui, planner: &Planner, studio: &mut Studio) {
    let findings = planner.trial.of(planner.draft());
    if !planner.sketch().rules.is_enforced() {
        return drop(ui.label("A plain table has no opponent and no odds, so the computer cannot try it."));
    }
    if !progress(ui, planner, studio) {
        ask(ui, planner, findings.is_some(), studio);
    }
    let Some(findings @ Findings { appraisal, .. }) = findings else { return };
    let scenario = planner.sketch();
    ui.add_space(4.0);
    ui.label(text(&appraisal.verdict, theme::book(16.5), PARCHMENT));
    wins(ui, scenario, &appraisal.results);
    if planner.trial.progress().is_none() {
        remedies(ui, findings, studio);
    }
    heading(ui, &format!("Length: {:.1} turns on average", appraisal.results.mean_turns));
    lengths(ui, appraisal);
    for side in Side::BOTH {
        heading(ui, &format!("Survival: {}", scenario.sides[side].name));
        survival(ui, planner, side, appraisal, studio);
    }
}

/// Says whether the computer is at work.
pub(super) fn progress(ui: &mut Ui, planner: &Planner, studio: &mut Studio) -> bool {
    let Some(progress) = planner.trial.progress() else { return false };
    ui.label(&progress.doing);
    ui.add(egui::ProgressBar::new(progress.share()).desired_height(10.0).fill(BRASS));
    ui.horizontal(|ui| {
        small(ui, format!("{} of {} games", progress.done, progress.total));
        if widgets::from_the_right(ui, |ui| widgets::icon_button(ui, icon::STOP, "Stop")).clicked() {
            studio.emit(Edit::StopAsking);
        }
    });
    true
}

fn ask(ui: &mut Ui, planner: &Planner, is_answered: bool, studio: &mut Studio) {
    let is_playable = planner.draft().scenario().is_ok();
    match (is_playable, is_answered, &planner.trial.findings) {
        (false, ..) => small(ui, "The computer can try it once the errors below are mended."),
        (_, true, _) => {}
        (_, _, Some(_)) => small(ui, "The scenario has changed since it was last tried."),
        _ => drop(
            ui.label("The computer plays both sides, many times over, to see who wins and where the fighting falls."),
        ),
    }
    games(ui, planner, |games| Question::IsItFair { games }, studio);
}

/// A button for each number of games.
pub(super) fn games(ui: &mut Ui, planner: &Planner, question: fn(u32) -> Question, studio: &mut Studio) {
    ui.add_enabled_ui(planner.draft().scenario().is_ok(), |ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            ui.spacing_mut().button_padding.x = 6.0;
            for games in GAMES {
                if widgets::button(ui, &format!("{games} games")).clicked() {
                    studio.emit(Edit::Ask(question(games)));
                }
            }
        });
    });
}

fn wins(ui: &mut Ui, scenario: &Scenario, results: &Results) {
    let (bar, _) = ui.allocate_exact_size(vec2(ui.available_width(), 16.0), Sense::hover());
    let [first, second] = results.wins.0.map(|rate| rate.share as f32 * bar.width());
    ui.painter().rect_filled(bar, 3, EDGE);
    ui.painter().rect_filled(bar.with_max_x(bar.left() + first), 3, theme::line_colour(Side::First));
    ui.painter().rect_filled(bar.with_min_x(bar.right() - second), 3, theme::line_colour(Side::Second));
    ui.painter().vline(bar.center().x, bar.y_range().expand(3.0), egui::Stroke::new(2.0, theme::INK));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for side in Side::BOTH {
            let sign = |painter: &Painter, room: Rect| widgets::paint_flag(painter, room.shrink(5.0), side);
            rows::line(ui, (&scenario.sides[side].name, &results.wins[side].to_string()), sign);
        }
        if results.draws.count > 0 {
            rows::line(ui, ("Drawn", &results.draws.to_string()), rows::icon_sign(icon::EQUALS));
        }
    });
}

fn remedies(ui: &mut Ui, findings: &Findings, studio: &mut Studio) {
    match findings.remedies.as_deref() {
        None if findings.appraisal.results.favoured().is_none() => {}
        None => {
            if widgets::icon_button(ui, icon::SCALES, "Find changes that even it").clicked() {
                studio.emit(Edit::Ask(Question::WhatWouldEvenIt));
            }
        }
        Some([]) => small(ui, "No small change brings it nearer to even."),
        Some(remedies) => {
            heading(ui, "Nearest to even, on fresh dice");
            remedies.iter().zip(1..).for_each(|(remedy, number)| remedy_card(ui, remedy, number, studio));
        }
    }
}

fn remedy_card(ui: &mut Ui, remedy: &Remedy, number: u8, studio: &mut Studio) {
    theme::card().inner_margin(10).show(ui, |ui| {
        ui.label(text(&remedy.sentence, theme::sans(13.5), PARCHMENT));
        remedy.cautions.iter().for_each(|caution| drop(ui.label(text(caution, theme::sans(SMALL), BRASS))));
        ui.horizontal(|ui| {
            widgets::flag(ui, Side::First, 14.0);
            ui.label(text(remedy.results.decided[Side::First].to_string(), theme::strong(13.5), PARCHMENT));
            let adopt =
                |ui: &mut Ui| widgets::add(ui, &format!("Make change {number}"), egui::Button::new("Make this change"));
            if widgets::from_the_right(ui, adopt).clicked() {
                studio.emit(Edit::Adopt(remedy.draft.clone()));
            }
        });
    });
}

fn lengths(ui: &mut Ui, appraisal: &Appraisal) {
    let bar = |(turn, &games): (usize, &u32)| {
        Bar::new(turn as f64, games.into()).width(0.8).fill(BRASS).stroke(egui::Stroke::NONE)
    };
    let chart = BarChart::new("games", appraisal.lengths.iter().enumerate().skip(1).map(bar).collect());
    let plot =
        widgets::still(Plot::new("lengths")).height(92.0).show_axes([true, false]).show_grid(false).include_x(0.0);
    plot.show(ui, |plot| plot.bar_chart(chart));
}

fn survival(ui: &mut Ui, planner: &Planner, side: Side, appraisal: &Appraisal, studio: &mut Studio) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for piece in planner.sketch().sides[side].pieces() {
            let (setup, rate) = (planner.sketch().piece(piece), appraisal.survival[piece.index()]);
            let sign = |painter: &Painter, room: Rect| {
                studio.pictures.paint(
                    painter,
                    &sandtable_sheet::liveried_counter(setup.look, side, setup.livery),
                    room.expand(3.0),
                    Color32::WHITE,
                );
            };
            let row = rows::line(ui, (&setup.name, &format!("{:.0}%", rate.share * 100.0)), sign);
            let bar = Rect::from_min_size(row.left_bottom() + vec2(36.0, -5.0), vec2(row.width() - 44.0, 3.0));
            ui.painter().rect_filled(bar, 1, EDGE);
            ui.painter().rect_filled(
                bar.with_max_x(bar.left() + bar.width() * rate.share as f32),
                1,
                theme::line_colour(side),
            );
        }
    });
}
