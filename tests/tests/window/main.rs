//! The real window, driven by mouse and keyboard.

mod campaigns;
mod facing;
mod files;
mod free;
mod house_rules;
mod opening;
mod opponents;
mod planning;
mod playing;
mod solid;
mod starting;
mod umpiring;
