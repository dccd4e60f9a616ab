//! Random plain tables: open country of each kind of grid in turn, and two like forces to rename.

use crate::generator::{
    Country, Course, Entry, Expanse, Force, HILL, Lot, Story, Terms, Theatre, Tracing, Typescript, meander,
};
use crate::table::Point;
use crate::{Cell, Grid};

/// Six feet by four, near enough, in millimetres and in cells.
const SIZE: [f64; 2] = [1800.0, 1200.0];
const TABLES: [(Grid, u8, u8); 3] = [(Grid::Free, 0, 0), (Grid::Hex, 13, 9), (Grid::Square, 12, 8)];
/// How far from its edge a force is drawn up, and how far apart its pieces are.
const LINE: f64 = 150.0;
const FRONTAGE: f64 = 120.0;
const NAMES: [&str; 16] = [
    "Ash", "Badger", "Cold", "Drover's", "Elder", "Fox", "Gallows", "High", "Kite", "Long", "Miller's", "Nettle",
    "Otter", "Rook", "Sexton's", "Thorn",
];
/// From one flank to the other: a look, what it is called, and its strength.
const TROOPS: [(&str, &str, &str); 6] = [
    ("hussars", "Horse", "figures = 3"),
    ("line-infantry", "Foot", "figures = 8"),
    ("line-infantry", "Foot", "figures = 8"),
    ("foot-artillery", "Battery", "hit-points = 3"),
    ("line-infantry", "Foot", "figures = 8"),
    ("skirmishers", "Rifles", "figures = 5"),
];
const ORDINALS: [&str; 6] = ["1st", "2nd", "3rd", "4th", "5th", "6th"];

static THEATRES: [Theatre; 3] = [
    Theatre { word: "farmland", river: 0.6, cover: &["woods", "woods", "fields"], pairs: [2, 3] },
    Theatre { word: "lowlands", river: 0.8, cover: &["woods", "fields", "buildings"], pairs: [2, 3] },
    Theatre { word: "highland", river: 0.4, cover: &["woods", "rough"], pairs: [2, 4] },
];

pub(super) fn generate(seed: u64) -> String {
    let lot = &mut Lot::seeded(seed);
    let (theatre, table @ (grid, columns, rows)) = (lot.one(&THEATRES), TABLES[(seed % 3) as usize]);
    let village = place(lot, "town");
    let ground = if grid == Grid::Free { expanse(lot, &village) } else { country(lot, theatre, table, &village) };
    let forces = [("Blue", true), ("Red", false)].map(|(name, is_south)| {
        let post = |nth: u8| match grid {
            Grid::Free => {
                let south = if is_south { SIZE[1] - LINE } else { LINE };
                format!("at = [{}, {south}]", SIZE[0] / 2.0 + FRONTAGE * (f64::from(nth) - 3.0))
            }
            _ => format!("at = \"{}\"", Cell::new(columns / 2 - 3 + nth, if is_south { rows - 1 } else { 0 })),
        };
        force(name, post)
    });
    let story = &Story {
        title: format!("The Fields of {village}"),
        briefing: "Two like forces meet in open country.\n\nPlay it under any rules that you please.".into(),
    };
    let terms = Terms { keys: vec!["turns = 12".into()], ..Terms::default() };
    Typescript { rules: "plain", options: &[], story, theatre: theatre.word, ground, forces: &forces }.text(&terms)
}

fn force(name: &str, post: impl Fn(u8) -> String) -> Force {
    let unit = |(nth, (look, title, strength)): (u8, (&str, &str, &str))| Entry {
        id: format!("{}{}", name.to_lowercase(), nth + 1),
        keys: vec![format!("look = \"{look}\""), strength.into(), post(nth)],
        ..Entry::unit("unit", &format!("{} {name}", ORDINALS[usize::from(nth)]), title)
    };
    let general = Entry { keys: vec![post(TROOPS.len() as u8)], ..Entry::leader("leader", "General", name) };
    Force { name: name.into(), aims: &[], leaders: vec![general], units: (0..).zip(TROOPS).map(unit).collect() }
}

fn country(lot: &mut Lot, theatre: &'static Theatre, table: (Grid, u8, u8), village: &str) -> Vec<String> {
    let mut country = Country::bare(theatre, table, place);
    if lot.chance(theatre.river) {
        let course = *lot.one(&[Course::Down, Course::Across]);
        let cells = country.survey(lot, course);
        country.flood(lot, "stream", cells);
    }
    let half_way = country.lay_highway(lot);
    let beside = country.table.neighbours(half_way).iter().copied();
    let site = [half_way].into_iter().chain(beside).find(|&cell| country.kind_at(cell).is_none());
    site.into_iter().for_each(|cell| country.add("town", Some(village.into()), vec![cell]));
    country.clear_the_lines();
    country.plant_pair(lot, &[HILL]);
    country.plant(lot);
    country.sections()
}

fn expanse(lot: &mut Lot, village: &str) -> Vec<String> {
    let ([width, depth], mut expanse) = (SIZE, Expanse::new(SIZE));
    let middle = Point::new(width * lot.within(0.35, 0.65), depth / 2.0);
    expanse.patch(lot, ("town", village), middle, 150.0);
    for kind in ["gentle-hill", "woods", *lot.one(&["woods", "rough", "marsh"])] {
        for half in [[LINE, depth / 2.0], [depth / 2.0, depth - LINE]] {
            let (radius, name) = (lot.within(110.0, 190.0), place(lot, kind));
            if let Some(centre) = expanse.clearing(lot, radius, half, 30.0) {
                expanse.patch(lot, (kind, &name), centre, radius);
            }
        }
    }
    let road = meander(lot, Point::new(middle.x, 0.0), Point::new(middle.x, depth), 35.0);
    expanse.sections().into_iter().chain([Tracing::path(road, 35.0).section("road", None)]).collect()
}

fn place(lot: &mut Lot, kind: &str) -> String {
    let noun = match kind {
        "town" => "Cross",
        "woods" => "Wood",
        "buildings" => "Farm",
        "fields" => "Acre",
        "river" => "Brook",
        "road" => "Lane",
        "marsh" => "Moss",
        "rough" => "Heath",
        _ => "Hill",
    };
    format!("{} {noun}", lot.fresh(&NAMES))
}
