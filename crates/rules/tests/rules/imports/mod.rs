//! Maps from the Memoir '44 editor.

mod files;
mod forces;
mod ground;

use std::sync::Arc;

use sandtable_rules::internal::Import;
use sandtable_rules::{Battle, Cell, Role, RuleBook, Scenario, Side};
use serde_json::{Value, json};

/// A file in the making, of a standard board.
struct Map(Value);

impl Map {
    fn blank() -> Self {
        Self(json!({
            "game_info": { "side_player1": "AXIS", "side_player2": "ALLIES", "victory_player1": 3, "victory_player2": 3 },
            "board": { "type": "STANDARD", "face": "COUNTRY", "hexagons": [], "labels": [] },
        }))
    }

    /// With a unit of each side, in A1 and A9.
    fn new() -> Self {
        Self::blank().lay("unit", "infger", "A1").lay("unit", "infus", "A9")
    }

    fn add(mut self, list: &str, cell: &str, mut entry: Value) -> Self {
        let cell: Cell = cell.parse().expect("a cell");
        (entry["row"], entry["col"]) = (cell.row().into(), (2 * cell.column() + cell.row() % 2).into());
        self.0["board"][list].as_array_mut().expect("a list").push(entry);
        self
    }

    fn hex(self, cell: &str, contents: Value) -> Self {
        self.add("hexagons", cell, contents)
    }

    fn lay(self, key: &str, name: &str, cells: &str) -> Self {
        cells.split(' ').fold(self, |map, cell| map.hex(cell, json!({ key: { "name": name } })))
    }

    fn label(self, cell: &str, lines: &[&str]) -> Self {
        self.add("labels", cell, json!({ "text": lines }))
    }

    fn set(mut self, section: &str, key: &str, value: Value) -> Self {
        self.0[section][key] = value;
        self
    }

    fn import(&self, id: &str) -> Import {
        Import::from_bytes("maps/field.m44", self.0.to_string().as_bytes(), rules(id)).expect("it is imported")
    }

    /// The scenario, which has no warnings, and the notes.
    #[track_caller]
    fn under(&self, id: &str) -> (Arc<Scenario>, Notes) {
        let import = self.import(id);
        let scenario = Scenario::parse("field.toml", &import.text).expect("it is valid");
        assert!(import.is_playable && scenario.warnings.is_empty(), "{:?}", scenario.warnings);
        (scenario, Notes(import.unmapped))
    }
}

struct Notes(Vec<String>);

impl Notes {
    #[track_caller]
    fn include(&self, lines: &[&str]) {
        for line in lines {
            assert!(self.0.iter().any(|note| note == line), "{line:?} is not in {:#?}", self.0);
        }
    }
}

fn rules(id: &str) -> &'static RuleBook {
    RuleBook::all().iter().find(|rules| rules.id == id).expect("a rule set")
}

fn importers() -> impl Iterator<Item = &'static str> {
    RuleBook::all().iter().filter(|rules| rules.can_import()).map(|rules| rules.id)
}

/// A side's units as "foot A9".
fn units(scenario: &Arc<Scenario>, side: Side) -> Vec<String> {
    let view = Battle::new(Arc::clone(scenario)).view(side);
    let units = view.pieces.iter().filter(|piece| piece.side == side && piece.role != Role::Leader);
    units.map(|unit| format!("{} {}", scenario.piece(unit.id).kind, unit.place.cell().expect("it is placed"))).collect()
}

fn names(cells: &[Cell]) -> String {
    let mut cells = cells.to_vec();
    cells.sort();
    cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")
}

/// Each piece as "woods Name: A1 B1", in alphabetical order.
fn terrain(scenario: &Scenario) -> Vec<String> {
    let told = scenario.terrain.iter().map(|feature| {
        let name = feature.name.as_ref().map(|name| format!(" {name}")).unwrap_or_default();
        format!("{}{name}: {}", feature.kind.word, names(&feature.cells))
    });
    let mut told: Vec<_> = told.collect();
    told.sort();
    told
}
