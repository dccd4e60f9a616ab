//! W6: the table, by the dice.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use crate::generator::Lot;
use crate::rulesets::ww2::ground::Terrain;
use crate::table::Paths;
use crate::{Cell, Edge, Going, Grid, Landscape, Table};

pub(super) const SIZE: u8 = 8;
const INNER_ZONE: RangeInclusive<u8> = 2..=5;
const ANYWHERE: RangeInclusive<u8> = 0..=SIZE - 1;
const BETWEEN_BRIDGES: u8 = 4;
const HALF: u8 = SIZE / 2;
/// How sure the defender is of a square, by its rows from his edge. The attacker starts in the last two, and moves first.
const GRIP: [u16; SIZE as usize] = [8, 8, 7, 6, 3, 1, 0, 0];
const BEHIND_A_RIVER: u16 = 4;

/// The way that a river or a road runs.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Run {
    NorthSouth,
    EastWest,
}

impl Run {
    fn roll(lot: &mut Lot) -> Self {
        if lot.between(1, 6) <= 3 { Self::NorthSouth } else { Self::EastWest }
    }

    fn other(self) -> Self {
        if self == Self::NorthSouth { Self::EastWest } else { Self::NorthSouth }
    }

    /// The line from edge to edge, and the square's place in it.
    fn through(self, cell: Cell) -> ([Cell; SIZE as usize], usize) {
        match self {
            Self::NorthSouth => (std::array::from_fn(|row| Cell::new(cell.column(), row as u8)), cell.row().into()),
            Self::EastWest => (std::array::from_fn(|column| Cell::new(column as u8, cell.row())), cell.column().into()),
        }
    }
}

pub(super) struct Layout {
    /// Squares touch by their sides alone.
    pub(super) table: Table,
    pub(super) features: BTreeMap<Cell, &'static str>,
    pub(super) roads: BTreeSet<Cell>,
    /// The squares that bear the name of the place: its town, or else its first bridge or wood.
    pub(super) heart: Vec<Cell>,
}

impl Layout {
    pub(super) fn roll(lot: &mut Lot, landscape: Landscape) -> Self {
        let table = Table::new(Grid::Square, SIZE, SIZE, false);
        let mut layout = Self { table, features: BTreeMap::new(), roads: BTreeSet::new(), heart: Vec::new() };
        layout.heart = match landscape {
            Landscape::Clear => {
                layout.scatter(lot, "fields", 2, INNER_ZONE);
                Vec::new()
            }
            Landscape::Woods => layout.scatter(lot, "woods", 4, INNER_ZONE).into_iter().take(1).collect(),
            Landscape::River => vec![layout.run_a_river(lot).0],
            Landscape::Town => {
                let first = layout.free_square(lot, INNER_ZONE);
                let second = layout.table.neighbours(first)[usize::from(lot.between(0, 3))];
                layout.build(lot, vec![first, second])
            }
            Landscape::TownOnRiver => {
                let (bridge, run) = layout.run_a_river(lot);
                let (across, at) = run.other().through(bridge);
                layout.build(lot, vec![across[at - 1], across[at + 1]])
            }
        };
        layout.scatter(lot, "fields", 4, ANYWHERE);
        layout.scatter(lot, "woods", 4, ANYWHERE);
        for _ in 0..2 {
            let site = layout.free_square(lot, ANYWHERE);
            layout.build(lot, vec![site]);
        }
        layout
    }

    /// A die across and a die down, again if the square is taken.
    fn free_square(&self, lot: &mut Lot, zone: RangeInclusive<u8>) -> Cell {
        loop {
            let [column, row] = [(); 2].map(|()| lot.between(*zone.start(), *zone.end()));
            if !self.features.contains_key(&Cell::new(column, row)) {
                return Cell::new(column, row);
            }
        }
    }

    fn scatter(&mut self, lot: &mut Lot, kind: &'static str, count: u8, zone: RangeInclusive<u8>) -> Vec<Cell> {
        let place = |_| {
            let cell = self.free_square(lot, zone.clone());
            self.features.insert(cell, kind);
            cell
        };
        (0..count).map(place).collect()
    }

