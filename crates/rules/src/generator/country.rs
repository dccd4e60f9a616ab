//! The ground. Each patch of cover has a counterpart in the other half of the table, alike in size but not in shape.

use super::{EDGES, Lot};
use crate::words::within_a_sentence;
use crate::{Cell, Grid, Table};

/// These two lie under and over whatever else is in a cell.
pub(crate) const HILL: &str = "hill";
pub(super) const ROAD: &str = "road";
pub(crate) const WATERS: [&str; 4] = ["water", "river", "stream", "lake"];
/// What a battle is named for, the likeliest first.
const LANDMARKS: [&str; 6] = ["town", "buildings", "fortification", "entrenchment", "bridge", "ford"];
/// Tries at finding a clear place for something.
pub(super) const TRIES: usize = 20;

/// One kind of country.
pub(crate) struct Theatre {
    /// As a scenario's `theatre` names it.
    pub(crate) word: &'static str,
    /// The chance of running water.
    pub(crate) river: f64,
    /// Kinds of cover, the commoner ones listed more often.
    pub(crate) cover: &'static [&'static str],
    /// The least and most pairs of patches.
    pub(crate) pairs: [u8; 2],
}

/// A piece of terrain.
pub(crate) struct Plot {
    pub(crate) kind: &'static str,
    pub(crate) name: Option<String>,
    pub(crate) cells: Vec<Cell>,
}

pub(crate) struct Country {
    pub(crate) theatre: &'static Theatre,
    /// Squares touch by their sides alone, so that no patch, road or river hangs together by a corner.
    pub(crate) table: Table,
    pub(super) plots: Vec<Plot>,
    /// Where nothing more may grow.
    cleared: Vec<Cell>,
    /// Names a place, from its kind of terrain.
    pub(super) christen: fn(&mut Lot, &str) -> String,
}

impl Country {
    pub(crate) fn bare(
        theatre: &'static Theatre,
        (grid, columns, rows): (Grid, u8, u8),
        christen: fn(&mut Lot, &str) -> String,
    ) -> Self {
        Self {
            theatre,
            table: Table::new(grid, columns, rows, false),
            plots: Vec::new(),
            cleared: Vec::new(),
            christen,
        }
    }

    /// The table and its terrain, as TOML.
    pub(crate) fn sections(&self) -> Vec<String> {
        super::gridded(&self.table, &self.plots)
    }

    /// Puts down a feature whose place has been settled elsewhere.
    pub(crate) fn add(&mut self, kind: &'static str, name: Option<String>, cells: Vec<Cell>) {
        self.plots.push(Plot { kind, name, cells });
    }

