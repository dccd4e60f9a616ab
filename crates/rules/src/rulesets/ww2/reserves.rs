//! W7: reserves come up in batches, and enter on the baseline with any arrivals that the scenario has timed (T10).

use super::Ww2;
use crate::dice::{Die, Roll, Umpire};
use crate::words::counted;
use crate::{Cell, PieceId, Place};

pub(super) const FIRST_TURN: u16 = 2;

impl Ww2 {
    /// The next reserve joins the waiting batch, and one die decides for them all.
    pub(super) fn roll_for_reserves(&mut self, umpire: &mut Umpire) {
        let side = self.field.active;
        let reserves = &mut self.state.reserves[side];
        if self.field.turn < FIRST_TURN || reserves.queue.is_empty() {
            return;
        }
        let batch = reserves.queue.len().min(usize::from(reserves.waiting) + 1);
        let needs = self.fixed.numbers[side].reserves_on;
        let rolled = umpire.roll_and_tell(Roll::new("W7", "reserves", side, Die::test(needs)), |rolled| {
            let batch = counted(batch, "unit");
            match rolled.hits() {
                0 => format!("needed {needs}+ for reserves, and left {batch} waiting"),
                _ => format!("brought up {batch} from reserve"),
            }
        });
        let arrivals = if rolled.hits() > 0 { batch } else { 0 };
        reserves.waiting = (batch - arrivals) as u16;
        for unit in reserves.queue.drain(..arrivals) {
            self.field.place(unit, Place::Due, "W7", umpire);
        }
    }

    /// For a unit that is due: the free squares of the baseline, or the one that the scenario names.
    pub(super) fn entries(&self, unit: PieceId) -> impl Iterator<Item = Cell> {
        let named = self.field.scenario.piece(unit).at;
        let baseline = self.field.table().band(self.baseline(), named.is_none().into());
        named.into_iter().chain(baseline).filter(|&cell| self.has_room(cell))
    }

    pub(super) fn bring_on(&mut self, unit: PieceId, cell: Cell, umpire: &mut Umpire) {
        self.field.place(unit, Place::At(cell), "W7", umpire);
        self.enter_square(unit, cell, umpire);
    }

    /// Does what needs no decision, and says whether there was any such thing. Those with no room wait (T11).
    pub(super) fn step_arrivals(&mut self, umpire: &mut Umpire) -> bool {
        let aircraft = self.due().find(|&piece| self.is_aircraft(piece));
        let named =
            |unit| self.field.scenario.piece(unit).at.filter(|&cell| self.has_room(cell)).map(|cell| (unit, cell));
        let fixed = self.due().find_map(named);
        if let Some(aircraft) = aircraft {
            self.field.place(aircraft, Place::OnCall, "T10", umpire);
        } else if let Some((unit, cell)) = fixed {
            self.bring_on(unit, cell, umpire);
        } else if self.due().any(|unit| self.entries(unit).next().is_some()) {
            return false;
        } else {
            self.begin_moves();
        }
        true
    }
}
