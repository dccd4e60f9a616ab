//! The rule sets, and how each describes itself.

mod mowabe;

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock};

use crate::battle::{Ruleset, Status};
use crate::scenario::{Problems, Traits};
use crate::{Grid, Reply, Role, Scenario, Verb};

/// The registry: a new rule set is one more entry here.
static RULE_BOOKS: LazyLock<[&RuleBook; 1]> = LazyLock::new(|| [&*mowabe::RULE_BOOK]);

/// A rule set's name and vocabulary. Validation, settings and the manual are all derived from it.
#[non_exhaustive]
pub struct RuleBook {
    /// As a scenario's `rules` names it.
    pub id: &'static str,
    pub title: &'static str,
    /// The choices that it offers out of turn.
    pub replies: &'static [Reply],
    pub verbs: &'static [Verb],
    /// Raised whenever the same actions and dice could give another result.
    pub(crate) revision: u32,
    pub(crate) grid: Grid,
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
    /// A piece's silhouette and default name, from its type and traits.
    pub(crate) portray: fn(&'static str, &Traits) -> (&'static str, String),
    /// Reports what the vocabulary alone cannot.
    pub(crate) vet: fn(&Scenario, &Problems),
    pub(crate) start: fn(Arc<Scenario>) -> Box<dyn Ruleset>,
    pub(crate) generate: fn(u64) -> String,
}

impl RuleBook {
    pub fn all() -> &'static [&'static Self] {
        &*RULE_BOOKS
    }

    /// A random scenario's text. The same seed gives the same scenario on every machine.
    pub fn generate(&self, seed: u64) -> String {
        (self.generate)(seed)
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
    /// What it does, in a line.
    pub summary: String,
    pub rule: &'static str,
    /// The terrain that it may be laid over, as a bridge is over water.
    pub(crate) crosses: Option<&'static str>,
}

/// A `type` of piece.
pub(crate) struct PieceKind {
    pub(crate) word: &'static str,
    pub(crate) role: Role,
    pub(crate) strength: u8,
    /// Whether it counts as a unit toward victory.
    pub(crate) counts: bool,
    pub(crate) required: &'static [&'static str],
    pub(crate) optional: &'static [&'static str],
}

/// One of a rule set's own keys for a piece.
pub(crate) struct Key {
    pub(crate) word: &'static str,
    pub(crate) accepts: Accepts,
}

pub(crate) enum Accepts {
    Words(Vec<&'static str>),
    Number(RangeInclusive<u16>),
    Flag,
}
