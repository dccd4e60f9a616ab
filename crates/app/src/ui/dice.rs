//! Dice, shown as dice.

use bevy_egui::egui::{self, Color32, Painter, Rect, Sense, Stroke, Ui, vec2};
use sandtable_rules::internal::Reading;
use sandtable_rules::{Face, RuleBook};

use super::pictures::Pictures;
use super::theme::{self, BLOOD, BRASS, INK, MUTED, PARCHMENT};

/// A die of a roll: with pips, or with the rule set's own picture.
pub fn paint_rolled(painter: &Painter, rect: Rect, face: Face, rules: &RuleBook, pictures: &mut Pictures) {
    match rules.die_faces.filter(|_| face.pictured) {
        Some(names) => {
            let ink = blank(painter, rect, face.reading);
            pictures.paint(
                painter,
                &sandtable_sheet::die_face(names[usize::from(face.pips - 1)]),
                rect.shrink(rect.width() * 0.05),
                ink,
            );
        }
        None => paint(painter, rect, face.pips, face.reading),
    }
}

/// A hit is red and a flag brass; a miss is dull. The dispatch beside them says the same in words. Gives the ink.
fn blank(painter: &Painter, rect: Rect, reading: Reading) -> Color32 {
    let (face, ink) = match reading {
        Reading::Hit | Reading::Bonus => (BLOOD, Color32::WHITE),
        Reading::Flag => (BRASS, INK),
        Reading::Miss => (MUTED, INK),
        _ => (PARCHMENT, INK),
    };
    painter.rect(
        rect,
        rect.width() * 0.2,
        face,
        Stroke::new(1.0, face.lerp_to_gamma(INK, 0.45)),
        egui::StrokeKind::Inside,
    );
    ink
}

pub fn paint(painter: &Painter, rect: Rect, pips: u8, reading: Reading) {
    let (size, ink) = (rect.width(), blank(painter, rect, reading));
    if pips > 6 {
        painter.text(rect.center(), egui::Align2::CENTER_CENTER, pips, theme::strong((size * 0.58).round()), ink);
        return;
    }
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
