//! A scenario: the table, the two armies and the terms of the battle.

mod added;
mod armies;
pub(crate) mod army_file;
mod catalogue;
#[cfg(test)]
mod corpus;
pub(crate) mod dress;
mod encoding;
mod form;
mod house_rules;
mod library;
mod measures;
mod mending;
mod plan;
mod preferences;
mod problem;
mod read;
mod reference;
mod section;
mod spelling;
mod stacking;
mod syntax;
mod terms;
mod terrain;
mod totals;
mod values;
mod vetting;

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

pub(crate) use armies::{AMBUSH, traits};
pub use catalogue::Shipped;
pub(crate) use catalogue::shipped_in;
pub(crate) use encoding::decode;
pub(crate) use form::{Form, open, typed_format};
pub(crate) use library::{COPIES, Library, SHARED};
pub(crate) use measures::WIDEST_PATH;
pub(crate) use mending::mended;
pub use plan::{Marking, MarkingKind, Phase, Spot};
pub use preferences::Preferences;
pub(crate) use problem::Problems;
pub use problem::{Problem, ScenarioError};
pub(crate) use read::{THEATRES, sketch};
pub use reference::Chart;
pub(crate) use reference::{note, row};
pub(crate) use section::Section;
pub(crate) use stacking::vet_stacking;
pub use totals::Total;

use crate::battle::Status;
use crate::table::{Area, point};
use crate::{
    BySide, Cell, Edge, Facing, Footprint, Livery, Measure, PieceId, Place, Pose, Role, RuleBook, Side, Table,
    TerrainKind,
};

/// A scenario file that has been read and found valid.
///
/// Its fields are for reading. To change one, change the text and read it again: a battle relies on their being valid,
/// and a save keeps only the text.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Scenario {
    pub title: String,
    pub briefing: String,
    /// As its house rules amend them.
    pub rules: &'static RuleBook,
    /// The name of the ground's palette.
    #[doc(hidden)]
    pub theatre: &'static str,
    /// The turn limit.
    pub turns: u16,
    /// The seed that a game of it uses unless the players give one, so that a lesson can count on its first dice.
    #[doc(hidden)]
    pub seed: Option<u64>,
    pub table: Table,
    /// Between the centres of neighbouring cells on a real table, in millimetres. It changes no rule.
    #[doc(hidden)]
    pub cell_size: f32,
    /// A cell is in several only if they lie on one another: a road, through a wood, on a hill.
    #[doc(hidden)]
    pub terrain: Vec<Feature>,
    pub sides: BySide<Army>,
    /// The first side's, then the second's, and then any that an umpire has added to either.
    pub pieces: Vec<PieceSetup>,
    #[doc(hidden)]
    pub objectives: Vec<Objective>,
    /// The phases of a plan for it. They change no rule.
    #[doc(hidden)]
    pub plan: Vec<Phase>,
    /// Things that are allowed, but probably not meant.
    #[doc(hidden)]
    pub warnings: Vec<Problem>,
    /// The text that it was read from, with a copy of any file of house rules that it names.
    pub source: String,
    pub(crate) library: Library,
    pub(crate) first: Option<Side>,
    /// Who wins at the turn limit if no objective decides it.
    #[doc(hidden)]
    pub winner_at_limit: Option<Side>,
    hints: Vec<Hint>,
    pub(crate) options: Traits,
    /// For each cell.
    ground: Vec<terrain::Ground>,
    /// What it was before an umpire added to it, if one has.
    written: Option<Arc<Self>>,
}

/// A piece of terrain.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Feature {
    pub kind: &'static TerrainKind,
    pub name: Option<String>,
    /// On a free table, the unseen squares whose middles are in it.
    pub cells: Vec<Cell>,
    /// On a free table, its outline or, if it has a `width`, its path; in millimetres.
    pub points: Vec<[f64; 2]>,
    pub width: Option<f64>,
    pub(crate) area: Area,
    pub(crate) line: usize,
}

impl Feature {
    /// Whether a place on a free table is in it.
    pub fn covers(&self, millimetres: [f64; 2]) -> bool {
        self.area.contains(point(millimetres))
    }
}

/// One side of a scenario.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Army {
    pub name: String,
    /// Its baseline.
    pub edge: Edge,
    /// Orders that the enemy is not to read. It may be empty.
    pub briefing: String,
    /// Its colours and flag.
    #[doc(hidden)]
    pub livery: Livery,
    pieces: Range<usize>,
    added: added::Added,
    pub(crate) line: usize,
}

impl Army {
    #[inline]
    pub fn pieces(&self) -> impl Iterator<Item = PieceId> + use<> {
        self.pieces.clone().chain(self.added).map(PieceId::new)
    }
}

