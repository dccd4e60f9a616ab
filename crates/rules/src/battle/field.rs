//! What every rule set has: pieces on a table, a turn, and perhaps an outcome.

use std::hash::BuildHasher;
use std::ops::Index;
use std::sync::Arc;

use rustc_hash::FxBuildHasher;

use super::{Piece, Status};
use crate::dice::Umpire;
use crate::{BySide, Cell, Event, Facing, Gait, Outcome, PieceId, Place, Pose, Role, Scenario, Side, Table};

/// Who stands in a cell. Two leaders share one only while the enemy's is being driven off (T12).
#[derive(Clone, Copy, Debug, Default)]
struct Occupants {
    unit: Option<PieceId>,
    leaders: BySide<Option<PieceId>>,
}

#[derive(Clone, Debug)]
pub(crate) struct Field {
    pub(crate) scenario: Arc<Scenario>,
    /// 0 until the first turn begins.
    pub(crate) turn: u16,
    pub(crate) active: Side,
    pub(crate) outcome: Option<Outcome>,
    pieces: Vec<Piece>,
    occupants: Vec<Occupants>,
}

impl PartialEq for Field {
    fn eq(&self, other: &Self) -> bool {
        self.pieces == other.pieces
            && (self.turn, self.active, &self.outcome) == (other.turn, other.active, &other.outcome)
    }
}

impl Index<PieceId> for Field {
    type Output = Piece;

    fn index(&self, piece: PieceId) -> &Piece {
        &self.pieces[piece.index()]
    }
}

impl Field {
    pub(crate) fn new(scenario: Arc<Scenario>, pieces: Vec<Piece>) -> Self {
        let occupants = vec![Occupants::default(); scenario.table.area()];
        let mut field = Self { scenario, turn: 0, active: Side::First, outcome: None, pieces, occupants };
        for piece in field.ids() {
            field.put(piece, field[piece].place);
        }
        field
    }

    /// The same for equal fields, and seldom for others. It is for look-up only, and may differ between machines.
    pub(crate) fn digest(&self) -> u64 {
        FxBuildHasher.hash_one(&self.pieces)
    }

