//! A scenario's objectives and hints.

use super::section::Section;
use super::{Army, Feature, Goal, Hint, Objective, Scenario};
use crate::limits::{FREE_TERRAIN, HINTS, LONGEST_NAME, OBJECTIVES, PIECES, TURNS};
use crate::typed::alike;
use crate::words::counted;
use crate::{BySide, Cell, Edge, RuleBook, Side, Table};

/// The side that a key names.
pub(super) fn side(section: &Section, key: &str, sides: &BySide<Army>) -> Option<Side> {
    section.choice(key, &Side::BOTH, |side| &sides[side].name)
}

pub(super) fn objectives(root: &Section, sides: &BySide<Army>, table: &Table, terrain: &[Feature]) -> Vec<Objective> {
    let read = |section: Section| {
        let goal = if section.has("exit") { exit(&section) } else { hold(&section, table, terrain) };
        let (name, side, goal) = (section.text("name"), side(&section, "side", sides)?, goal?);
        Some(Objective { side, text: name.map_or_else(|| describe(&goal, terrain), String::from), goal })
    };
    root.sections("objective", "an objective", OBJECTIVES).into_iter().filter_map(read).collect()
}

fn exit(section: &Section) -> Option<Goal> {
    section.keys(&["side", "name", "exit", "units"], &["side", "units"]);
    let (edge, units) = (section.choice("exit", &Edge::ALL, Edge::word), section.number("units", 1..=PIECES.0 as u16));
    Some(Goal::Exit { edge: edge?, units: units? })
}

fn hold(section: &Section, table: &Table, terrain: &[Feature]) -> Option<Goal> {
    section.keys(&["side", "name", "hold", "need", "at-once", "exit"], &["side", "hold"]);
    let at_once = section.flag("at-once").unwrap_or(false);
    let ((cells, features, wanted), is_sound) = section.problems.watching(|| {
        if table.size().is_none() {
            return (section.cells("hold", table), Vec::new(), "at least one cell of the table");
        }
        let (features, mut seen) = (named_features(section, terrain), vec![false; table.area()]);
        let cells = features.iter().flat_map(|&feature| &terrain[feature].cells).copied();
        let cells = cells.filter(|&cell| !std::mem::replace(&mut seen[table.index(cell)], true)).collect();
        (cells, features, "the name of at least one piece of terrain")
    });
    let places = if features.is_empty() { cells.len() } else { features.len() } as u16;
    if places == 0 {
        if is_sound && section.has("hold") {
            section.problems.error(section.line_of("hold"), format!("\"hold\" needs {wanted}"));
        }
        return None;
    }
    let need =
        section.number("need", 1..=if is_sound { places } else { u16::MAX }).map_or(places, |need| need.min(places));
    Some(Goal::Hold { cells, features, need, at_once })
}

/// Each once, in the order of the terrain.
fn named_features(section: &Section, terrain: &[Feature]) -> Vec<usize> {
    let named: Vec<_> = (0..terrain.len()).filter(|&feature| terrain[feature].name.is_some()).collect();
    let name = |feature: usize| terrain[feature].name.as_deref().unwrap_or_default();
    let read = |value| {
        let (line, typed) = (section.line_at(value), section.text_in("hold", value, LONGEST_NAME)?);
        let chosen = section.choice_at(line, "hold", typed, &named, &name)?;
        if named.iter().any(|&other| other != chosen && alike(name(other), typed)) {
            let held = terrain[chosen].line;
            let cause =
                format!("several pieces of terrain are called \"{typed}\"; only that on line {held} is to be held");
            section.problems.warn(line, cause);
        }
        Some(chosen)
    };
    let chosen: Vec<_> = section.list_of("hold", FREE_TERRAIN).filter(|_| !named.is_empty()).filter_map(read).collect();
    named.into_iter().filter(|feature| chosen.contains(feature)).collect()
}

impl Objective {
    /// One that a rule sets, and that has no name of its own.
    pub(crate) fn plain(side: Side, goal: Goal) -> Self {
        Self { side, text: describe(&goal, &[]), goal }
    }
}

fn describe(goal: &Goal, terrain: &[Feature]) -> String {
    match goal {
        Goal::Exit { edge, units } => format!("Take {} off the {} edge", counted(*units, "unit"), edge.word()),
        Goal::Hold { cells, features, need, at_once } => {
            let places: Vec<_> = match features[..] {
                [] => cells.iter().map(Cell::to_string).collect(),
                _ => features.iter().filter_map(|&feature| terrain.get(feature)?.name.clone()).collect(),
            };
            let some = if usize::from(*need) < places.len() { format!("{need} of ") } else { String::new() };
            format!(
                "Hold {some}{} at the end of {}",
                places.join(", "),
                if *at_once { "any turn" } else { "the battle" }
            )
        }
    }
}

/// Arrivals, hints and objectives that no play could bring about.
pub(super) fn warn_of_the_impossible(scenario: &Scenario, root: &Section) {
    for piece in scenario.pieces.iter().filter(|piece| piece.arrives.is_some_and(|turn| turn > scenario.turns)) {
        let cause = format!("{} never arrives, because the battle ends with turn {}", piece.name, scenario.turns);
        root.problems.warn(piece.line, cause);
    }
    for hint in scenario.hints.iter().filter(|hint| hint.turn.is_some_and(|turn| turn > scenario.turns)) {
        let cause = format!("this hint is never shown, because the battle ends with turn {}", scenario.turns);
        root.problems.warn(hint.line, cause);
    }
    for (objective, section) in scenario.objectives.iter().zip(root.sections("objective", "an objective", OBJECTIVES)) {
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
            turn: section.number("turn", TURNS),
            phase: section.word("phase", rules.phases),
            side: side(&section, "side", sides),
            text: section.prose("text")?.into(),
            line: section.line,
        })
    };
    root.sections("hint", "a hint", HINTS).into_iter().filter_map(read).collect()
}
