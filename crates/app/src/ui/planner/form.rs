//! A section's keys as fields, from what the draft says that they take.

use bevy_egui::egui::{self, Margin, Ui, vec2};
use egui_phosphor::regular as icon;
use sandtable_rules::internal::{Blank, Filling, MarkingKind, Part, Value};

use crate::intent::Edit;
use crate::planner::{Planner, Tool};
use crate::probe;
use crate::ui::Studio;
use crate::ui::theme::{self, MUTED, PARCHMENT, SMALL};
use crate::ui::widgets::{self, text};

const LABEL: f32 = 98.0;
const HEIGHT: f32 = 28.0;

pub(super) fn show(ui: &mut Ui, planner: &Planner, part: Part, studio: &mut Studio) {
    for blank in planner.draft().form(part) {
        field(ui, planner, part, &blank, studio);
    }
}

pub(super) fn field(ui: &mut Ui, planner: &Planner, part: Part, blank: &Blank, studio: &mut Studio) {
    let old = planner.draft().get(part, blank.key);
    let mut value = old.clone();
    ui.push_id((part, blank.key), |ui| match &blank.filling {
        Filling::Paragraphs => {
            widgets::small(ui, &blank.label);
            words(ui, blank, &mut value);
        }
        filling => labelled(ui, &blank.label, |ui| match filling {
            Filling::Number(range) => number(ui, blank, range, &mut value),
            Filling::Colour => super::colour::field(ui, blank, &mut value),
            Filling::Flag => flag(ui, blank, &mut value),
            Filling::Word(choices) => word(ui, blank, choices, &mut value),
            Filling::Words(choices) => list(ui, blank, choices, &mut value),
            _ => {
                let field = words(ui, blank, &mut value);
                let is_a_new_note = planner.tool == Tool::Mark(MarkingKind::Note) && planner.selected == Some(part);
                if is_a_new_note && old.is_none() && ui.memory(|memory| memory.focused().is_none()) {
                    field.request_focus();
                }
            }
        }),
    });
    if value != old {
        studio.emit(Edit::Set(part, blank.key, value));
    }
}

pub(super) fn labelled(ui: &mut Ui, label: &str, add: impl FnOnce(&mut Ui)) {
    ui.horizontal_top(|ui| {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().interact_size.y) = (4.0, HEIGHT);
        ui.spacing_mut().button_padding = vec2(8.0, 4.0);
        let (rect, _) = ui.allocate_exact_size(vec2(LABEL, HEIGHT), egui::Sense::hover());
        let label = widgets::fitted(ui, label, theme::sans(SMALL), MUTED, vec2(LABEL, 17.0));
        ui.painter().galley(rect.left_center() - vec2(0.0, label.size().y / 2.0), label, MUTED);
        add(ui);
    });
}

fn words(ui: &mut Ui, blank: &Blank, value: &mut Option<Value>) -> egui::Response {
    let mut typed = value.as_ref().and_then(Value::text).unwrap_or_default().to_owned();
    let field = match blank.filling {
        Filling::Paragraphs => egui::TextEdit::multiline(&mut typed).desired_rows(2).font(theme::sans(13.0)),
        _ => egui::TextEdit::singleline(&mut typed),
    };
    let field =
        field.hint_text(widgets::hint(blank.default.as_deref().unwrap_or_default())).margin(Margin::symmetric(7, 5));
    let response = ui.add(field.desired_width(ui.available_width()));
    probe::spot(ui, &format!("{} field", blank.label), response.rect);
    if response.changed() {
        let typed = without_controls(&typed, matches!(blank.filling, Filling::Paragraphs));
        *value = Some(typed).filter(|typed| !typed.is_empty() || blank.default.is_none()).map(Value::Text);
    }
    response
}

/// What is pasted may have Windows' line ends or a spreadsheet's tabs, which a scenario may not.
fn without_controls(typed: &str, has_lines: bool) -> String {
    let typed = typed.replace("\r\n", "\n").replace('\r', "\n");
    typed.replace(|letter: char| letter.is_control() && !(has_lines && letter == '\n'), " ")
}

