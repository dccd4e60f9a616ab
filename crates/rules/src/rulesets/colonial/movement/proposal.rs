//! Turning wherever a player has dragged an element or a group into the nearest legal move.

use super::group::WIDEST;
use super::snaps::{PULL, nearest};
use super::{Board, March, Party, ROUNDING, TOO_FAR, Track};
use crate::rulesets::colonial::contact::Base;
use crate::rulesets::colonial::profile::{BASE_WIDTH, paces};
use crate::rulesets::colonial::terrain::Land;
use crate::rulesets::colonial::verbs::MOVE;
use crate::table::{Frame, TOLERANCE, Vec2};
use crate::words::counted;
use crate::{Action, Pose, Proposal, Refusal};

/// Millimetres between the places at which a move that is too long is tried, on the way back.
const NOTCH: f64 = 8.0;
/// A drag this many millimetres to one side is meant to be straight, and a turn of so many degrees is meant to be none.
const WAVER: f64 = 3.0;

/// A move, and what stopped it short.
pub(super) type Outcome = (March, Option<Refusal>);

impl Board<'_> {
    pub(in crate::rulesets::colonial) fn propose(&self, party: &Party, wish: Action, to: Pose) -> Proposal {
        let (start, cost) = (party.leader().base, self.game.cost_of(party.pieces()));
        let wished = start.at(to.frame());
        let found = self.game.check_pips(cost).and_then(|()| match party.members[..] {
            [_] => self.nearest_for_one(party, &wished),
            _ => self.nearest_for_a_group(party, &wished),
        });
        let (march, limit) = match found {
            Ok(found) => found,
            Err(refusal) => {
                let ends = party.dressed_on(wished.frame);
                let poses = party.pieces().zip(ends).filter_map(|(piece, end)| Some((piece, end.frame.pose()?)));
                let (distance, allowance) = (start.distance_to(&wished), paces(self.pace_of(party.leader())));
                return Proposal { poses: poses.collect(), distance, allowance, ..Proposal::plain(wish, Err(refusal)) };
            }
        };
        let contact = march.closes_with.map(|enemy| format!(", into contact with {}", self.game.field.name(enemy)));
        Proposal {
            action: self.order(party, &march).unwrap_or(wish),
            is_legal: true,
            poses: march.poses.to_vec(),
            distance: march.distance.min(march.allowance),
            allowance: march.allowance,
            limit,
            note: counted(cost, "PIP") + &contact.unwrap_or_default(),
        }
    }

    pub(super) fn order(&self, party: &Party, march: &March) -> Option<Action> {
        let (leader, pose) = march.poses[0];
        let action = MOVE.at(leader, pose);
        if let [_] = party.members[..] { Some(action) } else { action.with(party.pieces(), &self.game.field.scenario) }
    }

    fn first_legal(&self, party: &Party, frames: impl IntoIterator<Item = Frame>) -> Option<Outcome> {
        frames.into_iter().find_map(|frame| self.try_march(party, frame).ok()).map(|march| (march, None))
    }

    fn nearest_for_one(&self, party: &Party, wish: &Base) -> Result<Outcome, Refusal> {
        let (mover, ground) = (party.leader(), self.game.ground());
        let way = mover.profile.thoroughfare();
        if let Some(snapped) = self.first_legal(party, self.snaps(party, wish)) {
            return Ok(snapped);
        }
        let is_followed = |track: &Track| way == Land::Railway || track.0.gap_to(wish.centre()) <= WAVER;
        let is_only_turned = mover.base.centre().distance(wish.centre()) <= PULL && way == Land::Road;
        if let Some(track) = Track::under(ground, way, &mover.base).filter(is_followed).filter(|_| !is_only_turned) {
            let [from, to] = [&mover.base, wish].map(|base| track.place_of(base.centre()));
            let sense = track.sense(if way == Land::Road { wish.frame } else { mover.base.frame });
            let along = |share: f64| track.stance(from + (to - from) * share, sense, wish.depth).frame;
            if let Ok(found) = self.as_far_as(party, (to - from).abs(), along) {
                return Ok(found);
            }
        }
        let (start, (right, ahead)) = (mover.base.frame, mover.base.frame.sees(wish.frame.origin));
        let is_straight = right.abs() <= WAVER && ahead.abs() > WAVER && start.turn_to(wish.frame).abs() <= 1.0;
        let end = if is_straight { start.shifted(0.0, ahead) } else { wish.frame };
        let length = mover.base.distance_to(wish);
        let drawn_back = self.as_far_as(party, length, |share| start.part_way(end, share));
        self.or_else_conform(party, wish, drawn_back)
    }

    /// Where an element that is dropped there is drawn to, the strongest pull first.
    fn snaps(&self, party: &Party, wish: &Base) -> Vec<Frame> {
        let enemies = || self.around(wish.centre(), wish.span() + PULL).filter(|other| other.side != party.side());
        let is_on_an_enemy = enemies().any(|enemy| wish.intrusion(Vec2::ZERO, &enemy.base) > WAVER);
        let contacts =
            nearest(wish, if is_on_an_enemy { 2.0 * BASE_WIDTH } else { 1.5 * PULL }, self.contacts_for(party));
        let overlaps = nearest(wish, PULL, enemies().flat_map(|enemy| enemy.overlaps()));
        let is_another = |frame: &Frame| party.leader().dressings(wish.depth).iter().all(|own| own != frame);
        let dressings = self.dressings_near(party.side(), wish).into_iter().filter(is_another);
        // An element that is dragged away from such a place is not drawn back to it.
        let (start, by) = (party.leader().base.centre(), wish.centre() - party.leader().base.centre());
        let is_approached = |&frame: &Frame| (wish.at(frame).centre() - start).dot(by) >= 0.0;
        contacts.into_iter().chain(overlaps).chain(dressings).filter(is_approached).collect()
    }

    fn nearest_for_a_group(&self, party: &Party, wish: &Base) -> Result<Outcome, Refusal> {
        let start = party.leader().base;
        if let Some(snapped) = self.first_legal(party, nearest(wish, 1.5 * PULL, self.contacts_for(party))) {
            return Ok(snapped);
        }
        let ahead = start.frame.sees(wish.frame.origin).1;
        let degrees = start.frame.turn_to(wish.frame).clamp(-WIDEST, WIDEST);
        // A handle turns the leader about some other point than the group's corner, so a turn always means a wheel.
        let drawn_back = if degrees.abs() > 1.0 {
            let parallel = self.parallels(party).into_iter().filter(|turn| (turn - degrees).abs() <= WAVER);
            let length = party.radius(degrees) * degrees.abs().to_radians();
            let snapped = self.first_legal(party, parallel.map(|turn| party.wheeled(turn)));
            snapped.map_or_else(|| self.as_far_as(party, length, |share| party.wheeled(degrees * share)), Ok)
        } else if ahead > ROUNDING {
            let level = self.levels(party).into_iter().filter(|level| (level - ahead).abs() <= PULL / 2.0);
            let snapped = self.first_legal(party, level.map(|level| start.frame.shifted(0.0, level)));
            snapped.map_or_else(|| self.as_far_as(party, ahead, |share| start.frame.shifted(0.0, ahead * share)), Ok)
        } else {
            self.try_march(party, wish.frame).map(|march| (march, None))
        };
        self.or_else_conform(party, wish, drawn_back)
    }

    /// A move that an enemy has stopped goes into contact with him if it can, or else lines up.
    fn or_else_conform(&self, party: &Party, wish: &Base, found: Result<Outcome, Refusal>) -> Result<Outcome, Refusal> {
        let (stop, refusal) = match &found {
            Ok((march, Some(limit))) => (wish.at(march.poses[0].1.frame()), *limit),
            Ok(_) => return found,
            Err(refusal) => (party.leader().base, *refusal),
        };
        let is_on = |end: &Base| self.beside(party, end).any(|it| it.side != party.side() && it.base.touches(end));
        let is_at_an_enemy = party.dressed_on(stop.frame.shifted(0.0, WAVER)).iter().any(is_on);
        let contacts = nearest(&stop, 1.5 * BASE_WIDTH, self.contacts_for(party));
        let is_nearer =
            |frame: &Frame| frame.origin.distance(wish.frame.origin) < stop.frame.origin.distance(wish.frame.origin);
        let frames: Vec<_> = match found {
            _ if is_at_an_enemy => contacts,
            Err(_) if refusal.rule == "C10" => contacts.into_iter().filter(is_nearer).collect(),
            _ => Vec::new(),
        };
        self.first_legal(party, frames).map_or(found, Ok)
    }

    /// The furthest legal move along a way, which gives the leader's frame at each share of its length.
    pub(super) fn as_far_as(&self, party: &Party, length: f64, way: impl Fn(f64) -> Frame) -> Result<Outcome, Refusal> {
        let attempt = |distance: f64| self.try_march(party, way(distance / length.max(ROUNDING)));
        let (mut beyond, mut limit) = match attempt(length) {
            Ok(march) => return Ok((march, None)),
            Err(refusal) => (length, refusal),
        };
        let first = limit;
        let furthest = length.min(party.best_pace() + 2.0 * NOTCH);
        let mut notches = (0..(furthest / NOTCH).ceil() as u32).rev().map(|notch| (f64::from(notch) * NOTCH).max(1.0));
        let reached = notches.find_map(|distance| match attempt(distance) {
            Ok(march) => Some((distance, march)),
            Err(refusal) => {
                (beyond, limit) = (distance, refusal);
                None
            }
        });
        let (mut distance, mut march) = reached.ok_or(if first == TOO_FAR { limit } else { first })?;
        while beyond - distance > ROUNDING / 2.0 {
            let middle = distance.midpoint(beyond);
            match attempt(middle) {
                Ok(further) => (distance, march) = (middle, further),
                Err(refusal) => (beyond, limit) = (middle, refusal),
            }
        }
        // The tolerance is there for rounding, and no move is offered that uses it up.
        let spare = if march.distance >= march.allowance {
            march.distance - march.allowance
        } else {
            TOLERANCE - ROUNDING / 4.0
        };
        Ok((attempt(distance - spare).unwrap_or(march), Some(limit)))
    }

    /// The wheels that would bring a group parallel to something near it, the least first.
    pub(super) fn parallels(&self, party: &Party) -> Vec<f64> {
        let frame = party.leader().base.frame;
        let near = self.around(frame.origin, 6.0 * BASE_WIDTH).filter(|other| !party.has(other.piece));
        let turns = near.map(|other| (frame.turn_to(other.base.frame) + 45.0).rem_euclid(90.0) - 45.0);
        let mut turns: Vec<_> = turns.filter(|turn| turn.abs() > super::A_HAIR).collect();
        turns.sort_by(|one, other| one.abs().total_cmp(&other.abs()));
        turns.dedup();
        turns
    }

    /// How far ahead a group must go to come into line or column with a friend.
    pub(super) fn levels(&self, party: &Party) -> Vec<f64> {
        let levels = party.members.iter().flat_map(|member| {
            let near = self.around(member.base.frame.origin, party.best_pace() + BASE_WIDTH);
            let friends = near.filter(|other| other.side == member.side && !party.has(other.piece));
            let places = friends.flat_map(|friend| friend.dressings(member.base.depth).into_iter().take(3));
            places.filter_map(|place| super::straight_ahead(member.base.frame, place))
        });
        let mut levels: Vec<_> = levels.filter(|&level| level > TOLERANCE).collect();
        levels.sort_by(f64::total_cmp);
        levels.dedup_by(|one, other| (*one - *other).abs() <= TOLERANCE);
        levels
    }
}
