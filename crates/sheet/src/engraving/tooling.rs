//! Sky and ground, cut as lines that swell where the tone is dark.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::{BLOCK, INK, PAPER};
use crate::canvas::Canvas;
use crate::outline::{circle, line, polygon};
use crate::point::Point;

/// Between the lines of the sky.
const PITCH: f32 = 2.4;
const SKY_LINES: u8 = 76;

#[derive(Clone, Copy)]
pub(super) enum Sky {
    Cloudy,
    Stormy,
    Raining,
    /// Rays from a sun at this point.
    Sun(f32, f32),
}

/// A rise of ground: its height at the left, the middle and the right, and its tone from 0 to 1.
#[derive(Clone, Copy)]
pub(super) struct Ground(pub [f32; 3], pub f32);

pub(super) fn sky(sky: Sky, canvas: &mut Canvas) {
    let tone = |at: Point| {
        let height = 1.0 - at.y / (PITCH * f32::from(SKY_LINES));
        let cloud = clouds(at);
        // A cloud is white, and darkens the sky just under it.
        let shade = (1.0 - (cloud * 4.0).clamp(0.0, 1.0)) * (1.0 + clouds(at - Point::new(3.0, 7.0)).max(0.0) * 1.6);
        match sky {
            Sky::Cloudy => (0.08 + 0.3 * height) * shade,
            Sky::Stormy | Sky::Raining => (0.85 * height - 0.02) * (0.42 + 0.58 * shade),
            Sky::Sun(x, y) => ((at.distance(Point::new(x, y)) - 70.0) / 520.0).min(0.34) * shade,
        }
    };
    let ruled = |row: u8| {
        swelling(
            |x| f32::from(row) * PITCH + clouds(Point::new(x, f32::from(row) * PITCH)) * 0.9,
            |at| PITCH * tone(at).min(0.86),
        )
    };
    canvas.fill(&(0..SKY_LINES).map(ruled).collect::<String>(), INK, 1.0);
    let chance = &mut Pcg32::seed_from_u64(1860);
    match sky {
        Sky::Sun(x, y) => sun(Point::new(x, y), chance, canvas),
        Sky::Raining => {
            let streak =
                |_| format!("M{}l-9 26", Point::new(chance.random_range(0.0..380.0), chance.random_range(0.0..150.0)));
            canvas.stroke(&(0..150).map(streak).collect::<String>(), PAPER, 0.55, 1.0);
        }
        Sky::Cloudy | Sky::Stormy => {}
    }
}

/// Above nought within a cloud.
fn clouds(Point { x, y }: Point) -> f32 {
    let banks = (x * 0.017 + y * 0.03 + 1.0).sin() * (y * 0.075 - x * 0.009).sin();
    let billows = (x * 0.09 + (y * 0.13).sin() * 1.5).sin().abs() * 0.22 + (x * 0.21 + y * 0.1).sin().abs() * 0.1;
    banks * 0.8 + billows - 0.3
}

fn sun(centre: Point, chance: &mut Pcg32, canvas: &mut Canvas) {
    let ray = |degrees: f32, spread: f32, from: f32, to: f32| {
        polygon(&[(0.0, from), (-spread, to), (spread, to)].map(|(by, far)| centre + Point::polar(degrees + by, far)))
    };
    let beams: String = (0..20u8).map(|i| ray(f32::from(i) * 18.0, 2.6, 0.0, 420.0)).collect();
    canvas.fill(&beams, PAPER, 1.0);
    let glory = |i: u8| ray(f32::from(i) * 3.0, 0.55, chance.random_range(70.0..150.0), 29.0);
    canvas.fill(&(0..120).map(glory).collect::<String>(), INK, 1.0);
    canvas.stroke(&circle(centre, 25.0), INK, 0.8, 1.0);
}

