//! C9 and C10: moves by single elements and by groups.
//!
//! A move names only where it ends. It is legal if one of a few plain [`Course`](course::Course)s leads there.

mod closing;
mod control;
mod course;
mod facing;
mod going;
mod group;
mod party;
mod proposal;
mod samples;
mod single;
mod snaps;
mod track;

use std::cell::OnceCell;

use smallvec::SmallVec;

use party::Party;
pub(super) use snaps::nearest;
pub(super) use track::Track;

use super::Colonial;
use super::contact::Base;
use super::profile::{BASE_WIDTH, Profile};
use crate::battle::require;
use crate::table::{Frame, Point, Rect, TOLERANCE, around};
use crate::{PieceId, Pose, Refusal, Side};

/// Millimetres, and degrees, that rounding a pose may add to a move.
const ROUNDING: f64 = 0.2;
const A_HAIR: f64 = 0.02;

const OFF_THE_TABLE: Refusal = Refusal::new("T3", "its base would leave the table");
const TOO_FAR: Refusal = Refusal::new("C9", "that is beyond its move");
const IN_THE_WAY: Refusal = Refusal::new("C9", "another element is in the way");

/// A piece on the table.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stand {
    pub(super) piece: PieceId,
    pub(super) side: Side,
    pub(super) profile: &'static Profile,
    pub(super) base: Base,
}

/// The bases on the table, each worked out no more than once for all the moves that are to be tried.
pub(super) struct Board<'a> {
    pub(super) game: &'a Colonial,
    /// For each piece.
    stands: Vec<OnceCell<Option<Stand>>>,
}

/// Where each of a party ends. The leading element's is first.
type Poses = SmallVec<[(PieceId, Pose); 8]>;

/// A legal move.
#[derive(Clone, Debug)]
pub(super) struct March {
    poses: Poses,
    /// In millimetres.
    distance: f64,
    allowance: f64,
    /// It ends in contact with this enemy.
    closes_with: Option<PieceId>,
}

impl Colonial {
    pub(super) fn board(&self) -> Board<'_> {
        Board { game: self, stands: self.field.ids().map(|_| OnceCell::new()).collect() }
    }
}

impl Board<'_> {
    /// None unless it is on the table.
    #[inline]
    fn stand(&self, piece: PieceId) -> Option<&Stand> {
        let (game, stand) = (self.game, &self.stands[piece.index()]);
        let survey = || {
            Some(Stand { piece, base: game.base(piece)?, side: game.field.side(piece), profile: game.profile(piece) })
        };
        stand.get_or_init(survey).as_ref()
    }

    /// A side's pieces on the table.
    pub(super) fn army(&self, side: Side) -> impl Iterator<Item = &Stand> {
        self.game.field.army(side).filter_map(|piece| self.stand(piece))
    }

    /// C17: it is in a camp or a town, where no rule of contact applies to it.
    fn shelters(&self, stand: &Stand) -> bool {
        self.game.is_sheltered(stand.piece)
    }

    /// After a move that is known to be legal.
    pub(super) fn poses_after(&self, party: &Party, to: Pose) -> Result<Poses, Refusal> {
        self.poses(party, &party.dressed_on(to.frame()))
    }

    fn poses(&self, party: &Party, ends: &[Base]) -> Result<Poses, Refusal> {
        let mut poses = Poses::new();
        for (piece, end) in party.pieces().zip(ends) {
            poses.push((piece, self.game.pose_of(end).ok_or(OFF_THE_TABLE)?));
        }
        Ok(poses)
    }

    /// The move that brings a party's leading element to this pose.
    pub(super) fn march(&self, party: &Party, to: Pose) -> Result<March, Refusal> {
        let (start, end) = (party.leader().base.frame, to.frame());
        require(!is_same(start, end), "C9", "it is there already")?;
        let ends = party.dressed_on(end);
        let poses = self.poses(party, &ends)?;
        let (distance, allowance) = match party.members[..] {
            [_] => self.single_move(party, &ends[0])?,
            _ => self.group_move(party, &ends)?,
        };
        Ok(March { poses, distance, allowance, closes_with: self.closing(party, &ends)? })
    }

    fn try_march(&self, party: &Party, to: Frame) -> Result<March, Refusal> {
        self.march(party, to.pose().ok_or(OFF_THE_TABLE)?)
    }

    /// The pieces that may come into these bounds.
    #[inline]
    fn within(&self, bounds: Rect) -> impl Iterator<Item = &Stand> {
        self.game.field.near(bounds).filter_map(|piece| self.stand(piece))
    }

    /// The pieces that may come within so many millimetres of a point.
    #[inline]
    pub(super) fn around(&self, spot: Point, reach: f64) -> impl Iterator<Item = &Stand> {
        // No base's span reaches further beyond its bounds than a base width.
        self.within(around(spot, reach + BASE_WIDTH)).filter(move |stand| stand.base.may_reach(spot, reach))
    }

    /// Those of them that are a side's enemies.
    #[inline]
    fn enemies_around(&self, side: Side, spot: Point, reach: f64) -> impl Iterator<Item = &Stand> {
        let field = &self.game.field;
        let enemies = field.near(around(spot, reach + BASE_WIDTH)).filter(move |&piece| field.side(piece) != side);
        enemies.filter_map(|piece| self.stand(piece)).filter(move |stand| stand.base.may_reach(spot, reach))
    }

    /// The pieces outside a party that may touch this base.
    #[inline]
    fn beside(&self, party: &Party, base: &Base) -> impl Iterator<Item = &Stand> {
        let others = self.within(base.vicinity()).filter(|stand| !party.has(stand.piece));
        others.filter(|stand| stand.base.may_reach(base.centre(), base.span() + TOLERANCE))
    }

    pub(super) fn has_room_for(&self, base: &Base) -> bool {
        self.within(base.vicinity()).all(|stand| !base.overlaps(&stand.base))
    }

    /// Whether every enemy of a side is at least so many millimetres from a base.
    pub(super) fn is_clear_of_enemies(&self, side: Side, base: &Base, gap: f64) -> bool {
        let mut enemies = self.within(base.vicinity().inflate(gap, gap)).filter(|other| other.side != side);
        enemies.all(|enemy| enemy.base.shape().gap(&base.shape()) >= gap)
    }

    fn check_room(&self, party: &Party, end: &Base) -> Result<(), Refusal> {
        if self.beside(party, end).any(|stand| end.overlaps(&stand.base)) { Err(IN_THE_WAY) } else { Ok(()) }
    }
}

impl Colonial {
    /// None unless all of the base is on the table.
    pub(super) fn pose_of(&self, base: &Base) -> Option<Pose> {
        let pose = base.frame.pose().filter(|_| base.shape().lies_within(self.ground().size))?;
        self.field.scenario.has_place(crate::Place::Posed(pose)).then_some(pose)
    }
}

fn is_same(one: Frame, other: Frame) -> bool {
    one.origin.distance(other.origin) <= ROUNDING && one.turn_to(other).abs() <= A_HAIR
}

/// How far straight ahead one frame is of another, if it is neither turned nor to one side.
fn straight_ahead(from: Frame, to: Frame) -> Option<f64> {
    let (right, ahead) = from.sees(to.origin);
    (right.abs() <= TOLERANCE && from.turn_to(to).abs() <= 0.5).then_some(ahead)
}
