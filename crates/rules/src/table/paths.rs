//! Where a piece can get to, a cell at a time.

use smallvec::SmallVec;

use super::{Cell, CellSet, Edge, Table};

/// The cells of a move, from where it starts to where it ends.
pub(crate) type Path = SmallVec<[Cell; 8]>;

/// Keeps, in order, the first path that ends in each cell.
pub(crate) fn first_to_each_end(mut paths: Vec<Path>) -> Vec<Path> {
    let mut ends = SmallVec::<[Option<Cell>; 16]>::new();
    paths.retain(|path| {
        let is_first = !ends.contains(&path.last().copied());
        ends.push(path.last().copied());
        is_first
    });
    paths
}

impl Table {
    /// A path toward an edge to each cell where a retreat of so many steps can end, because it is complete or can go
    /// no further. There are none if it cannot start.
    pub(crate) fn retreats(&self, start: Cell, edge: Edge, steps: u8, is_open: impl Fn(Cell) -> bool) -> Vec<Path> {
        self.retreats_by_step(start, edge, steps, |_, cell| is_open(cell))
    }

    /// The same, where a cell may be open from one neighbour and not from another.
    pub(crate) fn retreats_by_step(
        &self,
        start: Cell,
        edge: Edge,
        steps: u8,
        is_open: impl Fn(Cell, Cell) -> bool,
    ) -> Vec<Path> {
        // The paths of each length follow those that are a step shorter, and only the ones that end are kept.
        let mut paths = Vec::with_capacity(8);
        paths.push(Path::from_slice(&[start]));
        let mut ended = 0;
        for _ in 0..steps {
            let (open, longer) = (ended, paths.len());
            for nth in open..longer {
                let last = paths[nth][paths[nth].len() - 1];
                let mut is_stuck = true;
                for cell in self.rearward(last, edge).filter(|&cell| is_open(last, cell)) {
                    is_stuck = false;
                    if paths[longer..].iter().all(|other| other.last() != Some(&cell)) {
                        let mut path = Path::from_slice(&paths[nth]);
                        path.push(cell);
                        paths.push(path);
                    }
                }
                if is_stuck && last != start {
                    paths.swap(ended, nth);
                    ended += 1;
                }
            }
            paths.drain(ended..longer);
        }
        paths
    }
}

/// What a cell does to a piece that would enter it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Going {
    Open,
    /// It may enter, and its move ends there.
    Stops,
    Barred,
}

#[derive(Clone, Copy)]
struct Reached {
    cell: Cell,
    steps: u8,
    previous: u16,
    goes_on: bool,
}

/// The shortest path to every cell within a move.
pub(crate) struct Paths(SmallVec<[Reached; 40]>);

impl Paths {
    pub(crate) fn from(table: &Table, start: Cell, allowance: u8, going: impl Fn(Cell) -> Going) -> Self {
        Self::search(table, start, allowance, None, going)
    }

    /// The one path that [`Self::from`] would find to a cell, without a look at any cell that is out of its way.
    pub(crate) fn between(
        table: &Table,
        [start, end]: [Cell; 2],
        allowance: u8,
        going: impl Fn(Cell) -> Going,
    ) -> Option<Path> {
        if allowance > 0 && table.distance(start, end) == 1 {
            return (going(end) != Going::Barred).then(|| Path::from_slice(&[start, end]));
        }
        let Self(reached) = Self::search(table, start, allowance, Some(end), going);
        let mut at = reached[1..].last().filter(|last| last.cell == end)?;
        let mut path = Path::from_elem(start, usize::from(at.steps) + 1);
        while at.steps > 0 {
            path[usize::from(at.steps)] = at.cell;
            at = &reached[usize::from(at.previous)];
        }
        Some(path)
    }

    #[inline]
    fn search(table: &Table, start: Cell, allowance: u8, goal: Option<Cell>, going: impl Fn(Cell) -> Going) -> Self {
        let (mut reached, mut seen) = (SmallVec::new(), CellSet::of(table));
        reached.push(Reached { cell: start, steps: 0, previous: 0, goes_on: true });
        seen.insert(start);
        let mut previous = 0;
        while let Some(&Reached { cell, steps, goes_on, .. }) = reached.get(usize::from(previous))
            && steps < allowance
        {
            let (steps, left) = (steps + 1, u16::from(allowance - steps - 1));
            for &cell in if goes_on { table.neighbours(cell) } else { &[] } {
                if goal.is_none_or(|goal| table.is_within(left, cell, goal))
                    && seen.insert(cell)
                    && let going @ (Going::Open | Going::Stops) = going(cell)
                {
                    reached.push(Reached { cell, steps, previous, goes_on: going == Going::Open });
                    if goal == Some(cell) {
                        return Self(reached);
                    }
                }
            }
            previous += 1;
        }
        Self(reached)
    }

    /// Each cell but the start, with the steps that it takes.
    #[inline]
    pub(crate) fn ends(&self) -> impl ExactSizeIterator<Item = (Cell, u8)> {
        self.0[1..].iter().map(|reached| (reached.cell, reached.steps))
    }
}
