//! C4: where an area feature goes.

use std::f64::consts::PI;

use super::picks::{Pick, WATERS};
use super::survey::{Plot, Quarter, Survey, TRIES};
use crate::generator::{Lot, Tracing, blob};
use crate::rulesets::colonial::profile::{BASE_WIDTH, paces};
use crate::rulesets::colonial::terrain::Land;
use crate::table::{Frame, Point};

pub(super) const CORNERS: u8 = 20;
/// A defender who has picked a waterway keeps his rough so far from the edges, to leave it room.
const BED: f64 = 165.0;
const TOWN_REACH: f64 = paces(900);
/// The chance that a town is built on the waterway, if it can be.
const PORT: f64 = 0.8;
/// By his last try, he has cut a feature down by this share.
const TRIMMED: f64 = 0.3;

/// Half its length and half its breadth, in millimetres.
fn extent(pick: Pick) -> [f64; 2] {
    match pick.land {
        _ if pick.is_double => [135.0, 90.0],
        Land::GentleHill => [110.0, 70.0],
        Land::Dunes | Land::DifficultHill => [95.0, 65.0],
        Land::Town => [58.0, 52.0],
        Land::Oasis => [62.0, 48.0],
        _ => [85.0, 60.0],
    }
}

pub(super) fn patch(
    lot: &mut Lot,
    survey: &Survey,
    pick: Pick,
    quarter: Quarter,
    leaves_a_bed: bool,
) -> Option<Tracing> {
    let is_a_town = pick.land == Land::Town;
    let margin = if leaves_a_bed {
        BED
    } else if is_a_town {
        0.0
    } else {
        BASE_WIDTH
    };
    let is_a_port = is_a_town && lot.chance(PORT);
    (0..TRIES).find_map(|nth| {
        let trimmed = if is_a_town { 0.0 } else { TRIMMED * f64::from(nth) / f64::from(TRIES) };
        let (extent, lie) = (extent(pick).map(|half| half * (1.0 - trimmed)), lot.within(0.0, 180.0));
        let shape = blob(lot, Frame::new(Point::ZERO, lie), extent, CORNERS);
        let centre = spot(lot, survey, quarter, &shape, margin, pick.land == Land::GentleHill);
        let mut tracing = Tracing::outline(shape.into_iter().map(|at| at + centre.to_vec2()));
        if is_a_port {
            tracing = on_the_shore(survey, quarter, &tracing).unwrap_or(tracing);
        }
        let is_in_its_quarter = match pick.land {
            Land::GentleHill => survey.quarter_of(tracing.middle()) == quarter,
            _ => lies_in(survey, &tracing, quarter),
        };
        let is_beside = |plot: &Plot| is_a_town && plot.land == Land::Waterway && !plot.tracing.is_near(&tracing, 1.0);
        let fits = is_in_its_quarter
            && survey.keeps_from_the_edges(&tracing, margin)
            && (!is_a_town || is_in_a_corner(survey, &tracing, quarter))
            && survey.has_room(pick.land, &tracing, is_beside);
        fits.then_some(tracing)
    })
}

/// Somewhere to put the centre of a shape so that it is in a quarter and `margin` from the edges, if there is room.
fn spot(lot: &mut Lot, survey: &Survey, quarter: Quarter, shape: &[Point], margin: f64, may_spill: bool) -> Point {
    let [one, other] = quarter.edges().map(|edge| {
        let (baseline, _, span) = survey.table.baseline(edge);
        let reach = |sign: f64| shape.iter().map(|at| sign * at.to_vec2().dot(baseline.ahead)).fold(0.0, f64::max);
        let depth = lot.within(margin + reach(-1.0), span / 2.0 - if may_spill { 0.0 } else { reach(1.0) });
        baseline.ahead * (baseline.origin.to_vec2().dot(baseline.ahead) + depth)
    });
    (one + other).to_point()
}

fn lies_in(survey: &Survey, tracing: &Tracing, quarter: Quarter) -> bool {
    tracing.points.iter().all(|&at| survey.quarter_of(at) == quarter)
}

/// No part of a town is over 900p from either of two edges.
fn is_in_a_corner(survey: &Survey, town: &Tracing, quarter: Quarter) -> bool {
    quarter.edges().into_iter().all(|edge| town.points.iter().all(|&at| survey.inland(at, edge) <= TOWN_REACH))
}

/// The town moved to the water's edge, if its quarter has one.
fn on_the_shore(survey: &Survey, quarter: Quarter, town: &Tracing) -> Option<Tracing> {
    const QUAY: f64 = 3.0;
    let coast = survey.coast.filter(|coast| quarter.edges().contains(coast))?;
    let gap = town.points.iter().map(|&at| survey.inland(at, coast)).fold(f64::INFINITY, f64::min);
    let shift = survey.table.baseline(coast).0.ahead * (QUAY - gap);
    Some(Tracing::outline(town.points.iter().map(|&at| at + shift)))
}

/// A crescent along a stretch of the shore or of a river's bank.
pub(super) fn mud_flats(lot: &mut Lot, survey: &Survey, quarter: Quarter) -> Option<Tracing> {
    let waters: Vec<_> = survey.plots.iter().filter(|plot| WATERS.has(plot.land)).collect();
    (0..TRIES).find_map(|_| {
        let water = lot.any(&waters)?;
        let course = survey.shore().filter(|_| water.land == Land::Waterway).unwrap_or(&water.tracing.points);
        let stretches = course.windows(lot.between(6, 8).into());
        let stretch =
            lot.any(&stretches.filter(|stretch| survey.quarter_of(stretch[0]) == quarter).collect::<Vec<_>>())?;
        let (last, depth) = (stretch.len() - 1, lot.within(40.0, 60.0));
        let outward = Frame::toward(stretch[0], stretch[last] - stretch[0]).right() * *lot.one(&[-1.0, 1.0]);
        let bank = stretch.iter().map(|&at| at + outward * water.tracing.verge());
        let swell = |(nth, at): (usize, Point)| at + outward * depth * libm::sin(PI * nth as f64 / last as f64).sqrt();
        let flats = Tracing::outline(bank.clone().chain(bank.enumerate().take(last).skip(1).rev().map(swell)));
        let fits = lies_in(survey, &flats, quarter)
            && survey.keeps_from_the_edges(&flats, 0.0)
            && !water.tracing.area.contains(flats.middle())
            && survey.has_room(Land::MudFlats, &flats, |plot| plot.land == water.land);
        fits.then_some(flats)
    })
}
