//! How a plan's arrows, zones, ghosts and notes are drawn.

use bevy::math::Vec2;
use bevy_egui::egui::{self, Color32, Painter, Pos2, Rect, Shape, Stroke, vec2};
use sandtable_rules::internal::{Marking, MarkingKind, Spot};
use sandtable_rules::{Cell, PieceId, Side};

use crate::planner::Planner;
use crate::session::Session;
use crate::table::Lens;
use crate::ui::battle::pointer;
use crate::ui::pictures::Pictures;
use crate::ui::theme::{self, BRASS, INK, PARCHMENT};

const BLUE: Color32 = Color32::from_rgb(0x2f, 0x66, 0xb0);
const RED: Color32 = Color32::from_rgb(0xb5, 0x2e, 0x1f);
pub(super) const FAINT: Color32 = Color32::from_rgba_premultiplied(175, 175, 175, 175);

pub(super) struct Pen<'a> {
    pub(super) painter: &'a Painter,
    pub(super) planner: &'a Planner,
    pub(super) session: &'a Session,
    pub(super) lens: &'a Lens,
}

pub(super) fn turns(turns: u16) -> String {
    format!("{turns} {}", if turns == 1 { "turn" } else { "turns" })
}

/// The second side's lines are dashed too, so that colour is not all that tells them apart.
fn colour(side: Option<Side>) -> Color32 {
    side.map_or(Color32::from_rgb(0x4a, 0x42, 0x36), |side| [BLUE, RED][side.index()])
}

