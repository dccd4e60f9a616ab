//! The ground that a base sweeps on its way.

use super::{Board, IN_THE_WAY, Party, Stand};
use crate::Refusal;
use crate::rulesets::colonial::contact::{Base, meet};
use crate::rulesets::colonial::profile::BASE_WIDTH;
use crate::table::{Line, Point, Rect, Shape, TOLERANCE, Vec2, bounds_of};

/// A course is tried at steps of no more than this many millimetres, which is less than any base's depth.
pub(super) const STRIDE: f64 = 10.0;
/// How many millimetres a base may cut the corner of a friend that it leaves or joins.
const BRUSH: f64 = 12.5;
/// The sine of the greatest angle between bases that face the same or the opposite way.
const PARALLEL: f64 = 0.03;
/// Few courses have more.
const USUAL_LEGS: usize = 7;

impl Base {
    pub(in crate::rulesets::colonial) fn centre(&self) -> Point {
        self.corners[0].midpoint(self.corners[2])
    }

    /// From its centre to a corner.
    pub(in crate::rulesets::colonial) fn span(&self) -> f64 {
        (BASE_WIDTH * BASE_WIDTH + self.depth * self.depth).sqrt() / 2.0
    }

    /// Whether the circle round it comes within so many millimetres of a point.
    #[inline]
    pub(super) fn may_reach(&self, spot: Point, reach: f64) -> bool {
        let span = reach + self.span();
        self.centre().distance_squared(spot) <= span * span
    }

    /// By more than the tolerance, even after its pose is rounded.
    pub(in crate::rulesets::colonial) fn overlaps(&self, other: &Self) -> bool {
        self.intrusion(Vec2::ZERO, other) > TOLERANCE - 0.1
    }

    pub(super) fn touches(&self, other: &Self) -> bool {
        self.intrusion(Vec2::ZERO, other) >= -TOLERANCE
    }

    pub(super) fn shares_a_corner(&self, other: &Self) -> bool {
        self.corners.iter().any(|&own| other.corners.iter().any(|&theirs| meet(own, theirs)))
    }

    pub(super) fn moved(&self, by: Vec2) -> Self {
        let mut moved = Self { corners: self.corners.map(|corner| corner + by), ..*self };
        moved.frame.origin += by;
        moved
    }

    /// The same base with its centre there.
    pub(super) fn centred(&self, on: Point) -> Self {
        self.moved(on - self.centre())
    }

    /// How far the front corner that goes further has to go, in a straight line.
    pub(super) fn distance_to(&self, end: &Self) -> f64 {
        self.corners[0].distance(end.corners[0]).max(self.corners[1].distance(end.corners[1]))
    }

    /// How deep it would cut into another if it slid by so much. It is negative if they would stay apart.
    #[inline]
    pub(super) fn intrusion(&self, by: Vec2, other: &Self) -> f64 {
        let between = other.centre() - self.centre() - by / 2.0;
        let along = |axis: Vec2| {
            let sweep = by.dot(axis).abs();
            (self.breadth(axis) + other.breadth(axis) + sweep) / 2.0 - between.dot(axis).abs()
        };
        let sides = along(self.frame.ahead).min(along(self.frame.right()));
        let sides = sides.min(along(other.frame.ahead)).min(along(other.frame.right()));
        if by == Vec2::ZERO { sides } else { sides.min(along(Vec2::new(-by.y, by.x).normalize())) }
    }

    fn breadth(&self, axis: Vec2) -> f64 {
        BASE_WIDTH * self.frame.right().dot(axis).abs() + self.depth * self.frame.ahead.dot(axis).abs()
    }
}

/// A base that slides without turning.
#[derive(Clone, Copy, Debug)]
struct Leg {
    from: Base,
    by: Vec2,
}

impl Leg {
    /// From the bounds of where it starts.
    fn swept(Rect { x0, y0, x1, y1 }: Rect, by: Vec2) -> Rect {
        bounds_of([Point::new(x0, y0), Point::new(x1, y1), Point::new(x0, y0) + by, Point::new(x1, y1) + by])
    }
}

/// One element's way from where it stands to where it ends. Between two legs it turns on the spot.
#[derive(Clone, Debug)]
pub(super) struct Course {
    legs: Vec<Leg>,
    /// Travelled by the front corner that goes further, in millimetres.
    pub(super) length: f64,
}

impl Course {
    pub(super) fn from(start: &Base) -> Self {
        let mut legs = Vec::with_capacity(USUAL_LEGS);
        legs.push(Leg { from: *start, by: Vec2::ZERO });
        Self { legs, length: 0.0 }
    }

