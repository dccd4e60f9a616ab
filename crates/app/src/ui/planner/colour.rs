//! A field for a colour: a palette of named ones, and a mixer for any other.

use bevy_egui::egui::{self, Color32, Sense, Stroke, Ui, vec2};
use sandtable_rules::internal::{Blank, Colour, Value};

use super::rows::spaced;
use crate::ui::theme::{self, MUTED, PARCHMENT};
use crate::ui::widgets::{self, capitalised, text};

const CHIP: f32 = 28.0;

pub(super) fn field(ui: &mut Ui, blank: &Blank, value: &mut Option<Value>) {
    let colour = value.as_ref().and_then(|value| value.text()?.parse::<Colour>().ok());
    let default = blank.default.as_deref().unwrap_or_default();
    let name = colour.map_or(text(default, theme::sans(13.0), MUTED), |colour| {
        text(format!("      {}", capitalised(&spaced(&colour.to_string()))), theme::sans(13.0), PARCHMENT)
    });
    let button = ui.add(egui::Button::new(name).right_text("").min_size(vec2(ui.available_width(), CHIP)));
    if let Some(colour) = colour {
        chip(ui, egui::Rect::from_center_size(button.rect.left_center() + vec2(16.0, 0.0), vec2(18.0, 18.0)), colour);
    }
    let button = widgets::clickable(ui, &format!("{} field", blank.label), button);
    egui::Popup::menu(&button).close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
        ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
        for row in Colour::NAMED.chunks(8) {
            ui.horizontal(|ui| {
                for &(name, colour) in row {
                    let (rect, response) = ui.allocate_exact_size(vec2(CHIP, CHIP), Sense::click());
                    chip(ui, rect, colour);
                    if widgets::clickable(ui, name, response).on_hover_text(capitalised(&spaced(name))).clicked() {
                        *value = Some(name.into());
                        ui.close();
                    }
                }
            });
        }
        ui.spacing_mut().slider_width = 8.0 * (CHIP + 3.0) - 3.0;
        let mut mixed = colour.map_or(Color32::GRAY, screen);
        let mixer =
            |ui: &mut Ui| egui::color_picker::color_picker_color32(ui, &mut mixed, egui::color_picker::Alpha::Opaque);
        if ui.collapsing("Mix another", mixer).body_returned == Some(true) {
            *value = Some(Value::Text(Colour([mixed.r(), mixed.g(), mixed.b()]).hex()));
        }
        if widgets::button(ui, default).clicked() {
            *value = None;
            ui.close();
        }
    });
}

fn screen(Colour([red, green, blue]): Colour) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

fn chip(ui: &Ui, rect: egui::Rect, colour: Colour) {
    ui.painter().rect(rect, 4, screen(colour), Stroke::new(1.0, MUTED), egui::StrokeKind::Inside);
}
