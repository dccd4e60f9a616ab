//! The types of terrain to paint or draw, and the pieces that are on the table.

use bevy_egui::egui::{self, Color32, Painter, Rect, Ui};
use egui_phosphor::regular as icon;
use sandtable_rules::internal::{Part, Shelf};

use super::rows::{self, heading, spaced};
use crate::planner::{Planner, Swatch, Tool};
use crate::ui::Studio;
use crate::ui::widgets::{self, capitalised};

pub(super) fn show(ui: &mut Ui, planner: &Planner, studio: &mut Studio) {
    let sketch = planner.sketch();
    rows::tiles(ui, |ui| {
        rows::icon_tile(ui, (icon::CURSOR, "Select"), Tool::Select, planner, studio);
        for (index, swatch) in planner.swatches.iter().enumerate() {
            let (room, response) =
                rows::tile(ui, &capitalised(&spaced(swatch.kind.word)), Tool::Paint(index), planner, studio);
            paint(ui.painter(), swatch, room, studio);
            response.on_hover_text(&swatch.kind.summary);
        }
        rows::icon_tile(ui, (icon::ERASER, "Erase"), Tool::Erase, planner, studio);
    });
    heading(ui, "On the table");
    if sketch.terrain.is_empty() {
        widgets::small(ui, "Nothing yet.");
    }
    ui.spacing_mut().item_spacing.y = 1.0;
    for (index, feature) in sketch.terrain.iter().enumerate() {
        let (part, kind) = (Part::On(Shelf::Terrain, index), capitalised(&spaced(feature.kind.word)));
        let remark = match (&feature.cells[..], sketch.table.size()) {
            (_, Some(_)) => feature.name.as_ref().map(|_| kind.clone()).unwrap_or_default(),
            ([], _) => "covered".into(),
            ([only], _) => only.to_string(),
            ([first, rest @ ..], _) => format!("{first} and {} more", rest.len()),
        };
        let swatch = planner.swatches.iter().find(|swatch| swatch.kind.word == feature.kind.word);
        let sign = |painter: &Painter, room| swatch.into_iter().for_each(|swatch| paint(painter, swatch, room, studio));
        let is_clicked =
            rows::row(ui, (feature.name.as_ref().unwrap_or(&kind), &remark), planner.selected == Some(part), sign);
        rows::section(ui, (planner, part), is_clicked, studio, |_, _| {});
    }
}

fn paint(painter: &Painter, swatch: &Swatch, room: Rect, studio: &mut Studio) {
    let whole = Rect::from_center_size(room.center(), egui::vec2(8.0, 1.0) * room.height() / swatch.share);
    studio.pictures.paint(&painter.with_clip_rect(room), &swatch.picture, whole, Color32::WHITE);
}
