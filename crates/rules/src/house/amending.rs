//! From a list of amendments to the rule book that has them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, PoisonError};

use super::tables::Subject;
use super::{Addition, House, TERRAIN, Tables, UNIT};
use crate::rulesets::{Accepts, PieceKind};
use crate::scenario::Traits;
use crate::{BySide, Chart, RuleBook, Side, TerrainKind};

/// Profiles and words are borrowed for ever, as a rule set's own are, so that a battle pays nothing for house rules.
/// Each different one is kept once, however often it is read.
static BOOKS: Mutex<BTreeMap<String, &'static RuleBook>> = Mutex::new(BTreeMap::new());
static WORDS: Mutex<BTreeSet<&'static str>> = Mutex::new(BTreeSet::new());

pub(crate) fn lasting(word: &str) -> &'static str {
    let mut words = WORDS.lock().unwrap_or_else(PoisonError::into_inner);
    let word = words.get(word).copied().unwrap_or_else(|| String::from(word).leak());
    words.insert(word);
    word
}

/// One number, for one side or both.
pub(crate) struct Change {
    pub(crate) subject: Subject,
    pub(crate) key: &'static str,
    pub(crate) side: Option<Side>,
    pub(crate) value: i16,
}

#[derive(Default)]
pub(crate) struct Amendments {
    /// Each after its model.
    pub(crate) additions: Vec<Addition>,
    /// A later one prevails.
    pub(crate) changes: Vec<Change>,
}

impl Amendments {
    /// A new type copies its model as that has been amended, wherever the rules for either stand in the file.
    pub(crate) fn tables(&self, rules: &RuleBook, side: Side, options: &Traits) -> Box<dyn Tables> {
        let mut tables = rules.house.standard.duplicate();
        let amend = |tables: &mut Box<dyn Tables>, is_wanted: &dyn Fn(Subject) -> bool| {
            let own = self.changes.iter().filter(|change| change.side.is_none_or(|only| only == side));
            for change in own.filter(|change| is_wanted(change.subject)) {
                let dial = tables.dials(change.subject, options).into_iter().find(|dial| dial.key == change.key);
                if let Some(dial) = dial {
                    dial.number.set(change.value);
                }
            }
        };
        amend(&mut tables, &|_| true);
        for &Addition { group, word, model } in &self.additions {
            if let Some(group) = tables.group(group) {
                group.add(word, lasting(&Chart::name(word)), model);
            }
            amend(&mut tables, &|subject| subject == Some((group, word)));
        }
        tables
    }

    /// The rule set's own book, if they come to nothing.
    pub(crate) fn book(&self, rules: &RuleBook, options: &Traits) -> &'static RuleBook {
        let standard = rules.standard();
        let sides = Side::BOTH.map(|side| self.tables(standard, side, options));
        let written = format!("{sides:?}");
        if written == format!("{:?}", standard.house.sides.0) {
            return standard;
        }
        let mut books = BOOKS.lock().unwrap_or_else(PoisonError::into_inner);
        books.entry(format!("{} {:?} {written}", standard.id, self.additions)).or_insert_with(|| {
            let sides = BySide(sides.map(|tables| &*Box::leak(tables)));
            let house = House { sides, additions: self.additions.clone(), ..standard.house };
            let mut book = RuleBook { house, ..standard.clone() };
            self.additions.iter().for_each(|&addition| book.learn(addition));
            book.describe_terrain(options);
            Box::leak(Box::new(book))
        })
    }
}

impl RuleBook {
    /// As it is without house rules.
    fn standard(&self) -> &'static Self {
        Self::all().iter().find(|rules| rules.id == self.id).expect("every book is made from one in the registry")
    }

    /// With the new types, but none of the changed numbers.
    pub(crate) fn original(&self, options: &Traits) -> &'static Self {
        Amendments { additions: self.additions().to_vec(), changes: Vec::new() }.book(self, options)
    }

    fn learn(&mut self, Addition { group, word, model }: Addition) {
        match group {
            UNIT => self.kinds.extend(self.kind(model).map(|&kind| PieceKind { word, ..kind })),
            TERRAIN => {
                let kind = self.terrain.iter().find(|kind| kind.word == model).cloned();
                self.terrain.extend(kind.map(|kind| TerrainKind { word, ..kind }));
            }
            _ => {
                for key in self.keys.iter_mut().filter(|key| key.names(group)) {
                    if let Accepts::Words(words) | Accepts::List(words) = &mut key.accepts {
                        words.push(word);
                    }
                }
            }
        }
    }

    /// Scenarios share a book, so it cannot call their sides by name.
    fn describe_terrain(&mut self, options: &Traits) {
        let mut sides = self.house.sides.0.map(|tables| tables.duplicate());
        let mut standard = self.house.standard.duplicate();
        for kind in &mut self.terrain {
            let [first, second] = sides.each_mut().map(|tables| summary(kind, &mut **tables, &mut *standard, options));
            kind.summary =
                if first == second { first } else { format!("to the first side: {first}. To the second: {second}") };
        }
    }
}

/// What is only prose in it is followed by what has changed.
fn summary(kind: &TerrainKind, tables: &mut dyn Tables, standard: &mut dyn Tables, options: &Traits) -> String {
    let effects = tables.group(TERRAIN).and_then(|group| group.effects(kind.word));
    let (is_prose, thresholds) = (effects.is_none(), standard.bearing_on(kind.look));
    let mut summary = effects.unwrap_or_else(|| kind.summary.clone());
    for (subject, model) in [(Some((TERRAIN, kind.word)), Some((TERRAIN, kind.look))), (None, None)] {
        for (dial, original) in tables.dials(subject, options).into_iter().zip(standard.dials(model, options)) {
            let is_untold = if subject.is_some() { is_prose } else { thresholds.contains(&dial.key) };
            if is_untold && dial.number.get() != original.number.get() {
                let value = super::setting::written(dial.number.get(), dial.number.is_flag());
                summary += &format!("; but by a house rule, {}: {value}", dial.label.to_lowercase());
            }
        }
    }
    summary
}
