//! Sandtable's computer opponents, and many games between them. Part of the programs; it offers no API.
//!
//! Nothing here names a rule set or one of its verbs. `docs/opponent.md` says how the opponents play.

mod bout;
mod cast;
mod fairness;
mod hint;
mod ledger;
mod level;
mod opponent;
mod player;
mod random;
mod search;
mod simulation;
mod strategy;
mod tactics;
mod tuning;
mod war;

pub use fairness::{Appraisal, Comparison, Heat, Progress, Rate, Remedy, Results, Shift, Watch};
pub use fairness::{appraise, balance, compare};
pub use hint::{Hint, hint};
pub use level::{Level, UnknownLevel};
pub use opponent::Opponent;
pub use player::{Player, Temperament};
pub use simulation::{Tally, Trial, simulate};
pub use tuning::Pupil;
pub use war::{fight_out, fight_out_under, take_step};
