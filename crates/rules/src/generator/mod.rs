//! What every rule set's random battles are made with: lots, ground, forces, a line of battle, a story and the text.

mod country;
mod courses;
mod engagement;
mod expanse;
mod forces;
mod line;
mod lot;
mod offensive;
mod script;
mod story;
mod tracing;

pub(crate) use country::{Country, HILL, Plot, Theatre, WATERS};
pub(crate) use courses::Course;
pub(crate) use engagement::{Encounter, Engagement};
pub(crate) use expanse::Expanse;
pub(crate) use forces::{Troops, best_matched, raise, worth};
pub(crate) use line::Line;
pub(crate) use lot::Lot;
pub(crate) use offensive::{Assault, Offensive};
pub use offensive::{Effort, Landscape, Levy, Requisition};
pub(crate) use script::{Entry, Force, Script, Terms, Typescript, gridded};
pub(crate) use story::{Lore, Story};
pub(crate) use tracing::{Tracing, blob, meander};

use crate::Edge;

/// The first side sits at the south.
pub(crate) const EDGES: [Edge; 2] = [Edge::South, Edge::North];
