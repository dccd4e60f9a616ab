//! Q3: moves that a player makes, and those that a unit is forced to.

use super::Squads;
use super::surroundings::Surroundings;
use super::verbs::{MOVE, ROLLS};
use crate::battle::require;
use crate::dice::Umpire;
use crate::table::{Frame, Point, Shape, TOLERANCE, Vec2, around, point};
use crate::words::counted;
use crate::{Gait, PieceId, Pose, Proposal, Refusal, Spot, Zone, ZoneKind};

/// A disc that is wished this near to an enemy is drawn into contact, in millimetres.
const SNAP: f64 = 15.0;
/// The sample of moves heads for so many of the nearest enemies, and leaves out other moves that are shorter than this.
const QUARRIES: usize = 3;
const WORTH_LISTING: f64 = 10.0;
/// The turns from its heading that a unit may make to get away, in degrees.
const SWERVES: [f64; 5] = [0.0, -30.0, 30.0, -60.0, 60.0];

const ON_THE_SPOT: Refusal = Refusal::new("Q3", "a move must go somewhere; facing does not matter in these rules");

impl Squads {
    fn around(&self, unit: PieceId) -> Option<Surroundings<'_>> {
        self.surroundings(unit, self.profile(unit).paces)
    }

    pub(super) fn check_way(&self, unit: PieceId, to: Point) -> Result<(), Refusal> {
        let around = self.around(unit).ok_or(ON_THE_SPOT)?;
        require(around.from.distance(to) > TOLERANCE, ON_THE_SPOT.rule, ON_THE_SPOT.reason)?;
        around.check(to)
    }

    /// A sample: toward the nearest enemies, a whole move each of twelve ways, and half a move each of six.
    pub(super) fn destinations(&self, unit: PieceId) -> impl Iterator<Item = Pose> {
        self.around(unit).into_iter().flat_map(move |around| {
            let (from, pace) = (around.from, self.profile(unit).paces[0]);
            let mut enemies: Vec<_> = self.enemies(unit).map(|(_, disc)| (disc.gap_to(from), disc.centre())).collect();
            enemies.sort_by(|one, other| one.0.total_cmp(&other.0));
            let charges = enemies.into_iter().take(QUARRIES).map(|(_, enemy)| (enemy, TOLERANCE));
            let ways = (0..12).map(|hour| (hour, 1.0)).chain((0..6).map(|nth| (2 * nth, 0.5)));
            let ways = ways.map(move |(hour, share)| {
                (Frame::new(from, 30.0 * f64::from(hour)).point(0.0, pace * share), WORTH_LISTING)
            });
            let mut found = Vec::<Point>::new();
            charges.chain(ways).filter_map(move |(wish, least)| {
                let pose = around.furthest(wish).0?;
                let at = point(pose.at());
                let is_new = found.iter().chain([&from]).all(|other| other.distance(at) > least);
                found.extend(is_new.then_some(at));
                is_new.then_some(pose)
            })
        })
    }

    /// None if the unit cannot pay for a move.
    pub(super) fn propose_move(&self, unit: PieceId, wish: Point) -> Option<Proposal> {
        let around = self.check_may_move(unit).ok().and_then(|()| self.around(unit))?;
        let is_in_contact = |pose: Pose| {
            let disc = Shape::Disc { centre: point(pose.at()), radius: self.profile(unit).radius() };
            self.enemies(unit).any(|(_, enemy)| enemy.touches(&disc))
        };
        let snapped = self
            .contacts(unit, around.from, wish)
            .filter_map(|contact| around.furthest(contact).0)
            .find(|&pose| is_in_contact(pose));
        let (pose, limit) = snapped.map_or_else(|| around.furthest(wish), |pose| (Some(pose), None));
        let Some(pose) = pose else {
            let stays = MOVE.at(unit, self.field.pose(unit)?);
            return Some(Proposal {
                allowance: around.allowance(wish),
                ..Proposal::plain(stays, Err(limit.unwrap_or(ON_THE_SPOT)))
            });
        };
        let (at, cost) = (point(pose.at()), counted(self.cost_of_a_move(unit), "action"));
        let contact = if is_in_contact(pose) { ", into contact" } else { "" };
        let cover = if self.cover_at(unit, at).is_some() { ", in cover" } else { "" };
        Some(Proposal {
            distance: around.from.distance(at),
            allowance: around.allowance(at),
            limit,
            note: format!("{cost}{contact}{cover}"),
            ..Proposal::plain(MOVE.at(unit, pose), Ok(()))
        })
    }

    /// If the wish is on or near an enemy: the point of contact nearest to it, and then the nearest to the unit.
    fn contacts(&self, unit: PieceId, from: Point, wish: Point) -> impl Iterator<Item = Point> {
        let radius = self.profile(unit).radius();
        let near = self.enemies(unit).map(|(_, enemy)| enemy).filter(|enemy| enemy.gap_to(wish) <= radius + SNAP);
        let nearest = near.min_by(|one, other| one.gap_to(wish).total_cmp(&other.gap_to(wish)));
        nearest.into_iter().flat_map(move |enemy| {
            [wish, from]
                .map(|side| Frame::toward(enemy.centre(), side - enemy.centre()).point(0.0, radius + enemy.radius()))
        })
    }

    /// One move along a heading, or as near to that as gets it furthest. It stays if there is no way at all.
    pub(super) fn give_ground(&mut self, unit: PieceId, heading: Vec2, gait: Gait, umpire: &mut Umpire) {
        let Some(around) = self.around(unit) else { return };
        let (straight, pace) = (Frame::toward(around.from, heading), self.profile(unit).paces[0]);
        let ends = SWERVES.map(|turn| around.furthest(straight.wheeled(around.from, turn).point(0.0, pace)).0);
        let gain = |pose: Pose| straight.sees(point(pose.at())).1;
        let best =
            ends.into_iter().flatten().reduce(|best, it| if gain(it) > gain(best) + TOLERANCE { it } else { best });
        if let Some(pose) = best {
            self.field.shift(&[(unit, pose)], gait, umpire);
        }
    }

    /// Straight to a point at any distance, or as far as the way is clear.
    pub(super) fn follow_up(&mut self, unit: PieceId, to: Point, umpire: &mut Umpire) {
        let around = self.centre(unit).and_then(|from| self.surroundings(unit, [from.distance(to); 2]));
        if let Some(pose) = around.and_then(|around| around.furthest(to).0) {
            self.field.shift(&[(unit, pose)], Gait::FollowUp, umpire);
        }
    }

    /// At the mean number of actions that the most dice give. The going is that under the centre's path.
    pub(super) fn turns_to_follow(&self, unit: PieceId, spots: &[Spot]) -> Option<u16> {
        let (profile, trail) = (self.profile(unit), self.field.table().trail(spots)?);
        let moves = trail.moves(|place| {
            let at = trail.point(place);
            let mut buildings = self.features(self.field.side(unit), around(at, 0.0), |ground| ground.is_solid);
            let is_barred = buildings.any(|building| building.area.contains(at));
            (!is_barred).then(|| profile.paces[usize::from(self.cover_at(unit, at).is_some())])
        })?;
        let actions_in_six_turns = ROLLS.len() * usize::from(7 - profile.quality);
        (6 * usize::from(moves)).div_ceil(actions_in_six_turns).try_into().ok()
    }

    /// How far its edge can get in one move, and how far it can attack.
    pub(super) fn circles(&self, unit: PieceId) -> Vec<Zone> {
        let Some(disc) = self.disc(unit) else { return Vec::new() };
        let circle = |kind, length| Zone {
            kind,
            outline: Shape::Disc { centre: disc.centre(), radius: disc.radius() + length }.outline(),
        };
        let ranges = self.ranges(unit).into_iter().map(|range| circle(ZoneKind::Range, range));
        [circle(ZoneKind::Reach, self.profile(unit).paces[0])].into_iter().chain(ranges).collect()
    }
}
