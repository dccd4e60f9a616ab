//! What to print, for whom and on what paper, beside a page as it will look.

use std::sync::{Arc, Weak};

use bevy_egui::egui::{self, Color32, ColorImage, Key, Modifiers, Sense, TextureHandle, TextureOptions, Ui, vec2};
use egui_phosphor::regular as icon;
use sandtable_rules::Side;
use sandtable_sheet::print::{Format, Paper};

use super::{button_row, room};
use crate::intent::{Intent, Print};
use crate::printer::{Printer, Proof};
use crate::ui::Studio;
use crate::ui::theme::{self, ALARM, BRASS, CARD, SMALL};
use crate::ui::widgets::{self, caption, small, text};

const CHOICES: f32 = 300.0;

pub(super) fn show(ui: &mut Ui, printer: &Printer, studio: &mut Studio) {
    let height = room(ui) + 40.0;
    ui.horizontal_top(|ui| {
        ui.set_height(height);
        ui.vertical(|ui| {
            ui.set_width(CHOICES);
            widgets::title(ui, "Print", 24.0);
            egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| choices(ui, printer, studio));
        });
        ui.vertical_centered(|ui| match &printer.proof {
            Some(Ok(proof)) => preview(ui, proof, studio),
            Some(Err(cause)) => drop(ui.label(format!("{}.", widgets::capitalised(cause)))),
            None => small(ui, "Setting the pages…"),
        });
    });
    button_row(ui, |ui| {
        ui.add_enabled_ui(matches!(printer.proof, Some(Ok(_))) && !printer.is_writing(), |ui| {
            for format in Format::ALL {
                let label = format!("Save as {}", format.extension().to_uppercase());
                if if format == Format::Pdf { widgets::primary } else { widgets::button }(ui, &label).clicked() {
                    studio.emit(Print::AskWhere(format));
                }
            }
        });
        ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
            if widgets::button(ui, "Close").clicked() {
                studio.emit(Intent::CloseDialog);
            }
        });
    });
}

fn choices(ui: &mut Ui, printer: &Printer, studio: &mut Studio) {
    let (source, mut options) = (printer.subject.source(), printer.options.clone());
    caption(ui, "Pages");
    for section in source.sections() {
        let mut is_on = options.sections.contains(&section);
        if widgets::checkbox(ui, &mut is_on, section.label()).changed() {
            options.sections.retain(|&other| other != section);
            options.sections.extend(is_on.then_some(section));
        }
    }
    ui.add_space(8.0);
    caption(ui, "Whose copy");
    let sides = Side::BOTH.map(|side| (Some(side), source.side_name(side)));
    for (side, name) in [(None, "The organiser's")].into_iter().chain(sides) {
        let response = ui.radio_value(&mut options.side, side, name);
        widgets::clickable(ui, name, response);
    }
    small(
        ui,
        if options.side.is_some() { "It has none of the enemy's secrets." } else { "It has both sides' secrets." },
    );
    ui.add_space(8.0);
    caption(ui, "Paper");
    widgets::one_of(ui, &mut options.paper, Paper::ALL.map(|paper| (paper, paper.label().into())));
    ui.add_space(8.0);
    match &printer.outcome {
        Some(Ok(told)) => drop(ui.label(text(told, theme::sans(SMALL), BRASS))),
        Some(Err(cause)) => drop(ui.label(text(format!("{cause}."), theme::sans(SMALL), ALARM))),
        None if printer.is_writing() => small(ui, "Writing…"),
        None => {}
    }
    if options != printer.options {
        studio.emit(Print::Configure(options));
    }
}

fn preview(ui: &mut Ui, proof: &Arc<Proof>, studio: &mut Studio) {
    let (pages, size) = (proof.pack.pages(), vec2(proof.picture.width as f32, proof.picture.height as f32));
    let (frame, _) = ui.allocate_exact_size(ui.available_size() - vec2(0.0, 40.0), Sense::hover());
    let sheet =
        egui::Rect::from_center_size(frame.center(), size * ((frame.size() - vec2(16.0, 16.0)) / size).min_elem());
    ui.painter().rect_filled(frame, theme::RADIUS, CARD);
    egui::Image::from_texture(&texture(ui, proof)).tint(Color32::WHITE).paint_at(ui, sheet);
    ui.horizontal(|ui| {
        let turn = |ui: &mut Ui, (icon, label, key), page: Option<usize>| {
            let button = ui.add_enabled_ui(page.is_some(), |ui| widgets::icon_only(ui, icon, label)).inner;
            page.filter(|_| button.clicked() || widgets::pressed(ui, Modifiers::NONE, key))
                .map(|page| Print::Show(page).into())
        };
        studio.intents.extend(turn(ui, (icon::CARET_LEFT, "Previous page", Key::ArrowLeft), proof.page.checked_sub(1)));
        let next = Some(proof.page + 1).filter(|&next| next < pages.len());
        studio.intents.extend(turn(ui, (icon::CARET_RIGHT, "Next page", Key::ArrowRight), next));
        ui.add(
            egui::Label::new(format!("{} of {}: {}", proof.page + 1, pages.len(), pages[proof.page].title()))
                .truncate(),
        );
    });
}

/// It is uploaded once for each proof.
fn texture(ui: &Ui, proof: &Arc<Proof>) -> TextureHandle {
    let (id, picture) = (egui::Id::new("proof"), &proof.picture);
    let kept = ui.data(|data| data.get_temp::<(Weak<Proof>, TextureHandle)>(id));
    kept.filter(|(of, _)| of.ptr_eq(&Arc::downgrade(proof))).map(|(_, texture)| texture).unwrap_or_else(|| {
        let image =
            ColorImage::from_rgba_unmultiplied([picture.width as usize, picture.height as usize], &picture.rgba);
        let texture = ui.ctx().load_texture("proof", image, TextureOptions::LINEAR);
        ui.data_mut(|data| data.insert_temp(id, (Arc::downgrade(proof), texture.clone())));
        texture
    })
}
