//! A scenario's text, changed a key or a section at a time. Keys are found however they are spelt.

use std::sync::Arc;

use toml_edit::{Array, ArrayOfTables, DocumentMut, InlineTable, Item, Table};

use super::{Part, Shelf, Value, comments, layout};
use crate::scenario::mended;
use crate::typed::{self, alike, hyphenated};
use crate::{MarkingKind, Side};

#[derive(Clone, Debug)]
pub(super) struct Document {
    text: Arc<str>,
    tree: Arc<DocumentMut>,
}

impl Document {
    /// The text has been read as a scenario, so it is TOML once it is mended. It stays as typed until it is edited.
    pub(super) fn of(text: &str) -> Self {
        Self { text: text.into(), tree: Arc::new(mended(text).unwrap_or_default().parse().unwrap_or_default()) }
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    pub(super) fn get(&self, part: Part, key: &str) -> Option<Value> {
        Value::under(key, entry(find(self.tree.as_item(), part)?, key)?.as_value()?)
    }

    /// A key or a whole section, at the top of the file.
    pub(super) fn has(&self, key: &str) -> bool {
        entry(self.tree.as_item(), key).is_some()
    }

    /// Every key of a section that has a plain value.
    pub(super) fn entries(&self, part: Part) -> Vec<(String, Value)> {
        find(self.tree.as_item(), part).map(plain_entries).unwrap_or_default()
    }

    /// The entries of each section in a list at the top of the file.
    pub(super) fn listed(&self, key: &str) -> Vec<Vec<(String, Value)>> {
        let list = entry(self.tree.as_item(), key);
        (0..).map_while(|index| nth(list?, index)).map(plain_entries).collect()
    }

    pub(super) fn count(&self, shelf: Shelf) -> usize {
        let (owner, key) = shelf.place();
        let list = find(self.tree.as_item(), owner).and_then(|owner| entry(owner, key));
        list.map_or(0, |list| (0..).take_while(|&index| nth(list, index).is_some()).count())
    }

    /// From the last to the first, so that any may be removed on the way.
    pub(super) fn parts(&self, shelf: Shelf) -> impl Iterator<Item = Part> + use<> {
        (0..self.count(shelf)).rev().map(move |index| Part::On(shelf, index))
    }

    pub(super) fn markings(&self) -> Vec<Part> {
        let shelves = (0..self.count(Shelf::Phases)).flat_map(|phase| MarkingKind::ALL.map(|kind| (phase, kind)));
        shelves.flat_map(|(phase, kind)| self.parts(Shelf::Markings(phase, kind))).collect()
    }

    pub(super) fn units(&self) -> Vec<Part> {
        Side::BOTH.into_iter().flat_map(|side| self.parts(Shelf::Units(side))).collect()
    }

    /// The line on which each section starts, in order.
    pub(super) fn starts(&self) -> Vec<(usize, Part)> {
        let text = mended(&self.text).unwrap_or_default();
        let Ok(tree) = toml_edit::Document::parse(&*text) else { return Vec::new() };
        let shelves = [Shelf::Terrain, Shelf::Sides, Shelf::Objectives, Shelf::Hints, Shelf::HouseRules, Shelf::Phases];
        let repeated = shelves.into_iter().flat_map(|shelf| self.parts(shelf));
        let parts = [Part::Options, Part::Table].into_iter().chain(repeated).chain(self.units()).chain(self.markings());
        let mut starts: Vec<_> =
            parts.filter_map(|part| Some((find(tree.as_item(), part)?.span()?.start, part))).collect();
        starts.sort_by_key(|&(offset, _)| offset);
        let line_ends: Vec<_> = text.match_indices('\n').map(|(at, _)| at).collect();
        starts.into_iter().map(|(offset, part)| (line_ends.partition_point(|&end| end < offset) + 1, part)).collect()
    }

    pub(super) fn set(&mut self, part: Part, key: &str, value: Option<&Value>) {
        if self.get(part, key).as_ref() == value {
            return;
        }
        self.edit(|root| {
            if part == Part::Options && entry(root, "options").is_none() {
                root["options"] = Item::Table(headed(Some(0)));
            }
            let section = find_mut(root, part)?;
            let (spelling, is_inline) = (spelling(section, key), section.is_inline_table());
            let keys = section.as_table_like_mut()?;
            let written = value.map(if is_inline { Value::written } else { layout::wrapped });
            match (written, keys.get_mut(&spelling).and_then(Item::as_value_mut)) {
                (Some(mut new), Some(old)) => {
                    new.decor_mut().clone_from(old.decor());
                    *old = new;
                    return Some(());
                }
                (Some(new), None) => keys.insert(&spelling, new.into()),
                (None, _) => keys.remove(&spelling),
            };
            if let (Part::On(Shelf::Sides, _), Some(side)) = (part, section.as_table_mut()) {
                // A key below the list of units would be overlooked.
                side.sort_values_by(|one, _, other, _| alike(one, "unit").cmp(&alike(other, "unit")));
            }
            section.as_inline_table_mut().map(layout::space)
        });
    }

    /// A unit or a marking takes one line and anything else a heading, unless the others of its kind do otherwise.
    pub(super) fn add(&mut self, shelf: Shelf, entries: &[(&str, Value)]) -> Part {
        let part = Part::On(shelf, self.count(shelf));
        self.edit(|root| {
            let after_the_table = entry(root, "table").and_then(Item::as_table).and_then(Table::position);
            let list = list_mut(root, shelf)?;
            if let Some(list) = list.as_array_of_tables_mut() {
                let first = if shelf == Shelf::Terrain { after_the_table } else { Some(isize::MAX) };
                let mut section = headed(first.filter(|_| list.is_empty()));
                section.extend(entries.iter().map(|(key, value)| (*key, layout::wrapped(value))));
                list.push(section);
                return Some(());
            }
            let section: InlineTable = entries.iter().map(|(key, value)| (*key, value.written())).collect();
            list.as_array_mut().map(|list| layout::append(list, section))
        });
        part
    }

    pub(super) fn remove(&mut self, part: Part) {
        let Part::On(shelf, index) = part else { return };
        if index >= self.count(shelf) {
            return;
        }
        self.edit(|root| {
            let list = list_mut(root, shelf)?;
            match list.as_array_of_tables_mut() {
                Some(headed) => drop(headed.remove(index)),
                None => drop(list.as_array_mut()?.remove(index)),
            }
            if nth(list, 0).is_none() {
                // A side must still say that it has a list of units.
                *list = if matches!(shelf, Shelf::Units(_)) { toml_edit::value(Array::new()) } else { Item::None };
            }
            Some(())
        });
    }

    /// Takes out a key or a whole section at the top of the file.
    pub(super) fn clear(&mut self, key: &str) {
        if self.has(key) {
            self.edit(|root| {
                let key = spelling(root, key);
                root.as_table_like_mut()?.remove(&key).map(drop)
            });
        }
    }

    fn edit(&mut self, change: impl FnOnce(&mut Item) -> Option<()>) {
        let mut tree = DocumentMut::clone(&self.tree);
        change(tree.as_item_mut());
        let text = comments::rescued(&mended(&self.text).unwrap_or_default(), tree.to_string().replace("\r\n", "\n"));
        *self = Self::of(&if self.text.contains("\r\n") { text.replace('\n', "\r\n") } else { text });
    }
}

fn plain_entries(section: &Item) -> Vec<(String, Value)> {
    let read = |(key, item): (&str, &Item)| Some((hyphenated(key), Value::under(key, item.as_value()?)?));
    section.as_table_like().into_iter().flat_map(|section| section.iter()).filter_map(read).collect()
}

fn headed(position: Option<isize>) -> Table {
    let mut table = Table::new();
    table.set_position(position);
    table
}

/// The key as the section has it, or else as it should be.
fn spelling(section: &Item, key: &str) -> String {
    let keys: Vec<_> =
        section.as_table_like().into_iter().flat_map(|keys| keys.iter()).map(|(typed, _)| typed).collect();
    typed::find(key, keys.iter().copied(), |typed| typed).unwrap_or(key).into()
}

fn entry<'a>(section: &'a Item, key: &str) -> Option<&'a Item> {
    section.get(spelling(section, key))
}

