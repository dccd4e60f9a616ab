//! M6: reinforcements.

use super::state::{Phase, Step};
use super::{Mowabe, verbs};
use crate::dice::{Die, Roll, Umpire};
use crate::{Action, Cell, PieceId, Place};

pub(super) const FIRST_TURN_OF_ARRIVALS: u16 = 3;
pub(super) const ARRIVES_ON: u8 = 5;

impl Mowabe {
    /// At the end of a turn: who arrives, by the dice or by the scenario's timetable (T10).
    pub(super) fn reinforce(&mut self, umpire: &mut Umpire) {
        self.state.phase = Phase::Arrive;
        let sides = [self.state.first, self.state.first.enemy()];
        let dice_are_due = self.field.turn >= FIRST_TURN_OF_ARRIVALS;
        for side in sides.into_iter().filter(|_| dice_are_due) {
            for piece in self.awaited(side) {
                let roll = Roll::new("M6", "arrival", side, Die::test(ARRIVES_ON)).about(piece);
                let roll = roll.telling(|thrown| if thrown.hits() > 0 { "arrived" } else { "stayed on the road" });
                if umpire.roll(roll).hits() > 0 {
                    self.call_up(piece, "M6", umpire);
                }
            }
        }
        self.field.call_up_by_the_timetable(umpire);
        let arrivals: Vec<_> =
            sides.into_iter().flat_map(|side| self.due(side)).map(|piece| Step::Arrive { piece }).collect();
        self.then(arrivals.into_iter().chain([Step::NextTurn]));
    }

    /// The hexes that the owner may name.
    pub(super) fn entries(&self, piece: PieceId) -> Vec<Action> {
        let side = self.field.side(piece);
        let is_baseline = |&cell: &Cell| self.field.table().depth(cell, self.baseline(side)) == 0;
        let hexes = match self.field.scenario.piece(piece).at {
            Some(cell) => vec![cell],
            None if self.profile(piece).floats() => self.nearest_water(piece),
            None => self.fixed.back_rows[side].iter().copied().filter(is_baseline).collect(),
        };
        hexes.into_iter().map(|cell| verbs::ENTER.to(piece, cell)).collect()
    }

    /// The free water hexes nearest a boat's baseline.
    pub(super) fn nearest_water(&self, boat: PieceId) -> Vec<Cell> {
        let depth = |cell| self.field.table().depth(cell, self.baseline(self.field.side(boat)));
        let free = || self.fixed.waters.iter().copied().filter(|&cell| self.field.is_empty(cell));
        let least = free().map(depth).min();
        free().filter(|&cell| Some(depth(cell)) == least).collect()
    }

    /// M6: 1-2 the hex to the owner's left, 3-4 the one named, 5-6 the one to his right.
    pub(super) fn enter(&mut self, piece: PieceId, named: Cell, umpire: &mut Umpire) {
        let side = self.field.side(piece);
        let cell = if self.profile(piece).floats() || self.field.scenario.piece(piece).at.is_some() {
            Some(named)
        } else {
            let roll = Roll::new("M6", "the hex of entry", side, Die::D6).about(piece).telling(|thrown| {
                match thrown.total() {
                    1 | 2 => "strayed a hex to the left",
                    3 | 4 => "found the hex named",
                    _ => "strayed a hex to the right",
                }
            });
            let face = umpire.roll(roll).total();
            self.field.table().to_the_right(named, self.baseline(side), i32::from((face - 1) / 2) - 1)
        };
        match cell.filter(|&cell| self.has_room_for(piece, cell)) {
            Some(cell) => self.bring_on(piece, cell, "M6", umpire),
            None => self.keep_waiting(piece, umpire),
        }
    }

    pub(super) fn keep_waiting(&self, piece: PieceId, umpire: &mut Umpire) {
        umpire.note("M6", self.field.side(piece), || {
            format!("{} had no free hex of the table there, and must try again next turn.", self.field.name(piece))
        });
    }

    /// Whether a piece that comes onto the table may be put in this hex.
    pub(super) fn has_room_for(&self, piece: PieceId, cell: Cell) -> bool {
        let profile = self.profile(piece);
        if profile.is_officer() {
            self.officer_may_stop(piece, cell)
        } else {
            profile.flies() || self.field.unit_at(cell).is_none() && self.ground(cell).admits(profile)
        }
    }

    pub(super) fn bring_on(&mut self, piece: PieceId, cell: Cell, rule: &'static str, umpire: &mut Umpire) {
        if self.profile(piece).flies() {
            self.field.place(piece, Place::Aloft(cell), rule, umpire);
        } else {
            self.field.place(piece, Place::At(cell), rule, umpire);
            self.drive_off_officers(self.field.side(piece).enemy(), &[cell]);
        }
    }
}
