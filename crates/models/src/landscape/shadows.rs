//! The shadows that scenery casts on the cloth, worked out once and kept in its picture.

use glam::{Affine3A, Vec2, Vec3, Vec3Swizzles};
use rustc_hash::FxHashMap;
use sandtable_sheet::{Bounds, Raster};

use super::{SUN, Scenery};
use crate::Mesh;

/// How far the edge of a shadow is blurred each way.
const SOFTNESS: f32 = 0.016;

/// How much sun reaches each texel.
struct Sunlight {
    width: usize,
    height: usize,
    texels: Vec<u8>,
}

/// Replaces a picture's alpha with the sunlight that gets past the scenery and the buildings.
pub(super) fn cast(scenery: &[Scenery], buildings: &Mesh, bounds: Bounds, picture: &mut Raster) {
    let (width, height) = (picture.width as usize, picture.height as usize);
    let mut sunlight = Sunlight { width, height, texels: vec![u8::MAX; width * height] };
    let density = Vec2::new(width as f32 / bounds.width, height as f32 / bounds.height);
    let mut shade = |mesh: &Mesh, place: Affine3A| {
        let fall = |corner: &Vec3| {
            let corner = place.transform_point3(*corner);
            let on_cloth = corner - SUN * (corner.y - place.translation.y).max(0.0) / SUN.y;
            (on_cloth.xz() - Vec2::new(bounds.x, bounds.y)) * density
        };
        let corners: Vec<Vec2> = mesh.positions.iter().map(fall).collect();
        for triangle in mesh.indices.chunks_exact(3) {
            sunlight.shade([0, 1, 2].map(|nth| corners[triangle[nth] as usize]));
        }
    };
    shade(buildings, Affine3A::IDENTITY);
    let mut meshes = FxHashMap::default();
    for thing in scenery.iter().filter(|thing| thing.makes_way.is_none()) {
        shade(meshes.entry(thing.model).or_insert_with(|| crate::mesh(thing.model)), thing.place());
    }
    for _ in 0..4 {
        sunlight = sunlight.blurred_and_turned((SOFTNESS * density.x).ceil() as usize);
    }
    picture.rgba.chunks_exact_mut(4).zip(sunlight.texels).for_each(|(pixel, light)| pixel[3] = light);
}

impl Sunlight {
    fn shade(&mut self, mut corners: [Vec2; 3]) {
        corners.sort_by(|a, b| a.y.total_cmp(&b.y));
        let [top, middle, bottom] = corners;
        for row in top.y.round() as usize..(bottom.y.round() as usize).min(self.height) {
            let y = row as f32 + 0.5;
            let crossing = |a: Vec2, b: Vec2| a.x + (b.x - a.x) * ((y - a.y) / (b.y - a.y)).clamp(0.0, 1.0);
            let ends =
                [crossing(top, bottom), if y < middle.y { crossing(top, middle) } else { crossing(middle, bottom) }];
            let [one, other] = ends.map(|x| row * self.width + (x.round() as usize).min(self.width));
            self.texels[one.min(other)..one.max(other)].fill(0);
        }
    }

    /// Blurs each row, and makes it a column.
    fn blurred_and_turned(&self, reach: usize) -> Self {
        let mut texels = vec![0; self.texels.len()];
        let share = 1.0 / (2 * reach + 1) as f32;
        for (y, row) in self.texels.chunks_exact(self.width).enumerate() {
            let at = |x: usize| u32::from(row[x.saturating_sub(reach).min(self.width - 1)]);
            let mut sum: u32 = (0..2 * reach).map(at).sum();
            for x in 0..self.width {
                sum += at(x + 2 * reach);
                texels[x * self.height + y] = (sum as f32 * share + 0.5) as u8;
                sum -= at(x);
            }
        }
        Self { width: self.height, height: self.width, texels }
    }
}
