//! Raising units and putting them on the table.

use super::document::Document;
use super::{Draft, Part, Shelf, Value, references};
use crate::rulesets::{Accepts, PieceKind};
use crate::scenario::shipped_in;
use crate::words::{capitalised, spaced};
use crate::{Battle, PieceId, PieceView, RuleBook, Scenario, ScenarioError, Side, Spot};

/// The keys that tell one unit from another of the same troops.
const PERSONAL: [&str; 3] = ["id", "name", "at"];

/// A kind of unit, ready to be enlisted.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Stock {
    /// How one looks in the first side's colours.
    pub sample: PieceView,
    /// What it is: "Red foot · magazine rifle".
    pub kind: String,
    pub(super) entries: Vec<(&'static str, Value)>,
}

impl Draft {
    /// Every type of piece, once for each silhouette that the shipped scenarios give it, and armed as they arm it.
    /// A plain table has one for every look.
    pub fn stocks(&self) -> Vec<Stock> {
        let rules = self.sketch.rules;
        let examples = examples(rules);
        let mut bare = Self::blank_on(rules, Some(self.sketch.table.grid()));
        for (key, value) in self.document.entries(Part::Options) {
            bare.document.set(Part::Options, &key, Some(&value));
        }
        if self.sketch.has_house_rules() {
            self.lend_house_rules(Side::First, &mut bare);
        }
        let mut stocks = Vec::<Stock>::new();
        for kind in &rules.kinds {
            // A new type would otherwise have each of its model's, under the model's names.
            let is_new = rules.model(crate::house::UNIT, kind.word) != kind.word;
            for entries in outfits(rules, kind, &examples).into_iter().take(if is_new { 1 } else { usize::MAX }) {
                let mut draft = bare.clone();
                let Some(piece) =
                    draft.add(Shelf::Units(Side::First), &entries).ok().and_then(|part| draft.piece_in(part))
                else {
                    continue;
                };
                let battle = Battle::new(draft.sketch);
                let mut sample = battle.open_view().pieces.swap_remove(piece.index());
                if stocks.iter().any(|stock| stock.sample.name == sample.name) {
                    sample.name = capitalised(&spaced(sample.look));
                }
                if !stocks.iter().any(|stock| stock.entries[0] == entries[0] && stock.sample.look == sample.look) {
                    stocks.push(Stock { sample, kind: battle.card(piece).kind, entries });
                }
            }
        }
        stocks
    }

    /// Adds a unit to a side: on the table, or with no spot for its player to bring on.
    pub fn enlist(&mut self, side: Side, stock: &Stock, at: Option<Spot>) -> Result<Part, ScenarioError> {
        let entries: Vec<_> = stock.entries.iter().cloned().chain(at.map(|spot| ("at", spot.into()))).collect();
        self.add(Shelf::Units(side), &entries)
    }

    /// Adds another unit like this one, with no name and no place.
    pub fn duplicate(&mut self, piece: PieceId) -> Result<Part, ScenarioError> {
        let entries = self.document.entries(self.part_of(piece));
        let is_of_its_place = |key: &str| key == "aboard" || key == "facing" && self.sketch.table.size().is_some();
        let shared = entries.iter().filter(|(key, _)| !PERSONAL.contains(&key.as_str()) && !is_of_its_place(key));
        let shared: Vec<_> = shared.map(|(key, value)| (key.as_str(), value.clone())).collect();
        self.add(Shelf::Units(self.sketch.piece(piece).side), &shared)
    }

    /// Starts a piece on a spot and not aboard another, or with None takes it off the table.
    pub fn place(&mut self, piece: PieceId, at: Option<Spot>) -> Result<(), ScenarioError> {
        let part = self.part_of(piece);
        self.change(|document, sketch| {
            if at.is_none() && sketch.table.size().is_some() {
                document.set(part, "facing", None);
            }
            document.set(part, "at", at.map(Value::from).as_ref());
            document.set(part, "aboard", None);
        })
    }

    /// Turns a piece, or a ghost in a plan, as near as it can to so many degrees clockwise from north.
    pub fn face(&mut self, part: Part, degrees: f64) -> Result<(), ScenarioError> {
        let table = &self.sketch.table;
        let facing = match table.size() {
            Some(_) => Value::Number(degrees.round().rem_euclid(360.0)),
            None => table.facing_nearest(degrees).word().into(),
        };
        self.set(part, "facing", Some(facing))
    }
}

/// After a unit's type has changed: it loses the keys that no longer apply, and gets those that it needs.
pub(super) fn refit(document: &mut Document, sketch: &Scenario, side: Side, index: usize) {
    let (rules, part) = (sketch.rules, Part::On(Shelf::Units(side), index));
    let word = document.get(part, "type");
    let Some(kind) = rules.kinds.iter().find(|kind| word.as_ref().is_some_and(|word| word.is(kind.word))) else {
        return;
    };
    if references::piece_in(sketch, part).is_some_and(|piece| sketch.piece(piece).kind == kind.word) {
        return;
    }
    let outfit = outfits(rules, kind, &examples(rules)).swap_remove(0);
    for key in rules.keys.iter().map(|key| key.word).filter(|key| !kind.optional.contains(key)).chain(["hits"]) {
        document.set(part, key, outfit.iter().find(|(given, _)| *given == key).map(|(_, value)| value));
    }
}

fn examples(rules: &RuleBook) -> Vec<Document> {
    shipped_in(rules.id).map(|(_, text)| Document::of(text)).collect()
}

/// The keys of each example of a type, `type` first. Failing any, each key that it needs has its first value.
fn outfits(rules: &RuleBook, kind: &PieceKind, examples: &[Document]) -> Vec<Vec<(&'static str, Value)>> {
    let typed = || [("type", Value::from(kind.word))].into_iter();
    if let Some(latitude) = rules.latitude {
        return (latitude.looks)(kind.role)
            .into_iter()
            .map(|look| typed().chain([("look", look.into())]).collect())
            .collect();
    }
    let outfit = |example: &Document, part: Part| {
        let telling = kind.required.iter().chain(kind.optional);
        typed().chain(telling.filter_map(|&key| Some((key, example.get(part, key)?)))).collect()
    };
    let model = rules.model(crate::house::UNIT, kind.word);
    let mut outfits: Vec<Vec<_>> = Vec::new();
    for example in examples {
        let units = example.units().into_iter().rev();
        let alike = units.filter(|&part| example.get(part, "type").is_some_and(|word| word.is(model)));
        outfits.extend(alike.map(|part| outfit(example, part)));
    }
    let needed = rules.keys.iter().filter(|key| kind.required.contains(&key.word));
    let first = needed.filter_map(|key| {
        let value = match &key.accepts {
            Accepts::Words(words) => (*words.first()?).into(),
            Accepts::List(words) => words.iter().take(1).copied().collect(),
            Accepts::Number(range) => (*range.end()).into(),
            Accepts::Flag => Value::Flag(false),
        };
        Some((key.word, value))
    });
    if outfits.is_empty() || kind.required.is_empty() {
        outfits.push(typed().chain(first).collect());
    }
    // The plainest first, so that an optional key is kept only where it makes another silhouette.
    outfits.sort_by_key(Vec::len);
    outfits
}
