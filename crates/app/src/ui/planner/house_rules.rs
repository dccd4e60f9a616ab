//! The numbers that house rules may change, those that are in force, and what they do to the game.

use bevy_egui::egui::{self, Margin, Ui};
use egui_phosphor::regular as icon;
use sandtable_ai::{Comparison, Shift};
use sandtable_rules::internal::{Part, Setting};
use sandtable_rules::{Scenario, Side};

use super::rows::{heading, spaced};
use super::{fairness, form};
use crate::intent::{Edit, Intent};
use crate::planner::{Planner, Question};
use crate::probe;
use crate::ui::theme::{self, BRASS, MUTED, PARCHMENT, SMALL};
use crate::ui::widgets::{self, capitalised, small, text};
use crate::ui::{Dialog, Studio};

const THRESHOLDS: &str = "Thresholds";
/// The key that names files of house rules.
const SHARED: &str = "house-rules";

pub(super) fn show(ui: &mut Ui, planner: &Planner, studio: &mut Studio) {
    let sketch = planner.sketch();
    if !sketch.rules.is_enforced() {
        return drop(ui.label("A plain table enforces no rules, so there are none to change."));
    }
    choose(ui, planner, studio);
    theme::card().inner_margin(8).show(ui, |ui| {
        ui.spacing_mut().item_spacing = egui::vec2(3.0, 3.0);
        let shown = planner.settings.iter().filter(|setting| setting.subject == planner.subject);
        shown.for_each(|setting| number(ui, setting, planner.beneficiary, studio));
    });
    match planner.subject {
        Some(subject) => like(ui, sketch, subject, studio),
        None => small(ui, "To add a unit, a weapon or terrain, choose the one that it is like under Change."),
    }
    heading(ui, "In force");
    let in_force = sketch.house_rules();
    if in_force.is_empty() {
        small(ui, "None: the rules are as their author wrote them.");
    }
    in_force.iter().for_each(|rule| drop(ui.label(text(rule, theme::sans(13.0), BRASS))));
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 8.0;
        if widgets::icon_button(ui, icon::TABLE, "Reference")
            .on_hover_text("The reference sheet, with each change marked")
            .clicked()
        {
            studio.emit(Dialog::Reference);
        }
        if widgets::icon_button(ui, icon::FOLDER_OPEN, "Add from a file").clicked() {
            studio.emit(Intent::BrowseHouseRules);
        }
    });
    if planner.draft().get(Part::Top, SHARED).is_some()
        && widgets::icon_button(ui, icon::X, "Stop using the files").clicked()
    {
        studio.emit(Edit::Set(Part::Top, SHARED, None));
    }
    if !in_force.is_empty() {
        heading(ui, "Compare, on the same dice");
        if !fairness::progress(ui, planner, studio) {
            fairness::games(ui, planner, |games| Question::WhatDoTheHouseRulesDo { games }, studio);
        }
        planner.trial.comparison_of(planner.draft()).into_iter().for_each(|comparison| shifts(ui, sketch, comparison));
    }
}

fn choose(ui: &mut Ui, planner: &Planner, studio: &mut Studio) {
    let sketch = planner.sketch();
    let name = |subject: Option<(&str, &str)>| {
        subject.map_or(THRESHOLDS.into(), |(group, word)| format!("{}: {}", capitalised(group), spaced(word)))
    };
    let mut subjects: Vec<_> = planner.settings.iter().map(|setting| setting.subject).collect();
    subjects.dedup();
    form::labelled(ui, "Change", |ui| {
        let all = subjects.into_iter().map(|subject| (subject, name(subject)));
        let subject = widgets::drop_down(ui, "Change", name(planner.subject).into(), all);
        studio.intents.extend(subject.map(|subject| Edit::Study(subject, planner.beneficiary).into()));
    });
    let whom = |side: Option<Side>| side.map_or("Both sides", |side| &sketch.sides[side].name);
    form::labelled(ui, "For", |ui| {
        let all = [None, Some(Side::First), Some(Side::Second)].into_iter().map(|side| (side, whom(side)));
        let side = widgets::drop_down(ui, "For", whom(planner.beneficiary).into(), all);
        studio.intents.extend(side.map(|side| Edit::Study(planner.subject, side).into()));
    });
}

