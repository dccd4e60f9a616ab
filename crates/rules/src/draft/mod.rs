//! A scenario while it is edited. It stays the text that people type, with their comments and their layout.

mod army;
mod comments;
mod document;
mod dress;
mod filing;
mod forces;
mod form;
mod ground;
mod house;
mod layout;
mod own_types;
mod plans;
mod recruits;
mod references;
mod regrid;
mod table;
mod value;

use std::path::Path;
use std::sync::Arc;

pub use forces::Stock;
pub use form::{Blank, Filling};
pub use value::Value;

use self::document::Document;
use self::regrid::Regrid;
use crate::scenario::{Library, open, sketch};
use crate::{Grid, MarkingKind, PieceId, Problem, RuleBook, Scenario, ScenarioError, Side};

/// What errors call a draft.
const FILE: &str = "draft";

/// A section of a scenario file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Part {
    /// The keys above the first heading.
    Top,
    Options,
    Table,
    /// One of those that are repeated, by its place among them.
    On(Shelf, usize),
}

/// Sections that are repeated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shelf {
    Terrain,
    Sides,
    Units(Side),
    Objectives,
    Hints,
    HouseRules,
    Phases,
    /// Those of one kind in a phase.
    Markings(usize, MarkingKind),
}

impl Part {
    pub const fn side(side: Side) -> Self {
        Self::On(Shelf::Sides, side.index())
    }
}

impl Shelf {
    /// The part that it is in, and its key there.
    fn place(self) -> (Part, &'static str) {
        match self {
            Self::Terrain => (Part::Top, "terrain"),
            Self::Sides => (Part::Top, "side"),
            Self::Units(side) => (Part::side(side), "unit"),
            Self::Objectives => (Part::Top, "objective"),
            Self::Hints => (Part::Top, "hint"),
            Self::HouseRules => (Part::Top, crate::house::SECTION),
            Self::Phases => (Part::Top, "plan"),
            Self::Markings(phase, kind) => (Part::On(Self::Phases, phase), kind.word()),
        }
    }
}

/// A mistake or a doubt in a draft.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    pub problem: Problem,
    /// It stops the scenario from being played.
    pub is_an_error: bool,
    /// The section that it is in.
    pub part: Part,
}

/// A scenario that can be changed, and may be unfinished. Clone it to keep a state for undo.
///
/// A change that would leave nothing to draw, such as a unit with no type, is refused with its errors.
#[derive(Clone, Debug)]
pub struct Draft {
    document: Document,
    sketch: Arc<Scenario>,
    errors: Vec<Problem>,
}

impl PartialEq for Draft {
    fn eq(&self, other: &Self) -> bool {
        self.text() == other.text()
    }
}

impl Draft {
    /// `file` is what errors call the text.
    pub fn parse(file: &str, text: &str) -> Result<Self, ScenarioError> {
        Self::read(file, text, &Library::default())
    }

    fn read(file: &str, text: &str, library: &Library) -> Result<Self, ScenarioError> {
        let (sketch, errors) = sketch(file, text.trim_start_matches('\u{feff}'), library)?;
        Ok(Self { document: Document::of(text), sketch: Arc::new(sketch), errors })
    }

    pub fn load(path: &Path) -> Result<Self, ScenarioError> {
        open(path).and_then(|(file, text)| Self::read(&file, &text, &Library::beside(path)))
    }

    pub fn of(scenario: &Arc<Scenario>) -> Self {
        Self { document: Document::of(&scenario.source), sketch: Arc::clone(scenario.as_written()), errors: Vec::new() }
    }

    /// A bare table of the size that the rules are written for, and two sides with no units.
    pub fn blank(rules: &RuleBook) -> Self {
        Self::blank_on(rules, None)
    }

    fn blank_on(rules: &RuleBook, grid: Option<Grid>) -> Self {
        let side = |name, edge| format!("\n[[side]]\nname = \"{name}\"\nedge = \"{edge}\"\nunit = []\n");
        let (id, table, sides) =
            (rules.id, table::usual(rules, grid), side("South", "south") + &side("North", "north"));
        let text = format!("format = 1\ntitle = \"A New Battle\"\nrules = \"{id}\"\n\n[table]\n{table}{sides}");
        Self::parse(FILE, &text).expect("the tests open a blank draft of every rule set")
    }

