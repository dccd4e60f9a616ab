//! The ground. Each patch of cover has a counterpart in the other half of the table, alike in size but not in shape.

use super::Lot;
use super::names::Names;
use crate::{Cell, Edge, Grid, Table};

const COLUMNS: u8 = 15;
const ROWS: u8 = 9;
const MIDDLE_ROW: u8 = ROWS / 2;
/// The chance that a river runs from baseline to baseline, rather than between the armies.
const NAVIGABLE: f64 = 0.6;
const BRIDGED: f64 = 0.35;
const SETTLED: f64 = 0.7;
const FORTIFIED: f64 = 0.2;
const POOL: f64 = 0.35;
/// The chance that a river keeps its heading, if it can.
const STRAIGHT: f64 = 0.45;
/// Tries at finding a clear place for a pair of patches.
const TRIES: usize = 20;

pub(super) struct Theatre {
    pub(super) word: &'static str,
    river: f64,
    /// Kinds of cover, the commoner ones listed more often.
    cover: &'static [&'static str],
    /// The least and most pairs of patches.
    pairs: [u8; 2],
}

static THEATRES: [Theatre; 4] = [
    Theatre { word: "savanna", river: 0.3, cover: &["scrub", "scrub", "woods", "woods", "rocks"], pairs: [4, 5] },
    Theatre { word: "desert", river: 0.1, cover: &["rocks", "rocks", "scrub"], pairs: [3, 4] },
    Theatre { word: "riverland", river: 1.0, cover: &["woods", "woods", "scrub"], pairs: [4, 5] },
    Theatre { word: "highland", river: 0.3, cover: &["rocks", "rocks", "woods", "woods", "scrub"], pairs: [5, 6] },
];

pub(super) struct Feature {
    pub(super) kind: &'static str,
    pub(super) name: Option<String>,
    pub(super) cells: Vec<Cell>,
}

pub(super) struct Country {
    pub(super) theatre: &'static Theatre,
    pub(super) table: Table,
    pub(super) features: Vec<Feature>,
    /// The cells of a river that boats can take from one baseline to the other.
    pub(super) fairway: Vec<Cell>,
}

impl Country {
    pub(super) fn draw(lot: &mut Lot, names: &mut Names) -> Self {
        let (theatre, table) = (lot.one(&THEATRES), Table::new(Grid::Hex, COLUMNS, ROWS, false));
        let mut country = Self { theatre, table, features: Vec::new(), fairway: Vec::new() };
        let has_river = lot.chance(theatre.river);
        if has_river {
            country.dig_river(lot, names);
        }
        if lot.chance(SETTLED) {
            let kind = if lot.chance(FORTIFIED) { "fortification" } else { "town" };
            let (heart, size) = (Cell::new(lot.between(3, COLUMNS - 4), MIDDLE_ROW), lot.between(1, 3));
            country.grow(lot, names, kind, heart, size);
        }
        if !has_river && lot.chance(POOL) {
            let (heart, size) = (Cell::new(*lot.one(&[0, 1, COLUMNS - 2, COLUMNS - 1]), MIDDLE_ROW), lot.between(3, 5));
            country.grow(lot, names, "water", heart, size);
        }
        for _ in 0..lot.between(theatre.pairs[0], theatre.pairs[1]) {
            country.plant_pair(lot, names);
        }
        country
    }

    pub(super) fn is_navigable(&self) -> bool {
        !self.fairway.is_empty()
    }

