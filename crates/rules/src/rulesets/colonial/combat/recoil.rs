//! C15: recoils, flights and pursuits.

use crate::dice::Umpire;
use crate::rulesets::colonial::Colonial;
use crate::rulesets::colonial::contact::{Aspect, Base};
use crate::rulesets::colonial::profile::{BASE_WIDTH, Medium, Troops, paces};
use crate::table::{Shape, TOLERANCE};
use crate::{Gait, PieceId, Place, Pose};

/// A friend within this many degrees of an element's facing faces its way.
const SAME_WAY: f64 = 10.0;
/// In millimetres: how far ahead of an element's rear the corner of such a friend behind it can be.
const ASKEW: f64 = 7.0;
pub(super) const FLIGHT: f64 = paces(600);
pub(super) const SKIRMISHERS_FLIGHT: f64 = paces(300);

/// Who goes back, and by how many millimetres. The element that recoils is first.
type Recoil = Vec<(PieceId, f64)>;

impl Base {
    /// So far ahead, or back if it is negative.
    fn advanced(&self, distance: f64) -> Self {
        self.at(self.frame.shifted(0.0, distance))
    }

    /// The ground that it would cross in going so far back.
    fn wake(&self, distance: f64) -> Shape {
        Shape::oblong(self.frame.shifted(0.0, -self.depth), BASE_WIDTH, distance)
    }

    /// How far behind its front edge another's nearest and furthest corners are.
    fn sees_behind(&self, other: &Self) -> (f64, f64) {
        let behind = other.corners.map(|corner| -self.frame.sees(corner).1);
        (behind.into_iter().fold(f64::MAX, f64::min), behind.into_iter().fold(f64::MIN, f64::max))
    }

    fn faces_the_way_of(&self, other: &Self) -> bool {
        self.frame.turn_to(other.frame).abs() <= SAME_WAY
    }
}

impl Colonial {
    /// C2: its load dies with it.
    pub(in crate::rulesets::colonial) fn destroy(&mut self, piece: PieceId, rule: &'static str, umpire: &mut Umpire) {
        for victim in [piece].into_iter().chain(self.field.passengers(piece)).collect::<Vec<_>>() {
            if self.field[victim].place != Place::Lost {
                self.field.wound(victim, 1, rule, umpire);
                self.field.place(victim, Place::Lost, if victim == piece { rule } else { "C2" }, umpire);
            }
        }
    }

    pub(super) fn leave_the_table(&mut self, piece: PieceId, rule: &'static str, umpire: &mut Umpire) {
        for runaway in [piece].into_iter().chain(self.field.passengers(piece)).collect::<Vec<_>>() {
            self.field.rout(runaway, rule, umpire);
        }
    }

    /// False if it cannot, and then nothing has moved.
    pub(super) fn recoil(&mut self, piece: PieceId, umpire: &mut Umpire) -> bool {
        let is_trapped = self.assailants(piece).any(|(_, aspect)| aspect != Aspect::Front);
        let Some(base) = self.base(piece).filter(|_| !is_trapped) else { return false };
        let mut trampled = Vec::new();
        let recoil = if self.profile(piece).troops == Troops::Elephants {
            trampled.extend(self.met_by(piece, base.wake(base.depth)).map(|(other, _)| other));
            self.has_ground_behind(piece, &base, base.depth).then(|| vec![(piece, base.depth)])
        } else {
            self.passing(piece, &base).or_else(|| self.pushing(piece, base.depth))
        };
        let Some(ends) = recoil.and_then(|recoil| self.ends_of(&recoil, &trampled)) else { return false };
        trampled.into_iter().for_each(|victim| self.destroy(victim, "C15", umpire));
        for &(gone, _) in ends.iter().filter(|(_, pose)| pose.is_none()) {
            self.leave_the_table(gone, "C15", umpire);
        }
        let moves: Vec<_> = ends.into_iter().filter_map(|(piece, pose)| Some((piece, pose?))).collect();
        self.field.shift(&moves, Gait::Retreat, umpire);
        true
    }

