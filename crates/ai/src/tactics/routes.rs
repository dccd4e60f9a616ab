//! How far every cell is from a side's goals, by the way that a piece would have to take.

use std::collections::VecDeque;

use sandtable_rules::internal::Going;
use sandtable_rules::{Cell, Table};

/// Costs are in halves of a cell, so that rough ground can cost a cell and a half.
const OPEN: u16 = 2;
const ROUGH: u16 = 3;
/// Between a goal and the nearest ground that the piece can reach, as for a boat whose enemy is inland.
const OUT_OF_REACH: u16 = 5;
/// More for entering a hazard.
const HAZARD: u16 = 12;
/// Crossing what it cannot cross. Any real way round is shorter.
const BARRIER: u16 = 2000;

#[derive(Debug)]
pub(super) struct Routes {
    columns: usize,
    costs: Vec<u16>,
}

impl Routes {
    pub(super) fn to(table: &Table, goals: &[(Cell, u16)], terrain: impl Fn(Cell) -> Going) -> Self {
        Self::avoiding(table, goals, terrain, |_| false)
    }

    pub(super) fn avoiding(
        table: &Table,
        goals: &[(Cell, u16)],
        terrain: impl Fn(Cell) -> Going,
        is_hazardous: impl Fn(Cell) -> bool,
    ) -> Self {
        let going: Vec<_> = table.cells().map(terrain).collect();
        let unreached = if goals.is_empty() { 0 } else { u16::MAX };
        let columns = table.columns().into();
        let mut routes = Self { columns, costs: vec![unreached; going.len()] };
        let mut frontier = VecDeque::with_capacity(going.len());
        // Troops do not march on a boat while there is anything that they can reach, but a boat must make for the land.
        let is_open = |&&(goal, _): &&(Cell, u16)| going[index(columns, goal)] != Going::Barred;
        let is_confined = 2 * going.iter().filter(|&&going| going == Going::Barred).count() > going.len();
        let takes_any = is_confined || !goals.iter().any(|goal| is_open(&goal));
        for &(goal, handicap) in goals.iter().filter(|goal| takes_any || is_open(goal)) {
            if routes.lower(goal, handicap * OPEN) {
                frontier.push_back(goal);
            }
        }
        while let Some(cell) = frontier.pop_front() {
            let (cost, here) = (routes.costs[index(columns, cell)], going[index(columns, cell)]);
            let cost = if is_hazardous(cell) { cost.saturating_add(HAZARD) } else { cost };
            for &next in table.neighbours(cell) {
                let step = match (here, going[index(columns, next)]) {
                    (Going::Barred, _) => OUT_OF_REACH,
                    (_, Going::Barred) => BARRIER,
                    (Going::Open, _) => OPEN,
                    _ => ROUGH,
                };
                if routes.lower(next, cost.saturating_add(step)) {
                    frontier.push_back(next);
                }
            }
        }
        routes
    }

    /// Cells to go. From where there is no way, it is the distance to the barrier and on from there.
    pub(super) fn from(&self, cell: Cell) -> f32 {
        f32::from(self.costs[index(self.columns, cell)] % BARRIER) / f32::from(OPEN)
    }

    pub(super) fn is_cut_off(&self, cell: Cell) -> bool {
        self.costs[index(self.columns, cell)] >= BARRIER
    }

    /// Whether a step from one cell to the other leads toward a goal.
    pub(super) fn leads_on(&self, from: Cell, to: Cell) -> bool {
        self.costs[index(self.columns, to)] < self.costs[index(self.columns, from)]
    }

    fn lower(&mut self, cell: Cell, cost: u16) -> bool {
        let index = index(self.columns, cell);
        let is_lower = cost < self.costs[index];
        self.costs[index] = self.costs[index].min(cost);
        is_lower
    }
}

fn index(columns: usize, cell: Cell) -> usize {
    usize::from(cell.row()) * columns + usize::from(cell.column())
}
