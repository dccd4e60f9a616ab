//! A scenario's objectives and hints.

use super::section::Section;
use super::{Army, Goal, Hint, Objective, Scenario};
use crate::words::counted;
use crate::{BySide, Cell, Edge, RuleBook, Side, Table};

/// The side that a key names.
pub(super) fn side(section: &Section, key: &str, sides: &BySide<Army>) -> Option<Side> {
    section.choice(key, &Side::BOTH, |side| &sides[side].name)
}

pub(super) fn objectives(root: &Section, sides: &BySide<Army>, table: &Table) -> Vec<Objective> {
    let read = |section: Section| {
        let goal = if section.has("exit") { exit(&section) } else { hold(&section, table) };
        let (side, goal) = (side(&section, "side", sides)?, goal?);
        Some(Objective { side, text: section.text("name").map_or_else(|| describe(&goal), String::from), goal })
    };
    root.sections("objective", "an objective").into_iter().filter_map(read).collect()
}

fn exit(section: &Section) -> Option<Goal> {
    section.keys(&["side", "name", "exit", "units"], &["side", "units"]);
    let (edge, units) = (section.choice("exit", &Edge::ALL, Edge::word), section.number("units", 1..=500));
    Some(Goal::Exit { edge: edge?, units: units? })
}

fn hold(section: &Section, table: &Table) -> Option<Goal> {
    section.keys(&["side", "name", "hold", "need", "at-once", "exit"], &["side", "hold"]);
    let had_errors = section.problems.has_errors();
    let cells = section.cells("hold", table);
    if cells.is_empty() {
        if !had_errors {
            section.problems.error(section.line_of("hold"), "\"hold\" needs at least one cell of the table");
        }
        return None;
    }
    let need = section.number("need", 1..=cells.len() as u16).unwrap_or(cells.len() as u16);
    Some(Goal::Hold { cells, need, at_once: section.flag("at-once").unwrap_or(false) })
}

impl Objective {
    /// One that a rule sets, and that has no name of its own.
    pub(crate) fn plain(side: Side, goal: Goal) -> Self {
        Self { side, text: describe(&goal), goal }
    }
}

fn describe(goal: &Goal) -> String {
    match goal {
        Goal::Exit { edge, units } => format!("Take {} off the {} edge", counted(*units, "unit"), edge.word()),
        Goal::Hold { cells, need, at_once } => {
            let some = if usize::from(*need) < cells.len() { format!("{need} of ") } else { String::new() };
            let cells = cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(", ");
            format!("Hold {some}{cells} at the end of {}", if *at_once { "any turn" } else { "the battle" })
        }
    }
}

/// Arrivals and objectives that no play could bring about.
pub(super) fn warn_of_the_impossible(scenario: &Scenario, root: &Section) {
    for piece in scenario.pieces.iter().filter(|piece| piece.arrives.is_some_and(|turn| turn > scenario.turns)) {
        let cause = format!("{} never arrives, because the battle ends with turn {}", piece.name, scenario.turns);
        root.problems.warn(piece.line, cause);
    }
    for (objective, section) in scenario.objectives.iter().zip(root.sections("objective", "an objective")) {
        let (Goal::Hold { need: needed, .. } | Goal::Exit { units: needed, .. }) = objective.goal;
        let (army, force) = (&scenario.sides[objective.side].name, scenario.force(objective.side));
        if needed > force {
            root.problems.warn(section.line, format!("this needs {needed} units, and {army} has only {force}"));
        }
    }
}

pub(super) fn hints(root: &Section, sides: &BySide<Army>, rules: &RuleBook) -> Vec<Hint> {
    let read = |section: Section| {
        section.keys(&["turn", "phase", "side", "text"], &["text"]);
        Some(Hint {
            turn: section.number("turn", 1..=999),
            phase: section.word("phase", rules.phases),
            side: side(&section, "side", sides),
            text: section.text("text")?.into(),
        })
    };
    root.sections("hint", "a hint").into_iter().filter_map(read).collect()
}
