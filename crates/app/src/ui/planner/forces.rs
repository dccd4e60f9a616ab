//! A side: its totals against the rules' limits, the units that it can raise, and its roster.

use bevy_egui::egui::{self, Color32, Painter, Ui};
use egui_phosphor::regular as icon;
use sandtable_rules::internal::{Part, Spot};
use sandtable_rules::{PieceId, Place};
use sandtable_sheet::liveried_counter;

use super::form;
use super::rows;
use crate::intent::{Edit, Intent};
use crate::planner::{Leaf, Planner, Tool};
use crate::ui::Studio;
use crate::ui::theme::{self, ALARM, MUTED, PARCHMENT, SMALL};
use crate::ui::widgets::{self, text};

pub(super) fn show(ui: &mut Ui, planner: &Planner, studio: &mut Studio) {
    let side = planner.side;
    rows::sides(ui, planner, studio);
    totals(ui, planner);
    let (mut leaf, listed) = (planner.leaf, format!("Roster ({})", planner.sketch().sides[side].pieces().count()));
    widgets::one_of(
        ui,
        &mut leaf,
        [(Leaf::Stocks, "Add units".into()), (Leaf::Roster, listed), (Leaf::Army, "Army".into())],
    );
    if leaf != planner.leaf {
        studio.emit(Edit::Show(leaf));
    }
    match planner.leaf {
        Leaf::Stocks => stocks(ui, planner, studio),
        Leaf::Roster => roster(ui, planner, studio),
        Leaf::Army => army(ui, planner, studio),
    }
}

fn army(ui: &mut Ui, planner: &Planner, studio: &mut Studio) {
    let side = planner.side;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let (room, _) = ui.allocate_exact_size(egui::vec2(64.0, 40.0), egui::Sense::hover());
        studio.pictures.paint(
            ui.painter(),
            &sandtable_sheet::flag(side, planner.sketch().sides[side].livery),
            room,
            Color32::WHITE,
        );
        for (label, to_save, what) in [
            ("Save army", true, "Keep its colours, flag and units, to use in another scenario"),
            ("Load army", false, "Take a saved army in place of this one"),
        ] {
            if widgets::button(ui, label).on_hover_text(what).clicked() {
                studio.emit(Intent::BrowseArmies { to_save });
            }
        }
    });
    form::show(ui, planner, Part::side(side), studio);
}

fn stocks(ui: &mut Ui, planner: &Planner, studio: &mut Studio) {
    let side = planner.side;
    rows::tiles(ui, |ui| {
        for (index, stock) in planner.stocks.iter().enumerate() {
            let (room, response) = rows::tile(ui, &stock.sample.name, Tool::Enlist(index), planner, studio);
            studio.pictures.paint(
                ui.painter(),
                &liveried_counter(stock.sample.look, side, planner.sketch().sides[side].livery),
                room.expand(4.0),
                Color32::WHITE,
            );
            if response
                .on_hover_text(format!("{}\nRight-click adds one off the table.", stock.kind))
                .secondary_clicked()
            {
                studio.emit(Edit::Reserve(index));
            }
        }
    });
    widgets::small(ui, "Right-click a type to add one off the table.");
}

fn roster(ui: &mut Ui, planner: &Planner, studio: &mut Studio) {
    let (sketch, side) = (planner.sketch(), planner.side);
    ui.spacing_mut().item_spacing.y = 1.0;
    for piece in sketch.sides[side].pieces() {
        let (setup, part) = (sketch.piece(piece), planner.draft().part_of(piece));
        let sign = |painter: &Painter, room: egui::Rect| {
            studio.pictures.paint(
                painter,
                &liveried_counter(setup.look, side, setup.livery),
                room.expand(3.0),
                Color32::WHITE,
            );
        };
        let is_clicked =
            rows::row(ui, (&setup.name, &whereabouts(planner, piece)), planner.selected == Some(part), sign);
        rows::section(ui, (planner, part), is_clicked, studio, |ui, studio| {
            if widgets::icon_only(ui, icon::COPY, "Add another like it (Ctrl+D)").clicked() {
                studio.emit(Edit::Duplicate(piece));
            }
            if setup.spot().is_some()
                && widgets::button(ui, "Hold in reserve").on_hover_text("Take it off the table").clicked()
            {
                studio.emit(Edit::HoldBack(piece));
            }
        });
    }
}

fn totals(ui: &mut Ui, planner: &Planner) {
    theme::card().inner_margin(10).show(ui, |ui| {
        ui.spacing_mut().item_spacing = egui::vec2(4.0, 0.0);
        ui.spacing_mut().interact_size.y = 18.0;
        for total in planner.sketch().totals(planner.side) {
            ui.horizontal(|ui| {
                widgets::small(ui, &total.label);
                widgets::from_the_right(ui, |ui| {
                    let colour = if total.is_over { ALARM } else { PARCHMENT };
                    total.limit.iter().for_each(|limit| drop(ui.label(text(limit, theme::sans(SMALL), MUTED))));
                    ui.label(text(total.count.to_string(), theme::strong(13.5), colour));
                    if total.is_over {
                        ui.label(text(icon::WARNING, theme::icons(14.0), colour));
                    }
                });
            });
        }
    });
}

fn whereabouts(planner: &Planner, piece: PieceId) -> String {
    let (sketch, setup) = (planner.sketch(), planner.sketch().piece(piece));
    let turn = setup.arrives.filter(|&turn| turn > 1).map(|turn| format!("turn {turn}"));
    match (planner.battle.place(piece), setup.spot(), turn) {
        (Place::Aboard(carrier), ..) => format!("in {}", sketch.piece(carrier).name),
        (_, Some(Spot::Cell(cell)), Some(turn)) => format!("{cell}, {turn}"),
        (.., Some(turn)) => turn,
        (_, Some(spot), _) => spot.to_string(),
        _ => "off the table".into(),
    }
}
