//! Text and buttons in the theme. Every button tells the probe where it is.

use std::sync::Arc;

use bevy_egui::egui::{
    self, Color32, CursorIcon, FontId, Galley, Key, Modifiers, Response, RichText, Sense, Stroke, Ui, vec2,
};
use sandtable_rules::Side;

use super::theme::{self, BODY, BRASS, INK, MUTED, PARCHMENT, SMALL};
use super::{Dialog, Studio};
use crate::probe;

pub const BUTTON_HEIGHT: f32 = 32.0;

pub fn text(text: impl Into<String>, font: FontId, colour: Color32) -> RichText {
    RichText::new(text).font(font).color(colour)
}

pub fn title(ui: &mut Ui, title: &str, size: f32) {
    ui.label(text(title, theme::serif(size), PARCHMENT));
}

pub fn small(ui: &mut Ui, remark: impl Into<String>) {
    ui.label(text(remark, theme::sans(SMALL), MUTED));
}

/// What an empty field says, too faint to be taken for what was typed.
pub fn hint(hint: &str) -> RichText {
    RichText::new(hint).color(MUTED.gamma_multiply(0.6))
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
    icon_switch(ui, icon, label, false)
}

pub fn icon_switch(ui: &mut Ui, icon: &str, label: &str, is_on: bool) -> Response {
    let button = egui::Button::new(RichText::new(icon).font(theme::icons(17.0))).selected(is_on);
    let in_a_square = |ui: &mut Ui| {
        ui.spacing_mut().button_padding.x = 7.0;
        add(ui, label, button)
    };
    ui.scope(in_a_square).inner.on_hover_text(with_this_keyboard(label))
}

/// Shortcuts are written with Ctrl, and on a Mac they are made with Cmd.
pub fn with_this_keyboard(text: &str) -> String {
    if cfg!(target_os = "macos") { text.replace("Ctrl+", "Cmd+") } else { text.into() }
}

/// A button as wide as the menu that it is in, with its shortcut at the right.
pub fn menu_item(ui: &mut Ui, icon: &str, label: &str, shortcut: &str) -> bool {
    let button = egui::Button::new((text(icon, theme::icons(18.0), BRASS), label))
        .gap(10.0)
        .right_text(text(with_this_keyboard(shortcut), theme::sans(SMALL), MUTED))
        .frame_when_inactive(false)
        .min_size(vec2(ui.available_width(), 34.0));
    let response = ui.add(button);
    clickable(ui, label, response).clicked()
}

pub fn checkbox(ui: &mut Ui, is_on: &mut bool, label: &str) -> Response {
    let outlined = |ui: &mut Ui| {
        ui.visuals_mut().widgets.inactive.bg_stroke = Stroke::new(1.0, MUTED);
        ui.checkbox(is_on, label)
    };
    let response = ui.scope(outlined).inner;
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
    paint_flag(ui.painter(), rect, side);
}

pub fn paint_flag(painter: &egui::Painter, rect: egui::Rect, side: Side) {
    let radius = rect.width() * [0.12, 0.36][side.index()];
    painter.rect(rect, radius, theme::side_colour(side), Stroke::new(1.0, MUTED), egui::StrokeKind::Inside);
}

/// A panel that keeps its size.
pub fn fixed(panel: egui::Panel, size: f32, fill: Color32, margin: egui::Margin) -> egui::Panel {
    let frame = egui::Frame::new().fill(fill).inner_margin(margin);
    panel.exact_size(size).resizable(false).show_separator_line(false).frame(frame)
}

/// A chart that is only to be looked at.
pub fn still(plot: egui_plot::Plot) -> egui_plot::Plot {
    let plot = plot.sense(Sense::hover()).allow_zoom(false).allow_scroll(false).allow_axis_zoom_drag(false);
    plot.show_x(false).show_y(false).show_background(false).show_grid([false, true])
}

/// A plain counter of some troops.
pub fn figure(ui: &mut Ui, look: &str, side: Side, size: f32, studio: &mut Studio) {
    let (rect, _) = ui.allocate_exact_size(vec2(size, size), Sense::hover());
    studio.pictures.paint(
        ui.painter(),
        &sandtable_sheet::plain_counter(look, side),
        rect.expand(0.12 * size),
        Color32::WHITE,
    );
}

