//! What runs across the table: rivers, streams and roads.

use super::Lot;
use super::country::{Country, Plot, ROAD, TRIES};
use crate::{Cell, Edge, Grid};

/// The chance that a river or a road keeps its heading, if it can.
const STRAIGHT: f64 = 0.45;

/// The way that water runs. Neither favours a side.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Course {
    /// From one baseline to the other.
    Down,
    /// Between the armies.
    Across,
}

impl Country {
    /// The cells of a river or a stream, from its source.
    pub(crate) fn survey(&self, lot: &mut Lot, course: Course) -> Vec<Cell> {
        let (columns, rows) = (self.table.columns(), self.table.rows());
        match course {
            Course::Down => {
                let column = lot.between(3, columns - 4);
                self.meander(lot, Cell::new(column, 0), Edge::South, |cell| cell.column().abs_diff(column) <= 2)
            }
            Course::Across => self.meander(lot, Cell::new(0, rows / 2), Edge::East, |cell| self.is_midfield(cell)),
        }
    }

    pub(crate) fn flood(&mut self, lot: &mut Lot, kind: &'static str, cells: Vec<Cell>) {
        self.plots.push(Plot { kind, name: Some((self.christen)(lot, "river")), cells });
    }

    /// Evenly spaced and never at an end, so that no stretch of bank is far from one.
    pub(crate) fn crossings(&self, course: &[Cell], count: usize) -> Vec<Cell> {
        let spacing = (course.len() - 1) as f32 / count as f32;
        // A square on a bend shares a side with only one bank.
        let has_two_banks = |&index: &usize| {
            self.table.grid() == Grid::Hex
                || self.table.beyond(course[index - 1], course[index]) == Some(course[index + 1])
        };
        let near =
            |wanted: usize| (1..course.len() - 1).filter(has_two_banks).min_by_key(|index| index.abs_diff(wanted));
        let spots = (0..count).filter_map(|nth| near((spacing * (nth as f32 + 0.5)).round() as usize));
        let mut cells: Vec<_> = spots.map(|index| course[index]).collect();
        cells.dedup();
        cells
    }

    /// Puts a bridge or a ford in the place of a cell of water.
    pub(crate) fn cross(&mut self, lot: &mut Lot, kind: &'static str, cell: Cell) {
        for plot in self.plots.iter_mut().filter(|plot| plot.kind != ROAD) {
            plot.cells.retain(|&other| other != cell);
        }
        self.plots.push(Plot { kind, name: Some((self.christen)(lot, kind)), cells: vec![cell] });
    }

    /// A road from one baseline to the other, which keeps as dry as it can. Returns where it is half way.
    pub(crate) fn lay_highway(&mut self, lot: &mut Lot) -> Cell {
        let columns = self.table.columns();
        let route = |_| {
            let column = lot.between(3, columns - 4);
            let keeps = |cell: Cell| cell.column().abs_diff(column) <= 2 && (1..columns - 1).contains(&cell.column());
            self.meander(lot, Cell::new(column, 0), Edge::South, keeps)
        };
        let cells = (0..TRIES).map(route).min_by_key(|route| self.wetness(route)).unwrap_or_default();
        let half_way = cells.get(cells.len() / 2).copied().unwrap_or(Cell::new(columns / 2, self.table.rows() / 2));
        self.plots.push(Plot { kind: ROAD, name: Some((self.christen)(lot, ROAD)), cells });
        half_way
    }

    /// A road from the east or west edge to a clean junction with the roads already laid, if one can be found.
    pub(crate) fn lay_byway(&mut self, lot: &mut Lot, from: Edge) {
        let (column, toward) =
            if from == Edge::West { (0, Edge::East) } else { (self.table.columns() - 1, Edge::West) };
        let rows = self.table.rows();
        let joins = |cell| self.table.neighbours(cell).iter().filter(|&&near| self.has(near, ROAD)).count();
        let route = |_| {
            let row = lot.between(3, rows - 4);
            let mut route = self.meander(lot, Cell::new(column, row), toward, |cell| cell.row().abs_diff(row) <= 1);
            let end = route.iter().position(|&cell| joins(cell) > 0)?;
            route.truncate(end + 1);
            let is_dry = self.wetness(&route) < 2 && !self.is_water(route[end]);
            (end > 0 && joins(route[end]) == 1 && is_dry).then_some(route)
        };
        if let Some(cells) = (0..TRIES).find_map(route) {
            self.plots.push(Plot { kind: ROAD, name: None, cells });
        }
    }

    /// Where a road meets water.
    pub(crate) fn wet_roads(&self) -> Vec<Cell> {
        self.table.cells().filter(|&cell| self.has(cell, ROAD) && self.is_water(cell)).collect()
    }

    /// The middle row and those beside it, or the middle two.
    fn is_midfield(&self, cell: Cell) -> bool {
        self.table.depth(cell, Edge::North).abs_diff(self.table.depth(cell, Edge::South)) <= 2
    }

    fn wetness(&self, route: &[Cell]) -> usize {
        route.iter().filter(|&&cell| self.is_water(cell)).count()
    }

    /// A line of cells to an edge. It never bends back to touch itself, so every cell of it has two banks.
    fn meander(&self, lot: &mut Lot, source: Cell, mouth: Edge, keeps: impl Fn(Cell) -> bool) -> Vec<Cell> {
        let (table, mut course) = (&self.table, vec![source]);
        loop {
            let (at, behind) = (course[course.len() - 1], &course[..course.len() - 1]);
            // A line of squares can bend only by a step to the side, and takes one after two steps forward.
            let depth = |cell| table.depth(cell, mouth);
            let may_sidestep = table.grid() == Grid::Square
                && behind.iter().nth_back(1).is_some_and(|&earlier| depth(earlier) == depth(at) + 2);
            let sideways =
                table.neighbours(at).iter().copied().filter(|&next| may_sidestep && depth(next) == depth(at));
            let is_onward = |&next: &Cell| keeps(next) && behind.iter().all(|&past| table.distance(past, next) > 1);
            let onward: Vec<_> = table.rearward(at, mouth).chain(sideways).filter(is_onward).collect();
            let ahead = behind.last().and_then(|&before| table.beyond(before, at)).filter(|next| onward.contains(next));
            match ahead.filter(|_| lot.chance(STRAIGHT)).or_else(|| lot.any(&onward)) {
                Some(next) if depth(at) > 0 => course.push(next),
                _ => return course,
            }
        }
    }
}
