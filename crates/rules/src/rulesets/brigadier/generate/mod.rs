//! Random Brigadier battles: two equal lines, with a little terrain between them.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::profile::WEAPONS;
use crate::Cell;

const COLUMNS: u8 = 13;
const ROWS: u8 = 9;
/// The line from left to right: the types that may take each place.
const LINE: [&[&str]; 9] = [
    &["cavalry", "light-cavalry"],
    &["infantry", "militia"],
    &["infantry"],
    &["infantry"],
    &["foot-artillery", "light-artillery", "horse-artillery"],
    &["infantry"],
    &["infantry"],
    &["infantry", "militia", "skirmishers"],
    &["skirmishers", "cavalry"],
];
/// The places in the line that have a general.
const COMMANDS: [u8; 2] = [2, 6];

pub(super) fn generate(seed: u64) -> String {
    let mut lot = Pcg32::seed_from_u64(seed);
    let grid = if lot.random_bool(0.5) { "hex" } else { "square" };
    let weapon = WEAPONS[lot.random_range(0..WEAPONS.len())].word;
    let line: Vec<_> = LINE.iter().filter_map(|kinds| kinds.choose(&mut lot).copied()).collect();
    let mut sections = vec![
        "format = 1\ntitle = \"A Meeting of Brigades\"\nrules = \"brigadier\"\n\
         briefing = \"Two equal forces face each other across farmland. Destroy half of the enemy's units.\"\n"
            .to_owned(),
        format!("[table]\ngrid = \"{grid}\"\ncolumns = {COLUMNS}\nrows = {ROWS}\n"),
    ];
    // Each kind has a pair of columns to itself, and a twin on the far side, so that neither army is favoured.
    for (kind, column) in [("woods", 0), ("hill", 2), ("town", 4)] {
        let cell = Cell::new(column + lot.random_range(0..2), lot.random_range(2..ROWS - 2));
        sections.push(format!("[[terrain]]\ntype = \"{kind}\"\ncells = [\"{cell}\", \"{}\"]\n", opposite(cell)));
    }
    for (name, edge) in [("Southern Division", "south"), ("Northern Division", "north")] {
        let mut entries = String::new();
        for (place, kind) in (0..).zip(&line) {
            let cell = Cell::new(2 + place, ROWS - 2);
            let at = if edge == "south" { cell } else { opposite(cell) };
            let arms =
                if ["infantry", "militia"].contains(kind) { format!(", weapon = \"{weapon}\"") } else { String::new() };
            entries += &format!("  {{ type = \"{kind}\"{arms}, at = \"{at}\" }},\n");
            if COMMANDS.contains(&place) {
                entries += &format!("  {{ type = \"general\", at = \"{at}\" }},\n");
            }
        }
        sections.push(format!("[[side]]\nname = \"{name}\"\nedge = \"{edge}\"\nunit = [\n{entries}]\n"));
    }
    sections.join("\n")
}

fn opposite(cell: Cell) -> Cell {
    Cell::new(COLUMNS - 1 - cell.column(), ROWS - 1 - cell.row())
}
