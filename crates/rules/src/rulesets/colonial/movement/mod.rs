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

use smallvec::SmallVec;

pub(super) use going::CLIMBING;
use party::Party;
pub(super) use snaps::nearest;
pub(super) use track::Track;

use super::Colonial;
use super::contact::Base;
use super::profile::Profile;
use crate::battle::require;
use crate::table::{Frame, Point, TOLERANCE};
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
    /// C17: it is in a camp or a town, where no rule of contact applies to it.
    is_sheltered: bool,
}

/// Every base on the table, worked out once for all the moves that are to be tried.
pub(super) struct Board<'a> {
    pub(super) game: &'a Colonial,
    pub(super) stands: Vec<Stand>,
}

/// A legal move.
#[derive(Clone, Debug)]
pub(super) struct March {
    /// The leading element's first.
    pub(super) poses: SmallVec<[(PieceId, Pose); 8]>,
    /// In millimetres.
    distance: f64,
    allowance: f64,
    /// It ends in contact with this enemy.
    closes_with: Option<PieceId>,
}

impl Colonial {
    pub(super) fn board(&self) -> Board<'_> {
        let stand = |piece| {
            let (side, profile, base) = (self.field.side(piece), self.profile(piece), self.base(piece)?);
            Some(Stand { piece, side, profile, base, is_sheltered: self.is_sheltered(piece) })
        };
        Board { game: self, stands: self.field.ids().filter_map(stand).collect() }
    }
}

impl Board<'_> {
    /// The move that brings a party's leading element to this pose.
    pub(super) fn march(&self, party: &Party, to: Pose) -> Result<March, Refusal> {
        let (start, end) = (party.leader().base.frame, to.frame());
        require(!is_same(start, end), "C9", "it is there already")?;
        let ends = party.dressed_on(end);
        let pose = |(stand, end): (&Stand, &Base)| Some((stand.piece, self.game.pose_of(end)?));
        let poses = party.members.iter().zip(&ends).map(pose).collect::<Option<_>>().ok_or(OFF_THE_TABLE)?;
        let (distance, allowance) = match party.members[..] {
            [_] => self.single_move(party, &ends[0])?,
            _ => self.group_move(party, &ends)?,
        };
        Ok(March { poses, distance, allowance, closes_with: self.closing(party, &ends)? })
    }

    fn try_march(&self, party: &Party, to: Frame) -> Result<March, Refusal> {
        self.march(party, to.pose().ok_or(OFF_THE_TABLE)?)
    }

    /// The pieces that may come within so many millimetres of a point.
    pub(super) fn around(&self, spot: Point, reach: f64) -> impl Iterator<Item = &Stand> {
        self.stands.iter().filter(move |stand| {
            let span = reach + stand.base.span();
            stand.base.centre().distance_squared(spot) <= span * span
        })
    }

    /// The pieces outside a party that may touch this base.
    fn beside(&self, party: &Party, base: &Base) -> impl Iterator<Item = &Stand> {
        self.around(base.centre(), base.span() + TOLERANCE).filter(|stand| !party.has(stand.piece))
    }

    pub(super) fn has_room_for(&self, base: &Base) -> bool {
        self.around(base.centre(), base.span()).all(|stand| !base.overlaps(&stand.base))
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
