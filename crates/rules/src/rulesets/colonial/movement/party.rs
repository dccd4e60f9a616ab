//! C9: an element alone, or a group: elements facing one way in edge and corner contact.

use smallvec::SmallVec;

use super::{Board, Stand};
use crate::battle::require;
use crate::rulesets::colonial::book::TRAP;
use crate::rulesets::colonial::contact::{Aspect, Base};
use crate::rulesets::colonial::profile::{BASE_WIDTH, Medium};
use crate::rulesets::colonial::state::MOVED;
use crate::table::{Frame, Point, TOLERANCE};
use crate::{PieceId, Refusal, Side};

pub(super) type Bases = SmallVec<[Base; 4]>;

/// Those who move together.
#[derive(Clone, Debug)]
pub(in crate::rulesets::colonial) struct Party<'a> {
    /// The leading element, whose pose a move names, is first.
    pub(super) members: SmallVec<[&'a Stand; 8]>,
    /// How far each is to the right of the leader and ahead of it. These are exact, so that no rounding ever adds up.
    pub(super) offsets: SmallVec<[(f64, f64); 8]>,
    /// An element alone is one too.
    pub(super) is_a_column: bool,
}

impl<'a> Party<'a> {
    pub(super) fn alone(leader: &'a Stand) -> Self {
        Self { members: smallvec::smallvec![leader], offsets: smallvec::smallvec![(0.0, 0.0)], is_a_column: true }
    }

    /// The leader, and every one of the others that is joined to it through them.
    pub(super) fn gathered(leader: &'a Stand, others: &[&'a Stand]) -> Self {
        Self::grown(leader, |_| others.iter().copied())
    }

    /// `recruits` gives those who may join on to a member.
    fn grown<R: Iterator<Item = &'a Stand>>(leader: &'a Stand, recruits: impl Fn(&'a Stand) -> R) -> Self {
        let (mut party, mut next) = (Self::alone(leader), 0);
        while let Some((&member, &(right, ahead))) = party.members.get(next).zip(party.offsets.get(next)) {
            for other in recruits(member) {
                if let Some((across, along)) = offset(&member.base, &other.base).filter(|_| !party.has(other.piece)) {
                    party.members.push(other);
                    party.offsets.push((right + across, ahead + along));
                    party.is_a_column &= right + across == 0.0;
                }
            }
            next += 1;
        }
        party
    }

    pub(super) fn leader(&self) -> &'a Stand {
        self.members[0]
    }

    pub(super) fn side(&self) -> Side {
        self.leader().side
    }

    pub(in crate::rulesets::colonial) fn pieces(&self) -> impl Iterator<Item = PieceId> + Clone {
        self.members.iter().map(|member| member.piece)
    }

    pub(super) fn has(&self, piece: PieceId) -> bool {
        self.pieces().any(|member| member == piece)
    }

    /// The furthest that it can go on any ground, in millimetres.
    pub(super) fn best_pace(&self) -> f64 {
        self.members.iter().map(|member| member.profile.best_pace()).fold(f64::INFINITY, f64::min)
    }

    /// Each member's base, when the leader is there.
    pub(super) fn dressed_on(&self, leader: Frame) -> Bases {
        let place = |(member, &(right, ahead)): (&&Stand, &(f64, f64))| member.base.at(leader.shifted(right, ahead));
        self.members.iter().zip(&self.offsets).map(place).collect()
    }

    /// The front corner that it wheels on: the right one to go clockwise.
    pub(super) fn pivot(&self, degrees: f64) -> Point {
        let hand = degrees.signum();
        let outermost = self.offsets.iter().map(|&(right, ahead)| (right * hand, ahead));
        let (out, ahead) = outermost.fold((0.0, 0.0), |best, next| if next > best { next } else { best });
        self.leader().base.frame.point((out + BASE_WIDTH / 2.0) * hand, ahead)
    }

    /// The leader's frame after a wheel.
    pub(super) fn wheeled(&self, degrees: f64) -> Frame {
        self.leader().base.frame.wheeled(self.pivot(degrees), degrees)
    }

    /// From the pivot of such a wheel to the front corner that is furthest from it.
    pub(super) fn radius(&self, degrees: f64) -> f64 {
        let (pivot, corners) = (self.pivot(degrees), self.members.iter().flat_map(|member| &member.base.corners[..2]));
        corners.map(|corner| corner.distance(pivot)).fold(BASE_WIDTH, f64::max)
    }
}

