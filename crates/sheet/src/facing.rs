//! The arrowhead that shows which way a unit faces.

use sandtable_rules::{Grid, Side};

use crate::bounds::Area;
use crate::canvas::Canvas;
use crate::drawing::{Drawing, Subject};
use crate::outline::CellShape;

/// Centred on the origin and pointing north, to be turned clockwise by the facing's degrees and laid under the upright
/// counter. It keeps within its cell.
pub fn facing_mark(grid: Grid, side: Side) -> Drawing {
    Drawing::new(Area::square(120.0), Subject::Facing(grid.into(), side))
}

pub(crate) fn paint(shape: CellShape, side: Side, canvas: &mut Canvas) {
    let (head, barb) = match shape {
        CellShape::Hex => ("M0-56L23-39.5V-20H-23V-39.5Z", "M0-51.5L11-43.5H-11Z"),
        CellShape::Square => ("M0-49L29-34V-20H-29V-34Z", "M0-45L13-38H-13Z"),
    };
    let (paper, edge, spot) = match side {
        Side::First => ("#faf3df", "#1c130d", "#b23f29"),
        Side::Second => ("#2b1b18", "#f8edd2", "#eaa63c"),
    };
    canvas.stroke(head, "#1c130d", 5.0, 0.3);
    canvas.fill(head, paper, 1.0);
    canvas.stroke(head, edge, 2.2, 1.0);
    canvas.fill(barb, spot, 1.0);
}
