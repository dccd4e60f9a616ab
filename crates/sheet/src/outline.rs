//! Shapes, as SVG path data.

use rand::RngExt;
use rand_pcg::Pcg32;
use sandtable_rules::Grid;

use crate::bounds::Area;
use crate::point::{Point, UNIT};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum CellShape {
    Hex,
    Square,
}

impl From<Grid> for CellShape {
    fn from(grid: Grid) -> Self {
        if grid == Grid::Hex { Self::Hex } else { Self::Square }
    }
}

impl CellShape {
    /// The corners of a cell whose edges are moved inwards by `inset`.
    pub fn corners(self, centre: Point, inset: f32) -> Vec<Point> {
        let sides: u8 = if self == Self::Hex { 6 } else { 4 };
        let step = 360.0 / f32::from(sides);
        let radius = (UNIT / 2.0 - inset) / (step / 2.0).to_radians().cos();
        (0..sides).map(|corner| centre + Point::polar((f32::from(corner) + 0.5) * step, radius)).collect()
    }

    /// Evenly spaced points round a cell at the origin, so many to a side, starting at a corner.
    pub fn rim(self, inset: f32, to_a_side: u8) -> Vec<Point> {
        let corners = self.corners(Point::ORIGIN, inset);
        let sides = corners.iter().zip(corners.iter().cycle().skip(1));
        sides
            .flat_map(|(&a, &b)| (0..to_a_side).map(move |i| a.towards(b, f32::from(i) / f32::from(to_a_side))))
            .collect()
    }

    /// A cell at the origin.
    pub fn path(self, inset: f32) -> String {
        polygon(&self.corners(Point::ORIGIN, inset))
    }

    pub fn area(self) -> Area {
        Area::around(self.corners(Point::ORIGIN, 0.0))
    }
}

pub(crate) fn line(points: &[Point]) -> String {
    points.iter().enumerate().map(|(i, point)| format!("{}{point}", if i == 0 { 'M' } else { 'L' })).collect()
}

pub(crate) fn polygon(corners: &[Point]) -> String {
    line(corners) + "Z"
}

/// A smooth loop that is pulled towards each point in turn.
pub(crate) fn curve(points: &[Point]) -> String {
    let (Some(first), Some(last)) = (points.first(), points.last()) else { return String::new() };
    let next = points.iter().cycle().skip(1);
    let bends: String = points.iter().zip(next).map(|(a, b)| format!("Q{a} {}", a.towards(*b, 0.5))).collect();
    format!("M{}{bends}Z", last.towards(*first, 0.5))
}

pub(crate) fn circle(centre: Point, radius: f32) -> String {
    let (west, across) = (centre - Point::new(radius, 0.0), radius * 2.0);
    format!("M{west}a{radius} {radius} 0 0 0 {across} 0a{radius} {radius} 0 0 0 -{across} 0Z")
}

pub(crate) fn rounded(area: Area, radius: f32) -> String {
    let (Area { min, max }, r) = (area, radius);
    let arc = format!("a{r} {r} 0 0 1");
    let top = format!("M{} {}H{}{arc} {r} {r}V{}", min.x + r, min.y, max.x - r, max.y - r);
    format!("{top}{arc} -{r} {r}H{}{arc} -{r} -{r}V{}{arc} {r} -{r}Z", min.x + r, min.y + r)
}

/// A star whose rays reach between `inner` and `outer` in turn, each `ragged` as a share of its length.
pub(crate) fn star(rays: u8, inner: f32, outer: f32, ragged: f32, chance: &mut Pcg32) -> String {
    let corner = |i: u8| {
        let reach = if i.is_multiple_of(2) { outer * (1.0 - ragged * chance.random::<f32>()) } else { inner };
        Point::polar(f32::from(i) * 180.0 / f32::from(rays) - 90.0, reach)
    };
    polygon(&(0..rays * 2).map(corner).collect::<Vec<_>>())
}

/// A stain with a wandering edge, wider than it is tall.
pub(crate) fn blot(centre: Point, radius: f32, chance: &mut Pcg32) -> String {
    let phases: [f32; 3] = chance.random();
    let edge = |i: u8| {
        let turn = f32::from(i) / 24.0;
        let wave = |n: f32, phase: f32| ((n * turn + phase) * std::f32::consts::TAU).sin();
        let swell = 0.2 * wave(2.0, phases[0]) + 0.18 * wave(3.0, phases[1]) + 0.12 * wave(5.0, phases[2]);
        let offset = Point::polar(turn * 360.0, radius * (1.0 + swell + chance.random_range(-0.13..0.13)));
        centre + Point::new(offset.x * 1.25, offset.y * 0.8)
    };
    curve(&(0..24).map(edge).collect::<Vec<_>>())
}

/// Points about a `gap` apart, row by row.
pub(crate) fn lattice(area: Area, gap: f32, chance: &mut Pcg32) -> Vec<Vec<Point>> {
    let [columns, rows] = [area.size().x, area.size().y].map(|length| (length / gap) as u16 + 2);
    let mut point = |column: u16, row: u16| {
        let [x, y] = [column, row].map(|step| f32::from(step) + chance.random_range(-0.26..0.26));
        area.min + Point::new(x, y) * gap
    };
    (0..rows).map(|row| (0..columns).map(|column| point(column, row)).collect()).collect()
}
