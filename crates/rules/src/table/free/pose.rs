//! Where a piece stands on a free table, and which way it faces.

use std::fmt;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Point, Vec2};

const STEPS_TO_A_MILLIMETRE: f64 = 10.0;
const STEPS_TO_A_DEGREE: f64 = 100.0;
const STEPS_TO_A_TURN: u16 = 36_000;

/// The way ahead on every bearing that a pose can have.
static AHEAD: LazyLock<Vec<Vec2>> = LazyLock::new(|| {
    (0..STEPS_TO_A_TURN).map(|steps| Frame::new(Point::ZERO, f64::from(steps) / STEPS_TO_A_DEGREE).ahead).collect()
});

/// Just as [`f64::rem_euclid`], which is slow, but an angle is seldom out by more than a turn.
#[inline]
fn within_a_turn(angle: f64, turn: f64) -> f64 {
    match angle {
        _ if angle <= -turn || angle >= 2.0 * turn => angle.rem_euclid(turn),
        _ if angle < 0.0 => angle + turn,
        _ if angle >= turn => angle - turn,
        _ => angle,
    }
}

/// A place to a tenth of a millimetre, and a facing to a hundredth of a degree.
///
/// The place is the middle of a base's front edge, or the centre of a disc.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "[f64; 3]", try_from = "[f64; 3]")]
pub struct Pose {
    x: u16,
    y: u16,
    bearing: u16,
}

impl Pose {
    /// Millimetres east and south, and degrees clockwise from north. None if no table has such a place.
    pub fn new(at: [f64; 2], degrees: f64) -> Option<Self> {
        let [x, y] = at.map(|length| u16::try_from((length * STEPS_TO_A_MILLIMETRE).round() as i64).ok());
        let bearing = within_a_turn((degrees * STEPS_TO_A_DEGREE).round(), STEPS_TO_A_TURN.into()) as u16;
        [at[0], at[1], degrees].iter().all(|number| number.is_finite()).then_some(Self { x: x?, y: y?, bearing })
    }

    #[inline]
    pub fn at(self) -> [f64; 2] {
        [self.x, self.y].map(|steps| f64::from(steps) / STEPS_TO_A_MILLIMETRE)
    }

    /// From 0 up to 360.
    pub fn degrees(self) -> f64 {
        f64::from(self.bearing) / STEPS_TO_A_DEGREE
    }

    /// East and south, of length 1.
    #[inline]
    #[doc(hidden)]
    pub fn ahead(self) -> [f64; 2] {
        let Vec2 { x, y } = AHEAD[usize::from(self.bearing)];
        [x, y]
    }

    #[inline]
    pub(crate) fn frame(self) -> Frame {
        let [x, y] = self.ahead();
        Frame { origin: super::point(self.at()), degrees: self.degrees(), ahead: Vec2::new(x, y) }
    }
}

/// "300,450.5 90", as an action has it.
impl fmt::Display for Pose {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [x, y] = self.at();
        write!(f, "{x},{y} {}", self.degrees())
    }
}

impl From<Pose> for [f64; 3] {
    fn from(pose: Pose) -> Self {
        [pose.at()[0], pose.at()[1], pose.degrees()]
    }
}

impl TryFrom<[f64; 3]> for Pose {
    type Error = &'static str;

    fn try_from([x, y, degrees]: [f64; 3]) -> Result<Self, Self::Error> {
        Self::new([x, y], degrees).ok_or("a pose is off every table")
    }
}

/// A pose to calculate with. It is not rounded, and may be off the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Frame {
    pub(crate) origin: Point,
    pub(crate) degrees: f64,
    /// Of length 1.
    pub(crate) ahead: Vec2,
}

impl Frame {
    pub(crate) fn new(origin: Point, degrees: f64) -> Self {
        let (sin, cos) = libm::sincos(degrees.to_radians());
        Self { origin, degrees, ahead: Vec2::new(sin, -cos) }
    }

    /// Facing along a vector.
    pub(crate) fn toward(origin: Point, heading: Vec2) -> Self {
        Self::new(origin, libm::atan2(heading.x, -heading.y).to_degrees())
    }

    /// Of length 1.
    pub(crate) fn right(self) -> Vec2 {
        Vec2::new(-self.ahead.y, self.ahead.x)
    }

    /// The point so far to the right and so far ahead.
    pub(crate) fn point(self, right: f64, ahead: f64) -> Point {
        self.origin + self.right() * right + self.ahead * ahead
    }

    /// How far a point is to the right, and how far ahead.
    pub(crate) fn sees(self, point: Point) -> (f64, f64) {
        ((point - self.origin).dot(self.right()), (point - self.origin).dot(self.ahead))
    }

    pub(crate) fn shifted(self, right: f64, ahead: f64) -> Self {
        Self { origin: self.point(right, ahead), ..self }
    }

    /// Turned clockwise about a pivot.
    pub(crate) fn wheeled(self, pivot: Point, degrees: f64) -> Self {
        let ((right, ahead), turned) = (self.sees(pivot), Self::new(pivot, self.degrees + degrees));
        turned.shifted(-right, -ahead)
    }

    /// The clockwise turn from this facing to another's, from -180 to 180 degrees.
    pub(crate) fn turn_to(self, other: Self) -> f64 {
        within_a_turn(other.degrees - self.degrees + 180.0, 360.0) - 180.0
    }

    /// A share of the way to another, by a straight line and the shorter turn.
    pub(crate) fn part_way(self, to: Self, share: f64) -> Self {
        Self::new(self.origin.lerp(to.origin, share), self.degrees + self.turn_to(to) * share)
    }

    /// None if it is north or west of the table.
    pub(crate) fn pose(self) -> Option<Pose> {
        Pose::new([self.origin.x, self.origin.y], self.degrees)
    }
}
