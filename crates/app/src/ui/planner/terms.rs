//! The battle's story and terms: its briefing, its limit, its objectives and its hints.

use bevy_egui::egui::{Painter, Rect, Ui};
use egui_phosphor::regular as icon;
use sandtable_rules::internal::{Part, Shelf};

use super::form;
use super::rows::{self, heading};
use crate::intent::Edit;
use crate::planner::{Planner, Tool};
use crate::ui::{Studio, widgets};

pub(super) fn show(ui: &mut Ui, planner: &Planner, studio: &mut Studio) {
    let draft = planner.draft();
    for blank in draft.form(Part::Top).iter().filter(|blank| !["theatre", "briefing"].contains(&blank.key)) {
        form::field(ui, planner, Part::Top, blank, studio);
    }
    heading(ui, "Objectives");
    objectives(ui, planner, studio);
    ui.add_space(8.0);
    for blank in draft.form(Part::Top).iter().filter(|blank| blank.key == "briefing") {
        form::field(ui, planner, Part::Top, blank, studio);
    }
    heading(ui, "Hints, shown in play");
    for part in (0..draft.count(Shelf::Hints)).map(|index| Part::On(Shelf::Hints, index)) {
        let (words, turn) = (draft.get(part, "text"), draft.get(part, "turn").and_then(|turn| turn.number()));
        let (words, turn) = (words.as_ref().and_then(|it| it.text()), turn.map(|turn| format!("turn {turn}")));
        let label = (words.filter(|words| !words.is_empty()).unwrap_or("A new hint"), &*turn.unwrap_or_default());
        let is_clicked = rows::row(ui, label, planner.selected == Some(part), rows::icon_sign(icon::LIGHTBULB));
        rows::section(ui, (planner, part), is_clicked, studio, |_, _| {});
    }
    if widgets::icon_button(ui, icon::PLUS, "Add a hint").clicked() {
        studio.emit(Edit::AddHint);
    }
}

fn objectives(ui: &mut Ui, planner: &Planner, studio: &mut Studio) {
    let (draft, sketch) = (planner.draft(), planner.sketch());
    let are_all_read = sketch.objectives.len() >= draft.count(Shelf::Objectives);
    for index in 0..draft.count(Shelf::Objectives) {
        let (part, read) = (Part::On(Shelf::Objectives, index), sketch.objectives.get(index).filter(|_| are_all_read));
        let side = read.map(|objective| objective.side);
        let sign = |painter: &Painter, room: Rect| {
            side.into_iter().for_each(|side| widgets::paint_flag(painter, room.shrink(5.0), side))
        };
        let name = read.map_or("An objective", |objective| &objective.text);
        let is_clicked = rows::row(ui, (name, ""), planner.selected == Some(part), sign);
        rows::section(ui, (planner, part), is_clicked, studio, |ui, studio| {
            let is_choosing = planner.tool == Tool::Contest;
            if draft.get(part, "hold").is_some() && widgets::toggle(ui, "Choose its ground", is_choosing).clicked() {
                studio.emit(Edit::Take(if is_choosing { Tool::Select } else { Tool::Contest }));
            }
        });
    }
    rows::sides(ui, planner, studio);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        if widgets::icon_button(ui, icon::PLUS, "Hold ground")
            .on_hover_text("Then click the ground on the table")
            .clicked()
        {
            studio.emit(Edit::Select(None));
            studio.emit(Edit::Take(Tool::Contest));
        }
        if widgets::icon_button(ui, icon::PLUS, "Break through").on_hover_text("Take units off by an edge").clicked() {
            studio.emit(Edit::AddExit);
        }
    });
}
