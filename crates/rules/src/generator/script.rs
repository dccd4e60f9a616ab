//! A battle written out as a scenario file.

use super::{Country, EDGES, Lot, Plot, Story, Troops};
use crate::{Cell, Edge, Table};

/// A piece.
pub(crate) struct Entry {
    /// The word of its name that no other piece has: a leader's last, and a unit's first.
    pub(crate) id: String,
    pub(crate) name: String,
    pub(crate) kind: &'static str,
    /// Any other keys, as TOML.
    pub(crate) keys: Vec<String>,
    pub(crate) at: Option<Cell>,
}

impl Entry {
    pub(crate) fn leader(kind: &'static str, rank: &str, name: &str) -> Self {
        Self::new(kind, name, format!("{rank} {name}"))
    }

    pub(crate) fn unit(kind: &'static str, name: &str, title: &str) -> Self {
        Self::new(kind, name, format!("{name} {title}"))
    }

    /// A unit of these troops, with a fresh one of these names.
    pub(crate) fn of(lot: &mut Lot, troops: &Troops, names: &'static [&'static str]) -> Self {
        let keys = troops.keys.iter().map(ToString::to_string).collect();
        Self { keys, ..Self::unit(troops.kind, lot.fresh(names), troops.title) }
    }

    fn new(kind: &'static str, word: &str, name: String) -> Self {
        Self {
            id: word.trim_end_matches("'s").to_lowercase().replace('\'', ""),
            name,
            kind,
            keys: Vec::new(),
            at: None,
        }
    }

    fn line(&self) -> String {
        let Self { id, name, kind, keys, at } = self;
        let at = at.map(|cell| format!("at = \"{cell}\""));
        let keys: String = keys.iter().chain(&at).map(|key| format!(", {key}")).collect();
        format!("  {{ id = {}, name = {}, type = \"{kind}\"{keys} }},\n", quoted(id), quoted(name))
    }
}

pub(crate) struct Force {
    pub(crate) name: String,
    /// What it may be fighting for, each to follow "and".
    pub(crate) aims: &'static [&'static str],
    /// The senior first.
    pub(crate) leaders: Vec<Entry>,
    pub(crate) units: Vec<Entry>,
}

impl Force {
    pub(crate) fn commander(&self) -> &str {
        self.leaders.first().map_or("Nobody", |leader| &leader.name)
    }
}

/// What a scenario says besides its story, ground and forces.
pub(crate) struct Terms {
    /// Each side's baseline.
    pub(crate) edges: [Edge; 2],
    /// More keys for the top of the file, as TOML: `turns = 20`.
    pub(crate) keys: Vec<String>,
    /// Whole sections for the end of the file, as TOML: objectives and hints.
    pub(crate) sections: Vec<String>,
}

impl Default for Terms {
    fn default() -> Self {
        Self { edges: EDGES, keys: Vec::new(), sections: Vec::new() }
    }
}

impl Terms {
    /// Adds a key that names a side, such as `first`.
    pub(crate) fn name_side(&mut self, key: &str, side: &str) {
        self.keys.push(format!("{key} = {}", quoted(side)));
    }

    /// Adds the objective of holding so many of these cells at the end of any turn.
    pub(crate) fn seize(&mut self, side: &str, cells: &[Cell], need: usize) {
        let (side, cells) = (quoted(side), list(cells));
        self.sections.push(format!("[[objective]]\nside = {side}\nhold = {cells}\nneed = {need}\nat-once = true\n"));
    }

    /// Adds the objective of taking so many units off by an edge.
    pub(crate) fn exit(&mut self, side: &str, edge: Edge, units: usize) {
        let (side, edge) = (quoted(side), edge.word());
        self.sections.push(format!("[[objective]]\nside = {side}\nexit = \"{edge}\"\nunits = {units}\n"));
    }
}

pub(crate) struct Script<'a> {
    pub(crate) rules: &'static str,
    /// The lines of `[options]`.
    pub(crate) options: &'a [&'a str],
    pub(crate) story: Story,
    pub(crate) country: Country,
    pub(crate) forces: [Force; 2],
}

impl Script<'_> {
    pub(crate) fn text(&self) -> String {
        self.text_with(&Terms::default())
    }

    pub(crate) fn text_with(&self, terms: &Terms) -> String {
        let Self { rules, options, story, country, forces } = self;
        let ground = country.sections();
        Typescript { rules, options, story, theatre: country.theatre.word, ground, forces }.text(terms)
    }
}

/// A battle on any kind of table.
pub(crate) struct Typescript<'a> {
    pub(crate) rules: &'static str,
    /// The lines of `[options]`.
    pub(crate) options: &'a [&'a str],
    pub(crate) story: &'a Story,
    pub(crate) theatre: &'a str,
    /// The sections for the table and its terrain, as TOML.
    pub(crate) ground: Vec<String>,
    pub(crate) forces: &'a [Force; 2],
}

impl Typescript<'_> {
    pub(crate) fn text(self, terms: &Terms) -> String {
        let Self { rules, options, story: Story { title, briefing }, theatre, ground, forces } = self;
        let (title, briefing) = (quoted(title), briefing.split('\n').map(escaped).collect::<Vec<_>>().join("\n"));
        let keys: String = terms.keys.iter().map(|key| format!("{key}\n")).collect();
        let mut sections = vec![format!(
            "format = 1\ntitle = {title}\nrules = \"{rules}\"\nbriefing = \"\"\"\n{briefing}\"\"\"\ntheatre = \"{theatre}\"\n{keys}"
        )];
        sections.extend((!options.is_empty()).then(|| format!("[options]\n{}\n", options.join("\n"))));
        sections.extend(ground);
        sections.extend(forces.iter().zip(terms.edges).map(|(force, edge)| {
            let entries: String = force.leaders.iter().chain(&force.units).map(Entry::line).collect();
            format!("[[side]]\nname = {}\nedge = \"{}\"\nunit = [\n{entries}]\n", quoted(&force.name), edge.word())
        }));
        sections.extend(terms.sections.iter().cloned());
        sections.join("\n")
    }
}

/// The sections for a table of cells and its terrain.
pub(crate) fn gridded(table: &Table, plots: &[Plot]) -> Vec<String> {
    let (grid, columns, rows) = (table.grid().word(), table.columns(), table.rows());
    let mut ground = vec![format!("[table]\ngrid = \"{grid}\"\ncolumns = {columns}\nrows = {rows}\n")];
    ground.extend(
        plots.iter().map(|plot| terrain(plot.kind, plot.name.as_deref(), &format!("cells = {}", list(&plot.cells)))),
    );
    ground
}

/// A section for a piece of terrain. `extent` is the keys that say where it lies.
pub(super) fn terrain(kind: &str, name: Option<&str>, extent: &str) -> String {
    let name = name.map(|name| format!("name = {}\n", quoted(name))).unwrap_or_default();
    format!("[[terrain]]\ntype = \"{kind}\"\n{name}{extent}\n")
}

fn list(cells: &[Cell]) -> String {
    format!("[{}]", cells.iter().map(|cell| format!("\"{cell}\"")).collect::<Vec<_>>().join(", "))
}

/// Any text as a TOML string. A campaign's names are whatever its author typed.
fn quoted(text: &str) -> String {
    format!("\"{}\"", escaped(text))
}

fn escaped(text: &str) -> String {
    let escape = |letter: char| match letter {
        '"' | '\\' => format!("\\{letter}"),
        _ if letter.is_control() => " ".into(),
        _ => letter.into(),
    };
    text.chars().map(escape).collect()
}
