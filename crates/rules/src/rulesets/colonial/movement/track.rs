//! Following a road or a railway round its bends.

use super::course::{Course, STRIDE};
use crate::rulesets::colonial::contact::Base;
use crate::rulesets::colonial::ground::Ground;
use crate::rulesets::colonial::terrain::{Land, Lands};
use crate::table::{Area, Frame, Point, TOLERANCE, distance_to};

/// The middle of a road or a railway. A place on it is so many millimetres from its first point.
#[derive(Clone, Copy)]
pub(in crate::rulesets::colonial) struct Track<'a>(pub(in crate::rulesets::colonial) &'a Area);

impl<'a> Track<'a> {
    /// The one that a base stands along.
    pub(super) fn under(ground: &'a Ground, way: Land, base: &Base) -> Option<Self> {
        let mut near = ground.areas(Lands::of(&[way])).filter(|area| area.reaches(base.frame.origin, TOLERANCE));
        near.next().filter(|_| ground.is_along(&base.shape(), way)).map(Self)
    }

    pub(in crate::rulesets::colonial) fn length(self) -> f64 {
        self.0.lines().map(|line| line.length()).sum()
    }

    /// The place on it that is nearest a point.
    pub(in crate::rulesets::colonial) fn place_of(self, spot: Point) -> f64 {
        let (mut behind, mut nearest) = (0.0, (f64::INFINITY, 0.0));
        for line in self.0.lines() {
            let (gap, length) = (distance_to(line, spot), line.length());
            if gap < nearest.0 {
                nearest = (gap, behind + ((spot - line.p0).dot(line.p1 - line.p0) / length).clamp(0.0, length));
            }
            behind += length;
        }
        nearest.1
    }

    fn point(self, mut place: f64) -> Point {
        let mut last = Point::ZERO;
        for line in self.0.lines() {
            if place <= line.length() {
                return line.p0.lerp(line.p1, place.max(0.0) / line.length());
            }
            (place, last) = (place - line.length(), line.p1);
        }
        last
    }

    /// 1 if a frame faces along it from its first point, and -1 if it faces back.
    pub(in crate::rulesets::colonial) fn sense(self, frame: Frame) -> f64 {
        let place = self.place_of(frame.origin);
        (self.point(place + STRIDE) - self.point(place - STRIDE)).dot(frame.ahead).signum()
    }

    /// A base of this depth that stands along it, with its middle at this place.
    pub(in crate::rulesets::colonial) fn stance(self, place: f64, sense: f64, depth: f64) -> Base {
        let [front, rear] = [sense, -sense].map(|end| self.point(place + end * depth / 2.0));
        Base::new(Frame::toward(front, front - rear), depth)
    }

    /// None unless the end is on it too.
    pub(super) fn course(self, start: &Base, end: &Base) -> Option<Course> {
        let ([from, to], sense) = ([start, end].map(|base| self.place_of(base.centre())), self.sense(start.frame));
        let steps = ((to - from).abs() / STRIDE).ceil() as u32;
        let stance = |step| self.stance(from + (to - from) * f64::from(step) / f64::from(steps), sense, start.depth);
        let length = (to - from).abs().max(start.distance_to(end));
        self.0
            .reaches(end.frame.origin, TOLERANCE)
            .then(|| (1..steps).map(stance).fold(Course::from(start), Course::then).then(*end).measuring(length))
    }
}