    pub(super) fn start(&self) -> Base {
        self.legs[0].from
    }

    pub(super) fn end(&self) -> Base {
        let Leg { from, by } = self.legs[self.legs.len() - 1];
        from.moved(by)
    }

    /// It slides on, and nothing is added to its length.
    pub(super) fn slide(mut self, by: Vec2) -> Self {
        self.legs.push(Leg { from: self.end(), by });
        self
    }

    /// It is next seen there, and nothing is added to its length.
    pub(super) fn then(mut self, base: Base) -> Self {
        self.legs.push(Leg { from: base, by: Vec2::ZERO });
        self
    }

    pub(super) fn measuring(self, length: f64) -> Self {
        Self { length, ..self }
    }

    /// It wheels on, and the arc is added to its length.
    pub(super) fn wheel(self, pivot: Point, degrees: f64) -> Self {
        let start = self.end();
        let arc = |corner: usize| start.corners[corner].distance(pivot) * degrees.abs().to_radians();
        let (length, steps) = (self.length + arc(0).max(arc(1)), (arc(2).max(arc(3)) / STRIDE).ceil().max(1.0) as u32);
        let stance = |step| start.at(start.frame.wheeled(pivot, degrees * f64::from(step) / f64::from(steps)));
        (1..=steps).map(stance).fold(self, Self::then).measuring(length)
    }

    /// An oblong that holds all the ground that it crosses, and is square with its start.
    pub(super) fn swathe(&self) -> Shape {
        let frame = self.legs[0].from.frame;
        let seen = |Leg { from, by }: &Leg| {
            let corner = |nth: usize| Point::from(frame.sees(from.corners[nth]));
            let by = Vec2::new(by.dot(frame.right()), by.dot(frame.ahead));
            Leg::swept(bounds_of([corner(0), corner(1), corner(2), corner(3)]), by)
        };
        let all = self.legs[1..].iter().map(seen).fold(seen(&self.legs[0]), |all, next| all.union(next));
        Shape::oblong(frame.shifted(all.center().x, all.y1), all.width(), all.height())
    }

    /// Where the base is at each stride, both ends included.
    pub(super) fn stances(&self) -> impl Iterator<Item = Base> + Clone {
        self.legs.iter().flat_map(|&Leg { from, by }| {
            let steps = if by == Vec2::ZERO { 1 } else { (by.length() / STRIDE).ceil().max(1.0) as u32 };
            (1..=steps).map(move |step| from.moved(by * (f64::from(step) / f64::from(steps))))
        })
    }
}

impl Board<'_> {
    /// Refuses a course that runs into a piece outside the party. A rear rank may step round its front rank into line.
    pub(super) fn check_way(&self, party: &Party, mover: &Stand, course: &Course) -> Result<(), Refusal> {
        let (start, end, way) = (course.start(), course.end(), mover.profile.thoroughfare());
        let stops = |leg: &Leg, other: &Stand| {
            let depth = leg.from.intrusion(leg.by, &other.base);
            let is_brushed = || depth <= BRUSH && (start.touches(&other.base) || end.touches(&other.base));
            let is_rounded = || {
                let path = Line::new(leg.from.centre(), leg.from.centre() + leg.by);
                start.shares_a_corner(&other.base)
                    && end.shares_a_corner(&other.base)
                    && !other.base.shape().masks(path)
            };
            // C18: a road through a town leads past whoever is in it.
            let is_by_road = || self.shelters(other) && self.game.ground().is_along(&leg.from.shape(), way);
            let is_passed = || passes_through(mover, &leg.from, other) || is_by_road();
            let gives_way = || other.side == mover.side && (is_brushed() || is_rounded() || is_passed());
            depth > TOLERANCE && !gives_way()
        };
        let is_stopped = |leg: &Leg| {
            let mut near = self.within(Leg::swept(bounds_of(leg.from.corners), leg.by));
            near.any(|other| !party.has(other.piece) && stops(leg, other))
        };
        if course.legs[1..].iter().any(is_stopped) { Err(IN_THE_WAY) } else { Ok(()) }
    }
}

/// C9: only facing the same or the opposite way.
fn passes_through(mover: &Stand, stance: &Base, friend: &Stand) -> bool {
    mover.profile.passes_through(friend.profile) && stance.frame.ahead.cross(friend.base.frame.ahead).abs() <= PARALLEL
}
