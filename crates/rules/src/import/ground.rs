//! The terrain of each cell: first as the board has it, and then as the rule set can.

use std::collections::{BTreeMap, BTreeSet};

use super::board::Board;
use super::loose::Loose;
use super::notes::{Heading, Notes};
use super::tiles;
use super::vocabulary::{Equivalents, Landform, Likeness};
use crate::words::spaced;
use crate::{Cell, RuleBook, Table, TerrainKind};

/// The board's terrain.
pub(super) struct Survey(BTreeSet<(Cell, Landform)>);

impl Survey {
    pub(super) fn of(board: &Board, notes: &mut Notes) -> Self {
        let (mut found, mut covered) = (BTreeSet::new(), BTreeSet::new());
        for &(cell, hex) in &board.hexes {
            for key in ["terrain", "rect_terrain", "obstacle"] {
                let landforms: Vec<_> = hex.get(key).items().flat_map(|tile| read_tile(tile, cell, notes)).collect();
                covered.extend((key == "terrain" && !landforms.is_empty()).then_some(cell));
                found.extend(landforms.into_iter().map(|&landform| (cell, landform)));
            }
            for marker in hex.get("tags").items().filter(|marker| tiles::medal(&marker.name()).is_none()) {
                match marker.get("behavior").word().as_str() {
                    "mine_field" => found.extend([(cell, Landform::Minefield)]),
                    "exit_marker" => notes.add(Heading::LeftOut, "exit markers", [cell]),
                    _ => notes.add(Heading::LeftOut, &format!("the marker \"{}\"", marker.name()), [cell]),
                }
            }
        }
        let bare = board.table.cells().filter(|cell| !covered.contains(cell));
        found.extend(bare.filter_map(|cell| Some((cell, board.printed(cell)?))));
        let mut survey = Self(found);
        survey.reach_the_edge(board);
        survey
    }

    pub(super) fn has_any(&self, landform: Landform) -> bool {
        self.0.iter().any(|found| found.1 == landform)
    }

    fn has(&self, cell: Cell, landform: Landform) -> bool {
        self.0.contains(&(cell, landform))
    }

    /// The cells beside this one that a road or a bridge is in.
    fn ways_from(&self, cell: Cell, table: &Table) -> Vec<Cell> {
        let is_a_way = |&next: &Cell| self.has(next, Landform::Road) || self.has(next, Landform::Bridge);
        table.neighbours(cell).iter().copied().filter(is_a_way).collect()
    }

    /// A river that stopped at the end of a short row could be walked round.
    fn reach_the_edge(&mut self, board: &Board) {
        for cell in board.margin() {
            let last = Cell::new(cell.column() - 1, cell.row());
            let road = (self.ways_from(last, &board.table).len() < 2).then_some(Landform::Road);
            for landform in [Landform::River, Landform::Lake, Landform::Shallows].into_iter().chain(road) {
                self.0.extend(self.has(last, landform).then_some((cell, landform)));
            }
        }
    }

    /// The towns that a road stops at and another leaves. The board has only one tile in a hex, so it shows no street.
    fn streets(&self, table: &Table) -> Vec<Cell> {
        let is_a_street = |&cell: &Cell| {
            let ways = self.ways_from(cell, table);
            let is_cut_off = |&end: &Cell| {
                self.ways_from(end, table).len() < 2 && ways.iter().any(|&other| table.distance(end, other) > 1)
            };
            self.has(cell, Landform::Town) && ways.iter().any(is_cut_off)
        };
        table.cells().filter(is_a_street).collect()
    }
}

fn read_tile(tile: Loose, cell: Cell, notes: &mut Notes) -> &'static [Landform] {
    let (name, rule) = (tile.name(), tile.get("behavior").word());
    let landforms = tiles::landforms(&name);
    match (landforms, rule.as_str()) {
        ([], _) => notes.add(Heading::LeftOut, &format!("the tile \"{name}\""), [cell]),
        ([Landform::River], "fordable_stream") => return &[Landform::Shallows],
        (_, "") => {}
        _ => notes.add(Heading::LeftOut, &format!("the terrain rule \"{rule}\""), [cell]),
    }
    landforms
}

/// What a landform has become.
pub(super) type Laid = (Landform, &'static TerrainKind);

/// The table's terrain, each cell's from the top down.
#[derive(Default)]
pub(super) struct Ground(BTreeMap<Cell, Vec<Laid>>);

impl Ground {
    pub(super) fn of(
        mut survey: Survey,
        table: &Table,
        (rules, equivalents): (&'static RuleBook, &Equivalents),
        notes: &mut Notes,
    ) -> Self {
        if matches!((equivalents.terrain)(Landform::Road), Likeness::Close(_)) {
            for cell in survey.streets(table) {
                survey.0.insert((cell, Landform::Road));
                notes.add(Heading::Added, "a street through each town that cuts a road", [cell]);
            }
        }
        let mut ground = Self::default();
        for (cell, landform) in survey.0 {
            let (likeness, what) = ((equivalents.terrain)(landform), landform.plural());
            let Some(kind) = likeness.nearest().and_then(|word| rules.terrain.iter().find(|kind| kind.word == word))
            else {
                notes.add(Heading::LeftOut, what, [cell]);
                continue;
            };
            let is_in_the_way = |other: &&TerrainKind| {
                other.layer == kind.layer && other.word != kind.word && !other.crosses.contains(&kind.word)
            };
            if let Some(other) = ground.at(cell).iter().map(|laid| laid.1).find(is_in_the_way) {
                notes.add(Heading::LeftOut, &format!("{what} in a cell of {}", spaced(other.word)), [cell]);
                continue;
            }
            if matches!(likeness, Likeness::Rough(_)) {
                notes.add(Heading::Changed, &format!("{what} to {}", spaced(kind.word)), [cell]);
            }
            ground.0.entry(cell).or_default().push((landform, kind));
        }
        ground
    }

    pub(super) fn at(&self, cell: Cell) -> &[Laid] {
        self.0.get(&cell).map_or(&[], Vec::as_slice)
    }

    /// The types of terrain that a unit in a cell stands on: a bridge, but not the river beneath it.
    pub(super) fn underfoot(&self, cell: Cell) -> impl Iterator<Item = &'static str> {
        let here = self.at(cell);
        here.iter().map(|laid| laid.1.word).filter(|word| !here.iter().any(|laid| laid.1.crosses.contains(word)))
    }
}
