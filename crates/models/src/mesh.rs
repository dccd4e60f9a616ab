//! Flat-shaded triangles with a colour at each corner.

use glam::{Affine3A, Vec3};

use crate::polygon;

/// Red, green and blue in sRGB.
pub type Colour = [u8; 3];

/// A list of triangles, each counter-clockwise as seen from outside.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mesh {
    pub positions: Vec<Vec3>,
    pub normals: Vec<Vec3>,
    pub colours: Vec<Colour>,
    pub indices: Vec<u32>,
}

impl Mesh {
    pub fn triangles(&self) -> usize {
        self.indices.len() / 3
    }

    /// The least and the greatest corner of the box that holds it.
    pub fn bounds(&self) -> (Vec3, Vec3) {
        let first = self.positions.first().copied().unwrap_or_default();
        self.positions.iter().fold((first, first), |(least, most), &at| (least.min(at), most.max(at)))
    }

    /// Adds a flat face, convex or not, whose corners run counter-clockwise. A face with no area adds nothing.
    pub fn face(&mut self, corners: &[Vec3], colour: Colour) {
        let Some(normal) = polygon::normal(corners) else { return };
        let first = self.positions.len();
        self.positions.extend(corners);
        self.normals.resize(self.positions.len(), normal);
        self.colours.resize(self.positions.len(), colour);
        self.indices.extend(polygon::triangles(corners, normal).into_iter().map(|corner| (first + corner) as u32));
    }

    /// Adds a copy of another mesh, which may be moved, turned, stretched or mirrored.
    pub fn add(&mut self, other: &Mesh, place: Affine3A) {
        let first = self.positions.len() as u32;
        let for_normals = place.matrix3.inverse().transpose();
        self.positions.extend(other.positions.iter().map(|&at| place.transform_point3(at)));
        self.normals.extend(other.normals.iter().map(|&normal| (for_normals * normal).normalize_or_zero()));
        self.colours.extend(&other.colours);
        let order = if place.matrix3.determinant() < 0.0 { [0, 2, 1] } else { [0, 1, 2] };
        self.indices.extend(other.indices.chunks_exact(3).flat_map(|corners| order.map(|i| first + corners[i])));
    }
}
