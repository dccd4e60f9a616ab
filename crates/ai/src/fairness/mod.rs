//! Whether a scenario is fair, and what would make it so, from games between recruits. See `docs/fairness.md`.

mod appraisal;
mod balance;
mod comparison;
mod heat;
mod rate;
mod results;
mod upshot;
mod watch;

pub use appraisal::{Appraisal, appraise};
pub use balance::{Remedy, balance};
pub use comparison::{Comparison, Shift, compare};
pub use heat::Heat;
pub use rate::Rate;
pub use results::Results;
pub use watch::{Progress, Watch};
