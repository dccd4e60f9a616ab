//! The ground that a piece of terrain covers: within an outline, or along a path.

use kurbo::Rect;

use super::{Line, Point, Shape, TOLERANCE, crossing, distance_to, encloses, gap_between, point, sides};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Area {
    points: Vec<Point>,
    /// Half a path's width. None for an outline.
    verge: Option<f64>,
    bounds: Rect,
}

impl Area {
    pub(crate) fn within(outline: &[[f64; 2]]) -> Self {
        Self::new(outline, None)
    }

    pub(crate) fn along(path: &[[f64; 2]], width: f64) -> Self {
        Self::new(path, Some(width / 2.0))
    }

    fn new(points: &[[f64; 2]], verge: Option<f64>) -> Self {
        let points: Vec<_> = points.iter().copied().map(point).collect();
        let first = Rect::from_origin_size(points.first().copied().unwrap_or_default(), (0.0, 0.0));
        let (bounds, margin) =
            (points.iter().fold(first, |bounds, &point| bounds.union_pt(point)), verge.unwrap_or(0.0));
        Self { points, verge, bounds: bounds.inflate(margin, margin) }
    }

    /// The sides of an outline, or the middle of a path.
    pub(crate) fn lines(&self) -> impl Iterator<Item = Line> + Clone {
        sides(&self.points).take(self.points.len().saturating_sub(self.verge.iter().len()))
    }

    pub(crate) fn contains(&self, point: Point) -> bool {
        self.may_reach(point, 0.0)
            && match self.verge {
                Some(verge) => self.lines().any(|line| distance_to(line, point) <= verge),
                None => encloses(&self.points, point),
            }
    }

    /// Whether any part of a shape is in it, by more than the tolerance.
    pub(crate) fn holds_part_of(&self, shape: &Shape) -> bool {
        let cuts = |line| match self.verge {
            Some(verge) => gap(shape, line) < verge - TOLERANCE,
            None => shape.masks(line),
        };
        self.may_reach(shape.centre(), shape.radius()) && (self.contains(shape.centre()) || self.lines().any(cuts))
    }

    /// Whether a shape is in it or against it.
    pub(crate) fn touches(&self, shape: &Shape) -> bool {
        let is_near = |line| gap(shape, line) <= self.verge.unwrap_or(0.0) + TOLERANCE;
        self.may_reach(shape.centre(), shape.radius()) && (self.contains(shape.centre()) || self.lines().any(is_near))
    }

    /// Whether all of a shape is in it, but for the tolerance.
    pub(crate) fn holds_all_of(&self, shape: &Shape) -> bool {
        let is_in = |&corner: &Point| self.gap_to(corner) <= TOLERANCE;
        self.contains(shape.centre())
            && match self.verge {
                Some(_) => shape.outline().into_iter().map(point).all(|corner| is_in(&corner)),
                None => !self.lines().any(|side| shape.masks(side)),
            }
    }

    /// 0 for a point inside it.
    pub(crate) fn gap_to(&self, point: Point) -> f64 {
        let nearest = || self.lines().map(|line| distance_to(line, point)).fold(f64::INFINITY, f64::min);
        if self.contains(point) { 0.0 } else { (nearest() - self.verge.unwrap_or(0.0)).max(0.0) }
    }

    /// Whether a point is less than `gap` from it.
    pub(crate) fn is_near(&self, point: Point, gap: f64) -> bool {
        self.may_reach(point, gap) && self.gap_to(point) < gap
    }

    /// Whether any part of a line is in it.
    pub(crate) fn meets(&self, line: Line) -> bool {
        self.may_reach(line.midpoint(), line.length() / 2.0)
            && (self.contains(line.p0) || self.lines().any(|own| gap_between(own, line) <= self.verge.unwrap_or(0.0)))
    }

    /// The places in its list of two sides of an outline that cross or touch, if any do.
    pub(crate) fn crosses_itself(&self) -> Option<[usize; 2]> {
        let (sides, count) = (self.lines().enumerate(), self.points.len());
        let mut pairs = sides.clone().flat_map(|one| sides.clone().skip(one.0 + 2).map(move |other| (one, other)));
        let are_apart = |one: usize, other: usize| (other + 1) % count != one;
        let (one, other) =
            pairs.find(|(one, other)| are_apart(one.0, other.0) && crossing(one.1, other.1).is_some())?;
        Some([one.0, other.0])
    }

    /// Of an outline, in square millimetres.
    pub(crate) fn size(&self) -> f64 {
        self.lines().map(|side| side.p0.to_vec2().cross(side.p1.to_vec2())).sum::<f64>().abs() / 2.0
    }

    /// A quick test that never says no to a circle that touches it.
    pub(crate) fn may_reach(&self, centre: Point, radius: f64) -> bool {
        self.bounds.inflate(radius + TOLERANCE, radius + TOLERANCE).contains(centre)
    }
}

fn gap(shape: &Shape, line: Line) -> f64 {
    match shape {
        Shape::Oblong(corners) => {
            sides(corners).map(|side| gap_between(side, line)).fold(shape.gap_to(line.p0), f64::min)
        }
        Shape::Disc { centre, radius } => (distance_to(line, *centre) - radius).max(0.0),
    }
}
