//! The natural outlines and winding paths of a free table, in whole millimetres.

use std::f64::consts::{PI, TAU};

use super::{Lot, script};
use crate::table::{Area, Frame, Point};

/// Millimetres between the points of a winding path.
const STRIDE: f64 = 25.0;
/// So many lobes round a blob, and the most that they may swell it.
const LOBES: [(f64, f64); 3] = [(2.0, 0.06), (3.0, 0.11), (4.0, 0.05)];
/// So many bends along a path, and their share of its sway.
const BENDS: [(f64, f64); 4] = [(1.0, 0.8), (2.0, 0.7), (3.0, 0.4), (5.0, 0.2)];

/// Where a piece of terrain lies. It is already rounded, so what is measured of it holds for the file too.
pub(crate) struct Tracing {
    pub(crate) points: Vec<Point>,
    /// Of a path.
    pub(crate) width: Option<f64>,
    pub(crate) area: Area,
}

impl Tracing {
    pub(crate) fn outline(points: impl IntoIterator<Item = Point>) -> Self {
        Self::new(points, None)
    }

    pub(crate) fn path(points: impl IntoIterator<Item = Point>, width: f64) -> Self {
        Self::new(points, Some(width))
    }

    fn new(points: impl IntoIterator<Item = Point>, width: Option<f64>) -> Self {
        // Adding nothing turns -0 into 0.
        let pairs: Vec<_> = points.into_iter().map(|Point { x, y }| [x.round() + 0.0, y.round() + 0.0]).collect();
        let area = width.map_or_else(|| Area::within(&pairs), |width| Area::along(&pairs, width));
        Self { points: pairs.into_iter().map(|[x, y]| Point::new(x, y)).collect(), width, area }
    }

    /// Half a path's width.
    pub(crate) fn verge(&self) -> f64 {
        self.width.unwrap_or(0.0) / 2.0
    }

    /// The mean of its points.
    pub(crate) fn middle(&self) -> Point {
        let share = 1.0 / self.points.len() as f64;
        self.points.iter().fold(Point::ZERO, |middle, point| middle + point.to_vec2() * share)
    }

    /// Whether they come nearer than `gap`, which is longer than the sides that might cross.
    pub(crate) fn is_near(&self, other: &Self, gap: f64) -> bool {
        let nears = |one: &Self, other: &Self| one.points.iter().any(|&at| other.area.is_near(at, gap + one.verge()));
        nears(self, other) || nears(other, self)
    }

    /// As a scenario's `[[terrain]]`.
    pub(crate) fn section(&self, kind: &str, name: Option<&str>) -> String {
        let points: Vec<_> = self.points.iter().map(|Point { x, y }| format!("[{x}, {y}],")).collect();
        let rows: String = points.chunks(9).map(|row| format!("  {}\n", row.join(" "))).collect();
        let extent = match self.width {
            Some(width) => format!("path = [\n{rows}]\nwidth = {width}"),
            None => format!("outline = [\n{rows}]"),
        };
        script::terrain(kind, name, &extent)
    }
}

/// A lumpy oval that reaches at most so far ahead of a frame and so far to its side. Its corners go once round its
/// centre, so it cannot cross itself.
pub(crate) fn blob(lot: &mut Lot, centre: Frame, [ahead, aside]: [f64; 2], corners: u8) -> Vec<Point> {
    let lobes = LOBES.map(|(count, most)| (count, lot.within(most / 3.0, most), lot.within(0.0, TAU)));
    let swell =
        |angle: f64| lobes.map(|(count, size, phase)| size * libm::sin(count * angle + phase)).iter().sum::<f64>();
    let angles = (0..corners).map(|nth| TAU * f64::from(nth) / f64::from(corners));
    let greatest = angles.clone().map(swell).fold(0.0, f64::max);
    let corner = |angle: f64| {
        let ((sin, cos), reach) = (libm::sincos(angle), (1.0 + swell(angle)) / (1.0 + greatest));
        centre.point(aside * reach * sin, ahead * reach * cos)
    };
    angles.map(corner).collect()
}

/// A path that strays about `sway` to either side. It never turns back, so it cannot cross itself.
pub(crate) fn meander(lot: &mut Lot, from: Point, to: Point, sway: f64) -> Vec<Point> {
    let bends = BENDS.map(|(count, share)| (count, sway * share * lot.within(0.4, 1.0) * lot.one(&[-1.0, 1.0])));
    let (start, length) = (Frame::toward(from, to - from), from.distance(to));
    let steps = (length / STRIDE).ceil() as u32;
    let point = |step: u32| {
        let share = f64::from(step) / f64::from(steps);
        start.point(bends.map(|(count, size)| size * libm::sin(count * PI * share)).iter().sum(), length * share)
    };
    (0..=steps).map(point).collect()
}
