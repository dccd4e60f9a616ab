//! On the 3D table, what a counter or its cell would show and figures would hide: a plate on each base with its facing,
//! hits and badges, and a sign over each target and each objective that is stood on.

use bevy::math::Vec2;
use bevy_egui::egui::{self, Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, vec2};
use sandtable_rules::internal::{Goal, Measure};
use sandtable_rules::{PieceView, Role, Target, VerbKind};

use crate::session::Session;
use crate::table::{Lens, Spot, TableView, foot_of};
use crate::ui::pictures::Pictures;
use crate::ui::theme::{self, BLOOD, NIGHT, PARCHMENT};

/// Below this many points between cells, a plate would hide its figures.
const LEGIBLE: f32 = 22.0;
/// Above the heads of a stand, in table units.
const OVERHEAD: f32 = 0.62;

pub(super) fn paint(painter: &Painter, session: &Session, lens: &Lens, pictures: &mut Pictures) {
    if lens.view() != TableView::Solid {
        return;
    }
    for piece in session.stage.view.pieces.iter().filter(|piece| piece.role != Role::Leader) {
        let is_in_sight = |spot: &Spot| {
            spot.scale >= LEGIBLE && (!lens.is_low() || lens.piece_at(spot.at).is_none_or(|seen| seen == piece.id))
        };
        if let Some(spot) = foot_of(piece, session, lens).filter(is_in_sight) {
            plate(painter, piece, spot, (session, lens), pictures);
        }
    }
    objectives(painter, session, lens, pictures);
    targets(painter, session, lens);
}

fn plate(
    painter: &Painter,
    piece: &PieceView,
    spot: Spot,
    (session, lens): (&Session, &Lens),
    pictures: &mut Pictures,
) {
    let (scenario, size) = (session.scenario(), (spot.scale * 0.21).clamp(12.0, 30.0).round());
    let badges: Vec<_> = piece.markers.iter().filter_map(|word| sandtable_sheet::badge(word)).collect();
    let is_counted = scenario.piece(piece.id).measure == Measure::Hits && piece.strength < piece.full_strength;
    let count = if is_counted { size * 2.6 } else { 0.0 };
    let width = count + size * (badges.len() + piece.facing.iter().len()) as f32;
    let mut left = spot.at - vec2(width, size) / 2.0;
    if let Some((facing, cell)) = piece.facing.zip(piece.place.cell()) {
        let ahead = Vec2::from_angle((f32::from(scenario.table.grid().degrees(facing)) - 90.0).to_radians());
        let [from, to] = [0.0, 0.1].map(|step| lens.on_screen(Vec2::from(scenario.table.centre(cell)) + ahead * step));
        compass(painter, left + vec2(size, size) / 2.0, (to - from).normalized() * size / 2.0);
        left.x += size;
    }
    if is_counted {
        let rect = Rect::from_min_size(left, vec2(count, size));
        painter.rect_filled(rect, size / 2.0, NIGHT);
        let strength = format!("{}/{}", piece.strength, piece.full_strength);
        painter.text(rect.center(), Align2::CENTER_CENTER, strength, theme::strong((size * 0.75).round()), PARCHMENT);
        left.x += count;
    }
    for badge in badges {
        pictures.paint(painter, &badge, Rect::from_min_size(left, vec2(size, size)), Color32::WHITE);
        left.x += size;
    }
}

fn compass(painter: &Painter, middle: Pos2, ahead: egui::Vec2) {
    painter.circle_filled(middle, ahead.length(), NIGHT);
    let tail = middle - ahead * 0.55;
    painter.add(Shape::convex_polygon(
        vec![middle + ahead * 0.9, tail - ahead.rot90() * 0.5, tail + ahead.rot90() * 0.5],
        PARCHMENT,
        Stroke::NONE,
    ));
}

fn objectives(painter: &Painter, session: &Session, lens: &Lens, pictures: &mut Pictures) {
    let (scenario, pieces) = (session.scenario(), &session.stage.view.pieces);
    let held = scenario
        .objectives
        .iter()
        .flat_map(|it| if let Goal::Hold { cells, .. } = &it.goal { &cells[..] } else { &[] });
    for &cell in held.filter(|&&cell| pieces.iter().any(|piece| piece.place.cell() == Some(cell))) {
        let Spot { at, scale } = lens.spot_above(Vec2::from(scenario.table.centre(cell)) - Vec2::X * 0.35, OVERHEAD);
        let room = Rect::from_center_size(at, egui::Vec2::splat((scale * 0.3).min(28.0)));
        sandtable_sheet::badge("objective").iter().for_each(|flag| pictures.paint(painter, flag, room, Color32::WHITE));
    }
}

fn targets(painter: &Painter, session: &Session, lens: &Lens) {
    let choices = session.hand.offer.iter().flat_map(|offer| &offer.choices).map(|choice| choice.action);
    for attack in choices.filter(|action| action.verb().kind() == VerbKind::Attack && session.hand.posing.is_none()) {
        let Target::Piece(target) = attack.target() else { continue };
        let Some(Spot { at, scale }) = session.place_of(target).map(|place| lens.spot_above(place, OVERHEAD)) else {
            continue;
        };
        let size = (scale * 0.16).clamp(7.0, 14.0) * scale.min(1.0);
        let corners = vec![at + vec2(0.0, size * 0.6), at + vec2(-size, -size), at + vec2(size, -size)];
        painter.add(Shape::convex_polygon(corners, BLOOD, Stroke::new(2.0, PARCHMENT)));
    }
}
