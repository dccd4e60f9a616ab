//! What is under the pointer, in either view.

use bevy::prelude::*;
use bevy_egui::egui::Pos2;
use sandtable_rules::{Cell, PieceView, Role};

use super::{Lens, TableView, flat};
use crate::session::{Session, Touch, stack};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pick {
    pub cell: Cell,
    /// The pointer is on a leader, and not on the unit that he is with.
    pub on_leader: bool,
}

pub fn pick(session: &Session, lens: &Lens, at: Pos2) -> Option<Pick> {
    let table = &session.scenario().table;
    if let Some(piece) = lens.piece_at(at).map(|piece| &session.stage.view.pieces[piece.index()])
        && let Some(cell) = piece.place.cell()
    {
        return Some(Pick { cell, on_leader: piece.role == Role::Leader });
    }
    let cell = lens.cell_at(table, at)?;
    let facing = stack(session.battle(), cell).into_iter().find_map(|piece| session.battle().facing(piece));
    let seat = Vec2::from(table.centre(cell)) + flat::leader_seat(facing, lens) * lens.facing();
    Some(Pick { cell, on_leader: lens.view() == TableView::Flat && lens.on_table(at).distance(seat) < 0.2 })
}

/// On a free table.
pub fn touch(session: &Session, lens: &Lens, at: Pos2) -> Touch {
    let place = session.scenario().table.measured(lens.on_table(at).into());
    let is_there =
        |piece: &&PieceView| piece.footprint.zip(piece.place.pose()).is_some_and(|(it, pose)| it.covers(pose, place));
    let struck = lens.piece_at(at).map(|piece| &session.stage.view.pieces[piece.index()]);
    let piece = struck.or_else(|| session.stage.view.pieces.iter().find(is_there));
    Touch { place: place.into(), piece: piece.map(|piece| piece.id) }
}
