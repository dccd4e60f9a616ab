//! The real window, driven by mouse and keyboard.

mod facing;
mod files;
mod opening;
mod playing;
mod starting;
