//! What is written on the table: coordinates and the names of places.

use bevy::math::Vec2;
use bevy_egui::egui::{self, Align2, Color32, Painter, vec2};
use sandtable_rules::{Cell, Grid, Table};

use crate::session::{NAME_SIZE, PlaceName, Session};
use crate::table::Lens;
use crate::ui::theme::{self, INK, MUTED, PARCHMENT};

/// Below this many pixels between cells, their names would be too small to read.
const LEGIBLE: f32 = 48.0;

pub(super) fn paint(painter: &Painter, session: &Session, lens: &Lens, names_cells: bool) {
    if lens.scale() * lens.pixels_per_point < LEGIBLE * 0.6 {
        return;
    }
    let scenario = session.scenario();
    let occupied: Vec<_> = session.stage.view.pieces.iter().filter_map(|piece| piece.place.cell()).collect();
    frame(painter, &scenario.table, lens);
    if names_cells && lens.scale() * lens.pixels_per_point >= LEGIBLE {
        let is_haunted =
            |cell: &Cell| session.hand.rehearsal.ghosts.iter().any(|ghost| ghost.place.cell() == Some(*cell));
        let is_bare =
            |cell: &Cell| !occupied.contains(cell) && !is_haunted(cell) && scenario.feature_at(*cell).is_none();
        for cell in scenario.table.cells().filter(is_bare) {
            let at = lens.cell_on_screen(&scenario.table, cell) - vec2(0.0, 0.36 * lens.scale());
            let is_under_a_name =
                session.place_names.iter().any(|name| name.rect.inflate(0.1).contains(lens.on_table(at)));
            if painter.clip_rect().contains(at) && !is_under_a_name {
                painter.text(at, Align2::CENTER_CENTER, cell, theme::sans(size(lens, 0.135)), INK.gamma_multiply(0.68));
            }
        }
    }
    let is_covered = |name: &&PlaceName| {
        let counter =
            |&cell: &Cell| bevy::math::Rect::from_center_size(scenario.table.centre(cell).into(), Vec2::splat(0.7));
        occupied.iter().map(counter).any(|counter| !counter.intersect(name.rect).is_empty())
    };
    // They are painted over the sprites, so one that a counter stands on is left out.
    for name in session.place_names.iter().filter(|name| !is_covered(name)) {
        place_name(painter, lens, name);
    }
}

/// Whole sizes, so that zooming does not fill the font atlas.
fn size(lens: &Lens, share: f32) -> f32 {
    (lens.scale() * share).round().clamp(5.0, 40.0)
}

/// Letters along the north and south of the frame, and numbers down its sides.
fn frame(painter: &Painter, table: &Table, lens: &Lens) {
    let centre = |column, row| Vec2::from(table.centre(Cell::new(column, row)));
    let (last_column, last_row) = (table.columns() - 1, table.rows() - 1);
    let east = centre(last_column, 1.min(last_row)).x + 0.77;
    let margin = if table.grid() == Grid::Hex { 0.84 } else { 0.77 };
    let write = |place, label: String| {
        painter.text(lens.on_screen(place), Align2::CENTER_CENTER, label, theme::serif(size(lens, 0.21)), MUTED);
    };
    for column in 0..=last_column {
        write(centre(column, 0) - Vec2::Y * margin, Cell::new(column, 0).letters());
        write(centre(column, last_row) + Vec2::Y * margin, Cell::new(column, 0).letters());
    }
    for row in 0..=last_row {
        for x in [-0.77, east] {
            write(Vec2::new(x, centre(0, row).y), (u16::from(row) + 1).to_string());
        }
    }
}

fn place_name(painter: &Painter, lens: &Lens, name: &PlaceName) {
    let words = painter.layout_no_wrap(name.text.clone(), theme::italic(size(lens, NAME_SIZE)), Color32::PLACEHOLDER);
    let corner = lens.on_screen(name.rect.center()) - words.size() / 2.0;
    for step in 0..8_u8 {
        let halo = egui::Vec2::angled(f32::from(step) * std::f32::consts::FRAC_PI_4) * 1.2;
        painter.galley(corner + halo, words.clone(), PARCHMENT);
    }
    painter.galley(corner, words, INK);
}
