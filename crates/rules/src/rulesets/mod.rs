//! The rule sets, and how each describes itself.

mod brigadier;
mod colonial;
mod french_indian;
mod latitude;
mod mowabe;
mod plain;
mod scailand;
mod squads;
mod ww2;

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock};

pub(crate) use latitude::Latitude;

use crate::battle::{Ruleset, Status};
use crate::generator::{Engagement, Offensive};
use crate::house::House;
use crate::import::Equivalents;
use crate::scenario::{Problems, Traits};
use crate::{Chart, Footprint, Grid, Reply, Role, Scenario, Side, Total, Verb};

/// The registry: a new rule set is one more entry here.
static RULE_BOOKS: LazyLock<[&RuleBook; 8]> = LazyLock::new(|| {
    [
        &*mowabe::RULE_BOOK,
        &*brigadier::RULE_BOOK,
        &*french_indian::RULE_BOOK,
        &*scailand::RULE_BOOK,
        &*ww2::RULE_BOOK,
        &*colonial::RULE_BOOK,
        &*squads::RULE_BOOK,
        &*plain::RULE_BOOK,
    ]
});

/// A rule set's name and vocabulary. Validation, settings and the manual are all derived from it.
#[derive(Clone)]
#[non_exhaustive]
pub struct RuleBook {
    /// As a scenario's `rules` names it.
    pub id: &'static str,
    pub title: &'static str,
    /// The age that its buildings and fieldworks belong to: `frontier`, `horse-and-musket`, `colonial`, `modern` or `future`.
    #[doc(hidden)]
    pub period: &'static str,
    /// The choices that it offers out of turn.
    #[doc(hidden)]
    pub replies: &'static [Reply],
    #[doc(hidden)]
    pub verbs: &'static [Verb],
    /// What a piece's strength is counted in.
    #[doc(hidden)]
    pub measure: Measure,
    /// What it calls a unit whose [`Fate`](crate::Fate) is `disordered`.
    #[doc(hidden)]
    pub disorder: &'static str,
    /// The names of the pictures on its own die, from 1 to 6, if it has one.
    #[doc(hidden)]
    pub die_faces: Option<[&'static str; 6]>,
    /// What its distances are given in. None unless it is played on a free table.
    #[doc(hidden)]
    pub yardstick: Option<Yardstick>,
    /// What a side takes when it scores, if that is worth a dispatch: "a victory token".
    pub(crate) prize: Option<&'static str>,
    /// What a dispatch says of a unit that is lost: "destroyed".
    pub(crate) downfall: &'static str,
    /// Raised whenever the same actions and dice could give another result.
    pub(crate) revision: u32,
    pub(crate) grids: &'static [Grid],
    /// On squares, a diagonal is one step.
    pub(crate) diagonals: bool,
    /// Units, though never leaders, have a `facing`.
    pub(crate) facing: bool,
    /// A piece may start `aboard` another.
    pub(crate) transport: bool,
    /// The default theatre.
    pub(crate) theatre: &'static str,
    /// The default size of a cell, or the size of a free table's unseen squares, in millimetres: 76.2, 127.0 and 152.4 are 3, 5 and 6 inches.
    pub(crate) cell_size: f32,
    /// The keys of a scenario's `[options]`.
    pub(crate) options: Vec<Key>,
    /// The default turn limit.
    pub(crate) turns: u16,
    /// Every phase that a hint may name.
    pub(crate) phases: &'static [&'static str],
    pub(crate) terrain: Vec<TerrainKind>,
    pub(crate) kinds: Vec<PieceKind>,
    pub(crate) keys: Vec<Key>,
    /// In the order of their bits in [`Status`].
    pub(crate) statuses: &'static [&'static str],
    /// How many of the first statuses a scenario may give a piece.
    pub(crate) settable_statuses: usize,
    /// Each side's profiles and thresholds.
    pub(crate) house: House,
    /// From this book, a piece's side, type and traits, and the scenario's options.
    pub(crate) portray: fn(&RuleBook, Side, &'static str, &Traits, &Traits) -> Portrait,
    /// Sets the limit and the objectives that a scenario's options imply. Those that the scenario states prevail.
    pub(crate) terms: Option<fn(&mut Scenario)>,
    /// Reports what the vocabulary alone cannot.
    pub(crate) vet: fn(&Scenario, &Problems),
    /// What a force adds up to. Like `reference`, it must cope with an unfinished scenario.
    pub(crate) totals: fn(&Scenario, Side) -> Vec<Total>,
    /// By one side's numbers, with the same charts whatever those are.
    pub(crate) reference: fn(&Scenario, Side) -> Vec<Chart>,
    pub(crate) start: fn(Arc<Scenario>) -> Box<dyn Ruleset>,
    pub(crate) generate: fn(u64) -> String,
    /// What it makes of an imported map. None unless it is played on hexes.
    pub(crate) equivalents: Option<&'static Equivalents>,
    /// P4: the types whose charges are deeds. A charge is an attack in the manner `Charge` or `Melee`.
    pub(crate) cavalry: &'static [&'static str],
    /// Writes a press campaign's battle. None if the rule set cannot be played in one.
    pub(crate) stage: Option<fn(Engagement) -> String>,
    /// How it stages a supply campaign's attacks, if it can.
    pub(crate) offensive: Option<Offensive>,
    /// None unless it leaves the rules to the players.
    pub(crate) latitude: Option<Latitude>,
}

