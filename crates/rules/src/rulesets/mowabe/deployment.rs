//! M5: who starts on the table, and where.

use super::state::Step;
use super::{Mowabe, verbs};
use crate::dice::{Die, Roll, Umpire};
use crate::{Action, BySide, Cell, PieceId, Place, Side};

pub(super) const STARTS_ON: u8 = 5;
pub(super) const BACK_ROWS: u8 = 2;

impl Mowabe {
    /// M5: the senior officer, who is the first listed, always starts. Every other unplaced piece rolls.
    pub(super) fn muster(&mut self, umpire: &mut Umpire) {
        for side in Side::BOTH {
            let senior = self.field.army(side).find(|&piece| self.profile(piece).is_officer());
            for piece in self.awaited(side) {
                let roll = Roll::new("M5", "starting on the table", side, Die::test(STARTS_ON))
                    .about(piece)
                    .telling(|thrown| if thrown.hits() > 0 { "started on the table" } else { "stayed on the road" });
                if Some(piece) == senior || umpire.roll(roll).hits() > 0 {
                    self.call_up(piece, "M5", umpire);
                }
            }
        }
        self.then([Step::Pick { side: Side::First }, Step::Pick { side: Side::Second }, Step::StartDeployment]);
    }

    /// Absent pieces whose arrival the scenario leaves to the dice (T10).
    pub(super) fn awaited(&self, side: Side) -> Vec<PieceId> {
        let is_diced =
            |piece| self.field[piece].place == Place::Absent && self.field.scenario.piece(piece).arrives.is_none();
        self.field.army(side).filter(|&piece| is_diced(piece)).collect()
    }

    pub(super) fn call_up(&mut self, piece: PieceId, rule: &'static str, umpire: &mut Umpire) {
        self.field.place(piece, Place::Due, rule, umpire);
    }

    /// M5: a side with no unit starting picks one.
    pub(super) fn picks(&self, side: Side) -> Vec<Action> {
        let is_unit = |&piece: &PieceId| self.profile(piece).kind.counts;
        let starts = |piece| self.field.cell(piece).is_some() || self.field[piece].place == Place::Due;
        if self.field.army(side).filter(is_unit).any(starts) {
            return Vec::new();
        }
        self.awaited(side).into_iter().filter(is_unit).map(|unit| verbs::PICK.by(unit)).collect()
    }

    /// M5: the side with more to deploy begins, and the other may pass as often as the difference.
    pub(super) fn start_deployment(&mut self) {
        let due = BySide::from_fn(|side| self.due(side).count() as u16);
        self.state.passes = BySide::from_fn(|side| due[side.enemy()].saturating_sub(due[side]));
        self.then([Step::Deploy {
            side: if due[Side::Second] > due[Side::First] { Side::Second } else { Side::First },
        }]);
    }

    pub(super) fn due(&self, side: Side) -> impl Iterator<Item = PieceId> {
        self.field.army(side).filter(|&piece| self.field[piece].place == Place::Due)
    }

    pub(super) fn can_deploy(&self, side: Side) -> bool {
        let has_a_hex = |piece| self.fixed.back_rows[side].iter().any(|&cell| self.has_room_for(piece, cell));
        self.due(side).any(|piece| has_a_hex(piece) || !self.deployment_hexes(piece).is_empty())
    }

    pub(super) fn deployments(&self, side: Side, piece: Option<PieceId>) -> Vec<Action> {
        match piece {
            Some(piece) if self.field.side(piece) == side && self.field[piece].place == Place::Due => {
                self.deployment_hexes(piece).into_iter().map(|cell| verbs::DEPLOY.to(piece, cell)).collect()
            }
            None if self.state.passes[side] > 0 && self.can_deploy(side.enemy()) => vec![verbs::PASS.alone()],
            _ => Vec::new(),
        }
    }

    fn deployment_hexes(&self, piece: PieceId) -> Vec<Cell> {
        let side = self.field.side(piece);
        let is_free = |&cell: &Cell| self.has_room_for(piece, cell);
        let hexes: Vec<_> = self.fixed.back_rows[side].iter().copied().filter(is_free).collect();
        if hexes.is_empty() && self.profile(piece).floats() { self.nearest_water(piece) } else { hexes }
    }

    pub(super) fn deploy(&mut self, piece: PieceId, cell: Cell, umpire: &mut Umpire) {
        self.then([Step::Deploy { side: self.field.side(piece).enemy() }]);
        self.bring_on(piece, cell, "M5", umpire);
    }

    pub(super) fn pass(&mut self, side: Side, umpire: &mut Umpire) {
        self.state.passes[side] -= 1;
        umpire.note("M5", side, || format!("{} passed.", self.field.scenario.sides[side].name));
        self.then([Step::Deploy { side: side.enemy() }]);
    }

    /// This side has nothing left to deploy. When neither has, M5: the higher roll must move first.
    pub(super) fn skip_deployment(&mut self, side: Side, umpire: &mut Umpire) {
        if self.can_deploy(side.enemy()) {
            self.then([Step::Deploy { side: side.enemy() }]);
        } else {
            self.state.first = self.field.scenario.first.unwrap_or_else(|| umpire.roll_off("M5", "the first move"));
            self.then([Step::NextTurn]);
        }
    }
}
