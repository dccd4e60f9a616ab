//! Changing a scenario's house rules.

use std::path::Path;
use std::sync::Arc;

use super::document::Document;
use super::{Draft, FILE, Part, Shelf, Value, references};
use crate::house::{TERRAIN, UNIT};
use crate::scenario::{COPIES, Library, SHARED, open};
use crate::typed::{alike, hyphenated};
use crate::{Addition, Problem, RuleBook, Scenario, ScenarioError, Setting, Side};

impl Draft {
    /// Gives a number a value for one side or for both, or with None takes the scenario's own rule out. A rule in a
    /// shared file stays, but a value given here prevails over it.
    pub fn set_number(
        &mut self,
        setting: &Setting,
        side: Option<Side>,
        value: Option<i16>,
    ) -> Result<(), ScenarioError> {
        self.set_numbers([(setting, side, value)])
    }

    pub(crate) fn set_numbers<'a>(
        &mut self,
        changes: impl IntoIterator<Item = (&'a Setting, Option<Side>, Option<i16>)>,
    ) -> Result<(), ScenarioError> {
        self.change_soundly(|document, sketch| {
            changes.into_iter().for_each(|(setting, side, value)| write(document, sketch, setting, side, value));
        })
    }

    /// Adds a type like another of its group, which is one of [`RuleBook::groups`](crate::RuleBook::groups).
    pub fn add_like(&mut self, group: &str, name: &str, model: &str) -> Result<(), ScenarioError> {
        self.change_soundly(|document, _| {
            document.add(Shelf::HouseRules, &[(group, hyphenated(name).as_str().into()), ("like", model.into())]);
        })
    }

    /// Takes a new type out. Whatever was of that type, or like it, falls back to its model.
    pub fn remove_like(&mut self, Addition { group, word, model }: Addition) -> Result<(), ScenarioError> {
        let rules: Vec<_> = self.document.parts(Shelf::HouseRules).collect();
        let is_about = |document: &Document, rule| document.get(rule, group).is_some_and(|it| it.is(word));
        if !rules.iter().any(|&rule| is_about(&self.document, rule) && self.get(rule, "like").is_some()) {
            let cause = format!("\"{word}\" comes from a shared file of house rules, and can be removed only there");
            return Err(ScenarioError::of_the_whole(FILE, cause));
        }
        self.change(|document, sketch| {
            for rule in rules {
                if is_about(document, rule) {
                    document.remove(rule);
                } else if document.get(rule, group).is_some()
                    && document.get(rule, "like").is_some_and(|it| it.is(word))
                {
                    document.set(rule, "like", Some(&model.into()));
                }
            }
            fall_back(document, sketch, group, word, model);
        })
    }

    /// Plays by a file of house rules as well, or by the shipped ones of this id. The scenario's own still prevail.
    pub fn adopt(&mut self, file: &Path) -> Result<(), ScenarioError> {
        let is_shipped = Library::shipped().any(|(id, _)| alike(&file.to_string_lossy(), id));
        let mut draft = self.clone();
        if file.is_file() || !is_shipped {
            Arc::make_mut(&mut draft.sketch).library.texts.insert(0, open(file)?);
        }
        let named = self.get(Part::Top, SHARED);
        let names = named.iter().flat_map(Value::items).cloned().chain([file.display().to_string().as_str().into()]);
        draft.change_soundly(|document, _| document.set(Part::Top, SHARED, Some(&names.collect())))?;
        *self = draft;
        Ok(())
    }

    /// The same battle by the rule set's own numbers. Units, weapons and terrain of new types fall back to their
    /// models, and a unit that has lost more than it would then have is left with one.
    pub fn without_house_rules(&self) -> Result<Self, ScenarioError> {
        let mut draft = self.clone();
        draft.change(|document, sketch| {
            let original = sketch.rules.original(&sketch.options);
            for (index, piece) in sketch.pieces.iter().enumerate() {
                let whole =
                    (original.portray)(original, piece.side, piece.kind, &piece.traits, &sketch.options).strength;
                if piece.hits >= whole {
                    let part = references::part_of(sketch, crate::PieceId::new(index));
                    document.set(part, "hits", Some(&u16::from(whole - 1).into()));
                }
            }
            for &Addition { group, word, .. } in sketch.rules.additions() {
                fall_back(document, sketch, group, word, sketch.rules.model(group, word));
            }
            document.parts(Shelf::HouseRules).for_each(|rule| document.remove(rule));
            [SHARED, COPIES].into_iter().for_each(|key| document.clear(key));
        })?;
        Ok(draft)
    }

