//! What the pages are made of: tiles to pick from, rows to select, and the card of what is selected.

use bevy_egui::egui::{self, Align2, Painter, Rect, Sense, Stroke, Ui, vec2};
use egui_phosphor::regular as icon;
use sandtable_rules::Side;
use sandtable_rules::internal::Part;

use super::form;
use crate::intent::Edit;
use crate::planner::{Planner, Tool};
use crate::ui::Studio;
use crate::ui::theme::{self, BRASS, CARD, MUTED, PARCHMENT, RADIUS, RAISED, SMALL};
use crate::ui::widgets::{self, text};

const TILE: egui::Vec2 = vec2(67.0, 72.0);

pub(super) fn spaced(word: &str) -> String {
    word.replace('-', " ")
}

pub(super) fn heading(ui: &mut Ui, heading: &str) {
    ui.add_space(8.0);
    widgets::caption(ui, heading);
}

/// Tiles, in as many rows as they need.
pub(super) fn tiles(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
        add(ui);
    });
}

/// A tool with a picture above its name. A second click puts it down. Gives the picture's room, and the response.
pub(super) fn tile(
    ui: &mut Ui,
    name: &str,
    tool: Tool,
    planner: &Planner,
    studio: &mut Studio,
) -> (Rect, egui::Response) {
    let ((rect, response), is_on) = (ui.allocate_exact_size(TILE, Sense::click()), planner.tool == tool);
    let fill = if is_on || response.hovered() || response.has_focus() { RAISED } else { CARD };
    ui.painter().rect(rect, RADIUS, fill, Stroke::new(2.0, if is_on { BRASS } else { fill }), egui::StrokeKind::Inside);
    let mut job = egui::text::LayoutJob::simple(name.into(), theme::sans(10.5), PARCHMENT, rect.width() - 4.0);
    (job.wrap.max_rows, job.halign) = (2, egui::Align::Center);
    job.sections.iter_mut().for_each(|section| section.format.line_height = Some(11.0));
    let words = ui.painter().layout_job(job);
    ui.painter().galley(rect.center_bottom() - vec2(0.0, 14.0 + words.size().y / 2.0), words, PARCHMENT);
    let response = widgets::clickable(ui, name, response);
    if response.clicked() {
        studio.emit(Edit::Take(if is_on { Tool::Select } else { tool }));
    }
    (Rect::from_center_size(rect.center_top() + vec2(0.0, 26.0), vec2(42.0, 42.0)), response)
}

pub(super) fn icon_tile(ui: &mut Ui, (icon, name): (&str, &str), tool: Tool, planner: &Planner, studio: &mut Studio) {
    let (room, _) = tile(ui, name, tool, planner, studio);
    ui.painter().text(room.center(), Align2::CENTER_CENTER, icon, theme::icons(26.0), PARCHMENT);
}

/// A line of a list. `sign` paints a small picture at its left.
pub(super) fn row(ui: &mut Ui, (name, remark): (&str, &str), is_on: bool, sign: impl FnOnce(&Painter, Rect)) -> bool {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 30.0), Sense::click());
    if is_on || response.hovered() || response.has_focus() {
        let edge = Stroke::new(1.0, if is_on { BRASS } else { CARD });
        ui.painter().rect(rect, RADIUS, CARD, edge, egui::StrokeKind::Inside);
    }
    write(ui, rect, (name, remark), sign);
    widgets::clickable(ui, name, response).clicked()
}

/// The same, only to be read.
pub(super) fn line(ui: &mut Ui, words: (&str, &str), sign: impl FnOnce(&Painter, Rect)) -> Rect {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 30.0), Sense::hover());
    write(ui, rect, words, sign);
    rect
}

fn write(ui: &Ui, rect: Rect, (name, remark): (&str, &str), sign: impl FnOnce(&Painter, Rect)) {
    sign(ui.painter(), Rect::from_center_size(rect.left_center() + vec2(17.0, 0.0), vec2(24.0, 24.0)));
    let cut = |words: &str, size, colour, width| {
        let mut job = egui::text::LayoutJob::simple_singleline(words.into(), theme::sans(size), colour);
        job.wrap = egui::text::TextWrapping::truncate_at_width(width);
        ui.painter().layout_job(job)
    };
    let remark = cut(remark, SMALL - 0.5, MUTED, rect.width() * 0.4);
    let label = cut(name, 13.5, PARCHMENT, rect.width() - 50.0 - remark.size().x);
    ui.painter().galley(rect.right_center() - vec2(remark.size().x + 8.0, remark.size().y / 2.0), remark, MUTED);
    ui.painter().galley(rect.left_center() + vec2(36.0, -label.size().y / 2.0), label, PARCHMENT);
}

pub(super) fn icon_sign(icon: &str) -> impl FnOnce(&Painter, Rect) {
    move |painter, room| _ = painter.text(room.center(), Align2::CENTER_CENTER, icon, theme::icons(17.0), MUTED)
}

/// A section's row. While it is selected its card is open below it, with `buttons` beside the one that removes it.
pub(super) fn section(
    ui: &mut Ui,
    (planner, part): (&Planner, Part),
    is_clicked: bool,
    studio: &mut Studio,
    buttons: impl FnOnce(&mut Ui, &mut Studio),
) {
    let is_selected = planner.selected == Some(part);
    if is_clicked {
        studio.emit(Edit::Take(Tool::Select));
        studio.emit(Edit::Select(Some(part).filter(|_| !is_selected)));
    }
    if !is_selected {
        return;
    }
    let card = theme::card().inner_margin(10).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 5.0;
        form::show(ui, planner, part, studio);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            buttons(ui, studio);
            if widgets::from_the_right(ui, |ui| widgets::icon_only(ui, icon::TRASH, "Remove (Delete)")).clicked() {
                studio.emit(Edit::Remove(part));
            }
        });
    });
    // While a tool is in hand the page stays where it is, so that the next tool can be taken.
    let opened = (planner.tool == Tool::Select).then_some(part);
    let last = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(egui::Id::new("opened")), opened));
    if last != opened && opened.is_some() {
        ui.scroll_to_rect_animation(
            card.response.rect.expand2(vec2(0.0, 36.0)),
            None,
            egui::style::ScrollAnimation::none(),
        );
    }
}

/// Two buttons, for the side that gets whatever is added next.
pub(super) fn sides(ui: &mut Ui, planner: &Planner, studio: &mut Studio) {
    let width = (ui.available_width() - 4.0) / 2.0;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for side in Side::BOTH {
            let (name, is_on) = (&planner.sketch().sides[side].name, side == planner.side);
            let label = text(format!("      {name}"), theme::sans(13.0), if is_on { theme::INK } else { PARCHMENT });
            let response = ui.add_sized(vec2(width, 32.0), egui::Button::new(label).selected(is_on).truncate());
            let flag = Rect::from_center_size(response.rect.left_center() + vec2(17.0, 0.0), vec2(15.0, 15.0));
            widgets::paint_flag(ui.painter(), flag, side);
            if widgets::clickable(ui, &format!("Side {}", side.index() + 1), response).clicked() {
                studio.emit(Edit::Serve(side));
            }
        }
    });
}
