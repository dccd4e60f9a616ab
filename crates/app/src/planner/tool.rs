//! The planner's pages, and what the pointer can be given to do.

use sandtable_rules::internal::{MarkingKind, Part, Shelf};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Table,
    Terrain,
    Forces,
    Battle,
    HouseRules,
    Plan,
    Fairness,
}

/// What the page of forces shows of a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leaf {
    Stocks,
    Roster,
    Army,
}

impl Page {
    /// Where a section is edited.
    pub fn of(part: Part) -> Self {
        match part {
            Part::Table | Part::Options => Self::Table,
            Part::On(Shelf::Terrain, _) => Self::Terrain,
            Part::On(Shelf::Sides | Shelf::Units(_), _) => Self::Forces,
            Part::On(Shelf::HouseRules, _) => Self::HouseRules,
            Part::On(Shelf::Phases | Shelf::Markings(..), _) => Self::Plan,
            _ => Self::Battle,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Select,
    /// By its place in the rule set's terrain.
    Paint(usize),
    Erase,
    /// By its place among the stocks.
    Enlist(usize),
    /// Picks the places of the selected objective, or of a new one.
    Contest,
    Mark(MarkingKind),
    Ruler,
}
