//! The general's hint: a card above the prompt bar, and an arrow on the table.

use bevy::math::Vec2;
use bevy_egui::egui::{self, Painter, Pos2, Shape, Stroke, Ui};
use egui_phosphor::regular as icon;
use sandtable_rules::Target;

use crate::intent::Play;
use crate::session::{Advice, Session};
use crate::table::Lens;
use crate::ui::theme::{self, BRASS, INK, PARCHMENT};
use crate::ui::{Studio, widgets};

/// What the icon and the buttons take of the card's width.
const BESIDE_THE_WORDS: f32 = 190.0;

/// It lies over the table, which keeps its size.
pub(super) fn card(ui: &Ui, above: egui::Rect, advice: &Advice, studio: &mut Studio) {
    let area =
        egui::Area::new("the general's hint".into()).pivot(egui::Align2::LEFT_BOTTOM).fixed_pos(above.left_bottom());
    let frame =
        egui::Frame::new().fill(PARCHMENT).corner_radius(theme::RADIUS).inner_margin(egui::Margin::symmetric(12, 6));
    area.show(ui.ctx(), |ui| {
        frame.show(ui, |ui| {
            ui.set_width(above.width() - 24.0);
            ui.horizontal(|ui| {
                ui.set_min_height(36.0);
                ui.label(widgets::text(icon::LIGHTBULB, theme::icons(21.0), INK));
                let words = match advice {
                    Advice::Sought(_) => "The general is thinking…",
                    Advice::Given(hint) => &hint.sentence,
                };
                let room = egui::vec2(above.width() - BESIDE_THE_WORDS, 38.0);
                ui.label(widgets::fitted(ui, words, theme::sans(13.5), INK, room));
                widgets::from_the_right(ui, |ui| buttons(ui, advice, studio));
            });
        });
    });
}

fn buttons(ui: &mut Ui, advice: &Advice, studio: &mut Studio) {
    if widgets::icon_only(ui, icon::X, "Put the hint away (Esc)").clicked() {
        studio.emit(Play::ToggleAdvice);
    }
    if let Advice::Given(hint) = advice
        && widgets::button(ui, "Do it").on_hover_text("Enter").clicked()
    {
        studio.emit(Play::Do(hint.action));
    }
}

/// A ring round the piece, and an arrow to where it would go or whom it would attack.
pub(super) fn paint(painter: &Painter, session: &Session, lens: &Lens) {
    let Some(action) = session.hint().map(|hint| hint.action) else { return };
    let (scenario, table) = (session.scenario(), &session.scenario().table);
    let footprint = action.piece().and_then(|piece| scenario.piece(piece).footprint);
    let to = match (action.target(), footprint) {
        (Target::Cell(cell), _) => Some(table.centre(cell).into()),
        (Target::Piece(target), _) => session.place_of(target),
        (Target::Spot(pose), Some(footprint)) => {
            let corners = footprint.outline(pose).into_iter().map(|corner| lens.on_screen(table.drawn(corner).into()));
            let corners: Vec<_> = corners.collect();
            edged(2.5, |stroke| _ = painter.add(Shape::closed_line(corners.clone(), stroke)));
            Some(Vec2::from(table.drawn(footprint.centre(pose))))
        }
        _ => None,
    };
    let party: Vec<_> = action.party(scenario).filter_map(|piece| session.place_of(piece)).collect();
    let ring = |place: Vec2| {
        let (spot, radius) = (lens.spot(place), if footprint.is_some() { 0.3 } else { 0.5 });
        edged(3.0, |stroke| _ = painter.circle_stroke(spot.at, (radius * spot.scale).max(10.0), stroke));
    };
    party.iter().copied().chain(to.filter(|_| party.is_empty() && footprint.is_none())).for_each(ring);
    if let Some((&from, to)) = party.first().zip(to) {
        arrow(painter, lens.on_screen(from), lens.on_screen(to));
    }
}

/// Brass on ink, to show on any ground.
fn edged(width: f32, draw: impl Fn(Stroke)) {
    draw(Stroke::new(width + 3.0, INK));
    draw(Stroke::new(width, BRASS));
}

fn arrow(painter: &Painter, from: Pos2, tip: Pos2) {
    let (along, length) = ((tip - from).normalized(), from.distance(tip));
    if length < 6.0 {
        return;
    }
    let (tail, neck) = (from + along * (0.3 * length).min(22.0), tip - along * (0.5 * length).min(18.0));
    edged(5.0, |stroke| _ = painter.line_segment([tail, neck], stroke));
    let head = vec![tip, neck + along.rot90() * 10.0, neck - along.rot90() * 10.0];
    painter.add(Shape::convex_polygon(head, BRASS, Stroke::new(1.5, INK)));
}
