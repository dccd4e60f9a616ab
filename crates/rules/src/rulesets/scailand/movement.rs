//! S2 to S4: where a unit can move.

use smallvec::SmallVec;

use super::Scailand;
use super::ground::distance;
use crate::battle::require;
use crate::table::{Path, Stride};
use crate::{Cell, PieceId, Refusal};

/// Lengths are kept in half squares, so that a path measures as S1 does when it is rounded down.
const STRAIGHT: u8 = 2;
const DIAGONAL: u8 = 3;
/// The squares around the longest move without house rules, which is 7 for fresh cavalry on a road.
const USUAL_SEARCH: usize = 256;
const UNREACHED: u8 = u8::MAX;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    AcrossCountry,
    ByRoad,
}

/// The shortest path to each square around a unit.
struct Search {
    start: Cell,
    /// The length of the move.
    furthest: usize,
    /// Each square's length of path, and the square before it.
    best: SmallVec<[(u8, Cell); USUAL_SEARCH]>,
    /// Every square but the start, in the order found.
    reached: SmallVec<[Cell; 128]>,
}

impl Search {
    fn slot(&self, cell: Cell) -> usize {
        let offset = |at: u8, start: u8| self.furthest + usize::from(at) - usize::from(start);
        offset(cell.row(), self.start.row()) * (2 * self.furthest + 1) + offset(cell.column(), self.start.column())
    }

    fn path_to(&self, end: Cell) -> Option<Path> {
        let back = |&cell: &Cell| (cell != self.start).then(|| self.best[self.slot(cell)].1);
        let mut path: Path = std::iter::successors(self.reached.contains(&end).then_some(end), back).collect();
        path.reverse();
        (!path.is_empty()).then_some(path)
    }
}

impl Scailand {
    /// S3: the unit's move after a roll of 4 or more, or after any other.
    pub(super) fn pace(&self, unit: PieceId, brisk: bool) -> u8 {
        self.profile(unit).paces(self.is_worn(unit))[usize::from(brisk)]
    }

    /// Every square where a move of this length can end.
    pub(super) fn moves(&self, unit: PieceId, pace: u8) -> Vec<Cell> {
        let mut cells: Vec<_> = self.searches(unit, pace).flat_map(|search| search.reached).collect();
        cells.retain(|&cell| self.ground(cell).lodges(self.profile(unit).footing));
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// The path of a move of this length to one square, or why there is none.
    pub(super) fn route(&self, unit: PieceId, pace: u8, to: Cell) -> Result<Path, Refusal> {
        let from = self.field.cell(unit).ok_or(Refusal::new("S2", "that unit is not on the table"))?;
        require(from != to, "S2", "the unit is already there")?;
        let by_road = self.numbers(unit).road_bonus * u8::from(self.ground(from).has_road && self.ground(to).has_road);
        require(distance(from, to) <= (pace + by_road).into(), "S3", "that is further than it can move")?;
        require(self.field.unit_at(to).is_none(), "S2", "another unit holds that square")?;
        self.check_footing(unit, to)?;
        let path = self.searches(unit, pace).find_map(|search| search.path_to(to));
        path.ok_or(Refusal::new("S2", "units or terrain are in the way, or it must stop next to an enemy first"))
    }

    /// S4: whether the unit may end in this square.
    pub(super) fn check_footing(&self, unit: PieceId, cell: Cell) -> Result<(), Refusal> {
        let (ground, footing) = (self.ground(cell), self.profile(unit).footing);
        require(!ground.is_impassable(), "S4", "marsh and river are impassable, but at a bridge or ford")?;
        require(ground.admits(footing), "S4", "only skirmishers enter woods")?;
        require(ground.lodges(footing), "S4", "only infantry and skirmishers stop in a town")
    }

    /// Between neighbours. No unit slips between two impassable squares that meet at a corner.
    pub(super) fn can_step(&self, unit: PieceId, from: Cell, to: Cell) -> bool {
        let corners = [Cell::new(from.column(), to.row()), Cell::new(to.column(), from.row())];
        self.ground(to).admits(self.profile(unit).footing)
            && self.field.unit_at(to).is_none_or(|other| other == unit)
            && !corners.iter().all(|&corner| self.ground(corner).is_impassable())
    }

    /// A move at S1's usual pace, carried on into one more square. Only its length counts, and not its steps.
    pub(super) fn stride(&self, unit: PieceId, so_far: Stride, from: Cell, to: Cell) -> Option<Stride> {
        let stride = so_far.on(self.ground(from).has_road && self.ground(to).has_road);
        let (cost, pace) = (
            so_far.cost + step(from, to),
            self.profile(unit).pace + self.numbers(unit).road_bonus * u8::from(!stride.has_left_the_road),
        );
        (cost <= longest(pace) && self.can_step(unit, from, to)).then_some(Stride { cost, steps: 0, ..stride })
    }

    fn searches(&self, unit: PieceId, pace: u8) -> impl Iterator<Item = Search> {
        self.field.cell(unit).into_iter().flat_map(move |start| {
            let by_road = self.ground(start).has_road.then_some((Way::ByRoad, pace + self.numbers(unit).road_bonus));
            let ways = [(Way::AcrossCountry, pace)].into_iter().chain(by_road);
            ways.map(move |(way, length)| self.search(unit, start, way, length))
        })
    }

    fn search(&self, unit: PieceId, start: Cell, way: Way, length: u8) -> Search {
        let (enemy, longest) = (self.field.side(unit).enemy(), longest(length));
        let furthest = usize::from(length);
        let best = SmallVec::from_elem((UNREACHED, start), (2 * furthest + 1).pow(2));
        let mut search = Search { start, furthest, best, reached: SmallVec::new() };
        let middle = search.slot(start);
        search.best[middle].0 = 0;
        let (mut open, mut next) = (SmallVec::<[Cell; 128]>::from_slice(&[start]), 0);
        while let Some(&from) = open.get(next) {
            next += 1;
            let (so_far, _) = search.best[search.slot(from)];
            // S2: it stops on coming next to an enemy.
            if so_far + STRAIGHT > longest || from != start && self.field.units_beside(from, enemy).next().is_some() {
                continue;
            }
            for &to in self.field.table().neighbours(from) {
                let total = so_far + step(from, to);
                let slot = search.slot(to);
                let is_shorter = total <= longest && total < search.best[slot].0;
                if is_shorter
                    && (way == Way::AcrossCountry || self.ground(to).has_road)
                    && self.can_step(unit, from, to)
                {
                    if search.best[slot].0 == UNREACHED {
                        search.reached.push(to);
                    }
                    search.best[slot] = (total, from);
                    open.push(to);
                }
            }
        }
        search
    }
}

fn step(from: Cell, to: Cell) -> u8 {
    if from.row() == to.row() || from.column() == to.column() { STRAIGHT } else { DIAGONAL }
}

/// The longest path that rounds down to so many squares.
fn longest(squares: u8) -> u8 {
    STRAIGHT * squares + 1
}
