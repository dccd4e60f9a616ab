//! The places that are worth going to exactly: in contact, in overlap, in line and in column.

use super::group::{SLIDE, WIDEST};
use super::{Board, Party, Stand};
use crate::Side;
use crate::rulesets::colonial::contact::{Aspect, Base};
use crate::rulesets::colonial::profile::{BASE_WIDTH, Troops};
use crate::table::{Frame, TOLERANCE};

/// How near a base's centre must come to such a place to be drawn into it, in millimetres.
pub(super) const PULL: f64 = 12.0;
/// How far from its facing it may be, in degrees.
const SWAY: f64 = 40.0;

impl Stand {
    /// Beside an enemy that is in contact with its front, or would be.
    pub(super) fn overlaps(&self) -> [Frame; 2] {
        let station = self.base.station(Aspect::Front);
        [-BASE_WIDTH, BASE_WIDTH].map(|right| station.shifted(right, 0.0))
    }

    /// Where a friend of this depth is in line or in column with it.
    pub(super) fn dressings(&self, depth: f64) -> [Frame; 4] {
        let offsets = [(-BASE_WIDTH, 0.0), (BASE_WIDTH, 0.0), (0.0, -self.base.depth), (0.0, depth)];
        offsets.map(|(right, ahead)| self.base.frame.shifted(right, ahead))
    }
}

/// Those of the frames within reach of a wish, the nearest first. Their facing is of no account.
pub(in crate::rulesets::colonial) fn nearest(
    wish: &Base,
    reach: f64,
    frames: impl IntoIterator<Item = Frame>,
) -> Vec<Frame> {
    let gaps = frames.into_iter().map(|frame| (frame.point(0.0, -wish.depth / 2.0).distance(wish.centre()), frame));
    let mut near: Vec<_> = gaps.filter(|(gap, _)| *gap <= reach).collect();
    near.sort_by(|one, other| one.0.total_cmp(&other.0));
    near.into_iter().map(|(_, frame)| frame).collect()
}

impl Board<'_> {
    /// The places in line or in column with a friend that a base is near, and nearly faces.
    pub(in crate::rulesets::colonial) fn dressings_near(&self, side: Side, wish: &Base) -> Vec<Frame> {
        let near = self.around(wish.centre(), wish.span() + PULL);
        let friends = near.filter(|friend| friend.side == side && friend.profile.troops != Troops::Camp);
        let frames = friends.flat_map(|friend| friend.dressings(wish.depth));
        nearest(wish, PULL, frames.filter(|&frame| wish.frame.turn_to(frame).abs() <= SWAY))
    }

    /// The enemies that a member of a party might reach.
    pub(super) fn enemies_of(&self, member: &Stand, party: &Party) -> impl Iterator<Item = &Stand> {
        let reach = party.best_pace() + BASE_WIDTH;
        self.enemies_around(member.side, member.base.frame.origin, reach)
    }

    /// The leader's frames that put a member in contact with an enemy, if they may be
    /// within a move. A group can come only at what is ahead of it.
    pub(super) fn contacts_for(&self, party: &Party) -> Vec<Frame> {
        let mut frames = Vec::<Frame>::new();
        for (member, &(right, ahead)) in party.members.iter().zip(&party.offsets) {
            let stations =
                self.enemies_of(member, party).flat_map(|enemy| Aspect::ALL.map(|at| enemy.base.station(at)));
            for frame in stations.map(|station| station.shifted(-right, -ahead)) {
                if may_reach(party, frame) && frames.iter().all(|&known| !super::is_same(known, frame)) {
                    frames.push(frame);
                }
            }
        }
        frames
    }
}

fn may_reach(party: &Party, frame: Frame) -> bool {
    let start = party.leader().base;
    if let [_] = party.members[..] {
        return start.distance_to(&start.at(frame)) <= party.best_pace() + TOLERANCE;
    }
    let degrees = start.frame.turn_to(frame);
    if degrees.abs() > WIDEST {
        return false;
    }
    let (right, ahead) = party.wheeled(degrees).sees(frame.origin);
    right.abs() <= SLIDE + TOLERANCE && (-TOLERANCE..=party.best_pace() + TOLERANCE).contains(&ahead)
}

impl Party<'_> {
    /// The leader's frame when it has squared up to a contact, and come no nearer than it must.
    pub(super) fn squared_up(&self, contact: Frame) -> Frame {
        let start = self.leader().base.frame;
        let from = if self.members.len() > 1 { self.wheeled(start.turn_to(contact)) } else { start };
        contact.shifted(0.0, contact.sees(from.origin).1.clamp(-BASE_WIDTH, 0.0))
    }
}
