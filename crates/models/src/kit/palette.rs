//! What the names of paints and parts stand for in one model.

use std::collections::BTreeMap;

use sandtable_rules::Side;
use sandtable_rules::internal::Flag;
use serde::Deserialize;

use super::{Kit, KitError};
use crate::Colour;

/// A longer chain of names than this is taken for a circle.
const LONGEST_CHAIN: usize = 16;
/// The name of no part and no paint: what it would have made is left out.
pub(super) const NOTHING: &str = "none";

pub(crate) type Names = BTreeMap<String, Meaning>;

/// A colour or another name, which may depend on the side.
#[derive(Clone, Debug, Deserialize)]
#[serde(untagged)]
pub(crate) enum Meaning {
    Always(String),
    BySide([String; 2]),
}

/// Paints and parts to use in place of those that a model names.
#[derive(Clone, Debug, Default)]
pub struct Palette {
    side: usize,
    names: Names,
    pub(super) flag: Option<Flag>,
}

impl Palette {
    /// Chooses that side's half of every pair. The default is the first side's.
    pub fn of(side: Side) -> Self {
        Self { side: side.index(), ..Self::default() }
    }

    /// Puts a part, a paint or a colour such as `#80a040` in place of a name.
    pub fn with(mut self, name: &str, meaning: &str) -> Self {
        self.names.insert(name.to_owned(), Meaning::Always(meaning.to_owned()));
        self
    }

    pub fn with_colour(self, name: &str, [red, green, blue]: Colour) -> Self {
        self.with(name, &format!("#{red:02x}{green:02x}{blue:02x}"))
    }

    /// Has every sheet that `flies` show a side's own flag, if it has one.
    pub fn flying(self, flag: Option<Flag>) -> Self {
        Self { flag, ..self }
    }

    /// Adds one of the kit's named palettes.
    pub fn with_palette(self, kit: &Kit, name: &str) -> Result<Self, KitError> {
        let names = kit.palettes.get(name).ok_or_else(|| KitError(format!("there is no palette `{name}`")))?;
        Ok(self.with_names(names))
    }

    pub(crate) fn with_names(mut self, names: &Names) -> Self {
        self.names.extend(names.clone());
        self
    }

    /// Follows a name to the end of its chain.
    pub(super) fn meaning<'a>(&'a self, kit: &'a Kit, name: &'a str) -> Result<&'a str, KitError> {
        let mut word = name;
        for _ in 0..LONGEST_CHAIN {
            word = match self.names.get(word).or_else(|| kit.paints.get(word)) {
                Some(Meaning::Always(next)) => next,
                Some(Meaning::BySide(pair)) => &pair[self.side],
                None => return Ok(word),
            };
        }
        Err(KitError(format!("`{name}` stands for itself")))
    }

    /// The part that a name stands for.
    pub(crate) fn part<'a>(&self, kit: &'a Kit, name: &str) -> Option<&'a str> {
        kit.parts.get_key_value(self.meaning(kit, name).ok()?).map(|(part, _)| part.as_str())
    }

    /// The colour of a paint, unless it is `none`.
    pub fn colour(&self, kit: &Kit, paint: &str) -> Result<Option<Colour>, KitError> {
        let word = self.meaning(kit, paint)?;
        if word == NOTHING {
            return Ok(None);
        }
        let digits = word.strip_prefix('#').filter(|digits| digits.len() == 6);
        let number = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
        let [_, colour @ ..] = number.ok_or_else(|| KitError(format!("there is no paint `{word}`")))?.to_be_bytes();
        Ok(Some(colour))
    }
}
