//! What every rule set has: pieces on a table, a turn, and perhaps an outcome.

use std::hash::BuildHasher;
use std::ops::Index;
use std::sync::Arc;

use rustc_hash::FxBuildHasher;

use super::occupancy::{Occupancy, Occupants};
use super::{Piece, Status};
use crate::dice::Umpire;
use crate::table::{Rect, Sieve};
use crate::{Cell, Event, Facing, Gait, Outcome, PieceId, Place, Pose, Scenario, Side, Table};

#[derive(Clone, Debug)]
pub(crate) struct Field {
    pub(crate) scenario: Arc<Scenario>,
    /// 0 until the first turn begins.
    pub(crate) turn: u16,
    pub(crate) active: Side,
    pub(crate) outcome: Option<Outcome>,
    pieces: Vec<Piece>,
    occupancy: Occupancy,
    /// Of the bases on a free table.
    pub(super) sieve: Sieve,
}

impl PartialEq for Field {
    fn eq(&self, other: &Self) -> bool {
        // A later release may word an ending otherwise, and a saved battle must still replay.
        let moment = |it: &Self| (it.turn, it.active, it.outcome.as_ref().map(|end| (end.winner, end.at_limit)));
        self.pieces == other.pieces && moment(self) == moment(other)
    }
}

impl Index<PieceId> for Field {
    type Output = Piece;

    #[inline]
    fn index(&self, piece: PieceId) -> &Piece {
        &self.pieces[piece.index()]
    }
}

impl Field {
    pub(crate) fn new(scenario: Arc<Scenario>, pieces: Vec<Piece>) -> Self {
        let occupancy = Occupancy::empty(&scenario);
        let sieve =
            scenario.table.size().map(|[width, depth]| Sieve::new(Rect::new(0.0, 0.0, width, depth), pieces.len()));
        let sieve = sieve.unwrap_or_default();
        let mut field = Self { scenario, turn: 0, active: Side::First, outcome: None, pieces, occupancy, sieve };
        for piece in field.ids() {
            field.put(piece, field[piece].place);
        }
        field
    }

    /// The same for equal fields, and seldom for others. It is for look-up only, and may differ between machines.
    pub(crate) fn digest(&self) -> u64 {
        FxBuildHasher.hash_one(&self.pieces)
    }

    #[inline]
    pub(crate) fn table(&self) -> &Table {
        &self.scenario.table
    }

    #[inline]
    pub(crate) fn ids(&self) -> impl Iterator<Item = PieceId> + use<> {
        (0..self.pieces.len()).map(PieceId::new)
    }

    #[inline]
    pub(crate) fn army(&self, side: Side) -> impl Iterator<Item = PieceId> + use<> {
        self.scenario.sides[side].pieces()
    }

    #[inline]
    pub(crate) fn side(&self, piece: PieceId) -> Side {
        self.scenario.piece(piece).side
    }

    pub(crate) fn name(&self, piece: PieceId) -> &str {
        &self.scenario.piece(piece).name
    }

    #[inline]
    pub(crate) fn strength(&self, piece: PieceId) -> u8 {
        self.scenario.piece(piece).strength.saturating_sub(self[piece].hits)
    }

    /// The cell that a piece is on or over.
    #[inline]
    pub(crate) fn cell(&self, piece: PieceId) -> Option<Cell> {
        self[piece].place.cell()
    }

    #[inline]
    pub(crate) fn is_aloft(&self, piece: PieceId) -> bool {
        matches!(self[piece].place, Place::Aloft(_))
    }

    #[inline]
    pub(crate) fn has(&self, piece: PieceId, any_of: Status) -> bool {
        self[piece].status.has_any(any_of)
    }

    /// The unit on the ground in a cell.
    #[inline]
    pub(crate) fn unit_at(&self, cell: Cell) -> Option<PieceId> {
        self.occupants(cell).unit()
    }

