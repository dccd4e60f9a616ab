//! Random battles: two equal forces across a stretch of backwoods that is the same from either edge.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::edition::Edition;
use crate::Cell;

const COLUMNS: u8 = 12;
const ROWS: u8 = 8;
const FORCE: [&str; 10] =
    ["light", "warriors", "line", "line", "grenadiers", "line", "line", "light-artillery", "light", "warriors"];
const COUNTRY: [(&str, usize); 4] = [("woods", 5), ("fields", 2), ("buildings", 1), ("hill", 1)];

pub(super) fn generate(seed: u64) -> String {
    let mut lot = Pcg32::seed_from_u64(seed);
    let edition = Edition::ALL[lot.random_range(0..Edition::ALL.len())].word();
    let mut text = format!(
        "format = 1\ntitle = \"A meeting in the woods\"\nrules = \"french-indian\"\n\
         briefing = \"Two columns meet on the frontier. Break more than half of the enemy's units.\"\n\n\
         [options]\nedition = \"{edition}\"\n\n[table]\ngrid = \"square\"\ncolumns = {COLUMNS}\nrows = {ROWS}\n"
    );
    let mut free: Vec<_> =
        (2..ROWS / 2).flat_map(|row| (0..COLUMNS).map(move |column| Cell::new(column, row))).collect();
    free.shuffle(&mut lot);
    for (kind, count) in COUNTRY {
        let cells: Vec<_> = free.drain(..count).map(|cell| format!("\"{cell}\", \"{}\"", opposite(cell))).collect();
        text += &format!("\n[[terrain]]\ntype = \"{kind}\"\ncells = [{}]\n", cells.join(", "));
    }
    for (name, edge) in [("British", "south"), ("French", "north")] {
        text += &format!("\n[[side]]\nname = \"{name}\"\nedge = \"{edge}\"\nunit = [\n");
        for (column, kind) in (1..).zip(FORCE).chain([(5, "commander"), (9, "captain")]) {
            let cell = if edge == "north" { Cell::new(column, 1) } else { opposite(Cell::new(column, 1)) };
            text += &format!("  {{ type = \"{kind}\", at = \"{cell}\" }},\n");
        }
        text += "]\n";
    }
    text
}

fn opposite(cell: Cell) -> Cell {
    Cell::new(COLUMNS - 1 - cell.column(), ROWS - 1 - cell.row())
}
