//! Choosing among ways of saying a thing, so that a newspaper repeats neither itself nor its rival.

use crate::Side;
use crate::generator::Lot;
use crate::words::capitalised;

/// Ways of saying one thing. A word in braces is a blank.
pub(super) type Phrases = &'static [&'static str];

pub(super) struct Compositor {
    lot: Lot,
    /// From 1.
    issue: usize,
    /// In the whole war, with the issue and the paper.
    printed: Vec<(&'static str, usize, Side)>,
}

impl Default for Compositor {
    fn default() -> Self {
        Self { lot: Lot::seeded(0), issue: 0, printed: Vec::new() }
    }
}

impl Compositor {
    pub(super) fn begin_day(&mut self, lot: Lot) {
        self.lot = lot;
        self.issue += 1;
    }

    /// One of the freshest phrases, with its blanks filled.
    pub(super) fn set(&mut self, paper: Side, phrases: Phrases, fill: impl Fn(&str) -> String) -> String {
        let staleness = |phrase: &str| {
            let uses = || self.printed.iter().filter(|used| used.0 == phrase);
            let last = uses().next_back().map(|used| used.1);
            (last.filter(|issue| issue + 1 >= self.issue), uses().filter(|used| used.2 == paper).count(), last)
        };
        let least = phrases.iter().map(|phrase| staleness(phrase)).min();
        let freshest: Vec<_> = phrases.iter().copied().filter(|phrase| Some(staleness(phrase)) == least).collect();
        let phrase = self.lot.any(&freshest).unwrap_or_default();
        self.printed.push((phrase, self.issue, paper));

        let part = |(nth, part): (usize, &str)| if nth % 2 == 1 { fill(part) } else { part.into() };
        capitalised(&phrase.split(['{', '}']).enumerate().map(part).collect::<String>())
    }
}
