//! A line of battle, in the two rows nearest an edge.

use super::Lot;
use crate::{Cell, Edge, Table};

const ROWS: u8 = 2;
/// What a row out of place costs, in columns.
const ROW: u8 = 3;

pub(crate) struct Line<'a> {
    table: &'a Table,
    edge: Edge,
    /// A column near the middle of the table.
    pub(crate) centre: u8,
    taken: Vec<Cell>,
}

impl<'a> Line<'a> {
    pub(crate) fn new(lot: &mut Lot, table: &'a Table, edge: Edge) -> Self {
        let centre = lot.between((table.columns() - 1) / 2 - 1, table.columns() / 2 + 1);
        Self { table, edge, centre, taken: Vec::new() }
    }

    /// Takes the suitable cell that is nearest to so many rows from the edge and columns from the centre.
    pub(crate) fn post(
        &mut self,
        lot: &mut Lot,
        [depth, aside]: [u8; 2],
        suits: impl Fn(Cell) -> bool,
    ) -> Option<Cell> {
        let (table, edge, centre) = (self.table, self.edge, self.centre);
        let misfit =
            |cell: Cell| ROW * table.depth(cell, edge).abs_diff(depth) + cell.column().abs_diff(centre).abs_diff(aside);
        self.take(lot, misfit, suits)
    }

    /// Takes the suitable cell that is nearest to another, and of those the furthest forward.
    pub(crate) fn post_by(&mut self, lot: &mut Lot, other: Cell, suits: impl Fn(Cell) -> bool) -> Option<Cell> {
        let (table, edge) = (self.table, self.edge);
        self.take(lot, |cell| ROWS * table.distance(cell, other) as u8 + ROWS - table.depth(cell, edge), suits)
    }

    fn take(&mut self, lot: &mut Lot, misfit: impl Fn(Cell) -> u8, suits: impl Fn(Cell) -> bool) -> Option<Cell> {
        let is_free = |&cell: &Cell| self.table.depth(cell, self.edge) < ROWS && !self.taken.contains(&cell);
        let mut cells: Vec<_> = self.table.cells().filter(is_free).filter(|&cell| suits(cell)).collect();
        let least = cells.iter().map(|&cell| misfit(cell)).min();
        cells.retain(|&cell| Some(misfit(cell)) == least);
        let cell = lot.any(&cells);
        self.taken.extend(cell);
        cell
    }
}
