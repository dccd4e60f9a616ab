//! The table drawn in text. A cell shows its own name, because on staggered rows a margin of letters misleads.

use std::collections::HashSet;

use sandtable_rules::{Cell, Facing, Grid, PieceId, PieceView, Place, Role, Scenario, Side, View};

use crate::plan::Plan;
use crate::words::nearest;

pub const BRACKETS: [[char; 2]; 2] = [['[', ']'], ['(', ')']];
const LEADER: char = '+';
const ALOFT: char = '!';
const MINEFIELD: &str = "minefield";
/// Terrain that is not listed takes [`OTHER_GROUND`].
const GROUNDS: [(&str, char); 32] = [
    ("woods", '^'),
    ("scrub", '"'),
    ("rocks", '%'),
    ("town", '#'),
    ("fortification", '|'),
    ("water", '~'),
    ("ford", '-'),
    ("bridge", '='),
    ("buildings", '#'),
    ("fields", '"'),
    ("fences", 'x'),
    ("entrenchment", '|'),
    ("rough", '%'),
    ("marsh", ';'),
    ("stream", '~'),
    ("river", '≈'),
    ("lake", 'o'),
    ("hill", '/'),
    ("road", '_'),
    ("ruins", 'x'),
    ("building", '#'),
    ("dunes", '∩'),
    ("difficult-hill", 'A'),
    ("gentle-hill", '/'),
    ("mud-flats", ','),
    ("oasis", 'Y'),
    ("trench", '|'),
    ("cliff", 'V'),
    ("waterway", '~'),
    ("wadi", 'u'),
    ("railway", '='),
    (MINEFIELD, '*'),
];
const OTHER_GROUND: char = ':';
const GROUNDS_TO_A_LINE: usize = 7;

pub struct Map<'a> {
    scenario: &'a Scenario,
    view: &'a View,
    tags: Vec<String>,
}

impl<'a> Map<'a> {
    pub fn new(scenario: &'a Scenario, view: &'a View) -> Self {
        Self { scenario, view, tags: tags(scenario) }
    }

    /// The table and its key. Only the cells that are `named` show their names.
    pub fn draw(&self, named: impl Fn(Cell) -> bool) -> String {
        let table = &self.scenario.table;
        if let Some(mut plan) = Plan::of(self.scenario) {
            let counters = self.view.pieces.iter().map(|piece| (piece, self.counter(piece)));
            plan.set_out(&counters.collect::<Vec<_>>());
            return format!("{plan}\n{}", self.key());
        }
        let last = Cell::new(table.columns() - 1, table.rows() - 1);
        let arrows = usize::from(self.view.pieces.iter().any(|piece| piece.facing.is_some()));
        let widest = self.tags.iter().map(|tag| tag.chars().count() + arrows).fold(last.to_string().len(), usize::max);
        let rows = (0..table.rows()).map(|row| {
            let stagger = (table.centre(Cell::new(0, row))[0] * (widest + 3) as f32) as usize;
            let cells = (0..table.columns()).map(|column| Cell::new(column, row));
            let cells: String = cells.map(|cell| self.cell(cell, named(cell), widest)).collect();
            format!("{}{}\n\n", " ".repeat(stagger), cells.trim_end())
        });
        rows.chain([self.key()]).collect()
    }

    /// A piece as the map shows it: `[ri]`.
    pub fn counter(&self, piece: &PieceView) -> String {
        let [left, right] = BRACKETS[piece.side.index()];
        format!("{left}{}{right}", self.tags[piece.id.index()])
    }

    /// A piece by its id, by its tag, or by the cell that shows it. One that this view does not know is not there.
    pub fn piece(&self, name: &str) -> Result<PieceId, String> {
        let tagged = self.tags.iter().position(|tag| *tag == name.to_lowercase()).map(|index| &self.view.pieces[index]);
        let shown = tagged.or_else(|| self.pieces_in(name.parse().ok()?).first().copied());
        let is_known = |piece: &PieceId| self.view.pieces[piece.index()].place != Place::Unknown;
        let found = self.scenario.piece_called(name).ok().or(shown.map(|piece| piece.id)).filter(is_known);
        found.ok_or_else(|| {
            let known = self.view.pieces.iter().map(|piece| piece.id).filter(is_known);
            let ids: Vec<_> = known.map(|piece| &self.scenario.piece(piece).id).collect();
            let hint = nearest(name, &ids).map(|(id, _)| format!("; did you mean \"{id}\"?")).unwrap_or_default();
            format!("there is no piece \"{name}\"{hint}")
        })
    }

    /// The one that the map shows comes first.
    fn pieces_in(&self, cell: Cell) -> Vec<&PieceView> {
        let mut here: Vec<_> = self.view.pieces.iter().filter(|piece| piece.place.cell() == Some(cell)).collect();
        here.sort_by_key(|piece| (is_aloft(piece), piece.role == Role::Leader));
        here
    }

