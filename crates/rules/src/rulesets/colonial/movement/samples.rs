//! A sample of the moves that make sense, for the opponent and the terminal.
//!
//! A group's moves are listed once, under whichever of its elements comes first in the scenario.

use rand::RngExt;
use rand::seq::SliceRandom;
use rand_pcg::Pcg32;
use smallvec::SmallVec;

use super::closing::BREAK_OFF;
use super::group::WIDEST;
use super::snaps::nearest;
use super::{Board, March, Party, Stand, Track, is_same};
use crate::rulesets::colonial::contact::{Aspect, Base};
use crate::rulesets::colonial::profile::{BASE_WIDTH, Medium, Troops, paces};
use crate::rulesets::colonial::terrain::{Land, Lands};
use crate::table::{Frame, Shape, Vec2};
use crate::{Action, PieceId};

/// At most so many places beside friends are tried for one element.
const DRESSINGS: usize = 6;
/// In degrees.
const TURNS: [f64; 4] = [-45.0, 45.0, -90.0, 90.0];
/// Millimetres: a shorter move is not worth a PIP.
const LEAST: f64 = 4.0;
/// An element seldom has more to try.
const USUAL_SAMPLES: usize = 21;

/// A move to try.
#[derive(Clone, Copy)]
enum Sample {
    To(Frame),
    /// This share of as far as it can go, straight ahead or back.
    Straight(f64),
    /// This share of as far as it can wheel, up to so many degrees.
    Wheel(f64, f64),
    /// It turns by so many degrees, and goes that way as far as it can.
    Veer(f64),
    /// As far as it can along a road or a railway: 1 forward, and -1 back.
    Along(Land, f64),
}

