//! A grid laid over a free table, to turn cells into places and places into cells.

use std::collections::BTreeSet;

use crate::limits::{FREE_EDGES, LONGEST_EDGE, MOST_POINTS};
use crate::table::{Area, Point, point};
use crate::{Cell, Edge, Grid, Table};

/// A centre or a corner of a cell, in whole steps from the north-west, so that neighbours agree on their corners.
type Node = [i32; 2];

pub(super) struct Overlay {
    pub(super) table: Table,
    /// In whole millimetres.
    pub(super) size: [f64; 2],
}

impl Overlay {
    /// At its true size, if a free table can be so large or so small.
    pub(super) fn of_cells(table: &Table, cell: f64) -> Self {
        let (extent, step) = (extent(table), step(table.grid(), cell));
        let [least, most] = [*FREE_EDGES.start(), *FREE_EDGES.end()].map(f64::from);
        let size = [0, 1].map(|axis| f64::from(extent[axis]) * step[axis]);
        let scale = (most / size[0].max(size[1])).min(1.0);
        Self { table: table.clone(), size: size.map(|length| (length * scale).round().clamp(least, most)) }
    }

    /// With as many cells as come nearest to filling it.
    pub(super) fn of_size(size: [f64; 2], grid: Grid, cell: f64, diagonals: bool) -> Self {
        let ([across, down], [width, depth]) = (step(grid, cell), size);
        let counts = match grid {
            Grid::Hex => [(width / across - 1.0) / 2.0, (depth / down - 1.0) / 3.0],
            _ => [width / cell, depth / cell],
        };
        let [columns, rows] = counts.map(|count| count.round().clamp(1.0, LONGEST_EDGE.into()) as u8);
        Self { table: Table::new(grid, columns, rows, diagonals), size }
    }

    pub(super) fn centre(&self, cell: Cell) -> [f64; 2] {
        self.place(self.node(cell))
    }

    pub(super) fn cell_at(&self, place: Point) -> Cell {
        self.nearest(self.table.cells(), place).unwrap_or(Cell::new(0, 0))
    }

    pub(super) fn nearest(&self, cells: impl Iterator<Item = Cell>, place: Point) -> Option<Cell> {
        let gap = |cell: &Cell| point(self.centre(*cell)).distance(place);
        cells.min_by(|one, other| gap(one).total_cmp(&gap(other)))
    }

    /// Those whose centres are inside. An outline too small for any has the cell that it starts in.
    pub(super) fn cells_within(&self, outline: &[[f64; 2]]) -> Vec<Cell> {
        let area = Area::within(outline);
        let cells: Vec<_> = self.table.cells().filter(|&cell| area.contains(point(self.centre(cell)))).collect();
        if cells.is_empty() { Vec::from_iter(outline.first().map(|&at| self.cell_at(point(at)))) } else { cells }
    }

    /// An unbroken line of them, each once.
    pub(super) fn cells_along(&self, path: &[[f64; 2]]) -> Vec<Cell> {
        let (stops, mut seen): (Vec<_>, _) =
            (path.iter().map(|&at| self.cell_at(point(at))).collect(), BTreeSet::new());
        let by_sides = Table::new(self.table.grid(), self.table.columns(), self.table.rows(), false);
        stops.windows(2).flat_map(|leg| by_sides.beeline(leg[0], leg[1])).filter(|&cell| seen.insert(cell)).collect()
    }

    /// The rim of each patch of cells. A hole in one is filled.
    pub(super) fn outlines(&self, cells: &[Cell]) -> Vec<Vec<[f64; 2]>> {
        let sides: BTreeSet<_> = cells.iter().flat_map(|&cell| self.sides(cell)).collect();
        let mut rim: BTreeSet<_> = sides.iter().copied().filter(|&[from, to]| !sides.contains(&[to, from])).collect();
        let (mut loops, mut walk) = (Vec::new(), Vec::<Node>::new());
        while let Some(&side @ [from, to]) = rim.iter().find(|[from, _]| walk.last().is_none_or(|last| last == from)) {
            rim.remove(&side);
            walk.extend(walk.is_empty().then_some(from));
            // Closing a loop at the first corner that is met again keeps an outline from touching itself.
            match walk.iter().position(|&corner| corner == to) {
                Some(0) => loops.push(std::mem::take(&mut walk)),
                Some(start) => {
                    loops.push(walk[start..].to_vec());
                    walk.truncate(start + 1);
                }
                None => walk.push(to),
            }
        }
        loops.into_iter().filter(|corners| is_clockwise(corners)).map(|corners| self.places(&corners)).collect()
    }