    pub(crate) fn table(&self) -> &Table {
        &self.scenario.table
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = PieceId> + use<> {
        (0..self.pieces.len()).map(PieceId::new)
    }

    pub(crate) fn army(&self, side: Side) -> impl Iterator<Item = PieceId> + use<> {
        self.scenario.sides[side].pieces()
    }

    pub(crate) fn side(&self, piece: PieceId) -> Side {
        self.scenario.piece(piece).side
    }

    pub(crate) fn name(&self, piece: PieceId) -> &str {
        &self.scenario.piece(piece).name
    }

    pub(crate) fn strength(&self, piece: PieceId) -> u8 {
        self.scenario.piece(piece).strength.saturating_sub(self[piece].hits)
    }

    /// The cell that a piece is on or over.
    pub(crate) fn cell(&self, piece: PieceId) -> Option<Cell> {
        self[piece].place.cell()
    }

    pub(crate) fn is_aloft(&self, piece: PieceId) -> bool {
        matches!(self[piece].place, Place::Aloft(_))
    }

    pub(crate) fn has(&self, piece: PieceId, any_of: Status) -> bool {
        self[piece].status.has_any(any_of)
    }

    /// The unit on the ground in a cell.
    pub(crate) fn unit_at(&self, cell: Cell) -> Option<PieceId> {
        self.occupants[self.table().index(cell)].unit
    }

    pub(crate) fn leader_at(&self, cell: Cell, side: Side) -> Option<PieceId> {
        self.occupants[self.table().index(cell)].leaders[side]
    }

    /// Nothing stands in it.
    pub(crate) fn is_empty(&self, cell: Cell) -> bool {
        self.unit_at(cell).is_none() && Side::BOTH.iter().all(|&side| self.leader_at(cell, side).is_none())
    }

    /// The leader who shares a unit's cell.
    pub(crate) fn leader_with(&self, unit: PieceId) -> Option<PieceId> {
        let Place::At(cell) = self[unit].place else { return None };
        self.leader_at(cell, self.side(unit)).filter(|&leader| leader != unit)
    }

    /// A side's units on the ground next to a cell.
    pub(crate) fn units_beside(&self, cell: Cell, side: Side) -> impl Iterator<Item = PieceId> {
        let beside = self.table().neighbours(cell).iter().filter_map(|&next| self.unit_at(next));
        beside.filter(move |&unit| self.side(unit) == side)
    }

    pub(crate) fn passengers(&self, carrier: PieceId) -> impl Iterator<Item = PieceId> {
        self.army(self.side(carrier)).filter(move |&piece| self[piece].place == Place::Aboard(carrier))
    }

    pub(crate) fn mark(&mut self, piece: PieceId, status: Status) {
        self.pieces[piece.index()].status = self[piece].status | status;
    }

    pub(crate) fn unmark(&mut self, piece: PieceId, status: Status) {
        self.pieces[piece.index()].status = self[piece].status.without(status);
    }

    pub(crate) fn set_gauge(&mut self, piece: PieceId, gauge: u8) {
        self.pieces[piece.index()].gauge = gauge;
    }

    /// Puts a piece somewhere without a move: it arrives, boards, is lost or leaves.
    pub(crate) fn place(&mut self, piece: PieceId, place: Place, rule: &'static str, umpire: &mut Umpire) {
        let from = self[piece].place;
        self.put(piece, place);
        umpire.tell(|| Event::Placed { piece, from, to: place, rule: rule.into(), routed: false });
    }

    /// Puts a piece on a free table. One that was lost comes back whole.
    pub(crate) fn bring_on(&mut self, piece: PieceId, pose: Pose, rule: &'static str, umpire: &mut Umpire) {
        if self[piece].place == Place::Lost {
            self.pieces[piece.index()].hits = 0;
        }
        self.place(piece, Place::Posed(pose), rule, umpire);
    }

    /// A unit runs away. It is lost, but takes no hits for it.
    pub(crate) fn rout(&mut self, unit: PieceId, rule: &'static str, umpire: &mut Umpire) {
        let from = self[unit].place;
        self.put(unit, Place::Lost);
        umpire.tell(|| Event::Placed { piece: unit, from, to: Place::Lost, rule: rule.into(), routed: true });
    }

    /// Moves a piece along a path, with the leader who goes as far as the given cell.
    pub(crate) fn travel(
        &mut self,
        piece: PieceId,
        path: &[Cell],
        gait: Gait,
        escort: Option<(PieceId, Cell)>,
        umpire: &mut Umpire,
    ) {
        let Some(&end) = path.last() else { return };
        self.put(piece, gait.ending_in(end));
        if let Some((leader, cell)) = escort {
            self.put(leader, Place::At(cell));
        }
        umpire.tell(|| Event::Moved { piece, path: path.to_vec(), gait, escort });
    }

    /// Does nothing if there is no new facing to take.
    pub(crate) fn face(&mut self, piece: PieceId, facing: Option<Facing>, umpire: &mut Umpire) {
        if let Some(facing) = facing.filter(|&facing| self[piece].facing != Some(facing)) {
            self.pieces[piece.index()].facing = Some(facing);
            umpire.tell(|| Event::Turned { piece, facing });
        }
    }

    /// T10: the pieces that the scenario brings on for the next turn have arrived.
    pub(crate) fn call_up_by_the_timetable(&mut self, umpire: &mut Umpire) {
        for piece in self.ids() {
            if self[piece].place == Place::Absent && self.scenario.piece(piece).arrives == Some(self.turn + 1) {
                self.place(piece, Place::Due, "T10", umpire);
            }
        }
    }

    /// Takes up to `hits` from a piece's strength, and says whether any is left.
    pub(crate) fn wound(&mut self, piece: PieceId, hits: u8, rule: &'static str, umpire: &mut Umpire) -> bool {
        let loss = hits.min(self.strength(piece));
        if loss > 0 {
            self.pieces[piece.index()].hits += loss;
            umpire.tell(|| Event::Hit { piece, loss, rule: rule.into() });
        }
        self.strength(piece) > 0
    }

    /// Gives back up to `hits`, and says how many that was.
    pub(crate) fn mend(&mut self, piece: PieceId, hits: u8, umpire: &mut Umpire) -> u8 {
        let gain = hits.min(self[piece].hits);
        self.pieces[piece.index()].hits -= gain;
        umpire.tell(|| Event::Mended { piece, gain, strength: self.strength(piece) });
        gain
    }

    /// Changes a piece's place and tells no one.
    pub(crate) fn put(&mut self, piece: PieceId, place: Place) {
        if let Some(slot) = self.slot(piece).filter(|slot| **slot == Some(piece)) {
            *slot = None;
        }
        self.pieces[piece.index()].place = place;
        if let Some(slot) = self.slot(piece) {
            *slot = Some(piece);
        }
    }

    /// Changes all that is known of a piece, and tells no one.
    pub(crate) fn replace(&mut self, piece: PieceId, with: Piece) {
        self.put(piece, with.place);
        self.pieces[piece.index()] = with;
    }

    fn slot(&mut self, piece: PieceId) -> Option<&mut Option<PieceId>> {
        let Place::At(cell) = self[piece].place else { return None };
        let setup = self.scenario.piece(piece);
        let occupants = &mut self.occupants[self.scenario.table.index(cell)];
        Some(if setup.role == Role::Leader { &mut occupants.leaders[setup.side] } else { &mut occupants.unit })
    }
}
