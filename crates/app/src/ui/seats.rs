//! Choosing who plays each side.

use bevy_egui::egui::{self, Ui};
use sandtable_ai::{Level, Player, Temperament};
use sandtable_rules::{BySide, Game, Seat, Side};

use super::Undertaking;
use super::theme::{self, PARCHMENT};
use super::widgets::{self, capitalised, small};
use crate::players;

/// Gives the seats if the player changed them.
pub(super) fn show(ui: &mut Ui, undertaking: &Undertaking, seats: &BySide<Seat>) -> Option<BySide<Seat>> {
    let mut changed = seats.clone();
    for side in Side::BOTH {
        theme::card().show(ui, |ui| {
            ui.set_width(ui.available_width());
            seat(ui, undertaking, side, &mut changed[side]);
        });
    }
    (changed != *seats).then_some(changed)
}

/// Gives the choice if the player changed it.
pub(super) fn umpire(ui: &mut Ui, mut is_umpired: bool) -> Option<bool> {
    let choice = widgets::checkbox(ui, &mut is_umpired, "Umpire mode: we roll real dice");
    let what = "You type in each roll, the computer gives its orders in words, and the umpire can overrule the game.";
    choice.on_hover_text(what).changed().then_some(is_umpired)
}

fn seat(ui: &mut Ui, undertaking: &Undertaking, side: Side, seat: &mut Seat) {
    let (name, particulars) = match undertaking {
        Undertaking::Battle(scenario) => {
            let (army, units) = (&scenario.sides[side], scenario.force(side));
            (&army.name, format!("{units} {}, {}", if units == 1 { "unit" } else { "units" }, army.edge.word()))
        }
        Undertaking::Campaign(campaign) => (&campaign.sides[side].name, String::new()),
    };
    ui.horizontal(|ui| {
        widgets::flag(ui, side, 16.0);
        widgets::from_the_right(ui, |ui| {
            small(ui, particulars);
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                ui.label(widgets::fitted(
                    ui,
                    name,
                    theme::serif(19.0),
                    PARCHMENT,
                    egui::vec2(ui.available_width(), 26.0),
                ));
            });
        });
    });
    let computer = players::computer(seat);
    let temperament = computer.map(|player| player.temperament).unwrap_or_default();
    let levels = Level::ALL.into_iter().filter(|_| undertaking.heading().2.is_enforced());
    let levels = levels.map(|level| (Some(level), level.word(), level.summary()));
    let choices = [(None, "person", "Someone at this computer.")].into_iter().chain(levels);
    match row(ui, side, computer.map(|player| player.level), choices) {
        Some(Some(Level::Random)) => seat.player = Level::Random.word().into(),
        Some(Some(level)) => seat.player = Player { level, temperament }.to_string(),
        Some(None) => seat.player = Seat::human().player,
        None => {}
    }
    match computer {
        Some(Player { level, .. }) => {
            let choices = Temperament::ALL.map(|it| (it, it.word(), it.summary()));
            let chosen = ui.add_enabled_ui(level != Level::Random, |ui| row(ui, side, temperament, choices)).inner;
            if let Some(temperament) = chosen {
                seat.player = Player { level, temperament }.to_string();
            }
        }
        None => {
            let name = egui::TextEdit::singleline(&mut seat.name)
                .id_salt(side)
                .hint_text(widgets::hint("Name"))
                .char_limit(24);
            ui.add(name.margin(egui::Margin::symmetric(8, 7)).desired_width(ui.available_width()));
        }
    }
}

/// Buttons of one width, each with a word and a summary. Gives the one that was clicked.
fn row<T: PartialEq>(
    ui: &mut Ui,
    side: Side,
    chosen: T,
    choices: impl IntoIterator<Item = (T, &'static str, &'static str)>,
) -> Option<T> {
    const GAP: f32 = 4.0;
    let choices: Vec<_> = choices.into_iter().collect();
    let width = (ui.available_width() + GAP) / choices.len() as f32 - GAP;
    let show = |ui: &mut Ui| {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (GAP, 2.0);
        let clicked = choices.into_iter().filter(|(choice, word, summary)| {
            let label = capitalised(word);
            let button = egui::Button::new((egui::Atom::grow(), &label, egui::Atom::grow()))
                .gap(0.0)
                .selected(*choice == chosen)
                .min_size(egui::vec2(width.floor(), widgets::BUTTON_HEIGHT));
            let response = ui.add(button.wrap_mode(egui::TextWrapMode::Extend));
            widgets::clickable(ui, &format!("{label} {}", side.index() + 1), response).on_hover_text(*summary).clicked()
        });
        clicked.fold(None, |_, (choice, ..)| Some(choice))
    };
    ui.horizontal(show).inner
}

/// Who the computer was, for the report. A secret temperament is told once the battle is over.
pub(super) fn unmasked(game: &Game, side: Side) -> Option<String> {
    let player = players::computer(&game.seats()[side])?;
    let (level, drawn) = (player.level.word(), player.drawn(game.seed(), side).temperament.word());
    Some(match player.temperament {
        Temperament::Steady => format!("Played by the computer, at the {level} level."),
        Temperament::Secret if game.battle().outcome().is_none() => {
            format!("Played by a {level} of secret temperament.")
        }
        Temperament::Secret => format!("Played by a {level}, who was secretly {drawn}."),
        _ => format!("Played by a {drawn} {level}."),
    })
}

/// The side's name, and the person's if he gave one.
pub(super) fn commander(army: &str, seat: &Seat) -> String {
    if seat.is_human() && !seat.name.trim().is_empty() { format!("{} ({army})", seat.name.trim()) } else { army.into() }
}

pub(super) fn commander_in(game: &Game, side: Side) -> String {
    commander(&game.scenario().sides[side].name, &game.seats()[side])
}