fn number(ui: &mut Ui, blank: &Blank, range: &std::ops::RangeInclusive<u16>, value: &mut Option<Value>) {
    let given = value.as_ref().and_then(Value::number);
    let Some(shown) = given.or(blank.default.as_ref().and_then(|default| default.parse().ok())) else {
        let unset = egui::Button::new(text(blank.default.as_deref().unwrap_or_default(), theme::sans(13.0), MUTED));
        let response = ui.add(unset.min_size(vec2(ui.available_width(), HEIGHT)));
        if widgets::clickable(ui, &format!("{} field", blank.label), response)
            .on_hover_text("Click to set a number")
            .clicked()
        {
            *value = Some((*range.start()).into());
        }
        return;
    };
    let shown = (shown as u16).clamp(*range.start(), *range.end());
    let mut number = shown;
    widgets::stepper(ui, &blank.label, &mut number, range.clone());
    if number != shown {
        *value = Some(number.into());
    }
    if given.is_some()
        && blank.default.is_some()
        && widgets::icon_only(ui, icon::X, &format!("Reset {}", blank.label)).clicked()
    {
        *value = None;
    }
}

fn flag(ui: &mut Ui, blank: &Blank, value: &mut Option<Value>) {
    let was_on = *value == Some(Value::Flag(true));
    let mut is_on = was_on;
    widgets::one_of(ui, &mut is_on, [(false, "No".into()), (true, "Yes".into())]);
    if is_on != was_on {
        *value = (is_on || blank.default.is_none()).then_some(Value::Flag(is_on));
    }
}

fn word(ui: &mut Ui, blank: &Blank, choices: &[(String, String)], value: &mut Option<Value>) {
    let name = value.as_ref().map(|value| name_of(value, choices));
    let shown = name.map_or_else(
        || text(blank.default.as_deref().unwrap_or_default(), theme::sans(13.0), MUTED),
        |name| text(name, theme::sans(13.0), PARCHMENT),
    );
    let unset = blank.default.iter().map(|default| (None, default));
    let all = unset.chain(choices.iter().map(|(word, name)| (Some(word.as_str()), name)));
    if let Some(word) = widgets::drop_down(ui, &blank.label, shown, all) {
        *value = word.map(Value::from);
    }
}

/// Each that has been chosen is a button that takes it out again.
fn list(ui: &mut Ui, blank: &Blank, choices: &[(String, String)], value: &mut Option<Value>) {
    let old = value.as_ref().map(|value| value.items().to_vec()).unwrap_or_default();
    let mut items = old.clone();
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        items.retain(|item| {
            let name = name_of(item, choices);
            let button = egui::Button::new(text(&name, theme::sans(13.0), PARCHMENT)).right_text(text(
                icon::X,
                theme::icons(13.0),
                MUTED,
            ));
            let response = ui.add(button.truncate().min_size(vec2(ui.available_width(), HEIGHT)));
            !widgets::clickable(ui, &format!("Without {name}"), response).clicked()
        });
        let all = choices.iter().map(|(word, name)| (word.as_str(), name));
        items
            .extend(widgets::drop_down(ui, &blank.label, text("Add…", theme::sans(13.0), MUTED), all).map(Value::from));
    });
    if items != old {
        *value = (!items.is_empty() || blank.default.is_none()).then_some(Value::List(items));
    }
}

fn name_of(value: &Value, choices: &[(String, String)]) -> String {
    let known = choices.iter().find(|(word, _)| value.is(word)).map(|(_, name)| name.as_str());
    known.or(value.text()).unwrap_or_default().into()
}

#[cfg(test)]
mod tests {
    use super::without_controls;

    #[test]
    fn pasted_text_keeps_its_lines_only_where_it_may_have_several() {
        let pasted = "One\r\n\r\nTwo\tthree\u{7}";
        assert_eq!(without_controls(pasted, true), "One\n\nTwo three ");
        assert_eq!(without_controls(pasted, false), "One  Two three ");
    }
}
