//! The program, run as a person or a script runs it.

mod check;
mod desk;
mod play;
mod poses;
mod saves;
mod study;
mod usage;
