//! Before an attack: a side spends its dice on units, and the defender picks an edge.

use bevy_egui::egui::{self, Color32, Rect, Sense, Stroke, Ui, vec2};
use sandtable_rules::internal::{CallUp, Picks, Reading, Step, War};
use sandtable_rules::{Edge, Side};
use sandtable_sheet::Drawing;

use super::scrolling;
use crate::headquarters::Headquarters;
use crate::intent::Command;
use crate::ui::theme::{self, BRASS, INK, PARCHMENT, SMALL};
use crate::ui::widgets::{self, capitalised, caption, small, text};
use crate::ui::{Studio, dice};

const PICK: f32 = 236.0;

pub(super) fn show(ui: &mut Ui, headquarters: &Headquarters, studio: &mut Studio) {
    let war = headquarters.war();
    let (Step::Muster(call_up), Some(picks), Some((ground, _))) =
        (war.step(), &headquarters.picks, &headquarters.dossier.table)
    else {
        return;
    };
    let mut changed = picks.clone();
    let width = (ui.available_width() * 0.44).min(ui.available_height() - 150.0).max(220.0);
    let frame = egui::Frame::new().inner_margin(egui::Margin { right: 20, ..egui::Margin::ZERO });
    egui::Panel::left("ground").exact_size(width + 20.0).resizable(false).show_separator_line(false).frame(frame).show(
        ui,
        |ui| {
            scrolling(ui, "ground", |ui| table(ui, call_up, ground, &mut changed.edge, studio));
        },
    );
    scrolling(ui, "picks", |ui| {
        for side in [call_up.side, call_up.side.enemy()] {
            strength(ui, war, call_up, side);
        }
        ui.add_space(6.0);
        ui.horizontal(|ui| {
            caption(ui, "Higher dice buy more");
            ["W5", "W9"].into_iter().for_each(|rule| widgets::rule_link(ui, rule, studio));
        });
        let mut order: Vec<_> = (0..picks.units.len()).collect();
        order.sort_by_key(|&index| std::cmp::Reverse(picks.units[index].die));
        (ui.spacing_mut().item_spacing, ui.spacing_mut().interact_size.y) = (vec2(4.0, 5.0), 30.0);
        for row in order.chunks(((ui.available_width() / (PICK - 4.0)) as usize).max(1)) {
            ui.horizontal(|ui| row.iter().for_each(|&index| pick(ui, call_up, &mut changed, index, studio)));
        }
    });
    if changed != *picks {
        studio.emit(Command::Pick(changed));
    }
}

fn table(ui: &mut Ui, call_up: &CallUp, ground: &Drawing, edge: &mut Option<Edge>, studio: &mut Studio) {
    widgets::title(ui, &capitalised(&call_up.place), 24.0);
    let (rect, _) = ui.allocate_exact_size(egui::Vec2::splat(ui.available_width()), Sense::hover());
    studio.pictures.paint(ui.painter(), ground, rect, Color32::WHITE);
    let defended = edge.unwrap_or(call_up.preview.sides[call_up.attack.attacker.enemy()].edge);
    let inside = rect.shrink(rect.width() * 0.055);
    let half = match defended {
        Edge::North => inside.split_top_bottom_at_fraction(0.5).0,
        Edge::South => inside.split_top_bottom_at_fraction(0.5).1,
        Edge::West => inside.split_left_right_at_fraction(0.5).0,
        Edge::East => inside.split_left_right_at_fraction(0.5).1,
    };
    outline(ui, half);
    let Some(edge) = edge else { return small(ui, format!("The defender holds the {} half.", defended.word())) };
    ui.horizontal(|ui| {
        caption(ui, "Defend the half to the");
        widgets::rule_link(ui, "W7", studio);
    });
    widgets::one_of(
        ui,
        edge,
        [Edge::North, Edge::East, Edge::South, Edge::West].map(|edge| (edge, capitalised(edge.word()))),
    );
}

fn outline(ui: &Ui, half: Rect) {
    ui.painter().rect(half, 4, BRASS.gamma_multiply(0.13), Stroke::new(5.0, INK), egui::StrokeKind::Middle);
    ui.painter().rect_stroke(half, 4, Stroke::new(2.5, BRASS), egui::StrokeKind::Middle);
}

/// The average dice, what the rules add to them, and the number of units that makes.
fn strength(ui: &mut Ui, war: &War, call_up: &CallUp, side: Side) {
    let levy = &call_up.levies[side];
    let added = levy.unit_dice.len().saturating_sub(levy.size_dice.iter().map(|&die| usize::from(die)).sum());
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        widgets::flag(ui, side, 14.0);
        levy.size_dice.iter().for_each(|&die| dice::show(ui, 22.0, die, Reading::Number));
        let name = &war.campaign().sides[side].name;
        ui.add(egui::Label::new(format!("+ {added} = {} units for {name}", levy.unit_dice.len())).truncate());
    });
}

fn pick(ui: &mut Ui, call_up: &CallUp, picks: &mut Picks, index: usize, studio: &mut Studio) {
    let name = |kind: &str| capitalised(&kind.replace('-', " ").replace("anti ", "anti-").replace("self ", "self-"));
    let unit = picks.units[index];
    let Some(picked) = call_up.catalogue.iter().find(|choice| choice.kind == unit.kind) else { return };
    ui.add_space(6.0);
    dice::show(ui, 22.0, unit.die, Reading::Number);
    widgets::figure(ui, picked.look, call_up.side, 30.0, studio);
    let menu = egui::ComboBox::from_id_salt(index).width(PICK - 76.0).height(520.0);
    let shown = menu.selected_text(text(name(unit.kind), theme::sans(SMALL + 0.5), PARCHMENT)).show_ui(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        for choice in call_up.choices(unit.die) {
            let others = picks.units.iter().filter(|other| other.kind == choice.kind).count();
            let is_open = choice.kind == unit.kind || choice.most.is_none_or(|most| others < most.into());
            ui.horizontal(|ui| {
                widgets::figure(ui, choice.look, call_up.side, 26.0, studio);
                let label = name(choice.kind);
                let button = ui.add_enabled(
                    is_open,
                    egui::Button::selectable(choice.kind == unit.kind, &label).wrap_mode(egui::TextWrapMode::Extend),
                );
                if widgets::clickable(ui, &label, button)
                    .on_hover_ui(|ui| widgets::figures(ui, &choice.figures))
                    .on_disabled_hover_text("A force may have no more of these.")
                    .clicked()
                {
                    picks.units[index].kind = choice.kind;
                }
            });
        }
    });
    widgets::clickable(ui, &format!("Pick {}", index + 1), shown.response)
        .on_hover_ui(|ui| widgets::figures(ui, &picked.figures));
}
