//! What a rule set reports to an opponent that knows none of its rules.

use super::{Battle, Foresee, Ruleset};
use crate::{Action, Cell, Facing, Going, PieceId, Place, Purpose, Side, Target, Verb};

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
    /// Its mean hits on a target in the open, or a like measure that is about 1 for an ordinary unit; 0 if unarmed.
    pub punch: f32,
    pub range: u16,
    /// Cells in a move.
    pub pace: u8,
    /// Cells that it may move and still attack.
    pub attack_pace: u8,
    /// How far it can attack after such a move. To reach further it must stand still.
    pub attack_range: u16,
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

/// A rule set's side of [`Counsel`], which describes each method.
pub(crate) trait Advise {
    fn orders_left(&self) -> u16;

    fn has_order(&self, piece: PieceId) -> bool;

    fn failure_ends_the_turn(&self) -> bool {
        false
    }

    fn is_free(&self, action: Action) -> bool {
        action.piece().is_none_or(|piece| self.has_order(piece))
    }

    fn standing(&self, piece: PieceId) -> Standing;

    fn terrain(&self, piece: PieceId, cell: Cell) -> Going;

    fn post(&self, piece: PieceId, cell: Cell) -> Post;

    fn prospect(&self, attacker: &Post, target: &Post) -> Option<Prospect>;

    /// [`Self::prospect`] for a way of attacking that the rules allow between these posts.
    fn prospect_by(&self, verb: Verb, attacker: &Post, target: &Post) -> Option<Prospect> {
        self.prospect(attacker, target).filter(|best| best.verb == verb)
    }

    fn prospect_on_closing(&self, attacker: &Post, target: &Post) -> Option<Prospect>;

    fn purpose(&self, task: Action) -> Option<Purpose>;

    /// On a free table, where the answers by cell mean nothing.
    fn foresight(&self) -> Option<&dyn Foresee> {
        None
    }

    fn prizes(&self) -> Vec<Prize> {
        Vec::new()
    }

    fn defender(&self) -> Option<Side> {
        None
    }

    fn can_stop(&self, piece: PieceId, cell: Cell) -> bool {
        self.terrain(piece, cell) != Going::Barred
    }

    fn hazard(&self, _piece: PieceId, _cell: Cell) -> Toll {
        Toll::default()
    }

    fn wants_a_friend(&self, _piece: PieceId) -> bool {
        false
    }

    fn needs_a_spotter(&self, _piece: PieceId) -> bool {
        false
    }

    fn spots(&self, _spotter: &Post, _target: &Post) -> bool {
        false
    }

    fn prospect_if_spotted(&self, attacker: &Post, target: &Post) -> Option<Prospect> {
        self.prospect(attacker, target)
    }
}

impl Battle {
    /// Estimates for a computer player.
    #[inline]
    pub fn counsel(&self) -> Counsel<'_> {
        Counsel(&*self.0)
    }
}

impl Counsel<'_> {
    /// How many more pieces may be given an order in this player turn; `u16::MAX` if the rules have no orders.
    pub fn orders_left(self) -> u16 {
        self.0.orders_left()
    }

    /// Pieces roll to act, and a bad roll stops those that have yet to.
    pub fn failure_ends_the_turn(self) -> bool {
        self.0.failure_ends_the_turn()
    }

    /// On a grid: they have a facing.
    pub fn units_have_flanks(self) -> bool {
        self.0.field().scenario.rules.facing
    }

    /// How many units a side must lose in all to be beaten, in rule sets that have such a number.
    pub fn breaking_point(self, side: Side) -> Option<u16> {
        self.0.breaks_at(side).map(|point| point.units)
    }

    /// The side whose turn it is, though the decision may be its enemy's.
    pub fn active(self) -> Side {
        self.0.field().active
    }

    /// The piece has had its order, so whatever it may still do costs none.
    pub fn has_order(self, piece: PieceId) -> bool {
        self.0.has_order(piece)
    }

    /// A legal action uses up none of [`Self::orders_left`].
    pub fn is_free(self, action: Action) -> bool {
        self.0.is_free(action)
    }

    /// The side that need only wait: by an objective or the scenario's terms, it would win at the turn limit.
    pub fn holder(self) -> Option<Side> {
        self.0.field().holder()
    }

    /// Empty if the rules count no ground in this battle.
    pub fn prizes(self) -> Vec<Prize> {
        self.0.prizes()
    }

    /// The side that begins among the [`Self::prizes`], and wins if they are shared equally.
    pub fn defender(self) -> Option<Side> {
        self.0.defender()
    }

    #[inline]
    pub fn standing(self, piece: PieceId) -> Standing {
        self.0.standing(piece)
    }

    /// What a cell's terrain does to this piece's move, whoever stands there.
    #[inline]
    pub fn terrain(self, piece: PieceId, cell: Cell) -> Going {
        self.0.terrain(piece, cell)
    }

    /// Whether a cell's terrain lets this piece end a move there.
    #[inline]
    pub fn can_stop(self, piece: PieceId, cell: Cell) -> bool {
        self.0.can_stop(piece, cell)
    }

    /// What it is likely to cost this piece to enter a cell.
    #[inline]
    pub fn hazard(self, piece: PieceId, cell: Cell) -> Toll {
        self.0.hazard(piece, cell)
    }

    /// It is in disorder, and likelier to recover with a ready friend next to it.
    pub fn wants_a_friend(self, piece: PieceId) -> bool {
        self.0.wants_a_friend(piece)
    }

    /// It attacks only what it, or a friend, [spots](Self::spots).
    pub fn needs_a_spotter(self, piece: PieceId) -> bool {
        self.0.needs_a_spotter(piece)
    }

    /// Whether a piece could direct its side's fire from one post onto another.
    pub fn spots(self, spotter: &Post, target: &Post) -> bool {
        self.0.spots(spotter, target)
    }

    /// [`Self::prospect`], supposing that a friend spots the target.
    pub fn prospect_if_spotted(self, attacker: &Post, target: &Post) -> Option<Prospect> {
        self.0.prospect_if_spotted(attacker, target)
    }

    #[inline]
    pub fn post(self, piece: PieceId, cell: Cell) -> Post {
        self.0.post(piece, cell)
    }

    /// The attacker's best attack, if it were ready and had an order. None if range, sight or the rules forbid any.
    #[inline]
    pub fn prospect(self, attacker: &Post, target: &Post) -> Option<Prospect> {
        self.0.prospect(attacker, target)
    }

    /// The same after a move toward the target, supposing that it finds a way and a line of sight.
    #[inline]
    pub fn prospect_on_closing(self, attacker: &Post, target: &Post) -> Option<Prospect> {
        self.0.prospect_on_closing(attacker, target)
    }

    /// A legal attack, as things stand. It may be None if it can do no harm, or the piece has a better way to attack
    /// the same target.
    pub fn prospect_of(self, attack: Action) -> Option<Prospect> {
        let Target::Piece(target) = attack.target() else { return None };
        let (field, attacker) = (self.0.field(), attack.piece()?);
        let at = field.cell(target)?;
        let from = if field[attacker].place == Place::OnCall { at } else { field.cell(attacker)? };
        self.0.prospect_by(attack.verb(), &self.post(attacker, from), &self.post(target, at))
    }

    /// None for an action whose purpose has no name here.
    pub fn purpose(self, task: Action) -> Option<Purpose> {
        self.0.purpose(task)
    }
}
