//! Choosing who plays each side.

use bevy_egui::egui::{self, Ui};
use egui_phosphor::regular as icon;
use sandtable_ai::Level;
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
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 7.0;
        let levels = Level::ALL
            .into_iter()
            .rev()
            .filter(|_| undertaking.heading().2.is_enforced())
            .map(|level| (capitalised(level.word()), Seat::new(level.word()), level.summary()));
        for (label, choice, summary) in
            [("Person".to_owned(), Seat::human(), "Someone at this computer.")].into_iter().chain(levels)
        {
            let button = egui::Button::new((
                egui::RichText::new(if choice.is_human() { icon::USER } else { icon::ROBOT }).font(theme::icons(16.0)),
                &label,
            ))
            .selected(choice.player == seat.player);
            if widgets::add(ui, &format!("{label} {}", side.index() + 1), button).on_hover_text(summary).clicked() {
                seat.player = choice.player;
            }
        }
        ui.add_space(4.0);
        match players::level(seat) {
            Some(_) => small(ui, "computer"),
            None => {
                let name = egui::TextEdit::singleline(&mut seat.name)
                    .id_salt(side)
                    .hint_text(widgets::hint("Name"))
                    .char_limit(24);
                ui.add(name.margin(egui::Margin::symmetric(8, 7)).desired_width(ui.available_width()));
            }
        }
    });
}

/// The side's name, and the person's if he gave one.
pub(super) fn commander(army: &str, seat: &Seat) -> String {
    if seat.is_human() && !seat.name.trim().is_empty() { format!("{} ({army})", seat.name.trim()) } else { army.into() }
}

pub(super) fn commander_in(game: &Game, side: Side) -> String {
    commander(&game.scenario().sides[side].name, &game.seats()[side])
}
