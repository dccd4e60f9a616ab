//! What is chalked on a free table: objectives, zones, the outlines of pieces, a ghost's distance, the handle and the ruler.

use bevy::math::{DVec2, Vec2};
use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, vec2};
use sandtable_rules::internal::{Feature, Footprint, Goal, Proposal, Yardstick, Zone, ZoneKind};
use sandtable_rules::{PieceId, PieceView, Pose, Scenario};

use crate::session::{Grip, Session};
use crate::table::{Lens, TableView};
use crate::ui::theme::{self, BLOOD, BRASS, INK, NIGHT, PARCHMENT, SMALL};

const SKY: Color32 = Color32::from_rgb(0x8f, 0xc4, 0xe8);

struct Chalk<'a> {
    painter: &'a Painter,
    session: &'a Session,
    lens: &'a Lens,
}

/// They go under the names of places.
pub(super) fn objectives(painter: &Painter, session: &Session, lens: &Lens) {
    session
        .scenario()
        .objectives
        .iter()
        .for_each(|objective| Chalk { painter, session, lens }.objective(&objective.goal));
}

pub(super) fn paint(painter: &Painter, session: &Session, lens: &Lens) {
    let (chalk, hand) = (Chalk { painter, session, lens }, &session.hand);
    if lens.view() == TableView::Flat {
        chalk.losses();
    }
    if session.is_live() {
        hand.tape.zones.iter().for_each(|zone| chalk.zone(zone));
        chalk.pieces();
        hand.tape.proposal.iter().for_each(|proposal| chalk.proposal(proposal));
        hand.handle(session.battle()).into_iter().for_each(|ends| handle(painter, ends.map(|end| chalk.at(end))));
    }
    if let Some((Grip::Box { from }, to)) = hand.tape.grip.zip(hand.tape.touch.map(|touch| touch.place)) {
        chalk.outline(&[from, from.with_x(to.x), to, to.with_x(from.x)].map(Into::into), PARCHMENT, 1.5);
    }
    hand.tape.ruled.into_iter().for_each(|ends| chalk.ruler(ends));
}

