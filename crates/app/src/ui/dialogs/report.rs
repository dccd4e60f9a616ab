//! After the battle: the result, the losses by turn, and each side's luck.

use bevy_egui::egui::{self, Ui};
use egui_phosphor::regular as icon;
use egui_plot::{AxisHints, Bar, BarChart, Plot};
use sandtable_rules::internal::{Luck, Measure, Report, Track};
use sandtable_rules::{BySide, Role, Side};

use super::{button_row, conclude, scrolling};
use crate::intent::{Command, Destination, Intent, Play};
use crate::session::Session;
use crate::ui::theme::{self, BRASS, MUTED, SMALL};
use crate::ui::widgets::{self, caption, small, text};
use crate::ui::{Setup, Studio, Undertaking, seats};

pub(super) fn show(ui: &mut Ui, report: &Report, session: &Session, studio: &mut Studio) {
    let (scenario, game) = (session.scenario(), session.game());
    caption(ui, &format!("{} · turn {}", scenario.title, game.battle().turn()));
    let headline = match game.battle().outcome().map(|outcome| outcome.winner) {
        Some(Some(side)) if let Some(headquarters) = studio.headquarters => {
            format!("Victory for {}", headquarters.war().campaign().sides[side].called)
        }
        Some(Some(side)) => format!("Victory for {}", seats::commander_in(game, side)),
        Some(None) => "A drawn battle".into(),
        None => "The battle so far".into(),
    };
    ui.label(text(headline, theme::serif(30.0), BRASS));
    scrolling(ui, |ui| {
        if let Some(outcome) = game.battle().outcome() {
            ui.horizontal_wrapped(|ui| {
                ui.label(&outcome.reason);
                widgets::rule_link(ui, &outcome.rule, studio);
            });
        }
        ui.add_space(6.0);
        ui.columns(2, |columns| {
            for (ui, side) in columns.iter_mut().zip(Side::BOTH) {
                theme::card().show(ui, |ui| ui.vertical(|ui| account(ui, report, session, side)));
            }
        });
        ui.add_space(6.0);
        caption(ui, &format!("{}, by turn", toll(session)));
        losses(ui, report, session);
    });
    button_row(ui, |ui| buttons(ui, session, studio));
}

/// Whether units lose strength a little at a time, and not all at once.
fn is_worn_down(session: &Session) -> bool {
    session.scenario().pieces.iter().any(|piece| piece.strength > 1)
}

fn toll(session: &Session) -> &'static str {
    match session.scenario().rules.measure {
        _ if !is_worn_down(session) => "Units lost",
        Measure::Hits => "Hits taken",
        _ => "Figures lost",
    }
}

fn account(ui: &mut Ui, report: &Report, session: &Session, side: Side) {
    ui.set_width(ui.available_width());
    ui.horizontal(|ui| {
        widgets::flag(ui, side, 15.0);
        widgets::name_line(ui, &session.scenario().sides[side].name, 19.0);
    });
    // If one card has this line then both do, so that their figures are level.
    let players = BySide::from_fn(|side| seats::unmasked(session.game(), side));
    if players.0.iter().any(Option::is_some) {
        small(ui, players[side].as_deref().unwrap_or_default());
    }
    let figures: u32 = report.losses.iter().map(|turn| turn[side]).sum();
    let (scenario, tracks) = (session.scenario(), session.battle().view(side).tracks);
    let has_leaders = scenario.pieces.iter().any(|piece| piece.role == Role::Leader);
    let score = tracks.iter().find_map(|track| {
        if let Track::Score { title, points, .. } = track { Some((*title, points[side].to_string())) } else { None }
    });
    let figures = [
        Some(("Units lost", format!("{} of {}", report.units_lost[side], scenario.force(side)))),
        has_leaders.then(|| ("Leaders lost", report.leaders_lost[side].to_string())),
        is_worn_down(session).then(|| (toll(session), figures.to_string())),
        score,
    ];
    widgets::figures(ui, &figures.into_iter().flatten().collect::<Vec<_>>());
    let Luck { dice, hits, expected, .. } = report.luck[side];
    ui.label(text(fortune(report.luck[side]), theme::strong(SMALL), BRASS));
    small(ui, format!("{hits} hits rolled with {dice} dice; the average is {expected:.1}."));
}

