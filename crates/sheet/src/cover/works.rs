//! What people have ploughed, fenced or dug.

use rand::RngExt;
use rand_pcg::Pcg32;

use crate::assets::Asset;
use crate::canvas::Canvas;
use crate::outline::{CellShape, circle, curve, polygon};
use crate::point::Point;

const SHADOW: &str = "#2b1a0c";
const BARK: &str = "#3f2915";

/// Rows of wheat, maize or stubble inside a grass verge.
pub(super) fn field(shape: CellShape, variant: u8, canvas: &mut Canvas) {
    let crops = [("#c9a552", "#efd37c", 0), ("#a58752", "#7fa043", 90), ("#b39a5a", "#cdc873", 90)];
    let (soil, crop, degrees) = crops[usize::from(variant) % crops.len()];
    let edge = shape.path(3.5);
    canvas.fill(&edge, soil, 0.92);
    let rows = |offset: f32| -> String {
        (-7..=7i8).map(|row| format!("M-60 {}H60", f32::from(row) * 8.4 + offset)).collect()
    };
    canvas.clipped(&shape.path(5.5), |canvas| {
        canvas.transformed(&format!("rotate({degrees})"), |canvas| {
            canvas.stroke(&rows(2.4), "#6b4c22", 1.4, 0.5);
            canvas.dashes(&rows(0.0), crop, 4.4, 1.0, "1 3.6 0.1 4.2 2 3.8");
        });
    });
    canvas.stroke(&edge, "#6b5a2a", 1.2, 0.7);
}

/// A bank of thorn round a field, with a tree grown out of it here and there.
pub(super) fn hedgerow(shape: CellShape, chance: &mut Pcg32, canvas: &mut Canvas) {
    let mut bush = |at: Point| (at * chance.random_range(0.975..1.02), chance.random_range(3.4..5.2));
    let bushes: Vec<(Point, f32)> =
        shape.rim(6.0, if shape == CellShape::Hex { 9 } else { 16 }).into_iter().map(&mut bush).collect();
    canvas.transformed("translate(1.8 2.4)", |canvas| canvas.stroke(&shape.path(6.0), "#1c2410", 9.0, 0.34));
    for (colour, lift, size) in
        [("#1f351d", 0.0, 1.18), ("#3a6134", 0.0, 1.0), ("#587f3e", 0.9, 0.66), ("#86a955", 1.6, 0.28)]
    {
        for &(at, radius) in &bushes {
            canvas.fill(&circle(at - Point::new(lift, lift), radius * size), colour, 1.0);
        }
    }
    for (tree, corner) in Asset::props("broadleaf").iter().zip(shape.corners(Point::ORIGIN, 8.0)) {
        if chance.random_bool(0.55) {
            canvas.stamp(tree, corner, chance.random_range(0.65..0.85));
        }
    }
}

/// The cobbles of a farm or a village, inside a stone wall.
pub(super) fn yard(shape: CellShape, chance: &mut Pcg32, canvas: &mut Canvas) {
    let wall = shape.path(5.0);
    canvas.fill(&wall, "#cfc3a0", 0.95);
    let cobble = |_| {
        let at = Point::polar(chance.random_range(0.0..360.0), 42.0 * chance.random::<f32>().sqrt());
        format!("M{at}h{:.1}", chance.random_range(0.4..2.0))
    };
    canvas.stroke(&(0..150).map(cobble).collect::<String>(), "#8f8364", 1.3, 0.45);
    canvas.transformed("translate(1.4 1.8)", |canvas| canvas.stroke(&wall, SHADOW, 4.0, 0.3));
    canvas.stroke(&wall, "#463e34", 4.4, 1.0);
    canvas.stroke(&wall, "#a39b88", 2.8, 1.0);
    canvas.dashes(&wall, "#d8d1be", 1.9, 1.0, "2 3.4 0.6 3 3 3.6");
}

/// Split rails, laid in a zigzag round a paddock.
pub(super) fn fence(shape: CellShape, canvas: &mut Canvas) {
    canvas.fill(&shape.path(5.0), "#d5dc96", 0.35);
    let [outer, inner] = [4.0, 10.0].map(|inset| shape.rim(inset, if shape == CellShape::Hex { 4 } else { 6 }));
    let joints: Vec<Point> = (0..outer.len()).map(|i| if i % 2 == 0 { outer[i] } else { inner[i] }).collect();
    let rails = timbers(&joints, 0.16);
    canvas.transformed("translate(1.6 2.2)", |canvas| canvas.stroke(&rails, SHADOW, 3.6, 0.3));
    canvas.stroke(&rails, BARK, 4.0, 1.0);
    canvas.stroke(&rails, "#c9a36a", 2.0, 1.0);
}

