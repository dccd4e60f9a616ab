//! The ground: a highway with a town on it, side roads, perhaps a stream, and then hills and woods.

use super::story;
use crate::generator::{Country, Course, HILL, Lot, Theatre};
use crate::{Cell, Edge, Grid};

const ROWS: u8 = 9;
const TABLES: [(Grid, u8, u8); 3] = [(Grid::Hex, 13, ROWS), (Grid::Hex, 13, ROWS), (Grid::Square, 12, ROWS)];
const BYWAY: f64 = 0.65;
const SETTLED: f64 = 0.8;
const FORTIFIED: f64 = 0.3;

static THEATRES: [Theatre; 2] = [
    Theatre { word: "farmland", river: 0.7, cover: &["woods"], pairs: [2, 3] },
    Theatre { word: "prairie", river: 0.45, cover: &["woods", HILL], pairs: [1, 2] },
];

pub(super) fn draw(lot: &mut Lot) -> Country {
    let mut country = Country::bare(lot.one(&THEATRES), *lot.one(&TABLES), story::place);
    if lot.chance(country.theatre.river) {
        let course = *lot.one(&[Course::Down, Course::Across]);
        let cells = country.survey(lot, course);
        country.flood(lot, "stream", cells);
    }
    let half_way = country.lay_highway(lot);
    for edge in [Edge::West, Edge::East] {
        if lot.chance(BYWAY) {
            country.lay_byway(lot, edge);
        }
    }
    if lot.chance(SETTLED) {
        let size = lot.between(1, 3);
        country.grow(lot, "town", half_way, size);
    }
    country.plant_pair(lot, &[HILL]);
    country.clear_the_lines();
    country.plant(lot);
    if lot.chance(FORTIFIED) {
        // On the flank that is further from the town.
        let last = country.table.columns() - 1;
        let column = if half_way.column() > last / 2 { 2 } else { last - 2 };
        country.grow(lot, "fortification", Cell::new(column, ROWS / 2), 1);
    }
    country
}