/// Where the other is, if it is in line or in column with this one.
fn offset(base: &Base, other: &Base) -> Option<(f64, f64)> {
    let reach = BASE_WIDTH.max(base.depth).max(other.depth) + 2.0 * TOLERANCE;
    if base.frame.origin.distance_squared(other.frame.origin) > reach * reach {
        return None;
    }
    match base.is_in_line_with(other) {
        Some(Aspect::Left) => Some((-BASE_WIDTH, 0.0)),
        Some(_) => Some((BASE_WIDTH, 0.0)),
        None if other.is_behind(base) => Some((0.0, -base.depth)),
        None => base.is_behind(other).then_some((0.0, other.depth)),
    }
}

impl Board<'_> {
    /// The pieces as a party, if they may move together now.
    pub(in crate::rulesets::colonial) fn party(&self, pieces: &[PieceId]) -> Result<Party<'_>, Refusal> {
        let movers = pieces.iter().map(|&piece| self.mover(piece)).collect::<Result<SmallVec<[_; 8]>, _>>()?;
        let party = Party::gathered(movers.first().ok_or(Refusal::new("C9", "nothing is to move"))?, &movers);
        let is_whole = party.members.len() == pieces.len();
        require(is_whole, "C9", "a group's elements face one way, in edge and corner contact")?;
        party.members.iter().filter(|_| pieces.len() > 1).try_for_each(|member| self.check_joining(member))?;
        Ok(party)
    }

    /// The largest group that could move with this piece.
    pub(in crate::rulesets::colonial) fn group_of(&self, piece: PieceId) -> Option<Party<'_>> {
        let leader = self.mover(piece).ok()?;
        let can_join = |stand: &Stand| self.mover(stand.piece).is_ok() && self.check_joining(stand).is_ok();
        let friends_of = |member: &Stand| self.within(member.base.vicinity()).filter(|other| other.side == leader.side);
        let joined = Party::grown(leader, friends_of);
        if joined.members.len() == 1 || !can_join(leader) {
            return Some(Party::alone(leader));
        }
        // An action can name only the first 64 of an army.
        let first = self.game.field.army(leader.side).next()?.index();
        let is_nameable = |stand: &Stand| stand.piece.index() < first + u64::BITS as usize;
        let others = joined.members[1..].iter().copied().filter(|stand| is_nameable(stand) && can_join(stand));
        let others: SmallVec<[_; 16]> = others.collect();
        Some(if others.len() + 1 == joined.members.len() { joined } else { Party::gathered(leader, &others) })
    }

    pub(super) fn mover(&self, piece: PieceId) -> Result<&Stand, Refusal> {
        let field = &self.game.field;
        require(field.side(piece) == field.active, "C8", "it is the other side's bound")?;
        let stand = self.stand(piece).ok_or(Refusal::new("C9", "it is not on the table"))?;
        self.game.check_leave_to_move(piece)?;
        require(!field.scenario.piece(piece).traits.flag(TRAP), "C11", "a booby trap never moves")?;
        require(!field.has(piece, MOVED), "C8", "it has moved in this bound")?;
        Ok(stand)
    }

    fn check_joining(&self, member: &Stand) -> Result<(), Refusal> {
        let is_troops = member.profile.medium != Medium::Rail && member.profile.is_troops();
        require(is_troops, "C9", "a train, a camp's guard and denizens move alone")?;
        require(self.foes_of(member).next().is_none(), "C10", "an element in contact with an enemy moves only alone")
    }

    /// The enemies that it is in contact with, by its front or by theirs.
    pub(super) fn foes_of(&self, own: &Stand) -> impl Iterator<Item = &Stand> {
        let near = self.game.field.near(own.base.vicinity()).filter(|&other| self.game.field.side(other) != own.side);
        let meets =
            |other: &&Stand| own.base.contacts(&other.base).is_some() || other.base.contacts(&own.base).is_some();
        let met = near.filter_map(|other| self.stand(other)).filter(meets);
        met.filter(|other| !self.shelters(own) && !self.shelters(other))
    }
}
