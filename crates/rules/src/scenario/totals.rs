//! What a force adds up to, against what the rules allow it.

use crate::{PieceSetup, Scenario, Side};

/// One count of a side's force.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Total {
    /// "Army points".
    pub label: String,
    pub count: u16,
    /// What the rules give, in words that follow the count: "of 24".
    pub limit: Option<String>,
    /// The count is more than the rules give.
    pub is_over: bool,
}

impl Total {
    pub(crate) fn new(label: &str, count: impl TryInto<u16>) -> Self {
        Self { label: label.into(), count: count.try_into().unwrap_or(u16::MAX), limit: None, is_over: false }
    }

    /// Against a limit, if there is one.
    pub(crate) fn of(self, most: impl Into<Option<u16>>) -> Self {
        let most = most.into();
        Self {
            limit: most.map(|most| format!("of {most}")),
            is_over: most.is_some_and(|most| self.count > most),
            ..self
        }
    }

    /// The losses that end the battle against a side.
    pub(crate) fn breaking_point(units: u16) -> Self {
        Self::new("Units lost to break", units)
    }
}

#[doc(hidden)]
impl Scenario {
    /// What to show while a side's force is built. The scenario may be unfinished.
    pub fn totals(&self, side: Side) -> Vec<Total> {
        (self.rules.totals)(self, side)
    }

    pub(crate) fn roster(&self, side: Side) -> impl Iterator<Item = &PieceSetup> {
        self.sides[side].pieces().map(|piece| self.piece(piece))
    }
}
