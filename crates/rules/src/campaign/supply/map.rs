//! W1: a supply campaign's map, and how it is typed.

use super::Front;
use crate::limits::LONGEST_CAMPAIGN_NAME;
use crate::scenario::Section;
use crate::words::{counted, within_a_sentence};
use crate::{Belligerent, BySide, Cell, Grid, Landscape, Side, Table};

pub(in crate::campaign) const KEYS: [&str; 2] = ["first", "map"];
const LONGEST_EDGE: usize = 20;

/// A grid of squares, named as the cells of a table are.
#[derive(Debug)]
#[non_exhaustive]
pub struct Map {
    /// Its size, and which squares share a side.
    pub table: Table,
    /// Row by row, from the north-west.
    pub squares: Vec<Square>,
    /// Who has the first turn.
    pub first: Side,
    pub(super) opening: Front,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Square {
    pub cell: Cell,
    /// "Square C3", if the file gives it none.
    pub name: String,
    pub landscape: Landscape,
}

impl Landscape {
    const ALL: [Self; 5] = [Self::Clear, Self::Woods, Self::Town, Self::River, Self::TownOnRiver];

    /// As a campaign file spells it.
    pub const fn word(self) -> &'static str {
        ["clear", "woods", "town", "river", "town-on-river"][self as usize]
    }
}

impl Map {
    /// None off the map.
    pub fn square(&self, cell: Cell) -> Option<&Square> {
        self.table.contains(cell).then(|| &self.squares[self.table.index(cell)])
    }

    /// A square's name within a sentence.
    pub(super) fn place(&self, cell: Cell) -> String {
        self.square(cell).map(|square| within_a_sentence(&square.name)).unwrap_or_default()
    }
}

/// None only after an error has been reported.
pub(in crate::campaign) fn read(
    root: &Section,
    sections: &BySide<Section>,
    sides: &BySide<Belligerent>,
) -> Option<Map> {
    sections.0.iter().for_each(|side| side.keys(&["name", "called", "holds"], &["name"]));
    let first = root.choice("first", &Side::BOTH, |side| &sides[side].name).unwrap_or(Side::First);
    let section = root.section("map", "[map]")?;
    section.keys(&["ground", "names"], &["ground"]);
    let mut ground = rows(&section, "ground", |letter| letter == ',' || letter.is_whitespace());
    ground.iter_mut().for_each(|(_, row)| close_up(row));
    let (columns, depth) = (ground.first().map_or(0, |(_, row)| row.len()), ground.len());
    if ![columns, depth].iter().all(|edge| (1..=LONGEST_EDGE).contains(edge)) || columns * depth < 2 {
        let cause = format!(
            "\"ground\" needs at least two squares, in up to {LONGEST_EDGE} rows of up to {LONGEST_EDGE}: \
             [\"clear woods\", \"town river\"]"
        );
        section.has("ground").then(|| section.problems.error(section.line_of("ground"), cause));
        return None;
    }
    let names = rows(&section, "names", |letter| letter == ',');
    if section.has("names") && names.len() != depth {
        let cause = format!("\"names\" has {}, and \"ground\" has {depth}", counted(names.len(), "row"));
        section.problems.error(section.line_of("names"), cause);
    }
    for (line, _) in names.iter().filter(|(_, row)| row.iter().any(|name| name.chars().count() > LONGEST_CAMPAIGN_NAME))
    {
        section.problems.error(*line, format!("a name must be at most {LONGEST_CAMPAIGN_NAME} characters long"));
    }
    for (rows, noun) in [(&ground, "square"), (&names, "name")] {
        for (line, row) in rows.iter().filter(|(_, row)| row.len() != columns) {
            let cause = format!("this row has {}, and the map is {columns} wide", counted(row.len(), noun));
            let advice = if noun == "name" { "; put commas between names" } else { "" };
            section.problems.error(*line, cause + advice);
        }
    }

    let table = Table::new(Grid::Square, columns as u8, depth as u8, false);
    let square = |cell: Cell| {
        let typed = |rows: &[(usize, Vec<&str>)]| {
            let (line, row) = rows.get(usize::from(cell.row()))?;
            Some((*line, row.get(usize::from(cell.column()))?.split_whitespace().collect::<Vec<_>>().join(" ")))
        };
        let landscape =
            |(line, word): (_, String)| section.choice_at(line, "ground", &word, &Landscape::ALL, &Landscape::word);
        Square {
            cell,
            name: typed(&names).map_or_else(|| format!("Square {cell}"), |(_, name)| name),
            landscape: typed(&ground).and_then(landscape).unwrap_or(Landscape::Clear),
        }
    };
    let squares = table.cells().map(square).collect();
    Some(Map { squares, first, opening: Front::opening(holdings(sections, &table)), table })
}

/// Each row's line and its items. A row is one text of a list, or one line of a text.
fn rows<'a>(section: &Section<'a>, key: &str, parts_at: fn(char) -> bool) -> Vec<(usize, Vec<&'a str>)> {
    let items = |row: &'a str| row.split(parts_at).map(str::trim).filter(|item| !item.is_empty()).collect::<Vec<_>>();
    let texts = section.texts(key).into_iter();
    let rows = texts.flat_map(|(line, text)| {
        // A text of several lines begins below its opening quotes.
        let first = line + usize::from(text.contains('\n'));
        text.lines().enumerate().map(move |(nth, row)| (first + nth, items(row)))
    });
    rows.filter(|(_, row)| !row.is_empty()).collect()
}

/// One landscape's name has hyphens, and spaces may be typed for them.
fn close_up(row: &mut Vec<&str>) {
    let word = "town-on-river";
    for parts in [3, 2] {
        while let Some(at) = row.windows(parts).position(|run| crate::typed::alike(&run.join("-"), word)) {
            row.splice(at..at + parts, [word]);
        }
    }
}

/// A side that lists no squares holds all that the other does not.
fn holdings(sections: &BySide<Section>, table: &Table) -> BySide<Vec<Cell>> {
    let read = || BySide::from_fn(|side| sections[side].cells("holds", table));
    let (listed, is_sound) = sections[Side::First].problems.watching(read);
    let held = BySide::from_fn(|side| match sections[side].has("holds") {
        true => listed[side].clone(),
        false => table.cells().filter(|cell| !listed[side.enemy()].contains(cell)).collect(),
    });
    let holders = |cell: &Cell| held.0.iter().filter(|squares| squares.contains(cell)).count();
    let side = if sections[Side::Second].has("holds") { Side::Second } else { Side::First };
    let cause = if !sections[side].has("holds") {
        Some("one side needs \"holds\", a list of its squares such as [\"A1\", \"B1\"]; the other has the rest".into())
    } else if let Some(cell) = table.cells().find(|cell| holders(cell) == 2) {
        Some(format!("both sides hold {cell}"))
    } else if !is_sound {
        None
    } else if let Some(cell) = table.cells().find(|cell| holders(cell) == 0) {
        Some(format!("neither side holds {cell}; leave out one side's \"holds\" to give it all the rest"))
    } else {
        held.0.iter().any(Vec::is_empty).then(|| "each side must hold at least one square".into())
    };
    if let Some(cause) = cause {
        sections[side].problems.error(sections[side].line_of("holds"), cause);
    }
    held
}
