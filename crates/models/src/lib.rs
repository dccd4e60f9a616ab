//! The models of the 3D table, built from the data in `assets/models/` as plain meshes.
//!
//! Lengths are in table units: neighbouring cells are 1 apart. `y` is up, and a model faces `-z`, which is north.

mod kit;
mod mesh;
mod polygon;

pub use kit::{Kit, KitError, Palette};
pub use mesh::{Colour, Mesh};
