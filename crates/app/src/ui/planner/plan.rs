//! The plan's phases, and what can be drawn in one.

use bevy_egui::egui::{Align2, Painter, Rect, Ui};
use egui_phosphor::regular as icon;
use sandtable_rules::internal::{Marking, MarkingKind, Part, Shelf};

use super::rows::{self, heading};
use super::{form, markings};
use crate::intent::Edit;
use crate::planner::{Planner, Tool};
use crate::ui::theme::{self, MUTED};
use crate::ui::{Studio, widgets};

const KINDS: [(MarkingKind, &str, &str); 4] = [
    (MarkingKind::Arrow, icon::ARROW_UP_RIGHT, "Arrow"),
    (MarkingKind::Zone, icon::POLYGON, "Zone"),
    (MarkingKind::Note, icon::NOTE, "Note"),
    (MarkingKind::Ghost, icon::GHOST, "Ghost"),
];

pub(super) fn show(ui: &mut Ui, planner: &Planner, studio: &mut Studio) {
    rows::sides(ui, planner, studio);
    rows::tiles(ui, |ui| {
        for (kind, icon, name) in KINDS {
            rows::icon_tile(ui, (icon, name), Tool::Mark(kind), planner, studio);
        }
    });
    heading(ui, "Phases");
    controls(ui, planner, studio);
    ui.spacing_mut().item_spacing.y = 1.0;
    for (index, phase) in planner.sketch().plan.iter().enumerate() {
        let number = |painter: &Painter, room: Rect| {
            painter.text(room.center(), Align2::CENTER_CENTER, index + 1, theme::serif(18.0), MUTED);
        };
        let longest = planner.marches.iter().flatten().max().filter(|_| index == planner.phase);
        if rows::row(
            ui,
            (&phase.name, &longest.copied().map(markings::turns).unwrap_or_default()),
            index == planner.phase,
            number,
        ) {
            studio.emit(Edit::ShowPhase(index));
        }
        if index == planner.phase {
            open_phase(ui, planner, studio);
        }
    }
}

fn controls(ui: &mut Ui, planner: &Planner, studio: &mut Studio) {
    let phases = planner.sketch().plan.len();
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let play =
            if planner.is_animating { (icon::PAUSE, "Pause (Space)") } else { (icon::PLAY, "Play the plan (Space)") };
        for ((icon, label), edit) in [
            ((icon::SKIP_BACK, "Previous phase"), planner.phase.checked_sub(1).map(Edit::ShowPhase)),
            (play, (phases > 0).then_some(Edit::Animate(!planner.is_animating))),
            (
                (icon::SKIP_FORWARD, "Next phase"),
                (planner.phase < phases).then_some(Edit::ShowPhase(planner.phase + 1)),
            ),
        ] {
            if ui.add_enabled_ui(edit.is_some(), |ui| widgets::icon_only(ui, icon, label)).inner.clicked() {
                studio.intents.extend(edit.map(Into::into));
            }
        }
        if widgets::from_the_right(ui, |ui| widgets::icon_button(ui, icon::PLUS, "Add a phase")).clicked() {
            studio.emit(Edit::AddPhase);
        }
    });
}

fn open_phase(ui: &mut Ui, planner: &Planner, studio: &mut Studio) {
    let part = Part::On(Shelf::Phases, planner.phase);
    if planner.selected.is_none() {
        theme::card().inner_margin(10).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 5.0;
            form::show(ui, planner, part, studio);
            if widgets::icon_button(ui, icon::TRASH, "Remove this phase").clicked() {
                studio.emit(Edit::Remove(part));
            }
        });
    }
    for (marking, turns) in planner.markings().iter().zip(&planner.marches) {
        let (part, remark) = (planner.part_of(marking), turns.map(markings::turns).unwrap_or_default());
        let icon = KINDS.iter().find(|kind| kind.0 == marking.kind).map_or(icon::NOTE, |kind| kind.1);
        let is_clicked =
            rows::row(ui, (&name(planner, marking), &remark), planner.selected == Some(part), rows::icon_sign(icon));
        rows::section(ui, (planner, part), is_clicked, studio, |_, _| {});
    }
    ui.add_space(8.0);
}

fn name(planner: &Planner, marking: &Marking) -> String {
    let (place, piece) =
        (marking.spots[marking.spots.len() - 1], marking.piece.map(|piece| &planner.sketch().piece(piece).name));
    match (piece, marking.kind) {
        (Some(piece), MarkingKind::Arrow) => format!("{piece} to {place}"),
        (Some(piece), _) => format!("{piece} at {place}"),
        _ if !marking.text.is_empty() => marking.text.clone(),
        _ => format!("{} at {place}", widgets::capitalised(marking.kind.word())),
    }
}
