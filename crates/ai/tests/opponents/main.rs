//! The opponents, the estimates that they work from, and the scenarios that they are measured on.

mod activations;
mod brigades;
mod campaigns;
mod counsel;
mod elements;
mod fairness;
mod free_table;
mod free_veteran;
mod general;
mod hints;
mod honesty;
mod house_rules;
mod prizes;
mod recruit;
mod remedies;
mod scenarios;
mod simulation;
mod squads;
mod table;
mod towns;
mod umpired;
mod vehicles;
mod veteran;
