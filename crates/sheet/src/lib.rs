//! Sandtable's art, composed as SVG and rasterised at whatever size is wanted.
//!
//! Each function returns a [`Drawing`]: a small recipe that can be compared and hashed, so that a front end paints
//! each distinct one once. Sizes are in table units: neighbouring cells are 1.0 apart, and y runs south.

mod assets;
mod base;
mod board;
mod bounds;
mod canvas;
mod cloth;
mod counter;
mod cover;
mod die;
mod drawing;
mod dyes;
mod effect;
mod engraving;
mod facing;
mod flag;
pub mod fonts;
mod ground;
mod hills;
mod landscape;
mod mark;
mod network;
mod outline;
mod picture;
mod point;
pub mod print;
mod ranks;
mod raster;
mod relief;
mod road;
mod strength;
mod terrain;
mod theatre;
mod tile;
mod token;
mod war_map;
mod water;

pub use base::{base, emblem};
pub use bounds::Bounds;
pub use cloth::cloth;
pub use counter::{badge, counter, counter_seen, liveried_counter, plain_counter};
pub use die::die_face;
pub use drawing::Drawing;
pub use effect::{Effect, effect};
pub use engraving::engraving;
pub use facing::{facing_mark, leader_seat};
pub use flag::{FLY, Layer, flag, layers};
pub use ground::{Bridge, Survey, ground};
pub use mark::{Mark, cell_mark, objective_mark};
pub use picture::{campaign_picture, front_page_engraving, icon, picture};
pub use raster::Raster;
pub use terrain::{Patch, terrain};
pub use tile::{ground_tiles, ground_variant};
pub use token::token;
pub use war_map::{attack_arrow, crossed_swords, war_map};
