//! What the arguments ask for.

use std::time::Duration;

use sandtable_ai::Level;
use sandtable_rules::RuleBook;

use crate::sample::Size;
use crate::{SECTIONS, Section};

pub struct Request {
    pub rules: Vec<&'static RuleBook>,
    pub sections: Vec<&'static Section>,
    pub sizes: Vec<Size>,
    pub levels: Vec<Level>,
    /// For each figure.
    pub allowance: Duration,
    /// Other engines' games, with their actions a second.
    pub peers: Vec<(String, f64)>,
}

impl Request {
    pub fn read(arguments: impl Iterator<Item = String>) -> Result<Self, String> {
        let mut all = Self {
            rules: RuleBook::all().iter().copied().filter(|rules| rules.is_enforced()).collect(),
            sections: SECTIONS.iter().collect(),
            sizes: Size::ALL.into(),
            levels: Level::ALL.into_iter().filter(|&level| level != Level::Random).collect(),
            allowance: Duration::from_secs(2),
            peers: Vec::new(),
        };
        let (mut words, usage) = (Vec::new(), all.usage());
        for argument in arguments {
            let figure = |text: &str| {
                let figure = text.parse().ok().filter(|figure| (0.001..1e9).contains(figure));
                figure.ok_or_else(|| format!("\"{argument}\" needs a positive number after the \"=\""))
            };
            match argument.split_once('=') {
                Some(("seconds", text)) => all.allowance = Duration::from_secs_f64(figure(text)?),
                Some((peer, text)) => all.peers.push((peer.into(), figure(text)?)),
                None if all.words().concat().contains(&argument.as_str()) => words.push(argument),
                None if argument == "help" => return Err(usage),
                None => return Err(format!("\"{argument}\" names nothing here.\n{usage}")),
            }
        }
        narrow(&mut all.rules, &words, |rules| rules.id);
        narrow(&mut all.sections, &words, |section| section.word);
        narrow(&mut all.sizes, &words, |size| size.word());
        narrow(&mut all.levels, &words, |level| level.word());
        Ok(all)
    }

    fn words(&self) -> [Vec<&'static str>; 4] {
        [
            self.rules.iter().map(|rules| rules.id).collect(),
            self.sections.iter().map(|section| section.word).collect(),
            self.sizes.iter().map(|size| size.word()).collect(),
            self.levels.iter().map(|level| level.word()).collect(),
        ]
    }

    fn usage(&self) -> String {
        let [rules, sections, sizes, levels] = self.words().map(|words| words.join(", "));
        format!(
            "Name some of a kind to leave out the rest of that kind.\n  \
             rules: {rules}\n  sections: {sections}\n  sizes: {sizes}\n  levels: {levels}\n\
             seconds=N is the time allowed for each figure, and is {} unless given.\n\
             GAME=N gives another engine's actions a second, to compare with: backgammon=50000.",
            self.allowance.as_secs()
        )
    }
}

/// Keeps those that are named, if any is.
fn narrow<T>(all: &mut Vec<T>, words: &[String], word: impl Fn(&T) -> &'static str) {
    let is_named = |one: &T| words.iter().any(|named| named == word(one));
    if all.iter().any(is_named) {
        all.retain(is_named);
    }
}
