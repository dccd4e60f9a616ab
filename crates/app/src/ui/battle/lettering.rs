//! What is written on the table: coordinates and the names of places.

use std::f32::consts::FRAC_PI_2;

use bevy::math::Vec2;
use bevy_egui::egui::epaint::TextShape;
use bevy_egui::egui::{Align2, FontId, Painter, Pos2, Rect, vec2};
use sandtable_rules::{Cell, Table};

use crate::session::{PlaceName, Session};
use crate::table::{Lens, Spot, TableView};
use crate::ui::theme::{self, INK, MUTED, PARCHMENT};
use crate::ui::widgets::haloed;

/// Below this many pixels between cells, their names would be too small to read.
const LEGIBLE: f32 = 48.0;

pub(super) fn paint(painter: &Painter, session: &Session, lens: &Lens, names_cells: bool) {
    let scenario = session.scenario();
    let occupied: Vec<_> = session.stage.view.pieces.iter().filter_map(|piece| piece.place.cell()).collect();
    match scenario.table.size() {
        Some(size) => rule(painter, &scenario.table, size, lens),
        None => frame(painter, &scenario.table, lens),
    }
    // In 3D they would be written over the figures and the trees, and the frame's are enough.
    if names_cells
        && !session.is_on_a_free_table()
        && lens.view() == TableView::Flat
        && pixels(lens, lens.spot(Vec2::ZERO)) >= LEGIBLE
    {
        let is_haunted =
            |cell: &Cell| session.hand.rehearsal.ghosts.iter().any(|ghost| ghost.place.cell() == Some(*cell));
        let is_bare =
            |cell: &Cell| !occupied.contains(cell) && !is_haunted(cell) && scenario.feature_at(*cell).is_none();
        for cell in scenario.table.cells().filter(is_bare) {
            let spot = lens.cell(&scenario.table, cell);
            let at = spot.at - vec2(0.0, 0.36 * spot.scale);
            let is_under_a_name =
                session.place_names.iter().any(|name| name.rect.inflate(0.1).contains(lens.on_table(at)));
            if painter.clip_rect().contains(at) && !is_under_a_name {
                painter.text(at, Align2::CENTER_CENTER, cell, theme::sans(size(spot, 0.135)), INK.gamma_multiply(0.68));
            }
        }
    }
    // They are painted over everything, so one that would hide a piece is left out.
    let pieces = session.stage.view.pieces.iter().filter_map(|piece| session.place_of(piece.id));
    let bodies: Vec<_> = pieces.map(|place| body(lens, lens.spot(place))).collect();
    let mut rooms = Vec::new();
    for name in &session.place_names {
        let Some((room, font)) = room_for(painter, lens, name, &rooms) else { continue };
        rooms.push(room);
        if !bodies.iter().any(|body| body.intersects(room)) {
            place_name(painter, room.center(), &name.text, font, session.is_on_a_free_table());
        }
    }
}

/// What a piece covers on the screen. Figures stand up from their cell.
fn body(lens: &Lens, Spot { at, scale }: Spot) -> Rect {
    let rise = if lens.view() == TableView::Solid { 0.1 } else { 0.0 };
    Rect::from_center_size(at - vec2(0.0, rise * scale), vec2(0.7, 0.7) * scale)
}

/// Between cells.
fn pixels(lens: &Lens, spot: Spot) -> f32 {
    spot.scale * lens.pixels_per_point
}

/// Whole sizes, so that zooming does not fill the font atlas.
fn size(spot: Spot, share: f32) -> f32 {
    (spot.scale * share).round().clamp(5.0, 40.0)
}

/// Letters along the north and south of the frame, and numbers down its sides.
fn frame(painter: &Painter, table: &Table, lens: &Lens) {
    let centre = |column, row| Vec2::from(table.centre(Cell::new(column, row)));
    let (last_column, last_row) = (table.columns() - 1, table.rows() - 1);
    let border = lens.border();
    let write = |place, label| on_the_frame(painter, lens, place, label, 0.0);
    for column in 0..=last_column {
        write(centre(column, 0).with_y(border.min.y), Cell::new(column, 0).letters());
        write(centre(column, last_row).with_y(border.max.y), Cell::new(column, 0).letters());
    }
    for row in 0..=last_row {
        for x in [border.min.x, border.max.x] {
            write(Vec2::new(x, centre(0, row).y), (u16::from(row) + 1).to_string());
        }
    }
}

/// Millimetres along the north and the west of a free table's frame.
fn rule(painter: &Painter, table: &Table, [width, depth]: [f64; 2], lens: &Lens) {
    let (border, step) = (lens.border(), (width.max(depth) / 1200.0).ceil() * 100.0);
    for length in (1..).map(|count| f64::from(count) * step).take_while(|&length| length < width.max(depth)) {
        let place = Vec2::from(table.drawn([length; 2]));
        let label = if length == step { format!("{length} mm") } else { length.to_string() };
        if length < width {
            on_the_frame(painter, lens, place.with_y(border.min.y), label, 0.0);
        }
        if length < depth {
            // Four digits are wider than the frame, so on the map they run along it.
            let angle = if lens.view() == TableView::Flat { -FRAC_PI_2 } else { 0.0 };
            on_the_frame(painter, lens, place.with_x(border.min.x), length.to_string(), angle);
        }
    }
}

fn on_the_frame(painter: &Painter, lens: &Lens, place: Vec2, label: String, angle: f32) {
    let spot = lens.spot(place);
    if pixels(lens, spot) >= LEGIBLE * 0.4 && !lens.is_stooping() && lens.piece_at(spot.at).is_none() {
        let colour = if lens.view() == TableView::Flat { MUTED } else { PARCHMENT };
        let words = painter.layout_no_wrap(label, theme::serif(size(spot, 0.21).clamp(10.0, 28.0)), colour);
        let shape = TextShape::new(spot.at - words.size() / 2.0, words, colour);
        painter.add(shape.with_angle_and_anchor(angle, Align2::CENTER_CENTER));
    }
}

/// On a small table the lettering is larger than it was laid out, so a name may move a line to clear the others.
fn room_for(painter: &Painter, lens: &Lens, name: &PlaceName, others: &[Rect]) -> Option<(Rect, FontId)> {
    let spot = lens.spot(name.rect.center());
    if pixels(lens, spot) < LEGIBLE * 0.5 || lens.is_stooping() {
        return None;
    }
    let largest = if lens.view() == TableView::Solid { 16.0 } else { 24.0 };
    let font = theme::italic(size(spot, name.size).clamp(12.0, largest));
    let words = painter.layout_no_wrap(name.text.clone(), font.clone(), INK).size();
    let room = Rect::from_center_size(spot.at, vec2(words.x, 0.75 * font.size));
    let mut lines = [0.0, -1.0, 1.0].into_iter().map(|line| room.translate(vec2(0.0, line * words.y)));
    let is_clear = |room: &Rect| !others.iter().any(|other| other.expand2(vec2(10.0, 2.0)).intersects(*room));
    Some((lines.find(is_clear)?, font))
}

/// `is_backed`: it may lie on its own terrain, where a halo is not enough.
fn place_name(painter: &Painter, middle: Pos2, name: &str, font: FontId, is_backed: bool) {
    if is_backed {
        let words = painter.layout_no_wrap(name.into(), font, INK);
        let label = Rect::from_center_size(middle, words.size());
        painter.rect_filled(label.expand2(vec2(4.0, 0.0)), 4, PARCHMENT.gamma_multiply(0.85));
        painter.galley(label.min, words, INK);
    } else {
        haloed(painter, middle, name, font);
    }
}
