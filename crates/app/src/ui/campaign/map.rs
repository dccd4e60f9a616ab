//! The supply campaign's map, lettered, with its front line and the attack that is under way.

use bevy_egui::egui::{self, Align2, Color32, Key, Modifiers, Painter, Pos2, Rect, Sense, Stroke, Ui, vec2};
use sandtable_rules::internal::{Effort, Front, Map, Occasion, Order, Step};
use sandtable_rules::{Cell, Side};

use crate::headquarters::Headquarters;
use crate::intent::Command;
use crate::probe;
use crate::ui::theme::{self, BLOOD, BRASS, INK, PARCHMENT};
use crate::ui::{Studio, widgets};

/// Where the map lies on the screen.
#[derive(Clone, Copy)]
struct Sheet {
    /// The middle of the first square.
    origin: Pos2,
    /// Points along a square's side.
    scale: f32,
}

impl Sheet {
    fn square(self, cell: Cell) -> Rect {
        let centre = self.origin + vec2(cell.column().into(), cell.row().into()) * self.scale;
        Rect::from_center_size(centre, egui::Vec2::splat(self.scale))
    }
}

pub(super) fn show(ui: &mut Ui, headquarters: &Headquarters, studio: &mut Studio) {
    let war = headquarters.war();
    let Some((map, (front, drawing))) = war.campaign().map().zip(headquarters.dossier.map.as_ref()) else { return };
    let (room, bounds) = (ui.available_rect_before_wrap(), drawing.bounds());
    let scale = (room.size() / vec2(bounds.width, bounds.height)).min_elem();
    let paper = Rect::from_center_size(room.center(), vec2(bounds.width, bounds.height) * scale);
    let sheet = Sheet { origin: paper.min - vec2(bounds.x, bounds.y) * scale, scale };
    studio.pictures.paint_over_the_last(ui.painter(), drawing, paper);

    let chapters = &war.history()[..headquarters.chapters()];
    let attacks = chapters.iter().filter_map(|chapter| match chapter.battle()?.0.occasion {
        Occasion::Attack(attack) => Some(attack),
        _ => None,
    });
    for attack in attacks.clone() {
        let corner = sheet.square(attack.square).right_top() + vec2(-0.18, 0.18) * scale;
        let room = Rect::from_center_size(corner, egui::Vec2::splat(0.26 * scale));
        studio.pictures.paint(ui.painter(), &sandtable_sheet::crossed_swords(), room, Color32::WHITE);
    }
    let is_today = chapters.len() == war.history().len();
    match war.step() {
        &Step::Order(side) if is_today && war.seats()[side].is_human() => {
            offer_targets(ui, headquarters, map, sheet, studio);
            let planned = headquarters.target.map(|square| (side, square, Effort::Limited));
            planned.into_iter().for_each(|attack| arrow(ui.painter(), (map, front), sheet, attack, studio));
        }
        _ => {
            let shown = if is_today {
                war.attack()
            } else {
                attacks.clone().next_back().filter(|_| chapters.last().is_some_and(|last| last.battle().is_some()))
            };
            let shown = shown.map(|attack| (attack.attacker, attack.square, attack.effort));
            shown.into_iter().for_each(|attack| arrow(ui.painter(), (map, front), sheet, attack, studio));
        }
    }
    letter(ui.painter(), map, sheet);
}

/// Any square can be clicked, so that one that cannot be attacked says why. The arrow keys go from target to target.
fn offer_targets(ui: &mut Ui, headquarters: &Headquarters, map: &Map, sheet: Sheet, studio: &mut Studio) {
    let orders = headquarters.war().orders();
    let is_open = |cell: &Cell| orders.contains(&Order::Attack(*cell, Effort::Limited));
    for cell in map.table.cells() {
        let response = ui.interact(sheet.square(cell), ui.id().with(cell), Sense::CLICK);
        probe::spot(ui, &cell.to_string(), response.rect);
        if is_open(&cell) {
            let is_lit = response.hovered() || headquarters.target == Some(cell);
            let (rim, inside) = (response.rect.shrink(0.07 * sheet.scale), egui::StrokeKind::Middle);
            ui.painter().rect(
                rim,
                6,
                BRASS.gamma_multiply(if is_lit { 0.3 } else { 0.12 }),
                Stroke::new(4.5, INK),
                inside,
            );
            ui.painter().rect_stroke(rim, 6, Stroke::new(2.5, if is_lit { PARCHMENT } else { BRASS }), inside);
        }
        if response.clicked() {
            let refused = Command::Order(Order::Attack(cell, Effort::Limited));
            studio.emit(if is_open(&cell) { Command::Target(Some(cell)) } else { refused });
        }
    }
    let targets: Vec<_> = map.table.cells().filter(is_open).collect();
    let now = targets.iter().position(|&cell| Some(cell) == headquarters.target);
    for (key, step) in [(Key::ArrowRight, 1), (Key::ArrowDown, 1), (Key::ArrowLeft, -1), (Key::ArrowUp, -1)] {
        if !targets.is_empty() && widgets::pressed(ui, Modifiers::NONE, key) {
            let next = now.map_or(0, |now| (now as isize + step).rem_euclid(targets.len() as isize) as usize);
            studio.emit(Command::Target(Some(targets[next])));
        }
    }
}

/// From a square of the attacker's that is next to the one attacked.
fn arrow(
    painter: &Painter,
    (map, front): (&Map, &Front),
    sheet: Sheet,
    (side, square, effort): (Side, Cell, Effort),
    studio: &mut Studio,
) {
    let Some(&from) = map.table.neighbours(square).iter().find(|&&next| front.holder(next) == Some(side)) else {
        return;
    };
    let (from, to) = (sheet.square(from).center(), sheet.square(square).center());
    let room = Rect::from_center_size(from.lerp(to, 0.5), egui::Vec2::splat(sheet.scale));
    let turn = (to - from).angle() + std::f32::consts::FRAC_PI_2;
    studio.pictures.paint_turned(painter, &sandtable_sheet::attack_arrow(side, effort), room, turn);
    painter.rect_stroke(sheet.square(square).shrink(2.0), 4, Stroke::new(2.0, BLOOD), egui::StrokeKind::Inside);
}

fn letter(painter: &Painter, map: &Map, sheet: Sheet) {
    let font = theme::serif((sheet.scale * 0.15).clamp(9.0, 20.0).round());
    for square in &map.squares {
        let rect = sheet.square(square.cell);
        if square.cell.row() == 0 {
            painter.text(
                rect.center_top() - vec2(0.0, 0.15 * sheet.scale),
                Align2::CENTER_CENTER,
                square.cell.letters(),
                font.clone(),
                INK,
            );
        }
        if square.cell.column() == 0 {
            painter.text(
                rect.left_center() - vec2(0.15 * sheet.scale, 0.0),
                Align2::CENTER_CENTER,
                square.cell.row() + 1,
                font.clone(),
                INK,
            );
        }
        if sheet.scale >= 56.0 {
            let size =
                (sheet.scale * 0.135).min(sheet.scale * 2.0 / square.name.chars().count() as f32).clamp(9.0, 20.0);
            widgets::haloed(
                painter,
                rect.center() + vec2(0.0, 0.31 * sheet.scale),
                &square.name,
                theme::italic(size.round()),
            );
        }
    }
}
