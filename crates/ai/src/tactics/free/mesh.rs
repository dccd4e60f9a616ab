//! The table as a mesh of knots, and the shortest ways across it for one kind of piece.

use std::array;

use kurbo::Point;

/// The mesh has so many squares along the table's longer side.
const SQUARES: usize = 24;
/// The most knots each way. Rounding may add a square.
const KNOTS: usize = SQUARES + 2;
/// The longest step each way, in knots.
const STRIDE: usize = 2;
/// The steps that go south, as knots east and south. Each may be taken the other way too, and so may a step east.
const SOUTHWARD: [[isize; 2]; 7] = [[0, 1], [1, 1], [-1, 1], [2, 1], [-2, 1], [1, 2], [-1, 2]];
/// What those are multiplied by, for the one way and the other.
const SENSES: [isize; 2] = [1, -1];

type Row = [f64; KNOTS];

/// The knots of a table's mesh.
#[derive(Clone, Copy)]
pub(super) struct Knots {
    /// In millimetres.
    pub(super) square: f64,
    pub(super) columns: usize,
    pub(super) rows: usize,
}

/// What it costs to come to each knot of a row, in millimetres of open ground. It is infinite where there is no way.
struct Approaches {
    /// For each sense and each of [`SOUTHWARD`].
    across: [[Row; SOUTHWARD.len()]; 2],
    /// For each sense.
    along: [Row; 2],
}

pub(super) struct Mesh {
    pub(super) knots: Knots,
    /// The share of its pace that the piece keeps at each knot, row by row.
    eases: Vec<f64>,
    approaches: Vec<Approaches>,
}

impl Knots {
    fn over([width, depth]: [f64; 2]) -> Self {
        let square = width.max(depth) / SQUARES as f64;
        let [columns, rows] = [width, depth].map(|length| ((length / square).ceil() as usize + 1).min(KNOTS));
        Self { square, columns, rows }
    }

    /// Row by row.
    pub(super) fn spots(self) -> impl Iterator<Item = Point> {
        let at = move |knot: usize| knot as f64 * self.square;
        (0..self.rows).flat_map(move |row| (0..self.columns).map(move |column| Point::new(at(column), at(row))))
    }
}

impl Mesh {
    pub(super) fn new(size: [f64; 2], ease: impl Fn(Point) -> f64) -> Self {
        let knots = Knots::over(size);
        let mut mesh = Self { knots, eases: knots.spots().map(ease).collect(), approaches: Vec::new() };
        let approaches = |row: usize| {
            let by = |step: [isize; 2], sense: isize| {
                array::from_fn(|column| mesh.cost([column as isize, row as isize], step.map(|part| part * sense)))
            };
            Approaches {
                across: SENSES.map(|sense| SOUTHWARD.map(|step| by(step, sense))),
                along: SENSES.map(|sense| by([1, 0], sense)),
            }
        };
        mesh.approaches = (0..knots.rows).map(approaches).collect();
        mesh
    }

    /// Of a step that ends at a knot. No way leads through barred ground, but one may end in it.
    fn cost(&self, [column, row]: [isize; 2], [east, south]: [isize; 2]) -> f64 {
        let ease_at = |column: isize, row: isize| {
            let is_a_knot = (column as usize) < self.knots.columns && (row as usize) < self.knots.rows;
            is_a_knot.then(|| self.eases[row as usize * self.knots.columns + column as usize])
        };
        let (west, north) = (column - east, row - south);
        match (ease_at(west, north), ease_at(west + east / 2, north + south / 2), ease_at(column, row)) {
            (Some(from), Some(between), Some(to)) if from > 0.0 && between > 0.0 => {
                let ease = if to > 0.0 { f64::midpoint(from, to) } else { 1.0 };
                ((east * east + south * south) as f64).sqrt() * self.knots.square / ease
            }
            _ => f64::INFINITY,
        }
    }

