//! The figures in which a rule set gives its [`Counsel`](super::Counsel).

use crate::{Cell, Facing, PieceId, Verb};

/// What a piece is good for, wherever it stands.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Standing {
    pub strength: u8,
    /// What its loss costs its side, without any load: about 1 for an ordinary unit.
    pub worth: f32,
    /// Its mean hits on a target in the open, or a like measure that is about 1 for an ordinary unit; 0 if unarmed.
    pub punch: f32,
    pub range: u16,
    /// Cells in a move.
    pub pace: u8,
    /// Cells that it may move and still attack.
    pub attack_pace: u8,
    /// How far it can attack after such a move. To reach further it must stand still.
    pub attack_range: u16,
    /// Pieces with the same number find the same [`Going`](crate::Going) in every cell.
    pub mobility: u8,
    /// It is armed, and needs no task before it attacks.
    pub ready: bool,
    /// After any move it needs a `Prepare` task before it attacks.
    pub prepares: bool,
    /// Turns left in the air, this one included, for an aircraft in flight.
    pub endurance: Option<u8>,
    /// An aircraft beside it can resupply.
    pub supplies: bool,
    /// The share of its worth that falling into disorder would cost; 0 if it is in disorder already.
    pub brittleness: f32,
    /// Cells within which friends are easier to order for being near it; 0 if it has no such gift.
    pub command: u16,
}

/// How a piece stands in a cell, or would if it went there and nothing else moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Post {
    pub piece: PieceId,
    pub cell: Cell,
    /// It attacks only in this arc. None if it has no facing or is free to take any, as in a cell that it moves to.
    pub facing: Option<Facing>,
    /// 0 in the open, and more in better cover.
    pub cover: u8,
    /// Friends, a leader or walls steady it.
    pub supported: bool,
    pub(crate) led: bool,
    /// It would be supported even without a leader.
    pub(crate) steady: bool,
    pub(crate) moved: bool,
    pub(crate) enemies_beside: u8,
    /// Cells that it could retreat, counted only as far as the rule set's estimate needs.
    pub(crate) room: u8,
}

/// What an attack is likely to do, under the standing choices (T6).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Prospect {
    /// The way of attacking.
    pub verb: Verb,
    pub target: Toll,
    pub attacker: Toll,
}

/// What an attack is likely to cost one piece.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Toll {
    /// The mean loss of strength.
    pub loss: f32,
    /// The mean strength that it still has when it routs, and so loses besides.
    pub fled: f32,
    /// The chance of being removed.
    pub destroyed: f32,
    /// Of surviving and leaving its place.
    pub driven_back: f32,
    /// Of surviving in disorder, in rule sets that have it.
    pub disordered: f32,
    /// Of losing a leader who is with it.
    pub leader_lost: f32,
}

/// Ground that the rules themselves count at the turn limit, whatever the scenario's objectives.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Prize {
    /// It counts for a side that has a unit in one of these, while the enemy has none in any.
    pub cells: Vec<Cell>,
    pub points: u8,
    /// While it is empty, it counts for the only side that has a unit next to it.
    pub is_held_from_beside: bool,
}

impl Standing {
    /// An ordinary unit, where distances in cells mean nothing.
    pub(crate) const fn bare(strength: u8) -> Self {
        Self {
            strength,
            worth: 1.0,
            punch: 1.0,
            range: 0,
            pace: 0,
            attack_pace: 0,
            attack_range: 0,
            mobility: 0,
            ready: true,
            prepares: false,
            endurance: None,
            supplies: false,
            brittleness: 0.0,
            command: 0,
        }
    }
}

impl Post {
    /// In the open, with no facing and no friend near.
    pub(crate) const fn bare(piece: PieceId, cell: Cell, moved: bool) -> Self {
        let (supported, led, steady) = (false, false, false);
        Self { piece, cell, facing: None, cover: 0, supported, led, steady, moved, enemies_beside: 0, room: 0 }
    }
}

impl Toll {
    /// The toll of something that happens only with this chance.
    pub(crate) fn times(self, chance: f32) -> Self {
        Self {
            loss: self.loss * chance,
            fled: self.fled * chance,
            destroyed: self.destroyed * chance,
            driven_back: self.driven_back * chance,
            disordered: self.disordered * chance,
            leader_lost: self.leader_lost * chance,
        }
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        Self {
            loss: self.loss + other.loss,
            fled: self.fled + other.fled,
            destroyed: self.destroyed + other.destroyed,
            driven_back: self.driven_back + other.driven_back,
            disordered: self.disordered + other.disordered,
            leader_lost: self.leader_lost + other.leader_lost,
        }
    }
}
