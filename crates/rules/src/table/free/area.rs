//! The ground that a piece of terrain covers: within an outline, or along a path.

use super::{HAIR, Line, Point, Rect, Shape, Sieve, TOLERANCE};
use super::{around, bounds_of, crossing, distance_to, encloses, gap_between, least_distance, may_meet, point, sides};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Area {
    lines: Vec<Line>,
    /// Of the lines, with their verges.
    sieve: Sieve,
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
        let lines: Vec<_> = sides(&points).take(points.len().saturating_sub(verge.iter().len())).collect();
        let sieve = Sieve::of(lines.iter().map(|line| bounds_of([line.p0, line.p1]).inflate(margin, margin)));
        Self { lines, sieve, verge, bounds: bounds.inflate(margin, margin) }
    }

    pub(crate) fn bounds(&self) -> Rect {
        self.bounds
    }

    /// The sides of an outline, or the middle of a path.
    pub(crate) fn lines(&self) -> impl Iterator<Item = Line> + Clone {
        self.lines.iter().copied()
    }

    /// Those that may come into these bounds, or whose verges may.
    #[inline]
    pub(crate) fn lines_near(&self, bounds: Rect) -> impl Iterator<Item = Line> {
        self.sieve.near(bounds).map(|nth| self.lines[nth])
    }

    #[inline]
    pub(crate) fn contains(&self, point: Point) -> bool {
        self.may_reach(point, 0.0)
            && match self.verge {
                Some(verge) => self.lines_near(around(point, 0.0)).any(|line| distance_to(line, point) <= verge),
                None => encloses(self.lines_near(Rect { x1: f64::MAX, ..around(point, 0.0) }), point),
            }
    }

    /// Whether any part of a shape is in it, by more than the tolerance.
    pub(crate) fn holds_part_of(&self, shape: &Shape) -> bool {
        let cuts = |line| match self.verge {
            Some(verge) => is_nearer(shape, line, verge - TOLERANCE),
            None => shape.masks(line),
        };
        let bounds = shape.bounds();
        self.bounds.overlaps(bounds) && (self.contains(shape.centre()) || self.lines_near(bounds).any(cuts))
    }

    /// A quick test that says no only if all of a shape is more than `gap` from every side of an outline, or from a path.
    pub(crate) fn may_border(&self, shape: &Shape, gap: f64) -> bool {
        let (bounds, reach) = (shape.bounds().inflate(gap, gap), self.verge.unwrap_or(0.0) + gap + HAIR);
        self.bounds.overlaps(bounds) && self.lines_near(bounds).any(|line| shape.clearance(line, 0.0) <= reach)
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
                None => !self.lines_near(shape.bounds()).any(|side| shape.masks(side)),
            }
    }

    /// 0 for a point inside it.
    pub(crate) fn gap_to(&self, point: Point) -> f64 {
        if self.contains(point) { 0.0 } else { (self.distance_to_lines(point) - self.verge.unwrap_or(0.0)).max(0.0) }
    }

    pub(crate) fn distance_to_lines(&self, point: Point) -> f64 {
        least_distance(self.lines().map(|line| (line, point)))
    }

    /// Whether a point is no more than `gap` from it.
    pub(crate) fn reaches(&self, point: Point, gap: f64) -> bool {
        let is_near = |line| distance_to(line, point) - self.verge.unwrap_or(0.0) <= gap;
        self.may_reach(point, gap) && (self.lines_near(around(point, gap)).any(is_near) || self.contains(point))
    }

    /// Whether a point is less than `gap` from it.
    pub(crate) fn is_near(&self, point: Point, gap: f64) -> bool {
        self.may_reach(point, gap) && self.gap_to(point) < gap
    }

    /// Whether any part of a line is in it.
    pub(crate) fn meets(&self, line: Line) -> bool {
        let (bounds, verge) = (bounds_of([line.p0, line.p1]), self.verge.unwrap_or(0.0));
        let is_met = |own| may_meet(line, own, verge) && gap_between(own, line) <= verge;
        self.bounds.inflate(HAIR, HAIR).overlaps(bounds)
            && (self.contains(line.p0) || self.lines_near(bounds).any(is_met))
    }

    /// The places in its list of two sides of an outline that cross or touch, if any do.
    pub(crate) fn crosses_itself(&self) -> Option<[usize; 2]> {
        let (sides, count) = (self.lines().enumerate(), self.lines.len() + self.verge.iter().len());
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
    #[inline]
    pub(crate) fn may_reach(&self, centre: Point, radius: f64) -> bool {
        self.bounds.inflate(radius + TOLERANCE, radius + TOLERANCE).contains(centre)
    }
}

/// Whether the gap between them is less than `limit`.
fn is_nearer(shape: &Shape, line: Line, limit: f64) -> bool {
    let has_a_corner_near =
        || matches!(shape, Shape::Oblong(corners) if corners.iter().any(|&corner| distance_to(line, corner) < limit));
    shape.clearance(line, 0.0) < limit + HAIR && (has_a_corner_near() || gap(shape, line) < limit)
}

fn gap(shape: &Shape, line: Line) -> f64 {
    match shape {
        Shape::Oblong(corners) => {
            sides(corners).map(|side| gap_between(side, line)).fold(shape.gap_to(line.p0), f64::min)
        }
        Shape::Disc { centre, radius } => (distance_to(line, *centre) - radius).max(0.0),
    }
}