    /// From a length at each knot, the least that can be had by stepping to others. Barred ground takes its lengths from
    /// the ground beside it.
    ///
    /// It sweeps south and north until nothing changes, since a whole row at a time is far quicker than a queue.
    pub(super) fn shortened(&self, lengths: &[f64]) -> Vec<f64> {
        let Knots { columns, rows, .. } = self.knots;
        let mut sweep = Sweep([[f64::INFINITY; KNOTS + 2 * STRIDE]; KNOTS + 2 * STRIDE]);
        for (row, (lengths, eases)) in lengths.chunks(columns).zip(self.eases.chunks(columns)).enumerate() {
            let open = sweep.row(row).iter_mut().zip(lengths).zip(eases).filter(|&(_, &ease)| ease > 0.0);
            open.for_each(|((knot, &length), _)| *knot = length);
            shorten_along(sweep.row(row), &self.approaches[row].along);
        }
        // For each sense, a bit for each row that has a changed one behind it.
        let every_row = (1_u32 << rows) - 1;
        let mut due = [every_row; 2];
        while due != [0; 2] {
            for sense in 0..2 {
                while due[sense] != 0 {
                    let row = if sense == 0 { due[0].trailing_zeros() } else { due[1].ilog2() };
                    due[sense] &= !(1 << row);
                    if sweep.shorten(row as usize, sense, &self.approaches[row as usize]) {
                        due = [due[0] | ((0b110 << row) & every_row), due[1] | ((0b11 << row) >> STRIDE)];
                    }
                }
            }
        }
        let mut lengths = Vec::with_capacity(lengths.len());
        (0..rows).for_each(|row| lengths.extend_from_slice(&sweep.row(row)[..columns]));
        lengths
    }
}

/// The lengths so far, with a margin all round so that no step leaves them.
struct Sweep([[f64; KNOTS + 2 * STRIDE]; KNOTS + 2 * STRIDE]);

impl Sweep {
    fn row(&mut self, row: usize) -> &mut [f64] {
        &mut self.0[row + STRIDE][STRIDE..][..KNOTS]
    }

    /// By the steps to a row from those behind it. False if none was any use.
    fn shorten(&mut self, row: usize, sense: usize, approaches: &Approaches) -> bool {
        let mut least = [f64::INFINITY; KNOTS];
        for (step, costs) in SOUTHWARD.iter().zip(&approaches.across[sense]) {
            let [west, north] = step.map(|part| STRIDE.wrapping_add_signed(-part * SENSES[sense]));
            for ((least, from), cost) in least.iter_mut().zip(&self.0[row + north][west..][..KNOTS]).zip(costs) {
                *least = lesser(*least, from + cost);
            }
        }
        let mut has_changed = false;
        for (length, least) in self.row(row).iter_mut().zip(least) {
            has_changed |= least < *length;
            *length = lesser(*length, least);
        }
        if has_changed {
            shorten_along(self.row(row), &approaches.along);
        }
        has_changed
    }
}

fn shorten_along(row: &mut [f64], [eastward, westward]: &[Row; 2]) {
    let step = |behind: f64, (length, cost): (&mut f64, &f64)| {
        *length = lesser(*length, behind + cost);
        *length
    };
    row.iter_mut().zip(eastward).fold(f64::INFINITY, step);
    row.iter_mut().zip(westward).rfold(f64::INFINITY, step);
}

/// Several times as quick as [`f64::min`], which has a care for what is not a number.
pub(super) fn lesser(one: f64, other: f64) -> f64 {
    if one < other { one } else { other }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_way_round_a_wall_is_found_though_it_turns_back_on_itself() {
        let is_walled = |at: Point| (at.x == 100.0 && at.y < 200.0) || (at.x == 160.0 && at.y > 40.0);
        let mesh = Mesh::new([240.0; 2], |at| if is_walled(at) { 0.0 } else { 0.5 });
        let start: Vec<_> = mesh.knots.spots().map(|at| if at == Point::ZERO { 0.0 } else { 1e6 }).collect();
        let (lengths, side) = (mesh.shortened(&start), mesh.knots.columns as isize);
        let length = |[column, row]: [isize; 2]| lengths.get(usize::try_from(row * side + column).ok()?).copied();
        let steps =
            SOUTHWARD.into_iter().chain([[1, 0]]).flat_map(|step| SENSES.map(|sense| step.map(|it| it * sense)));
        for knot @ [column, row] in (1..side * side).map(|nth| [nth % side, nth / side]) {
            let by =
                |step @ [east, south]: [isize; 2]| Some(length([column - east, row - south])? + mesh.cost(knot, step));
            assert_eq!(length(knot), steps.clone().filter_map(by).reduce(f64::min), "{knot:?}");
        }
        assert!((1100.0..1400.0).contains(&lengths[lengths.len() - 1]));
    }
}
