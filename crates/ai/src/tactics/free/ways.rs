//! How far each spot on the table is from where a piece wants to be, by ground that it can cross.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use kurbo::{Point, Vec2};
use sandtable_rules::Opening;

use super::appreciation::{Appreciation, Unit, heading};
use super::weights::{HANDICAPPED_EASE, POINT_BLANK, SLOG};

/// The mesh has so many squares along the table's longer side.
const SQUARES: f64 = 24.0;
/// The steps from a knot to its neighbours, each of which may be taken either way.
const STEPS: [[isize; 2]; 8] = [[1, 0], [0, 1], [1, 1], [1, -1], [2, 1], [2, -1], [1, 2], [1, -2]];

/// Millimetres of open ground still to cover, at each knot of a mesh.
pub(super) struct Ways {
    square: f64,
    columns: usize,
    rows: usize,
    lengths: Vec<f64>,
}

/// Somewhere worth going: within `reach` of a spot. It counts as `detour` further off than the best such place.
struct Lure {
    at: Point,
    reach: f64,
    detour: f64,
}

impl Ways {
    /// `start` gives the length from a spot as the crow flies, and `ease` the share of its pace that the piece keeps.
    fn new([width, depth]: [f64; 2], start: impl Fn(Point) -> f64, ease: impl Fn(Point) -> f64) -> Self {
        let square = width.max(depth) / SQUARES;
        let [columns, rows] = [width, depth].map(|length| (length / square).ceil() as usize + 1);
        let knots = (0..columns * rows).map(|knot| Point::new((knot % columns) as f64, (knot / columns) as f64));
        let knots = knots.map(|knot| (knot.to_vec2() * square).to_point());
        let (lengths, eases): (Vec<_>, Vec<_>) = knots.map(|knot| (start(knot), ease(knot))).unzip();
        let mut ways = Self { square, columns, rows, lengths };
        ways.shorten(&eases);
        ways
    }

    /// Dijkstra's search. No way leads through barred ground, which takes its lengths from the ground beside it.
    fn shorten(&mut self, eases: &[f64]) {
        let mut queue = BinaryHeap::new();
        for (knot, length) in self.lengths.iter_mut().enumerate() {
            // The bits of lengths that are not negative sort as the lengths do.
            if eases[knot] > 0.0 { queue.push(Reverse((length.to_bits(), knot))) } else { *length = f64::INFINITY }
        }
        while let Some(Reverse((bits, knot))) = queue.pop() {
            if bits != self.lengths[knot].to_bits() {
                continue;
            }
            for [east, south] in STEPS.into_iter().flat_map(|step| [step, step.map(|part| -part)]) {
                let (Some(next), Some(between)) = (self.step(knot, east, south), self.step(knot, east / 2, south / 2))
                else {
                    continue;
                };
                let ease = if eases[next] > 0.0 { f64::midpoint(eases[knot], eases[next]) } else { 1.0 };
                let length = self.lengths[knot] + ((east * east + south * south) as f64).sqrt() * self.square / ease;
                if eases[between] > 0.0 && length < self.lengths[next] {
                    self.lengths[next] = length;
                    queue.extend((eases[next] > 0.0).then_some(Reverse((length.to_bits(), next))));
                }
            }
        }
        let longest = self.lengths.iter().copied().filter(|length| length.is_finite()).fold(0.0, f64::max);
        self.lengths.iter_mut().for_each(|length| *length = length.min(longest));
    }

    fn step(&self, knot: usize, east: isize, south: isize) -> Option<usize> {
        let column = (knot % self.columns).checked_add_signed(east).filter(|&column| column < self.columns)?;
        let row = (knot / self.columns).checked_add_signed(south).filter(|&row| row < self.rows)?;
        Some(row * self.columns + column)
    }

    pub(super) fn length_from(&self, at: Point) -> f64 {
        let [(column, east), (row, south)] = [(at.x, self.columns), (at.y, self.rows)].map(|(length, knots)| {
            let squares = (length / self.square).clamp(0.0, (knots - 1) as f64);
            let knot = (squares as usize).min(knots - 2);
            (knot, squares - knot as f64)
        });
        let along = |row: usize| {
            let west = row * self.columns + column;
            self.lengths[west] * (1.0 - east) + self.lengths[west + 1] * east
        };
        along(row) * (1.0 - south) + along(row + 1) * south
    }

    /// The way on from a spot, of length 1. None where no way is better than another.
    pub(super) fn onward(&self, at: Point) -> Option<Vec2> {
        let fall = |step: Vec2| self.length_from(at - step) - self.length_from(at + step);
        let slope = Vec2::new(fall(Vec2::new(self.square, 0.0)), fall(Vec2::new(0.0, self.square)));
        (slope.length_squared() > 0.0).then(|| slope.normalize())
    }
}

impl Appreciation<'_> {
    pub(super) fn ways<'a>(&self, unit: &'a Unit) -> &'a Ways {
        unit.ways.get_or_init(|| {
            let lures = self.lures(unit);
            let to_a_fight = |at: Point| {
                let lengths = lures.iter().map(|lure| {
                    let length = lure.at.distance(at);
                    lure.detour + self.doctrine.creep * length.min(lure.reach) + SLOG * (length - lure.reach).max(0.0)
                });
                lengths.fold(f64::INFINITY, f64::min)
            };
            let start = |at| self.distance_on(unit.errand, at).map_or_else(|| to_a_fight(at), |to| SLOG * to.max(0.0));
            let ease = |at: Point| {
                let footing = self.outlook.footing(unit.piece, [at.x, at.y]);
                f64::from(footing.ease * if footing.is_a_handicap { HANDICAPPED_EASE } else { 1.0 })
            };
            Ways::new(self.outlook.size(), start, ease)
        })
    }

    /// Each enemy at each range, the good match-ups nearest. With no enemy on the table, it is the enemy's edge.
    fn lures(&self, unit: &Unit) -> Vec<Lure> {
        // One that has no target closes until it has one, so as not to be content with a wood in the way.
        let has_a_target = self.best_attack(self.outlook, unit, Opening::Next).is_some_and(|merit| merit > 0.0);
        let mut lures = Vec::new();
        for (enemy, at) in self.enemies.iter().filter_map(|enemy| Some((enemy, enemy.centre?))) {
            let attacks = unit.mettle.ranges.iter().filter_map(|&range| {
                let prospect = self.outlook.prospect(unit.piece, enemy.piece, Opening::From(range))?;
                Some((range, self.merit(&prospect, unit, enemy)))
            });
            lures.extend(attacks.chain(unit.mettle.ranges.is_empty().then_some((0.0, 0.0))).map(|(range, merit)| {
                Lure {
                    at,
                    reach: unit.radius() + enemy.radius() + if has_a_target { range } else { range.min(POINT_BLANK) },
                    detour: -f64::from(self.doctrine.lure * merit / self.doctrine.advance) * unit.mettle.pace,
                }
            }));
        }
        if lures.is_empty() {
            let [width, depth] = self.outlook.size();
            let ahead = heading(self.outlook.edge().facing_away());
            let at = Point::new(width * (1.0 + ahead.x) / 2.0, depth * (1.0 + ahead.y) / 2.0);
            lures.push(Lure { at, reach: POINT_BLANK, detour: 0.0 });
        }
        let least = lures.iter().map(|lure| lure.detour).fold(f64::INFINITY, f64::min);
        lures.into_iter().map(|lure| Lure { detour: lure.detour - least, ..lure }).collect()
    }
}
