//! C3 and C4: where a waterway or a linear feature goes.

use super::survey::{Plot, Quarter, Survey, TRIES};
use crate::Edge;
use crate::generator::{Lot, Tracing, meander};
use crate::rulesets::colonial::profile::{BASE_WIDTH, paces};
use crate::rulesets::colonial::terrain::{Land, Lands};
use crate::table::{Line, Point, crossing};

/// Within C3's 200p to 600p however its shore winds, and wide enough for a gunboat to turn.
const WATERWAY: [f64; 2] = [paces(380), paces(460)];
const SHORE_SWAY: f64 = 7.0;
const RIVER_MARGIN: f64 = paces(400);
/// Any other course keeps this far from the edges beside it.
const MARGIN: f64 = 15.0;
const WAYS: Lands = Lands::of(&[Land::Road, Land::Railway]);
/// A course is longer than any patch, and has more to miss.
const ROUTES: u8 = 2 * TRIES;

/// Along one of its quarter's edges. Its outline starts with two corners of the table.
pub(super) fn waterway(lot: &mut Lot, survey: &Survey, quarter: Quarter) -> Option<(Edge, Tracing)> {
    (0..TRIES).find_map(|_| {
        let edge = lot.any(&quarter.edges())?;
        let (baseline, length, _) = survey.table.baseline(edge);
        let [left, right] = [-0.5, 0.5].map(|end| baseline.point(end * length, lot.within(WATERWAY[0], WATERWAY[1])));
        let corners = [0.5, -0.5].map(|end| baseline.point(end * length, 0.0));
        let water = Tracing::outline(corners.into_iter().chain(meander(lot, left, right, SHORE_SWAY)));
        survey.has_room(Land::Waterway, &water, |_| false).then_some((edge, water))
    })
}

/// Its width, and how far it winds.
fn habit(lot: &mut Lot, land: Land) -> (f64, f64) {
    match land {
        Land::River => (lot.between(24, 34).into(), lot.within(14.0, 32.0)),
        Land::Wadi => (lot.between(28, 40).into(), lot.within(16.0, 36.0)),
        Land::Road => (20.0, lot.within(8.0, 28.0)),
        _ => (14.0, lot.within(2.0, 8.0)),
    }
}

/// From an edge to the opposite one, by way of its quarter. Only a river or a wadi runs to a waterway.
pub(super) fn course(lot: &mut Lot, survey: &Survey, land: Land, quarter: Quarter) -> Option<Tracing> {
    let is_dry =
        |edge: &Edge| survey.coast != Some(*edge) && !(WAYS.has(land) && survey.coast == Some(edge.opposite()));
    let sources: Vec<_> = Edge::ALL.into_iter().filter(is_dry).collect();
    let town = survey.find(Land::Town).filter(|_| land == Land::Road && survey.find(Land::Road).is_none());
    (0..ROUTES).find_map(|_| {
        let (source, (width, sway)) = (lot.any(&sources)?, habit(lot, land));
        let [from, to] = ends(lot, survey, source, town.map(Tracing::middle))?;
        let tracing = Tracing::path(to_the_shore(survey, meander(lot, from, to, sway)), width);
        let crosses = |quarter| tracing.points.iter().any(|&at| survey.quarter_of(at) == quarter);
        let fits = crosses(quarter)
            && Quarter::ALL.into_iter().filter(|&quarter| crosses(quarter)).count() < 4
            && survey.keeps_from_the_edges(&tracing, 0.0)
            && keeps_from_the_sides(survey, land, &tracing, source)
            && town.is_none_or(|town| town.is_near(&tracing, BASE_WIDTH))
            && survey.has_room(land, &tracing, |plot| may_meet(survey, land, source, plot));
        fits.then_some(tracing)
    })
}

/// A place on an edge and one on the opposite edge, in line with the town if it has one to serve.
fn ends(lot: &mut Lot, survey: &Survey, source: Edge, town: Option<Point>) -> Option<[Point; 2]> {
    let (baseline, length, span) = survey.table.baseline(source);
    let (aside, ahead) = town.map_or((lot.within(-0.45, 0.45) * length, span / 2.0), |town| baseline.sees(town));
    let slant = lot.within(-0.45, 0.45);
    let end = |depth: f64| Some(aside + slant * (depth - ahead)).filter(|aside| aside.abs() < length / 2.0);
    Some([baseline.point(end(0.0)?, 0.0), baseline.point(end(span)?, span)])
}

/// As far as the waterway, if it gets there.
fn to_the_shore(survey: &Survey, mut path: Vec<Point>) -> Vec<Point> {
    let Some(water) = survey.find(Land::Waterway) else { return path };
    let mouth =
        path.windows(2).enumerate().filter(|(_, step)| water.area.is_near(step[1], 1.0)).find_map(|(nth, step)| {
            let share = water.area.lines().find_map(|side| crossing(Line::new(step[0], step[1]), side))?;
            // A last step that is too short to keep its heading when it is rounded joins the one before.
            Some((nth + usize::from(share > 0.3 || nth == 0), step[0].lerp(step[1], share)))
        });
    if let Some((kept, mouth)) = mouth {
        path.truncate(kept);
        path.push(mouth);
    }
    path
}

/// C4: a river keeps 400p from the edges that it does not join.
fn keeps_from_the_sides(survey: &Survey, land: Land, course: &Tracing, source: Edge) -> bool {
    let margin = course.verge() + if land == Land::River { RIVER_MARGIN } else { MARGIN };
    let mut sides = Edge::ALL.into_iter().filter(|&edge| edge != source && edge != source.opposite());
    sides.all(|edge| course.points.iter().all(|&at| survey.inland(at, edge) >= margin))
}

/// A road or a railway crosses whatever runs the other way, a road enters a town, and water joins the waterway.
fn may_meet(survey: &Survey, land: Land, source: Edge, other: &Plot) -> bool {
    let runs_across = |path: &[Point]| {
        let (aside, ahead) = {
            let (baseline, way) = (survey.table.baseline(source).0, path[path.len() - 1] - path[0]);
            (way.dot(baseline.right()), way.dot(baseline.ahead))
        };
        aside.abs() > ahead.abs()
    };
    match other.land {
        Land::Town => land == Land::Road,
        Land::Waterway => survey.coast == Some(source.opposite()),
        _ => WAYS.has(land) && other.tracing.width.is_some() && runs_across(&other.tracing.points),
    }
}
