//! The bar at the bottom: what the pointer will do, and the ways on.

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;
use sandtable_rules::internal::MarkingKind;

use super::rows::spaced;
use crate::intent::{Intent, Print};
use crate::planner::{Page, Planner, Tool};
use crate::session::Session;
use crate::ui::bar::{self, Words};
use crate::ui::{Studio, widgets};

pub(super) fn show(ui: &mut Ui, planner: &Planner, session: &Session, studio: &mut Studio) {
    let ui = &mut bar::inside(ui, ui.max_rect());
    let play = widgets::primary(ui, "Play from here");
    if play.on_hover_text("Play it as it stands on the table, and come back afterwards").clicked() {
        studio.emit(Intent::PlayFromHere);
    }
    if widgets::bar_button(ui, icon::PRINTER, "Print", false).clicked() {
        studio.emit(Print::Open);
    }
    let (headline, detail) = words(planner);
    let is_a_sides = matches!(planner.tool, Tool::Enlist(_) | Tool::Mark(MarkingKind::Zone | MarkingKind::Note));
    let notice = planner.notice.clone().or(session.notice.as_ref().map(|notice| notice.text.clone()));
    let notice = notice.map(|notice| (widgets::capitalised(&notice), None));
    bar::words(ui, Words { side: is_a_sides.then_some(planner.side), headline, detail, notice }, studio);
}

fn words(planner: &Planner) -> (String, String) {
    let (sketch, plain) = (planner.sketch(), |headline: &str, detail: &str| (headline.into(), detail.into()));
    let is_free = sketch.table.size().is_some();
    let by_outline = "Drag round its edge, or click its corners and then press Enter.";
    match planner.tool {
        Tool::Paint(kind) => {
            let kind = &sketch.rules.terrain()[kind];
            let (verb, how) = match kind.width {
                _ if !is_free => ("Paint", "Click or drag over cells."),
                Some(_) => ("Draw", "Drag along it, or click its points and then press Enter."),
                None => ("Draw", by_outline),
            };
            (format!("{verb} {}", spaced(kind.word)), format!("{how} {}.", widgets::capitalised(&kind.summary)))
        }
        Tool::Erase if is_free => plain("Remove terrain", "Click a piece of terrain."),
        Tool::Erase => plain("Clear the ground", "Click or drag over cells to make them open ground."),
        Tool::Enlist(stock) => (
            format!("Add {} to {}", planner.stocks[stock].sample.name, sketch.sides[planner.side].name),
            "Click the table once for each. Esc stops, and the Roster names and arms them.".into(),
        ),
        Tool::Contest if is_free => {
            plain("Choose the ground to hold", "Click terrain to add it or take it out. Esc stops.")
        }
        Tool::Contest => plain("Choose the ground to hold", "Click cells to add them or take them out. Esc stops."),
        Tool::Mark(MarkingKind::Arrow) => {
            plain("Draw an arrow", "Drag from a piece or from anywhere. Drag from an arrow's head to add a leg.")
        }
        Tool::Mark(MarkingKind::Ghost) => {
            plain("Set a ghost", "Drag a piece to where it is to stand when this phase is over.")
        }
        Tool::Mark(MarkingKind::Zone) => {
            plain("Mark a zone", if is_free { by_outline } else { "Drag over its cells." })
        }
        Tool::Mark(_) => plain("Pin a note", "Click the table, and then write it."),
        Tool::Ruler => plain("Measure", "Drag from one place to another."),
        Tool::Select => match (planner.page, planner.piece()) {
            (_, Some(piece)) if planner.spot_of(piece).is_none() => (
                sketch.piece(piece).name.clone(),
                "It is off the table, for its player to bring on. Click the table to start it there.".into(),
            ),
            (_, Some(piece)) if planner.bearing().is_some() => (
                sketch.piece(piece).name.clone(),
                "Drag it to move it. Drag its handle, or press Q or E, to turn it.".into(),
            ),
            (_, Some(piece)) => (sketch.piece(piece).name.clone(), "Drag it to move it. Delete removes it.".into()),
            (Page::Table, _) => {
                plain("Size the table", "Match it to your own, or roll one. Then go down the pages on the left.")
            }
            (Page::Terrain, _) if is_free => plain(
                "Lay out the ground",
                "Pick a type to draw. Click a piece to name it, or to drag it or its corners.",
            ),
            (Page::Terrain, _) => plain("Lay out the ground", "Pick a type to paint, or click terrain to name it."),
            (Page::Forces, _) => plain(
                "Raise the forces",
                "Pick a side and a type of unit, and click the table. Drag a piece to move it.",
            ),
            (Page::Battle, _) => {
                plain("Set the terms", "A side always wins by breaking the enemy. Each objective is one more way.")
            }
            (Page::HouseRules, _) => plain(
                "Change the rules",
                "Pick the thresholds or a type, and change a number. Play, the odds and the printed sheet follow.",
            ),
            (Page::Plan, _) => match sketch.plan.get(planner.phase) {
                Some(phase) if !phase.text.is_empty() => (phase.name.clone(), phase.text.clone()),
                phase => (
                    phase
                        .map_or(if sketch.plan.is_empty() { "Draw a plan" } else { "The end of the plan" }, |phase| {
                            &phase.name
                        })
                        .into(),
                    "Drag from a piece to draw its move. The arrow says how many turns that takes.".into(),
                ),
            },
            (Page::Fairness, _) => plain(
                "Is it fair?",
                "The computer plays both sides. Larger, darker spots show where more attacks fall.",
            ),
        },
    }
}
