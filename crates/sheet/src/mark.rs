//! What the interface lays over a cell. Each differs in pattern as well as in colour.

use sandtable_rules::internal::Feature;
use sandtable_rules::{Grid, Scenario};

use crate::assets::Asset;
use crate::canvas::Canvas;
use crate::drawing::{Drawing, Subject};
use crate::landscape::Tract;
use crate::outline::{CellShape, circle, polygon};
use crate::point::Point;

const GOLD: &str = "#ffc928";
const CHALK: &str = "#fffbea";
const RED: &str = "#c22f1e";
const SHADE: &str = "#2b1a0c";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// The piece may move here and still attack.
    Reach,
    /// The piece may move here, but not attack.
    FarReach,
    Selected,
    /// The piece here can act.
    Ready,
    Target,
    Hover,
    /// Out of sight.
    Hidden,
    /// Under enemy fire.
    Threat,
    Objective,
    /// Within a unit's arc and range.
    Arc,
    /// How much of the fighting falls here, from 1 to [`Mark::HOTTEST`].
    Heat(u8),
}

/// A mark for one cell, centred on the origin.
pub fn cell_mark(grid: Grid, mark: Mark) -> Drawing {
    let shape = CellShape::from(grid);
    Drawing::new(shape.area().grown(6.0), Subject::Mark(shape, mark))
}

/// A gold line round a feature of a free table that is to be held. Like a [`cloth`](crate::cloth()), its bounds are
/// measured from the table's origin.
pub fn objective_mark(scenario: &Scenario, feature: &Feature) -> Drawing {
    let tract = Tract::of(feature, scenario);
    Drawing::new(tract.area().grown(22.0), Subject::Objective(tract))
}

/// Outside the feature, so that its edge stays in sight.
pub(crate) fn paint_objective(tract: &Tract, canvas: &mut Canvas) {
    edged(&tract.contour(-6.0), GOLD, 3.2, "11 8", canvas);
    let north_west = tract.points.iter().min_by(|a, b| (a.x + a.y).total_cmp(&(b.x + b.y)));
    if let Some((badge, &at)) = Asset::badge("objective").zip(north_west) {
        canvas.stamp(&badge, at, 1.4);
    }
}

impl Mark {
    pub const HOTTEST: u8 = 5;

    pub(crate) fn paint(self, shape: CellShape, canvas: &mut Canvas) {
        let rim = shape.path(4.0);
        match self {
            Self::Reach => {
                canvas.fill(&rim, CHALK, 0.42);
                edged(&rim, CHALK, 2.8, "none", canvas);
            }
            Self::FarReach => {
                canvas.fill(&rim, CHALK, 0.24);
                edged(&rim, CHALK, 2.4, "4.5 6.12", canvas);
            }
            Self::Selected => {
                canvas.fill(&rim, "#173f57", 0.95);
                canvas.stroke(&shape.path(1.5), SHADE, 8.0, 0.85);
                canvas.stroke(&shape.path(1.5), CHALK, 4.4, 1.0);
            }
            Self::Ready => {
                canvas.fill(&rim, GOLD, 0.25);
                canvas.stroke(&shape.path(2.5), SHADE, 7.4, 0.85);
                canvas.stroke(&shape.path(2.5), GOLD, 4.6, 1.0);
            }
            Self::Target => {
                canvas.fill(&rim, RED, 0.38);
                let teeth = teeth(shape);
                canvas.stroke(&shape.path(2.5), SHADE, 11.0, 0.85);
                canvas.stroke(&(shape.path(2.5) + &teeth), CHALK, 7.4, 1.0);
                canvas.stroke(&(shape.path(2.5) + &teeth), RED, 4.4, 1.0);
                canvas.fill(&teeth, RED, 1.0);
            }
            Self::Hover => {
                canvas.fill(&shape.path(0.0), CHALK, 0.14);
                edged(&shape.path(0.5), CHALK, 1.8, "none", canvas);
            }
            Self::Hidden => canvas.fill(&shape.path(0.0), "#14121c", 0.5),
            Self::Threat => canvas.clipped(&shape.path(0.0), |canvas| {
                canvas.fill(&shape.path(0.0), RED, 0.1);
                canvas.stroke(&hatching(shape), RED, 2.0, 0.5);
            }),
            Self::Arc => canvas.clipped(&shape.path(0.0), |canvas| {
                canvas.fill(&shape.path(0.0), "#ffc23e", 0.3);
                canvas.dashes(&shape.path(6.0), "#8a4d0b", 2.8, 0.7, "0.1 7");
            }),
            Self::Heat(level) => {
                let heat = f32::from(level) / f32::from(Self::HOTTEST);
                let colour = ["#ffd966", "#ffb03a", "#f5792a", "#d8401f", "#8f1410"]
                    [usize::from(level.clamp(1, Self::HOTTEST)) - 1];
                canvas.fill(&shape.path(0.0), colour, 0.25 + 0.35 * heat);
                canvas.fill(&circle(Point::ORIGIN, 4.0 + 30.0 * heat), colour, 0.9);
                canvas.stroke(&circle(Point::ORIGIN, 4.0 + 30.0 * heat), SHADE, 1.6, 0.6);
            }
            Self::Objective => {
                let ring = circle(Point::ORIGIN, 47.0);
                canvas.stroke(&ring, SHADE, 6.6, 0.9);
                canvas.stroke(&ring, "#8fd0e0", 4.4, 1.0);
                canvas.dashes(&ring, SHADE, 2.2, 0.9, "0.1 8.103");
                if let Some(flag) = Asset::badge("objective") {
                    canvas.stamp(&flag, Point::new(0.0, shape.area().min.y + 8.0), 1.15);
                }
            }
        }
    }
}

/// A light line with a dark edge, which shows on any ground.
fn edged(path: &str, colour: &str, width: f32, pattern: &str, canvas: &mut Canvas) {
    canvas.dashes(path, SHADE, width + 2.4, 0.6, pattern);
    canvas.dashes(path, colour, width, 1.0, pattern);
}

/// A point aimed inwards from each corner, like a gun sight.
fn teeth(shape: CellShape) -> String {
    let tooth = |corner: Point| {
        let across = Point::polar(corner.degrees() + 90.0, 4.0);
        polygon(&[corner * 0.96 + across, corner * 0.8, corner * 0.96 - across])
    };
    shape.corners(Point::ORIGIN, 2.5).into_iter().map(tooth).collect()
}

/// Slanted and spaced so that the lines run on into the next cell.
fn hatching(shape: CellShape) -> String {
    let lean = if shape == CellShape::Hex { 40.41 } else { 70.0 };
    let line = |i: i8| {
        let x = f32::from(i) * 12.5;
        format!("M{}L{}", Point::new(x + lean, -70.0), Point::new(x - lean, 70.0))
    };
    (-8..=8).map(line).collect()
}
