//! The ground that a camp or a town covers.

use smallvec::SmallVec;

use super::{Hold, Site};
use crate::rulesets::colonial::Colonial;
use crate::rulesets::colonial::contact::{Aspect, Base};
use crate::rulesets::colonial::profile::BASE_WIDTH;
use crate::table::{Area, Frame, Line, Point, Rect, Shape, TOLERANCE, around, gap_between, may_meet, point};
use crate::{PieceId, Pose};

/// A move that is stopped by walls may end this many millimetres short of them.
pub(super) const AT_THE_WALLS: f64 = 2.0 * TOLERANCE;
/// How many spots, each way, are tried for a billet.
const LANES: u8 = 12;
/// No part of a camp is so far from the middle of its front.
const CAMP_SPAN: f64 = 1.2 * BASE_WIDTH;

#[derive(Clone, Copy, Debug)]
pub(in crate::rulesets::colonial) enum Walls<'a> {
    Town(&'a Area),
    Camp(Pose),
}

fn pitch(camp: Pose) -> Base {
    Base::new(camp.frame(), BASE_WIDTH)
}

impl Walls<'_> {
    pub(in crate::rulesets::colonial) fn lines(self) -> SmallVec<[Line; 4]> {
        match self {
            Self::Town(area) => area.lines().collect(),
            Self::Camp(pose) => Aspect::ALL.map(|aspect| pitch(pose).edge(aspect)).into(),
        }
    }

    /// They lie within these.
    #[inline]
    pub(in crate::rulesets::colonial) fn bounds(self) -> Rect {
        match self {
            Self::Town(area) => area.bounds(),
            Self::Camp(pose) => around(point(pose.at()), CAMP_SPAN),
        }
    }

    /// A quick test that never says no to a spot within `gap` of them.
    #[inline]
    pub(in crate::rulesets::colonial) fn may_reach(self, spot: Point, gap: f64) -> bool {
        self.bounds().overlaps(around(spot, gap + TOLERANCE))
    }

    #[inline]
    pub(super) fn contains(self, spot: Point) -> bool {
        match self {
            Self::Town(area) => area.contains(spot),
            Self::Camp(pose) => self.may_reach(spot, 0.0) && pitch(pose).shape().gap_to(spot) == 0.0,
        }
    }

    pub(in crate::rulesets::colonial) fn hold_part_of(self, shape: &Shape) -> bool {
        match self {
            Self::Town(area) => area.holds_part_of(shape),
            Self::Camp(pose) => self.bounds().overlaps(shape.bounds()) && pitch(pose).shape().overlaps(shape),
        }
    }

    /// 0 for a line inside them.
    pub(super) fn gap_to_line(self, line: Line) -> f64 {
        let nearest = || self.lines().into_iter().map(|wall| gap_between(wall, line)).fold(f64::INFINITY, f64::min);
        if self.contains(line.p0) { 0.0 } else { nearest() }
    }

    pub(super) fn gap(self, base: &Base) -> f64 {
        Aspect::ALL.map(|aspect| self.gap_to_line(base.edge(aspect))).into_iter().fold(f64::INFINITY, f64::min)
    }

    pub(in crate::rulesets::colonial) fn touch(self, edge: Line) -> bool {
        let bounds = Rect::from_points(edge.p0, edge.p1).inflate(AT_THE_WALLS, AT_THE_WALLS);
        let is_against = |wall| may_meet(wall, edge, AT_THE_WALLS) && gap_between(wall, edge) <= AT_THE_WALLS;
        let is_against_a_wall = || match self {
            Self::Town(area) => area.lines_near(bounds).any(is_against),
            Self::Camp(_) => self.lines().into_iter().any(is_against),
        };
        self.bounds().inflate(TOLERANCE, TOLERANCE).overlaps(bounds) && (self.contains(edge.p0) || is_against_a_wall())
    }

    /// Spots inside them, the most central first.
    fn spots(self) -> Vec<Point> {
        let corners: Vec<_> = self.lines().iter().map(|wall| wall.p0).collect();
        let Some(&first) = corners.first() else { return corners };
        let bounds = corners.iter().fold(Rect::from_points(first, first), |all, &next| all.union_pt(next));
        let share = |step: u8| f64::from(step) / f64::from(LANES);
        let spot = |(x, y)| Point::new(bounds.x0 + bounds.width() * share(x), bounds.y0 + bounds.height() * share(y));
        let lattice = (1..LANES).flat_map(|x| (1..LANES).map(move |y| (x, y)));
        let mut spots: Vec<_> = lattice.map(spot).filter(|&spot| self.contains(spot)).collect();
        spots.sort_by(|one, other| one.distance(bounds.center()).total_cmp(&other.distance(bounds.center())));
        spots
    }
}

impl Colonial {
    #[inline]
    pub(in crate::rulesets::colonial) fn walls(&self, hold: &Hold) -> Walls<'_> {
        match hold.site {
            Site::Town(feature) => Walls::Town(&self.ground().plots[feature].area),
            Site::Camp(pose) => Walls::Camp(pose),
        }
    }

    /// A quick test that never says no to a shape that touches the walls of a place, or is inside them.
    pub(in crate::rulesets::colonial) fn may_touch_walls(&self, shape: &Shape) -> bool {
        let bounds = shape.bounds().inflate(AT_THE_WALLS, AT_THE_WALLS);
        self.holds().any(|hold| self.walls(hold).bounds().inflate(TOLERANCE, TOLERANCE).overlaps(bounds))
    }

    /// Whether a piece could be put down there, with the one that makes way for it gone.
    pub(in crate::rulesets::colonial) fn has_room(
        &self,
        piece: PieceId,
        pose: Pose,
        making_way: Option<PieceId>,
    ) -> bool {
        let shape = self.profile(piece).footprint().at(pose.frame());
        shape.lies_within(self.ground().size)
            && self.field.scenario.has_place(crate::Place::Posed(pose))
            && self.ground().bears(self.profile(piece), &shape)
            && !self.field.is_taken(&shape, |other| other != piece && Some(other) != making_way)
    }

    /// Where a piece can stand in a place, facing as nearly its own way as there is room for.
    pub(super) fn billet(&self, piece: PieceId, hold: &Hold, degrees: f64) -> Option<Pose> {
        let (walls, half) = (self.walls(hold), f64::from(self.profile(piece).depth) / 2.0);
        let facings = match walls {
            Walls::Camp(pose) => [pose.degrees() + ((degrees - pose.degrees()) / 90.0).round() * 90.0; 2],
            Walls::Town(_) => [degrees, degrees + 90.0],
        };
        let spots = walls.spots();
        let centred = facings.into_iter().flat_map(|degrees| spots.iter().map(move |&spot| Frame::new(spot, degrees)));
        let keepers = hold.keepers.map(|keepers| keepers.piece).filter(|&keepers| self.is_within(keepers, hold));
        centred
            .filter_map(|centre| centre.shifted(0.0, half).pose())
            .find(|&pose| walls.contains(pose.frame().point(0.0, -half)) && self.has_room(piece, pose, keepers))
    }
}
