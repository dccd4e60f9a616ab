//! Choosing among ways of saying a thing, so that a newspaper repeats neither itself nor its rival.

use crate::generator::Lot;
use crate::words::capitalised;
use crate::{BySide, Side};

/// Ways of saying one thing. A word in braces is a blank.
pub(super) type Phrases = &'static [&'static str];

pub(super) struct Compositor {
    lot: Lot,
    /// By each paper in the whole war, and by either today.
    printed: BySide<Vec<&'static str>>,
    today: Vec<&'static str>,
}

impl Default for Compositor {
    fn default() -> Self {
        Self { lot: Lot::seeded(0), printed: BySide::default(), today: Vec::new() }
    }
}

impl Compositor {
    pub(super) fn begin_day(&mut self, lot: Lot) {
        self.lot = lot;
        self.today.clear();
    }

    /// One of the freshest phrases, with its blanks filled.
    pub(super) fn set(&mut self, paper: Side, phrases: Phrases, fill: impl Fn(&str) -> String) -> String {
        let uses = |among: &[&str], phrase: &str| among.iter().filter(|used| **used == phrase).count();
        let staleness = |phrase: &str| {
            (uses(&self.printed[paper], phrase), uses(&self.today, phrase), uses(&self.printed[paper.enemy()], phrase))
        };
        let least = phrases.iter().map(|phrase| staleness(phrase)).min();
        let freshest: Vec<_> = phrases.iter().copied().filter(|phrase| Some(staleness(phrase)) == least).collect();
        let phrase = self.lot.any(&freshest).unwrap_or_default();
        self.printed[paper].push(phrase);
        self.today.push(phrase);

        let part = |(nth, part): (usize, &str)| if nth % 2 == 1 { fill(part) } else { part.into() };
        capitalised(&phrase.split(['{', '}']).enumerate().map(part).collect::<String>())
    }
}
