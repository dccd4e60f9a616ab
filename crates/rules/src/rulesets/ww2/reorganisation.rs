//! W13: disrupted units recover, or retire.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::Ww2;
use super::state::{DISRUPTED, MOVED, Stage, Step};
use crate::dice::{Die, Roll, Umpire};
use crate::{Cell, Gait, PieceId};

impl Ww2 {
    /// Whether a friend in good order would be next to the unit in this square.
    pub(super) fn is_helped(&self, unit: PieceId, cell: Cell) -> bool {
        let mut friends = self.field.units_beside(cell, self.field.side(unit));
        friends.any(|friend| friend != unit && !self.field.has(friend, DISRUPTED))
    }

    /// The rearmost roll first, so that they make room for those in front.
    pub(super) fn begin_reorganisation(&mut self) {
        let disrupted = self.units(self.field.active).filter(|&(unit, _)| self.field.has(unit, DISRUPTED));
        let mut disrupted: Vec<_> = disrupted.collect();
        disrupted.sort_by_key(|&(_, cell)| self.depth(cell));
        let test = |&(unit, cell): &(PieceId, Cell)| Step::Recover { unit, helped: self.is_helped(unit, cell) };
        self.state.pending = disrupted.iter().rev().map(test).collect();
        self.state.stage = Stage::Reorganising;
    }

    /// Carries out the next step, unless it is a retirement with a choice of squares (T6).
    pub(super) fn step_reorganisation(&mut self, umpire: &mut Umpire) -> bool {
        match self.state.pending.last().copied() {
            Some(Step::Recover { unit, helped }) => self.recover(unit, helped, umpire),
            Some(Step::Retire { unit }) => match self.retirements(unit)[..] {
                [_, _, ..] => return false,
                ref only => self.retire(unit, only.first().copied(), umpire),
            },
            None => {
                self.clear_mines(umpire);
                self.end_player_turn(umpire);
            }
        }
        true
    }

    fn recover(&mut self, unit: PieceId, helped: bool, umpire: &mut Umpire) {
        self.state.pending.pop();
        // It has spent this turn in disorder, and not in clearing mines.
        self.field.mark(unit, MOVED);
        let needs = self.numbers(unit).recovers_on(helped);
        let roll = Roll::new("W13", "recovery", self.field.active, Die::test(needs)).about(unit);
        let rolled = umpire.roll_and_tell(roll, |rolled| match rolled.hits() {
            0 => format!("needed {needs}+, and stayed disrupted"),
            _ => "recovered".into(),
        });
        if rolled.hits() > 0 {
            self.field.unmark(unit, DISRUPTED);
        } else if !helped && self.profile(unit).pace > 0 {
            self.state.pending.push(Step::Retire { unit });
        }
    }

    /// The unit whose retirement is being decided.
    pub(super) fn retiring(&self) -> Option<PieceId> {
        match (self.state.stage, self.state.pending.last()) {
            (Stage::Reorganising, Some(&Step::Retire { unit })) => Some(unit),
            _ => None,
        }
    }

    /// The free squares toward the baseline, the standing choice (T7) first.
    pub(super) fn retirements(&self, unit: PieceId) -> SmallVec<[Cell; 3]> {
        let Some(from) = self.field.cell(unit) else { return SmallVec::new() };
        let side = self.field.side(unit);
        let behind = self.field.table().rearward(from, self.field.scenario.sides[side].edge);
        let mut cells: SmallVec<[Cell; 3]> = behind.filter(|&cell| self.has_room(cell)).collect();
        cells.sort_by_key(|&cell| {
            let is_slanting = cell.row() != from.row() && cell.column() != from.column();
            let safety =
                (self.ground_for(side, cell).cover, self.is_helped(unit, cell), !self.is_in_contact(side, cell));
            (self.is_mined(cell), Reverse(safety), is_slanting)
        });
        cells
    }

    /// With nowhere to go it is destroyed.
    pub(super) fn retire(&mut self, unit: PieceId, to: Option<Cell>, umpire: &mut Umpire) {
        self.state.pending.pop();
        if let Some((from, to)) = self.field.cell(unit).zip(to) {
            self.field.travel(unit, &[from, to], Gait::Retreat, None, umpire);
            self.enter_square(unit, to, umpire);
        } else {
            umpire.note("W13", self.field.active, || format!("{} had nowhere to retire.", self.field.name(unit)));
            self.destroy(unit, "W13", umpire);
        }
    }
}
