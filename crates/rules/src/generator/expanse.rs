//! The ground of a free table: outlines scattered so that they keep apart.

use super::{Lot, Tracing, blob};
use crate::table::{Frame, Point};

const TRIES: usize = 60;
const CORNERS: u8 = 12;

/// A free table and its terrain, in millimetres.
pub(crate) struct Expanse {
    size: [f64; 2],
    /// Each piece of terrain's centre, and the distance to its furthest point.
    taken: Vec<(Point, f64)>,
    sections: Vec<String>,
}

impl Expanse {
    pub(crate) fn new(size @ [width, depth]: [f64; 2]) -> Self {
        let sections = vec![format!("[table]\ngrid = \"free\"\nwidth = {width}\ndepth = {depth}\n")];
        Self { size, taken: Vec::new(), sections }
    }

    /// The centre of a circle between two distances from the north edge, which is at least `gap` from all terrain.
    pub(crate) fn clearing(&self, lot: &mut Lot, radius: f64, [north, south]: [f64; 2], gap: f64) -> Option<Point> {
        let mut within = |least: f64, most: f64| {
            least + radius + (most - least - 2.0 * radius) * f64::from(lot.between(0, 100)) / 100.0
        };
        let mut tries = (0..TRIES).map(|_| Point::new(within(0.0, self.size[0]), within(north, south)));
        tries.find(|&centre| self.taken.iter().all(|&(other, reach)| centre.distance(other) >= radius + reach + gap))
    }

    /// An irregular patch, such as a wood.
    pub(crate) fn patch(&mut self, lot: &mut Lot, (kind, name): (&str, &str), centre: Point, radius: f64) {
        let lie = Frame::new(centre, lot.within(0.0, 360.0));
        self.lay((kind, name), centre, radius, &blob(lot, lie, [radius; 2], CORNERS));
    }

    /// An oblong at a slight angle, such as a building.
    pub(crate) fn block(&mut self, lot: &mut Lot, (kind, name): (&str, &str), centre: Point, radius: f64) {
        let (skew, diagonal) = (f64::from(lot.between(0, 40)) - 20.0, f64::from(lot.between(38, 52)));
        let corners = [-diagonal, diagonal, 180.0 - diagonal, 180.0 + diagonal];
        self.lay((kind, name), centre, radius, &corners.map(|turn| Frame::new(centre, skew + turn).point(0.0, radius)));
    }

    /// The table and its terrain, as TOML.
    pub(crate) fn sections(self) -> Vec<String> {
        self.sections
    }

    fn lay(&mut self, (kind, name): (&str, &str), centre: Point, radius: f64, corners: &[Point]) {
        self.sections.push(Tracing::outline(corners.iter().copied()).section(kind, Some(name)));
        self.taken.push((centre, radius));
    }
}
