//! The engine and its rule sets, from outside the crate. Paths are relative to the crate, where Cargo runs tests.

mod aids;
mod armies;
mod brigadier;
mod campaigns;
mod cases;
mod colonial;
mod conformance;
mod drafts;
mod files;
mod french_indian;
mod generated;
mod house;
mod imports;
mod manual;
mod mowabe;
mod plain;
mod play;
mod position;
mod promise;
mod saves;
mod scailand;
mod scenarios;
mod squads;
mod umpiring;
mod undo;
mod ww2;
