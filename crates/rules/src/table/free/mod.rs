//! T3: a table with no grid, measured in millimetres east and south of its north-west corner.
//!
//! A [`Pose`] is kept in whole tenths of a millimetre and hundredths of a degree. What is worked out between two poses
//! uses only arithmetic, square roots and `libm`, which give the same bits on every machine.

mod area;
mod footprint;
mod pose;
mod shape;
mod sieve;

pub(crate) use area::Area;
pub use footprint::Footprint;
pub(crate) use kurbo::{Line, Point, Rect, Vec2};
pub(crate) use pose::Frame;
pub use pose::Pose;
pub(crate) use shape::Shape;
pub(crate) use sieve::Sieve;

use kurbo::ParamCurveNearest;

/// Things this many millimetres apart, or overlapping by no more, are touching. It is well above what rounding a pose
/// can do, and far below anything that the rules measure.
pub(crate) const TOLERANCE: f64 = 0.5;
/// More millimetres than arithmetic can be out by. A quick test leaves anything closer than this to the exact one.
const HAIR: f64 = 1e-6;

pub(crate) fn point([x, y]: [f64; 2]) -> Point {
    Point::new(x, y)
}

/// The square that holds a circle.
#[inline]
pub(crate) fn around(Point { x, y }: Point, radius: f64) -> Rect {
    Rect::new(x - radius, y - radius, x + radius, y + radius)
}

#[inline]
pub(crate) fn bounds_of<const N: usize>(points: [Point; N]) -> Rect {
    let grown = |Rect { x0, y0, x1, y1 }, Point { x, y }| {
        Rect::new(lesser(x0, x), lesser(y0, y), greater(x1, x), greater(y1, y))
    };
    points.into_iter().fold(Rect::new(f64::MAX, f64::MAX, f64::MIN, f64::MIN), grown)
}

/// Several times as quick as [`f64::min`], which has a care for what is not a number.
#[inline]
fn lesser(one: f64, other: f64) -> f64 {
    if one < other { one } else { other }
}

#[inline]
fn greater(one: f64, other: f64) -> f64 {
    if one > other { one } else { other }
}

/// From a point to the nearest one on a line that has ends.
#[inline]
pub(crate) fn distance_to(line: Line, point: Point) -> f64 {
    line.nearest(point, 0.0).distance_sq.sqrt()
}

/// The least of the distances between each line and its point.
#[inline]
fn least_distance(pairs: impl IntoIterator<Item = (Line, Point)>) -> f64 {
    pairs.into_iter().map(|(line, point)| line.nearest(point, 0.0).distance_sq).fold(f64::INFINITY, lesser).sqrt()
}

/// The point on a line with ends that is nearest to another.
pub(crate) fn nearest_on(line: Line, point: Point) -> Point {
    line.p0.lerp(line.p1, line.nearest(point, 0.0).t)
}

/// The share of the way along a line at which another crosses it. Lines that are parallel do not cross.
pub(crate) fn crossing(line: Line, other: Line) -> Option<f64> {
    let (along, across, between) = (line.p1 - line.p0, other.p1 - other.p0, other.p0 - line.p0);
    let [share, others] = [across, along].map(|way| between.cross(way) / along.cross(across));
    ((0.0..=1.0).contains(&share) && (0.0..=1.0).contains(&others)).then_some(share)
}

/// Between two lines that have ends.
pub(crate) fn gap_between(one: Line, other: Line) -> f64 {
    let ends = [(one, other.p0), (one, other.p1), (other, one.p0), (other, one.p1)];
    if crossing(one, other).is_some() { 0.0 } else { least_distance(ends) }
}

/// A quick test that never says no to lines with a gap of at most `gap`.
#[inline]
pub(crate) fn may_meet(one: Line, other: Line, gap: f64) -> bool {
    let is_to_one_side = |line: Line, of: Line| {
        let along = of.p1 - of.p0;
        let (near, far) = (along.cross(line.p0 - of.p0), along.cross(line.p1 - of.p0));
        near * far > 0.0 && lesser(near * near, far * far) > (gap + HAIR) * (gap + HAIR) * along.hypot2()
    };
    !is_to_one_side(other, one) && !is_to_one_side(one, other)
}

/// The sides of a closed outline.
#[inline]
pub(crate) fn sides(corners: &[Point]) -> impl Iterator<Item = Line> + Clone {
    (0..corners.len()).map(|nth| Line::new(corners[nth], *corners.get(nth + 1).unwrap_or(&corners[0])))
}

/// By the even-odd rule, for which only the sides due east of the point matter.
fn encloses(sides: impl Iterator<Item = Line>, point: Point) -> bool {
    let is_to_the_east = |Line { p0, p1 }: &Line| {
        (p0.y > point.y) != (p1.y > point.y) && point.x < p0.x + (point.y - p0.y) / (p1.y - p0.y) * (p1.x - p0.x)
    };
    sides.filter(is_to_the_east).count() % 2 == 1
}

#[cfg(test)]
mod tests;