/// A piece as the scenario gives it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PieceSetup {
    /// One word, unique in the scenario.
    pub id: String,
    pub name: String,
    pub side: Side,
    /// Its `type`.
    pub kind: &'static str,
    pub role: Role,
    /// Figures or hit points, when whole.
    pub strength: u8,
    /// Which of the two it is. A vehicle among squads of figures has hit points.
    #[doc(hidden)]
    pub measure: Measure,
    /// Whether it counts as a unit toward victory.
    #[doc(hidden)]
    pub counts: bool,
    /// On a free table.
    #[doc(hidden)]
    pub footprint: Option<Footprint>,
    /// The name of its silhouette.
    #[doc(hidden)]
    pub look: &'static str,
    /// Its side's, but for what it has of its own.
    #[doc(hidden)]
    pub livery: Livery,
    /// The first turn that it plays in, if the scenario says.
    #[doc(hidden)]
    pub arrives: Option<u16>,
    pub(crate) traits: Traits,
    pub(crate) at: Option<Cell>,
    pub(crate) facing: Option<Facing>,
    /// On a free table, in place of `at` and `facing`.
    pub(crate) pose: Option<Pose>,
    pub(crate) aboard: Option<PieceId>,
    pub(crate) hits: u8,
    pub(crate) status: Status,
    pub(crate) line: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trait {
    Word(&'static str),
    Number(u16),
    Flag(bool),
}

/// The values of a rule set's own keys.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Traits(Vec<(&'static str, Trait)>);

impl Traits {
    pub(crate) fn of_word(key: &'static str, word: &'static str) -> Self {
        Self(vec![(key, Trait::Word(word))])
    }

    fn get(&self, key: &str) -> Option<Trait> {
        self.0.iter().find(|(known, _)| *known == key).map(|&(_, value)| value)
    }

    pub(crate) fn word(&self, key: &str) -> Option<&'static str> {
        if let Trait::Word(word) = self.get(key)? { Some(word) } else { None }
    }

    pub(crate) fn words(&self, key: &str) -> Vec<&'static str> {
        let word = |&(known, value): &(&str, Trait)| {
            if let (true, Trait::Word(word)) = (known == key, value) { Some(word) } else { None }
        };
        self.0.iter().filter_map(word).collect()
    }

    pub(crate) fn number(&self, key: &str) -> Option<u16> {
        if let Trait::Number(number) = self.get(key)? { Some(number) } else { None }
    }

    pub(crate) fn flag(&self, key: &str) -> bool {
        self.get(key) == Some(Trait::Flag(true))
    }

    /// Each as TOML.
    pub(crate) fn lines(&self) -> Vec<String> {
        let line = |&(key, value): &(&str, Trait)| match value {
            Trait::Word(word) => format!("{key} = \"{word}\""),
            Trait::Number(number) => format!("{key} = {number}"),
            Trait::Flag(flag) => format!("{key} = {flag}"),
        };
        self.0.iter().map(line).collect()
    }
}

/// T8: another way for a side to win.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Objective {
    pub side: Side,
    pub goal: Goal,
    /// In words, for the players.
    pub text: String,
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Goal {
    /// Have units in `need` of these cells at the turn limit or, if `at_once`, at the end of any turn.
    ///
    /// On a free table it is `need` of the `features`, which are places in [`Scenario::terrain`], and `cells` are the
    /// unseen squares in them.
    #[non_exhaustive]
    Hold { cells: Vec<Cell>, features: Vec<usize>, need: u16, at_once: bool },
    /// Take so many units off the table by this edge.
    #[non_exhaustive]
    Exit { edge: Edge, units: u16 },
}

/// Advice shown at a moment of the battle. A part left out matches any.
#[derive(Clone, Debug)]
struct Hint {
    turn: Option<u16>,
    phase: Option<&'static str>,
    side: Option<Side>,
    text: String,
    line: usize,
}

impl Scenario {
    /// Reads a scenario's text. `file` is what errors call it.
    pub fn parse(file: &str, text: &str) -> Result<Arc<Self>, ScenarioError> {
        read::scenario(file, text, &Library::default()).map(Arc::new)
    }

    /// Reads a scenario file in UTF-8, UTF-16 or Windows-1252.
    pub fn load(path: &Path) -> Result<Arc<Self>, ScenarioError> {
        open(path).and_then(|(file, text)| read::scenario(&file, &text, &Library::beside(path))).map(Arc::new)
    }

    /// # Panics
    /// If the piece is from another scenario.
    #[inline]
    pub fn piece(&self, piece: PieceId) -> &PieceSetup {
        &self.pieces[piece.index()]
    }

    /// The pieces of both sides, in the order of [`Self::pieces`].
    #[inline]
    pub fn everyone(&self) -> impl Iterator<Item = PieceId> + use<> {
        (0..self.pieces.len()).map(PieceId::new)
    }

    /// The features in a cell: what covers the ground, then a hill under it, then a road through it.
    #[doc(hidden)]
    pub fn features_at(&self, cell: Cell) -> impl Iterator<Item = &Feature> {
        let ground = self.table.contains(cell).then(|| self.ground[self.table.index(cell)]);
        ground.into_iter().flatten().flatten().map(|index| &self.terrain[index])
    }

    /// The first of [`Self::features_at`].
    #[doc(hidden)]
    pub fn feature_at(&self, cell: Cell) -> Option<&Feature> {
        self.features_at(cell).next()
    }

    /// The age of its buildings: its rules' [`period`](RuleBook::period), unless they have an option for it.
    #[doc(hidden)]
    pub fn period(&self) -> &'static str {
        self.options.word("period").unwrap_or(self.rules.period)
    }

    /// How many of a side's pieces count as units.
    #[doc(hidden)]
    pub fn force(&self, side: Side) -> u16 {
        self.sides[side].pieces().filter(|&piece| self.piece(piece).counts).count() as u16
    }

    pub(crate) fn has_place(&self, place: Place) -> bool {
        match place {
            Place::Aboard(carrier) => carrier.index() < self.pieces.len(),
            Place::Posed(pose) => self.table.place_at(pose.at()).is_ok(),
            Place::Unknown => false,
            Place::At(_) | Place::Aloft(_) if self.table.size().is_some() => false,
            place => place.cell().is_none_or(|cell| self.table.contains(cell)),
        }
    }

    /// The first hint that fits. Deployment counts as part of turn 1.
    pub(crate) fn hint(&self, turn: u16, phase: &str, side: Side) -> Option<String> {
        let fits = |hint: &&Hint| {
            hint.turn.is_none_or(|wanted| wanted == turn.max(1))
                && hint.phase.is_none_or(|wanted| wanted == phase)
                && hint.side.is_none_or(|wanted| wanted == side)
        };
        self.hints.iter().find(fits).map(|hint| hint.text.clone())
    }
}
