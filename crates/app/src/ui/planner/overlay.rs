//! What is drawn over the planner's table: the phase on show, the line in hand, handles, and the ruler.

use bevy::math::Vec2;
use bevy_egui::egui::{Align2, Color32, Painter, Rect, Stroke, vec2};
use egui_phosphor::regular as icon;
use sandtable_rules::internal::{MarkingKind, Spot};

use super::markings::{FAINT, Pen};
use crate::planner::{Grip, Page, Planner, Tool};
use crate::session::Session;
use crate::table::Lens;
use crate::ui::battle::chalk;
use crate::ui::pictures::Pictures;
use crate::ui::theme::{self, ALARM, BRASS, INK, NIGHT, PARCHMENT};

pub(super) fn paint(painter: &Painter, planner: &Planner, session: &Session, lens: &Lens, pictures: &mut Pictures) {
    let pen = Pen { painter, planner, session, lens };
    pen.badges();
    let shape = planner.shape();
    let markings = || {
        planner.markings().iter().zip(&planner.marches).map(|(marking, &turns)| {
            let is_selected = planner.selected == Some(planner.part_of(marking));
            (marking, if is_selected { &shape } else { &marking.spots }, turns, is_selected)
        })
    };
    markings().for_each(|(marking, spots, _, is_selected)| pen.marking(marking, spots, is_selected, pictures));
    markings().for_each(|(marking, spots, turns, is_selected)| pen.label(marking, spots, turns, is_selected));
    if planner.page == Page::Terrain && session.is_on_a_free_table() {
        let is_closed = planner.selected.is_some_and(|part| planner.draft().get(part, "path").is_none());
        pen.line(&[&shape[..], &shape[..usize::from(is_closed).min(shape.len())]].concat(), BRASS);
    }
    pen.line_in_hand(pictures);
    for corner in planner.corners() {
        painter.circle(lens.on_screen(corner), 4.5, PARCHMENT, Stroke::new(1.5, INK));
    }
    planner.handle().into_iter().for_each(|ends| chalk::handle(painter, ends.map(|end| lens.on_screen(end))));
    planner.ruled.into_iter().for_each(|ends| pen.ruler(ends));
}

impl Pen<'_> {
    fn line(&self, spots: &[Spot], colour: Color32) {
        for stroke in [Stroke::new(4.5, INK), Stroke::new(2.2, colour)] {
            self.painter.line(spots.iter().map(|&spot| self.at(spot)).collect(), stroke);
        }
    }

    /// On a piece that comes later or is in error.
    fn badges(&self) {
        let sketch = self.planner.sketch();
        for piece in sketch.sides.0.iter().flat_map(|army| army.pieces()) {
            let Some(spot) = self.session.place_of(piece).map(|place| self.lens.spot(place)) else { continue };
            if let Some(turn) = sketch.piece(piece).arrives.filter(|&turn| turn > 1 && self.planner.phases_done() == 0)
            {
                self.plate(spot.at + vec2(0.0, 0.45 * spot.scale), &format!("Turn {turn}"), NIGHT, PARCHMENT, false);
            }
            let part = self.planner.draft().part_of(piece);
            if self.planner.reviews.iter().any(|review| review.is_an_error && review.part == part) {
                let corner = spot.at - vec2(0.32, 0.32) * spot.scale;
                self.painter.circle_filled(corner, 11.0, NIGHT);
                self.painter.text(corner, Align2::CENTER_CENTER, icon::X_CIRCLE, theme::icons(20.0), ALARM);
            }
        }
    }

    /// With the spot under the pointer as its next.
    fn line_in_hand(&self, pictures: &mut Pictures) {
        let planner = self.planner;
        let next = planner.pointer.and_then(|touch| planner.spot_at(touch.place));
        let spots: Vec<_> =
            planner.trace.iter().copied().chain(next.filter(|next| planner.trace.last() != Some(next))).collect();
        match (planner.grip, next) {
            (_, Some(spot))
                if let (Tool::Enlist(stock), None) = (planner.tool, planner.pointer.and_then(|touch| touch.piece)) =>
            {
                let size =
                    self.lens.spot(planner.drawn(spot)).scale * if matches!(spot, Spot::Cell(_)) { 1.0 } else { 0.7 };
                let counter = sandtable_sheet::liveried_counter(
                    planner.stocks[stock].sample.look,
                    planner.side,
                    planner.sketch().sides[planner.side].livery,
                );
                pictures.paint(self.painter, &counter, Rect::from_center_size(self.at(spot), vec2(size, size)), FAINT);
            }
            _ if planner.trace.is_empty() => {}
            (Some(Grip::Line(Some((MarkingKind::Ghost, Some(piece))))), Some(spot)) => {
                self.ghost(piece, spot, None, pictures)
            }
            (Some(Grip::Line(Some((MarkingKind::Arrow, piece)))), _) => {
                let side = piece.map_or(planner.side, |piece| planner.sketch().piece(piece).side);
                self.arrow(&spots, Some(side), piece.is_some(), BRASS);
            }
            (_, Some(Spot::Cell(_))) => self.zone(&planner.trace, Some(planner.side), BRASS),
            _ => self.line(&spots, BRASS),
        }
    }

    fn ruler(&self, [from, to]: [Vec2; 2]) {
        let sketch = self.planner.sketch();
        let (ends, cells) = match [from, to].map(|end| self.planner.spot_at(end)) {
            [Some(Spot::Cell(one)), Some(Spot::Cell(other))] => {
                ([one, other].map(|cell| self.planner.drawn(Spot::Cell(cell))), Some(sketch.table.distance(one, other)))
            }
            _ => ([from, to], None),
        };
        let cells = cells.map(|cells| format!("{cells} {} · ", if cells == 1 { "cell" } else { "cells" }));
        let lengths = chalk::lengths(sketch, (ends[0].distance(ends[1]) * sketch.cell_size).into());
        chalk::ruler(self.painter, ends.map(|end| self.lens.on_screen(end)), cells.unwrap_or_default() + &lengths);
    }
}
