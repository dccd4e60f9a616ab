//! Squads, rule by rule. Places are the centres of discs, in millimetres.

mod activation;
mod arrival;
mod files;
mod morale;
mod moving;
mod opposed;
mod pool;
mod position;
mod rotation;