    fn cell(&self, cell: Cell, is_named: bool, width: usize) -> String {
        let here = self.pieces_in(cell);
        if let Some(first) = here.first() {
            let mark = match here.last() {
                Some(last) if is_aloft(last) => ALOFT,
                Some(last) if last.role == Role::Leader => LEADER,
                _ => ' ',
            };
            let facing = first.facing.map(arrow).unwrap_or_default();
            return format!("{:width$}", format!("{}{facing}{mark}", self.counter(first)), width = width + 3);
        }
        let mut layers = self.grounds(cell).map(|word| self.glyph(word));
        let (ground, others) = (layers.next(), layers.collect::<String>());
        let name = if is_named { cell.to_string() } else { ground.unwrap_or('.').to_string().repeat(2) };
        let rim = ground.unwrap_or(' ');
        let right = if others.is_empty() { rim.to_string() } else { others };
        format!("{:width$}", format!("{rim}{name}{right}"), width = width + 3)
    }

    /// Terrain, and then the tokens that belong to no side. Terrain that is played as a token shows only as one.
    pub fn grounds(&self, cell: Cell) -> impl Iterator<Item = &str> {
        let terrain = self.scenario.features_at(cell).map(|feature| feature.kind);
        let tokens = self.view.tokens.iter().filter(move |token| token.cell == cell && token.side.is_none());
        terrain
            .filter(|kind| kind.look != MINEFIELD)
            .map(|kind| kind.word)
            .chain(tokens.map(|token| token.look.as_str()))
    }

    /// Terrain that a house rule made is drawn as its model.
    fn glyph(&self, word: &str) -> char {
        glyph(self.scenario.rules.terrain().iter().find(|kind| kind.word == word).map_or(word, |kind| kind.look))
    }

    fn key(&self) -> String {
        let sides = Side::BOTH.map(|side| {
            let (army, [left, right]) = (&self.scenario.sides[side], BRACKETS[side.index()]);
            format!("{left}{right} {}, {}", army.name, army.edge.word())
        });
        let on_table = || self.view.pieces.iter().filter(|piece| piece.place.cell().is_some());
        let marks = [
            on_table().any(|piece| piece.role == Role::Leader).then(|| format!("{LEADER} leader")),
            on_table().any(|piece| piece.facing.is_some()).then(|| format!("{} facing", arrow(Facing::N))),
            on_table().any(is_aloft).then(|| format!("{ALOFT} aircraft aloft")),
        ];
        let mut seen = HashSet::new();
        let grounds = self.scenario.terrain.iter().filter(|it| it.kind.look != MINEFIELD).map(|it| it.kind.word);
        let tokens = self.view.tokens.iter().filter(|token| token.side.is_none()).map(|token| token.look.as_str());
        let grounds = grounds.chain(tokens).filter(|word| seen.insert(*word));
        let grounds = grounds.map(|word| format!("{} {word}", self.glyph(word))).collect::<Vec<_>>();
        let pieces = sides.into_iter().chain(marks.into_iter().flatten()).collect::<Vec<_>>();
        [&pieces[..]].into_iter().chain(grounds.chunks(GROUNDS_TO_A_LINE)).map(|line| line.join("   ") + "\n").collect()
    }
}

fn is_aloft(piece: &PieceView) -> bool {
    matches!(piece.place, Place::Aloft(_))
}

fn arrow(facing: Facing) -> &'static str {
    bearing(Grid::Square.degrees(facing).into())
}

/// The arrow nearest to so many degrees.
pub fn bearing(degrees: f64) -> &'static str {
    ["↑", "↗", "→", "↘", "↓", "↙", "←", "↖"][(degrees / 45.0).round() as usize % 8]
}

pub fn glyph(terrain: &str) -> char {
    GROUNDS.iter().find(|(word, _)| *word == terrain).map_or(OTHER_GROUND, |&(_, glyph)| glyph)
}

/// A short form of each piece's id, two letters if possible. So that it can be typed, none is another piece's id or
/// tag, and a number comes first: `f1` would be a cell.
fn tags(scenario: &Scenario) -> Vec<String> {
    let ids: Vec<_> = scenario.pieces.iter().map(|piece| piece.id.to_lowercase()).collect();
    let mut taken = HashSet::new();
    let tag = |id: &String| {
        let initial: String = id.chars().take(1).collect();
        let numbered = |number: u32| format!("{number}{initial}");
        let own = (id.chars().count() <= 2).then(|| id.clone());
        let digit = id.chars().last().and_then(|last| last.to_digit(10)).map(numbered);
        let letters = id.chars().skip(1).filter(|letter| letter.is_alphabetic()).chain('a'..='z');
        let lettered = letters.map(|letter| format!("{initial}{letter}"));
        let mut tags = own.into_iter().chain(digit).chain(lettered).chain((1..).map(numbered));
        tags.find(|tag| (tag == id || !ids.contains(tag)) && taken.insert(tag.clone())).unwrap_or_default()
    };
    ids.iter().map(tag).collect()
}
