//! Miniature wargame rules, enforced: scenarios, battles, exact odds and saves.
//!
//! A [`Scenario`] is read from TOML and starts a [`Battle`], which always waits for one [`Decision`] or is over.
//! Applying an [`Action`] with some [`Dice`] gives [`Event`]s, and a [`View`] is what a player sees. A [`Game`] adds
//! the players and the record, for undo and saves.
//!
//! ```
//! use sandtable_rules::{Battle, Scenario};
//!
//! let scenario = Scenario::parse("duel.toml", r#"
//!     format = 1
//!     title = "Duel"
//!     rules = "mowabe"
//!     table = { grid = "hex", columns = 15, rows = 9 }
//!
//!     [[side]]
//!     name = "South"
//!     edge = "south"
//!     unit = [{ id = "rifles", type = "foot", grade = "green", weapon = "carbine", at = "H6" }]
//!
//!     [[side]]
//!     name = "North"
//!     edge = "north"
//!     unit = [{ id = "bows", type = "foot", grade = "green", weapon = "bow", at = "H4" }]
//! "#)?;
//! let shot = scenario.action("battle rifles bows")?;
//! let odds = Battle::new(scenario).supposing(shot).odds(shot)?;
//!
//! // Two dice, each missing on 1-4.
//! assert!((odds.target.loss[0] - 4.0 / 9.0).abs() < 1e-9);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod battle;
mod campaign;
mod dice;
mod draft;
mod file_kind;
mod game;
mod generator;
mod house;
mod import;
#[doc(hidden)]
pub mod internal;
mod limits;
mod livery;
mod rulesets;
mod scenario;
mod side;
mod table;
mod typed;
mod words;

pub use battle::{
    Action, ActionError, ApplyError, Battle, Choice, Decision, Dispatch, Event, Fate, Gait, Manner, Odds, Outcome,
    PieceId, PieceView, Place, Refusal, Reply, Role, Target, Verb, VerbKind, View,
};
pub use dice::{Dice, Face, WantedRoll};
pub use game::{Entry, Game, SaveError, Seat, Verified};
use internal::*;
pub use rulesets::RuleBook;
pub use scenario::{Army, PieceSetup, Problem, Scenario, ScenarioError, Shipped};
pub use side::{BySide, Side};
pub use table::{Cell, CellError, Edge, Facing, Grid, Pose, Table};