impl Board<'_> {
    /// Legal moves, worked out only as they are asked for. The same one may come twice.
    pub(in crate::rulesets::colonial) fn samples(&self, piece: PieceId) -> impl Iterator<Item = Action> {
        let mover = self.game.check_pips(1).and_then(|()| self.mover(piece)).into_iter();
        let parties = mover.clone().map(Party::alone).chain(mover.flat_map(|mover| self.groups_led_by(mover.piece)));
        parties.flat_map(move |party| {
            self.to_try(&party).into_iter().filter_map(move |sample| self.attempt(&party, sample))
        })
    }

    /// One of those. It is as likely to be for the element alone as for a group, if there are both.
    pub(in crate::rulesets::colonial) fn any_sample(&self, piece: PieceId, whim: &mut Pcg32) -> Option<Action> {
        let mover = self.mover(piece).ok()?;
        let is_alone: bool = whim.random();
        [is_alone, !is_alone].into_iter().find_map(|is_alone| {
            let mut parties = if is_alone { vec![Party::alone(mover)] } else { self.groups_led_by(piece) };
            parties.shuffle(whim);
            parties.iter().find_map(|party| {
                let mut samples = self.to_try(party);
                samples.shuffle(whim);
                samples.into_iter().find_map(|sample| self.attempt(party, sample))
            })
        })
    }

    /// None if its side cannot pay for a move.
    fn to_try(&self, party: &Party) -> Vec<Sample> {
        match party.members[..] {
            _ if self.game.check_pips(self.game.cost_of(party.pieces())).is_err() => Vec::new(),
            [_] => self.for_one(party),
            _ => self.for_a_group(party),
        }
    }

    fn attempt(&self, party: &Party, sample: Sample) -> Option<Action> {
        self.order(party, &self.resolve(party, sample)?)
    }

    /// Its whole group, its rank, its file, those as fast as it, and those with good going ahead.
    fn groups_led_by(&self, piece: PieceId) -> Vec<Party<'_>> {
        let Some(whole) = self.group_of(piece).filter(|whole| whole.members.len() > 1) else { return Vec::new() };
        let leader = whole.leader();
        // None if it is no part, but the whole.
        let part = |belongs: &dyn Fn(&Stand, (f64, f64)) -> bool| {
            let members = whole.members.iter().zip(&whole.offsets).filter(|(member, at)| belongs(member, **at));
            let members: SmallVec<[_; 16]> = members.map(|(member, _)| *member).collect();
            let is_a_part = members.len() < whole.members.len() && members.iter().any(|member| member.piece == piece);
            is_a_part.then(|| Party::gathered(leader, &members))
        };
        let has_good_going = |member: &Stand| {
            let ahead = member.base.frame.shifted(0.0, BASE_WIDTH);
            let lands = self.game.ground().under(&Shape::oblong(ahead, BASE_WIDTH, BASE_WIDTH));
            let obstacles = Lands::of(&[Land::River, Land::Cliff, Land::Waterway, Land::Town, Land::Trench]);
            !lands.is_bad_for(member.profile) && !lands.has_any(obstacles)
        };
        let parts = [
            Some(whole.clone()),
            part(&|_, (_, ahead)| ahead == 0.0),
            part(&|_, (right, _)| right == 0.0),
            part(&|member, _| member.profile.good >= leader.profile.good),
            part(&|member, _| has_good_going(member)),
        ];
        let mut groups = Vec::<Party>::new();
        for part in parts.into_iter().flatten().filter(|part| part.members.len() > 1) {
            let is_known =
                |known: &Party| known.members.len() == part.members.len() && part.pieces().all(|one| known.has(one));
            if part.pieces().all(|member| member >= piece) && !groups.iter().any(is_known) {
                groups.push(part);
            }
        }
        groups
    }

    fn for_one(&self, party: &Party) -> Vec<Sample> {
        let (mover, start) = (party.leader(), party.leader().base);
        if self.foes_of(mover).next().is_some() {
            return vec![Sample::Straight(-1.0), Sample::To(start.frame.shifted(0.0, -BREAK_OFF))];
        }
        let contacts = self.contacts_for(party);
        let mut samples = Vec::with_capacity(USUAL_SAMPLES);
        samples.extend([1.0, 0.5].map(Sample::Straight));
        samples.extend(contacts.iter().map(|&contact| Sample::To(contact)));
        if mover.profile.medium == Medium::Rail {
            samples.extend([1.0, 0.5, -0.5, -1.0].map(|share| Sample::Along(Land::Railway, share)));
            return samples;
        }
        let enemies = || self.enemies_of(mover, party).filter(|enemy| enemy.profile.troops != Troops::Camp);
        let fronts = enemies().map(|enemy| party.squared_up(enemy.base.station(Aspect::Front)));
        let friends = self.around(start.centre(), party.best_pace() + start.span());
        let friends = friends.filter(|it| it.side == mover.side && it.piece != mover.piece && it.profile.is_troops());
        let places = friends.flat_map(|friend| friend.dressings(start.depth).into_iter().take(3));
        let places = places.filter(|&place| self.has_room_for(&start.at(place)));
        let ahead = start.at(start.frame.shifted(0.0, paces(mover.profile.good) / 2.0));
        let exact = (nearest(&start, party.best_pace(), enemies().flat_map(Stand::overlaps)).into_iter().take(4))
            .chain(nearest(&start, BASE_WIDTH, fronts).into_iter().take(2))
            .chain(nearest(&ahead, party.best_pace(), places).into_iter().take(DRESSINGS))
            .chain([-90.0, 90.0, 180.0].map(|turn| turned(&start, turn)));
        samples.extend(exact.map(Sample::To));
        samples.extend(TURNS.into_iter().chain(self.bearing_of_the_enemy(party)).map(Sample::Veer));
        samples.extend([Sample::Along(Land::Road, 1.0), Sample::Straight(-1.0)]);
        samples
    }

    fn for_a_group(&self, party: &Party) -> Vec<Sample> {
        let (start, contacts) = (party.leader().base.frame, self.contacts_for(party));
        let mut samples = vec![Sample::Straight(1.0), Sample::Straight(0.5)];
        samples.extend(contacts.iter().take(6).map(|&contact| Sample::To(contact)));
        samples.extend(contacts.first().map(|&contact| Sample::To(party.squared_up(contact))));
        samples.extend(self.levels(party).first().map(|&level| Sample::To(start.shifted(0.0, level))));
        samples.extend([1.0, 0.5].into_iter().flat_map(|share| [-WIDEST, WIDEST].map(|to| Sample::Wheel(share, to))));
        let turns = self.parallels(party).into_iter().take(2).chain(self.bearing_of_the_enemy(party));
        samples.extend(turns.map(|turn| Sample::Wheel(1.0, turn.clamp(-WIDEST, WIDEST))));
        samples
    }

    /// The turn that would point a party at the nearest enemy, unless it is slight.
    fn bearing_of_the_enemy(&self, party: &Party) -> Option<f64> {
        let centres = party.members.iter().map(|member| member.base.centre().to_vec2());
        let middle = (centres.sum::<Vec2>() / party.members.len() as f64).to_point();
        let enemies = self.army(party.side().enemy()).map(|enemy| enemy.base.centre());
        let (_, nearest) =
            enemies.map(|at| (at.distance(middle), at)).min_by(|one, other| one.0.total_cmp(&other.0))?;
        Some(party.leader().base.frame.turn_to(Frame::toward(middle, nearest - middle))).filter(|turn| turn.abs() > 5.0)
    }

    fn resolve(&self, party: &Party, sample: Sample) -> Option<March> {
        let start = party.leader().base;
        match sample {
            Sample::To(frame) if is_same(frame, start.frame) => None,
            Sample::To(frame) => self.try_march(party, frame).ok(),
            Sample::Straight(share) => {
                let paced = self.at_some_pace(party, |pace| start.frame.shifted(0.0, pace * share));
                let length = paces(party.leader().profile.good);
                let drawn_back = || self.as_far_as(party, length, |part| start.frame.shifted(0.0, length * part)).ok();
                let drawn_back = || drawn_back().map(|found| found.0).filter(|march| march.distance >= LEAST);
                if share == 1.0 { paced.or_else(drawn_back) } else { paced }
            }
            Sample::Wheel(share, most) => self.at_some_pace(party, |pace| {
                party.wheeled((pace * share / party.radius(most)).to_degrees().min(most.abs()).copysign(most))
            }),
            Sample::Veer(turn) => {
                let facing = start.at(turned(&start, turn));
                self.at_some_pace(party, |pace| facing.frame.shifted(0.0, stretch(&start, &facing, pace)))
            }
            Sample::Along(way, share) => {
                let track = Track::under(self.game.ground(), way, &start)?;
                let (place, sense) = (track.place_of(start.centre()), track.sense(start.frame));
                let stance =
                    |part: f64| track.stance(place + sense * share * part * party.best_pace(), sense, start.depth);
                [1.0, 0.9, 0.7].into_iter().find_map(|part| self.try_march(party, stance(part).frame).ok())
            }
        }
    }

    /// The first legal move at a party's pace on a road, in good going, in bad going or across a river.
    fn at_some_pace(&self, party: &Party, to: impl Fn(f64) -> Frame) -> Option<March> {
        let slowest = |pace: fn(&Stand) -> u16| party.members.iter().copied().map(pace).min().unwrap_or(0);
        let (ground, leader) = (self.game.ground(), party.leader());
        let (good, road) = (slowest(|one| one.profile.good), slowest(|one| one.profile.road));
        let mut pace = if party.is_a_column && ground.is_along(&leader.base.shape(), Land::Road) { road } else { good };
        let mut slower =
            [good, slowest(|one| one.profile.bad), slowest(|one| one.profile.pace_in_a_river())].into_iter();
        loop {
            match self.try_march(party, to(paces(pace))) {
                Ok(march) => return Some(march),
                Err(refusal) if pace > good || ["C1", "C5"].contains(&refusal.rule) => {
                    pace = slower.find(|&next| next < pace)?;
                }
                Err(_) => return None,
            }
        }
    }
}

/// Its frame after a turn about its centre.
fn turned(base: &Base, degrees: f64) -> Frame {
    base.frame.wheeled(base.centre(), degrees)
}

/// How far a base that has turned can then go ahead, before a front corner is so far from where it began.
fn stretch(start: &Base, turned: &Base, allowance: f64) -> f64 {
    let left = |corner: usize| {
        let gone = turned.corners[corner] - start.corners[corner];
        let (along, across) = (gone.dot(turned.frame.ahead), gone.cross(turned.frame.ahead));
        (allowance * allowance - across * across).max(0.0).sqrt() - along
    };
    left(0).min(left(1)).max(0.0)
}
