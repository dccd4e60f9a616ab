//! What is kept beside the table: dice, tokens and objectives.

use bevy_egui::egui::{self, Sense, Stroke, Ui, vec2};
use sandtable_rules::internal::{Reading, Track};
use sandtable_rules::{BySide, Side};

use crate::session::Session;
use crate::ui::dice;
use crate::ui::theme::{self, BRASS, EDGE, INK, MUTED, PARCHMENT, SMALL};
use crate::ui::widgets::{self, caption, small, text};

const TOKEN: f32 = 17.0;
/// More tokens than this are written as a number.
const MOST_TOKENS: u16 = 6;

pub(super) fn show(ui: &mut Ui, session: &Session) {
    for track in &session.stage.view.tracks {
        match track {
            Track::Dice { title, faces, headline, detail, .. }
                if !faces.is_empty()
                    && !session.awaits_command_dice()
                    && (session.replay.is_some() || !session.is_between_turns()) =>
            {
                ui.horizontal(|ui| {
                    widgets::flag(ui, session.stage.view.active, 11.0);
                    caption(ui, title);
                });
                command(ui, faces, headline, detail);
                ui.add_space(4.0);
            }
            Track::Tokens { title, held, needed, .. } => {
                caption(ui, title);
                Side::BOTH.into_iter().for_each(|side| tokens(ui, session, side, held, needed));
            }
            Track::Objective { side, text, done, needed, .. } => {
                ui.horizontal_top(|ui| {
                    widgets::flag(ui, *side, 13.0);
                    let progress = if session.replay.is_none() {
                        format!(" ({} of {needed})", done.min(needed))
                    } else {
                        String::new()
                    };
                    ui.add(
                        egui::Label::new(widgets::text(format!("{text}{progress}"), theme::sans(SMALL), MUTED)).wrap(),
                    );
                });
            }
            Track::Score { title, points, lines, note, .. } => score(ui, title, *points, lines, note),
            _ => {}
        }
    }
    ui.add_space(6.0);
}

/// Each is folded away until it is wanted, but for the player's own while he sets up.
pub(super) fn rosters(ui: &mut Ui, session: &Session) {
    for track in &session.stage.view.tracks {
        let Track::Roster { title, side, lines, .. } = track else { continue };
        let heading = format!("{title} · {}", session.scenario().sides[*side].name);
        let is_wanted = session.stage.view.turn == 0 && *side == session.viewer() && *title != Track::SECRETS;
        if !lines.is_empty() {
            let fold = egui::CollapsingHeader::new(text(&heading, theme::sans(SMALL), PARCHMENT));
            let fold =
                fold.id_salt((&heading, is_wanted)).default_open(is_wanted).show(ui, |ui| small(ui, lines.join("\n")));
            widgets::clickable(ui, &heading, fold.header_response);
        }
    }
}

/// A column for each side, with its total at the top.
fn score(ui: &mut Ui, title: &str, points: BySide<u16>, lines: &[(String, BySide<u16>)], note: &str) {
    ui.scope(|ui| {
        (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (1.0, 15.0);
        widgets::two_columns(
            ui,
            |ui| caption(ui, title),
            |ui, side| {
                ui.label(text(points[side].to_string(), theme::strong(17.0), PARCHMENT));
                widgets::flag(ui, side, 12.0);
            },
        );
        for (what, points) in lines {
            widgets::two_columns(ui, |ui| small(ui, what), |ui, side| small(ui, points[side].to_string()));
        }
    })
    .response
    .on_hover_text(note);
}

fn command(ui: &mut Ui, faces: &[u8], headline: &str, detail: &str) {
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 50.0), egui::Layout::left_to_right(egui::Align::Min), |ui| {
        ui.set_min_height(50.0);
        ui.spacing_mut().item_spacing = vec2(5.0, 1.0);
        let size = (120.0 / faces.len() as f32 - 5.0).clamp(8.0, 40.0);
        for &pips in faces {
            dice::show(ui, size, pips, Reading::Number);
        }
        ui.add_space(6.0);
        ui.vertical(|ui| {
            ui.label(text(headline, theme::strong(15.0), PARCHMENT));
            if !detail.is_empty() {
                small(ui, detail);
            }
        });
    });
}

fn tokens(ui: &mut Ui, session: &Session, side: Side, held: &BySide<u16>, needed: &BySide<u16>) {
    ui.horizontal(|ui| {
        widgets::flag(ui, side, 13.0);
        widgets::from_the_right(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            if needed[side] > MOST_TOKENS {
                ui.label(text(format!("{} of {}", held[side], needed[side]), theme::strong(15.0), BRASS));
            } else {
                let longest = needed.0.into_iter().filter(|&needed| needed <= MOST_TOKENS).max().unwrap_or(0);
                ui.add_space((TOKEN + 3.0) * f32::from(longest - needed[side]));
                (0..needed[side]).rev().for_each(|index| token(ui, index < held[side]));
            }
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                let name = &session.scenario().sides[side].name;
                ui.label(widgets::fitted(
                    ui,
                    name,
                    theme::sans(theme::BODY),
                    PARCHMENT,
                    vec2(ui.available_width(), 21.0),
                ));
            });
        });
    });
}

fn token(ui: &mut Ui, is_won: bool) {
    let (rect, _) = ui.allocate_exact_size(vec2(TOKEN, TOKEN), Sense::hover());
    if is_won {
        ui.painter().circle_filled(rect.center(), TOKEN / 2.0, BRASS);
        ui.painter().circle_stroke(rect.center(), TOKEN * 0.3, Stroke::new(1.0, INK.gamma_multiply(0.5)));
    } else {
        ui.painter().circle_stroke(rect.center(), TOKEN / 2.0 - 1.0, Stroke::new(1.5, EDGE));
    }
}
