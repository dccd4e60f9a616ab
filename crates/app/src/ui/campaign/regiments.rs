//! Each country's regiments, and the honours on their colours.

use bevy_egui::egui::{self, Ui, vec2};
use sandtable_rules::Side;
use sandtable_rules::internal::Colours;

use super::{scrolling, side_by_side};
use crate::headquarters::Headquarters;
use crate::ui::Studio;
use crate::ui::theme::{self, BODY, BRASS, INK, MUTED, PARCHMENT, RAISED, SMALL};
use crate::ui::widgets::{self, text};

pub(super) fn show(ui: &mut Ui, headquarters: &Headquarters, studio: &mut Studio) {
    scrolling(ui, "regiments", |ui| {
        side_by_side(ui, |ui, side| {
            ui.horizontal(|ui| {
                widgets::flag(ui, side, 15.0);
                widgets::title(ui, &headquarters.war().campaign().sides[side].name, 20.0);
            });
            ui.spacing_mut().item_spacing.y = 4.0;
            for colours in &headquarters.dossier.regiments[side] {
                theme::card().inner_margin(6).show(ui, |ui| regiment(ui, colours, side, studio));
            }
        });
    });
}

fn regiment(ui: &mut Ui, colours: &Colours, side: Side, studio: &mut Studio) {
    ui.set_width(ui.available_width());
    ui.horizontal_top(|ui| {
        widgets::figure(ui, colours.look, side, 42.0, studio);
        ui.vertical(|ui| {
            (ui.spacing_mut().item_spacing, ui.spacing_mut().interact_size.y) = (vec2(4.0, 3.0), 0.0);
            ui.label(text(&colours.name, theme::strong(BODY), PARCHMENT));
            ui.label(text(service(colours), theme::sans(SMALL - 1.0), MUTED));
            ui.horizontal_wrapped(|ui| {
                for honour in &colours.honours {
                    let (fill, ink) = if honour.deed.is_some() { (BRASS, INK) } else { (RAISED, PARCHMENT) };
                    let words = ui.painter().layout_no_wrap(honour.text.clone(), theme::italic(13.5), ink);
                    let (scroll, response) =
                        ui.allocate_exact_size(words.size() + vec2(14.0, 3.0), egui::Sense::hover());
                    ui.painter().rect_filled(scroll, 3, fill);
                    ui.painter().galley(scroll.center() - words.size() / 2.0, words, ink);
                    let what = honour.deed.map_or("a victory", |deed| deed.name());
                    response.on_hover_text(format!("Battle {}: {what}", honour.battle));
                }
            });
        });
    });
}

fn service(colours: &Colours) -> String {
    let battles = |numbers: &[u16]| {
        let list: Vec<_> = numbers.iter().map(u16::to_string).collect();
        format!("battle{} {}", if list.len() == 1 { "" } else { "s" }, list.join(", "))
    };
    let kind = widgets::capitalised(&colours.kind.replace('-', " "));
    match (&colours.battles[..], &colours.reverses[..]) {
        ([], _) => format!("{kind} · not yet in action"),
        (fought, []) => format!("{kind} · {}", battles(fought)),
        (fought, lost) => format!("{kind} · {} · raised again after {}", battles(fought), battles(lost)),
    }
}
