//! From a scenario's text to a valid [`Scenario`]: its heading, table and terrain.

use toml::de::DeTable;

use super::section::Section;
use super::{Feature, Problems, Scenario, ScenarioError, armies, syntax, terms};
use crate::{RuleBook, Table};

const FORMAT: u16 = 1;
const THEATRES: [&str; 4] = ["savanna", "desert", "riverland", "highland"];
const LONGEST_EDGE: u16 = 200;
pub(super) const KEYS: [&str; 14] = [
    "format",
    "title",
    "rules",
    "briefing",
    "theatre",
    "turns",
    "first",
    "winner-at-limit",
    "options",
    "table",
    "terrain",
    "side",
    "objective",
    "hint",
];

pub(super) fn scenario(file: &str, text: &str) -> Result<Scenario, ScenarioError> {
    let problems = Problems::new(file, text);
    let document = DeTable::parse(text).map_err(|error| {
        let line = problems.line_of(error.span().map_or(0, |span| span.start));
        syntax::report(&problems, text, line, error.message());
        problems.errors()
    })?;
    if document.get_ref().is_empty() {
        problems.error(1, "the file is empty; a scenario starts with format = 1, a title and its rules");
        return Err(problems.errors());
    }
    let root = Section::new(&problems, "a scenario", 1, document.get_ref());

    let mut scenario = contents(&root, text).filter(|_| !problems.has_errors()).ok_or_else(|| problems.errors())?;
    (scenario.rules.vet)(&scenario, &problems);
    terms::warn_of_the_impossible(&scenario, &root);
    scenario.warnings = problems.warnings();
    if problems.has_errors() { Err(problems.errors()) } else { Ok(scenario) }
}

/// None only after an error has been reported.
fn contents(root: &Section, text: &str) -> Option<Scenario> {
    if let Some(format) = root.number("format", 1..=u16::MAX).filter(|&format| format > FORMAT) {
        let cause = format!("this is format {format}, from a newer Sandtable; this one reads format {FORMAT}");
        root.problems.error(root.line_of("format"), cause);
        return None;
    }
    root.keys(&KEYS, &["format", "title", "rules", "table", "side"]);
    let rules = root.choice("rules", RuleBook::all(), |rules| rules.id)?;
    if let Some(options) = root.section("options", "[options], under these rules,") {
        options.keys(&[], &[]);
    }
    let table = table(&root.section("table", "[table]")?, rules);
    let (terrain, ground) = terrain(root, rules, &table);
    let (sides, pieces) = armies::read(root, rules, &table)?;
    let turns = root.number("turns", 1..=999).unwrap_or(rules.turns);
    Some(Scenario {
        title: root.text("title").unwrap_or_default().into(),
        briefing: root.text("briefing").unwrap_or_default().into(),
        rules,
        theatre: root.word("theatre", &THEATRES).unwrap_or(THEATRES[0]),
        turns,
        objectives: terms::objectives(root, &sides, &table),
        hints: terms::hints(root, &sides, rules),
        first: terms::side(root, "first", &sides),
        winner_at_limit: terms::side(root, "winner-at-limit", &sides),
        warnings: Vec::new(),
        source: text.into(),
        table,
        terrain,
        ground,
        sides,
        pieces,
    })
}

/// A size in error is read as the largest, so that no cell is blamed for it.
fn table(section: &Section, rules: &RuleBook) -> Table {
    section.keys(&["grid", "columns", "rows", "cell"], &["grid", "columns", "rows"]);
    if section.word("grid", &["hex", "square", "free"]).is_some_and(|grid| grid != rules.grid.word()) {
        let cause = format!("{} is played on a \"{}\" grid", rules.title, rules.grid.word());
        section.problems.error(section.line_of("grid"), cause);
    }
    if section.text("cell").is_some_and(|size| !is_a_length(size)) {
        section.problems.error(section.line_of("cell"), "\"cell\" must be a length, such as \"5in\" or \"125mm\"");
    }
    let [columns, rows] =
        ["columns", "rows"].map(|key| section.number(key, 1..=LONGEST_EDGE).unwrap_or(LONGEST_EDGE) as u8);
    Table::new(rules.grid, columns, rows)
}

fn is_a_length(text: &str) -> bool {
    let text = text.to_lowercase();
    let number = ["in", "mm", "cm"].iter().find_map(|unit| text.strip_suffix(unit));
    number.and_then(|number| number.trim().parse::<f32>().ok()).is_some_and(|length| length.is_finite() && length > 0.0)
}

/// The features, and for each cell the one that it is in. Where two overlap the later has the cell, except that a
/// crossing always keeps its cell from the water that it crosses.
fn terrain(root: &Section, rules: &'static RuleBook, table: &Table) -> (Vec<Feature>, Vec<Option<usize>>) {
    let kinds: Vec<_> = rules.terrain.iter().collect();
    let mut features = Vec::<Feature>::new();
    let mut ground = vec![None::<usize>; table.area()];
    for section in root.sections("terrain", "terrain") {
        section.keys(&["type", "name", "cells"], &["type", "cells"]);
        let cells = section.cells("cells", table);
        let Some(kind) = section.choice("type", &kinds, |kind| kind.word) else { continue };
        for &cell in &cells {
            let slot = &mut ground[table.index(cell)];
            match slot.map(|earlier| features[earlier].kind) {
                Some(earlier) if earlier.crosses == Some(kind.word) => continue,
                Some(earlier) if earlier.word != kind.word && kind.crosses != Some(earlier.word) => {
                    let cause = format!("{cell} is both {} and {}; it is played as {1}", earlier.word, kind.word);
                    section.problems.warn(section.line_of("cells"), cause);
                }
                _ => {}
            }
            *slot = Some(features.len());
        }
        features.push(Feature { kind, name: section.text("name").map(String::from), cells });
    }
    for (index, feature) in features.iter_mut().enumerate() {
        feature.cells.retain(|&cell| ground[table.index(cell)] == Some(index));
    }
    (features, ground)
}