/// A breastwork of logs on a bank, behind sharpened stakes, with the stumps that they were cut from.
pub(super) fn entrenchment(shape: CellShape, chance: &mut Pcg32, canvas: &mut Canvas) {
    let to_a_side = if shape == CellShape::Hex { 2 } else { 3 };
    let mut ragged = |inset: f32| -> Vec<Point> {
        shape.rim(inset, to_a_side).into_iter().map(|point| point * chance.random_range(0.95..1.03)).collect()
    };
    let [bank, outer, inner] = [9.0, 10.0, 14.0].map(&mut ragged);
    canvas.fill(&curve(&bank), "#c4ab7a", 0.6);
    canvas.stroke(&curve(&inner), SHADOW, 13.0, 0.22);
    canvas.stroke(&curve(&bank), "#7d6a42", 12.0, 0.95);
    let stake =
        |at: Point| format!("M{at}L{}", at + Point::polar(at.degrees() + chance.random_range(-25.0..25.0), 11.0));
    let stakes: String = shape.rim(10.0, 3 * to_a_side).into_iter().map(stake).collect();
    canvas.stroke(&stakes, BARK, 3.2, 1.0);
    canvas.stroke(&stakes, "#f0e0b4", 1.5, 1.0);
    for (logs, colour) in [(outer, "#8f6c44"), (inner, "#b8955f")] {
        canvas.stroke(&timbers(&logs, -0.06), BARK, 6.0, 1.0);
        canvas.stroke(&timbers(&logs, -0.06), colour, 3.8, 1.0);
    }
    for turn in [0.0, 120.0, 240.0] {
        let at = Point::polar(turn + chance.random_range(0.0..70.0), chance.random_range(8.0..19.0));
        canvas.fill(&circle(at + Point::new(0.5, 1.2), 4.6), BARK, 1.0);
        canvas.fill(&circle(at, 3.5), "#e6cf9c", 1.0);
        canvas.stroke(&circle(at, 1.6), "#8f6c44", 0.6, 1.0);
    }
}

/// A ditch and a turfed bank, with a bastion at each corner and tents within.
pub(super) fn redoubt(shape: CellShape, chance: &mut Pcg32, canvas: &mut Canvas) {
    let mut rough = |point: Point| point * chance.random_range(0.985..1.015);
    // The bank is drawn in between the bastions.
    let mut trace = |inset: f32| {
        let [corners, curtain] = [inset, inset + 5.0].map(|inset| shape.rim(inset, 6));
        let point = |i: usize| if (2..5).contains(&(i % 6)) { curtain[i] } else { corners[i] };
        polygon(&(0..corners.len()).map(point).map(&mut rough).collect::<Vec<_>>())
    };
    let [ditch, slope, crest] = [2.5, 7.0, 12.0].map(&mut trace);
    canvas.fill(&ditch, "#c9b283", 1.0);
    canvas.stroke(&ditch, "#4d3a1e", 6.0, 0.75);
    canvas.stroke(&slope, "#937d44", 8.0, 1.0);
    canvas.hachures(&slope, "#3f2f14", 8.0, 0.55);
    canvas.transformed("translate(1.8 2.4)", |canvas| canvas.stroke(&crest, SHADOW, 6.0, 0.4));
    canvas.stroke(&crest, "#4d3a1e", 5.6, 1.0);
    canvas.stroke(&crest, "#dcc58a", 4.0, 1.0);
    for tent in [Point::new(-12.0, -6.0), Point::new(11.0, -8.0), Point::new(1.0, 13.0)] {
        canvas.fill(&format!("M{tent}m-6 6h18l-9-11Z"), SHADOW, 0.3);
        canvas.fill(&format!("M{tent}m-8 5h16l-8-13Z"), "#f8f1dc", 1.0);
        canvas.fill(&format!("M{tent}m-2 5h4l-2-8Z"), BARK, 1.0);
        canvas.stroke(&format!("M{tent}m-8 5h16l-8-13Z"), BARK, 0.9, 1.0);
    }
}

/// A ring of lines that each run past their joints by a share of their length.
fn timbers(joints: &[Point], overrun: f32) -> String {
    let spans = joints.iter().zip(joints.iter().cycle().skip(1));
    spans.map(|(&a, &b)| format!("M{}L{}", a.towards(b, -overrun), b.towards(a, -overrun))).collect()
}
