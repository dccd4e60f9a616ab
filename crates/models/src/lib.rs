//! The models of the 3D table, built from the data in `assets/models/` as plain meshes.
//!
//! Lengths are in table units: neighbouring cells are 1 apart. `y` is up, and a model faces `-z`, which is north.

mod kit;
mod landscape;
mod mesh;
mod model;
mod muster;
mod plinth;
mod polygon;
mod ranks;
mod stand;

pub use kit::{Kit, KitError, Palette};
pub use landscape::{Landscape, SUN, Scenery};
pub use mesh::{Colour, Mesh};
pub use model::{ModelId, mesh};
pub use muster::looks;
pub use stand::{Placed, Stand, free_stand, stand};
