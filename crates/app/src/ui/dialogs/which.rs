//! A click that could mean several things.

use bevy_egui::egui::{Key, Modifiers, Ui};

use super::{button_row, cancel, conclude, scrolling};
use crate::intent::Play;
use crate::session::{Preview, Session};
use crate::ui::battle::odds;
use crate::ui::{Studio, theme, widgets};

/// One meaning of the click, with its odds if it is an attack.
#[derive(Clone, Debug)]
pub struct Meaning {
    pub label: String,
    pub play: Play,
    pub preview: Option<Preview>,
}

pub(super) fn width(meanings: &[Meaning]) -> f32 {
    let has_odds = meanings.iter().any(|meaning| meaning.preview.is_some());
    meanings.len() as f32 * if has_odds { odds::WIDTH + 32.0 } else { 230.0 }
}

/// Said only where the meanings differ in it.
fn cost(play: Play, meanings: &[Meaning], session: &Session) -> &'static str {
    let is_free = |play| matches!(play, Play::Choose(choice) if session.battle().counsel().is_free(choice.action));
    let mut attacks = meanings.iter().filter(|meaning| meaning.preview.is_some());
    match (is_free(play), attacks.any(|meaning| is_free(meaning.play) != is_free(play))) {
        (true, true) => "Costs no order · ",
        (false, true) => "Costs an order · ",
        (_, false) => "",
    }
}

/// Side by side, so that their odds can be compared.
pub(super) fn show(ui: &mut Ui, meanings: &[Meaning], session: &Session, studio: &mut Studio) {
    scrolling(ui, |ui| {
        ui.columns(meanings.len(), |columns| {
            for (number, (ui, Meaning { label, play, preview })) in (1..).zip(columns.iter_mut().zip(meanings)) {
                let button = ui.vertical_centered_justified(|ui| widgets::primary(ui, label)).inner;
                let is_keyed =
                    Key::from_name(&number.to_string()).is_some_and(|key| widgets::pressed(ui, Modifiers::NONE, key));
                if button.clicked() || is_keyed || number == 1 && widgets::confirmed(ui) {
                    conclude(studio, *play);
                }
                ui.vertical_centered(|ui| {
                    widgets::small(ui, format!("{}key {number}", cost(*play, meanings, session)))
                });
                if let Some(preview) = preview {
                    theme::card().show(ui, |ui| ui.vertical(|ui| odds::in_full(ui, preview, session)));
                }
            }
        });
    });
    button_row(ui, |ui| cancel(ui, studio));
}
