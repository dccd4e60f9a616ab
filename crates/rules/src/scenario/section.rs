//! One TOML table of a scenario or a campaign, read a key at a time. A bad value is reported and then treated as missing.

use std::fmt::Display;
use std::ops::RangeInclusive;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Problems, spelling};
use super::{Trait, Traits};
use crate::rulesets::{Accepts, Key};
use crate::words::normalise;
use crate::{Cell, Table};

pub(super) type Value<'a> = &'a Spanned<DeValue<'a>>;

pub(crate) struct Section<'a> {
    pub(crate) problems: &'a Problems<'a>,
    pub(crate) line: usize,
    /// "a unit", for messages.
    what: &'static str,
    /// Each key as the vocabularies spell it, as it was typed, its line and its value.
    entries: Vec<(String, &'a str, usize, Value<'a>)>,
}

impl<'a> Section<'a> {
    pub(crate) fn new(problems: &'a Problems<'a>, what: &'static str, line: usize, table: &'a DeTable<'a>) -> Self {
        let mut section = Self { problems, line, what, entries: Vec::new() };
        for (key, value) in table {
            let (word, line) = (normalise(key.get_ref()), problems.line_of(key.span().start));
            if section.has(&word) {
                problems.error(line, format!("\"{word}\" is given twice, in two spellings"));
            }
            section.entries.push((word, key.get_ref(), line, value));
        }
        section
    }

