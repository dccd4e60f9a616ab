//! A piece's arc, the facings on offer while it is turned, and each choice's chance to activate.

use std::collections::BTreeMap;

use bevy::math::{FloatExt, Vec2};
use bevy_egui::egui::{self, Align2, Painter, Rect, Stroke, vec2};
use sandtable_rules::{Cell, Facing, Grid, Table, VerbKind};

use super::chance::percent;
use crate::session::Session;
use crate::table::{Lens, Spot};
use crate::ui::theme::{self, BRASS, INK, NIGHT, PARCHMENT};

const EDGE_STEPS: u8 = 60;

pub(super) fn paint(painter: &Painter, session: &Session, lens: &Lens) {
    if !session.is_live() {
        return;
    }
    let (battle, hand, table) = (session.battle(), &session.hand, &session.scenario().table);
    if let Some(posing) = &hand.posing {
        let (chosen, centre) = (posing.choice().action.facing(), Vec2::from(table.centre(posing.cell)));
        for facing in posing.facings() {
            pointer(painter, lens, centre, heading(table, facing), chosen == Some(facing));
        }
        chosen.into_iter().for_each(|facing| edges(painter, table, lens, (posing.cell, facing), &hand.rehearsal.arc));
    } else if let Some(piece) = session.piece_with_arc() {
        let (pose, arc) = match hand.rehearsal.ghosts.iter().find(|ghost| ghost.id == piece) {
            Some(ghost) => (ghost.place.cell().zip(ghost.facing), hand.rehearsal.arc.clone()),
            None => (battle.place(piece).cell().zip(battle.facing(piece)), battle.field_of_fire(piece)),
        };
        pose.into_iter().for_each(|pose| edges(painter, table, lens, pose, &arc));
    }
    activations(painter, session, lens);
}

/// On the table, whose y runs south.
fn heading(table: &Table, facing: Facing) -> Vec2 {
    Vec2::from_angle((f32::from(table.grid().degrees(facing)) - 90.0).to_radians())
}

/// The two edges of an arc, as far out as its cells go. One that is all round has none.
fn edges(painter: &Painter, table: &Table, lens: &Lens, (cell, facing): (Cell, Facing), arc: &[Cell]) {
    let half = if table.grid() == Grid::Hex { 30_f32 } else { 45.0 }.to_radians();
    let (centre, ahead) = (Vec2::from(table.centre(cell)), heading(table, facing));
    let offsets = || arc.iter().map(|&cell| Vec2::from(table.centre(cell)) - centre);
    if arc.is_empty() || offsets().any(|offset| offset.dot(ahead) < -0.1) {
        return;
    }
    let far_corner = Vec2::from(table.centre(Cell::new(table.columns() - 1, table.rows() - 1)));
    let ground = bevy::math::Rect::from_corners(Vec2::splat(-0.5), far_corner + 0.5);
    for along in [-half, half].map(|aside| Vec2::from_angle(aside).rotate(ahead)) {
        let beside = offsets().filter(|offset| offset.perp_dot(along).abs() < 0.8);
        let length = beside.map(|offset| offset.dot(along)).fold(1.0, f32::max) + 0.3;
        // In short lengths, to follow the ground and to stop at its edge.
        let places =
            (0..=EDGE_STEPS).map(|step| centre + along * 0.5.lerp(length, f32::from(step) / f32::from(EDGE_STEPS)));
        let line: Vec<_> =
            places.take_while(|&place| ground.contains(place)).map(|place| lens.on_screen(place)).collect();
        painter.line(line.clone(), Stroke::new(3.5, INK));
        painter.line(line, Stroke::new(1.8, PARCHMENT));
    }
}

fn pointer(painter: &Painter, lens: &Lens, centre: Vec2, heading: Vec2, is_chosen: bool) {
    let (at, along) = (centre + heading * 0.95, heading * if is_chosen { 0.24 } else { 0.15 });
    let corners = [at + along, at - along + along.perp() * 0.55, at - along - along.perp() * 0.55];
    let corners = corners.map(|corner| lens.on_screen(corner)).into();
    painter.add(egui::Shape::convex_polygon(corners, if is_chosen { BRASS } else { PARCHMENT }, Stroke::new(1.5, INK)));
}

/// A tag on every marked cell, since one failed roll can end the turn. Where choices differ it shows the best.
fn activations(painter: &Painter, session: &Session, lens: &Lens) {
    let mut tags = BTreeMap::<Cell, (f64, bool)>::new();
    for (cell, choice) in session.hand.aimed(session.battle()) {
        if let Some(activation) = choice.activation {
            let tag = tags.entry(cell).or_insert((0.0, choice.action.verb().kind() == VerbKind::Attack));
            tag.0 = tag.0.max(activation.chance());
        }
    }
    for (cell, (chance, is_occupied)) in tags {
        let Spot { at, scale } = lens.cell(&session.scenario().table, cell);
        let at = at - vec2(0.0, if is_occupied { 0.42 * scale } else { 0.0 });
        painter.rect_filled(Rect::from_center_size(at, vec2(38.0, 18.0)), 9, NIGHT);
        painter.text(at, Align2::CENTER_CENTER, percent(chance), theme::strong(11.5), PARCHMENT);
    }
}