impl Chalk<'_> {
    fn at(&self, place: impl Into<[f64; 2]>) -> Pos2 {
        self.lens.on_screen(Vec2::from(self.session.scenario().table.drawn(place.into())))
    }

    /// Each is edged in ink, to show on any ground.
    fn outline(&self, corners: &[[f64; 2]], colour: Color32, width: f32) {
        let corners: Vec<_> = corners.iter().map(|&corner| self.at(corner)).collect();
        self.painter.add(Shape::closed_line(corners.clone(), Stroke::new(width + 2.0, INK.gamma_multiply(0.7))));
        self.painter.add(Shape::closed_line(corners, Stroke::new(width, colour)));
    }

    fn base(&self, piece: PieceId, pose: Option<Pose>, colour: Color32, width: f32) {
        let Some((footprint, pose)) = self.session.scenario().piece(piece).footprint.zip(pose) else { return };
        if self.lens.view() == TableView::Flat {
            return self.outline(&footprint.outline(pose), colour, width);
        }
        // Its figures stand in front of its far edges, so those are faint.
        let corners: Vec<_> = footprint.outline(pose).into_iter().map(|corner| self.at(corner)).collect();
        let middle = self.at(footprint.centre(pose));
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            let across = (to - from).normalized().rot90();
            let is_far = (across * across.dot(from - middle).signum()).y < -0.5;
            if !is_far {
                self.painter.line_segment([from, to], Stroke::new(width + 2.0, INK.gamma_multiply(0.7)));
            }
            self.painter
                .line_segment([from, to], Stroke::new(width, colour.gamma_multiply(if is_far { 0.25 } else { 1.0 })));
        }
    }

    /// Zones differ in their edges as well as in colour.
    fn zone(&self, zone: &Zone) {
        let (colour, fill, dashes) = match zone.kind {
            ZoneKind::Deployment => (PARCHMENT, 0.22, None),
            ZoneKind::Reach => (PARCHMENT, 0.14, None),
            ZoneKind::Range => (BRASS, 0.12, Some((9.0, 5.0))),
            ZoneKind::Control => (BLOOD, 0.2, Some((3.0, 3.0))),
            _ => (SKY, 0.0, Some((2.0, 7.0))),
        };
        let size = self.session.scenario().table.size().unwrap_or_default();
        let mut corners: Vec<_> = clipped(&zone.outline, size).into_iter().map(|corner| self.at(corner)).collect();
        self.painter.add(Shape::convex_polygon(corners.clone(), colour.gamma_multiply(fill), Stroke::NONE));
        corners.extend(corners.first().copied());
        for stroke in [Stroke::new(2.8, INK.gamma_multiply(0.45)), Stroke::new(1.5, colour)] {
            match dashes {
                Some((dash, gap)) => self.painter.extend(Shape::dashed_line(&corners, stroke, dash, gap)),
                None => drop(self.painter.line(corners.clone(), stroke)),
            }
        }
    }

    /// Round a feature that is to be held, or along an edge that is to be left by.
    fn objective(&self, goal: &Goal) {
        let scenario = self.session.scenario();
        let Some([width, depth]) = scenario.table.size() else { return };
        let corners = [[0.0, 0.0], [width, 0.0], [width, depth], [0.0, depth], [0.0, 0.0]];
        let round =
            |feature: &Feature| [&feature.points[..], &feature.points[..usize::from(feature.width.is_none())]].concat();
        let lines = match goal {
            Goal::Hold { features, .. } => features.iter().map(|&index| round(&scenario.terrain[index])).collect(),
            Goal::Exit { edge, .. } => vec![corners[*edge as usize..][..2].to_vec()],
            _ => Vec::new(),
        };
        for line in lines {
            let line: Vec<_> = line.into_iter().map(|place| self.at(place)).collect();
            for stroke in [Stroke::new(5.0, INK), Stroke::new(3.0, BRASS)] {
                self.painter.extend(Shape::dashed_line(&line, stroke, 11.0, 8.0));
            }
        }
    }

    /// An oblong base has no pips.
    fn losses(&self) {
        let is_hurt = |piece: &&PieceView| {
            matches!(piece.footprint, Some(Footprint::Base { .. })) && piece.strength < piece.full_strength
        };
        for piece in self.session.stage.view.pieces.iter().filter(is_hurt) {
            if let Some(pose) = piece.place.pose() {
                tag(self.painter, self.at(pose.at()), format!("{}/{}", piece.strength, piece.full_strength));
            }
        }
    }

    fn pieces(&self) {
        let (hand, battle) = (&self.session.hand, self.session.battle());
        let mark = |piece, colour, width| self.base(piece, battle.place(piece).pose(), colour, width);
        let actors = hand.offer.iter().flat_map(|offer| &offer.actors);
        actors.filter(|_| hand.selected.is_none() || hand.is_questioned()).for_each(|&actor| mark(actor, BRASS, 2.0));
        hand.tape.touch.and_then(|touch| touch.piece).into_iter().for_each(|piece| mark(piece, PARCHMENT, 1.5));
        let pieces = self.session.stage.view.pieces.iter().map(|piece| piece.id);
        pieces.filter(|&piece| !hand.choices_on(piece).is_empty()).for_each(|target| mark(target, BLOOD, 3.5));
        hand.party().for_each(|piece| mark(piece, SKY, 3.0));
    }

    fn proposal(&self, proposal: &Proposal) {
        let Some(&(piece, pose)) = proposal.poses.first() else { return };
        let (scenario, colour) = (self.session.scenario(), if proposal.is_legal { PARCHMENT } else { BLOOD });
        let centre = |pose| scenario.piece(piece).footprint.map(|footprint| self.at(footprint.centre(pose)));
        if let Some((from, to)) = self.session.battle().place(piece).pose().and_then(centre).zip(centre(pose)) {
            self.painter.extend(Shape::dashed_line(&[from, to], Stroke::new(2.0, INK), 6.0, 4.0));
        }
        proposal.poses.iter().for_each(|&(piece, pose)| self.base(piece, Some(pose), colour, 2.0));

        let yardstick = scenario.rules.yardstick.filter(|_| proposal.allowance > 0.0);
        let distance =
            yardstick.map(|it| format!("{} of {}", it.written(proposal.distance), it.written(proposal.allowance)));
        let facts: Vec<_> =
            distance.into_iter().chain(Some(proposal.note.clone()).filter(|note| !note.is_empty())).collect();
        let corners =
            proposal.poses.iter().flat_map(|&(piece, pose)| scenario.piece(piece).footprint.map(|it| it.outline(pose)));
        let bounds = Rect::from_points(&corners.flatten().map(|corner| self.at(corner)).collect::<Vec<_>>());
        if !facts.is_empty() {
            tag(self.painter, bounds.right_center() + vec2(12.0, 0.0), facts.join(" · "));
        }
    }

    fn ruler(&self, [from, to]: [DVec2; 2]) {
        ruler(self.painter, [from, to].map(|end| self.at(end)), lengths(self.session.scenario(), from.distance(to)));
    }
}