    /// Reports keys that are not among `valid`, and those of `required` that are missing. A required key that is only
    /// misspelt is reported once.
    pub(crate) fn keys(&self, valid: &[&str], required: &[&str]) {
        let (mut meant, top) = (Vec::new(), self.problems.form.keys);
        for (word, typed, line, _) in self.entries.iter().filter(|(word, ..)| !valid.contains(&word.as_str())) {
            let nearest = spelling::meant(typed, valid);
            let advice = match word.as_str() {
                "unit" | "units" if valid == top => "; head each unit [[side.unit]], below its side".into(),
                word if nearest.is_none() && top.contains(&word) => {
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
        self.entries.retain(|(word, ..)| !keys.contains(&word.as_str()));
        self
    }

    pub(crate) fn has(&self, key: &str) -> bool {
        self.value(key).is_some()
    }

    pub(crate) fn line_of(&self, key: &str) -> usize {
        self.value(key).map_or(self.line, |value| self.line_at(value))
    }

    pub(crate) fn text(&self, key: &str) -> Option<&'a str> {
        self.text_in(key, self.value(key)?)
    }

    /// Each with its line.
    pub(crate) fn texts(&self, key: &str) -> Vec<(usize, &'a str)> {
        self.list(key).filter_map(|value| Some((self.line_at(value), self.text_in(key, value)?))).collect()
    }

    pub(crate) fn flag(&self, key: &str) -> Option<bool> {
        let value = self.value(key)?;
        value.get_ref().as_bool().or_else(|| self.wrong(key, value, "true or false, without quotes"))
    }

    pub(crate) fn number(&self, key: &str, range: RangeInclusive<u16>) -> Option<u16> {
        self.whole(key, range)
    }

    pub(super) fn whole<N: TryFrom<i64> + PartialOrd + Display>(
        &self,
        key: &str,
        range: RangeInclusive<N>,
    ) -> Option<N> {
        let value = self.value(key)?;
        let number =
            value.get_ref().as_integer().and_then(|number| i64::from_str_radix(number.as_str(), number.radix()).ok());
        let number = number.and_then(|number| N::try_from(number).ok());
        let quotes = if value.get_ref().is_str() { ", without quotes" } else { "" };
        number.filter(|number| range.contains(number)).or_else(|| {
            self.wrong(key, value, &format!("a whole number from {} to {}{quotes}", range.start(), range.end()))
        })
    }

    /// The one of `valid` that the key names.
    pub(crate) fn choice<'w, T: Copy>(&self, key: &str, valid: &[T], word: impl Fn(T) -> &'w str) -> Option<T> {
        self.choice_in(key, self.value(key)?, valid, &word)
    }

    pub(crate) fn word(&self, key: &str, valid: &[&'static str]) -> Option<&'static str> {
        self.choice(key, valid, |word| word)
    }

    pub(crate) fn words(&self, key: &str, valid: &[&'static str]) -> Vec<&'static str> {
        self.list(key).filter_map(|value| self.choice_in(key, value, valid, &|word| word)).collect()
    }

    /// The values of those of a rule set's own keys that are given.
    pub(crate) fn traits<'k>(&self, keys: impl IntoIterator<Item = &'k Key>) -> Traits {
        let read = |key: &Key| {
            let values = match &key.accepts {
                Accepts::Words(words) => Vec::from_iter(self.word(key.word, words).map(Trait::Word)),
                Accepts::List(words) => self.words(key.word, words).into_iter().map(Trait::Word).collect(),
                Accepts::Number(range) => Vec::from_iter(self.number(key.word, range.clone()).map(Trait::Number)),
                Accepts::Flag => Vec::from_iter(self.flag(key.word).map(Trait::Flag)),
            };
            let word = key.word;
            values.into_iter().map(move |value| (word, value))
        };
        Traits(keys.into_iter().flat_map(read).collect())
    }

    pub(crate) fn cell(&self, key: &str, table: &Table) -> Option<Cell> {
        self.cell_in(key, self.value(key)?, table)
    }

    /// Each cell once, in the order given.
    pub(crate) fn cells(&self, key: &str, table: &Table) -> Vec<Cell> {
        let mut seen = rustc_hash::FxHashSet::default();
        self.list(key).filter_map(|value| self.cell_in(key, value, table)).filter(|&cell| seen.insert(cell)).collect()
    }

    pub(crate) fn section(&self, key: &str, what: &'static str) -> Option<Self> {
        self.section_in(key, self.value(key)?, what, &format!("a section, headed [{key}]"))
    }

    pub(crate) fn sections(&self, key: &str, what: &'static str) -> Vec<Self> {
        self.list(key)
            .filter_map(|value| self.section_in(key, value, what, "a section, headed in double brackets"))
            .collect()
    }

    pub(super) fn value(&self, key: &str) -> Option<Value<'a>> {
        self.entries.iter().find(|(word, ..)| word == key).map(|&(.., value)| value)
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

    fn text_in(&self, key: &str, value: Value<'a>) -> Option<&'a str> {
        value.get_ref().as_str().map(str::trim).or_else(|| self.wrong(key, value, "text in quotes"))
    }

    fn choice_in<'w, T: Copy>(
        &self,
        key: &str,
        value: Value<'a>,
        valid: &[T],
        word: &impl Fn(T) -> &'w str,
    ) -> Option<T> {
        self.choice_at(self.line_at(value), key, self.text_in(key, value)?, valid, word)
    }

    /// The one of `valid` that a word on this line names.
    pub(crate) fn choice_at<'w, T: Copy>(
        &self,
        line: usize,
        key: &str,
        typed: &str,
        valid: &[T],
        word: &impl Fn(T) -> &'w str,
    ) -> Option<T> {
        let (mut all, wanted) = (valid.iter().copied(), normalise(typed));
        all.clone()
            .find(|&item| word(item) == typed)
            .or_else(|| all.find(|&item| normalise(word(item)) == wanted))
            .or_else(|| {
                let words: Vec<_> = valid.iter().copied().map(word).collect();
                let nearest = spelling::meant(typed, &words);
                let choices = spelling::choices(nearest, &words);
                self.problems.misspelt(
                    line,
                    format!("\"{typed}\" is not a valid \"{key}\" for {}{choices}", self.what),
                    nearest,
                );
                None
            })
    }

    pub(super) fn cell_in(&self, key: &str, value: Value<'a>, table: &Table) -> Option<Cell> {
        let name = value.get_ref().as_str().or_else(|| self.wrong(key, value, "a cell in quotes, such as \"H7\""))?;
        let is_several = name.split([',', ' ', '-', ':']).filter(|part| part.parse::<Cell>().is_ok()).count() > 1;
        let several =
            || format!("\"{name}\" is more than one cell: a list has each in its own quotes, [\"C4\", \"D4\"]");
        let report = |cause| self.problems.error(self.line_at(value), if is_several { several() } else { cause });
        table.cell_called(name).map_err(report).ok()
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
