//! A set of one table's cells, for searches that must not allocate.

use smallvec::SmallVec;

use super::{Cell, Table};

/// A bit for each cell, a column after another, so that they come out in the order in which cells sort.
pub(crate) struct CellSet {
    words: SmallVec<[u64; 16]>,
    /// A column takes 2 to the power of this many bits.
    shift: u32,
}

impl CellSet {
    #[inline]
    pub(crate) fn of(table: &Table) -> Self {
        let shift = usize::from(table.rows).next_power_of_two().trailing_zeros();
        Self { words: SmallVec::from_elem(0, (usize::from(table.columns) << shift).div_ceil(64)), shift }
    }

    /// Says whether the cell is new to it.
    #[inline]
    pub(crate) fn insert(&mut self, cell: Cell) -> bool {
        let (word, bit) = self.place(cell);
        let word = &mut self.words[word];
        std::mem::replace(word, *word | bit) & bit == 0
    }

    #[inline]
    pub(crate) fn contains(&self, cell: Cell) -> bool {
        let (word, bit) = self.place(cell);
        self.words[word] & bit != 0
    }

    pub(crate) fn len(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub(crate) fn to_vec(&self) -> Vec<Cell> {
        let mut cells = Vec::with_capacity(self.len());
        cells.extend(self.iter());
        cells
    }

    /// In order.
    #[inline]
    pub(crate) fn iter(&self) -> impl Iterator<Item = Cell> {
        let (mut words, mut first, mut left) = (self.words.iter().enumerate(), 0, 0_u64);
        std::iter::from_fn(move || {
            while left == 0 {
                (first, left) = words.next().map(|(nth, &word)| (nth * 64, word))?;
            }
            let place = first + left.trailing_zeros() as usize;
            left &= left - 1;
            Some(Cell::new((place >> self.shift) as u8, (place & ((1 << self.shift) - 1)) as u8))
        })
    }

    #[inline]
    fn place(&self, cell: Cell) -> (usize, u64) {
        let place = usize::from(cell.column()) << self.shift | usize::from(cell.row());
        (place / 64, 1 << (place % 64))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::Grid;

    #[test]
    fn it_agrees_with_an_ordered_set_on_tables_of_any_shape() {
        for (columns, rows) in [(1, 1), (15, 9), (3, 200), (200, 64)] {
            let table = Table::new(Grid::Square, columns, rows, true);
            let (mut set, mut model) = (CellSet::of(&table), BTreeSet::new());
            for cell in table.cells().step_by(7).chain(table.cells().step_by(3)) {
                assert_eq!(set.insert(cell), model.insert(cell));
            }
            assert!(set.iter().eq(model.iter().copied()) && set.len() == model.len());
            assert!(table.cells().all(|cell| set.contains(cell) == model.contains(&cell)));
        }
    }
}
