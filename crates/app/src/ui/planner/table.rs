//! The table's size, in cells and on a real table, and the rule set's options.

use bevy_egui::egui::{self, Ui, vec2};
use egui_phosphor::regular as icon;
use sandtable_rules::Grid;
use sandtable_rules::internal::{Part, Value};

use super::form;
use super::rows::heading;
use crate::intent::{Edit, Intent};
use crate::planner::Planner;
use crate::probe;
use crate::ui::{Dialog, Studio, widgets};

/// A length that a field is in: what follows its number, its millimetres, and the step that it is rounded to.
type Unit = (&'static str, f64, f64);

const FEET: Unit = ("ft", 304.8, 0.1);
const INCHES: Unit = ("in", 25.4, 0.25);
const CENTIMETRES: Unit = ("cm", 10.0, 1.0);
const MILLIMETRES: Unit = ("mm", 1.0, 1.0);

pub(super) fn show(ui: &mut Ui, planner: &Planner, studio: &mut Studio) {
    let sketch = planner.sketch();
    widgets::title(ui, sketch.rules.title, 20.0);
    heading(ui, "On your own table");
    let mut is_metric = planner.is_metric;
    widgets::one_of(ui, &mut is_metric, [(false, "Feet".into()), (true, "Centimetres".into())]);
    if is_metric != planner.is_metric {
        studio.emit(Edit::Measure { is_metric });
    }
    real_size(ui, planner, studio);
    if sketch.table.size().is_none() {
        heading(ui, "Grid");
        form::show(ui, planner, Part::Table, studio);
    }
    heading(ui, "Ground");
    for blank in planner.draft().form(Part::Top).iter().filter(|blank| blank.key == "theatre") {
        form::field(ui, planner, Part::Top, blank, studio);
    }
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let roll = widgets::icon_button(ui, icon::DICE_FIVE, "Roll a table");
        if roll
            .on_hover_text("New ground by the rules' own method, at their usual size. Undo brings the old back.")
            .clicked()
        {
            studio.emit(Edit::RollTable);
        }
        if widgets::icon_button(ui, icon::DOWNLOAD_SIMPLE, "Import a map").on_hover_text("From a .m44 file").clicked() {
            studio.emit(Intent::BrowseMaps);
        }
    });
    heading(ui, "Rules");
    form::show(ui, planner, Part::Options, studio);
    if widgets::icon_button(ui, icon::BOOK_OPEN, "Read the rules").clicked() {
        studio.emit(Dialog::rules_of(sketch.rules));
    }
}

/// A grid gets as many cells as fit in the length that is typed.
fn real_size(ui: &mut Ui, planner: &Planner, studio: &mut Studio) {
    let (sketch, table) = (planner.sketch(), &planner.sketch().table);
    let (long, short) = if planner.is_metric { (CENTIMETRES, MILLIMETRES) } else { (FEET, INCHES) };
    let cell = f64::from(sketch.cell_size);
    // For each axis: from one cell to the next, and what the first takes beyond that.
    let pitches = if table.grid() == Grid::Hex { [(1.0, 0.5), (0.75_f64.sqrt(), 0.2887)] } else { [(1.0, 0.0); 2] };
    let axes = [("Width", "width", "columns", table.columns()), ("Depth", "depth", "rows", table.rows())];
    for (axis, ((label, length_key, count_key, count), (pitch, more))) in axes.into_iter().zip(pitches).enumerate() {
        let now = table.size().map_or((f64::from(count) * pitch + more) * cell, |size| size[axis]);
        let Some(wanted) = length(ui, label, now, long) else { continue };
        let (key, number) = match table.size() {
            Some(_) => (length_key, wanted.round().clamp(200.0, 6000.0)),
            None => (count_key, ((wanted / cell - more) / pitch + 0.02).floor().clamp(1.0, 200.0)),
        };
        studio.emit(Edit::Set(Part::Table, key, Some(Value::Number(number))));
    }
    if table.size().is_none()
        && let Some(wanted) = length(ui, &format!("{} size", widgets::capitalised(table.grid().word())), cell, short)
    {
        let size = (wanted.clamp(10.0, 1000.0) / short.1 * 100.0).round() / 100.0;
        studio.emit(Edit::Set(Part::Table, "cell", Some(Value::Text(format!("{size}{}", short.0)))));
    }
}

/// Gives the millimetres, if they were changed.
fn length(ui: &mut Ui, label: &str, millimetres: f64, (symbol, unit, step): Unit) -> Option<f64> {
    let shown = (millimetres / unit / step).round() * step;
    let mut typed = shown;
    form::labelled(ui, label, |ui| {
        let field = egui::DragValue::new(&mut typed)
            .suffix(format!(" {symbol}"))
            .speed(step / 2.0)
            .custom_formatter(|length, _| ((length * 100.0).round() / 100.0).to_string());
        let response = ui.add_sized(vec2(112.0, 30.0), field.update_while_editing(false));
        probe::spot(ui, &format!("{label} field"), response.rect);
    });
    (typed.is_finite() && (typed - shown).abs() > step / 100.0).then_some(typed * unit)
}