pub(super) fn ground(Ground([left, middle, right], tone): Ground, canvas: &mut Canvas) {
    let crest = |x: f32| {
        let t = x / BLOCK.max.x * 2.0 - 1.0;
        let roll = (x * 0.035 + middle).sin() * 2.2 + (x * 0.11 + left).sin() * 0.7;
        middle + t * (right - left) / 2.0 + t * t * ((left + right) / 2.0 - middle) + roll
    };
    let skyline: Vec<Point> = across().map(|x| Point::new(x, crest(x))).collect();
    let [_, _, south_east, south_west] = BLOCK.grown(60.0).corners();
    canvas.fill(&polygon(&[&skyline[..], &[south_east, south_west]].concat()), PAPER, 1.0);
    let furrow = |row: u8| {
        let depth = f32::from(row) * (2.0 + f32::from(row) * 0.02);
        let swell = |x: f32| (x * 0.03 + depth * 0.09).sin() * depth.min(30.0) * 0.07;
        let weight = |Point { x, y }| {
            let patches =
                (x * 0.043 + y * 0.11).sin() * (y * 0.19 - x * 0.021).sin() + (x * 0.6 + depth * 7.0).sin() * 0.25;
            2.4 * tone * (0.7 + depth / 60.0 + patches).min(0.8 / tone)
        };
        swelling(|x| crest(x) + depth + swell(x), weight)
    };
    canvas.fill(&(1..32).map(furrow).collect::<String>(), INK, 1.0);
    canvas.stroke(&line(&skyline), INK, 0.5 + tone, 1.0);
    let chance = &mut Pcg32::seed_from_u64(middle as u64);
    let tuft = |_| {
        let x = chance.random_range(0.0..BLOCK.max.x);
        let (at, tall) =
            (Point::new(x, crest(x) + chance.random_range(0.0..34.0)), tone * chance.random_range(8.0..20.0));
        format!("M{at}l.6 -{tall:.1}M{at}m-1 0l-2 -{0:.1}M{at}m1.2 0l2.8 -{0:.1}", tall * 0.7)
    };
    canvas.stroke(&(0..(tone * 130.0) as u8).map(tuft).collect::<String>(), INK, 0.7, 1.0);
}

/// Defines a half tone. Its tile holds many lines, since a tile under a pixel tall is not painted.
pub(super) fn hatching(id: &str, width: f32, canvas: &mut Canvas) {
    let tile = r#"width="20" height="20" patternUnits="userSpaceOnUse" patternTransform="rotate(-32)""#;
    canvas.add(format!(r#"<pattern id="{id}" {tile}>"#));
    canvas.fill("M0 0H20V20H0Z", PAPER, 1.0);
    canvas.stroke(&(0..10).map(|row| format!("M0 {}H20", 2 * row + 1)).collect::<String>(), INK, width, 1.0);
    canvas.add("</pattern>");
}

/// Under a figure of this size that stands at the origin.
pub(super) fn shadow(size: f32, canvas: &mut Canvas) {
    let stroke =
        |(y, half): (f32, f32)| format!("M{} {y}q{} 2.4 {} 0Z", (4.0 - half) * size, half * size, 2.0 * half * size);
    canvas.fill(&[(-0.6, 50.0), (1.4, 56.0), (3.4, 38.0)].map(stroke).concat(), INK, 1.0);
}

fn across() -> impl Iterator<Item = f32> {
    (0..=120u8).map(|step| f32::from(step) * BLOCK.max.x / 120.0)
}

/// One line across the block, which breaks off where it has no width.
fn swelling(course: impl Fn(f32) -> f32, width: impl Fn(Point) -> f32) -> String {
    let edges = across().map(|x| {
        let at = Point::new(x, course(x));
        let half = Point::new(0.0, width(at).max(0.0) / 2.0);
        (at - half, at + half)
    });
    let (mut outline, lower): (Vec<Point>, Vec<Point>) = edges.unzip();
    outline.extend(lower.into_iter().rev());
    polygon(&outline)
}