    /// Gives the first bridge.
    fn run_a_river(&mut self, lot: &mut Lot) -> (Cell, Run) {
        let (bridge, run) = (self.free_square(lot, INNER_ZONE), Run::roll(lot));
        let (course, at) = run.through(bridge);
        self.features.extend(course.map(|cell| (cell, "river")));
        // Of the two squares that are so far from the first bridge, just one is on the table.
        let second = course[(at + usize::from(BETWEEN_BRIDGES)) % course.len()];
        self.features.extend([(bridge, "bridge"), (second, "bridge")]);
        (bridge, run)
    }

    fn build(&mut self, lot: &mut Lot, sites: Vec<Cell>) -> Vec<Cell> {
        for &site in &sites {
            self.features.insert(site, "buildings");
            let road = if self.roads.is_empty() { self.straight_road(lot, site) } else { self.way_to_a_road(site) };
            self.roads.extend(road);
        }
        sites
    }

    /// One that would meet the river where there is no bridge runs the other way.
    fn straight_road(&self, lot: &mut Lot, through: Cell) -> Vec<Cell> {
        let run = Run::roll(lot);
        let is_wet = run.through(through).0.iter().any(|&cell| self.is_river(cell));
        if is_wet { run.other() } else { run }.through(through).0.into()
    }

    fn way_to_a_road(&self, from: Cell) -> Vec<Cell> {
        let going = |cell| if self.is_river(cell) { Going::Barred } else { Going::Open };
        let paths = Paths::from(&self.table, from, 4 * SIZE, going);
        let nearest = paths.ends().find(|(cell, _)| self.roads.contains(cell)).filter(|_| !self.roads.contains(&from));
        nearest
            .and_then(|(cell, steps)| Paths::between(&self.table, [from, cell], steps, going))
            .unwrap_or_default()
            .into_vec()
    }

    fn is_river(&self, cell: Cell) -> bool {
        self.features.get(&cell) == Some(&"river")
    }

    fn prizes(&self) -> impl Iterator<Item = (Cell, u16)> {
        self.features.iter().filter_map(|(&cell, kind)| Some((cell, Terrain::called(kind)?.ground.points.into())))
    }

    /// W8: all that there is to win.
    pub(super) fn points(&self) -> u16 {
        self.prizes().map(|(_, points)| points).sum()
    }

    /// W7: the edge with the most points that the defender can reach first, and best of all behind a river that he
    /// can man. He never gives up every bridge.
    pub(super) fn best_edge(&self) -> Edge {
        let worth = |&edge: &Edge| {
            let depth = |cell| self.table.depth(cell, edge);
            let banks: BTreeSet<_> = self.table.cells().filter(|&cell| self.is_river(cell)).map(depth).collect();
            let moat = banks.first().filter(|&&bank| banks.len() == 1 && bank < HALF);
            let shelter = |cell| if moat >= Some(&depth(cell)) { BEHIND_A_RIVER } else { 0 };
            let prize = |(cell, points)| points * (GRIP[usize::from(depth(cell))] + shelter(cell));
            let has_a_bridge = self.features.iter().any(|(&cell, &kind)| kind == "bridge" && depth(cell) < HALF);
            (has_a_bridge, self.prizes().map(prize).sum::<u16>())
        };
        Edge::ALL.into_iter().max_by_key(worth).unwrap_or(Edge::North)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn w7_the_suggested_half_has_a_bridge_in_it() {
        for (seed, landscape) in (0..100).flat_map(|seed| [(seed, Landscape::River), (seed, Landscape::TownOnRiver)]) {
            let layout = Layout::roll(&mut Lot::seeded(seed), landscape);
            let edge = layout.best_edge();
            let mut bridges = layout.features.iter().filter(|(_, kind)| **kind == "bridge");
            assert!(bridges.any(|(&cell, _)| layout.table.depth(cell, edge) < 4), "{seed}");
        }
    }
}
