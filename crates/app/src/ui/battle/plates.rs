//! On the 3D table, what a counter would show and its figures cannot: hits taken, and badges.

use bevy_egui::egui::{Align2, Color32, Painter, Rect, vec2};
use sandtable_rules::{Measure, PieceView, Role};

use crate::session::Session;
use crate::table::{Lens, Spot, TableView, foot_of};
use crate::ui::pictures::Pictures;
use crate::ui::theme::{self, NIGHT, PARCHMENT};

/// Below this many points between cells, a plate would hide its figures.
const LEGIBLE: f32 = 22.0;

pub(super) fn paint(painter: &Painter, session: &Session, lens: &Lens, pictures: &mut Pictures) {
    if lens.view() != TableView::Solid {
        return;
    }
    for piece in session.stage.view.pieces.iter().filter(|piece| piece.role != Role::Leader) {
        if let Some(spot) = foot_of(piece, session, lens).filter(|spot| spot.scale >= LEGIBLE) {
            plate(painter, piece, spot, session.scenario().rules.measure, pictures);
        }
    }
}

fn plate(painter: &Painter, piece: &PieceView, spot: Spot, measure: Measure, pictures: &mut Pictures) {
    let size = (spot.scale * 0.23).clamp(12.0, 22.0).round();
    let badges: Vec<_> = piece.markers.iter().filter_map(|word| sandtable_sheet::badge(word)).collect();
    let is_counted = measure == Measure::Hits && piece.strength < piece.full_strength;
    let count = if is_counted { size * 2.6 } else { 0.0 };
    let mut left = spot.at - vec2((count + size * badges.len() as f32) / 2.0, size / 2.0);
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
