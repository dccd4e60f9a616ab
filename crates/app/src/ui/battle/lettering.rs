//! What is written on the table: coordinates and the names of places.

use bevy::math::Vec2;
use bevy_egui::egui::{self, Align2, Color32, Painter, Rect, vec2};
use sandtable_rules::{Cell, Feature, Grid, Table};

use crate::session::Session;
use crate::table::Lens;
use crate::ui::theme::{self, INK, MUTED, PARCHMENT};

/// Below this many points between cells, their names would be too small to read.
const LEGIBLE: f32 = 48.0;

pub(super) fn paint(painter: &Painter, session: &Session, lens: &Lens, names_cells: bool) {
    let scenario = session.scenario();
    let occupied: Vec<_> = session.stage.view.pieces.iter().filter_map(|piece| piece.place.cell()).collect();
    frame(painter, &scenario.table, lens);
    if names_cells && lens.scale() >= LEGIBLE {
        let is_bare = |cell: &Cell| !occupied.contains(cell) && scenario.feature_at(*cell).is_none();
        for cell in scenario.table.cells().filter(is_bare) {
            let at = lens.cell_on_screen(&scenario.table, cell) - vec2(0.0, 0.36 * lens.scale());
            if painter.clip_rect().contains(at) {
                painter.text(at, Align2::CENTER_CENTER, cell, theme::sans(size(lens, 0.135)), INK.gamma_multiply(0.68));
            }
        }
    }
    let mut written = Vec::new();
    for feature in &scenario.terrain {
        written.extend(place_name(painter, session, lens, feature, &occupied, &written));
    }
}

/// Whole sizes, so that zooming does not fill the font atlas.
fn size(lens: &Lens, share: f32) -> f32 {
    (lens.scale() * share).round().clamp(8.0, 30.0)
}

/// Letters along the north and south of the frame, and numbers down its sides.
fn frame(painter: &Painter, table: &Table, lens: &Lens) {
    if lens.scale() < LEGIBLE / 2.0 {
        return;
    }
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

/// A name is written across the foot of the cell nearest its feature's middle, or of the next nearest if a counter
/// or another name is in the way. Gives where it was written.
fn place_name(
    painter: &Painter,
    session: &Session,
    lens: &Lens,
    feature: &Feature,
    occupied: &[Cell],
    written: &[Rect],
) -> Option<Rect> {
    let table = &session.scenario().table;
    let words = painter.layout_no_wrap(feature.name.clone()?, theme::italic(size(lens, 0.25)), Color32::PLACEHOLDER);
    let centre = |cell: &Cell| Vec2::from(table.centre(*cell));
    let middle = feature.cells.iter().map(centre).sum::<Vec2>() / feature.cells.len() as f32;
    let mut cells = feature.cells.clone();
    cells.sort_by(|a, b| centre(a).distance(middle).total_cmp(&centre(b).distance(middle)));

    let counter =
        |&cell: &Cell| Rect::from_center_size(lens.cell_on_screen(table, cell), vec2(0.7, 0.7) * lens.scale());
    let ground = Rect::from_two_pos(
        lens.on_screen(Vec2::splat(-0.55)),
        lens.on_screen(centre(&Cell::new(table.columns() - 1, table.rows() - 1)) + Vec2::new(1.0, 0.6)),
    );
    let is_clear =
        |rect: &Rect| !occupied.iter().map(counter).chain(written.iter().copied()).any(|other| other.intersects(*rect));
    let spot = |(cell, below): (Cell, f32)| {
        let rect = Rect::from_center_size(
            lens.cell_on_screen(table, cell) + vec2(0.0, below * lens.scale()),
            words.size() * vec2(1.0, 0.7),
        );
        rect.translate(vec2((ground.left() - rect.left()).max(0.0) + (ground.right() - rect.right()).min(0.0), 0.0))
    };
    let rect = [0.44, -0.44, 0.9, -0.9]
        .into_iter()
        .flat_map(|below| cells.iter().map(move |&cell| (cell, below)))
        .map(spot)
        .find(is_clear)?;

    let corner = rect.center() - words.size() / 2.0;
    for step in 0..8 {
        let halo = egui::Vec2::angled(step as f32 * std::f32::consts::FRAC_PI_4) * 1.3;
        painter.galley(corner + halo, words.clone(), PARCHMENT);
    }
    painter.galley(corner, words, INK);
    Some(rect)
}
