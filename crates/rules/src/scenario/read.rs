//! From a scenario's text to a valid [`Scenario`]: its heading, table and terrain.

use super::army_file::ARMY;
use super::section::Section;
use super::{
    COPIES, Form, Library, Problem, SHARED, Scenario, ScenarioError, armies, house_rules, plan, terms, terrain, vetting,
};
use crate::limits::{FREE_EDGES, LARGEST_TEXT, LONGEST_EDGE, TURNS, too_large};
use crate::{Grid, RuleBook, Table};

pub(crate) const THEATRES: [&str; 10] =
    ["savanna", "desert", "riverland", "highland", "farmland", "prairie", "backwoods", "lowlands", "bocage", "colony"];
const KEYS: [&str; 19] = [
    "format",
    "title",
    "rules",
    "briefing",
    "theatre",
    "turns",
    "seed",
    "first",
    "winner-at-limit",
    "options",
    "table",
    "terrain",
    "side",
    "objective",
    "hint",
    "plan",
    crate::house::SECTION,
    SHARED,
    COPIES,
];

static FORM: Form = Form { what: "a scenario", keys: &KEYS };

pub(super) fn scenario(file: &str, text: &str, library: &Library) -> Result<Scenario, ScenarioError> {
    let text = text.trim_start_matches('\u{feff}');
    let (scenario, warnings) = FORM.read(file, text, |root| {
        let scenario = contents(root, text, library)?;
        vetting::overlook_the_flawed(&scenario, root);
        vetting::vet(&scenario, root);
        Some(scenario)
    })?;
    Ok(Scenario { warnings, ..scenario })
}

/// A scenario that may be unfinished, with its errors. It can be drawn, but not played unless it has none. Every
/// piece in the text is in it, or it is refused.
pub(crate) fn sketch(file: &str, text: &str, library: &Library) -> Result<(Scenario, Vec<Problem>), ScenarioError> {
    let ((scenario, errors), warnings) = FORM.read(file, text, |root| {
        let scenario = contents(root, text, library)?;
        if root.problems.are_spoilt() || !armies::are_whole(root, &scenario) {
            vetting::overlook_the_flawed(&scenario, root);
            vetting::vet(&scenario, root);
            return None;
        }
        vetting::vet(&scenario, root);
        Some((scenario, root.problems.errors().problems))
    })?;
    Ok((Scenario { warnings, ..scenario }, errors))
}

/// None only after an error has been reported.
fn contents(root: &Section, text: &str, library: &Library) -> Option<Scenario> {
    if root.has("campaign") {
        root.problems.error(root.line_of("campaign"), "this is a campaign, not a scenario");
        return None;
    }
    if root.has(ARMY) {
        let cause = "this is an army, not a scenario; open a scenario in the planner, and load it into a side";
        root.problems.error(root.line_of(ARMY), cause);
        return None;
    }
    if root.has(crate::house::SECTION) && !root.has("table") && !root.has("side") {
        root.problems
            .error(1, format!("these are house rules, not a scenario; a scenario names them with \"{SHARED}\""));
        return None;
    }
    root.keys(&KEYS, &["format", "title", "rules", "table", "side"]);
    let (title, briefing) = (root.text("title").unwrap_or_default(), root.prose("briefing").unwrap_or_default());
    let (theatre, turns) = (root.word("theatre", &THEATRES), root.number("turns", TURNS));
    let seed = root.number("seed", 0..=u16::MAX).map(u64::from);
    let (rules, options) = root.rules_and_options()?;
    let (rules, library) = house_rules::read(root, rules, &options, library);
    let measures = root.section("table", "[table]")?;
    let grid = grid(&measures, rules);
    let rules = rules.on(grid);
    let (table, cell_size) = (table(&measures, grid, rules), measures.cell_size().unwrap_or(rules.cell_size));
    let (terrain, ground) = terrain::read(root, rules, &table);
    let (sides, pieces) = armies::read(root, rules, &table, &options)?;
    let (winner_at_limit, source) = (terms::side(root, "winner-at-limit", &sides), library.bound_into(text));
    if source.len() > LARGEST_TEXT {
        // A save carries them all as one text, which must open again.
        root.problems.error(root.line_of(SHARED), too_large(LARGEST_TEXT, "a scenario with its house rules"));
    }
    let mut scenario = Scenario {
        title: title.into(),
        briefing: briefing.into(),
        rules,
        theatre: theatre.unwrap_or(rules.theatre),
        turns: rules.turns,
        seed,
        objectives: terms::objectives(root, &sides, &table, &terrain),
        hints: terms::hints(root, &sides, rules),
        first: terms::side(root, "first", &sides),
        winner_at_limit: None,
        plan: Vec::new(),
        warnings: Vec::new(),
        written: None,
        source,
        library,
        table,
        cell_size,
        terrain,
        ground,
        options,
        sides,
        pieces,
    };
    if let Some(set_terms) = rules.terms {
        set_terms(&mut scenario);
    }
    let (turns, winner_at_limit) = (turns.unwrap_or(scenario.turns), winner_at_limit.or(scenario.winner_at_limit));
    Some(Scenario { turns, winner_at_limit, plan: plan::read(root, &scenario), ..scenario })
}

/// One in error is read as the rules' first.
fn grid(section: &Section, rules: &RuleBook) -> Grid {
    let word = section.word("grid", &["hex", "square", "free"]);
    let grid = rules.grids.iter().copied().find(|grid| Some(grid.word()) == word);
    if word.is_some() && grid.is_none() {
        let valid: Vec<_> = rules.grids.iter().map(|grid| format!("\"{}\"", grid.word())).collect();
        let cause = format!("{} is played on a {} grid", rules.title, valid.join(" or "));
        section.problems.error(section.line_of("grid"), cause);
    }
    grid.unwrap_or(rules.grids[0])
}

/// A size in error is read as the largest, so that no cell is blamed for it.
fn table(section: &Section, grid: Grid, rules: &RuleBook) -> Table {
    if grid == Grid::Free {
        section.keys(&["grid", "width", "depth"], &["grid", "width", "depth"]);
        let size = ["width", "depth"].map(|key| section.number(key, FREE_EDGES).unwrap_or(*FREE_EDGES.end()).into());
        return Table::free(size, rules.cell_size.into());
    }
    section.keys(&["grid", "columns", "rows", "cell"], &["grid", "columns", "rows"]);
    let [columns, rows] =
        ["columns", "rows"].map(|key| section.number(key, 1..=LONGEST_EDGE).unwrap_or(LONGEST_EDGE) as u8);
    Table::new(grid, columns, rows, rules.diagonals)
}
