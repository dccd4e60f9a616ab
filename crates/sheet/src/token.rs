//! Things that lie on a cell. They go under the counters, so each keeps to the rim that a counter leaves in sight.

use sandtable_rules::{Grid, Side};

use crate::bounds::Area;
use crate::canvas::Canvas;
use crate::counter::inks;
use crate::drawing::{Drawing, Subject};
use crate::outline::{CellShape, circle, polygon, rounded};
use crate::point::Point;

pub(crate) const MINEFIELD: &str = "minefield";
const OUTLINE: &str = "#1c130d";
const CHALK: &str = "#fffbea";
const RED: &str = "#c22f1e";

#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) enum Token {
    Minefield(CellShape),
    Held(CellShape, Side),
    StandIn(CellShape, Option<Side>),
}

/// A token for one cell, centred on the origin. A look with no art of its own is a plain chit in a corner.
pub fn token(look: &str, side: Option<Side>, grid: Grid) -> Drawing {
    let shape = CellShape::from(grid);
    let token = match (look, side) {
        (MINEFIELD, _) => Token::Minefield(shape),
        ("held", Some(side)) => Token::Held(shape, side),
        _ => Token::StandIn(shape, side),
    };
    Drawing::new(shape.area().grown(6.0), Subject::Token(token))
}

impl Token {
    pub fn paint(&self, canvas: &mut Canvas) {
        match *self {
            Self::Minefield(shape) => minefield(shape, canvas),
            Self::Held(shape, side) => {
                let hoist = if shape == CellShape::Hex { Point::new(6.0, -56.0) } else { Point::new(45.0, -50.0) };
                canvas.transformed(&format!("translate({hoist})"), |canvas| flag(side, canvas));
            }
            Self::StandIn(shape, side) => {
                let seat = if shape == CellShape::Hex { Point::new(0.0, 47.0) } else { Point::new(41.0, 41.0) };
                canvas.transformed(&format!("translate({seat})"), |canvas| chit(side, canvas));
            }
        }
    }
}

/// Mines in turned earth, taped off, with a warning triangle on each side.
fn minefield(shape: CellShape, canvas: &mut Canvas) {
    let tape = shape.path(6.0);
    canvas.fill(&tape, "#5a3d1e", 0.24);
    for at in (0..6u8).map(|i| Point::polar(f32::from(i) * 60.0 + 8.0, 25.0)).chain([Point::ORIGIN]) {
        canvas.fill(&circle(at + Point::new(0.8, 1.2), 8.6), "#4a3317", 0.45);
        canvas.fill(&circle(at, 6.4), OUTLINE, 1.0);
        canvas.fill(&circle(at - Point::new(0.3, 0.5), 5.2), "#666b58", 1.0);
        canvas.stroke(&circle(at, 3.0), OUTLINE, 0.9, 0.8);
        canvas.fill(&circle(at, 1.5), RED, 1.0);
    }
    canvas.stroke(&tape, OUTLINE, 5.2, 0.9);
    canvas.stroke(&tape, CHALK, 3.2, 1.0);
    canvas.dashes(&tape, RED, 3.2, 1.0, "3 8");
    for picket in shape.corners(Point::ORIGIN, 6.0) {
        canvas.fill(&circle(picket, 3.6), OUTLINE, 1.0);
        canvas.fill(&circle(picket, 2.2), "#c9a36a", 1.0);
    }
    for at in shape.rim(5.5, 2).into_iter().skip(1).step_by(2) {
        let sign = polygon(&[90.0, 210.0, 330.0].map(|degrees| at + Point::polar(degrees, 8.4)));
        canvas.stroke(&sign, OUTLINE, 4.0, 1.0);
        canvas.fill(&sign, RED, 1.0);
        canvas.stroke(&sign, CHALK, 1.6, 1.0);
        canvas.fill(&circle(at, 1.7), CHALK, 1.0);
    }
}

/// Hoisted at the origin and flying west: square and light for one side, swallow-tailed and dark for the other.
fn flag(side: Side, canvas: &mut Canvas) {
    let inks = inks(side);
    let (cloth, device, edge) = match side {
        Side::First => (
            "M0 1Q-6-1-12 1T-24 1V16Q-18 18-12 16T0 16Z",
            "M0 6Q-6 4-12 6T-24 6V11Q-18 13-12 11T0 11Z".to_owned(),
            OUTLINE,
        ),
        Side::Second => ("M0 1Q-12-1-29 1L-20 8.5-29 16Q-12 18 0 16Z", circle(Point::new(-9.5, 8.5), 3.4), CHALK),
    };
    let pole = "M0 0V29";
    canvas.transformed("translate(1.6 2)", |canvas| canvas.fill(cloth, OUTLINE, 0.35));
    canvas.stroke(cloth, edge, 2.6, 1.0);
    canvas.fill(cloth, inks.paper, 1.0);
    canvas.fill(&device, inks.spot, 1.0);
    canvas.stroke(pole, OUTLINE, 3.6, 1.0);
    canvas.stroke(pole, "#e0ac45", 1.5, 1.0);
}

fn chit(side: Option<Side>, canvas: &mut Canvas) {
    let face = rounded(Area::square(17.0), if side == Some(Side::First) { 1.5 } else { 8.5 });
    let (paper, ink) = side.map_or(("#e0ac45", OUTLINE), |side| (inks(side).paper, inks(side).ink));
    canvas.fill(&face, paper, 1.0);
    canvas.stroke(&face, OUTLINE, 1.3, 1.0);
    canvas.fill("M0-5 4 0 0 5-4 0Z", ink, 1.0);
}
