//! What people have ploughed, fenced or dug.

use rand::RngExt;
use rand_pcg::Pcg32;

use crate::canvas::Canvas;
use crate::outline::{CellShape, polygon};
use crate::point::Point;

const SHADOW: &str = "#2b1a0c";
const BARK: &str = "#3f2915";

/// Rows of wheat, maize or stubble inside a grass verge.
pub(super) fn field(shape: CellShape, variant: u8, canvas: &mut Canvas) {
    let crops = [("#c9a552", "#efd37c", 0), ("#a58752", "#7fa043", 90), ("#bf9f58", "#e2c96f", 90)];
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

/// Split rails, laid in a zigzag round a paddock.
pub(super) fn fence(shape: CellShape, canvas: &mut Canvas) {
    canvas.fill(&shape.path(5.0), "#d5dc96", 0.35);
    let [outer, inner] =
        [4.0, 10.0].map(|inset| round_the_cell(shape, inset, if shape == CellShape::Hex { 4 } else { 6 }));
    let joints: Vec<Point> = (0..outer.len()).map(|i| if i % 2 == 0 { outer[i] } else { inner[i] }).collect();
    let rails = timbers(&joints, 0.16);
    canvas.transformed("translate(1.6 2.2)", |canvas| canvas.stroke(&rails, SHADOW, 3.6, 0.3));
    canvas.stroke(&rails, BARK, 4.0, 1.0);
    canvas.stroke(&rails, "#c9a36a", 2.0, 1.0);
}

/// A breastwork of logs on a bank, behind sharpened stakes.
pub(super) fn entrenchment(shape: CellShape, chance: &mut Pcg32, canvas: &mut Canvas) {
    canvas.fill(&shape.path(4.0), "#b39768", 0.7);
    canvas.stroke(&shape.path(18.0), SHADOW, 8.0, 0.28);
    canvas.stroke(&shape.path(9.0), "#8a6a40", 11.0, 1.0);
    let stake =
        |at: Point| format!("M{at}L{}", at + Point::polar(at.degrees() + chance.random_range(-22.0..22.0), 9.0));
    let count = if shape == CellShape::Hex { 6 } else { 10 };
    let stakes: String = round_the_cell(shape, 8.0, count).into_iter().map(stake).collect();
    canvas.stroke(&stakes, BARK, 2.8, 1.0);
    canvas.stroke(&stakes, "#e6cf9c", 1.2, 1.0);
    for inset in [8.5, 12.5] {
        let logs = timbers(&shape.corners(Point::ORIGIN, inset), 0.05);
        canvas.stroke(&logs, BARK, 5.0, 1.0);
        canvas.stroke(&logs, "#b5874f", 3.0, 1.0);
    }
}

/// A ditch, and a bank whose faces are lit or shaded, lined with gabions.
pub(super) fn redoubt(shape: CellShape, canvas: &mut Canvas) {
    canvas.stroke(&shape.path(2.5), "#4d3a1e", 5.0, 0.8);
    canvas.fill(&shape.path(4.0), "#cdb585", 1.0);
    for (outer, inner, outwards) in [(4.0, 11.0, 1.0), (14.5, 20.0, -1.0)] {
        let [outer, inner] = [outer, inner].map(|inset| shape.corners(Point::ORIGIN, inset));
        for side in 0..outer.len() {
            let next = (side + 1) % outer.len();
            let face = polygon(&[outer[side], outer[next], inner[next], inner[side]]);
            let shade = Point::polar((outer[side] + outer[next]).degrees(), outwards).dot(Point::polar(50.0, 1.0));
            canvas.fill(&face, "#c2a061", 1.0);
            canvas.fill(&face, "#4d3312", 0.3 + 0.28 * shade);
        }
    }
    canvas.stroke(&shape.path(12.7), "#5d4420", 5.0, 1.0);
    canvas.stroke(&shape.path(12.7), "#e8d39c", 3.4, 1.0);
    canvas.dashes(&shape.path(22.0), BARK, 6.0, 1.0, "0.1 6.4");
    canvas.dashes(&shape.path(22.0), "#b08a50", 4.0, 1.0, "0.1 6.4");
}

/// Evenly spaced points, so many to a side.
fn round_the_cell(shape: CellShape, inset: f32, to_a_side: u8) -> Vec<Point> {
    let corners = shape.corners(Point::ORIGIN, inset);
    let sides = corners.iter().zip(corners.iter().cycle().skip(1));
    sides.flat_map(|(&a, &b)| (0..to_a_side).map(move |i| a.towards(b, f32::from(i) / f32::from(to_a_side)))).collect()
}

/// A ring of lines that each run past their joints by a share of their length.
fn timbers(joints: &[Point], overrun: f32) -> String {
    let spans = joints.iter().zip(joints.iter().cycle().skip(1));
    spans.map(|(&a, &b)| format!("M{}L{}", a.towards(b, -overrun), b.towards(a, -overrun))).collect()
}
