//! The ground that a piece covers.

use super::{Frame, HAIR, Line, Point, Rect, TOLERANCE, Vec2};
use super::{around, bounds_of, distance_to, encloses, gap_between, least_distance, sides};

/// The corners of the outline that stands for a disc.
const ROUND: u8 = 48;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Shape {
    /// The front left, front right, rear right and rear left corners.
    Oblong([Point; 4]),
    Disc {
        centre: Point,
        radius: f64,
    },
}

impl Shape {
    /// Behind a frame that is at the middle of its front edge.
    #[inline]
    pub(crate) fn oblong(front: Frame, width: f64, depth: f64) -> Self {
        let corner = |right: f64, ahead: f64| front.point(right * width, ahead * depth);
        Self::Oblong([corner(-0.5, 0.0), corner(0.5, 0.0), corner(0.5, -1.0), corner(-0.5, -1.0)])
    }

    pub(crate) fn centre(&self) -> Point {
        match *self {
            Self::Oblong([one, _, opposite, _]) => one.midpoint(opposite),
            Self::Disc { centre, .. } => centre,
        }
    }

    /// From its centre to its furthest point.
    pub(crate) fn radius(&self) -> f64 {
        match *self {
            Self::Oblong([corner, ..]) => corner.distance(self.centre()),
            Self::Disc { radius, .. } => radius,
        }
    }

    #[inline]
    pub(crate) fn bounds(&self) -> Rect {
        match *self {
            Self::Oblong(corners) => bounds_of(corners),
            Self::Disc { centre, radius } => around(centre, radius),
        }
    }

    pub(crate) fn outline(&self) -> Vec<[f64; 2]> {
        let round =
            |step| Frame::new(self.centre(), 360.0 * f64::from(step) / f64::from(ROUND)).point(0.0, self.radius());
        let corners =
            if let Self::Oblong(corners) = self { corners.into() } else { (0..ROUND).map(round).collect::<Vec<_>>() };
        corners.into_iter().map(|Point { x, y }| [x, y]).collect()
    }

    /// 0 for a point inside it.
    #[inline]
    pub(crate) fn gap_to(&self, point: Point) -> f64 {
        match self {
            Self::Oblong(corners) if encloses(sides(corners), point) => 0.0,
            Self::Oblong(corners) => least_distance(sides(corners).map(|side| (side, point))),
            Self::Disc { centre, radius } => (centre.distance(point) - radius).max(0.0),
        }
    }

    /// Edge to edge, and 0 if they overlap.
    pub(crate) fn gap(&self, other: &Self) -> f64 {
        match (self, other) {
            (Self::Disc { centre, radius }, other) | (other, Self::Disc { centre, radius }) => {
                (other.gap_to(*centre) - radius).max(0.0)
            }
            _ if self.overlap(other) > 0.0 => 0.0,
            (Self::Oblong(own), Self::Oblong(others)) => {
                let gaps = own.iter().map(|&corner| other.gap_to(corner));
                gaps.chain(others.iter().map(|&corner| self.gap_to(corner))).fold(f64::INFINITY, f64::min)
            }
        }
    }

    #[inline]
    pub(crate) fn touches(&self, other: &Self) -> bool {
        self.is_near(other, TOLERANCE) && self.gap(other) <= TOLERANCE
    }

    /// By more than the tolerance.
    #[inline]
    pub(crate) fn overlaps(&self, other: &Self) -> bool {
        self.is_near(other, 0.0) && self.overlap(other) > TOLERANCE
    }

    /// Whether a line passes through it, and does more than graze it.
    pub(crate) fn masks(&self, line: Line) -> bool {
        let clearance = self.clearance(line, TOLERANCE);
        match *self {
            _ if clearance > HAIR || distance_to(line, self.centre()) >= self.radius() - TOLERANCE => false,
            Self::Disc { .. } => true,
            Self::Oblong(_) if clearance < -HAIR => true,
            Self::Oblong(corners) => {
                let inward = |corner: usize, next: usize| (corners[(corner + next) % 4] - corners[corner]).normalize();
                let core =
                    [0, 1, 2, 3].map(|corner| corners[corner] + (inward(corner, 1) + inward(corner, 3)) * TOLERANCE);
                encloses(sides(&core), line.p0) || sides(&core).any(|side| gap_between(side, line) == 0.0)
            }
        }
    }

    /// No more than the gap between a line and what is left of it when so much is pared off all round. It is below 0 only
    /// if the line cuts into that.
    pub(super) fn clearance(&self, line: Line, pared: f64) -> f64 {
        match *self {
            Self::Disc { centre, radius } => distance_to(line, centre) - radius + pared,
            Self::Oblong([front_left, front_right, _, rear_left]) => {
                let (across, back) = (front_right - front_left, rear_left - front_left);
                let (width, depth) = (across.length(), back.length());
                let seen = |way: Vec2| Vec2::new(way.dot(across) / width, way.dot(back) / depth);
                let (middle, half) = (seen(line.midpoint() - self.centre()), seen((line.p1 - line.p0) * 0.5));
                let core = Vec2::new(width / 2.0 - pared, depth / 2.0 - pared);
                let aside = (middle.cross(half).abs() - core.x * half.y.abs() - core.y * half.x.abs()) / half.length();
                aside.max(middle.x.abs() - half.x.abs() - core.x).max(middle.y.abs() - half.y.abs() - core.y)
            }
        }
    }

    /// Whether all of it is on a table of this width and depth.
    pub(crate) fn lies_within(&self, [width, depth]: [f64; 2]) -> bool {
        let Rect { x0, y0, x1, y1 } = self.bounds();
        x0 >= -TOLERANCE && y0 >= -TOLERANCE && x1 <= width + TOLERANCE && y1 <= depth + TOLERANCE
    }

    /// Its least and its greatest distance along an axis of length 1.
    pub(crate) fn extent(&self, axis: Vec2) -> (f64, f64) {
        let along = |point: &Point| point.to_vec2().dot(axis);
        match self {
            Self::Oblong(corners) => {
                corners.iter().map(along).fold((f64::MAX, f64::MIN), |(least, most), at| (least.min(at), most.max(at)))
            }
            Self::Disc { centre, radius } => (along(centre) - radius, along(centre) + radius),
        }
    }

    /// A quick test that never says no to shapes with a gap of at most `gap`.
    #[inline]
    pub(crate) fn is_near(&self, other: &Self, gap: f64) -> bool {
        let reach = self.radius() + other.radius() + gap + HAIR;
        self.centre().distance_squared(other.centre()) <= reach * reach
    }

    /// How far one would have to move to be clear of the other. It is not positive if it is clear.
    fn overlap(&self, other: &Self) -> f64 {
        match (self, other) {
            (Self::Disc { centre, radius }, Self::Disc { centre: others, .. }) => {
                radius + other.radius() - centre.distance(*others)
            }
            (Self::Disc { centre, radius }, other) | (other, Self::Disc { centre, radius }) => {
                radius - other.gap_to(*centre)
            }
            (Self::Oblong(own), Self::Oblong(others)) => {
                let axes =
                    [own, others].into_iter().flat_map(|corners| [corners[1] - corners[0], corners[2] - corners[1]]);
                let shared = |axis: Vec2| {
                    let [own, others] = [self, other].map(|shape| shape.extent(axis.normalize()));
                    (own.1 - others.0).min(others.1 - own.0)
                };
                axes.map(shared).fold(f64::INFINITY, f64::min)
            }
        }
    }
}
