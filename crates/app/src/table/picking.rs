//! What is under the pointer, in either view.

use bevy::prelude::*;
use bevy_egui::egui::Pos2;
use sandtable_rules::{Cell, Role};

use super::{Lens, TableView, flat};
use crate::session::{Session, stack};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pick {
    pub cell: Cell,
    /// The pointer is on a leader, and not on the unit that he is with.
    pub on_leader: bool,
}

pub fn pick(session: &Session, lens: &Lens, at: Pos2) -> Option<Pick> {
    let table = &session.scenario().table;
    if let Some(piece) = lens.piece_at(at).map(|piece| &session.stage.view.pieces[piece.index()]) {
        return Some(Pick { cell: piece.place.cell()?, on_leader: piece.role == Role::Leader });
    }
    let cell = lens.cell_at(table, at)?;
    let facing = stack(session.battle(), cell).into_iter().find_map(|piece| session.battle().facing(piece));
    let seat = Vec2::from(table.centre(cell)) + flat::leader_seat(facing, lens) * lens.facing();
    Some(Pick { cell, on_leader: lens.view() == TableView::Flat && lens.on_table(at).distance(seat) < 0.2 })
}
