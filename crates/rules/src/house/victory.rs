//! The victory target: how much of the enemy's force a side must destroy.

use super::{Dials, dial};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Rounding {
    Down,
    Up,
    /// More than the share.
    Over,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Victory {
    /// Per cent.
    share: u8,
    /// In place of the share, unless it is 0.
    count: u8,
    usual_share: u8,
    rounding: Rounding,
}

impl Victory {
    pub(crate) const fn new(share: u8, rounding: Rounding) -> Self {
        Self { share, count: 0, usual_share: share, rounding }
    }

    /// Of such a force: at least one, and never more than there is.
    pub(crate) fn of(self, force: u16) -> u16 {
        // In thirds of one per cent, so that 33 and 67 are exactly a third and two thirds.
        let thirds = match self.share {
            33 => 100,
            66 | 67 => 200,
            share => 3 * u32::from(share),
        };
        let part = thirds * u32::from(force);
        let needed = match self.rounding {
            _ if self.count > 0 => self.count.into(),
            Rounding::Down => part / 300,
            Rounding::Up => part.div_ceil(300),
            Rounding::Over => part / 300 + 1,
        };
        (needed as u16).min(force).max(1)
    }

    pub(crate) fn is_usual(self) -> bool {
        self.count == 0 && self.share == self.usual_share
    }

    /// What the winner did, given the words for the usual target.
    pub(crate) fn deed(self, usual: &'static str) -> &'static str {
        if self.is_usual() { usual } else { "cost the enemy the losses that the house rules ask" }
    }

    /// For a force whose size is not told: "half its army".
    pub(crate) fn in_words(self, force: &str) -> String {
        match (self.count, self.share) {
            (0, 50) => format!("half its {force}"),
            (0, share) => format!("{share}% of its {force}"),
            (count, _) => format!("{count} of its {force}"),
        }
    }

    /// These first, and then its own.
    pub(crate) fn after<'a>(&'a mut self, mut dials: Dials<'a>) -> Dials<'a> {
        dials.push(dial("victory-share", "Per cent of the enemy to destroy", 10..=100, &mut self.share));
        dials.push(dial("victory-count", "Enemy losses to win, or 0 for the share", 0..=99, &mut self.count));
        dials
    }
}