/// By standard deviations from the average.
fn fortune(luck: Luck) -> &'static str {
    match (f64::from(luck.hits) - luck.expected) / luck.variance.sqrt().max(0.5) {
        1.5.. => "Very lucky dice",
        0.6.. => "Lucky dice",
        -0.6.. => "Fair dice",
        -1.5.. => "Unlucky dice",
        _ => "Very unlucky dice",
    }
}

fn losses(ui: &mut Ui, report: &Report, session: &Session) {
    let most = report.losses.iter().flat_map(|turn| turn.0).max().unwrap_or(0);
    let whole = |mark: egui_plot::GridMark, _: &std::ops::RangeInclusive<f64>| {
        if mark.value.fract() == 0.0 && mark.value > 0.0 { mark.value.to_string() } else { String::new() }
    };
    let turn = |mark: egui_plot::GridMark, range: &_| {
        if mark.value <= report.losses.len() as f64 { whole(mark, range) } else { String::new() }
    };
    let every = |step: f64| egui_plot::uniform_grid_spacer(move |_| [step; 3]);
    ui.visuals_mut().override_text_color = Some(MUTED);
    widgets::still(Plot::new("losses").height(150.0))
        .include_x(0.5)
        .include_x(report.losses.len().max(1) as f64 + 0.5)
        .include_y(f64::from(most.max(4)))
        .x_grid_spacer(every(report.losses.len().div_ceil(12).max(1) as f64))
        .y_grid_spacer(every(f64::from(most.div_ceil(4).max(1))))
        .custom_x_axes(vec![AxisHints::new_x().formatter(turn).label_spacing(8.0..=16.0)])
        .custom_y_axes(vec![AxisHints::new_y().formatter(whole).label_spacing(8.0..=16.0)])
        .show(ui, |plot| {
            for (side, offset) in Side::BOTH.into_iter().zip([-0.19, 0.19]) {
                let colour = theme::side_colour(side);
                let bar = |(turn, lost): (u32, &BySide<u32>)| {
                    Bar::new(f64::from(turn) + offset, lost[side].into())
                        .width(0.34)
                        .fill(colour)
                        .stroke(egui::Stroke::NONE)
                };
                let bars = (1..).zip(&report.losses).map(bar).collect();
                plot.bar_chart(BarChart::new(&session.scenario().sides[side].name, bars).allow_hover(false));
            }
        });
}

fn buttons(ui: &mut Ui, session: &Session, studio: &mut Studio) {
    if session.battle().outcome().is_some() && studio.headquarters.is_some() {
        if widgets::primary(ui, "On with the campaign").clicked() || widgets::confirmed(ui) {
            conclude(studio, Command::Return);
        }
    } else if session.battle().outcome().is_some() {
        if widgets::primary(ui, "Rematch, sides swapped").clicked() {
            let seats = BySide::from_fn(|side| session.game().seats()[side.enemy()].clone());
            let setup = Setup::of(Undertaking::Battle(session.scenario().clone()));
            conclude(studio, Destination::Begin(Setup { seats, seed: None, ..setup }));
        }
        if widgets::icon_button(ui, icon::HOUSE, "Main menu").clicked() {
            conclude(studio, Destination::Menu);
        }
    }
    if widgets::icon_button(ui, icon::FILM_STRIP, "Replay").clicked() {
        conclude(studio, Play::SetPlaying(true));
    }
    if widgets::button(ui, "See the table").clicked() {
        studio.emit(Intent::CloseDialog);
    }
}
