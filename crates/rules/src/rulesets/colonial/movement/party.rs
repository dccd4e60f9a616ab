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
pub(in crate::rulesets::colonial) struct Party {
    /// The leading element, whose pose a move names, is first.
    pub(super) members: SmallVec<[Stand; 4]>,
    /// How far each is to the right of the leader and ahead of it. These are exact, so that no rounding ever adds up.
    pub(super) offsets: SmallVec<[(f64, f64); 4]>,
    /// An element alone is one too.
    pub(super) is_a_column: bool,
}

impl Party {
    /// The leader, and every one of the others that is joined to it through them.
    pub(super) fn gathered(leader: Stand, others: impl IntoIterator<Item = Stand>) -> Self {
        let mut others: Vec<_> = others.into_iter().filter(|other| other.piece != leader.piece).collect();
        let (mut members, mut offsets) = (smallvec::smallvec![leader], SmallVec::from_elem((0.0, 0.0), 1));
        let mut next = 0;
        while let Some((&Stand { base, .. }, &(right, ahead))) = <[_]>::get(&members, next).zip(offsets.get(next)) {
            others.retain(|other| {
                let Some((across, along)) = offset(&base, &other.base) else { return true };
                SmallVec::push(&mut members, *other);
                offsets.push((right + across, ahead + along));
                false
            });
            next += 1;
        }
        Self { is_a_column: offsets.iter().all(|offset: &(f64, f64)| offset.0 == 0.0), members, offsets }
    }

    pub(super) fn leader(&self) -> &Stand {
        &self.members[0]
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
        let place = |(member, &(right, ahead)): (&Stand, &(f64, f64))| member.base.at(leader.shifted(right, ahead));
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
    match base.is_in_line_with(other) {
        Some(Aspect::Left) => Some((-BASE_WIDTH, 0.0)),
        Some(_) => Some((BASE_WIDTH, 0.0)),
        None if other.is_behind(base) => Some((0.0, -base.depth)),
        None => base.is_behind(other).then_some((0.0, other.depth)),
    }
}

impl Board<'_> {
    /// The pieces as a party, if they may move together now.
    pub(in crate::rulesets::colonial) fn party(&self, pieces: &[PieceId]) -> Result<Party, Refusal> {
        let movers = pieces.iter().map(|&piece| self.mover(piece)).collect::<Result<Vec<_>, _>>()?;
        let party = Party::gathered(*movers.first().ok_or(Refusal::new("C9", "nothing is to move"))?, movers);
        let is_whole = party.members.len() == pieces.len();
        require(is_whole, "C9", "a group's elements face one way, in edge and corner contact")?;
        party.members.iter().filter(|_| pieces.len() > 1).try_for_each(|member| self.check_joining(member))?;
        Ok(party)
    }

    /// The largest group that could move with this piece.
    pub(in crate::rulesets::colonial) fn group_of(&self, piece: PieceId) -> Option<Party> {
        let leader = self.mover(piece).ok()?;
        let can_join = |stand: &Stand| self.mover(stand.piece).is_ok() && self.check_joining(stand).is_ok();
        let joined = Party::gathered(leader, self.stands.iter().copied().filter(|stand| stand.side == leader.side));
        // An action can name only the first 64 of an army.
        let first = self.game.field.army(leader.side).next()?.index();
        let is_nameable = |stand: &Stand| stand.piece.index() < first + u64::BITS as usize;
        let others = joined.members.into_iter().filter(|stand| is_nameable(stand) && can_join(stand));
        Some(Party::gathered(leader, others.filter(|_| can_join(&leader))))
    }

    pub(super) fn mover(&self, piece: PieceId) -> Result<Stand, Refusal> {
        let field = &self.game.field;
        require(field.side(piece) == field.active, "C8", "it is the other side's bound")?;
        let stand = self.stands.iter().find(|stand| stand.piece == piece);
        let stand = *stand.ok_or(Refusal::new("C9", "it is not on the table"))?;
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
        let near = self.around(own.base.centre(), own.base.span() + TOLERANCE).filter(|other| other.side != own.side);
        let in_the_open = near.filter(|other| !own.is_sheltered && !other.is_sheltered);
        in_the_open.filter(|other| own.base.contacts(&other.base).is_some() || other.base.contacts(&own.base).is_some())
    }
}
