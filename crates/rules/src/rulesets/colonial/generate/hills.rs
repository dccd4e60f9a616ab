//! C5: the contours of a difficult hill.

use super::areas::CORNERS;
use super::picks::Pick;
use crate::generator::{Lot, Tracing};
use crate::rulesets::colonial::terrain::Land;
use crate::table::Point;

/// The chance that a contour is pushed to the edge of the one below, to make a steep ascent.
const STEEP: f64 = 0.5;
/// A contour's size, as a share of the one below it.
const UPPER: f64 = 0.62;
const KNOLL: f64 = 0.4;

/// Those that a feature gains, and the dice that were rolled for them.
pub(super) fn contours(lot: &mut Lot, pick: Pick, foot: &Tracing) -> (Vec<Tracing>, Vec<u8>) {
    let (mut contours, mut dice) = (Vec::new(), Vec::new());
    let rolls = if pick.land == Land::DifficultHill { 1 + usize::from(pick.is_double) } else { 0 };
    let is_twinned = pick.is_double && lot.chance(0.5);
    for nth in 0..rolls {
        let die = lot.between(1, 6);
        dice.push(die);
        match die {
            6 if is_twinned => contours.push(knoll(foot, nth)),
            6 => contours.push(upper(lot, contours.last().unwrap_or(foot))),
            _ if is_twinned => {}
            // There is no third contour without a second.
            _ => break,
        }
    }
    (contours, dice)
}

/// A small contour toward one end of a hill. A blob's first corner is at an end.
fn knoll(foot: &Tracing, end: usize) -> Tracing {
    let focus = foot.middle().lerp(foot.points[end * foot.points.len() / 2], 0.8);
    Tracing::outline(foot.points.iter().map(|&at| focus.lerp(at, KNOLL)))
}

fn upper(lot: &mut Lot, lower: &Tracing) -> Tracing {
    let (middle, scarp) = (lower.middle(), lot.chance(STEEP).then(|| usize::from(lot.between(0, CORNERS - 1))));
    let corner = |(nth, &at): (usize, &Point)| {
        let apart = scarp.map(|scarp| scarp.abs_diff(nth).min(usize::from(CORNERS) - scarp.abs_diff(nth)));
        let share = match apart {
            Some(0..=2) => 1.0,
            Some(3) => 0.92,
            Some(4) => 0.78,
            Some(5) => 0.67,
            _ => UPPER,
        };
        middle.lerp(at, share)
    };
    Tracing::outline(lower.points.iter().enumerate().map(corner))
}
