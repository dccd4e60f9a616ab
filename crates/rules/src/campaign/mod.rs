//! Campaigns: linked battles, and what their results do to a war.

mod catalogue;
mod chapter;
mod deeds;
mod fortune;
mod press;
mod read;
mod result;
mod save;
mod story;
mod supply;
mod war;

use std::path::Path;
use std::sync::Arc;

pub use catalogue::ShippedCampaign;
pub use chapter::{Chapter, Episode, Fixture, Occasion};
pub use deeds::{Deed, DeedKind};
pub use press::{Account, Colours, Column, Engraving, FrontPage, Honour, Item, Press, Stake};
pub use result::{BattleResult, Loss};
pub use supply::{Attack, CallUp, Front, Map, Order, Pick, Picks, Square};
pub use war::{Ending, Step, War};

use crate::scenario::{Traits, open};
use crate::{BySide, Problem, RuleBook, ScenarioError};

/// A campaign file that has been read and found valid.
#[derive(Debug)]
#[non_exhaustive]
pub struct Campaign {
    pub title: String,
    pub briefing: String,
    pub rules: &'static RuleBook,
    /// Every battle has them in this order.
    pub sides: BySide<Belligerent>,
    /// Things that are allowed, but probably not meant.
    pub warnings: Vec<Problem>,
    /// The text that it was read from.
    pub source: String,
    options: Traits,
    kind: Kind,
}

#[derive(Debug)]
enum Kind {
    Press(Box<Press>),
    Supply(Map),
}

/// One side of a campaign.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Belligerent {
    pub name: String,
    /// Its name within a sentence: "the Commonwealth".
    pub called: String,
}

/// An order, a muster or a result that a war cannot accept. The war is as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{reason} ({rule})")]
#[non_exhaustive]
pub struct Objection {
    pub rule: &'static str,
    pub reason: String,
}

/// Objects unless the condition holds.
fn insist(condition: bool, rule: &'static str, reason: impl FnOnce() -> String) -> Result<(), Objection> {
    if condition { Ok(()) } else { Err(Objection { rule, reason: reason() }) }
}

impl Campaign {
    /// Reads a campaign's text. `file` is what errors call it.
    pub fn parse(file: &str, text: &str) -> Result<Arc<Self>, ScenarioError> {
        read::campaign(file, text.trim_start_matches('\u{feff}')).map(Arc::new)
    }

    /// Reads a campaign file in UTF-8, UTF-16 or Windows-1252.
    pub fn load(path: &Path) -> Result<Arc<Self>, ScenarioError> {
        open(path).and_then(|(file, text)| Self::parse(&file, &text))
    }

    /// Its terms, if it is a press campaign.
    pub fn press(&self) -> Option<&Press> {
        if let Kind::Press(press) = &self.kind { Some(press) } else { None }
    }

    /// Its map, if it is a supply campaign.
    pub fn map(&self) -> Option<&Map> {
        if let Kind::Supply(map) = &self.kind { Some(map) } else { None }
    }

    /// How it is won, in a few sentences, each with its rule.
    pub fn terms(&self) -> Vec<(String, &'static str)> {
        self.press().map_or_else(supply::terms, Press::terms)
    }

    /// The rule that says what it waits for next.
    fn sequence(&self) -> &'static str {
        if self.press().is_some() { "P2" } else { "W3" }
    }
}
