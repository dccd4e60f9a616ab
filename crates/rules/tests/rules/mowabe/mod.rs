//! Mowabe, rule by rule, and the common rules as Mowabe plays them.
//!
//! Most positions centre on `H4`, which touches `H3` and `I3` to the north, `G4` and `I4`, and `H5` and `I5` to the south.

mod aeroplanes;
mod arrival;
mod battle;
mod command;
mod ending;
mod flags;
mod follow_up;
mod forces;
mod odds;
mod officers;
pub mod position;
mod tables;
mod terrain;
mod vehicles;
