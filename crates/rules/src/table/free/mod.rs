//! T3: a table with no grid, measured in millimetres east and south of its north-west corner.
//!
//! A [`Pose`] is kept in whole tenths of a millimetre and hundredths of a degree. What is worked out between two poses
//! uses only arithmetic, square roots and `libm`, which give the same bits on every machine.

mod area;
mod pose;
mod shape;

pub(crate) use area::Area;
pub(crate) use kurbo::{Line, Point, Vec2};
pub(crate) use pose::Frame;
pub use pose::Pose;
pub use shape::Footprint;
pub(crate) use shape::Shape;

use kurbo::ParamCurveNearest;

/// Things this many millimetres apart, or overlapping by no more, are touching. It is well above what rounding a pose
/// can do, and far below anything that the rules measure.
pub(crate) const TOLERANCE: f64 = 0.5;

pub(crate) fn point([x, y]: [f64; 2]) -> Point {
    Point::new(x, y)
}

/// From a point to the nearest one on a line that has ends.
pub(crate) fn distance_to(line: Line, point: Point) -> f64 {
    line.nearest(point, 0.0).distance_sq.sqrt()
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
    let nearest = || ends.into_iter().map(|(line, end)| distance_to(line, end)).fold(f64::INFINITY, f64::min);
    crossing(one, other).map_or_else(nearest, |_| 0.0)
}

/// The sides of a closed outline.
pub(crate) fn sides(corners: &[Point]) -> impl Iterator<Item = Line> + Clone {
    corners.iter().zip(corners.iter().cycle().skip(1)).map(|(&from, &to)| Line::new(from, to))
}

/// By the even-odd rule.
fn encloses(corners: &[Point], point: Point) -> bool {
    let is_to_the_east = |Line { p0, p1 }: &Line| {
        (p0.y > point.y) != (p1.y > point.y) && point.x < p0.x + (point.y - p0.y) / (p1.y - p0.y) * (p1.x - p0.x)
    };
    sides(corners).filter(is_to_the_east).count() % 2 == 1
}

#[cfg(test)]
mod tests;
