//! What Sandtable's own programs need besides the promised API. Any of it may change in any release, and so may every
//! method, field or variant elsewhere that is marked `#[doc(hidden)]`.

pub use crate::battle::{
    Activation, Aim, AttackNotes, Card, Counsel, Emphasis, Footing, Gamble, Lie, Losses, Mettle, Mobility, Onset,
    Opening, Outlook, Override, OverrideError, Post, Prize, Prompt, Proposal, Prospect, Purpose, Recruit, Standing,
    Station, Token, Toll, Track, Zone, ZoneKind,
};
pub use crate::campaign::{
    Account, Attack, BattleResult, Belligerent, CallUp, Campaign, Chapter, Colours, Column, Deed, DeedKind, Ending,
    Engraving, Episode, Fixture, Front, FrontPage, Honour, Item, Loss, Map, Objection, Occasion, Order, Pick, Picks,
    Press, ShippedCampaign, Square, Stake, Step, War,
};
pub use crate::dice::{Handful, Reading};
pub use crate::draft::{Blank, Draft, Filling, Part, Review, Shelf, Stock, Value};
pub use crate::file_kind::FileKind;
pub use crate::game::{Luck, Misroll, Report, Tray, is_from_a_newer_release, write_atomically};
pub use crate::generator::{Effort, Landscape, Levy, Requisition};
pub use crate::house::{Addition, Handicap, Setting};
pub use crate::import::{Import, ImportError};
pub use crate::livery::{Arm, Colour, ColourError, Flag, Livery, Pattern, Uniform};
pub use crate::rulesets::{Measure, TerrainKind, Yardstick};
pub use crate::scenario::{Chart, Feature, Goal, Marking, MarkingKind, Objective, Phase, Preferences, Spot, Total};
pub use crate::table::{Footprint, Going};
pub use crate::typed::alike;
