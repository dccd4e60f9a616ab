//! A scenario built for one test. Each rule set adds its own shorthand for pieces, and its own way to start.

use std::fmt::Write;
use std::marker::PhantomData;

use sandtable_rules::{Cell, Scenario};

use crate::play::Play;

/// South moves first, unless it says otherwise. `R` only tells whose methods apply.
#[derive(Clone)]
pub struct Position<R> {
    /// Top-level keys, in TOML.
    heading: Vec<String>,
    terrain: Vec<String>,
    edges: [&'static str; 2],
    /// Each piece as an inline table.
    pub sides: [Vec<String>; 2],
    rules: PhantomData<R>,
}

impl<R> Position<R> {
    /// Each side is a list with commas, and `piece` turns one item of it into TOML.
    pub fn new(
        rules: &str,
        (grid, columns, rows): (&str, u8, u8),
        sides: [&str; 2],
        piece: fn(&str) -> String,
    ) -> Self {
        Self::on(rules, &format!("grid = '{grid}', columns = {columns}, rows = {rows}"), sides, piece)
    }

    /// The same on a free table, of this width and depth.
    pub fn free(rules: &str, [width, depth]: [u16; 2], sides: [&str; 2], piece: fn(&str) -> String) -> Self {
        Self::on(rules, &format!("grid = 'free', width = {width}, depth = {depth}"), sides, piece)
    }

    fn on(rules: &str, table: &str, sides: [&str; 2], piece: fn(&str) -> String) -> Self {
        let table = format!("rules = '{rules}'\ntable = {{ {table} }}");
        Self {
            heading: vec![table, "first = 'South'".into()],
            terrain: Vec::new(),
            edges: ["south", "north"],
            sides: sides.map(|side| side.split(',').map(piece).collect()),
            rules: PhantomData,
        }
    }

    pub fn terrain(mut self, kind: &str, cells: &str) -> Self {
        self.terrain.push(format!("{{ type = '{kind}', cells = {:?} }}", cells.split(' ').collect::<Vec<_>>()));
        self
    }

    /// On a free table. Its type is also its name.
    pub fn outline(mut self, kind: &str, corners: &[[f64; 2]]) -> Self {
        self.terrain.push(format!("{{ type = '{kind}', name = '{kind}', outline = {corners:?} }}"));
        self
    }

    /// The same, along a path.
    pub fn path(mut self, kind: &str, points: &[[u16; 2]], width: u16) -> Self {
        self.terrain.push(format!("{{ type = '{kind}', path = {points:?}, width = {width} }}"));
        self
    }

    /// Adds a top-level key, in TOML.
    pub fn with(mut self, line: &str) -> Self {
        self.heading.push(line.into());
        self
    }

    pub fn edges(self, south: &'static str, north: &'static str) -> Self {
        Self { edges: [south, north], ..self }
    }

    /// Leaves the first move to the dice.
    pub fn unordered(mut self) -> Self {
        self.heading.retain(|line| !line.starts_with("first ="));
        self
    }

    pub fn text(&self) -> String {
        let (heading, terrain) = (self.heading.join("\n"), self.terrain.join(", "));
        let mut text = format!("format = 1\ntitle = 'Test'\n{heading}\nterrain = [{terrain}]\n");
        for ((name, edge), pieces) in ["South", "North"].into_iter().zip(self.edges).zip(&self.sides) {
            let _ = write!(text, "[[side]]\nname = '{name}'\nedge = '{edge}'\nunit = [\n{}\n]\n", pieces.join(",\n"));
        }
        text
    }

    /// Before any die is rolled.
    pub fn open(&self) -> Play {
        Play::new(Scenario::parse("test.toml", &self.text()).unwrap_or_else(|error| panic!("{error}")))
    }
}

/// The plainest shorthand: an id, which is also its name, a type, and then in any order a cell, statuses and settings.
pub fn piece(text: &str) -> String {
    let words: Vec<_> = text.split_whitespace().collect();
    let [id, kind, details @ ..] = &words[..] else { panic!("\"{text}\" needs an id and a type") };
    let (mut keys, mut status) = (vec![format!("id = '{id}', name = '{id}', type = '{kind}'")], Vec::new());
    for &word in details {
        match word.split_once('=') {
            Some((key, value)) => keys.push(format!("{key} = {value}")),
            None if word.parse::<Cell>().is_ok() => keys.push(format!("at = '{word}'")),
            None => status.push(word),
        }
    }
    format!("{{ {}, status = {status:?} }}", keys.join(", "))
}
