//! The lie of the land: hedges, contours, woods and houses.

use rand::RngExt;
use rand_pcg::Pcg32;

use super::rivers::{FAR, Rivers};
use super::{INK, WarMap};
use crate::bounds::Area;
use crate::canvas::Canvas;
use crate::outline::{circle, lattice, line, polygon};
use crate::point::Point;
use crate::relief::{Depths, contour};

const FIELD: f32 = 15.0;
const LEAF: &str = "#3d6532";

/// A patchwork of small fields, some of them tinted.
pub(super) fn hedges(ground: Area, chance: &mut Pcg32, canvas: &mut Canvas) {
    let warp = |at: Point| at + Point::new((at.y * 0.021).sin(), (at.x * 0.017).cos()) * 13.0;
    let (mut hedges, mut pasture) = (String::new(), String::new());
    for rows in lattice(ground.grown(2.0 * FIELD), FIELD, chance).windows(2) {
        for (north, south) in rows[0].windows(2).zip(rows[1].windows(2)) {
            let field = [north[0], north[1], south[1], south[0]].map(warp);
            for side in [[field[0], field[1]], [field[0], field[3]]] {
                if chance.random_bool(0.72) {
                    hedges += &line(&side);
                }
            }
            if chance.random_bool(0.2) {
                pasture += &polygon(&field);
            }
        }
    }
    canvas.fill(&pasture, "#a9b56a", 0.15);
    canvas.stroke(&hedges, "#6b6a3c", 0.35, 0.32);
}

/// Hills that fall away to the rivers.
pub(super) fn contours(ground: Area, rivers: &Rivers, canvas: &mut Canvas) {
    let heights = Depths::of(ground.grown(30.0), |at| {
        let Point { x, y } = at;
        let hills = (x * 0.021 + (y * 0.013).sin() * 2.0).sin() * (y * 0.024 + (x * 0.011).cos() * 2.0).sin();
        let knolls = (x * 0.058 - y * 0.031).sin() * (y * 0.052 + x * 0.02).sin();
        (32.0 + 24.0 * hills + 6.0 * knolls) * (rivers.distance(at) / FAR).sqrt()
    });
    for (level, width) in [(16.0, 0.4), (25.0, 0.4), (34.0, 0.75), (43.0, 0.4), (51.0, 0.4)] {
        canvas.stroke(&contour(&heights, level), "#b06a2c", width, 0.6);
    }
}

/// Neighbouring squares make one forest.
pub(super) fn woods(map: &WarMap, chance: &mut Pcg32, canvas: &mut Canvas) {
    let (centres, mut forest) = (map.centres(|square| square.is_wooded), Depths::dry(map.ground().grown(30.0)));
    for &centre in &centres {
        let turn = chance.random_range(0.0..60.0);
        forest.channel(centre, centre, 27.0);
        for lobe in 0..6u8 {
            let tip = centre + Point::polar(turn + f32::from(lobe) * 60.0, chance.random_range(17.0..39.0));
            forest.channel(centre, tip, chance.random_range(10.0..16.0));
        }
        centres.iter().filter(|other| other.adjoins(centre)).for_each(|&other| forest.channel(centre, other, 22.0));
    }
    forest.weather();
    let edge = contour(&forest, 0.0);
    canvas.fill(&edge, "#a3c07a", 1.0);
    canvas.fill(&contour(&forest, 7.0), "#8db368", 0.7);
    canvas.stroke(&edge, LEAF, 0.7, 0.9);
    let (mut crowns, mut shade) = (String::new(), String::new());
    for at in lattice(map.ground(), 7.6, chance).concat().into_iter().filter(|&at| forest.at(at) > 3.0) {
        crowns += &circle(at, 2.1);
        shade += &format!("M{at}m0 2.1v1.5h2");
    }
    canvas.fill(&crowns, "#bdd391", 1.0);
    canvas.stroke(&(crowns + &shade), LEAF, 0.55, 1.0);
}

/// Close-built streets round a church in each town, and a few farms by the wayside elsewhere.
pub(super) fn houses(map: &WarMap, streets: &[Vec<Point>], rivers: &Rivers, chance: &mut Pcg32, canvas: &mut Canvas) {
    let block = |at: Point, degrees: f32, long: f32, deep: f32| {
        let [along, across] = [Point::polar(degrees, long / 2.0), Point::polar(degrees + 90.0, deep / 2.0)];
        polygon(&[at - along - across, at + along - across, at + along + across, at - along + across])
    };
    let is_by_a_street = |at: Point| {
        streets.iter().flat_map(|street| street.windows(2)).any(|step| {
            let along = step[1] - step[0];
            let share = ((at - step[0]).dot(along) / along.dot(along).max(0.01)).clamp(0.0, 1.0);
            at.distance(step[0].towards(step[1], share)) < 3.8
        })
    };
    let mut blocks = String::new();
    for step in streets.iter().flat_map(|street| street.windows(2)) {
        let degrees = (step[1] - step[0]).degrees();
        let at = step[0] + Point::polar(degrees + if chance.random() { 90.0 } else { -90.0 }, 3.4);
        if chance.random_bool(0.09)
            && rivers.distance(at) > 8.0
            && map.square_at(at).is_some_and(|square| !square.is_wooded)
        {
            blocks += &block(at, degrees, 2.8, 1.7);
        }
    }
    canvas.fill(&blocks, INK, 0.8);
    for centre in map.centres(|square| square.has_town) {
        let (turn, mut blocks, mut church) = (chance.random_range(0.0..90.0), String::new(), None);
        let outskirts = if rivers.distance(centre) < 15.0 { 40.0 } else { 35.0 };
        for plot in lattice(Area::square(76.8), 6.4, chance).concat() {
            let plot = Point::new((plot.x / 6.4).round(), (plot.y / 6.4).round()) * 6.4;
            let far = plot.distance(Point::ORIGIN);
            let at = centre + Point::polar(plot.degrees() + turn + far * 0.5, far);
            if far > outskirts - chance.random_range(0.0..14.0) || rivers.distance(at) < 7.4 || is_by_a_street(at) {
                continue;
            }
            if church.is_none() && far < 15.0 {
                church = Some(at);
                continue;
            }
            let mut side = || chance.random_range(4.4..5.8) - far * 0.07;
            blocks += &block(at, turn + far * 0.5, side(), side());
        }
        canvas.stroke(&blocks, "#d9a588", 4.4, 0.55);
        canvas.fill(&blocks, INK, 0.95);
        if let Some(at) = church {
            let cross = format!("M{at}v-9m-2.4 2.6h4.8");
            canvas.stroke(&(circle(at, 2.0) + &cross), "#fbf4de", 3.4, 1.0);
            canvas.stroke(&cross, INK, 1.2, 1.0);
            canvas.fill(&circle(at, 2.7), INK, 1.0);
        }
    }
}
