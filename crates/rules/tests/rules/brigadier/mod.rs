//! The Hexed Brigadier, rule by rule, and the common rules as it plays them.
//!
//! Most positions centre on `H4`. On hexes it touches `H3` and `I3` to the north, `G4` and `I4`, and `H5` and `I5` to the
//! south. So a unit in `H5` that faces north has `H4` in front of it on either grid.

mod attacking;
mod brigades;
mod cancelling;
mod counsel;
mod ending;
mod facing;
mod files;
mod flags;
mod generals;
mod moving;
mod orders;
mod position;
mod pursuit;
mod units;