    /// Lines from centre to centre, with a branch for each junction. One that ends on an edge runs off it.
    pub(super) fn paths(&self, cells: &[Cell]) -> Vec<Vec<[f64; 2]>> {
        let (mut left, mut paths) = (BTreeSet::from_iter(cells.iter().copied()), Vec::new());
        let beside = |cell: Cell, among: &dyn Fn(&Cell) -> bool| {
            self.nearest(self.table.neighbours(cell).iter().copied().filter(among), point(self.centre(cell)))
        };
        let company = |cell: &Cell| {
            let gap = |next: &&Cell| cells.contains(next) && self.shares_a_side(*cell, **next);
            self.table.neighbours(*cell).iter().filter(gap).count()
        };
        while let Some(start) = left.iter().copied().min_by_key(company) {
            let onward = |&cell: &Cell| {
                left.remove(&cell);
                beside(cell, &|next| left.contains(next))
            };
            let mut line: Vec<_> = std::iter::successors(Some(start), onward).collect();
            let last = line[line.len() - 1];
            let junction = beside(last, &|next| cells.contains(next) && !line.contains(next));
            line.extend(junction);
            let [head, tail] = [Some(start), junction.is_none().then_some(last)].map(|end| self.off_the_edge(end?));
            let mut places: Vec<_> =
                head.into_iter().chain(line.iter().map(|&cell| self.centre(cell))).chain(tail).collect();
            places.dedup();
            let stretches = (0..places.len() - 1).step_by(MOST_POINTS - 1);
            paths.extend(stretches.map(|first| places[first..].iter().copied().take(MOST_POINTS).collect()));
        }
        paths
    }

    fn shares_a_side(&self, one: Cell, other: Cell) -> bool {
        self.table.grid() == Grid::Hex || one.row() == other.row() || one.column() == other.column()
    }

    fn off_the_edge(&self, cell: Cell) -> Option<[f64; 2]> {
        let ([x, y], [width, depth]) = (self.centre(cell), self.size);
        let places = [[x, 0.0], [width, y], [x, depth], [0.0, y]];
        Edge::ALL.into_iter().zip(places).find(|&(edge, _)| self.table.depth(cell, edge) == 0).map(|(_, place)| place)
    }

    fn node(&self, cell: Cell) -> Node {
        let [column, row] = [cell.column(), cell.row()].map(i32::from);
        if self.table.grid() == Grid::Hex {
            [2 * column + row % 2 + 1, 3 * row + 2]
        } else {
            [2 * column + 1, 2 * row + 1]
        }
    }

    /// Clockwise.
    fn sides(&self, cell: Cell) -> impl Iterator<Item = [Node; 2]> + use<> {
        let corners: &[Node] = match self.table.grid() {
            Grid::Hex => &[[0, -2], [1, -1], [1, 1], [0, 2], [-1, 1], [-1, -1], [0, -2]],
            _ => &[[-1, -1], [1, -1], [1, 1], [-1, 1], [-1, -1]],
        };
        let [x, y] = self.node(cell);
        corners.windows(2).map(move |side| [side[0], side[1]].map(|[east, south]| [x + east, y + south]))
    }

    /// The corners at which a loop bends, or as many of them as an outline may have.
    fn places(&self, corners: &[Node]) -> Vec<[f64; 2]> {
        let bends = |&nth: &usize| {
            let [[a, b], [c, d], [e, f]] = [corners.len() - 1, 0, 1].map(|on| corners[(nth + on) % corners.len()]);
            (c - a) * (f - d) != (d - b) * (e - c)
        };
        let bends: Vec<_> = (0..corners.len()).filter(bends).collect();
        bends.iter().step_by(bends.len().div_ceil(MOST_POINTS)).map(|&nth| self.place(corners[nth])).collect()
    }

    fn place(&self, node: Node) -> [f64; 2] {
        let extent = extent(&self.table);
        [0, 1].map(|axis| (f64::from(node[axis]) / f64::from(extent[axis]) * self.size[axis]).round())
    }
}

/// In steps.
fn extent(table: &Table) -> Node {
    let [columns, rows] = [table.columns(), table.rows()].map(i32::from);
    if table.grid() == Grid::Hex { [2 * columns + 1, 3 * rows + 1] } else { [2 * columns, 2 * rows] }
}

/// The millimetres in a step, across and down.
fn step(grid: Grid, cell: f64) -> [f64; 2] {
    [cell / 2.0, cell / 2.0 / if grid == Grid::Hex { 3.0_f64.sqrt() } else { 1.0 }]
}

fn is_clockwise(corners: &[Node]) -> bool {
    corners.iter().zip(corners.iter().cycle().skip(1)).map(|([a, b], [c, d])| a * d - b * c).sum::<i32>() > 0
}