    /// What covers the ground, whether or not there is a hill or a road. None in the open.
    pub(crate) fn kind_at(&self, cell: Cell) -> Option<&'static str> {
        self.kinds_at(cell).find(|&kind| kind != HILL && kind != ROAD)
    }

    pub(crate) fn has(&self, cell: Cell, kind: &str) -> bool {
        self.kinds_at(cell).any(|here| here == kind)
    }

    pub(super) fn is_water(&self, cell: Cell) -> bool {
        self.kind_at(cell).is_some_and(|kind| WATERS.contains(&kind))
    }

    /// The best-known place, as it is written within a sentence.
    pub(crate) fn place(&self) -> String {
        let fame = |plot: &&Plot| LANDMARKS.iter().position(|&kind| kind == plot.kind).unwrap_or(usize::MAX);
        let landmark = self.plots.iter().filter(|plot| plot.name.is_some()).min_by_key(fame);
        within_a_sentence(landmark.and_then(|plot| plot.name.as_deref()).unwrap_or("the frontier"))
    }

    /// Keeps cover from growing where the centre of each army will stand.
    pub(crate) fn clear_the_lines(&mut self) {
        let is_in_a_line = |&cell: &Cell| EDGES.iter().any(|&edge| self.table.depth(cell, edge) < 2);
        self.cleared = self.table.cells().filter(is_in_a_line).filter(|&cell| !self.is_on_a_flank(cell)).collect();
    }

    /// Nothing more may grow in these.
    pub(crate) fn keep_clear(&mut self, cells: Vec<Cell>) {
        self.cleared.extend(cells);
    }

    /// How many features of a kind it has.
    pub(crate) fn count(&self, kind: &str) -> usize {
        self.plots.iter().filter(|plot| plot.kind == kind).count()
    }

    pub(crate) fn is_built_on(&self, cell: Cell) -> bool {
        self.kinds_at(cell).next().is_some()
    }

    /// A finished country of squares, with its north to the west and its south to the east.
    pub(crate) fn transposed(mut self) -> Self {
        for cell in self.plots.iter_mut().flat_map(|plot| &mut plot.cells) {
            *cell = Cell::new(cell.row(), cell.column());
        }
        Self { table: Table::new(Grid::Square, self.table.rows(), self.table.columns(), false), ..self }
    }

    /// The theatre's own cover.
    pub(crate) fn plant(&mut self, lot: &mut Lot) {
        for _ in 0..lot.between(self.theatre.pairs[0], self.theatre.pairs[1]) {
            self.plant_pair(lot, self.theatre.cover);
        }
    }

    /// A patch in each half of the table, each of one of these kinds.
    pub(crate) fn plant_pair(&mut self, lot: &mut Lot, kinds: &'static [&'static str]) {
        let (columns, rows) = (self.table.columns(), self.table.rows());
        // Cover may grow beside water and roads, and against a hill.
        let is_bare = |&cell: &Cell| self.kind_at(cell).is_none() || self.is_water(cell);
        let is_clear = |cell| {
            self.table.neighbours(cell).iter().chain([&cell]).all(is_bare)
                && !self.has(cell, HILL)
                && !self.cleared.contains(&cell)
        };
        let site = |_| {
            let heart = Cell::new(lot.between(0, columns - 1), lot.between(1, rows / 2 - 1));
            let column = (columns - 1 - heart.column() + lot.between(0, 2)).saturating_sub(1).min(columns - 1);
            [heart, Cell::new(column, rows - 1 - heart.row())]
        };
        let Some(hearts) = (0..TRIES).map(site).find(|hearts| hearts.iter().all(|&heart| is_clear(heart))) else {
            return;
        };
        // Large patches keep to the flanks, which leaves room to manoeuvre in the centre.
        let size = if self.is_on_a_flank(hearts[0]) { lot.between(3, 6) } else { lot.between(1, 3) };
        for heart in hearts {
            let kind = lot.one(kinds);
            self.grow(lot, kind, heart, size);
        }
    }

    /// Grows a patch outward from its heart, or from a cell beside it if that is taken.
    pub(crate) fn grow(&mut self, lot: &mut Lot, kind: &'static str, heart: Cell, size: u8) {
        let beside = |cell| self.table.neighbours(cell).iter().copied();
        let is_by = |cell, kinds: &[&str]| beside(cell).any(|near| kinds.iter().any(|kind| self.has(near, kind)));
        let is_free = |&cell: &Cell| match kind {
            _ if self.cleared.contains(&cell) => false,
            HILL => self.kinds_at(cell).all(|here| here == ROAD) && !is_by(cell, &[HILL]),
            // The approaches to a crossing stay open, so that wheels can always use it.
            "woods" => self.kind_at(cell).is_none() && !is_by(cell, &["ford", "bridge"]),
            "town" | "buildings" => self.kind_at(cell).is_none(),
            "lake" | "marsh" => self.kinds_at(cell).next().is_none() && !is_by(cell, &["ford", "bridge"]),
            _ => self.kind_at(cell).is_none() && !self.has(cell, ROAD),
        };
        let mut cells: Vec<_> = [heart].into_iter().chain(beside(heart)).find(is_free).into_iter().collect();
        for _ in 1..size {
            // A cell that touches several of the patch is listed as often, so that patches grow round.
            let rim = cells.iter().flat_map(|&cell| beside(cell)).filter(is_free).filter(|cell| !cells.contains(cell));
            let rim: Vec<_> = rim.collect();
            cells.extend(lot.any(&rim));
        }
        if !cells.is_empty() {
            cells.sort();
            let is_a_landmark = cells.len() > 2 || !self.theatre.cover.contains(&kind);
            self.plots.push(Plot { kind, name: is_a_landmark.then(|| (self.christen)(lot, kind)), cells });
        }
    }

    fn is_on_a_flank(&self, cell: Cell) -> bool {
        (2 * cell.column()).abs_diff(self.table.columns() - 1) > self.table.columns() / 2
    }

    fn kinds_at(&self, cell: Cell) -> impl Iterator<Item = &'static str> {
        self.plots.iter().filter(move |plot| plot.cells.contains(&cell)).map(|plot| plot.kind)
    }
}
