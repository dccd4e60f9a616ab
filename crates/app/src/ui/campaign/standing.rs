//! How the two sides stand: public opinion, with what a battle has put at stake, or ground and supplies.

use bevy_egui::egui::{self, Rect, Sense, Stroke, Ui, vec2};
use sandtable_rules::internal::{Deed, Front, Stake, War};
use sandtable_rules::{Scenario, Side};

use crate::headquarters::Headquarters;
use crate::ui::theme::{self, ALARM, BLOOD, BODY, BRASS, MUTED, PARCHMENT, RAISED, SMALL};
use crate::ui::widgets::{self, caption, text};

/// `battle`: the one on the screen, if any.
pub(in crate::ui) fn show(ui: &mut Ui, headquarters: &Headquarters, battle: Option<&Scenario>) {
    let war = headquarters.war();
    ui.scope(|ui| {
        (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (3.0, 16.0);
        if let Some(opinion) = war.opinion().pop() {
            caption(ui, "Public opinion");
            for side in Side::BOTH {
                let stake = headquarters.stakes().map(|stakes| &stakes[side]).zip(battle);
                name_and_figure(ui, war, side, format!("{}%", opinion[side]));
                meter(ui, side, opinion[side], stake.map(|(stake, _)| stake));
                stake.into_iter().for_each(|(stake, scenario)| at_stake(ui, stake, scenario));
            }
        } else if let Some(front) = war.front().filter(|_| battle.is_none()) {
            supplies(ui, war, &front);
        }
    });
}

fn name_and_figure(ui: &mut Ui, war: &War, side: Side, figure: String) {
    ui.horizontal(|ui| {
        widgets::flag(ui, side, 13.0);
        widgets::from_the_right(ui, |ui| {
            ui.label(text(figure, theme::strong(15.0), BRASS));
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                ui.add(
                    egui::Label::new(text(&war.campaign().sides[side].name, theme::sans(BODY), PARCHMENT)).truncate(),
                );
            });
        });
    });
}

/// What may be lost is red, and what may be gained is brass. A notch marks where it stood.
fn meter(ui: &mut Ui, side: Side, percent: u8, stake: Option<&Stake>) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 7.0), Sense::hover());
    let across = |percent: u8| rect.left() + rect.width() * f32::from(percent) / 100.0;
    let fill = |to: u8, colour| {
        ui.painter().rect_filled(Rect::from_x_y_ranges(rect.left()..=across(to), rect.y_range()), 3, colour)
    };
    let (worst, best) = stake.map_or((percent, percent), |stake| (stake.worst, stake.best));
    fill(100, RAISED);
    fill(best, BRASS);
    fill(percent, BLOOD);
    fill(worst.min(percent), theme::line_colour(side));
    if (worst, best) != (percent, percent) {
        ui.painter().vline(across(percent), rect.y_range().expand(2.0), Stroke::new(2.0, PARCHMENT));
    }
}

fn at_stake(ui: &mut Ui, stake: &Stake, scenario: &Scenario) {
    let count = |number: usize, what: &str| (number > 0).then(|| format!("{number} {what}"));
    let deeds = if stake.won.len() == 1 { "deed" } else { "deeds" };
    let facts =
        [count(stake.lost.into(), "lost"), count(stake.won.len(), deeds), count(stake.holding.len(), "being defended")];
    let facts: Vec<_> = facts.into_iter().flatten().collect();
    if facts.is_empty() {
        return;
    }
    let range = if stake.worst == stake.best { String::new() } else { format!("{} to ", stake.worst) };
    let colour = if stake.best > stake.opinion { BRASS } else { ALARM };
    let line = ui.label(text(format!("{}: {range}{}%", facts.join(", "), stake.best), theme::sans(SMALL), colour));
    line.on_hover_ui(|ui| {
        let told = |deed: &Deed| deed.text(scenario);
        stake.won.iter().for_each(|deed| drop(ui.label(format!("Won: {}", told(deed)))));
        stake.holding.iter().for_each(|deed| drop(ui.label(format!("If it lasts: {}", told(deed)))));
        if stake.lost > 0 {
            ui.label("Each unit lost will need a saving roll after the battle.");
        }
    });
}

fn supplies(ui: &mut Ui, war: &War, front: &Front) {
    caption(ui, "Ground and supplies");
    let most = war.front_after(0).and_then(|opening| opening.supplies.0.into_iter().max()).unwrap_or(0).max(1);
    for side in Side::BOTH {
        let squares = front.squares(side);
        name_and_figure(ui, war, side, format!("{squares} square{}", if squares == 1 { "" } else { "s" }));
        meter(ui, side, (front.supplies[side].min(most) * 100 / most) as u8, None);
        ui.label(text(format!("{} of supplies left", tonnes(front.supplies[side])), theme::sans(SMALL), MUTED));
    }
}

pub(super) fn tonnes(supplies: u32) -> String {
    match supplies {
        0..1000 => format!("{supplies} tonnes"),
        _ => format!("{},{:03} tonnes", supplies / 1000, supplies % 1000),
    }
}
