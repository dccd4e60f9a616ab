//! The ground that one feature of a free table covers: within an outline, or along a path.

use sandtable_rules::Scenario;
use sandtable_rules::internal::Feature;

use crate::bounds::Area;
use crate::canvas::Canvas;
use crate::outline::{line, polygon};
use crate::point::{Point, UNIT};

/// The points of a ring are this far apart, unless that would make more than so many.
const PACE: f32 = 5.0;
const MOST_PACES: f32 = 1200.0;
/// How far ground that lies along the table's edge is carried on beyond it, so that it has no shore or slope there.
const BEYOND: f32 = 120.0;
const HAIR: f32 = 0.2;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Tract {
    /// An outline runs clockwise.
    pub points: Vec<Point>,
    /// A path's, in hundredths.
    width: Option<u32>,
}

/// A place on a ring, and the way out from there.
#[derive(Clone, Copy)]
pub(super) struct Station {
    pub at: Point,
    pub outward: Point,
}

impl Tract {
    pub fn of(feature: &Feature, scenario: &Scenario) -> Self {
        let points = feature.points.iter().map(|&point| Point::from_table(scenario.table.drawn(point))).collect();
        match feature.width {
            Some(width) => Self { points, width: Some((width as f32 / scenario.cell_size * UNIT * 100.0) as u32) },
            None => Self::within(points),
        }
    }

    pub fn within(mut points: Vec<Point>) -> Self {
        if sides(&points).map(|(a, b)| a.cross(b)).sum::<f32>() < 0.0 {
            points.reverse();
        }
        Self { points, width: None }
    }

    /// The same, carried on past the table's edge wherever a side lies along it.
    pub fn overhanging(&self, table: Area) -> Self {
        let out = |at: f32, min: f32, max: f32| f32::from(i8::from(at > max - HAIR) - i8::from(at < min + HAIR));
        let out = |at: Point| Point::new(out(at.x, table.min.x, table.max.x), out(at.y, table.min.y, table.max.y));
        let lies_along = |a, b| out(a).x * out(b).x > 0.0 || out(a).y * out(b).y > 0.0;
        if self.width.is_some() {
            return self.clone();
        }
        let mut points = Vec::new();
        for ((before, at), (_, after)) in sides(&self.points).zip(sides(&self.points).cycle().skip(1)) {
            let beyond = at + out(at) * BEYOND;
            points.extend(match (lies_along(before, at), lies_along(at, after)) {
                (true, true) => vec![beyond],
                (true, false) => vec![beyond, at],
                (false, true) => vec![at, beyond],
                (false, false) => vec![at],
            });
        }
        Self { points, width: None }
    }

    /// Half a path's width.
    pub fn verge(&self) -> Option<f32> {
        self.width.map(|width| width as f32 / 200.0)
    }

    pub fn area(&self) -> Area {
        Area::around(self.points.iter().copied()).grown(self.verge().unwrap_or(0.0))
    }

    /// The sides of an outline, or the middle of a path.
    pub fn lines(&self) -> impl Iterator<Item = (Point, Point)> {
        sides(&self.points).take(self.points.len().saturating_sub(self.width.iter().len()))
    }

    /// How far in from the edge a place is. Outside, it is negative.
    pub fn depth(&self, at: Point) -> f32 {
        let gap = |(a, b): (Point, Point)| {
            let share = (at - a).dot(b - a) / (b - a).dot(b - a).max(f32::EPSILON);
            at.distance(a.towards(b, share.clamp(0.0, 1.0)))
        };
        let is_east = |(a, b): &(Point, Point)| {
            (a.y > at.y) != (b.y > at.y) && at.x < a.x + (at.y - a.y) / (b.y - a.y) * (b.x - a.x)
        };
        let nearest = self.lines().map(gap).fold(f32::INFINITY, f32::min);
        match self.verge() {
            Some(verge) => verge - nearest,
            None if self.lines().filter(is_east).count() % 2 == 1 => nearest,
            None => -nearest,
        }
    }

    /// Places all round it, clockwise, at this depth. There are none where it is too narrow.
    pub(super) fn ring(&self, depth: f32) -> Vec<Station> {
        let mut circuit = self.points.clone();
        if self.width.is_some() {
            circuit.extend(self.points.iter().skip(1).rev().skip(1));
        }
        let reach = self.verge().unwrap_or(0.0) - depth;
        let pace = PACE.max(sides(&circuit).map(|(a, b)| a.distance(b)).sum::<f32>() / MOST_PACES);
        let mut ring = Vec::new();
        let mut stand = |from: Point, heading: f32| {
            let outward = Point::polar(heading - 90.0, 1.0);
            ring.push(Station { at: from + outward * reach, outward });
        };
        for ((a, b), (_, c)) in sides(&circuit).zip(sides(&circuit).cycle().skip(1)) {
            let heading = (b - a).degrees();
            shares(a.distance(b) / pace).for_each(|share| stand(a.towards(b, share), heading));
            // The end of a path turns right about, and must do so clockwise.
            let turn = ((c - b).degrees() - heading + 179.0).rem_euclid(360.0) - 179.0;
            shares((turn.to_radians() * reach).abs() / pace).for_each(|share| stand(b, heading + turn * share));
        }
        ring.retain(|station| (self.depth(station.at) - depth).abs() < HAIR);
        ring
    }

    /// The line round it at this depth, as path data.
    pub fn contour(&self, depth: f32) -> String {
        let ring: Vec<Point> = self.ring(depth).iter().map(|station| station.at).collect();
        if ring.len() < 3 { String::new() } else { polygon(&ring) }
    }

    /// A line along each side of a path at this depth, and none round its ends.
    pub fn flanks(&self, depth: f32) -> Vec<Vec<Point>> {
        let ends = [self.lines().next(), self.lines().last().map(|(a, b)| (b, a))];
        let reach = self.verge().unwrap_or(0.0) - depth + HAIR;
        let is_past = |station: &Station| {
            let is_round = |&(end, next): &(Point, Point)| {
                end.distance(station.at) < reach && (station.at - end).dot(next - end) < -HAIR * end.distance(next)
            };
            ends.iter().flatten().any(is_round)
        };
        let ring = self.ring(depth);
        ring.split(is_past).map(|flank| flank.iter().map(|station| station.at).collect()).collect()
    }

    /// Its exact edge, as path data.
    pub fn edge(&self) -> String {
        if self.width.is_some() { self.contour(0.0) } else { polygon(&self.points) }
    }

    /// Colours all of it that is deeper than this.
    pub fn flood(&self, depth: f32, colour: &str, opacity: f32, canvas: &mut Canvas) {
        match self.verge() {
            Some(verge) if verge > depth => canvas.stroke(&line(&self.points), colour, 2.0 * (verge - depth), opacity),
            Some(_) => {}
            None if depth == 0.0 => canvas.fill(&self.edge(), colour, opacity),
            None => canvas.fill(&self.contour(depth), colour, opacity),
        }
    }
}

fn sides(corners: &[Point]) -> impl Iterator<Item = (Point, Point)> + Clone {
    corners.iter().copied().zip(corners.iter().copied().cycle().skip(1))
}

/// From 0 up to 1, in about so many even steps.
pub(super) fn shares(steps: f32) -> impl Iterator<Item = f32> {
    let steps = steps.ceil() as u16;
    (0..steps).map(move |step| f32::from(step) / f32::from(steps))
}
