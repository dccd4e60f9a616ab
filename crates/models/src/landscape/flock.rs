//! The finish of the cloth, which is too fine to draw: the grain of the flock, and a dry brush over the hills.

use glam::{IVec2, Vec2, Vec3};
use sandtable_sheet::{Bounds, Raster};

use super::lie::Lie;
use super::surface::Surface;

/// How much each of red, green and blue varies from texel to texel, and from tuft to tuft.
const GRAIN: Vec3 = Vec3::new(0.1, 0.09, 0.1);
const TUFTS: Vec3 = Vec3::new(0.085, 0.06, 0.04);
const TUFTS_TO_A_CELL: f32 = 13.0;
/// What is added to each of them on the steepest part of a slope, and on a hilltop.
const SLOPE: Vec3 = Vec3::new(-0.13, -0.2, -0.26);
const HILLTOP: Vec3 = Vec3::new(0.11, 0.09, 0.03);

pub(super) fn scatter(relief: &dyn Lie, surface: &Surface, bounds: Bounds, picture: &mut Raster) {
    let step = Vec2::new(bounds.width / picture.width as f32, bounds.height / picture.height as f32);
    for (row, pixels) in (0..).zip(picture.rgba.chunks_exact_mut(4 * picture.width as usize)) {
        for (column, pixel) in (0..).zip(pixels.chunks_exact_mut(4)) {
            let texel = IVec2::new(column, row);
            let place = Vec2::new(bounds.x, bounds.y) + (texel.as_vec2() + 0.5) * step;
            if let Some([steepness, climb]) = relief.exposure(place, surface) {
                let flock = GRAIN * speck(texel) + TUFTS * tuft(place * TUFTS_TO_A_CELL) * (1.0 + 1.5 * steepness);
                let tone = 1.0 + flock + SLOPE * steepness + HILLTOP * climb * climb;
                pixel
                    .iter_mut()
                    .zip(tone.to_array())
                    .for_each(|(value, tone)| *value = (f32::from(*value) * tone) as u8);
            }
        }
    }
}

/// From -0.5 to 0.5, and unlike its neighbours.
fn speck(at: IVec2) -> f32 {
    let mixed = (at.x as u32).wrapping_mul(0x9e37_79b1) ^ (at.y as u32).wrapping_mul(0x85eb_ca6b);
    f32::from(((mixed ^ mixed >> 15).wrapping_mul(0xc2b2_ae35) >> 24) as u8) / 255.0 - 0.5
}

/// Specks a whole number apart, blended together. They lie aslant, so as not to line up with the grid.
fn tuft(at: Vec2) -> f32 {
    let at = Vec2::new(0.8, 0.6).rotate(at) + 4096.0;
    let corner = at.as_ivec2();
    let share = at - corner.as_vec2();
    let along = |west: IVec2| speck(west) * (1.0 - share.x) + speck(west + IVec2::X) * share.x;
    along(corner) * (1.0 - share.y) + along(corner + IVec2::Y) * share.y
}
