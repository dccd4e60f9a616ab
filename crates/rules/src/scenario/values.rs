//! The values of a section, read a key at a time. A bad one is reported and then treated as missing.

use std::fmt::Display;
use std::ops::RangeInclusive;

use toml::de::DeValue;

use super::section::{Section, Value};
use super::{Trait, Traits, spelling};
use crate::limits::{LONGEST_NAME, LONGEST_PROSE};
use crate::rulesets::{Accepts, Key};
use crate::{Cell, Facing, Table, typed};

impl<'a> Section<'a> {
    /// A name or a word.
    pub(crate) fn text(&self, key: &str) -> Option<&'a str> {
        self.text_up_to(key, LONGEST_NAME)
    }

    pub(crate) fn prose(&self, key: &str) -> Option<&'a str> {
        self.text_up_to(key, LONGEST_PROSE)
    }

    pub(crate) fn text_up_to(&self, key: &str, longest: usize) -> Option<&'a str> {
        self.text_in(key, self.value(key)?, longest)
    }

    /// Each with its line.
    pub(crate) fn texts(&self, key: &str) -> Vec<(usize, &'a str)> {
        let text = |value| Some((self.line_at(value), self.text_in(key, value, LONGEST_PROSE)?));
        self.list(key).filter_map(text).collect()
    }

    pub(crate) fn flag(&self, key: &str) -> Option<bool> {
        let value = self.value(key)?;
        let flag = value.get_ref().as_bool().or_else(|| typed::flag(value.get_ref().as_str()?));
        flag.or_else(|| self.wrong(key, value, "true or false"))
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
        let (number, digits) = match value.get_ref() {
            DeValue::Integer(number) => (i64::from_str_radix(number.as_str(), number.radix()).ok(), ""),
            DeValue::Float(number) => (typed::whole(number.as_str()), number.as_str()),
            DeValue::String(text) => (typed::whole(text), &**text),
            _ => (None, ""),
        };
        number.and_then(|number| N::try_from(number).ok()).filter(|number| range.contains(number)).or_else(|| {
            let marks = if number.is_none() && digits.contains([',', '.']) { ", with no comma or point" } else { "" };
            let (least, most) = range.into_inner();
            let wanted =
                if least == most { least.to_string() } else { format!("a whole number from {least} to {most}") };
            self.wrong(key, value, &format!("{wanted}{marks}"))
        })
    }

    /// One of a grid's facings, by its letters or its name.
    pub(super) fn facing(&self, table: &Table) -> Option<Facing> {
        let named = Facing::called(self.text("facing")?, table.facings());
        named.or_else(|| self.choice("facing", table.facings(), Facing::word))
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
        let values = self.list(key).take_while(|_| !self.problems.are_full());
        values.filter_map(|value| self.cell_in(key, value, table)).filter(|&cell| seen.insert(cell)).collect()
    }

    pub(super) fn text_in(&self, key: &str, value: Value<'a>, longest: usize) -> Option<&'a str> {
        let text = as_text(value).or_else(|| self.wrong(key, value, "text in quotes"))?;
        // `"club\new.toml"` is valid TOML, but holds a line break.
        let is_prose = longest == LONGEST_PROSE;
        if text.contains(|letter: char| letter.is_control() && !(is_prose && "\n\t".contains(letter))) {
            let what = if is_prose { "text with no" } else { "one line of text with no tab or other" };
            return self.wrong(key, value, &format!("{what} control character; write a backslash twice"));
        }
        let fits = text.len() <= longest || text.chars().count() <= longest;
        fits.then_some(text).or_else(|| self.wrong(key, value, &format!("at most {longest} characters long")))
    }

    fn choice_in<'w, T: Copy>(
        &self,
        key: &str,
        value: Value<'a>,
        valid: &[T],
        word: &impl Fn(T) -> &'w str,
    ) -> Option<T> {
        self.choice_at(self.line_at(value), key, self.text_in(key, value, LONGEST_NAME)?, valid, word)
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
        typed::find(typed, valid.iter().copied(), word).or_else(|| {
            let words: Vec<_> = valid.iter().copied().map(word).collect();
            let nearest = if self.problems.are_full() { None } else { spelling::meant(typed, &words) };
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
        let is_several = name.split([',', ';', ' ', '-', ':']).filter(|part| part.parse::<Cell>().is_ok()).count() > 1;
        let several =
            || format!("\"{name}\" is more than one cell: a list has each in its own quotes, [\"C4\", \"D4\"]");
        let report = |cause| self.problems.error(self.line_at(value), if is_several { several() } else { cause });
        table.cell_called(name).map_err(report).ok()
    }
}

/// A name may be a number, as a hill's or a regiment's often is.
pub(super) fn as_text(value: Value<'_>) -> Option<&str> {
    match value.get_ref() {
        DeValue::String(text) => Some(text.trim_matches(|it: char| it.is_whitespace() || typed::is_invisible(it))),
        DeValue::Integer(number) if number.radix() == 10 => Some(number.as_str()),
        _ => None,
    }
}
