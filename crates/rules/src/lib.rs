//! Miniature wargame rules, enforced: scenarios, battles, exact odds and saves.
//!
//! A [`Scenario`] is read from TOML and starts a [`Battle`], which always waits for one [`Decision`] or is over.
//! Applying an [`Action`] with some [`Dice`] gives [`Event`]s, and a [`View`] is what a player sees. A [`Game`] adds
//! the players and the record, for undo and saves. A [`War`] is to a [`Campaign`] as a game is to a scenario.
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
mod limits;
mod livery;
mod rulesets;
mod scenario;
mod side;
mod table;
mod typed;
mod words;

pub use battle::{
    Action, ActionError, Activation, Aim, ApplyError, AttackNotes, Battle, Card, Choice, Decision, Dispatch, Emphasis,
    Event, Fate, Gait, Manner, Odds, Outcome, PieceId, PieceView, Place, Prompt, Refusal, Reply, Role, Target, Token,
    Track, Verb, VerbKind, View,
};
pub use battle::{Counsel, Post, Prize, Prospect, Purpose, Standing, Toll};
pub use battle::{Footing, Gamble, Lie, Losses, Mettle, Mobility, Onset, Opening, Outlook};
pub use battle::{Override, OverrideError, Recruit, Station};
pub use battle::{Proposal, Zone, ZoneKind};
pub use campaign::{
    Account, Attack, BattleResult, Belligerent, CallUp, Campaign, Chapter, Colours, Column, Deed, DeedKind, Ending,
    Engraving, Episode, Fixture, Front, FrontPage, Honour, Item, Loss, Map, Objection, Occasion, Order, Pick, Picks,
    Press, ShippedCampaign, Square, Stake, Step, War,
};
pub use dice::{Dice, Face, Handful, Reading, WantedRoll};
pub use draft::{Blank, Draft, Filling, Part, Review, Shelf, Stock, Value};
pub use file_kind::FileKind;
pub use game::is_from_a_newer_release;
pub use game::{Entry, Game, Luck, Misroll, Report, SaveError, Seat, Tray, Verified, write_atomically};
pub use generator::{Effort, Landscape, Levy, Requisition};
pub use house::{Addition, Handicap, Setting};
pub use import::{Import, ImportError};
pub use livery::{Arm, Colour, ColourError, Flag, Livery, Pattern, Uniform};
pub use rulesets::{Measure, RuleBook, TerrainKind, Yardstick};
pub use scenario::{Army, Feature, Goal, Objective, PieceSetup, Problem, Scenario, ScenarioError, Shipped};
pub use scenario::{Chart, Preferences, Total};
pub use scenario::{Marking, MarkingKind, Phase, Spot};
pub use side::{BySide, Side};
pub use table::{Cell, CellError, Edge, Facing, Footprint, Going, Grid, Pose, Table};
pub use typed::alike;
