//! How a battle or a campaign is won, and anything doubtful in its file.

use std::sync::Arc;

use bevy_egui::egui::Ui;
use sandtable_rules::internal::{Campaign, Track};
use sandtable_rules::{Battle, Scenario, Side};

use super::theme::{self, BODY, BRASS, PARCHMENT, SMALL};
use super::widgets::{self, caption, small, text};
use super::{Studio, Undertaking};

pub(super) fn show(ui: &mut Ui, undertaking: &Undertaking, studio: &mut Studio) {
    caption(ui, "To win");
    let warnings = match undertaking {
        Undertaking::Battle(scenario) => {
            of_a_battle(ui, scenario);
            house_rules(ui, scenario);
            &scenario.warnings
        }
        Undertaking::Campaign(campaign) => {
            of_a_campaign(ui, campaign, studio);
            &campaign.warnings
        }
    };
    for warning in warnings {
        let line = warning.line.unwrap_or_default();
        ui.label(text(format!("Line {line}: {}.", warning.cause), theme::sans(SMALL), BRASS));
    }
}

fn house_rules(ui: &mut Ui, scenario: &Scenario) {
    if scenario.has_house_rules() {
        ui.add_space(6.0);
        caption(ui, "House rules");
        scenario.house_rules().iter().for_each(|rule| drop(ui.label(text(rule, theme::sans(13.0), BRASS))));
    }
}

fn of_a_battle(ui: &mut Ui, scenario: &Arc<Scenario>) {
    if !scenario.rules.is_enforced() {
        return drop(
            ui.label("By your own rules. A plain table has no opponent and no odds, and you say when it is over."),
        );
    }
    let tracks = Battle::new(Arc::clone(scenario)).view(Side::First).tracks;
    for side in Side::BOTH {
        let ways = tracks.iter().filter_map(|track| match track {
            Track::Tokens { needed, .. } => Some(format!("Destroy {} of the enemy's units", needed[side])),
            Track::Objective { side: owner, text, .. } if *owner == side => Some(text.clone()),
            _ => None,
        });
        let holds_out = (scenario.winner_at_limit == Some(side)).then(|| "Last until the final turn".to_owned());
        let ways: Vec<_> = ways.chain(holds_out).collect();
        if ways.is_empty() {
            continue;
        }
        ui.horizontal_top(|ui| {
            widgets::flag(ui, side, 14.0);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.label(text(&scenario.sides[side].name, theme::strong(BODY), PARCHMENT));
                for (index, way) in ways.into_iter().enumerate() {
                    ui.label(if index == 0 { way } else { format!("or: {way}") });
                }
            });
        });
    }
    let score = tracks.iter().find_map(|track| match track {
        Track::Score { title, note, .. } => Some(format!("{title}: {note}")),
        _ => None,
    });
    let verdict = match (&score, scenario.winner_at_limit) {
        (None, None) => " If neither has won by then, the smaller share of units lost wins.",
        _ => "",
    };
    score.into_iter().for_each(|score| drop(ui.label(score)));
    small(ui, format!("The battle lasts at most {} turns.{verdict}", scenario.turns));
}

fn of_a_campaign(ui: &mut Ui, campaign: &Campaign, studio: &mut Studio) {
    for (paragraph, rule) in campaign.terms() {
        ui.horizontal_wrapped(|ui| {
            ui.label(paragraph);
            widgets::rule_link(ui, rule, studio);
        });
    }
    ui.add_space(6.0);
    small(ui, "Each battle can be fought on the screen, left to the computer, or played on a real table and typed in.");
}
