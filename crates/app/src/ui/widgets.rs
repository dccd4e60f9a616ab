//! Text and buttons in the theme. Every button tells the probe where it is.

use std::sync::Arc;

use bevy_egui::egui::{
    self, Color32, CursorIcon, FontId, Galley, Key, Modifiers, Response, RichText, Sense, Stroke, Ui, vec2,
};
use sandtable_rules::Side;

use super::theme::{self, BODY, BRASS, INK, MUTED, PARCHMENT, SMALL};
use super::{Dialog, Studio};
use crate::probe;

const BUTTON_HEIGHT: f32 = 32.0;

pub fn text(text: impl Into<String>, font: FontId, colour: Color32) -> RichText {
    RichText::new(text).font(font).color(colour)
}

pub fn title(ui: &mut Ui, title: &str, size: f32) {
    ui.label(text(title, theme::serif(size), PARCHMENT));
}

pub fn small(ui: &mut Ui, remark: impl Into<String>) {
    ui.label(text(remark, theme::sans(SMALL), MUTED));
}

/// The heading of a part of a panel.
pub fn caption(ui: &mut Ui, caption: &str) {
    ui.label(text(caption.to_uppercase(), theme::strong(11.0), MUTED).extra_letter_spacing(1.1));
}

/// Paragraphs are parted by blank lines. Other line breaks are only the file's.
pub fn prose(ui: &mut Ui, prose: &str) {
    for paragraph in prose.split("\n\n") {
        let paragraph = paragraph.split_whitespace().collect::<Vec<_>>().join(" ");
        ui.label(text(paragraph, theme::sans(BODY), PARCHMENT).line_height(Some(21.0)));
        ui.add_space(4.0);
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_uppercase().chain(letters).collect()).unwrap_or_default()
}

/// Adds a button that was built by hand.
pub fn add(ui: &mut Ui, label: &str, button: egui::Button) -> Response {
    let response = ui.add(button.min_size(vec2(BUTTON_HEIGHT, BUTTON_HEIGHT)).wrap_mode(egui::TextWrapMode::Extend));
    clickable(ui, label, response)
}

pub fn clickable(ui: &Ui, label: &str, response: Response) -> Response {
    probe::spot(ui, label, response.rect);
    response.on_hover_cursor(CursorIcon::PointingHand)
}

pub fn button(ui: &mut Ui, label: &str) -> Response {
    toggle(ui, label, false)
}

/// The one obvious next thing to do.
pub fn primary(ui: &mut Ui, label: &str) -> Response {
    ui.scope(|ui| {
        ui.spacing_mut().button_padding.x = 20.0;
        let widgets = &mut ui.visuals_mut().widgets;
        let bright = BRASS.lerp_to_gamma(PARCHMENT, 0.3);
        (widgets.inactive.weak_bg_fill, widgets.hovered.weak_bg_fill, widgets.active.weak_bg_fill) =
            (BRASS, bright, bright);
        add(ui, label, egui::Button::new(text(label, theme::strong(BODY), INK)))
    })
    .inner
}

pub fn toggle(ui: &mut Ui, label: &str, is_on: bool) -> Response {
    add(ui, label, egui::Button::new(label).selected(is_on))
}

/// In a narrow window, a button in one of the bars is only its icon.
pub fn bar_button(ui: &mut Ui, icon: &str, label: &str, is_on: bool) -> Response {
    if ui.ctx().content_rect().width() >= 1200.0 {
        return icon_toggle(ui, icon, label, is_on);
    }
    add(ui, label, egui::Button::new(RichText::new(icon).font(theme::icons(17.0))).selected(is_on))
}

fn icon_toggle(ui: &mut Ui, icon: &str, label: &str, is_on: bool) -> Response {
    add(ui, label, egui::Button::new((RichText::new(icon).font(theme::icons(17.0)), label)).selected(is_on))
}

pub fn icon_button(ui: &mut Ui, icon: &str, label: &str) -> Response {
    icon_toggle(ui, icon, label, false)
}

/// A button that is only an icon, and says what it is when hovered.
pub fn icon_only(ui: &mut Ui, icon: &str, label: &str) -> Response {
    let button = egui::Button::new(RichText::new(icon).font(theme::icons(17.0)));
    let in_a_square = |ui: &mut Ui| {
        ui.spacing_mut().button_padding.x = 7.0;
        add(ui, label, button)
    };
    ui.scope(in_a_square).inner.on_hover_text(label)
}

/// A button as wide as the menu that it is in, with its shortcut at the right.
pub fn menu_item(ui: &mut Ui, icon: &str, label: &str, shortcut: &str) -> bool {
    let button = egui::Button::new((text(icon, theme::icons(18.0), BRASS), label))
        .gap(10.0)
        .right_text(text(shortcut, theme::sans(SMALL), MUTED))
        .frame_when_inactive(false)
        .min_size(vec2(ui.available_width(), 34.0));
    let response = ui.add(button);
    clickable(ui, label, response).clicked()
}

pub fn checkbox(ui: &mut Ui, is_on: &mut bool, label: &str) -> Response {
    let response = ui.checkbox(is_on, label);
    clickable(ui, label, response)
}

/// A rule's number, which opens that rule in the manual. The § tells it from a cell of the same name.
pub fn rule_link(ui: &mut Ui, rule: &str, studio: &mut Studio) {
    let label = egui::Label::new(text(format!("§{rule}"), theme::strong(10.5), BRASS)).extend().sense(Sense::CLICK);
    let response = ui.add(label);
    if clickable(ui, rule, response).on_hover_text("Read this rule").clicked() {
        studio.emit(Dialog::rule(rule));
    }
}

/// A side's token, in the shape and lightness of its counters.
pub fn flag(ui: &mut Ui, side: Side, size: f32) {
    let (rect, _) = ui.allocate_exact_size(vec2(size, size), Sense::hover());
    let radius = size * [0.12, 0.36][side.index()];
    ui.painter().rect(rect, radius, theme::side_colour(side), Stroke::new(1.0, MUTED), egui::StrokeKind::Inside);
}

/// Lays a row out from its right end.
pub fn from_the_right<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), add).inner
}

/// Takes the key press, so that nothing else acts on it.
pub fn pressed(ui: &Ui, modifiers: Modifiers, key: Key) -> bool {
    ui.input_mut(|input| input.consume_key(modifiers, key))
}

/// Enter, unless it is meant for a widget that has the focus.
pub fn confirmed(ui: &Ui) -> bool {
    ui.memory(|memory| memory.focused().is_none()) && pressed(ui, Modifiers::NONE, Key::Enter)
}

/// Labelled figures, side by side.
pub fn figures(ui: &mut Ui, figures: &[(&str, String)]) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing = vec2(16.0, 1.0);
        for (label, value) in figures {
            ui.vertical(|ui| {
                ui.add(egui::Label::new(text(*label, theme::sans(11.5), MUTED)).extend());
                ui.add(egui::Label::new(text(value, theme::strong(16.0), PARCHMENT)).extend());
            });
        }
    });
}

/// Text in its own size if it fits the room, or else as much smaller as it needs, so that none is cut off.
pub fn fitted(ui: &Ui, words: &str, font: FontId, colour: Color32, room: egui::Vec2) -> Arc<Galley> {
    let lay_out = |less: u8| {
        ui.painter().layout(words.into(), FontId::new(font.size - f32::from(less), font.family.clone()), colour, room.x)
    };
    (0..4).map(lay_out).find(|laid| laid.size().y <= room.y).unwrap_or_else(|| lay_out(4))
}
