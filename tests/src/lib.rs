//! Drives Sandtable's real window, on a virtual display, with real mouse and key events.

mod client;
mod desktop;

pub use client::{Client, State};
pub use desktop::{Desktop, program};
