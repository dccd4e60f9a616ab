//! The ground: perhaps a river, a town or a lake, and then cover.

use super::names;
use crate::generator::{Country, Course, Lot, Theatre};
use crate::{Cell, Grid};

const COLUMNS: u8 = 15;
const ROWS: u8 = 9;
const MIDDLE_ROW: u8 = ROWS / 2;
/// The chance that a river runs from baseline to baseline, rather than between the armies.
const NAVIGABLE: f64 = 0.6;
const BRIDGED: f64 = 0.35;
const SETTLED: f64 = 0.7;
const FORTIFIED: f64 = 0.2;
const POOL: f64 = 0.35;

static THEATRES: [Theatre; 4] = [
    Theatre { word: "savanna", river: 0.3, cover: &["scrub", "scrub", "woods", "woods", "rocks"], pairs: [4, 5] },
    Theatre { word: "desert", river: 0.1, cover: &["rocks", "rocks", "scrub"], pairs: [3, 4] },
    Theatre { word: "riverland", river: 1.0, cover: &["woods", "woods", "scrub"], pairs: [4, 5] },
    Theatre { word: "highland", river: 0.3, cover: &["rocks", "rocks", "woods", "woods", "scrub"], pairs: [5, 6] },
];

/// The country, and the cells of any river that boats can take from one baseline to the other.
pub(super) fn draw(lot: &mut Lot) -> (Country, Vec<Cell>) {
    let mut country = Country::bare(lot.one(&THEATRES), (Grid::Hex, COLUMNS, ROWS), names::place);
    let has_river = lot.chance(country.theatre.river);
    let fairway = if has_river { dig_river(lot, &mut country) } else { Vec::new() };
    if lot.chance(SETTLED) {
        let kind = if lot.chance(FORTIFIED) { "fortification" } else { "town" };
        let (heart, size) = (Cell::new(lot.between(3, COLUMNS - 4), MIDDLE_ROW), lot.between(1, 3));
        country.grow(lot, kind, heart, size);
    }
    if !has_river && lot.chance(POOL) {
        let (heart, size) = (Cell::new(*lot.one(&[0, 1, COLUMNS - 2, COLUMNS - 1]), MIDDLE_ROW), lot.between(3, 5));
        country.grow(lot, "water", heart, size);
    }
    country.plant(lot);
    (country, fairway)
}

/// Returns the fairway.
fn dig_river(lot: &mut Lot, country: &mut Country) -> Vec<Cell> {
    let (course, crossings) = if lot.chance(NAVIGABLE) { (Course::Down, 2) } else { (Course::Across, 4) };
    let cells = country.survey(lot, course);
    country.flood(lot, "water", cells.clone());
    for cell in country.crossings(&cells, crossings) {
        let kind = if lot.chance(BRIDGED) { "bridge" } else { "ford" };
        country.cross(lot, kind, cell);
    }
    if course == Course::Down { cells } else { Vec::new() }
}
