//! Dice, shown as dice.

use bevy_egui::egui::{self, Color32, Painter, Rect, Sense, Stroke, Ui, vec2};
use sandtable_rules::Reading;

use super::theme::{BLOOD, BRASS, INK, MUTED, PARCHMENT};

/// A hit is red and a flag brass; a miss is dull. The dispatch beside them says the same in words.
pub fn paint(painter: &Painter, rect: Rect, pips: u8, reading: Reading) {
    let (face, ink) = match reading {
        Reading::Hit | Reading::Bonus => (BLOOD, Color32::WHITE),
        Reading::Flag => (BRASS, INK),
        Reading::Miss => (MUTED.lerp_to_gamma(PARCHMENT, 0.35), INK),
        _ => (PARCHMENT, INK),
    };
    let size = rect.width();
    painter.rect(rect, size * 0.2, face, Stroke::new(1.0, face.lerp_to_gamma(INK, 0.45)), egui::StrokeKind::Inside);
    let spots = [
        (vec2(0.0, 0.0), pips % 2 == 1),
        (vec2(1.0, -1.0), pips >= 2),
        (vec2(1.0, 1.0), pips >= 4),
        (vec2(1.0, 0.0), pips >= 6),
    ];
    for (spot, _) in spots.into_iter().filter(|&(_, is_shown)| is_shown) {
        for spot in [spot, -spot] {
            painter.circle_filled(rect.center() + spot * size * 0.25, size * 0.092, ink);
        }
    }
}

pub fn show(ui: &mut Ui, size: f32, pips: u8, reading: Reading) {
    let (rect, _) = ui.allocate_exact_size(vec2(size, size), Sense::hover());
    paint(ui.painter(), rect, pips, reading);
}
