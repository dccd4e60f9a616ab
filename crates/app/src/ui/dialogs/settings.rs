//! The settings. Each change holds at once.

use bevy_egui::egui::Ui;
use sandtable_rules::RuleBook;

use crate::intent::Intent;
use crate::storage::{Pace, Quality, Settings};
use crate::ui::Studio;
use crate::ui::widgets::{caption, checkbox, one_of, small};

pub(super) fn show(ui: &mut Ui, studio: &mut Studio) {
    let mut settings = studio.settings.clone();

    caption(ui, "Animation");
    one_of(ui, &mut settings.pace, Pace::ALL.map(|(pace, label)| (pace, label.into())));
    ui.add_space(6.0);
    caption(ui, "Quality of the 3D table");
    one_of(ui, &mut settings.quality, Quality::ALL.map(|(quality, label)| (quality, label.into())));
    small(
        ui,
        match (studio.settings.quality, studio.detail.quality) {
            (Quality::Automatic, Quality::Low) => "Low, because no graphics card is in use. Photos are taken at High.",
            (_, Quality::Low) => "Painted shadows, and no smoothing.",
            (_, Quality::Medium) => "Painted shadows, and smooth edges.",
            _ => "Real shadows, gloss and smooth edges.",
        },
    );
    ui.add_space(6.0);
    caption(ui, "Interface size");
    one_of(ui, &mut settings.interface_scale, Settings::SCALES.step_by(25).map(|scale| (scale, format!("{scale}%"))));
    let actual = (ui.ctx().zoom_factor() * 100.0).round();
    if actual + 2.0 < f32::from(studio.settings.interface_scale) {
        small(ui, format!("This window has room for {actual}%."));
    }

    ui.add_space(6.0);
    caption(ui, "Play");
    checkbox(ui, &mut settings.hints, "Show a scenario's hints");
    checkbox(ui, &mut settings.coordinates, "Name every cell on the map");
    checkbox(ui, &mut settings.confirm_forfeits, "Ask before giving up unspent orders");
    checkbox(ui, &mut settings.undo_past_dice, "Allow undo past dice");
    checkbox(ui, &mut settings.turn_table, "Turn the table to face the player");

    for rules in RuleBook::all().iter().filter(|rules| !rules.replies.is_empty()) {
        ui.add_space(6.0);
        caption(ui, &format!("Ask me out of turn · {}", rules.title));
        for reply in rules.replies {
            let mut asks = settings.asks(rules, reply);
            checkbox(ui, &mut asks, reply.label);
            ui.horizontal(|ui| {
                ui.add_space(23.0);
                small(ui, format!("If not asked: {}", reply.standing));
            });
            settings.set_asks(rules, reply, asks);
        }
    }
    if settings != *studio.settings {
        studio.emit(Intent::Configure(settings));
    }
}
