//! Rectangles: [`Bounds`] in table units for callers, and `Area` in the crate's own lengths.

use crate::point::{Point, UNIT};

/// The rectangle that a drawing covers, in table units. `x` and `y` are its north-west corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Area {
    pub min: Point,
    pub max: Point,
}

impl Area {
    /// A square centred on the origin.
    pub fn square(side: f32) -> Self {
        Self::around([]).grown(side / 2.0)
    }

    /// The least area that holds the points, or the origin if there are none.
    pub fn around(points: impl IntoIterator<Item = Point>) -> Self {
        let mut points = points.into_iter();
        let first = points.next().unwrap_or(Point::ORIGIN);
        points.fold(Self { min: first, max: first }, |Self { min, max }, point| Self {
            min: Point::new(min.x.min(point.x), min.y.min(point.y)),
            max: Point::new(max.x.max(point.x), max.y.max(point.y)),
        })
    }

    pub fn grown(self, margin: f32) -> Self {
        let margin = Point::new(margin, margin);
        Self { min: self.min - margin, max: self.max + margin }
    }

    pub fn clipped(self, to: Self) -> Self {
        Self {
            min: Point::new(self.min.x.max(to.min.x), self.min.y.max(to.min.y)),
            max: Point::new(self.max.x.min(to.max.x), self.max.y.min(to.max.y)),
        }
    }

    pub fn size(self) -> Point {
        self.max - self.min
    }

    /// Clockwise from the north-west.
    pub fn corners(self) -> [Point; 4] {
        [self.min, Point::new(self.max.x, self.min.y), self.max, Point::new(self.min.x, self.max.y)]
    }
}

impl From<Area> for Bounds {
    fn from(area: Area) -> Self {
        let size = area.size();
        Self { x: area.min.x / UNIT, y: area.min.y / UNIT, width: size.x / UNIT, height: size.y / UNIT }
    }
}