    /// Writes one side's house rules into another draft, as rules for both.
    pub(super) fn lend_house_rules(&self, side: Side, other: &mut Self) {
        for addition in self.sketch.rules.additions() {
            let entries = [(addition.group, addition.word.into()), ("like", addition.model.into())];
            other.document.add(Shelf::HouseRules, &entries);
        }
        let is_new = |(group, word)| self.sketch.rules.model(group, word) != word;
        for setting in self.sketch.settings().iter().filter(|it| it.is_changed() || it.subject.is_some_and(is_new)) {
            write(&mut other.document, &other.sketch, setting, None, Some(setting.present[side]));
        }
    }

    /// As [`Self::change`], but one that brings a new error is refused too.
    fn change_soundly(&mut self, edit: impl FnOnce(&mut Document, &Scenario)) -> Result<(), ScenarioError> {
        let mut draft = self.clone();
        draft.change(edit)?;
        let is_new = |problem: &&Problem| self.errors.iter().all(|old| old.cause != problem.cause);
        let problems: Vec<_> = draft.errors.iter().filter(is_new).cloned().collect();
        if !problems.is_empty() {
            return Err(ScenarioError { problems });
        }
        *self = draft;
        Ok(())
    }
}

/// The number goes in the last section for its subject and side, and comes out of any that would prevail over that.
fn write(document: &mut Document, sketch: &Scenario, setting: &Setting, side: Option<Side>, value: Option<i16>) {
    let value = value.map(|value| value_of(setting, value));
    let groups = sketch.rules.groups();
    let mut unwritten = value;
    for rule in document.parts(Shelf::HouseRules) {
        let is_about_it = match setting.subject {
            Some((group, word)) => document.get(rule, group).is_some_and(|it| it.is(word)),
            None => groups.iter().all(|group| document.get(rule, group.0).is_none()),
        };
        let whose = document.get(rule, "side").and_then(|name| {
            let named = Side::BOTH.into_iter().find(|&side| name.is(&sketch.sides[side].name));
            named.or_else(|| Side::BOTH.into_iter().find(|side| name.is(["first", "second"][side.index()])))
        });
        if is_about_it && (whose == side || side.is_none()) {
            document.set(rule, setting.key, unwritten.take_if(|_| whose == side).as_ref());
            let is_a_heading = |key: &str| key == "side" || setting.subject.is_some_and(|(group, _)| key == group);
            if document.entries(rule).iter().all(|(key, _)| is_a_heading(key)) {
                document.remove(rule);
            }
        }
    }
    if let Some(value) = unwritten {
        let side = side.map(|side| ("side", sketch.sides[side].name.as_str().into()));
        let subject = setting.subject.map(|(group, word)| (group, word.into()));
        let entries: Vec<_> = side.into_iter().chain(subject).chain([(setting.key, value)]).collect();
        document.add(Shelf::HouseRules, &entries);
    }
}

pub(super) fn value_of(setting: &Setting, value: i16) -> Value {
    if setting.is_flag { Value::Flag(value != 0) } else { Value::Number(value.into()) }
}

/// The key by which a unit or a feature names its type in a group.
pub(super) fn key_for<'a>(rules: &RuleBook, group: &'a str) -> &'a str {
    match group {
        UNIT | TERRAIN => "type",
        _ => rules.keys.iter().find(|key| key.names(group)).map_or(group, |key| key.word),
    }
}

/// A word, or a list of them, with one type in place of another.
pub(super) fn retyped(value: &Value, old: &str, new: &str) -> Value {
    match value {
        Value::List(items) => items.iter().map(|item| retyped(item, old, new)).collect(),
        _ if value.is(old) => new.into(),
        _ => value.clone(),
    }
}

fn fall_back(document: &mut Document, sketch: &Scenario, group: &str, word: &str, model: &str) {
    references::pin(document, sketch);
    let key = key_for(sketch.rules, group);
    for part in if group == TERRAIN { document.parts(Shelf::Terrain).collect() } else { document.units() } {
        let value = document.get(part, key).map(|value| retyped(&value, word, model));
        document.set(part, key, value.as_ref());
    }
}