    /// As it was typed and edited. See [`Self::text_for`] for what to save.
    pub fn text(&self) -> &str {
        self.document.text()
    }

    /// As much as can be made of it, to draw and measure. Only [`Self::scenario`] may be played.
    pub fn sketch(&self) -> &Arc<Scenario> {
        &self.sketch
    }

    pub fn scenario(&self) -> Result<Arc<Scenario>, ScenarioError> {
        if self.errors.is_empty() {
            Ok(Arc::clone(&self.sketch))
        } else {
            Err(ScenarioError { problems: self.errors.clone() })
        }
    }

    /// The errors, and then the warnings.
    pub fn reviews(&self) -> Vec<Review> {
        let errors = self.errors.iter().map(|problem| (problem, true));
        let starts = self.document.starts();
        let review = |(problem, is_an_error): (&Problem, bool)| {
            let is_shared = self.sketch.library.texts.iter().any(|(name, _)| problem.file.ends_with(name));
            let within = starts.iter().rfind(|(line, _)| !is_shared && problem.line.is_some_and(|at| *line <= at));
            Review { problem: problem.clone(), is_an_error, part: within.map_or(Part::Top, |&(_, part)| part) }
        };
        errors.chain(self.sketch.warnings.iter().map(|problem| (problem, false))).map(review).collect()
    }

    /// As it is written, if it is, but for quotes that make no difference: `"20"` is the number 20.
    pub fn get(&self, part: Part, key: &str) -> Option<Value> {
        self.document.get(part, key)
    }

    pub fn count(&self, shelf: Shelf) -> usize {
        self.document.count(shelf)
    }

    /// Gives a key a value, or with None takes it out. What refers to a name or an id follows it, and a table that
    /// shrinks loses what no longer fits. One that gains or loses its grid keeps all that it can, in the same places.
    pub fn set(&mut self, part: Part, key: &str, value: Option<Value>) -> Result<(), ScenarioError> {
        self.change(|document, sketch| {
            references::follow(document, sketch, part, key, value.as_ref());
            document.set(part, key, value.as_ref());
            match (part, key) {
                (Part::Table, _) if let Some(regrid) = Regrid::of(document, sketch) => regrid.carry_out(document),
                (Part::Table, _) => table::crop(document, sketch),
                (Part::On(Shelf::Units(side), index), "type") => forces::refit(document, sketch, side, index),
                _ => {}
            }
        })
    }

    /// Adds a section after the others of its kind.
    pub fn add(&mut self, shelf: Shelf, entries: &[(&str, Value)]) -> Result<Part, ScenarioError> {
        self.change(|document, sketch| {
            references::pin(document, sketch);
            document.add(shelf, entries)
        })
    }

    /// Takes a section out, with whatever could not stand without it.
    pub fn remove(&mut self, part: Part) -> Result<(), ScenarioError> {
        self.change(|document, sketch| {
            references::release(document, sketch, part);
            document.remove(part);
        })
    }

    /// The section that gives a piece of the sketch.
    pub fn part_of(&self, piece: PieceId) -> Part {
        references::part_of(&self.sketch, piece)
    }

    /// The reverse of [`Self::part_of`].
    pub fn piece_in(&self, part: Part) -> Option<PieceId> {
        references::piece_in(&self.sketch, part)
    }

    /// `edit` is given the sketch as it was. Nothing changes if the result cannot be sketched.
    fn change<T>(&mut self, edit: impl FnOnce(&mut Document, &Scenario) -> T) -> Result<T, ScenarioError> {
        let mut document = self.document.clone();
        let result = edit(&mut document, &self.sketch);
        if document.text() != self.text() {
            let (sketch, errors) = sketch(FILE, document.text().trim_start_matches('\u{feff}'), &self.sketch.library)?;
            *self = Self { document, sketch: Arc::new(sketch), errors };
        }
        Ok(result)
    }
}