impl Pen<'_> {
    pub(super) fn at(&self, spot: Spot) -> Pos2 {
        self.lens.on_screen(self.planner.drawn(spot))
    }

    /// Points between cells at a spot, within what is worth drawing to.
    fn scale(&self, spot: Spot) -> f32 {
        self.lens.spot(self.planner.drawn(spot)).scale.clamp(34.0, 90.0)
    }

    pub(super) fn marking(&self, marking: &Marking, spots: &[Spot], is_selected: bool, pictures: &mut Pictures) {
        let edge = if is_selected { BRASS } else { PARCHMENT };
        match (marking.kind, marking.piece, spots) {
            (MarkingKind::Arrow, ..) => self.arrow(spots, marking.side, marking.piece.is_some(), edge),
            (MarkingKind::Zone, ..) => self.zone(spots, marking.side, edge),
            (MarkingKind::Ghost, Some(piece), &[spot]) => {
                self.ghost(piece, spot, self.planner.bearing().filter(|_| is_selected).or(marking.degrees), pictures);
            }
            (_, _, &[spot]) => {
                _ = self.painter.circle(self.at(spot), 5.0, colour(marking.side), Stroke::new(2.0, edge))
            }
            _ => {}
        }
    }

    pub(super) fn arrow(&self, spots: &[Spot], side: Option<Side>, leaves_a_piece: bool, edge: Color32) {
        let mut points: Vec<_> = spots.iter().map(|&spot| self.at(spot)).collect();
        points.dedup();
        let (&[first, second, ..], &[.., before, tip]) = (&points[..], &points[..]) else { return };
        let (scale, last) = (self.scale(spots[0]), points.len() - 1);
        let (width, along) = (scale * 0.13, (tip - before).normalized());
        let neck = tip - along * (width * 2.6).min(before.distance(tip) * 0.6);
        if leaves_a_piece && matches!(spots[0], Spot::Cell(_)) {
            points[0] += (second - first).normalized() * (scale * 0.38).min(first.distance(second) * 0.38);
        }
        points[last] = neck + along;
        let head = vec![tip, neck + along.rot90() * width * 1.5, neck - along.rot90() * width * 1.5];
        self.painter.line(points.clone(), Stroke::new(width + 4.0, edge));
        self.painter.add(Shape::convex_polygon(head, colour(side), Stroke::new(2.0, edge)));
        self.painter.line(points.clone(), Stroke::new(width, colour(side)));
        if side == Some(Side::Second) {
            self.painter.extend(Shape::dashed_line(&points, Stroke::new(width * 0.3, PARCHMENT), width, width));
        }
    }

    pub(super) fn zone(&self, spots: &[Spot], side: Option<Side>, edge: Color32) {
        let cells: Vec<Cell> =
            spots.iter().filter_map(|spot| if let Spot::Cell(cell) = spot { Some(*cell) } else { None }).collect();
        let outlines: Vec<Vec<_>> = match cells[..] {
            [] => vec![spots.iter().map(|&spot| self.at(spot)).collect()],
            _ => cells.iter().map(|&cell| pointer::outline(self.session, self.lens, cell)).collect(),
        };
        let sides = |outline: &Vec<Pos2>| {
            Vec::from_iter(outline.iter().zip(outline.iter().cycle().skip(1)).map(|(&from, &to)| [from, to]))
        };
        let all: Vec<_> = outlines.iter().flat_map(sides).collect();
        let is_shared =
            |[from, to]: &[Pos2; 2]| all.iter().any(|other| other[0].distance(*to) + other[1].distance(*from) < 3.0);
        let rim: Vec<_> = all.iter().copied().filter(|side| !is_shared(side)).collect();
        self.hatch(&rim, side);
        rim.iter().for_each(|&side| _ = self.painter.line_segment(side, Stroke::new(5.5, edge)));
        rim.iter().for_each(|&line| _ = self.painter.line_segment(line, Stroke::new(3.0, colour(side))));
    }

    /// Within a rim of any shape. Each side's lines lean their own way.
    fn hatch(&self, rim: &[[Pos2; 2]], side: Option<Side>) {
        const GAP: f32 = 9.0;
        let across = side.map_or(vec2(0.0, 1.0), |side| vec2([1.0, -1.0][side.index()], 1.0).normalized());
        let depth = |point: Pos2| point.to_vec2().dot(across) / GAP;
        let clip = self.painter.clip_rect();
        let [first, last] = [-clip.right(), clip.right() + clip.bottom()].map(|length| (length / GAP) as i16);
        for level in (first..=last).map(f32::from) {
            let crossed = rim.iter().filter(|[from, to]| (depth(*from) < level) != (depth(*to) < level));
            let mut ends: Vec<_> =
                crossed.map(|&[from, to]| from.lerp(to, (level - depth(from)) / (depth(to) - depth(from)))).collect();
            ends.sort_by(|one, other| one.x.total_cmp(&other.x));
            for &line in ends.as_chunks::<2>().0 {
                self.painter.line_segment(line, Stroke::new(2.5, colour(side).gamma_multiply(0.55)));
            }
        }
    }

    pub(super) fn ghost(&self, piece: PieceId, spot: Spot, degrees: Option<f64>, pictures: &mut Pictures) {
        let (sketch, mut battle) = (self.planner.sketch(), self.planner.battle.clone());
        battle.stand(piece, spot, degrees);
        let (setup, from) = (sketch.piece(piece), self.planner.spot_of(piece));
        if let Some(from) = from {
            self.painter.extend(Shape::dotted_line(
                &[self.at(from), self.at(spot)],
                colour(Some(setup.side)),
                8.0,
                2.0,
            ));
        }
        let base = setup.footprint.zip(battle.place(piece).pose());
        let middle = base.map_or(spot, |(footprint, pose)| Spot::Point(footprint.centre(pose)));
        if let Some((footprint, pose)) = base {
            let outline = footprint.outline(pose).into_iter().map(|corner| self.at(Spot::Point(corner))).collect();
            self.painter.add(Shape::convex_polygon(
                outline,
                PARCHMENT.gamma_multiply(0.35),
                Stroke::new(2.0, colour(Some(setup.side))),
            ));
        }
        let size = base.map_or(1.0, |(footprint, _)| footprint.size()[0].min(60.0) as f32 / sketch.cell_size * 0.75);
        let room = Rect::from_center_size(
            self.at(middle),
            egui::Vec2::splat(self.lens.spot(self.planner.drawn(middle)).scale * size),
        );
        pictures.paint(
            self.painter,
            &sandtable_sheet::liveried_counter(setup.look, setup.side, setup.livery),
            room,
            FAINT,
        );
        if let Some(facing) = battle.facing(piece) {
            let ahead = Vec2::from_angle((f32::from(sketch.table.grid().degrees(facing)) - 90.0).to_radians());
            let corners = [ahead * 0.62, ahead * 0.44 + ahead.perp() * 0.13, ahead * 0.44 - ahead.perp() * 0.13];
            let corners = corners.map(|corner| self.lens.on_screen(self.planner.drawn(spot) + corner));
            self.painter.add(Shape::convex_polygon(
                corners.into(),
                colour(Some(setup.side)),
                Stroke::new(1.5, PARCHMENT),
            ));
        }
    }

    pub(super) fn label(&self, marking: &Marking, spots: &[Spot], march: Option<u16>, is_selected: bool) {
        let Some(&first) = spots.first() else { return };
        let middle = |spots: &[Spot]| {
            (spots.iter().map(|&spot| self.at(spot).to_vec2()).fold(egui::Vec2::ZERO, |sum, at| sum + at)
                / spots.len() as f32)
                .to_pos2()
        };
        match marking.kind {
            MarkingKind::Arrow => {
                let sketch = self.planner.sketch();
                let length = marking.length(sketch).filter(|_| !sketch.rules.is_enforced());
                let time = march.map(turns).or(length).unwrap_or("No way through".into());
                let words = if marking.text.is_empty() { time } else { format!("{} · {time}", marking.text) };
                self.plate(
                    middle(&spots[spots.len().saturating_sub(2)..]),
                    &words,
                    colour(marking.side),
                    Color32::WHITE,
                    is_selected,
                );
            }
            MarkingKind::Note if marking.text.is_empty() => {
                self.plate(self.at(first) - vec2(0.0, 20.0), "…", PARCHMENT, INK, is_selected)
            }
            _ if marking.text.is_empty() => {}
            MarkingKind::Zone => {
                self.plate(middle(spots), &marking.text, colour(marking.side), Color32::WHITE, is_selected)
            }
            _ => self.plate(
                self.at(first) - vec2(0.0, 0.5 * self.scale(first)),
                &marking.text,
                PARCHMENT,
                INK,
                is_selected,
            ),
        }
    }

    pub(super) fn plate(&self, middle: Pos2, words: &str, fill: Color32, ink: Color32, is_selected: bool) {
        let words = self.painter.layout(words.into(), theme::strong(11.5), ink, 170.0);
        let size = words.size() + vec2(12.0, 5.0);
        let edge = if is_selected { Stroke::new(2.0, BRASS) } else { Stroke::new(1.0, ink) };
        self.painter.rect(Rect::from_center_size(middle, size), 5, fill, edge, egui::StrokeKind::Outside);
        self.painter.galley(middle - words.size() / 2.0, words, ink);
    }
}
