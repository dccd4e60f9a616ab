//! How a rule set describes the numbers that house rules may change.

use std::any::Any;
use std::fmt::Debug;
use std::ops::RangeInclusive;

use crate::scenario::Traits;

/// A rule set's profiles and thresholds, as one side plays them.
pub(crate) trait Tables: Duplicate + Debug + Send + Sync {
    /// Each list of types, under the key by which a house rule names one.
    fn groups(&mut self) -> Vec<(&'static str, &mut dyn Group)>;

    /// The numbers that belong to no type.
    fn thresholds(&mut self, options: &Traits) -> Dials<'_>;

    /// The keys of the thresholds that the summary of one of the rule set's own types of terrain tells of.
    fn bearing_on(&self, _terrain: &str) -> &'static [&'static str] {
        &[]
    }
}

/// For a rule set with no numbers.
impl Tables for () {
    fn groups(&mut self) -> Vec<(&'static str, &mut dyn Group)> {
        Vec::new()
    }

    fn thresholds(&mut self, _options: &Traits) -> Dials<'_> {
        Vec::new()
    }
}

/// One type of unit, weapon or terrain.
pub(crate) trait Entry: Clone {
    fn word(&self) -> &'static str;

    /// Makes a copy into a new type. `name` is the word as a heading.
    fn rename(&mut self, word: &'static str, name: &'static str);

    /// Which keys it has may not depend on any of their values.
    fn dials(&mut self, options: &Traits) -> Dials<'_>;

    /// Of terrain whose summary is worked out from its numbers.
    fn effects(&self) -> Option<String> {
        None
    }
}

/// Within `impl Entry`: `word` and `rename`, from the field that holds its word and any that holds its name.
macro_rules! known_by {
    ($word:tt $(, $name:ident)?) => {
        fn word(&self) -> &'static str {
            self.$word
        }

        fn rename(&mut self, word: &'static str, _name: &'static str) {
            self.$word = word;
            $(self.$name = _name;)?
        }
    };
}
pub(crate) use known_by;

/// A number that may be changed. The rules must hold for any value within its bounds.
pub(crate) struct Dial<'a> {
    pub(crate) key: &'static str,
    pub(crate) label: &'static str,
    pub(crate) bounds: RangeInclusive<i16>,
    pub(crate) number: &'a mut dyn Number,
}

/// With None for each that this type does not have.
pub(crate) type Dials<'a> = Vec<Option<Dial<'a>>>;

pub(crate) fn dial<'a>(
    key: &'static str,
    label: &'static str,
    bounds: RangeInclusive<i16>,
    number: &'a mut dyn Number,
) -> Option<Dial<'a>> {
    Some(Dial { key, label, bounds, number })
}

/// Whatever a dial turns. It is only ever set within the dial's bounds.
pub(crate) trait Number {
    fn get(&self) -> i16;

    fn set(&mut self, value: i16);

    /// It is written as true or false.
    fn is_flag(&self) -> bool {
        false
    }
}

macro_rules! whole {
    ($($integer:ty),+) => {$(
        impl Number for $integer {
            fn get(&self) -> i16 {
                *self as i16
            }

            fn set(&mut self, value: i16) {
                *self = value as Self;
            }
        }
    )+};
}
whole!(u8, i8, u16);

impl Number for bool {
    fn get(&self) -> i16 {
        (*self).into()
    }

    fn set(&mut self, value: i16) {
        *self = value != 0;
    }

    fn is_flag(&self) -> bool {
        true
    }
}

/// A score, or 0 for never.
impl Number for Option<u8> {
    fn get(&self) -> i16 {
        self.map_or(0, i16::from)
    }

    fn set(&mut self, value: i16) {
        *self = (value > 0).then_some(value as u8);
    }
}

/// A list of entries, whatever their type.
pub(crate) trait Group {
    fn words(&self) -> Vec<&'static str>;

    fn dials(&mut self, word: &str, options: &Traits) -> Dials<'_>;

    fn add(&mut self, word: &'static str, name: &'static str, model: &str);

    fn effects(&self, word: &str) -> Option<String>;
}

impl<E: Entry> Group for Vec<E> {
    fn words(&self) -> Vec<&'static str> {
        self.iter().map(E::word).collect()
    }

    fn dials(&mut self, word: &str, options: &Traits) -> Dials<'_> {
        self.iter_mut().find(|entry| entry.word() == word).map(|entry| entry.dials(options)).unwrap_or_default()
    }

    fn add(&mut self, word: &'static str, name: &'static str, model: &str) {
        if let Some(mut copy) = self.iter().find(|entry| entry.word() == model).cloned() {
            copy.rename(word, name);
            self.push(copy);
        }
    }

    fn effects(&self, word: &str) -> Option<String> {
        self.iter().find(|entry| entry.word() == word)?.effects()
    }
}

/// Cloning behind `dyn`.
pub(crate) trait Duplicate: Any {
    fn duplicate(&self) -> Box<dyn Tables>;
}

impl<T: Tables + Clone> Duplicate for T {
    fn duplicate(&self) -> Box<dyn Tables> {
        Box::new(self.clone())
    }
}

/// A group and a word in it, or None for the thresholds.
pub(crate) type Subject = Option<(&'static str, &'static str)>;

impl dyn Tables {
    pub(crate) fn vocabulary(&mut self) -> Vec<(&'static str, Vec<&'static str>)> {
        self.groups().into_iter().map(|(name, group)| (name, group.words())).collect()
    }

    pub(crate) fn group(&mut self, name: &str) -> Option<&mut dyn Group> {
        self.groups().into_iter().find(|group| group.0 == name).map(|group| group.1)
    }

    pub(crate) fn dials(&mut self, subject: Subject, options: &Traits) -> Vec<Dial<'_>> {
        let dials = match subject {
            Some((group, word)) => self.group(group).map(|group| group.dials(word, options)).unwrap_or_default(),
            None => self.thresholds(options),
        };
        dials.into_iter().flatten().collect()
    }
}
