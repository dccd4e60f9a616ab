//! The Scailand War, rule by rule. Most positions centre on `L8`, with South's unit below it and facing north.

mod counsel;
mod files;
mod ground;
mod hits;
mod moving;
mod pitched;
pub mod position;
mod rearguard;
mod retiring;
mod turn;
mod victory;