fn entry_mut<'a>(section: &'a mut Item, key: &str) -> Option<&'a mut Item> {
    let key = spelling(section, key);
    section.as_table_like_mut()?.get_mut(&key)
}

/// A lone section is a list of one.
fn nth(list: &Item, index: usize) -> Option<&Item> {
    if list.is_table_like() { (index == 0).then_some(list) } else { list.get(index) }
}

fn find(root: &Item, part: Part) -> Option<&Item> {
    match part {
        Part::Top => Some(root),
        Part::Options => entry(root, "options"),
        Part::Table => entry(root, "table"),
        Part::On(shelf, index) => nth(entry(find(root, shelf.place().0)?, shelf.place().1)?, index),
    }
}

fn find_mut(root: &mut Item, part: Part) -> Option<&mut Item> {
    match part {
        Part::Top => Some(root),
        Part::Options => entry_mut(root, "options"),
        Part::Table => entry_mut(root, "table"),
        Part::On(shelf, index) => {
            let list = entry_mut(find_mut(root, shelf.place().0)?, shelf.place().1)?;
            if list.is_table_like() { (index == 0).then_some(list) } else { list.get_mut(index) }
        }
    }
}

/// A shelf's sections as a list, which is begun if there is none.
fn list_mut(root: &mut Item, shelf: Shelf) -> Option<&mut Item> {
    let (owner, key) = shelf.place();
    let section = find_mut(root, owner)?;
    let key = spelling(section, key);
    let list = section.as_table_like_mut()?.entry(&key).or_insert(Item::None);
    *list = match std::mem::take(list) {
        Item::None if owner == Part::Top => ArrayOfTables::new().into(),
        Item::None => toml_edit::value(Array::new()),
        Item::Table(only) => ArrayOfTables::from_iter([only]).into(),
        Item::Value(toml_edit::Value::InlineTable(only)) => toml_edit::value(Array::from_iter([only])),
        list => list,
    };
    Some(list)
}