/// A place's name on a map, which can be read over whatever is under it.
pub fn haloed(painter: &egui::Painter, middle: egui::Pos2, name: &str, font: FontId) {
    let words = painter.layout_no_wrap(name.into(), font, Color32::PLACEHOLDER);
    let corner = middle - words.size() / 2.0;
    for step in 0..8_u8 {
        let halo = egui::Vec2::angled(f32::from(step) * std::f32::consts::FRAC_PI_4) * 1.2;
        painter.galley(corner + halo, words.clone(), PARCHMENT);
    }
    painter.galley(corner, words, INK);
}

/// A row of buttons, of which one is on.
pub fn one_of<T: PartialEq>(ui: &mut Ui, value: &mut T, choices: impl IntoIterator<Item = (T, String)>) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for (choice, label) in choices {
            if toggle(ui, &label, *value == choice).clicked() {
                *value = choice;
            }
        }
    });
}

/// A list that drops down, as wide as there is room. Gives what was picked from it.
pub fn drop_down<T>(
    ui: &mut Ui,
    label: &str,
    shown: RichText,
    choices: impl Iterator<Item = (T, impl AsRef<str>)>,
) -> Option<T> {
    let list =
        egui::ComboBox::from_id_salt(label).selected_text(shown).width(ui.available_width()).height(330.0).truncate();
    let list = list.show_ui(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let clicked = choices.filter(|(_, name)| {
            let response = ui.selectable_label(false, name.as_ref());
            clickable(ui, name.as_ref(), response).clicked()
        });
        clicked.fold(None, |_, (choice, _)| Some(choice))
    });
    clickable(ui, &format!("{label} field"), list.response);
    list.inner.flatten()
}

/// A number to type, or to step with a button on either side.
pub fn stepper(ui: &mut Ui, name: &str, value: &mut u16, range: std::ops::RangeInclusive<u16>) {
    let step = |ui: &mut Ui, sign: &str, label: &str| {
        i16::from(add(ui, &format!("{label} {name}"), egui::Button::new(sign)).clicked())
    };
    let fewer = step(ui, "−", "Fewer");
    let field = ui.add_sized(vec2(40.0, BUTTON_HEIGHT), egui::DragValue::new(value).range(range.clone()).speed(0.05));
    probe::spot(ui, name, field.rect);
    *value = value.saturating_add_signed(step(ui, "+", "More") - fewer).clamp(*range.start(), *range.end());
}

/// Lays a row out from its right end.
pub fn from_the_right<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), add).inner
}

/// A row with something for each side at its right end, where the rows above and below have theirs.
pub fn two_columns(ui: &mut Ui, heading: impl FnOnce(&mut Ui), mut figure: impl FnMut(&mut Ui, Side)) {
    const WIDTH: f32 = 58.0;
    ui.horizontal(|ui| {
        heading(ui);
        from_the_right(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for side in [Side::Second, Side::First] {
                let size = vec2(WIDTH, ui.available_height());
                ui.allocate_ui_with_layout(size, egui::Layout::right_to_left(egui::Align::Center), |ui| {
                    ui.set_min_width(WIDTH);
                    figure(ui, side);
                });
            }
        });
    });
}

/// Takes the key press, so that nothing else acts on it.
pub fn pressed(ui: &Ui, modifiers: Modifiers, key: Key) -> bool {
    ui.input_mut(|input| input.consume_key(modifiers, key))
}

/// Enter, unless it is meant for a widget that has the focus.
pub fn confirmed(ui: &Ui) -> bool {
    ui.memory(|memory| memory.focused().is_none()) && pressed(ui, Modifiers::NONE, Key::Enter)
}

/// Labelled figures, side by side, in as many rows as they need.
pub fn figures(ui: &mut Ui, figures: &[(&str, String)]) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(14.0, 3.0);
        for (label, value) in figures {
            let label = ui.painter().layout_no_wrap((*label).into(), theme::sans(11.5), MUTED);
            let value = ui.painter().layout(value.clone(), theme::strong(16.0), PARCHMENT, ui.max_rect().width());
            let size = vec2(label.size().x.max(value.size().x), label.size().y + value.size().y + 1.0);
            let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
            ui.painter().galley(rect.left_bottom() - vec2(0.0, value.size().y), value, PARCHMENT);
            ui.painter().galley(rect.min, label, MUTED);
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

/// A name on one line, up to a third smaller if the room is short. Only then is it cut.
pub fn name_line(ui: &mut Ui, name: &str, size: f32) {
    let width = ui.painter().layout_no_wrap(name.into(), theme::serif(size), PARCHMENT).size().x;
    let size = (size * ((ui.available_width() - 4.0) / width).clamp(0.66, 1.0)).floor();
    ui.add(egui::Label::new(text(name, theme::serif(size), PARCHMENT)).truncate());
}
