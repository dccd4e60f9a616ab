//! What is drawn over the table while events are shown: shots, dice, losses and the turn's banner.

use bevy_egui::egui::{self, Align2, Color32, Painter, Rect, Stroke, vec2};
use sandtable_rules::{Event, PieceId};

use crate::session::{Beat, Session};
use crate::table::{Lens, Spot, TableView, is_at_close_quarters};
use crate::ui::pictures::Pictures;
use crate::ui::theme::{self, BLOOD, BRASS, INK, NIGHT, PARCHMENT};
use crate::ui::{dice, seats, widgets};

pub(super) fn paint(painter: &Painter, session: &Session, lens: &Lens, pictures: &mut Pictures) {
    let Some(beat) = &session.stage.beat else { return };
    let at = |piece: PieceId| session.place_of(piece).map(|place| lens.spot(place));
    throw(painter, session, lens, beat, pictures);
    match &beat.event {
        Event::TurnBegan { side, turn, .. } => {
            let commander = seats::commander_in(session.game(), *side);
            banner(painter, &format!("Turn {turn} · {commander}"), (beat.progress() * 4.0).min(1.0));
        }
        Event::Commanded { orders, .. } => banner(painter, orders, ((1.0 - beat.progress()) * 4.0).min(1.0)),
        Event::Attacked { attacker, target, manner, .. } if !is_at_close_quarters(*manner) => {
            if let Some((from, to)) = at(*attacker).zip(at(*target)) {
                arrow(painter, from, Spot { at: from.at.lerp(to.at, (beat.progress() * 1.6).min(1.0)), ..to });
            }
        }
        Event::Hit { piece, loss, .. } => {
            if let Some(Spot { at, scale }) = at(*piece) {
                let height = if lens.view() == TableView::Solid { 0.45 } else { 0.0 };
                let at = at - vec2(0.0, (height + 0.25 * beat.progress()) * scale);
                painter.circle(at, 15.0, BLOOD, Stroke::new(1.5, PARCHMENT));
                painter.text(at, Align2::CENTER_CENTER, format!("−{loss}"), theme::strong(16.0), Color32::WHITE);
            }
        }
        _ => {}
    }
}

/// A dashed line of attack from the edge of one counter to the edge of another.
pub(super) fn arrow(painter: &Painter, from: Spot, to: Spot) {
    let (from, to, scale) = (from.at, to.at, from.scale.min(to.scale).min(120.0));
    if scale < 1.0 || from.distance(to) < 0.95 * scale {
        return;
    }
    let along = (to - from).normalized() * scale;
    let (tail, tip) = (from + along * 0.36, to - along * 0.42);
    let base = tip - along * 0.2;
    let colour = BLOOD.lerp_to_gamma(INK, 0.25);
    painter.extend(egui::Shape::dashed_line(
        &[tail, base],
        Stroke::new(scale * 0.05, colour),
        scale * 0.14,
        scale * 0.08,
    ));
    let head = vec![tip, base + along.rot90() * 0.11, base - along.rot90() * 0.11];
    painter.add(egui::Shape::convex_polygon(head, colour, Stroke::NONE));
}

fn banner(painter: &Painter, words: &str, opacity: f32) {
    let mut painter = painter.clone();
    painter.set_opacity(opacity);
    let words = painter.layout_no_wrap(words.into(), theme::serif(23.0), PARCHMENT);
    let area = painter.clip_rect();
    let ribbon =
        Rect::from_center_size(area.center_top() + vec2(0.0, 30.0), vec2((words.size().x + 72.0).max(320.0), 46.0));
    painter.rect(ribbon, theme::RADIUS, NIGHT, Stroke::new(1.0, BRASS), egui::StrokeKind::Inside);
    painter.galley(ribbon.center() - words.size() / 2.0, words, PARCHMENT);
}

/// The dice land one by one beside the piece that they concern, on the side away from any attacker.
fn throw(painter: &Painter, session: &Session, lens: &Lens, beat: &Beat, pictures: &mut Pictures) {
    let Some(throw) = session.stage.throw.as_ref().filter(|throw| !throw.faces.is_empty()) else { return };
    let purpose = widgets::capitalised(throw.purpose.as_deref().unwrap_or_default());
    let purpose = painter.layout_no_wrap(purpose, theme::sans(theme::SMALL), PARCHMENT);
    let (die, count, indent) =
        (28.0, throw.faces.len(), if purpose.is_empty() { 0.0 } else { purpose.size().x + 10.0 });
    let size = vec2(indent + (die + 4.0) * count as f32 + 8.0, die + 12.0);
    let Spot { at, scale } = lens.spot(throw.at);
    let away = if throw.from.is_some_and(|from| lens.on_screen(from).y < at.y - 1.0) { 1.0 } else { -1.0 };
    let clearance = if lens.view() == TableView::Solid && away < 0.0 { 1.05 } else { 0.45 };
    let wanted = at + vec2(0.0, away * (clearance * scale + size.y / 2.0));
    let tray = Rect::from_center_size(painter.clip_rect().shrink2(size / 2.0).clamp(wanted), size);
    painter.rect_filled(tray, theme::RADIUS + 2, NIGHT);
    painter.galley(tray.left_center() + vec2(9.0, -purpose.size().y / 2.0), purpose, PARCHMENT);

    let is_falling = matches!(beat.event, Event::Rolled { .. });
    let landed = if is_falling { (beat.progress() * 2.5 * count as f32).ceil() as usize } else { count };
    for (index, &face) in throw.faces.iter().enumerate().take(landed) {
        let rect = Rect::from_min_size(tray.min + vec2(indent + 6.0 + (die + 4.0) * index as f32, 6.0), vec2(die, die));
        dice::paint_rolled(painter, rect, face, session.scenario().rules, pictures);
    }
}
