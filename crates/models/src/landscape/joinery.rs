//! The wooden table under the cloth.

use glam::{Vec2, Vec3};
use sandtable_sheet::Bounds;

use super::Landscape;
use crate::{Colour, Mesh};

// In millimetres.
const HEIGHT: f32 = 780.0;
const TOP: f32 = 28.0;
const APRON: f32 = 95.0;
const LEG: f32 = 75.0;
/// The farthest apart that two legs stand.
const BAY: f32 = 2000.0;

const BEVEL: f32 = 0.03;
/// Lower than any water.
const BED: f32 = -0.08;
const RAIL: [Colour; 2] = [[96, 62, 38], [88, 56, 34]];
const BEAD: [Colour; 2] = [[186, 146, 78]; 2];
const EDGE: [Colour; 2] = [[124, 84, 50]; 2];
const FRAME: [Colour; 2] = [[78, 50, 31]; 2];

pub(super) fn table(cloth: Bounds, cell_size: f32) -> Mesh {
    let millimetre = 1.0 / cell_size.clamp(10.0, 300.0);
    let [height, top, apron, leg, bay] = [HEIGHT, TOP, APRON, LEG, BAY].map(|length| length * millimetre);
    let (rail, rim) = (Landscape::RAIL_WIDTH, Landscape::RAIL_HEIGHT);
    let half = Vec2::new(cloth.width, cloth.height) / 2.0;
    let middle = Vec2::new(cloth.x, cloth.y) + half;
    let mut mesh = Mesh::default();
    let moulding = [
        (0.0, BED, FRAME),
        (0.0, rim - 0.01, FRAME),
        (BEVEL, rim, BEAD),
        (rail, rim, RAIL),
        (rail + BEVEL, rim - BEVEL, EDGE),
        (rail + BEVEL, -top, RAIL),
        (rail / 2.0, -top, FRAME),
        (rail / 2.0, -top - apron, FRAME),
    ];
    run(&mut mesh, middle, half, &moulding);
    let reach = (half + (rail - leg) / 2.0 - 0.02).max(Vec2::ZERO);
    let bays = (2.0 * reach / bay).ceil().max(Vec2::ONE).as_uvec2();
    for (column, row) in (0..=bays.x).flat_map(|column| (0..=bays.y).map(move |row| (column, row))) {
        if column % bays.x == 0 || row % bays.y == 0 {
            let at = middle - reach + 2.0 * reach * Vec2::new(column as f32, row as f32) / bays.as_vec2();
            run(&mut mesh, at, Vec2::ZERO, &[(leg / 2.0, -top - apron / 2.0, RAIL), (leg / 3.0, -height, RAIL)]);
        }
    }
    mesh
}

/// Runs a moulding round a rectangle. Each point of it is a distance out, a height, and the colours of the long and
/// the short sides of the face that ends there.
fn run(mesh: &mut Mesh, middle: Vec2, half: Vec2, moulding: &[(f32, f32, [Colour; 2])]) {
    let corner = |nth: usize, (out, height, _): (f32, f32, _)| {
        let at = middle + (half + out) * Vec2::from([(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)][nth % 4]);
        Vec3::new(at.x, height, at.y)
    };
    for (pair, side) in moulding.windows(2).flat_map(|pair| (0..4).map(move |side| (pair, side))) {
        let (from, to) = (pair[0], pair[1]);
        mesh.face(
            &[corner(side, from), corner(side + 1, from), corner(side + 1, to), corner(side, to)],
            to.2[side % 2],
        );
    }
}