/// What is dragged to turn a piece.
pub(in crate::ui) fn handle(painter: &Painter, [foot, head]: [Pos2; 2]) {
    painter.line_segment([foot, head], Stroke::new(2.0, INK));
    painter.circle(head, 9.5, BRASS, Stroke::new(1.5, INK));
    painter.text(head, Align2::CENTER_CENTER, egui_phosphor::regular::ARROWS_CLOCKWISE, theme::icons(13.0), INK);
}

pub(in crate::ui) fn ruler(painter: &Painter, ends: [Pos2; 2], length: String) {
    let tick = (ends[1] - ends[0]).normalized().rot90() * 7.0;
    for stroke in [Stroke::new(5.0, INK), Stroke::new(2.5, BRASS)] {
        for line in [ends, [ends[0] - tick, ends[0] + tick], [ends[1] - tick, ends[1] + tick]] {
            painter.line_segment(line, stroke);
        }
    }
    tag(painter, ends[1] + vec2(14.0, -14.0), length);
}

/// In the rules' own measure, and in inches and centimetres.
pub(in crate::ui) fn lengths(scenario: &Scenario, millimetres: f64) -> String {
    let own = scenario.rules.yardstick;
    let others = [Yardstick::INCHES, Yardstick::CENTIMETRES].into_iter().filter(|&other| Some(other) != own);
    own.into_iter().chain(others).map(|yardstick| yardstick.written(millimetres)).collect::<Vec<_>>().join(" · ")
}

fn tag(painter: &Painter, left: Pos2, words: String) {
    let words = painter.layout_no_wrap(words, theme::strong(SMALL), PARCHMENT);
    let size = words.size() + vec2(16.0, 8.0);
    let middle = painter.clip_rect().shrink2(size / 2.0).clamp(left + vec2(size.x / 2.0, 0.0));
    painter.rect_filled(Rect::from_center_size(middle, size), theme::RADIUS, NIGHT);
    painter.galley(middle - words.size() / 2.0, words, PARCHMENT);
}

/// The part of a convex outline that is on the table.
fn clipped(outline: &[[f64; 2]], [width, depth]: [f64; 2]) -> Vec<DVec2> {
    let edges = [(DVec2::X, 0.0), (DVec2::Y, 0.0), (DVec2::NEG_X, width), (DVec2::NEG_Y, depth)];
    edges.into_iter().fold(outline.iter().copied().map(DVec2::from).collect(), |corners: Vec<_>, (inward, offset)| {
        let sides = corners.iter().zip(corners.iter().cycle().skip(1));
        let cut = |(&from, &to): (&DVec2, &DVec2)| {
            let [here, there] = [from, to].map(|corner| corner.dot(inward) + offset);
            [(here >= 0.0).then_some(from), (here * there < 0.0).then(|| from.lerp(to, here / (here - there)))]
        };
        sides.flat_map(cut).flatten().collect()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_zone_is_cut_off_at_the_tables_edge() {
        let corners = clipped(&[[-10.0, 10.0], [10.0, 10.0], [10.0, 40.0], [-10.0, 40.0]], [100.0, 25.0]);
        let mut corners: Vec<_> = corners.iter().map(|corner| corner.as_ivec2().to_array()).collect();
        corners.sort_unstable();
        assert_eq!(corners, [[0, 10], [0, 25], [10, 10], [10, 25]]);
    }
}
