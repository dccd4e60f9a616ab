//! Asking for real dice: they are typed, or clicked a face at a time.

use bevy_egui::egui::{self, Align2, Key, Margin, Modifiers, Pos2, Rect, Sense, Stroke, Ui, vec2};
use egui_phosphor::regular as icon;
use sandtable_rules::{Face, WantedRoll};

use crate::intent::{Intent, Play, Umpire};
use crate::session::Session;
use crate::ui::bar::Words;
use crate::ui::theme::{self, EDGE, MUTED};
use crate::ui::{Dialog, Studio, dice, seats, widgets};

const DIE: f32 = 34.0;

pub(super) fn words(session: &Session, wanted: &WantedRoll) -> Words {
    let dice = match (wanted.count, wanted.sides) {
        (1, 6) => "a die".into(),
        (count, 6) => format!("{count} dice"),
        (count, sides) => format!("{count}D{sides}"),
    };
    Words {
        side: Some(wanted.side),
        headline: format!("{}: roll {dice}", seats::commander_in(session.game(), wanted.side)),
        detail: format!("For {} (rule {}).", wanted.purpose, wanted.rule),
        notice: session.notice.clone().map(|notice| (notice.text, notice.rule)),
    }
}

/// The letters and digits are the field's.
pub(super) fn keys(ui: &Ui, studio: &mut Studio) {
    let command = Modifiers::COMMAND;
    for (modifiers, key, intent) in [
        (command, Key::Z, Play::Undo.into()),
        (command, Key::R, Umpire::Roll(None).into()),
        (Modifiers::NONE, Key::Escape, Intent::from(Dialog::GameMenu)),
    ] {
        studio.intents.extend(widgets::pressed(ui, modifiers, key).then_some(intent));
    }
}

/// The bar's buttons and its field, from the right, and the dice above `corner`.
pub(super) fn show(
    ui: &mut Ui,
    corner: Pos2,
    session: &Session,
    wanted: &WantedRoll,
    has_keys: bool,
    studio: &mut Studio,
) {
    let handfuls = session.rolling.as_ref().map_or(0, |rolling| rolling.tray.handfuls().len());
    let (id, roll) = (egui::Id::new("typed dice"), (session.game().record().len(), handfuls));
    let kept = ui.data(|data| data.get_temp::<((usize, usize), String)>(id));
    let mut typed = kept.filter(|(of, _)| *of == roll).map(|(_, typed)| typed).unwrap_or_default();

    let is_entered = has_keys && widgets::pressed(ui, Modifiers::NONE, Key::Enter);
    if widgets::primary(ui, "Enter").clicked() || is_entered {
        studio.emit(Umpire::Roll(Some(std::mem::take(&mut typed))));
    }
    let field = egui::TextEdit::singleline(&mut typed)
        .id(id.with("field"))
        .hint_text(widgets::hint("Type the dice"))
        .font(theme::strong(16.0));
    let field = ui.add(field.margin(Margin::symmetric(8, 6)).desired_width(130.0));
    if has_keys && !field.has_focus() {
        field.request_focus();
    }
    if widgets::bar_button(ui, icon::DICE_FIVE, "Roll for me", false)
        .on_hover_text(widgets::with_this_keyboard("This roll only (Ctrl+R)"))
        .clicked()
    {
        studio.emit(Umpire::Roll(None));
    }
    if widgets::icon_only(ui, icon::ARROW_U_UP_LEFT, "Take back the last roll (Ctrl+Z)").clicked() {
        studio.emit(Play::Undo);
    }
    let area = egui::Area::new("real dice".into()).fade_in(false).pivot(Align2::RIGHT_BOTTOM).fixed_pos(corner);
    let before = typed.len();
    area.show(ui.ctx(), |ui| {
        theme::floating().inner_margin(8).show(ui, |ui| tray(ui, session, wanted, &mut typed, studio))
    });
    if typed.len() != before {
        // A field that has forgotten its cursor puts it at the end, after the face that was clicked.
        egui::text_edit::TextEditState::default().store(ui.ctx(), field.id);
    }
    ui.data_mut(|data| data.insert_temp(id, (roll, typed)));
}

/// A place for each die that is wanted, and under them each face, to click.
fn tray(ui: &mut Ui, session: &Session, wanted: &WantedRoll, typed: &mut String, studio: &mut Studio) {
    let mut die = |ui: &Ui, rect: Rect, pips| {
        dice::paint_rolled(
            ui.painter(),
            rect,
            Face::plain(pips, wanted.pictures.is_some()),
            session.scenario().rules,
            studio.pictures,
        );
    };
    let faces = wanted.read(typed).unwrap_or_default();
    ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
    ui.set_max_width((DIE + 4.0) * f32::from(wanted.count.clamp(6, 12)));
    ui.horizontal_wrapped(|ui| {
        for index in 0..usize::from(wanted.count) {
            let (rect, _) = ui.allocate_exact_size(vec2(DIE, DIE), Sense::hover());
            match faces.get(index) {
                Some(&pips) => die(ui, rect, pips),
                None => drop(ui.painter().rect_stroke(rect, 7, Stroke::new(1.5, EDGE), egui::StrokeKind::Inside)),
            }
        }
    });
    ui.horizontal(|ui| {
        ui.label(widgets::text("or click", theme::sans(theme::SMALL), MUTED));
        for pips in 1..=wanted.sides.min(12) {
            let number = if wanted.pictures.is_some() { 13.0 } else { 0.0 };
            let (rect, response) = ui.allocate_exact_size(vec2(DIE, DIE) * 0.75 + vec2(0.0, number), Sense::CLICK);
            die(ui, rect.with_max_y(rect.bottom() - number), pips);
            if wanted.pictures.is_some() {
                ui.painter().text(rect.center_bottom(), Align2::CENTER_BOTTOM, pips, theme::sans(11.0), MUTED);
            }
            if widgets::clickable(ui, &format!("Face {pips}"), response).clicked() && faces.len() < wanted.count.into()
            {
                *typed = faces.iter().chain([&pips]).map(|face| format!("{face} ")).collect();
            }
        }
    });
}
