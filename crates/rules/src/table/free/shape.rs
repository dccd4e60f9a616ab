//! The ground that a piece covers.

use super::{Frame, Line, Point, Pose, TOLERANCE, Vec2, distance_to, encloses, gap_between, point, sides};

/// The corners of the outline that stands for a disc.
const ROUND: u8 = 48;
/// A sweep is tried at steps of no more than this many millimetres, which is less than any base's depth.
const STRIDE: f64 = 4.0;

/// A piece's base, in millimetres.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Footprint {
    Base { width: u16, depth: u16 },
    Disc { diameter: u16 },
}

impl Footprint {
    /// Its width and its depth.
    pub fn size(self) -> [f64; 2] {
        match self {
            Self::Base { width, depth } => [width, depth].map(f64::from),
            Self::Disc { diameter } => [diameter.into(); 2],
        }
    }

    pub fn centre(self, pose: Pose) -> [f64; 2] {
        let Point { x, y } = self.at(pose.frame()).centre();
        [x, y]
    }

    /// Clockwise. A base's starts at its front left corner.
    pub fn outline(self, pose: Pose) -> Vec<[f64; 2]> {
        self.at(pose.frame()).outline()
    }

    pub fn covers(self, pose: Pose, place: [f64; 2]) -> bool {
        self.is_near(pose, place, 0.0)
    }

    /// Whether any part of it is within a distance of a place.
    pub fn is_near(self, pose: Pose, place: [f64; 2], distance: f64) -> bool {
        let [width, depth] = self.size();
        point(pose.at()).distance(point(place)) <= width + depth + distance
            && self.at(pose.frame()).gap_to(point(place)) <= distance
    }

    pub(crate) fn at(self, frame: Frame) -> Shape {
        match (self, self.size()) {
            (Self::Base { .. }, [width, depth]) => Shape::oblong(frame, width, depth),
            (Self::Disc { .. }, [diameter, _]) => Shape::Disc { centre: frame.origin, radius: diameter / 2.0 },
        }
    }

    /// The first share of a move, from 0 to 1, at which it would be stopped. `way` gives its frame at each share, and no
    /// part of it travels further than `length`. It is not stopped where it starts.
    pub(crate) fn sweep(
        self,
        way: impl Fn(f64) -> Frame,
        length: f64,
        is_stopped: impl Fn(&Shape) -> bool,
    ) -> Option<f64> {
        let (steps, is_stopped) = ((length / STRIDE).ceil().max(1.0) as u32, |share| is_stopped(&self.at(way(share))));
        let step = (1..=steps).find(|&step| is_stopped(f64::from(step) / f64::from(steps)))?;
        let (mut clear, mut stopped) = (f64::from(step - 1) / f64::from(steps), f64::from(step) / f64::from(steps));
        for _ in 0..8 {
            let middle = f64::midpoint(clear, stopped);
            *(if is_stopped(middle) { &mut stopped } else { &mut clear }) = middle;
        }
        Some(clear)
    }
}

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
    pub(crate) fn oblong(front: Frame, width: f64, depth: f64) -> Self {
        let corners = [(-0.5, 0.0), (0.5, 0.0), (0.5, -1.0), (-0.5, -1.0)];
        Self::Oblong(corners.map(|(right, ahead)| front.point(right * width, ahead * depth)))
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

    pub(crate) fn outline(&self) -> Vec<[f64; 2]> {
        let round =
            |step| Frame::new(self.centre(), 360.0 * f64::from(step) / f64::from(ROUND)).point(0.0, self.radius());
        let corners =
            if let Self::Oblong(corners) = self { corners.into() } else { (0..ROUND).map(round).collect::<Vec<_>>() };
        corners.into_iter().map(|Point { x, y }| [x, y]).collect()
    }

    /// 0 for a point inside it.
    pub(crate) fn gap_to(&self, point: Point) -> f64 {
        match self {
            Self::Oblong(corners) if encloses(corners, point) => 0.0,
            Self::Oblong(corners) => sides(corners).map(|side| distance_to(side, point)).fold(f64::INFINITY, f64::min),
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

    pub(crate) fn touches(&self, other: &Self) -> bool {
        self.is_near(other, TOLERANCE) && self.gap(other) <= TOLERANCE
    }

    /// By more than the tolerance.
    pub(crate) fn overlaps(&self, other: &Self) -> bool {
        self.is_near(other, 0.0) && self.overlap(other) > TOLERANCE
    }

    /// Whether a line passes through it, and does more than graze it.
    pub(crate) fn masks(&self, line: Line) -> bool {
        match *self {
            _ if distance_to(line, self.centre()) >= self.radius() - TOLERANCE => false,
            Self::Disc { .. } => true,
            Self::Oblong(corners) => {
                let inward = |corner: usize, next: usize| (corners[(corner + next) % 4] - corners[corner]).normalize();
                let core =
                    [0, 1, 2, 3].map(|corner| corners[corner] + (inward(corner, 1) + inward(corner, 3)) * TOLERANCE);
                encloses(&core, line.p0) || sides(&core).any(|side| gap_between(side, line) == 0.0)
            }
        }
    }

    /// Whether all of it is on a table of this width and depth.
    pub(crate) fn lies_within(&self, [width, depth]: [f64; 2]) -> bool {
        let fits = |axis, length: f64| {
            let (least, most) = self.extent(axis);
            least >= -TOLERANCE && most <= length + TOLERANCE
        };
        fits(Vec2::new(1.0, 0.0), width) && fits(Vec2::new(0.0, 1.0), depth)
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
    pub(crate) fn is_near(&self, other: &Self, gap: f64) -> bool {
        self.centre().distance(other.centre()) <= self.radius() + other.radius() + gap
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
