//! S11: the ground, by a die. Like features lie in pairs, one in each half of the table, and no two touch.

use super::names;
use crate::generator::{Country, Course, HILL, Lot, Theatre};
use crate::{Cell, Edge, Grid};

const LENGTH: u8 = 24;
const BREADTH: u8 = 16;
/// Rows along each baseline that stay open, so that any army has room to deploy.
const OPEN_ROWS: u8 = 2;
/// The rows from its baseline within which neither side finds a town.
const NO_MANS_LAND: u8 = 5;
/// The open squares that a feature would like between its heart and any other.
const ELBOW_ROOM: u8 = 3;

struct Landscape {
    theatre: Theatre,
    /// A sentence for the briefing.
    description: &'static str,
    has_a_road: bool,
    has_a_river: bool,
    towns: u8,
    /// The other features, and how many of each.
    features: &'static [(&'static str, u8)],
}

const fn theatre(word: &'static str) -> Theatre {
    Theatre { word, river: 0.0, cover: &[], pairs: [0, 0] }
}

static MARSHLAND: Landscape = Landscape {
    theatre: theatre("lowlands"),
    description: "The ground is marshland, with few dry ways across it.",
    has_a_road: false,
    has_a_river: false,
    towns: 2,
    features: &[("marsh", 2), ("woods", 3)],
};
static FARMLAND: Landscape = Landscape {
    theatre: theatre("farmland"),
    description: "The ground is open farmland, dotted with villages.",
    has_a_road: true,
    has_a_river: false,
    towns: 3,
    features: &[("woods", 2), (HILL, 1)],
};
static HILL_COUNTRY: Landscape = Landscape {
    theatre: theatre("highland"),
    description: "The ground is hill country, where guns seldom see far.",
    has_a_road: true,
    has_a_river: false,
    towns: 1,
    features: &[(HILL, 4), ("woods", 2)],
};
static RIVER_VALLEY: Landscape = Landscape {
    theatre: theatre("farmland"),
    description: "The ground is a river valley, with a bridge and two fords.",
    has_a_road: true,
    has_a_river: true,
    towns: 2,
    features: &[("woods", 2), (HILL, 2)],
};

/// For each face of the die.
static LANDSCAPES: [&Landscape; 6] = [&MARSHLAND, &FARMLAND, &FARMLAND, &HILL_COUNTRY, &HILL_COUNTRY, &RIVER_VALLEY];

/// With its description. It is laid out for armies at the north and south, and turned if they are to be at the ends.
pub(super) fn draw(lot: &mut Lot, lengthwise: bool) -> (&'static str, Country) {
    let landscape = *lot.one(&LANDSCAPES);
    let (columns, rows) = if lengthwise { (BREADTH, LENGTH) } else { (LENGTH, BREADTH) };
    let mut country = Country::bare(&landscape.theatre, (Grid::Square, columns, rows), names::place);
    let river = landscape.has_a_river.then(|| country.survey(lot, Course::Across));
    if let Some(course) = &river {
        country.flood(lot, "river", course.clone());
    }
    let half_way = landscape.has_a_road.then(|| country.lay_highway(lot));
    if let Some(course) = &river {
        cross(lot, &mut country, course);
    }
    country.keep_clear(country.table.cells().filter(|&cell| depth(&country, cell) < OPEN_ROWS).collect());
    keep_the_rims_clear(&mut country);

    // The odd town is on the road, half way between the armies.
    if let Some(heart) = half_way.filter(|_| landscape.towns % 2 == 1) {
        grow(lot, &mut country, "town", heart, 4);
    }
    scatter(lot, &mut country, "town", landscape.towns / 2 * 2);
    country.keep_clear(country.table.cells().filter(|&cell| country.has(cell, "road")).collect());
    for &(kind, count) in landscape.features {
        scatter(lot, &mut country, kind, count);
    }
    (landscape.description, if lengthwise { country.transposed() } else { country })
}

/// A bridge for the road, and the two fords that are furthest from it.
fn cross(lot: &mut Lot, country: &mut Country, course: &[Cell]) {
    let (bridges, mut fords) = (country.wet_roads(), country.crossings(course, 3));
    fords.sort_by_key(|&ford| bridges.iter().map(|&bridge| country.table.distance(bridge, ford)).min());
    for bridge in bridges {
        country.cross(lot, "bridge", bridge);
    }
    for &ford in fords.iter().skip(1) {
        country.cross(lot, "ford", ford);
    }
}

/// In pairs that mirror each other through the table's centre, and an odd one on the centre line. One that is crowded
/// out by its twin is sited again.
fn scatter(lot: &mut Lot, country: &mut Country, kind: &'static str, count: u8) {
    let wanted = country.count(kind) + usize::from(count);
    for _ in 0..count {
        let left = wanted - country.count(kind);
        if left == 0 {
            return;
        }
        let size = if kind == "town" { lot.between(2, 4) } else { lot.between(5, 9) };
        for heart in site(lot, country, kind, left > 1) {
            grow(lot, country, kind, heart, size);
        }
    }
}

/// The heart of one feature, or those of a pair, with as much room as can be found.
fn site(lot: &mut Lot, country: &Country, kind: &str, is_a_pair: bool) -> Vec<Cell> {
    let (columns, rows) = (country.table.columns(), country.table.rows());
    let twin = |cell: Cell| is_a_pair.then(|| Cell::new(columns - 1 - cell.column(), rows - 1 - cell.row()));
    let least_depth = match kind {
        _ if !is_a_pair => rows / 2 - 1,
        "town" => NO_MANS_LAND,
        _ => OPEN_ROWS + 1,
    };
    let taken: Vec<_> = country.table.cells().filter(|&cell| country.is_built_on(cell)).collect();
    let room = |cell: Cell| {
        let edges = [cell.column(), columns - 1 - cell.column()].map(|gap| 2 * gap + 1);
        let others = taken.iter().map(|&other| gap(cell, other)).chain(twin(cell).map(|twin| gap(cell, twin) / 2));
        others.chain(edges).fold(ELBOW_ROOM + 1, u8::min)
    };
    let cells = country.table.cells().filter(|&cell| depth(country, cell) >= least_depth);
    let mut sites: Vec<_> = cells.map(|cell| (room(cell).min(twin(cell).map_or(u8::MAX, room)), cell)).collect();
    let most = sites.iter().map(|&(room, _)| room).max();
    sites.retain(|&(room, _)| Some(room) == most);
    lot.any(&sites).into_iter().flat_map(|(_, heart)| [Some(heart), twin(heart)]).flatten().collect()
}

fn grow(lot: &mut Lot, country: &mut Country, kind: &'static str, heart: Cell, size: u8) {
    country.grow(lot, kind, heart, size);
    keep_the_rims_clear(country);
}

/// An open square all round every feature but the road leaves every unit a way past it.
fn keep_the_rims_clear(country: &mut Country) {
    let is_a_feature = |&cell: &Cell| country.kind_at(cell).is_some() || country.has(cell, HILL);
    let features: Vec<_> = country.table.cells().filter(is_a_feature).collect();
    country.keep_clear(
        country.table.cells().filter(|&cell| features.iter().any(|&other| gap(cell, other) <= 1)).collect(),
    );
}

/// Rows from the nearer baseline.
fn depth(country: &Country, cell: Cell) -> u8 {
    country.table.depth(cell, Edge::North).min(country.table.depth(cell, Edge::South))
}

/// 1 for squares that touch, even by a corner.
fn gap(one: Cell, other: Cell) -> u8 {
    one.column().abs_diff(other.column()).max(one.row().abs_diff(other.row()))
}
