//! What is drawn for a player who is to decide: his pointer, the last turn's traces, and the key to any overlay.

use bevy::math::Vec2;
use bevy_egui::egui::{self, Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, vec2};
use sandtable_rules::{Cell, Grid, VerbKind};

use super::spectacle;
use crate::session::Session;
use crate::table::{Lens, Spot};
use crate::ui::theme::{self, BLOOD, BRASS, INK, NIGHT, PARCHMENT, SMALL};

pub(super) fn paint(painter: &Painter, session: &Session, lens: &Lens) {
    if !session.is_live() {
        return;
    }
    if session.hand.offer.is_some() && session.hand.selected.is_none() {
        traces(painter, session, lens);
    }
    let hand = &session.hand;
    let is_a_destination = |cell| {
        hand.aimed(session.battle()).any(|(aim, choice)| aim == cell && choice.action.verb().kind() != VerbKind::Attack)
    };
    if let Some(cell) = hand.pointer.filter(|&cell| hand.posing.is_none() && (hand.by_keys || is_a_destination(cell))) {
        let spot = |cell| lens.cell(&session.scenario().table, cell);
        for &target in &hand.rehearsal.targets {
            spectacle::arrow(painter, spot(cell), spot(target));
        }
        let outline = outline(session, lens, cell);
        if hand.by_keys {
            brackets(painter, &outline);
        } else {
            painter.add(Shape::closed_line(outline.clone(), Stroke::new(6.0, INK)));
            painter.add(Shape::closed_line(outline, Stroke::new(3.0, BRASS)));
        }
    }
    key(painter, session);
}

/// Only the corners, and outside the cell, so that it is like no mark that a cell can have.
fn brackets(painter: &Painter, outline: &[Pos2]) {
    let middle = Rect::from_points(outline).center();
    let corner = |nth: usize| middle.lerp(outline[nth % outline.len()], 1.14);
    for nth in 1..=outline.len() {
        let bracket =
            vec![corner(nth).lerp(corner(nth - 1), 0.28), corner(nth), corner(nth).lerp(corner(nth + 1), 0.28)];
        painter.add(Shape::line(bracket.clone(), Stroke::new(8.0, INK)));
        painter.add(Shape::line(bracket, Stroke::new(4.0, Color32::WHITE)));
    }
}

pub(in crate::ui) fn outline(session: &Session, lens: &Lens, cell: Cell) -> Vec<Pos2> {
    let table = &session.scenario().table;
    let (corners, first, radius) = if table.grid() == Grid::Hex { (6_u8, 30.0, 0.577) } else { (4, 45.0, 0.707) };
    let corner =
        |index: u8| Vec2::from_angle((first + 360.0 * f32::from(index) / f32::from(corners)).to_radians()) * radius;
    (0..corners).map(|index| lens.on_screen(Vec2::from(table.centre(cell)) + corner(index))).collect()
}

fn traces(painter: &Painter, session: &Session, lens: &Lens) {
    let traces = &session.stage.last_turn;
    let pieces: Vec<_> = session.stage.view.pieces.iter().filter_map(|piece| session.place_of(piece.id)).collect();
    let is_clear = |point: &Vec2| pieces.iter().all(|piece| (*piece - *point).abs().max_element() > 0.42);
    for trail in &traces.trails {
        let steps =
            trail.windows(2).flat_map(|step| (0..7_u8).map(|share| step[0].lerp(step[1], f32::from(share) / 7.0)));
        for (index, footprint) in steps.enumerate().filter(|(_, point)| is_clear(point)) {
            let Spot { at, scale } = lens.spot(footprint);
            painter.circle_filled(at, scale * if index == 0 { 0.07 } else { 0.032 }, INK.gamma_multiply(0.85));
        }
    }
    for &wreck in &traces.wrecks {
        let Spot { at, scale } = lens.spot(wreck);
        let (middle, arm) =
            if is_clear(&wreck) { (at, 0.2 * scale) } else { (at + vec2(0.34, 0.34) * scale, 0.1 * scale) };
        for stroke in [Stroke::new(7.0, PARCHMENT), Stroke::new(4.0, BLOOD)] {
            painter.line_segment([middle - vec2(arm, arm), middle + vec2(arm, arm)], stroke);
            painter.line_segment([middle - vec2(arm, -arm), middle + vec2(arm, -arm)], stroke);
        }
    }
    for &(piece, loss) in &traces.losses {
        if let Some(Spot { at, scale }) = session.place_of(piece).map(|place| lens.spot(place)) {
            let badge = at + vec2(0.36, 0.2) * scale;
            painter.circle(badge, 10.5, BLOOD, Stroke::new(1.2, PARCHMENT));
            painter.text(badge, Align2::CENTER_CENTER, format!("−{loss}"), theme::strong(11.5), Color32::WHITE);
        }
    }
}

fn key(painter: &Painter, session: &Session) {
    let keys = [
        (session.shows_sight, "Shaded: out of sight from the pointer"),
        (session.shows_threats, "Hatched: the enemy can attack here without moving"),
    ];
    let keys: Vec<_> = keys.into_iter().filter_map(|(is_on, key)| is_on.then_some(key)).collect();
    if keys.is_empty() {
        return;
    }
    let words = painter.layout_no_wrap(keys.join("   ·   "), theme::sans(SMALL), PARCHMENT);
    let label =
        Rect::from_center_size(painter.clip_rect().center_top() + vec2(0.0, 16.0), words.size() + vec2(24.0, 10.0));
    painter.rect(label, 12, NIGHT, Stroke::new(1.0, theme::EDGE), egui::StrokeKind::Inside);
    painter.galley(label.center() - words.size() / 2.0, words, PARCHMENT);
}