fn number(ui: &mut Ui, setting: &Setting, side: Option<Side>, studio: &mut Studio) {
    let (label, shown) = (capitalised(setting.label), setting.present[side.unwrap_or(Side::First)]);
    let mut value = shown;
    let row = egui::vec2(ui.available_width(), 32.0);
    ui.allocate_ui_with_layout(row, egui::Layout::right_to_left(egui::Align::Center), |ui| {
        ui.spacing_mut().button_padding.x = 6.0;
        if setting.is_flag {
            let flip = widgets::add(ui, &label, egui::Button::new(capitalised(&setting.written(shown))));
            value = if flip.clicked() { 1 - shown } else { shown };
        } else {
            let step = |ui: &mut Ui, sign: &str, way: &str| {
                i16::from(widgets::add(ui, &format!("{way} {label}"), egui::Button::new(sign)).clicked())
            };
            let more = step(ui, "+", "More");
            let field =
                egui::DragValue::new(&mut value).range(setting.bounds.clone()).speed(0.05).update_while_editing(false);
            let field = ui.add_sized(egui::vec2(40.0, 32.0), field);
            probe::spot(ui, &label, field.rect);
            value = (value + more - step(ui, "−", "Fewer")).clamp(*setting.bounds.start(), *setting.bounds.end());
        }
        let (words, colour) = match setting.present.0 {
            [first, second] if side.is_none() && first != second => {
                (format!("{label} ({} for the second side)", setting.written(second)), BRASS)
            }
            _ if shown != setting.original => {
                (format!("{label} (was\u{a0}{})", setting.written(setting.original)), BRASS)
            }
            _ => (label, PARCHMENT),
        };
        let words = widgets::fitted(ui, &words, theme::sans(SMALL), colour, ui.available_size());
        ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| ui.label(words));
    });
    if value != shown {
        studio.emit(Edit::Amend(setting.clone(), value));
    }
}

fn like(ui: &mut Ui, sketch: &Scenario, (group, word): (&'static str, &'static str), studio: &mut Studio) {
    let id = egui::Id::new(("new type", group, word));
    let mut name = ui.data(|data| data.get_temp::<String>(id)).unwrap_or_default();
    ui.allocate_ui_with_layout(
        egui::vec2(ui.available_width(), 32.0),
        egui::Layout::right_to_left(egui::Align::Center),
        |ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let is_clicked =
                ui.add_enabled_ui(!name.trim().is_empty(), |ui| widgets::button(ui, "Add")).inner.clicked();
            let field =
                egui::TextEdit::singleline(&mut name).hint_text(widgets::hint(&format!("Name a new {group} like it")));
            let field = ui.add(field.margin(Margin::symmetric(7, 7)).desired_width(ui.available_width()));
            probe::spot(ui, "New type field", field.rect);
            let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
            // The name stays in the field, to be mended if it is refused.
            if is_clicked || is_entered && !name.trim().is_empty() {
                studio.emit(Edit::AddLike(name.replace(['\'', '’', '.', ','], "")));
            }
        },
    );
    ui.data_mut(|data| data.insert_temp(id, name));
    if let Some(&addition) = sketch.rules.additions().iter().find(|it| (it.group, it.word) == (group, word))
        && widgets::icon_button(ui, icon::TRASH, "Remove this type")
            .on_hover_text(format!("Any become {}", spaced(addition.model)))
            .clicked()
    {
        studio.emit(Edit::RemoveLike(addition));
    }
}

fn shifts(ui: &mut Ui, sketch: &Scenario, Comparison { before, after, wins, turns, units_lost }: &Comparison) {
    let line =
        |ui: &mut Ui, what: String, figures: [f64; 2], shift: Shift, (scale, places, unit): (f64, usize, &str)| {
            let [before, after] = figures.map(|figure| figure * scale);
            ui.add_space(4.0);
            small(ui, what);
            ui.horizontal(|ui| {
                ui.label(format!("{after:.places$}{unit}, was {before:.places$}{unit}"));
                let (font, colour) =
                    if shift.is_clear() { (theme::strong(14.0), BRASS) } else { (theme::sans(14.0), MUTED) };
                widgets::from_the_right(ui, |ui| ui.label(text(shift.written(scale, places), font, colour)));
            });
        };
    let card = theme::card().inner_margin(Margin { top: 4, ..Margin::same(10) }).show(ui, |ui| {
        (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (1.0, 0.0);
        for side in Side::BOTH {
            let shares = [before, after].map(|results| results.wins[side].share);
            line(ui, format!("{} wins", sketch.sides[side].name), shares, wins[side], (100.0, 0, "%"));
        }
        line(ui, "Turns".into(), [before.mean_turns, after.mean_turns], *turns, (1.0, 1, ""));
        for side in Side::BOTH {
            let lost = [before, after].map(|results| results.mean_units_lost[side]);
            line(ui, format!("Units that {} loses", sketch.sides[side].name), lost, units_lost[side], (1.0, 1, ""));
        }
    });
    let (id, figures) = (egui::Id::new("comparison"), (after.games, after.mean_turns.to_bits()));
    if ui.data(|data| data.get_temp(id)) != Some(figures) {
        ui.data_mut(|data| data.insert_temp(id, figures));
        card.response.scroll_to_me(None);
    }
    small(
        ui,
        format!(
            "With the house rules, and as it was without: {} games of each. A shift in bold is more than chance.",
            after.games
        ),
    );
}
