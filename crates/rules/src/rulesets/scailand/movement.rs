//! S2 to S4: where a unit can move.

use smallvec::SmallVec;

use super::Scailand;
use super::ground::distance;
use crate::battle::require;
use crate::table::{CellSet, Path, Stride};
use crate::{Cell, PieceId, Refusal};

/// Lengths are kept in half squares, so that a path measures as S1 does when it is rounded down.
const STRAIGHT: u8 = 2;
const DIAGONAL: u8 = 3;
/// The squares around the longest move without house rules, which is 7 for fresh cavalry on a road.
const USUAL_SEARCH: usize = 256;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    AcrossCountry,
    ByRoad,
}

/// The squares that a move could come to, as places in a list.
#[derive(Clone, Copy)]
struct Around {
    start: Cell,
    /// The length of the move.
    furthest: usize,
}

impl Around {
    fn area(self) -> usize {
        (2 * self.furthest + 1).pow(2)
    }

    fn slot(self, cell: Cell) -> usize {
        let offset = |at: u8, start: u8| self.furthest + usize::from(at) - usize::from(start);
        offset(cell.row(), self.start.row()) * (2 * self.furthest + 1) + offset(cell.column(), self.start.column())
    }
}

impl Scailand {
    /// S3: the unit's move after a roll of 4 or more, or after any other.
    pub(super) fn pace(&self, unit: PieceId, brisk: bool) -> u8 {
        self.profile(unit).paces(self.is_worn(unit))[usize::from(brisk)]
    }

    /// Every square where a move of this length can end.
    pub(super) fn moves(&self, unit: PieceId, pace: u8) -> CellSet {
        let (footing, mut cells) = (self.profile(unit).footing, CellSet::of(self.field.table()));
        let Some(start) = self.field.cell(unit) else { return cells };
        for (way, length) in self.ways(unit, start, pace) {
            self.search(unit, start, way, length, |_, to| {
                if self.ground(to).lodges(footing) {
                    cells.insert(to);
                }
            });
        }
        cells
    }

    /// Why a move of this length cannot end in a square.
    pub(super) fn check_route(&self, unit: PieceId, pace: u8, to: Cell) -> Result<(), Refusal> {
        let from = self.field.cell(unit).ok_or(Refusal::new("S2", "that unit is not on the table"))?;
        require(from != to, "S2", "the unit is already there")?;
        let by_road = self.numbers(unit).road_bonus * u8::from(self.ground(from).has_road && self.ground(to).has_road);
        require(distance(from, to) <= (pace + by_road).into(), "S3", "that is further than it can move")?;
        require(self.field.unit_at(to).is_none(), "S2", "another unit holds that square")?;
        self.check_footing(unit, to)?;
        require(
            distance(from, to) <= pace.into() && self.is_plain_sailing(unit, from, to)
                || self.moves(unit, pace).contains(to),
            "S2",
            "units or terrain are in the way, or it must stop next to an enemy first",
        )
    }

    /// Whether nothing hinders the most direct path, with its diagonal steps first. Most moves need no other search.
    fn is_plain_sailing(&self, unit: PieceId, mut at: Cell, to: Cell) -> bool {
        let toward = |from: u8, to: u8| from + u8::from(to > from) - u8::from(to < from);
        loop {
            let next = Cell::new(toward(at.column(), to.column()), toward(at.row(), to.row()));
            if !self.can_step(unit, at, next) || next != to && self.must_stop(unit, next) {
                return false;
            }
            if next == to {
                return true;
            }
            at = next;
        }
    }

    /// The shortest path of a move of this length to a square, across country if that will do.
    pub(super) fn path(&self, unit: PieceId, pace: u8, end: Cell) -> Option<Path> {
        let start = self.field.cell(unit)?;
        self.ways(unit, start, pace).find_map(|(way, length)| {
            let mut steps = Vec::new();
            self.search(unit, start, way, length, |from, to| steps.push((from, to)));
            let before = |&cell: &Cell| steps.iter().rfind(|step| step.1 == cell).map(|step| step.0);
            let mut path: Path = std::iter::successors(Some(end), before).collect();
            path.reverse();
            (path.len() > 1).then_some(path)
        })
    }

    /// S4: whether the unit may end in this square.
    pub(super) fn check_footing(&self, unit: PieceId, cell: Cell) -> Result<(), Refusal> {
        let (ground, footing) = (self.ground(cell), self.profile(unit).footing);
        require(!ground.is_impassable(), "S4", "marsh and river are impassable, but at a bridge or ford")?;
        require(ground.admits(footing), "S4", "only skirmishers enter woods")?;
        require(ground.lodges(footing), "S4", "only infantry and skirmishers stop in a town")
    }

    /// Between neighbours. No unit slips between two impassable squares that meet at a corner.
    #[inline]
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

    /// The ways that a move from this square may take, each with its length.
    fn ways(&self, unit: PieceId, start: Cell, pace: u8) -> impl Iterator<Item = (Way, u8)> {
        let by_road = self.ground(start).has_road.then_some((Way::ByRoad, pace + self.numbers(unit).road_bonus));
        [(Way::AcrossCountry, pace)].into_iter().chain(by_road)
    }

    /// S2: it stops on coming next to an enemy.
    fn must_stop(&self, unit: PieceId, cell: Cell) -> bool {
        self.field.is_beside(cell, self.field.side(unit).enemy())
    }

    /// Tells of each step, from one square to the next, that ends a shorter path than any found before.
    fn search(&self, unit: PieceId, start: Cell, way: Way, length: u8, mut found: impl FnMut(Cell, Cell)) {
        let (around, longest) = (Around { start, furthest: length.into() }, longest(length));
        // A square that has not been reached is just too far.
        let mut lengths = SmallVec::<[u8; USUAL_SEARCH]>::from_elem(longest + 1, around.area());
        let lengths = lengths.as_mut_slice();
        lengths[around.slot(start)] = 0;
        let (mut open, mut next) = (SmallVec::<[Cell; 128]>::from_slice(&[start]), 0);
        while let Some(&from) = open.get(next) {
            next += 1;
            let so_far = lengths[around.slot(from)];
            if so_far + STRAIGHT > longest || from != start && self.must_stop(unit, from) {
                continue;
            }
            for &to in self.field.table().neighbours(from) {
                let (total, best) = (so_far + step(from, to), &mut lengths[around.slot(to)]);
                if total < *best
                    && (way == Way::AcrossCountry || self.ground(to).has_road)
                    && self.can_step(unit, from, to)
                {
                    *best = total;
                    found(from, to);
                    open.push(to);
                }
            }
        }
    }
}

fn step(from: Cell, to: Cell) -> u8 {
    if from.row() == to.row() || from.column() == to.column() { STRAIGHT } else { DIAGONAL }
}

/// The longest path that rounds down to so many squares.
fn longest(squares: u8) -> u8 {
    STRAIGHT * squares + 1
}
