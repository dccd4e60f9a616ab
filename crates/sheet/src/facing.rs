//! The arrowhead that shows which way a unit faces.

use sandtable_rules::{Facing, Grid, Side};

use crate::bounds::Area;
use crate::canvas::Canvas;
use crate::drawing::{Drawing, Subject};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Toward {
    HexCorner,
    SquareSide,
    SquareCorner,
}

/// Centred on the origin and pointing north, to be turned clockwise by the facing's degrees and laid under the upright
/// counter. It keeps within its cell.
pub fn facing_mark(grid: Grid, side: Side, facing: Facing) -> Drawing {
    let toward = match (grid, grid.degrees(facing) % 90) {
        (Grid::Hex, _) => Toward::HexCorner,
        (_, 0) => Toward::SquareSide,
        _ => Toward::SquareCorner,
    };
    Drawing::new(Area::square(140.0), Subject::Facing(toward, side))
}

/// Where a leader's medallion sits on a unit, right and down from the cell's centre as the player sees it: at the top
/// right, unless it would hide the arrowhead there.
pub fn leader_seat(facing: Option<Facing>, is_turned: bool) -> [f32; 2] {
    let hides_it = facing.is_some_and(|facing| facing == if is_turned { Facing::Sw } else { Facing::Ne });
    if hides_it { [0.02, -0.34] } else { [0.31, -0.31] }
}

/// Degrees clockwise from the top of the screen.
pub(crate) fn heading(grid: Grid, facing: Facing, is_turned: bool) -> u16 {
    (grid.degrees(facing) + if is_turned { 180 } else { 0 }) % 360
}

pub(crate) fn paint(toward: Toward, side: Side, canvas: &mut Canvas) {
    let (head, barb) = match toward {
        Toward::HexCorner => ("M0-56.5L21-36V-15H-21V-36Z", "M0-52L15-37.5H-15Z"),
        Toward::SquareSide => ("M0-49L26-29V-15H-26V-29Z", "M0-45L17-32H-17Z"),
        Toward::SquareCorner => ("M0-66L25-41V-15H-25V-41Z", "M0-61L17-44H-17Z"),
    };
    let spot = crate::counter::inks(side).spot;
    let (paper, edge) = match side {
        Side::First => ("#faf3df", "#1c130d"),
        Side::Second => ("#2b1b18", "#f8edd2"),
    };
    canvas.stroke(head, "#1c130d", 5.0, 0.3);
    canvas.fill(head, paper, 1.0);
    canvas.stroke(head, edge, 2.2, 1.0);
    canvas.fill(barb, spot, 1.0);
}
