//! The opponents, the estimates that they work from, and the scenarios that they are measured on.

mod activations;
mod brigades;
mod counsel;
mod recruit;
mod scenarios;
mod simulation;
mod table;
mod vehicles;
