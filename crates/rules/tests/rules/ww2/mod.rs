//! North-west Europe 1944, rule by rule.
//!
//! South attacks. Most positions have its `a` at `D6` and North's `t` at `D4` or `D5`.

mod aircraft;
mod deployment;
mod disruption;
mod files;
mod fire;
mod forces;
mod mines;
mod movement;
mod position;
mod tables;
mod victory;
