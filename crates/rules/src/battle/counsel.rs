//! What a rule set reports to an opponent that knows none of its rules.

use super::{Battle, Foresee, Post, Prize, Prospect, Ruleset, Standing, Toll};
use crate::{Action, Cell, Going, PieceId, Place, Purpose, Side, Target, Verb};

/// Quick answers about a battle and about moves not yet made, from [`Battle::counsel`].
///
/// They are estimates, and a later release may improve them; [`Battle::odds`] is exact. Methods panic on a piece from
/// another scenario or a cell off the table.
#[derive(Clone, Copy, Debug)]
pub struct Counsel<'a>(&'a dyn Ruleset);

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

    /// This and the other answers by cell are empty unless a rule set on a grid gives them.
    fn terrain(&self, _piece: PieceId, _cell: Cell) -> Going {
        Going::Open
    }

    fn post(&self, piece: PieceId, cell: Cell) -> Post {
        Post::bare(piece, cell, false)
    }

    fn prospect(&self, _attacker: &Post, _target: &Post) -> Option<Prospect> {
        None
    }

    /// [`Self::prospect`] for a way of attacking that the rules allow between these posts.
    fn prospect_by(&self, verb: Verb, attacker: &Post, target: &Post) -> Option<Prospect> {
        self.prospect(attacker, target).filter(|best| best.verb == verb)
    }

    fn prospect_on_closing(&self, _attacker: &Post, _target: &Post) -> Option<Prospect> {
        None
    }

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

#[doc(hidden)]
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
