//! Bevy's meshes, from the models' and from scratch. Each model is built once and shared.

use std::collections::HashMap;

use bevy::asset::RenderAssetUsages;
use bevy::ecs::system::SystemParam;
use bevy::math::bounding::Aabb3d;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;
use sandtable_models::ModelId;

pub fn plugin(app: &mut App) {
    app.init_resource::<Cast>();
}

#[derive(Clone)]
pub struct Casting {
    pub mesh: Handle<Mesh>,
    /// Of the box that holds it.
    pub size: Vec3,
    pub bounds: Aabb3d,
}

#[derive(Resource, Default)]
struct Cast(HashMap<ModelId, Casting>);

#[derive(SystemParam)]
pub struct Foundry<'w> {
    cast: ResMut<'w, Cast>,
    pub meshes: ResMut<'w, Assets<Mesh>>,
}

impl Foundry<'_> {
    pub fn cast(&mut self, model: ModelId) -> Casting {
        let cast = || {
            let shape = sandtable_models::mesh(model);
            let (least, most) = shape.bounds();
            Casting {
                mesh: self.meshes.add(painted(&shape)),
                size: most - least,
                bounds: Aabb3d::from_min_max(least, most),
            }
        };
        self.cast.0.entry(model).or_insert_with(cast).clone()
    }

    pub fn mesh(&mut self, model: ModelId) -> Mesh3d {
        Mesh3d(self.cast(model).mesh)
    }
}

fn bare(positions: Vec<Vec3>, indices: Vec<u32>) -> Mesh {
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
        .with_inserted_indices(Indices::U32(indices))
}

fn shaded(shape: &sandtable_models::Mesh) -> Mesh {
    bare(shape.positions.clone(), shape.indices.clone())
        .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, shape.normals.clone())
}

pub fn painted(shape: &sandtable_models::Mesh) -> Mesh {
    let linear = |&[red, green, blue]: &[u8; 3]| Color::srgb_u8(red, green, blue).to_linear().to_f32_array();
    shaded(shape).with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, shape.colours.iter().map(linear).collect::<Vec<_>>())
}

/// With a picture of this part of the table laid on it from above.
pub fn draped(shape: &sandtable_models::Mesh, under: Rect) -> Mesh {
    let places: Vec<_> = shape.positions.iter().map(|at| (at.xz() - under.min) / under.size()).collect();
    shaded(shape).with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, places)
}

/// Unlit bands round the vertical axis, from the middle outward: each a radius, a height and a colour.
pub fn rings(rings: &[(f32, f32, LinearRgba)], sides: u32) -> Mesh {
    let round = |side: u32| Vec2::from_angle(side as f32 / sides as f32 * std::f32::consts::TAU);
    let corners = rings.iter().flat_map(|&(radius, height, colour)| {
        (0..sides).map(move |side| ((round(side) * radius).extend(height).xzy(), colour.to_f32_array()))
    });
    let (positions, colours): (Vec<_>, Vec<_>) = corners.unzip();
    let quad = |first: u32| {
        let next = first - first % sides + (first + 1) % sides;
        [first, next, next + sides, first, next + sides, first + sides]
    };
    let indices = (0..(rings.len() as u32 - 1) * sides).flat_map(quad).collect();
    bare(positions, indices).with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
}

/// An unlit mesh that shows a picture, put together from square grids.
#[derive(Default)]
pub struct Sheet {
    positions: Vec<Vec3>,
    places: Vec<Vec2>,
    indices: Vec<u32>,
}

impl Sheet {
    /// `corners`: each one's position and its place in the picture, in rows from the north-west.
    pub fn add_grid(&mut self, strips: u8, corners: impl Iterator<Item = (Vec3, Vec2)>) {
        let (first, strips) = (self.positions.len() as u32, u32::from(strips));
        for (position, place) in corners {
            self.positions.push(position);
            self.places.push(place);
        }
        for corner in (0..strips).flat_map(|row| (0..strips).map(move |column| first + row * (strips + 1) + column)) {
            let below = corner + strips + 1;
            self.indices.extend([corner, below, corner + 1, corner + 1, below, below + 1]);
        }
    }

    pub fn finish(self) -> Mesh {
        bare(self.positions, self.indices).with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, self.places)
    }
}
