//! Colonial Elements, rule by rule.

mod armies;
mod bound;
mod combat;
mod contact;
mod deployment;
mod generated;
mod going;
mod lurkers;
mod moving;
mod position;
mod secrets;
