//! What an import could not carry over, with like things together.

use std::collections::{BTreeMap, BTreeSet};

use super::loose::one_line;
use crate::Cell;

/// The room for a comment on its line.
const WIDTH: usize = 116;

/// The gravest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Heading {
    Wanted,
    LeftOut,
    Changed,
    Added,
}

/// Each note's cells, by row and column.
#[derive(Default)]
pub(super) struct Notes(BTreeMap<(Heading, String), BTreeSet<(u8, u8)>>);

impl Notes {
    pub(super) fn add(&mut self, heading: Heading, what: &str, cells: impl IntoIterator<Item = Cell>) {
        let known = self.0.entry((heading, one_line(what))).or_default();
        known.extend(cells.into_iter().map(|cell| (cell.row(), cell.column())));
    }

    pub(super) fn lines(&self) -> Vec<String> {
        let line = |((heading, what), cells): (&(Heading, String), &BTreeSet<_>)| {
            let heading = match heading {
                Heading::Wanted => "Needs units",
                Heading::LeftOut => "Left out",
                Heading::Changed => "Changed",
                Heading::Added => "Added",
            };
            if cells.is_empty() { format!("{heading}: {what}") } else { format!("{heading}: {what} ({})", runs(cells)) }
        };
        self.0.iter().map(line).collect()
    }
}

/// Three or more in a row are told by their ends: "C1 to F1, A2, B2".
fn runs(cells: &BTreeSet<(u8, u8)>) -> String {
    let cells: Vec<_> = cells.iter().map(|&(row, column)| Cell::new(column, row)).collect();
    let runs = cells.chunk_by(|west, east| west.row() == east.row() && west.column() + 1 == east.column());
    let told = runs.flat_map(|run| match run {
        [first, _, .., last] => vec![format!("{first} to {last}")],
        few => few.iter().map(Cell::to_string).collect(),
    });
    told.collect::<Vec<_>>().join(", ")
}

/// The notes as a comment for the foot of the scenario.
pub(super) fn comment(notes: &[String]) -> String {
    let mut lines = vec![String::from("# Imported from Memoir '44, with these differences.")];
    for note in notes {
        let mut line = String::from("# -");
        for word in note.split(' ') {
            if line.len() + word.len() > WIDTH {
                lines.push(std::mem::replace(&mut line, "#  ".into()));
            }
            line = line + " " + word;
        }
        lines.push(line);
    }
    lines.join("\n") + "\n"
}