    #[inline]
    pub(crate) fn leader_at(&self, cell: Cell, side: Side) -> Option<PieceId> {
        self.occupants(cell).leader(side)
    }

    /// Nothing stands in it.
    pub(crate) fn is_empty(&self, cell: Cell) -> bool {
        self.unit_at(cell).is_none() && Side::BOTH.iter().all(|&side| self.leader_at(cell, side).is_none())
    }

    /// The leader who shares a unit's cell.
    #[inline]
    pub(crate) fn leader_with(&self, unit: PieceId) -> Option<PieceId> {
        let Place::At(cell) = self[unit].place else { return None };
        self.leader_at(cell, self.side(unit)).filter(|&leader| leader != unit)
    }

    /// A side's units on the ground next to a cell.
    #[inline]
    pub(crate) fn units_beside(&self, cell: Cell, side: Side) -> impl Iterator<Item = PieceId> {
        let cells = if self.is_beside(cell, side) { self.table().neighbours(cell) } else { &[] };
        cells.iter().filter_map(|&next| self.unit_at(next)).filter(move |&unit| self.side(unit) == side)
    }

    /// How many they are.
    #[inline]
    pub(crate) fn count_beside(&self, cell: Cell, side: Side) -> u8 {
        self.occupants(cell).beside[side]
    }

    /// How many of its own side's units a piece would have beside it in a cell.
    #[inline]
    pub(crate) fn friends_beside(&self, piece: PieceId, cell: Cell) -> u8 {
        let is_counted = |at| self.table().distance(at, cell) == 1 && self.unit_at(at) == Some(piece);
        self.count_beside(cell, self.side(piece)) - u8::from(self.cell(piece).is_some_and(is_counted))
    }

    /// Whether any of a side's units is beside a cell.
    #[inline]
    pub(crate) fn is_beside(&self, cell: Cell, side: Side) -> bool {
        self.count_beside(cell, side) > 0
    }

    /// A side's pieces on or over the cells within so many steps of one.
    #[inline]
    pub(crate) fn within(&self, range: u16, of: Cell, side: Side) -> impl Iterator<Item = PieceId> {
        self.army(side).filter(move |&piece| self.cell(piece).is_some_and(|at| self.table().is_within(range, of, at)))
    }

    /// The same of a piece's enemies, from where it is. There are none if it is in no cell.
    #[inline]
    pub(crate) fn enemies_within(&self, range: u16, of: PieceId) -> impl Iterator<Item = PieceId> {
        let from = self.cell(of);
        self.within(range, from.unwrap_or(Cell::new(0, 0)), self.side(of).enemy()).filter(move |_| from.is_some())
    }

    pub(crate) fn passengers(&self, carrier: PieceId) -> impl Iterator<Item = PieceId> {
        self.army(self.side(carrier)).filter(move |&piece| self[piece].place == Place::Aboard(carrier))
    }

    #[inline]
    pub(crate) fn mark(&mut self, piece: PieceId, status: Status) {
        self.pieces[piece.index()].status = self[piece].status | status;
    }

    #[inline]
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
        let from = std::mem::replace(&mut self.pieces[piece.index()].place, place);
        if let Place::At(cell) = from {
            self.occupancy.leave(&self.scenario, piece, cell);
        }
        if let Place::At(cell) = place {
            self.occupancy.enter(&self.scenario, piece, cell);
        }
        if from.pose().or(place.pose()).is_some() {
            self.sieve.put(piece.index(), self.shape(piece).map(|shape| shape.bounds()));
        }
    }

    /// Changes all that is known of a piece, and tells no one.
    pub(crate) fn replace(&mut self, piece: PieceId, with: Piece) {
        self.put(piece, with.place);
        self.pieces[piece.index()] = with;
    }

    #[inline]
    fn occupants(&self, cell: Cell) -> Occupants {
        self.occupancy.at(&self.scenario, cell)
    }
}
