//! House rules: a rule set with other numbers, and with new types like its own.
//!
//! A rule set keeps its numbers in [`Tables`]. House rules give a scenario a rule book of its own, with each side's
//! tables amended, so nothing that reads a rule book need know of them.

mod amending;
mod handicap;
mod marking;
mod setting;
mod tables;
mod victory;

use std::any::Any;

pub(crate) use amending::{Amendments, Change, lasting};
pub use handicap::Handicap;
pub use setting::Setting;
pub(crate) use tables::{Dials, Entry, Group, Number, Tables, dial, known_by};
pub(crate) use victory::{Rounding, Victory};

use crate::{BySide, RuleBook, Side};

/// The groups that are a `type` in a scenario. Any other is the value of one of a piece's keys.
pub(crate) const UNIT: &str = "unit";
pub(crate) const TERRAIN: &str = "terrain";
/// The heading of a house rule.
pub(crate) const SECTION: &str = "house-rule";
/// Of a new type's name, in letters.
pub(crate) const LONGEST_WORD: usize = 30;

/// The numbers of a rule book.
#[derive(Clone)]
pub(crate) struct House {
    standard: &'static dyn Tables,
    sides: BySide<&'static dyn Tables>,
    /// Each after its model.
    additions: Vec<Addition>,
}

impl House {
    pub(crate) fn standard(tables: &'static dyn Tables) -> Self {
        Self { standard: tables, sides: BySide([tables; 2]), additions: Vec::new() }
    }
}

/// A new type of unit, weapon or terrain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Addition {
    /// "unit", "weapon", "terrain" or the like.
    pub group: &'static str,
    pub word: &'static str,
    /// What it is like, which may be new too.
    pub model: &'static str,
}

#[doc(hidden)]
impl RuleBook {
    /// The types that house rules have added, each after its model.
    pub fn additions(&self) -> &[Addition] {
        &self.house.additions
    }

    /// Each group of types that house rules may change or add to, with its words.
    pub fn groups(&self) -> Vec<(&'static str, Vec<&'static str>)> {
        self.house.sides[Side::First].duplicate().vocabulary()
    }

    /// The rule set's own type that this one is, or is like.
    pub(crate) fn model<'a>(&self, group: &str, word: &'a str) -> &'a str {
        let additions = self.additions().iter().rev().filter(|addition| addition.group == group);
        additions.fold(word, |word, addition| if addition.word == word { addition.model } else { word })
    }

    /// The numbers that a side plays by.
    pub(crate) fn tables<T: Tables>(&self, side: Side) -> &'static T {
        let tables: &'static dyn Any = self.house.sides[side];
        tables.downcast_ref().expect("a rule set asks only for its own tables")
    }
}