    /// Whether a recoil would leave it on the table, as far as what lies behind it goes.
    pub(super) fn has_room_to_recoil(&self, piece: PieceId) -> bool {
        self.base(piece).is_some_and(|base| {
            let tramples = self.profile(piece).troops == Troops::Elephants;
            base.advanced(-base.depth).shape().lies_within(self.ground().size)
                && (tramples || self.passing(piece, &base).or_else(|| self.pushing(piece, base.depth)).is_some())
        })
    }

    /// The other pieces that are on this ground.
    fn met_by(&self, piece: PieceId, ground: Shape) -> impl Iterator<Item = (PieceId, Base)> {
        let others = self.field.near(ground.bounds()).filter(move |&other| other != piece);
        others
            .filter_map(|other| Some((other, self.base(other)?)))
            .filter(move |(_, base)| base.shape().overlaps(&ground))
    }

    fn gives_passage(&self, piece: PieceId, own: &Base, other: PieceId, theirs: &Base) -> bool {
        self.field.side(other) == self.field.side(piece)
            && self.profile(piece).passes_through(self.profile(other))
            && own.faces_the_way_of(theirs)
            && !self.is_sheltered(other)
    }

    /// It ends just behind the last friend that it passes, if it can pass all that it meets and stay on the table.
    fn passing(&self, piece: PieceId, base: &Base) -> Option<Recoil> {
        let mut distance = base.depth;
        loop {
            let mut clear = distance;
            for (other, theirs) in self.met_by(piece, base.wake(distance)) {
                self.gives_passage(piece, base, other, &theirs).then_some(())?;
                clear = clear.max(base.sees_behind(&theirs).1);
            }
            if clear <= distance {
                let fits = base.advanced(-distance).shape().lies_within(self.ground().size);
                return (fits && self.has_ground_behind(piece, base, distance)).then(|| vec![(piece, distance)]);
            }
            distance = clear;
        }
    }

    /// It pushes back the friends that it meets, and they push theirs.
    fn pushing(&self, first: PieceId, distance: f64) -> Option<Recoil> {
        let (mut recoil, mut shoves) = (Recoil::new(), vec![(first, distance)]);
        while let Some((piece, distance)) = shoves.pop() {
            match recoil.iter_mut().find(|(pushed, _)| *pushed == piece) {
                Some((_, so_far)) if *so_far >= distance - TOLERANCE / 2.0 => continue,
                Some((_, so_far)) => *so_far = distance,
                None => recoil.push((piece, distance)),
            }
            let base = self.base(piece).filter(|base| self.has_ground_behind(piece, base, distance))?;
            for (other, theirs) in self.met_by(piece, base.wake(distance)) {
                let gap = base.sees_behind(&theirs).0 - base.depth;
                let yields = self.field.side(other) == self.field.side(piece)
                    && base.faces_the_way_of(&theirs)
                    && gap >= -ASKEW
                    && !self.is_sheltered(other)
                    && !self.is_in_close_combat(other);
                yields.then_some(())?;
                shoves.push((other, (distance - gap) / base.frame.ahead.dot(theirs.frame.ahead)));
            }
        }
        Some(recoil)
    }

    /// Where each would stand, or None for one that leaves the table. None for all if two bases would then overlap.
    fn ends_of(&self, recoil: &Recoil, trampled: &[PieceId]) -> Option<Vec<(PieceId, Option<Pose>)>> {
        let end = |&(piece, distance): &(PieceId, f64)| {
            (piece, self.base(piece).and_then(|base| self.pose_of(&base.advanced(-distance))))
        };
        let ends: Vec<_> = recoil.iter().map(end).collect();
        let shape = |piece| match ends.iter().find(|(moved, _)| *moved == piece) {
            Some(&(_, pose)) => pose.map(|pose| self.profile(piece).footprint().at(pose.frame())),
            None => self.field.shape(piece).filter(|_| !trampled.contains(&piece)),
        };
        let is_clear = |&(piece, _): &(PieceId, Option<Pose>)| {
            let mut others = self.field.ids().filter(|&other| other != piece).filter_map(shape);
            shape(piece).is_none_or(|own| !others.any(|other| other.overlaps(&own)))
        };
        ends.iter().all(is_clear).then(|| ends.clone())
    }

