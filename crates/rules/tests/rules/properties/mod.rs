//! Whatever is typed, stored or played, nothing panics or hangs. `SANDTABLE_TRIALS` lengthens these tests.

mod campaigns;
pub mod games;
mod imports;
mod mangling;
mod saves;
mod scenarios;
mod sloppy;
mod trials;
mod typing;