impl RuleBook {
    pub fn all() -> &'static [&'static Self] {
        &*RULE_BOOKS
    }

    /// A random scenario's text. The same seed gives the same scenario on every machine.
    pub fn generate(&self, seed: u64) -> String {
        (self.generate)(seed)
    }

    /// Every `type` of terrain.
    #[doc(hidden)]
    pub fn terrain(&self) -> &[TerrainKind] {
        &self.terrain
    }

    pub(crate) fn kind(&self, word: &str) -> Option<&PieceKind> {
        self.kinds.iter().find(|kind| kind.word == word)
    }

    pub(crate) fn takes_a_list(&self, word: &str) -> bool {
        self.keys.iter().any(|key| key.word == word && matches!(key.accepts, Accepts::List(_)))
    }

    pub(crate) fn status(&self, word: &str) -> Option<Status> {
        self.statuses.iter().position(|known| *known == word).map(Status::nth)
    }

    pub(crate) fn status_words(&self, status: Status) -> impl Iterator<Item = &'static str> {
        self.statuses
            .iter()
            .enumerate()
            .filter(move |(bit, _)| status.has_any(Status::nth(*bit)))
            .map(|(_, word)| *word)
    }
}

impl fmt::Debug for RuleBook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id)
    }
}

/// A `type` of terrain.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TerrainKind {
    pub word: &'static str,
    /// The rule set's own type that it is drawn as: itself, unless a house rule made it like another.
    pub look: &'static str,
    /// What it does, in a line.
    pub summary: String,
    pub rule: &'static str,
    /// On a free table, its usual width in millimetres if it is laid along a path.
    pub width: Option<u16>,
    /// The terrain that it may be laid over, as a bridge is over water.
    pub crosses: &'static [&'static str],
    pub(crate) layer: Layer,
}

/// A cell has at most one feature of each layer, so a road can run through a wood on a hill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layer {
    Surface,
    Height,
    Way,
    /// Where a [`Token`](crate::Token) starts.
    Token,
}

/// What a piece's strength is counted in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Measure {
    Figures,
    Hits,
}

/// A unit of distance on a free table.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Yardstick {
    /// "paces".
    pub name: &'static str,
    /// What follows a number: "p".
    pub symbol: &'static str,
    pub millimetres: f64,
    /// The decimal places that are worth writing.
    pub places: usize,
}

impl Yardstick {
    pub const CENTIMETRES: Self = Self { name: "centimetres", symbol: " cm", millimetres: 10.0, places: 1 };
    /// A wargamer's, of 25 mm.
    pub const INCHES: Self = Self { name: "inches", symbol: " in", millimetres: 25.0, places: 1 };
    pub const PACES: Self = Self { name: "paces", symbol: "p", millimetres: 0.25, places: 0 };

    /// "200p", "4.8 in".
    pub fn written(self, millimetres: f64) -> String {
        let number = format!("{:.*}", self.places, millimetres / self.millimetres);
        format!("{}{}", number.strip_suffix(".0").unwrap_or(&number), self.symbol)
    }
}

/// What follows from a piece's type and traits.
pub(crate) struct Portrait {
    /// The name of its silhouette.
    pub(crate) look: &'static str,
    /// What to call it if the scenario does not.
    pub(crate) name: String,
    pub(crate) strength: u8,
    /// If it is not the rule book's.
    pub(crate) measure: Option<Measure>,
    /// On a free table.
    pub(crate) footprint: Option<Footprint>,
}

/// A `type` of piece.
#[derive(Clone, Copy)]
pub(crate) struct PieceKind {
    pub(crate) word: &'static str,
    pub(crate) role: Role,
    /// Whether it counts as a unit toward victory.
    pub(crate) counts: bool,
    pub(crate) required: &'static [&'static str],
    pub(crate) optional: &'static [&'static str],
}

/// One of a rule set's own keys, for a piece or in `[options]`.
#[derive(Clone)]
pub(crate) struct Key {
    pub(crate) word: &'static str,
    pub(crate) accepts: Accepts,
}

impl Key {
    /// Whether its values are the types of this group, as those of `weapon` and `weapons` are.
    pub(crate) fn names(&self, group: &str) -> bool {
        self.word.strip_suffix('s').unwrap_or(self.word) == group
    }
}

#[derive(Clone)]
pub(crate) enum Accepts {
    Words(Vec<&'static str>),
    /// Any number of them, in order.
    List(Vec<&'static str>),
    Number(RangeInclusive<u16>),
    Flag,
}
