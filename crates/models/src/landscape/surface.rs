//! The ground as a mesh: right-angled triangles, halved again and again wherever they stray from the relief.

use glam::{IVec2, Vec2, Vec3};
use rustc_hash::FxHashMap;
use sandtable_sheet::Bounds;

use super::lie::Lie;
use crate::Mesh;

/// Samples along the short side of the largest triangle.
const TILE: i32 = 32;
/// The side of the largest triangle, unless the table would then have more than `MOST_TILES` across.
const TILE_WIDTH: f32 = 1.8;
const MOST_TILES: f32 = 56.0;
/// A smaller error than this is never worth a triangle.
const UNSEEN: f32 = 0.003;

pub(super) struct Surface {
    origin: Vec2,
    step: Vec2,
    /// The last column and row of samples.
    last: IVec2,
    /// The height of the mesh at each sample.
    heights: Vec<f32>,
    is_corner: Vec<bool>,
}

impl Surface {
    /// The nearest to the relief that about so many triangles can come.
    pub fn over(relief: &dyn Lie, bounds: Bounds, triangles: usize) -> Self {
        let size = Vec2::new(bounds.width, bounds.height);
        let last = (size / TILE_WIDTH.max(size.max_element() / MOST_TILES)).ceil().as_ivec2() * TILE;
        let (origin, step) = (Vec2::new(bounds.x, bounds.y), size / last.as_vec2());
        let mut surface = Self { origin, step, last, heights: Vec::new(), is_corner: Vec::new() };
        surface.heights = surface.every(1).map(|sample| relief.height(surface.place(sample))).collect();
        let errors = surface.errors();
        let tolerance = tolerance(&errors, triangles / 2);
        surface.is_corner = errors.iter().map(|&error| error > tolerance).collect();
        for (reach, is_diagonal) in rounds().rev() {
            for (sample, half) in surface.cuts(reach, is_diagonal) {
                let index = surface.index(sample);
                if !surface.is_corner[index] {
                    surface.heights[index] = surface.uncut(sample, half);
                }
            }
        }
        surface
    }

    /// Exactly on the mesh. Off the cloth, it is the height of the nearest edge.
    pub fn height(&self, place: Vec2) -> f32 {
        let at = ((place - self.origin) / self.step).max(Vec2::ZERO).min(self.last.as_vec2());
        let square = at.as_ivec2().min(self.last - 1);
        // Measured from the western end of the square's diagonal.
        let way = diagonal(square);
        let start = square + IVec2::Y * i32::from(way.y < 0);
        let share = (at - start.as_vec2()).abs();
        let apex = start + way * if share.x > share.y { IVec2::X } else { IVec2::Y };
        let [start, apex, end] = [start, apex, start + way].map(|sample| self.heights[self.index(sample)]);
        start + (apex - start) * share.max_element() + (end - apex) * share.min_element()
    }

    /// It is white, and shaded as the relief itself would be.
    pub fn mesh(&self, relief: &dyn Lie) -> Mesh {
        let (mut mesh, mut made) = (Mesh::default(), FxHashMap::default());
        let mut waiting = self.largest();
        while let Some([a, b, apex]) = waiting.pop() {
            let middle = (a + b) / 2;
            if (a - b).abs().max_element() > 1 && self.is_corner[self.index(middle)] {
                waiting.extend([[apex, a, middle], [b, apex, middle]]);
                continue;
            }
            for corner in [a, b, apex] {
                let index = *made.entry(corner).or_insert_with(|| {
                    let place = self.place(corner);
                    mesh.positions.push(Vec3::new(place.x, self.heights[self.index(corner)], place.y));
                    mesh.normals.push(relief.normal(place));
                    mesh.colours.push([u8::MAX; 3]);
                    mesh.positions.len() as u32 - 1
                });
                mesh.indices.push(index);
            }
        }
        mesh
    }

    /// For each sample, how far the mesh strays without it. That is never less than for the samples which halve its
    /// triangles in turn, and so the mesh has no cracks.
    fn errors(&self) -> Vec<f32> {
        let mut errors = vec![0.0; self.heights.len()];
        for (reach, is_diagonal) in rounds() {
            let finer = if is_diagonal { IVec2::X * reach } else { IVec2::ONE * (reach / 2) };
            for (sample, half) in self.cuts(reach, is_diagonal) {
                let own = (self.heights[self.index(sample)] - self.uncut(sample, half)).abs();
                let finer = [finer, finer.perp(), -finer, -finer.perp()].map(|offset| sample + offset);
                let finer = finer.into_iter().filter(|&other| other == other.clamp(IVec2::ZERO, self.last));
                errors[self.index(sample)] = finer.map(|other| errors[self.index(other)]).fold(own, f32::max);
            }
        }
        errors
    }

    /// The samples that halve the long sides of the triangles of one size, each with half of its side.
    fn cuts(&self, reach: i32, is_diagonal: bool) -> impl Iterator<Item = (IVec2, IVec2)> + use<> {
        self.every(reach).filter_map(move |sample| match (sample / reach % 2, is_diagonal) {
            (IVec2::ONE, true) => Some((sample, diagonal(sample / (2 * reach)) * reach)),
            (way @ (IVec2::X | IVec2::Y), false) => Some((sample, way * reach)),
            _ => None,
        })
    }

    /// The height at the middle of a side that is left straight.
    fn uncut(&self, middle: IVec2, half: IVec2) -> f32 {
        (self.heights[self.index(middle - half)] + self.heights[self.index(middle + half)]) / 2.0
    }

    /// Two triangles to a tile, each as the ends of its long side and then its right angle.
    fn largest(&self) -> Vec<[IVec2; 3]> {
        let halves = |corner: IVec2| {
            let (middle, half) = (corner + TILE / 2, diagonal(corner / TILE) * (TILE / 2));
            [half, -half].map(|half| [middle - half, middle + half, middle - half.perp()])
        };
        self.every(TILE).filter(|corner| corner.cmplt(self.last).all()).flat_map(halves).collect()
    }

    fn every(&self, stride: i32) -> impl Iterator<Item = IVec2> + use<> {
        let count = self.last / stride;
        (0..=count.y).flat_map(move |row| (0..=count.x).map(move |column| IVec2::new(column, row) * stride))
    }

    fn index(&self, sample: IVec2) -> usize {
        (sample.y * (self.last.x + 1) + sample.x) as usize
    }

    fn place(&self, sample: IVec2) -> Vec2 {
        self.origin + sample.as_vec2() * self.step
    }
}

/// The way that a square is cut, which alternates as on a chessboard.
fn diagonal(square: IVec2) -> IVec2 {
    IVec2::new(1, if square.element_sum() % 2 == 0 { 1 } else { -1 })
}

/// The sizes of triangle, from the least: how far a long side reaches each way, and whether it is diagonal.
fn rounds() -> impl DoubleEndedIterator<Item = (i32, bool)> {
    (0..TILE.ilog2()).flat_map(|power| [(1 << power, false), (1 << power, true)])
}

/// The least error that leaves no more than so many corners.
fn tolerance(errors: &[f32], corners: usize) -> f32 {
    let mut errors: Vec<f32> = errors.iter().copied().filter(|&error| error > UNSEEN).collect();
    if errors.len() > corners { *errors.select_nth_unstable_by(corners, |a, b| b.total_cmp(a)).1 } else { UNSEEN }
}
