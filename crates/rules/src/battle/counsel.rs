//! What a rule set reports to an opponent that knows none of its rules.

use super::{Battle, Ruleset};
use crate::{Action, Cell, Going, PieceId, Side, Verb};

/// Quick answers about a battle and about moves not yet made, from [`Battle::counsel`].
///
/// They are estimates, and a later release may improve them; [`Battle::odds`] is exact. Methods panic on a piece from
/// another scenario or a cell off the table.
#[derive(Clone, Copy, Debug)]
pub struct Counsel<'a>(&'a dyn Ruleset);

/// What a piece is good for, wherever it stands.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Standing {
    pub strength: u8,
    /// What its loss costs its side, without any load: about 1 for an ordinary unit.
    pub worth: f32,
    /// Its mean hits on a target in the open; 0 if it is unarmed.
    pub punch: f32,
    pub range: u16,
    /// Cells in a move.
    pub pace: u8,
    /// Cells that it may move and still attack.
    pub attack_pace: u8,
    /// Pieces with the same number find the same [`Going`] in every cell.
    pub mobility: u8,
    /// It is armed, and needs no task before it attacks.
    pub ready: bool,
    /// After any move it needs a [`Purpose::Prepare`] task before it attacks.
    pub prepares: bool,
    /// Turns left in the air, this one included, for an aircraft in flight.
    pub endurance: Option<u8>,
    /// An aircraft beside it can [`Purpose::Resupply`].
    pub supplies: bool,
}

/// How a piece stands in a cell, or would if it went there and nothing else moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Post {
    pub piece: PieceId,
    pub cell: Cell,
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
    /// The attacker's best way to attack this target.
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
    /// The chance of being removed.
    pub destroyed: f32,
    /// Of surviving and leaving its place.
    pub driven_back: f32,
    /// Of losing a leader who is with it.
    pub leader_lost: f32,
}

/// What a [`VerbKind::Task`](crate::VerbKind::Task) is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Purpose {
    /// Makes the piece ready to attack from where it stands.
    Prepare,
    /// Puts it aboard the target piece.
    Embark,
    /// Puts it down in the target cell.
    Disembark,
    /// Brings an aircraft down in the target cell.
    Land,
    /// Brings a grounded aircraft nearer to flying again.
    Resupply,
    TakeOff,
    /// Takes it off the table, toward an objective.
    Exit,
}

/// A rule set's side of [`Counsel`], which describes each method.
pub(crate) trait Advise {
    fn orders_left(&self) -> u16;

    fn has_order(&self, piece: PieceId) -> bool;

    fn standing(&self, piece: PieceId) -> Standing;

    fn terrain(&self, piece: PieceId, cell: Cell) -> Going;

    fn post(&self, piece: PieceId, cell: Cell) -> Post;

    fn prospect(&self, attacker: &Post, target: &Post) -> Option<Prospect>;

    fn prospect_on_closing(&self, attacker: &Post, target: &Post) -> Option<Prospect>;

    fn purpose(&self, task: Action) -> Option<Purpose>;
}

impl Battle {
    /// Estimates for a computer player.
    pub fn counsel(&self) -> Counsel<'_> {
        Counsel(&*self.0)
    }
}

impl Counsel<'_> {
    /// How many more pieces may be given an order in this player turn.
    pub fn orders_left(self) -> u16 {
        self.0.orders_left()
    }

    /// The piece has had its order, so whatever it may still do costs none.
    pub fn has_order(self, piece: PieceId) -> bool {
        self.0.has_order(piece)
    }

    /// The side that need only wait: by an objective or the scenario's terms, it would win at the turn limit.
    pub fn holder(self) -> Option<Side> {
        self.0.field().holder()
    }

    pub fn standing(self, piece: PieceId) -> Standing {
        self.0.standing(piece)
    }

    /// What a cell's terrain does to this piece's move, whoever stands there.
    pub fn terrain(self, piece: PieceId, cell: Cell) -> Going {
        self.0.terrain(piece, cell)
    }

    pub fn post(self, piece: PieceId, cell: Cell) -> Post {
        self.0.post(piece, cell)
    }

    /// One attack, if the attacker were ready and had an order. None if range, sight or the rules forbid it.
    pub fn prospect(self, attacker: &Post, target: &Post) -> Option<Prospect> {
        self.0.prospect(attacker, target)
    }

    /// The same after a move toward the target, supposing that it finds a way and a line of sight.
    pub fn prospect_on_closing(self, attacker: &Post, target: &Post) -> Option<Prospect> {
        self.0.prospect_on_closing(attacker, target)
    }

    /// None for an action that is no task, or whose purpose has no name here.
    pub fn purpose(self, task: Action) -> Option<Purpose> {
        self.0.purpose(task)
    }
}
