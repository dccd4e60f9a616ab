//! The ground: perhaps water, a road, perhaps a settlement, and forest round it all.

use super::story;
use crate::generator::{Country, Course, HILL, Lot, Theatre};
use crate::{Cell, Edge, Grid};

const COLUMNS: u8 = 12;
const ROWS: u8 = 8;
/// The chance that running water is a river, which can be crossed only here and there (F8).
const DEEP: f64 = 0.4;
const FORDS: usize = 3;
const BYWAY: f64 = 0.4;
const SETTLED: f64 = 0.7;
const ENTRENCHED: f64 = 0.25;
const FORESTED: f64 = 0.75;
const FARMED: f64 = 0.25;
const HILLY: f64 = 0.6;

static THEATRES: [Theatre; 2] = [
    Theatre { word: "backwoods", river: 0.6, cover: &["woods", "woods", "woods", "woods", "rough"], pairs: [4, 5] },
    Theatre { word: "farmland", river: 0.6, cover: &["woods", "woods", "fields"], pairs: [3, 4] },
];

pub(super) fn draw(lot: &mut Lot) -> Country {
    let theatre = &THEATRES[usize::from(lot.chance(FARMED))];
    let mut country = Country::bare(theatre, (Grid::Square, COLUMNS, ROWS), story::place);
    let mut fords = Vec::new();
    if lot.chance(theatre.river) {
        fords = dig(lot, &mut country);
    } else {
        let shore = Cell::new(*lot.one(&[0, COLUMNS - 1]), ROWS / 2);
        let (kind, size) = (*lot.one(&["lake", "marsh"]), lot.between(3, 4));
        country.grow(lot, kind, shore, size);
    }
    let half_way = country.lay_highway(lot);
    if lot.chance(BYWAY) {
        let edge = *lot.one(&[Edge::West, Edge::East]);
        country.lay_byway(lot, edge);
    }
    let bridges = country.wet_roads();
    for &cell in &bridges {
        country.cross(lot, "bridge", cell);
    }
    fords.retain(|&ford| bridges.iter().all(|&bridge| country.table.distance(ford, bridge) > 1));
    for cell in fords {
        country.cross(lot, "ford", cell);
    }
    if lot.chance(SETTLED) {
        settle(lot, &mut country, half_way);
    }
    country.clear_the_lines();
    // The forest closes in from opposite corners, or from all four.
    let corners =
        [[Cell::new(0, 0), Cell::new(COLUMNS - 1, ROWS - 1)], [Cell::new(COLUMNS - 1, 0), Cell::new(0, ROWS - 1)]];
    for pair in corners {
        let size = lot.between(4, 8);
        if lot.chance(FORESTED) {
            pair.into_iter().for_each(|corner| country.grow(lot, "woods", corner, size));
        }
    }
    if lot.chance(ENTRENCHED) {
        country.plant_pair(lot, &["entrenchment"]);
    }
    if lot.chance(HILLY) {
        country.plant_pair(lot, &[HILL]);
    }
    country.plant(lot);
    country
}

/// A stream or a river. Returns where it needs fords.
fn dig(lot: &mut Lot, country: &mut Country) -> Vec<Cell> {
    let course = *lot.one(&[Course::Down, Course::Across]);
    let cells = country.survey(lot, course);
    let is_deep = lot.chance(DEEP);
    let fords = if is_deep { country.crossings(&cells, FORDS) } else { Vec::new() };
    country.flood(lot, if is_deep { "river" } else { "stream" }, cells);
    fords
}

/// A building in each of the two middle rows, so that neither side is the nearer, with a field or a fence beside it.
fn settle(lot: &mut Lot, country: &mut Country, road: Cell) {
    let (north, south) = (ROWS / 2 - 1, ROWS / 2);
    for (row, column, yard) in [(north, road.column() - 1, "fields"), (south, road.column() + 1, "fences")] {
        let heart = Cell::new(column, row);
        country.grow(lot, "buildings", heart, 1);
        country.grow(lot, yard, heart, 2);
    }
}