    /// None in the open.
    pub(super) fn kind_at(&self, cell: Cell) -> Option<&'static str> {
        self.features.iter().find(|feature| feature.cells.contains(&cell)).map(|feature| feature.kind)
    }

    fn dig_river(&mut self, lot: &mut Lot, names: &mut Names) {
        let (course, crossings) = if lot.chance(NAVIGABLE) {
            let column = lot.between(3, COLUMNS - 4);
            let keeps_to_its_valley = |cell: Cell| cell.column().abs_diff(column) <= 2;
            self.fairway = self.meander(lot, Cell::new(column, 0), Edge::South, keeps_to_its_valley);
            (self.fairway.clone(), 2)
        } else {
            let keeps_to_the_middle = |cell: Cell| cell.row().abs_diff(MIDDLE_ROW) <= 1;
            (self.meander(lot, Cell::new(0, MIDDLE_ROW), Edge::East, keeps_to_the_middle), 4)
        };
        // Evenly spaced and never at an end, so that no stretch of bank is far from one.
        let spacing = (course.len() - 1) as f32 / crossings as f32;
        let crossings: Vec<_> =
            (0..crossings).map(|nth| course[(spacing * (nth as f32 + 0.5)).round() as usize]).collect();
        let cells = course.into_iter().filter(|cell| !crossings.contains(cell)).collect();
        self.features.push(Feature { kind: "water", name: Some(format!("The {}", names.local(lot))), cells });
        for cell in crossings {
            let kind = if lot.chance(BRIDGED) { "bridge" } else { "ford" };
            self.features.push(Feature { kind, name: Some(name(lot, names, kind)), cells: vec![cell] });
        }
    }

    /// A line of hexes to an edge. It never bends back to touch itself, so every hex of it has two banks.
    fn meander(&self, lot: &mut Lot, source: Cell, mouth: Edge, keeps: impl Fn(Cell) -> bool) -> Vec<Cell> {
        let mut course = vec![source];
        loop {
            let (at, before) = (course[course.len() - 1], course.len().checked_sub(2).map(|index| course[index]));
            let is_onward =
                |&next: &Cell| keeps(next) && before.is_none_or(|before| self.table.distance(before, next) > 1);
            let onward: Vec<_> = self.table.rearward(at, mouth).filter(is_onward).collect();
            let ahead = before.and_then(|before| self.table.beyond(before, at)).filter(|next| onward.contains(next));
            match ahead.filter(|_| lot.chance(STRAIGHT)).or_else(|| lot.any(&onward)) {
                Some(next) if self.table.depth(at, mouth) > 0 => course.push(next),
                _ => return course,
            }
        }
    }

    fn plant_pair(&mut self, lot: &mut Lot, names: &mut Names) {
        let is_clear = |cell| self.table.neighbours(cell).iter().chain([&cell]).all(|&near| self.is_bare(near));
        let site = |_| {
            let heart = Cell::new(lot.between(0, COLUMNS - 1), lot.between(1, MIDDLE_ROW - 1));
            let column = (COLUMNS - 1 - heart.column() + lot.between(0, 2)).saturating_sub(1).min(COLUMNS - 1);
            [heart, Cell::new(column, ROWS - 1 - heart.row())]
        };
        let Some(hearts) = (0..TRIES).map(site).find(|hearts| hearts.iter().all(|&heart| is_clear(heart))) else {
            return;
        };
        // Large patches keep to the flanks, which leaves room to manoeuvre in the centre.
        let is_on_a_flank = hearts[0].column().abs_diff(COLUMNS / 2) > 3;
        let size = if is_on_a_flank { lot.between(3, 6) } else { lot.between(1, 3) };
        for heart in hearts {
            let kind = lot.one(self.theatre.cover);
            self.grow(lot, names, kind, heart, size);
        }
    }

    /// Open, or water that cover may grow beside.
    fn is_bare(&self, cell: Cell) -> bool {
        self.kind_at(cell).is_none_or(|kind| kind == "water")
    }

    /// Grows a patch outward from its heart, or from a hex beside it if that is taken.
    fn grow(&mut self, lot: &mut Lot, names: &mut Names, kind: &'static str, heart: Cell, size: u8) {
        let beside = |cell| self.table.neighbours(cell).iter().copied();
        // The approaches to a crossing stay open, so that trucks can always use it.
        let is_free = |&cell: &Cell| {
            self.kind_at(cell).is_none()
                && !beside(cell).any(|near| matches!(self.kind_at(near), Some("ford" | "bridge")) && kind == "woods")
        };
        let mut cells: Vec<_> = [heart].into_iter().chain(beside(heart)).find(is_free).into_iter().collect();
        for _ in 1..size {
            // A hex that touches several of the patch is listed as often, so that patches grow round.
            let rim = cells.iter().flat_map(|&cell| beside(cell)).filter(is_free).filter(|cell| !cells.contains(cell));
            let rim: Vec<_> = rim.collect();
            cells.extend(lot.any(&rim));
        }
        if !cells.is_empty() {
            cells.sort();
            let is_a_landmark = cells.len() > 2 || !self.theatre.cover.contains(&kind);
            self.features.push(Feature { kind, name: is_a_landmark.then(|| name(lot, names, kind)), cells });
        }
    }
}

fn name(lot: &mut Lot, names: &mut Names, kind: &str) -> String {
    const LORE: [&str; 20] = [
        "Hornbill",
        "Jackal",
        "Baboon",
        "Widow's",
        "Drover's",
        "Hunter's",
        "Python",
        "Vulture",
        "Honey",
        "Lantern",
        "Pilgrim's",
        "Echo",
        "Thunder",
        "Tortoise",
        "Smith's",
        "Locust",
        "Owl",
        "Potter's",
        "Warthog",
        "Rainmaker's",
    ];
    let nouns: &[&str] = match kind {
        "town" => return format!("{}{}", names.local(lot), lot.one(&["", "", " Market", " Wells", " Halt"])),
        "fortification" => return format!("Fort {}", names.local(lot)),
        "water" => return format!("Lake {}", names.local(lot)),
        "ford" => &["Ford", "Drift"],
        "bridge" => &["Bridge"],
        "woods" => &["Wood", "Grove", "Forest"],
        "scrub" => &["Thorn", "Bush", "Brake"],
        _ => &["Rocks", "Ridge", "Crags"],
    };
    format!("{} {}", names.fresh(lot, &LORE), lot.one(nouns))
}
