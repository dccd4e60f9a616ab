//! How large anything that is read may be. `docs/limits.md` states them.

use std::fs::File;
use std::io::{self, Read};
use std::ops::RangeInclusive;
use std::path::Path;

const MEGABYTE: usize = 1 << 20;

/// In bytes of UTF-8: a scenario, a campaign, an army, house rules or settings.
pub(crate) const LARGEST_TEXT: usize = 2 * MEGABYTE;
pub(crate) const LARGEST_SAVE: usize = 32 * MEGABYTE;
/// A full board with its story in every language takes a small part of this.
pub(crate) const LARGEST_MAP: usize = MEGABYTE;
/// Brackets within brackets, or parts of a dotted key.
pub(crate) const DEEPEST: usize = 20;
/// The same in JSON, where it is serde_json's.
const DEEPEST_JSON: usize = 127;
pub(crate) const MOST_KEYS: usize = 200;
/// Of each severity, for one file.
pub(crate) const MOST_PROBLEMS: usize = 100;

/// In characters.
pub(crate) const LONGEST_NAME: usize = 500;
/// A campaign's names are put together into those of its battles.
pub(crate) const LONGEST_CAMPAIGN_NAME: usize = 100;
pub(crate) const LONGEST_PROSE: usize = 50_000;

pub(crate) const LONGEST_EDGE: u16 = 200;
/// In millimetres.
pub(crate) const FREE_EDGES: RangeInclusive<u16> = 200..=6000;
pub(crate) const CELL_SIZES: RangeInclusive<u16> = 5..=2000;
pub(crate) const TURNS: RangeInclusive<u16> = 1..=999;
/// Of an outline or a path.
pub(crate) const MOST_POINTS: usize = 200;

/// How many sections there may be under one key, and what to call them.
#[derive(Clone, Copy)]
pub(crate) struct Most(pub(crate) usize, pub(crate) &'static str);

/// Each may take some hundreds of bytes once it is read, however short it is in the file.
pub(crate) const SAVED_VALUES: Most = Most(2_000_000, "values in a save");
pub(crate) const PIECES: Most = Most(500, "pieces");
/// On a grid there may be one for each cell, as the planner could paint them.
pub(crate) const TERRAIN: Most = Most(40_000, "pieces of terrain");
pub(crate) const FREE_TERRAIN: Most = Most(500, "pieces of terrain on a free table");
pub(crate) const OBJECTIVES: Most = Most(100, "objectives");
pub(crate) const HINTS: Most = Most(1000, "hints");
pub(crate) const PHASES: Most = Most(50, "phases of a plan");
pub(crate) const MARKINGS: Most = Most(500, "markings of a kind in a phase");
pub(crate) const HOUSE_RULES: Most = Most(2000, "house rules in a file");
pub(crate) const HOUSE_RULE_FILES: Most = Most(20, "files of house rules");
pub(crate) const NEW_TYPES: Most = Most(100, "new types");
pub(crate) const REGIMENTS: Most = Most(100, "regiments on a side");
pub(crate) const COMMANDERS: Most = Most(100, "commanders on a side");

impl Most {
    pub(crate) fn refusal(self) -> String {
        format!("there may be at most {} {}", self.0, self.1)
    }
}

/// A file's first bytes: all of them, or else one more than `most`. It may be a pipe that never ends.
pub(crate) fn read_up_to(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
}

pub(crate) fn too_large(most: usize, what: &str) -> String {
    format!("it is over {} MB, which is too large for {what}", most / MEGABYTE)
}

/// The parser's complaint, unless that is of the depth.
pub(crate) fn json_fault(error: &serde_json::Error) -> String {
    match error.to_string() {
        fault if fault.starts_with("recursion limit") => format!("it is nested more than {DEEPEST_JSON} deep"),
        fault => fault,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_manual_states_each() {
        let manual = std::fs::read_to_string("../../docs/limits.md").unwrap().replace(',', "").to_lowercase();
        let row = |subject: &str| manual.lines().find(|line| line.starts_with(&format!("| {subject}"))).unwrap();
        let range = |range: RangeInclusive<u16>| format!("{} to {}", range.start(), range.end());
        let counts = [PIECES, TERRAIN, FREE_TERRAIN, OBJECTIVES, HINTS, PHASES, MARKINGS, HOUSE_RULES];
        let counts = counts.into_iter().chain([SAVED_VALUES, HOUSE_RULE_FILES, NEW_TYPES, REGIMENTS, COMMANDERS]);
        let others = [
            ("a scenario campaign", format!("{} mb", LARGEST_TEXT / MEGABYTE)),
            ("a saved game", format!("{} mb", LARGEST_SAVE / MEGABYTE)),
            ("a map to import", format!("{} mb", LARGEST_MAP / MEGABYTE)),
            ("nesting in toml", DEEPEST.to_string()),
            ("nesting in json", DEEPEST_JSON.to_string()),
            ("keys in one section", MOST_KEYS.to_string()),
            ("errors listed", MOST_PROBLEMS.to_string()),
            ("a name", LONGEST_NAME.to_string()),
            ("a campaign's names", LONGEST_CAMPAIGN_NAME.to_string()),
            ("a briefing", LONGEST_PROSE.to_string()),
            ("columns and rows", range(1..=LONGEST_EDGE)),
            ("a free table", range(FREE_EDGES)),
            ("the size of a cell", range(CELL_SIZES)),
            ("turns", range(TURNS)),
            ("points in", MOST_POINTS.to_string()),
        ];
        for (subject, figure) in counts.map(|most| (most.1, most.0.to_string())).chain(others) {
            assert!(row(subject).contains(&format!("| {figure} ")), "{subject}: {figure}");
        }
    }

    #[test]
    fn json_may_be_as_deep_as_is_stated_and_no_deeper() {
        let nested = |depth| serde_json::from_str::<serde_json::Value>(&("[".repeat(depth) + &"]".repeat(depth)));
        assert!(nested(DEEPEST_JSON).is_ok());
        assert!(json_fault(&nested(DEEPEST_JSON + 1).unwrap_err()).contains("nested more than"));
    }
}
