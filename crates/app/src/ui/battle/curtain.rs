//! Between two players at one screen, while the one who is to play has secrets.

use bevy_egui::egui::{self, Ui};
use sandtable_rules::Side;

use crate::intent::Play;
use crate::session::Session;
use crate::ui::theme::NIGHT;
use crate::ui::{Studio, seats, widgets};

pub(super) fn show(ui: &mut Ui, session: &Session, side: Side, has_keys: bool, studio: &mut Studio) {
    let [player, other] = [side, side.enemy()].map(|side| seats::commander_in(session.game(), side));
    egui::CentralPanel::no_frame().frame(egui::Frame::new().fill(NIGHT)).show(ui, |ui| {
        ui.vertical_centered(|ui| {
            ui.add_space(ui.available_height() * 0.34);
            widgets::flag(ui, side, 34.0);
            widgets::title(ui, &format!("{player} to play"), 34.0);
            ui.label(format!("The next screen shows secrets. Go on when the player of {other} is not looking."));
            ui.add_space(14.0);
            if widgets::primary(ui, "Lift the curtain").clicked() || has_keys && widgets::confirmed(ui) {
                studio.emit(Play::LiftCurtain);
            }
        });
    });
}
