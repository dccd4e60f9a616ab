//! The umpire's panel, and the computer's orders for whoever moves its figures.

use bevy_egui::egui::{self, Response, Ui};
use egui_phosphor::regular as icon;
use sandtable_rules::internal::{Override, Recruit, Spot, Station};
use sandtable_rules::{PieceId, Place, Pose, Side};

use crate::intent::{Gesture, Play, Umpire};
use crate::session::{Gavel, Session, stack};
use crate::table::{self, Lens};
use crate::ui::Studio;
use crate::ui::bar::Words;
use crate::ui::theme::{self, INK, PARCHMENT};
use crate::ui::widgets::{self, capitalised, caption, small, text};

/// A piece on a free table is turned by so many degrees at a time.
const TURN: f64 = 15.0;

pub(super) fn orders(ui: &mut Ui, session: &Session) {
    if session.orders.is_empty() || session.gavel.is_some() {
        return;
    }
    theme::card().fill(PARCHMENT).inner_margin(10).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.label(text("The computer's orders", theme::serif(17.0), INK));
        let list = egui::ScrollArea::vertical().id_salt("orders").max_height(190.0).min_scrolled_height(190.0);
        list.auto_shrink([false, true]).stick_to_bottom(true).show(ui, |ui| {
            session.orders.iter().for_each(|order| drop(ui.label(text(order, theme::book(15.0), INK))));
        });
    });
}

pub(super) fn words(session: &Session, gavel: &Gavel) -> Words {
    let detail = match (&gavel.recruit, session.hand.selected) {
        (Some((_, name)), _) => format!("Click the table to add {name}."),
        (_, Some(piece)) => {
            format!("Click the ground to put {} there, or use the buttons.", session.scenario().piece(piece).name)
        }
        _ => "Click a piece, or choose one on the right. Every change is logged, and can be undone.".into(),
    };
    let notice = session.notice.clone().map(|notice| (notice.text, notice.rule));
    Words { side: None, headline: "The umpire has stopped the game".into(), detail, notice }
}

/// From the right.
pub(super) fn buttons(ui: &mut Ui, studio: &mut Studio) {
    if widgets::primary(ui, "Play on").clicked() {
        studio.emit(Umpire::ToggleGavel);
    }
    if widgets::bar_button(ui, icon::ARROW_U_UP_LEFT, "Undo", false).clicked() {
        studio.emit(Play::Undo);
    }
}

pub(super) fn mouse(response: &Response, session: &Session, lens: &Lens, studio: &mut Studio) {
    let at = response.hover_pos();
    let pick = at.and_then(|at| table::pick(session, lens, at));
    let touch = at.filter(|_| session.is_on_a_free_table()).map(|at| table::touch(session, lens, at));
    if pick.map(|pick| pick.cell) != session.hand.pointer || touch != session.hand.tape.touch {
        studio.emit(Play::Hover(pick.map(|pick| pick.cell)));
        studio.intents.extend(session.is_on_a_free_table().then(|| Gesture::Point(touch).into()));
    }
    match (touch, pick) {
        _ if response.secondary_clicked() => studio.emit(Umpire::Take(None)),
        _ if !response.clicked() => {}
        (Some(touch), _) => studio.emit(Umpire::Click(Spot::Point(touch.place.round().into()), touch.piece)),
        (_, Some(pick)) => {
            let there = stack(session.battle(), pick.cell);
            studio.emit(Umpire::Click(
                Spot::Cell(pick.cell),
                if pick.on_leader { there.last() } else { there.first() }.copied(),
            ));
        }
        _ => {}
    }
}

pub(super) fn panel(ui: &mut Ui, session: &Session, gavel: &Gavel, studio: &mut Studio) {
    let scenario = session.scenario();
    caption(ui, "Umpire");
    theme::card().inner_margin(10).show(ui, |ui| {
        ui.spacing_mut().item_spacing = egui::vec2(4.0, 5.0);
        ui.spacing_mut().button_padding.x = 8.0;
        let known = session.stage.view.pieces.iter().filter(|piece| piece.place != Place::Unknown);
        let pieces = known.map(|piece| {
            let whereabouts = match piece.place {
                Place::Lost => " (lost)",
                place if place.is_on_the_table() => "",
                _ => " (off the table)",
            };
            (piece.id, format!("{}{whereabouts}", piece.name))
        });
        let held = session.hand.selected.map_or("Choose a piece", |piece| &scenario.piece(piece).name);
        if let Some(piece) = widgets::drop_down(ui, "Piece", held.into(), pieces) {
            studio.emit(Umpire::Take(Some(piece)));
        }
        session.hand.selected.into_iter().for_each(|piece| of_a_piece(ui, session, piece, studio));
        for side in Side::BOTH {
            let (label, stocks) = (format!("Add to {}", scenario.sides[side].name), gavel.stocks.iter());
            if let Some(stock) =
                widgets::drop_down(ui, &label, (&label).into(), stocks.map(|stock| (stock, stock.sample.name.clone())))
            {
                studio.emit(Umpire::Recruit(stock.recruit(side), stock.sample.name.clone()));
            }
        }
    });
}

fn of_a_piece(ui: &mut Ui, session: &Session, piece: PieceId, studio: &mut Studio) {
    let (battle, shown) = (session.battle(), &session.stage.view.pieces[piece.index()]);
    let is_lost = shown.place == Place::Lost;
    small(ui, format!("Strength {} of {}", if is_lost { 0 } else { shown.strength }, shown.full_strength));
    let hits = if is_lost { shown.full_strength } else { 1 };
    let mut rulings = vec![
        ("Damage".into(), false, Override::Damage { piece, hits: 1 }),
        ("Restore".into(), false, Override::Restore { piece, hits, at: None }),
        ("Remove as lost".into(), false, Override::Remove { piece }),
        ("Withdraw".into(), false, Override::Withdraw { piece }),
    ];
    rulings.extend([("Turn left", -1.0), ("Turn right", 1.0)].into_iter().filter_map(|(label, way)| {
        Some((label.into(), false, Override::Move { piece, to: turned(session, piece, way)? }))
    }));
    rulings.extend(battle.statuses(piece).into_iter().map(|(status, is_on)| {
        (capitalised(&status.replace('-', " ")), is_on, Override::Status { piece, status, on: !is_on })
    }));
    ui.horizontal_wrapped(|ui| {
        for (label, is_on, ruling) in rulings {
            if widgets::toggle(ui, &label, is_on).clicked() {
                studio.emit(Umpire::Overrule(ruling));
            }
        }
        if widgets::button(ui, "Add one like it").clicked() {
            studio.emit(Umpire::Recruit(Recruit::Like(piece), format!("one like {}", shown.name)));
        }
    });
}

/// Where it stands, a step clockwise or back. None if it has no facing.
fn turned(session: &Session, piece: PieceId, way: f64) -> Option<Station> {
    let (battle, table) = (session.battle(), &session.scenario().table);
    let posed = |pose: Pose| (Spot::Point(pose.at()), pose.degrees(), TURN);
    let (spot, degrees, step) = battle.place(piece).pose().map(posed).or_else(|| {
        let degrees = table.grid().degrees(battle.facing(piece)?).into();
        Some((Spot::Cell(battle.place(piece).cell()?), degrees, 360.0 / table.facings().len() as f64))
    })?;
    Some(Station { spot, degrees: Some((degrees + way * step).rem_euclid(360.0)) })
}
