//! One TOML table of a typed file: its keys, however they are spelt, and the sections within it.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Problems, spelling};
use crate::BySide;
use crate::limits::{MOST_KEYS, Most};
use crate::typed::{gist, spells};

const MOST_SIDES_CHECKED: usize = 4;

pub(super) type Value<'a> = &'a Spanned<DeValue<'a>>;

pub(crate) struct Section<'a> {
    pub(crate) problems: &'a Problems<'a>,
    pub(crate) line: usize,
    /// "a unit", for messages.
    pub(super) what: &'static str,
    /// Each key's [`gist`], the key as it was typed, its line and its value.
    entries: Vec<(String, &'a str, usize, Value<'a>)>,
}

impl<'a> Section<'a> {
    pub(crate) fn new(problems: &'a Problems<'a>, what: &'static str, line: usize, table: &'a DeTable<'a>) -> Self {
        let mut section = Self { problems, line, what, entries: Vec::new() };
        for (key, value) in table {
            let (typed, line) = (key.get_ref(), problems.line_of(key.span().start));
            if section.entries.len() == MOST_KEYS {
                problems.error(line, Most(MOST_KEYS, "keys in one section").refusal());
                break;
            }
            let word = gist(typed);
            if let Some((_, first, earlier, _)) = section.entries.iter().find(|entry| entry.0 == word) {
                problems.error(line, format!("\"{typed}\" is given twice: line {earlier} has it as \"{first}\""));
            }
            section.entries.push((word, typed, line, value));
        }
        section
    }

    /// Reports keys that are not among `valid`, and those of `required` that are missing. A required key that is only
    /// misspelt is reported once.
    pub(crate) fn keys(&self, valid: &[&str], required: &[&str]) {
        let (mut meant, top) = (Vec::new(), self.problems.form.keys);
        for (word, typed, line, _) in self.entries.iter().filter(|(word, ..)| !is_among(word, valid)) {
            if self.problems.are_full() {
                return;
            }
            let nearest = spelling::meant(typed, valid);
            let advice = match word.as_str() {
                "unit" | "units" if valid == top => "; head each unit [[side.unit]], below its side".into(),
                word if nearest.is_none() && is_among(word, top) && !valid.contains(&"format") => {
                    "; it belongs at the top of the file, above the first heading".into()
                }
                _ => spelling::choices(nearest, valid),
            };
            self.problems.misspelt(*line, format!("{} has no key \"{typed}\"{advice}", self.what), nearest);
            meant.extend(nearest);
        }
        for key in required.iter().filter(|key| !self.has(key) && !meant.contains(key)) {
            self.problems.error(self.line, format!("{} needs \"{key}\"", self.what));
        }
    }

    /// As if these keys had not been written.
    pub(super) fn without(mut self, keys: &[&str]) -> Self {
        self.entries.retain(|(word, ..)| !is_among(word, keys));
        self
    }

    pub(crate) fn has(&self, key: &str) -> bool {
        self.value(key).is_some()
    }

    pub(crate) fn line_of(&self, key: &str) -> usize {
        self.value(key).map_or(self.line, |value| self.line_at(value))
    }

    pub(crate) fn section(&self, key: &str, what: &'static str) -> Option<Self> {
        self.section_in(key, self.value(key)?, what, &format!("a section, headed [{key}]"))
    }

    /// Any past the limit are refused unread.
    pub(crate) fn sections(&self, key: &str, what: &'static str, most: Most) -> Vec<Self> {
        let section = |value| self.section_in(key, value, what, "a section, headed in double brackets");
        self.list_of(key, most).filter_map(section).collect()
    }

    /// Its two sides. With any other number they are given in the error, to be checked for what they are worth.
    pub(crate) fn sides(&self) -> Result<BySide<Self>, Vec<Self>> {
        let section = |value| self.section_in("side", value, "a side", "a section, headed in double brackets");
        let sides: Vec<_> = self.list("side").take(MOST_SIDES_CHECKED).filter_map(section).collect();
        <[Self; 2]>::try_from(sides).map(BySide).inspect_err(|sides| {
            if self.has("side") {
                let line = sides.get(2).map_or(self.line_of("side"), |third| third.line);
                self.problems.error(line, format!("{} needs exactly two sides, each headed [[side]]", self.what));
            }
        })
    }

    /// Whether an error has been told of its heading or its own keys.
    pub(super) fn is_flawed(&self) -> bool {
        let own = self.entries.iter().filter(|(word, ..)| word != "unit");
        let last = own.map(|&(.., value)| self.problems.line_of(value.span().end.saturating_sub(1))).max();
        self.problems.has_errors_in(self.line..=last.unwrap_or(self.line))
    }

    pub(super) fn list_of(&self, key: &str, most: Most) -> impl Iterator<Item = Value<'a>> + use<'a> {
        if let Some(extra) = self.list(key).nth(most.0) {
            self.problems.error(self.line_at(extra), most.refusal());
            self.problems.spoil();
        }
        self.list(key).take(most.0)
    }

    pub(super) fn value(&self, key: &str) -> Option<Value<'a>> {
        self.entries.iter().find(|(word, ..)| spells(word, key)).map(|&(.., value)| value)
    }

    /// A lone value is a list of one.
    pub(super) fn list(&self, key: &str) -> impl Iterator<Item = Value<'a>> + use<'a> {
        let items =
            |value: Value<'a>| value.get_ref().as_array().map_or(std::slice::from_ref(value), |array| &array[..]);
        self.value(key).into_iter().flat_map(items)
    }

    pub(super) fn line_at(&self, value: Value) -> usize {
        self.problems.line_of(value.span().start)
    }

    fn section_in(&self, key: &str, value: Value<'a>, what: &'static str, wanted: &str) -> Option<Self> {
        let table = value.get_ref().as_table().or_else(|| self.wrong(key, value, wanted))?;
        Some(Self::new(self.problems, what, self.line_at(value), table))
    }

    pub(super) fn wrong<T>(&self, key: &str, value: Value, wanted: &str) -> Option<T> {
        self.problems.error(self.line_at(value), format!("\"{key}\" must be {wanted}"));
        None
    }
}

fn is_among(gist: &str, keys: &[&str]) -> bool {
    keys.iter().any(|key| spells(gist, key))
}
