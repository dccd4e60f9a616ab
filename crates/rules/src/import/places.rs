//! From cells to pieces of terrain, with the labels for names.

use std::collections::{BTreeSet, VecDeque};

use super::board::Board;
use super::ground::{Ground, Laid};
use super::loose::{Loose, one_line};
use super::notes::{Heading, Notes};
use super::story::cut;
use super::vocabulary::Landform;
use crate::generator::Plot;
use crate::limits::LONGEST_NAME;
use crate::{Cell, Table};

/// Neighbouring cells of a type are one piece, unless they have a label each: then each cell goes to the nearest.
pub(super) fn plots(board: &Board, ground: &Ground, notes: &mut Notes) -> Vec<Plot> {
    let mut estate = Estate { table: &board.table, ground, plots: Vec::new(), taken: BTreeSet::new() };
    let mut named = VecDeque::new();
    for &(cell, label) in &board.labels {
        let name = one_line(&label.get("text").items().map(Loose::text).collect::<Vec<_>>().join(" "));
        let name = cut(name, LONGEST_NAME, "a label", notes);
        if name.is_empty() {
            continue;
        }
        match ground.at(cell).iter().find(|&&laid| estate.is_free(cell, laid)) {
            Some(&laid) => named.push_back(Frontier { landform: Some(laid.0), ..estate.found(cell, laid, Some(name)) }),
            None => notes.add(Heading::LeftOut, &format!("the label \"{name}\", with no terrain to name"), [cell]),
        }
    }
    estate.spread(named);
    for cell in board.table.cells() {
        for &laid in ground.at(cell) {
            if estate.is_free(cell, laid) {
                let unnamed = estate.found(cell, laid, None);
                estate.spread([unnamed].into());
            }
        }
    }
    estate.plots
}

/// The ground, as it is shared out.
struct Estate<'a> {
    table: &'a Table,
    ground: &'a Ground,
    plots: Vec<Plot>,
    taken: BTreeSet<(Cell, &'static str)>,
}

/// A cell that a plot may grow from.
#[derive(Clone, Copy)]
struct Frontier {
    plot: usize,
    cell: Cell,
    /// A name keeps to what was labelled, so that a bridge's does not run down the road.
    landform: Option<Landform>,
}

impl Estate<'_> {
    fn is_free(&self, cell: Cell, (_, kind): Laid) -> bool {
        !self.taken.contains(&(cell, kind.word))
    }

    fn found(&mut self, cell: Cell, (_, kind): Laid, name: Option<String>) -> Frontier {
        self.taken.insert((cell, kind.word));
        self.plots.push(Plot { kind: kind.word, name, cells: vec![cell] });
        Frontier { plot: self.plots.len() - 1, cell, landform: None }
    }

    fn spread(&mut self, mut frontiers: VecDeque<Frontier>) {
        while let Some(from) = frontiers.pop_front() {
            let plot = &mut self.plots[from.plot];
            for &cell in self.table.neighbours(from.cell) {
                let is_alike =
                    |laid: &Laid| laid.1.word == plot.kind && from.landform.is_none_or(|only| only == laid.0);
                if self.ground.at(cell).iter().any(is_alike) && self.taken.insert((cell, plot.kind)) {
                    plot.cells.push(cell);
                    frontiers.push_back(Frontier { cell, ..from });
                }
            }
        }
    }
}
