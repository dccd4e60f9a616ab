//! The program, run as a person or a script runs it.

mod balance;
mod campaigns;
mod check;
mod desk;
mod house_rules;
mod import;
mod installing;
mod keeping;
mod manual;
mod measuring;
mod periods;
mod plain;
mod play;
mod poses;
mod promises;
mod results;
mod saves;
mod sheet;
mod study;
mod supplies;
mod typing;
mod umpiring;
mod usage;
