//! The boxes that hold each model on show, by which figures are picked and found to be in the way.

use bevy::math::Affine3A;
use bevy::math::bounding::{Aabb3d, RayCast3d};
use bevy::prelude::*;
use sandtable_rules::PieceId;

#[derive(Clone, Copy)]
pub struct Body {
    piece: PieceId,
    /// From the table's frame into the model's.
    inward: Affine3A,
    bounds: Aabb3d,
}

impl Body {
    pub(super) fn new(piece: PieceId, place: Transform, bounds: Aabb3d) -> Self {
        Self { piece, inward: place.compute_affine().inverse(), bounds }
    }

    /// The piece of the nearest of these that a sightline passes through before it meets the ground.
    pub fn first_struck(bodies: &[Self], (ray, reach): (Ray3d, f32)) -> Option<PieceId> {
        let struck = |body: &Self| {
            let (direction, stretch) = Dir3::new_and_length(body.inward.transform_vector3(*ray.direction)).ok()?;
            let cast = RayCast3d::new(body.inward.transform_point3(ray.origin), direction, reach * stretch);
            Some((body.piece, cast.aabb_intersection_at(&body.bounds)? / stretch))
        };
        bodies.iter().filter_map(struck).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(piece, _)| piece)
    }
}
