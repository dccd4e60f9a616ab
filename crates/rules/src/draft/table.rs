//! The table as a whole: its size, and rolling one.

use super::document::Document;
use super::{Draft, Part, Shelf, Value, references};
use crate::{Cell, Grid, MarkingKind, RuleBook, Scenario, ScenarioError, Spot};

/// The keys of `[table]` for a rule set's own kind of table.
pub(super) fn usual(rules: &RuleBook, grid: Option<Grid>) -> String {
    let battle = grid.and_then(|grid| rolled(rules, grid, 0)).unwrap_or_else(|| Document::of(&rules.generate(0)));
    let entries = battle.entries(Part::Table);
    entries.iter().map(|(key, value)| format!("{key} = {}\n", value.written())).collect()
}

/// The first random battle from this seed on that has this grid, if one is soon found.
fn rolled(rules: &RuleBook, grid: Grid, seed: u64) -> Option<Document> {
    let mut battles = (0..20).map(|more| Document::of(&rules.generate(seed.wrapping_add(more))));
    battles.find(|battle| battle.get(Part::Table, "grid").is_some_and(|word| word.is(grid.word())))
}

impl Draft {
    /// Replaces the table and its terrain with those of a random battle. The forces stay, as far as they fit.
    pub fn roll_table(&mut self, seed: u64) -> Result<(), ScenarioError> {
        let Some(rolled) = rolled(self.sketch.rules, self.sketch.table.grid(), seed) else { return Ok(()) };
        self.change(|document, sketch| {
            for part in document.parts(Shelf::Terrain) {
                references::release(document, sketch, part);
                document.remove(part);
            }
            document.set(Part::Top, "theatre", rolled.get(Part::Top, "theatre").as_ref());
            for (key, value) in rolled.entries(Part::Table) {
                document.set(Part::Table, &key, Some(&value));
            }
            crop(document, sketch);
            for index in 0..rolled.count(Shelf::Terrain) {
                let entries = rolled.entries(Part::On(Shelf::Terrain, index));
                let entries: Vec<_> = entries.iter().map(|(key, value)| (key.as_str(), value.clone())).collect();
                document.add(Shelf::Terrain, &entries);
            }
        })
    }
}

/// After `[table]` has changed from what `sketch` has: takes off it whatever no longer fits.
pub(super) fn crop(document: &mut Document, sketch: &Scenario) {
    let length = |key| document.get(Part::Table, key).and_then(|length| length.number()).unwrap_or(f64::INFINITY);
    let [columns, rows, width, depth] = ["columns", "rows", "width", "depth"].map(length);
    let has = |cell: Cell| f64::from(cell.column()) < columns && f64::from(cell.row()) < rows;
    let fitted = |place: &Value| match place.spot() {
        Some(Spot::Cell(cell)) if sketch.table.size().is_none() && !has(cell) => None,
        Some(Spot::Point([x, y])) if x > width || y > depth => Some(Spot::Point([x.min(width), y.min(depth)]).into()),
        _ => Some(place.clone()),
    };
    let is_off = |document: &Document, part, key| {
        let value = document.get(part, key);
        let places =
            value.iter().flat_map(|value| if key == "at" { std::slice::from_ref(value) } else { value.items() });
        places.into_iter().any(|place| fitted(place).as_ref() != Some(place))
    };
    for key in ["cells", "outline", "path"] {
        references::rewrite_lists(document, Shelf::Terrain, key, fitted);
    }
    references::rewrite_lists(document, Shelf::Objectives, "hold", fitted);
    let is_regridded = document.get(Part::Table, "grid").is_some_and(|grid| !grid.is(sketch.table.grid().word()));
    for part in document.units() {
        if is_off(document, part, "at") {
            document.set(part, "at", None);
            if sketch.table.size().is_some() {
                document.set(part, "facing", None);
            }
        }
    }
    for part in document.markings() {
        let Part::On(Shelf::Markings(_, kind), _) = part else { continue };
        if is_off(document, part, MarkingKind::extent(kind, &sketch.table).0) {
            document.remove(part);
        }
    }
    for part in [document.units(), document.markings()].concat().into_iter().filter(|_| is_regridded) {
        document.set(part, "facing", None);
    }
}