    /// Ground that it cannot enter or cannot leave, or walls. What it already stands on never bars its way out.
    fn is_barred(&self, piece: PieceId, from: &Shape, at: &Shape) -> bool {
        let (ground, profile) = (self.ground(), self.profile(piece));
        let has_sailed_off = profile.medium != Medium::Land && !at.lies_within(ground.size);
        !ground.bears(profile, at) && ground.bears(profile, from) && !has_sailed_off
            || !self.may_be_driven_to(piece, at)
            || ground.steepness(at) > ground.steepness(from) && !self.climbs(piece)
            || self.holds().any(|hold| self.walls(hold).hold_part_of(at) && !self.walls(hold).hold_part_of(from))
    }

    fn has_ground_behind(&self, piece: PieceId, base: &Base, distance: f64) -> bool {
        self.run(piece, base, -distance, |_| false) == -distance
    }

    /// How much of a straight move it makes before the ground or something else stops it.
    fn run(&self, piece: PieceId, base: &Base, distance: f64, is_stopped: impl Fn(&Shape) -> bool) -> f64 {
        let (from, way) = (base.shape(), |share| base.frame.shifted(0.0, distance * share));
        let is_stopped = |shape: &Shape| is_stopped(shape) || self.is_barred(piece, &from, shape);
        let share = self.profile(piece).footprint().sweep(way, distance.abs(), is_stopped);
        share.map_or(distance, |share| (distance.abs() * share - TOLERANCE).max(0.0).copysign(distance))
    }

    /// After its recoil. It stops at what it cannot pass, and short of friends that it cannot clear.
    pub(super) fn flee(&mut self, piece: PieceId, umpire: &mut Umpire) {
        let Some(base) = self.base(piece) else { return };
        let flight = if self.profile(piece).troops == Troops::Skirmishers { SKIRMISHERS_FLIGHT } else { FLIGHT };
        let met: Vec<_> = self.met_by(piece, base.wake(flight)).collect();
        let is_stopped = |shape: &Shape| {
            met.iter().any(|(other, theirs)| {
                theirs.shape().overlaps(shape) && !self.gives_passage(piece, &base, *other, theirs)
            })
        };
        let furthest = -self.run(piece, &base, -flight, is_stopped);
        let short_of = met.iter().map(|(_, theirs)| base.sees_behind(theirs).0 - base.depth);
        let mut stops: Vec<_> = short_of.filter(|&stop| stop < furthest).chain([furthest]).collect();
        stops.sort_by(|one, other| other.total_cmp(one));
        let ends = stops.into_iter().filter(|&stop| stop > TOLERANCE);
        match ends.filter_map(|stop| self.ends_of(&vec![(piece, stop)], &[])).flatten().next() {
            Some((_, Some(pose))) => self.field.shift(&[(piece, pose)], Gait::Flee, umpire),
            Some((_, None)) => self.leave_the_table(piece, "C15", umpire),
            None => {}
        }
    }

    /// It stops at whatever it meets, and at the table's edge. A supporting rear rank keeps up.
    pub(super) fn pursue(&mut self, piece: PieceId, support: Option<PieceId>, umpire: &mut Umpire) {
        let is_impetuous =
            matches!(self.profile(piece).troops, Troops::HeavyCavalry | Troops::Elephants | Troops::Warband);
        let Some(base) = self.base(piece).filter(|_| is_impetuous) else { return };
        let met: Vec<_> =
            self.met_by(piece, base.advanced(base.depth).shape()).map(|(_, other)| other.shape()).collect();
        let is_stopped =
            |shape: &Shape| !shape.lies_within(self.ground().size) || met.iter().any(|met| met.overlaps(shape));
        let distance = self.run(piece, &base, base.depth, is_stopped);
        let column: Recoil = [piece].into_iter().chain(support).map(|piece| (piece, -distance)).collect();
        let ends = self.ends_of(&column, &[]).filter(|_| distance > TOLERANCE);
        let moves = ends.into_iter().flatten().map(|(piece, pose)| Some((piece, pose?))).collect::<Option<Vec<_>>>();
        self.field.shift(&moves.unwrap_or_default(), Gait::FollowUp, umpire);
    }
}
