//! Rows and columns, each column as wide as its contents deserve.

use std::sync::Arc;

use super::{Align, Block, Colour, Pen, Prose, Style};

/// No row is taller than a page.
const MOST_LINES: usize = 30;
/// A word that is wider than this share of the table is cut, so that it cannot squeeze the other columns.
const WIDEST_WORD: f64 = 0.3;

#[derive(Clone)]
pub(crate) enum Entry {
    Words(Prose),
    Picture(Block),
}

pub(crate) struct Table {
    /// Without any words in them there is no row of headings.
    columns: Vec<(String, Align)>,
    rows: Vec<Vec<Entry>>,
    /// The size of its type, which sets its padding.
    size: f64,
    /// The column that takes any spare room. Otherwise all the columns of words share it.
    stretchy: Option<usize>,
    is_ruled: bool,
}

impl From<Prose> for Entry {
    fn from(prose: Prose) -> Self {
        Self::Words(prose)
    }
}

impl From<Block> for Entry {
    fn from(block: Block) -> Self {
        Self::Picture(block)
    }
}

impl Table {
    pub fn new<'a>(columns: impl IntoIterator<Item = (&'a str, Align)>, size: f64) -> Self {
        let columns = columns.into_iter().map(|(heading, align)| (heading.into(), align)).collect();
        Self { columns, rows: Vec::new(), size, stretchy: None, is_ruled: true }
    }

    pub fn stretching(self, column: usize) -> Self {
        Self { stretchy: Some(column), ..self }
    }

    pub fn unruled(self) -> Self {
        Self { is_ruled: false, ..self }
    }

    pub fn row(&mut self, entries: impl IntoIterator<Item = Entry>) {
        self.rows.push(entries.into_iter().collect());
    }

    /// The width below which words would be cut, and that at which no line is broken.
    pub fn widths(&self) -> [f64; 2] {
        let wants = self.wants();
        [0, 1].map(|bound| wants.iter().map(|want| want[bound]).sum::<f64>() + self.gaps())
    }

    /// A block for each row.
    pub fn blocks(&self, width: f64) -> Vec<Block> {
        let widths = self.share_out(width);
        let head = (!self.rows.is_empty() && self.columns.iter().any(|(heading, _)| !heading.is_empty())).then(|| {
            let mut head = self.set(&self.headings(), &widths, width);
            head.rule(head.height, Colour::INK.pen(0.6));
            Arc::new(head.leading())
        });
        let row = |entries: &Vec<Entry>| {
            let mut row = self.set(entries, &widths, width);
            if self.is_ruled {
                row.rule(row.height, Pen::HAIRLINE);
            }
            Block { head: head.clone(), ..row }
        };
        let mut blocks: Vec<_> = head.as_deref().cloned().into_iter().chain(self.rows.iter().map(row)).collect();
        if let Some(first) = blocks.get_mut(1).filter(|_| head.is_some()) {
            first.head = None;
        }
        blocks
    }

    fn headings(&self) -> Vec<Entry> {
        let style = super::Face::SansBold.at(self.size * 0.72).inked(Style::LABEL.colour);
        self.columns.iter().map(|(heading, _)| Prose::new(heading, style).into()).collect()
    }

    fn gap(&self) -> f64 {
        self.size * 0.7
    }

    fn gaps(&self) -> f64 {
        self.gap() * self.columns.len().saturating_sub(1) as f64
    }

    fn wants(&self) -> Vec<[f64; 2]> {
        let mut wants = vec![[0.0_f64; 2]; self.columns.len()];
        for row in self.rows.iter().chain([&self.headings()]) {
            for (want, entry) in wants.iter_mut().zip(row) {
                let [least, most] = match entry {
                    Entry::Words(prose) => prose.widths(),
                    Entry::Picture(block) => [block.width; 2],
                };
                *want = [want[0].max(least), want[1].max(most)];
            }
        }
        wants
    }

    fn share_out(&self, width: f64) -> Vec<f64> {
        let is_fixed = |column: usize| self.rows.iter().any(|row| matches!(row.get(column), Some(Entry::Picture(_))));
        let (wants, room) = (self.wants(), width - self.gaps());
        let fixed: Vec<_> = (0..wants.len()).map(is_fixed).collect();
        let least =
            |(want, &is_fixed): (&[f64; 2], &bool)| want[0].min(if is_fixed { room } else { room * WIDEST_WORD });
        let mut widths: Vec<_> = wants.iter().zip(&fixed).map(least).collect();
        let spare = |widths: &[f64]| room - widths.iter().sum::<f64>();
        // By square roots, so that a column of a few words is not broken for the sake of one of long sentences.
        for _ in 0..wants.len() {
            let needs: Vec<_> = wants.iter().zip(&widths).map(|(want, has)| (want[1] - has).max(0.0)).collect();
            let share = spare(&widths).max(0.0) / needs.iter().map(|need| need.sqrt()).sum::<f64>().max(1e-9);
            widths.iter_mut().zip(needs).for_each(|(has, need)| *has += need.min(need.sqrt() * share));
        }
        let spare = spare(&widths);
        let gives = |column: usize| self.stretchy.filter(|_| spare > 0.0).map_or(!fixed[column], |one| one == column);
        let given: f64 = (0..widths.len()).filter(|&column| gives(column)).map(|column| widths[column] + 1e-9).sum();
        let adjusted = |(column, has)| if gives(column) { has + spare * (has + 1e-9) / given } else { has };
        widths.into_iter().enumerate().map(adjusted).collect()
    }

    fn set(&self, entries: &[Entry], widths: &[f64], width: f64) -> Block {
        let columns = || widths.iter().zip(&self.columns).map(|(&width, &(_, align))| (width, align));
        let cell = |(entry, (width, align)): (&Entry, (f64, Align))| match entry {
            Entry::Words(prose) => prose.block(width, align, MOST_LINES),
            Entry::Picture(block) => block.clone(),
        };
        let cells: Vec<_> = entries.iter().zip(columns()).map(cell).collect();
        let (tallest, padding) = (cells.iter().map(|cell| cell.height).fold(0.0, f64::max), self.size * 0.17);
        let has_pictures = entries.iter().any(|entry| matches!(entry, Entry::Picture(_)));
        let (mut row, mut left) = (Block::new(width, tallest + 2.0 * padding), 0.0);
        for (cell, (width, align)) in cells.into_iter().zip(columns()) {
            let drop = if has_pictures { (tallest - cell.height) / 2.0 } else { 0.0 };
            let at = (left + (width - cell.width) * align.share(), padding + drop);
            row.put(cell, at);
            left += width + self.gap();
        }
        row
    }
}
