//! Saving a side as an army, and bringing one into another scenario.

use std::path::Path;

use toml_edit::{Array, ArrayOfTables, DocumentMut, Table};

use super::document::Document;
use super::own_types::{self, Entries};
use super::{Draft, Part, Shelf, Value, layout, references};
use crate::scenario::army_file::{self, ARMY, OF_THE_DAY};
use crate::scenario::{dress, open};
use crate::typed::{alike, gist};
use crate::words::{counted, listed};
use crate::{Scenario, ScenarioError, Side};

impl Draft {
    /// The text of an army file: a side's name, colours, flag and figures, and its units, whole and with no places,
    /// with the house rules that add any new types of theirs.
    pub fn army(&self, side: Side) -> String {
        let mut file = DocumentMut::new();
        file["format"] = toml_edit::value(1);
        file[ARMY] = toml_edit::value(&self.sketch.sides[side].name);
        file["rules"] = toml_edit::value(self.sketch.rules.id);
        for (key, value) in dress::side_keys().filter_map(|key| Some((key, self.get(Part::side(side), key)?))) {
            file[key] = value.written().into();
        }
        let pieces = self.sketch.sides[side].pieces();
        let units: Vec<_> = pieces.map(|piece| lasting(self.document.entries(self.part_of(piece)))).collect();
        let mut list = Array::new();
        for entries in &units {
            layout::append(&mut list, entries.iter().map(|(key, value)| (key, value.written())).collect());
        }
        file["unit"] = toml_edit::value(list);
        let rules = own_types::rules_for(&units, &self.sketch, side).into_iter();
        let rules = rules.map(|rule| Table::from_iter(rule.iter().map(|(key, value)| (*key, value.written()))));
        file[crate::house::SECTION] = ArrayOfTables::from_iter(rules).into();
        file.to_string()
    }

    /// Gives a side an army's name, colours and flag, and its units in place of those that it has, and gives the
    /// scenario its new types. From an army for other rules it takes only the colours and flag. `file` is what errors
    /// call the text.
    ///
    /// It answers with a sentence for each thing that the player might not expect. After an error nothing has changed.
    pub fn take_army(&mut self, side: Side, file: &str, text: &str) -> Result<Vec<String>, ScenarioError> {
        let text = text.trim_start_matches('\u{feff}');
        let (heading, army) = (army_file::read(file, text, &self.sketch, side)?, Document::of(text));
        self.change(|document, sketch| {
            let mut copy = |key| document.set(Part::side(side), key, army.get(Part::Top, key).as_ref());
            if heading.rules.id != sketch.rules.id {
                dress::colour_keys().for_each(&mut copy);
                let (name, theirs, ours) = (&heading.name, heading.rules.title, sketch.rules.title);
                return vec![format!(
                    "{name} is an army for {theirs}, not {ours}, so only its colours and flag are taken."
                )];
            }
            dress::side_keys().for_each(&mut copy);
            let mut units = army.listed("unit");
            let mut remarks = own_types::adopt(document, (sketch, side), heading.rules, &mut units);
            remarks.extend(replace_units(document, sketch, side, units));
            remarks.extend(rename(document, sketch, side, &heading.name));
            remarks
        })
    }

    /// As [`Self::take_army`], from a file.
    pub fn load_army(&mut self, side: Side, path: &Path) -> Result<Vec<String>, ScenarioError> {
        open(path).and_then(|(file, text)| self.take_army(side, &file, &text))
    }
}

fn lasting(mut entries: Entries) -> Entries {
    entries.retain(|(key, _)| !OF_THE_DAY.contains(&key.as_str()));
    entries
}

fn rename(document: &mut Document, sketch: &Scenario, side: Side, name: &str) -> Option<String> {
    if alike(name, &sketch.sides[side.enemy()].name) {
        return Some(format!("The other side is called {name}, so this one keeps its name."));
    }
    references::follow(document, sketch, Part::side(side), "name", Some(&name.into()));
    document.set(Part::side(side), "name", Some(&name.into()));
    None
}

fn replace_units(document: &mut Document, sketch: &Scenario, side: Side, mut units: Vec<Entries>) -> Vec<String> {
    if units.is_empty() {
        return vec!["The army has no units, so the side keeps its own.".into()];
    }
    let mut remarks = make_ids_unique(&mut units, sketch, side);
    let is_given = |key: &&str| units.iter().flatten().any(|(given, _)| given == key);
    let of_the_day: Vec<_> = OF_THE_DAY.into_iter().filter(is_given).map(|key| format!("\"{key}\"")).collect();
    if !of_the_day.is_empty() {
        remarks.push(format!("What belongs to one battle is left out of its units: {}.", listed(&of_the_day)));
    }
    let (shelf, markings) = (Shelf::Units(side), document.markings().len());
    document.parts(shelf).for_each(|part| references::release(document, sketch, part));
    document.parts(shelf).for_each(|part| document.remove(part));
    for unit in units.into_iter().map(lasting) {
        document.add(shelf, &unit.iter().map(|(key, value)| (key.as_str(), value.clone())).collect::<Vec<_>>());
    }
    let lost = markings - document.markings().len();
    remarks.extend(
        (lost > 0).then(|| format!("The plan loses {} of the units that were replaced.", counted(lost, "marking"))),
    );
    remarks
}

/// Numbers each id that the enemy has too.
fn make_ids_unique(units: &mut [Entries], sketch: &Scenario, side: Side) -> Vec<String> {
    let enemy: Vec<_> = sketch.roster(side.enemy()).map(|piece| gist(&piece.id)).collect();
    let ids: Vec<_> = units.iter_mut().flatten().filter(|(key, _)| key == "id").map(|(_, id)| id).collect();
    let typed = |id: &Value| id.text().unwrap_or_default().trim().to_owned();
    let mut taken: Vec<_> = ids.iter().map(|id| gist(&typed(id))).chain(enemy.iter().cloned()).collect();
    let mut changes = Vec::new();
    for id in ids.into_iter().filter(|id| enemy.contains(&gist(&typed(id)))) {
        let old = typed(id);
        let new =
            (2..).map(|number| format!("{old}-{number}")).find(|new| !taken.contains(&gist(new))).unwrap_or_default();
        changes.push(format!("\"{old}\" is now \"{new}\""));
        *id = new.as_str().into();
        taken.push(gist(&new));
    }
    let remark = || format!("The other side has some of the same ids, so {}.", listed(&changes));
    Vec::from_iter((!changes.is_empty()).then(remark))
}
