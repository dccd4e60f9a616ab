//! How many moves it takes to follow a plan's arrow, on either kind of table.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Cell, Line, Point, TOLERANCE, Table, point};
use crate::Spot;

/// The going along a trail is tried at steps of no more than this many millimetres.
const STRETCH: f64 = 5.0;

/// What a move on a grid has used so far. Less of anything must never be worse.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Stride {
    pub(crate) steps: u8,
    /// Where a step may cost more than one.
    pub(crate) cost: u8,
    pub(crate) has_left_the_road: bool,
    /// It has met ground that shortens or ends it.
    pub(crate) is_hampered: bool,
}

impl Stride {
    /// With one more step, which may be from one road cell to the next.
    pub(crate) fn on(self, by_road: bool) -> Self {
        Self { steps: self.steps.saturating_add(1), has_left_the_road: self.has_left_the_road || !by_road, ..self }
    }

    fn is_as_good_as(self, other: Self) -> bool {
        self.steps <= other.steps
            && self.cost <= other.cost
            && self.has_left_the_road <= other.has_left_the_road
            && self.is_hampered <= other.is_hampered
    }
}

impl Table {
    /// The fewest moves from the first cell through the others in order. `step` carries a move on from a cell to its
    /// neighbour, if it can go so far. None if there is no way, or a spot is not a cell of this table.
    pub(crate) fn moves_through(
        &self,
        spots: &[Spot],
        can_halt: impl Fn(Cell) -> bool,
        step: impl Fn(Stride, Cell, Cell) -> Option<Stride>,
    ) -> Option<u16> {
        let cell = |spot: &Spot| if let Spot::Cell(cell) = *spot { self.contains(cell).then_some(cell) } else { None };
        let mut waypoints = spots.iter().map(cell).collect::<Option<Vec<_>>>()?;
        waypoints.dedup();
        let (&start, waypoints) = waypoints.split_first()?;
        let Some(&end) = waypoints.last() else { return Some(0) };
        if !can_halt(end) {
            return None;
        }
        // A place is a cell with the number of waypoints passed. A stride is followed only if none before was as good.
        let mut known = FxHashMap::<(usize, Cell), SmallVec<[Stride; 4]>>::default();
        let mut is_new = |place, stride: Stride| {
            let strides = known.entry(place).or_default();
            let is_new = !strides.iter().any(|known| known.is_as_good_as(stride));
            strides.extend(is_new.then_some(stride));
            is_new
        };
        let (mut halts, mut secured) = (vec![(0, start)], 0);
        for moves in 1..=u16::MAX {
            // Once a move can start from a waypoint, nothing that has yet to reach it can do better.
            let starts = halts.drain(..).filter(|&place| place.0 >= secured && is_new(place, Stride::default()));
            let mut open: VecDeque<_> = starts.map(|place| (place, Stride::default())).collect();
            open.front()?;
            while let Some(((passed, from), so_far)) = open.pop_front() {
                for &to in self.neighbours(from) {
                    let Some(stride) = step(so_far, from, to) else { continue };
                    let place = (passed + usize::from(to == waypoints[passed]), to);
                    if place.0 == waypoints.len() {
                        return Some(moves);
                    }
                    if is_new(place, stride) {
                        open.push_back((place, stride));
                        if can_halt(to) {
                            halts.push(place);
                            secured = secured.max(if place.0 > passed { place.0 } else { 0 });
                        }
                    }
                }
            }
        }
        None
    }

    /// None unless there are spots, and all are points on this table.
    pub(crate) fn trail(&self, spots: &[Spot]) -> Option<Trail> {
        let corner = |spot: &Spot| match (*spot, self.size()) {
            (Spot::Point(at), Some(_)) => self.place_at(at).is_ok().then(|| point(at)),
            _ => None,
        };
        let corners = spots.iter().map(corner).collect::<Option<Vec<_>>>()?;
        let legs = corners.windows(2).map(|ends| Line::new(ends[0], ends[1])).filter(|leg| leg.p0 != leg.p1);
        let measured = legs.scan(0.0, |length, leg| {
            *length += leg.length();
            Some((*length, leg))
        });
        Some(Trail { start: *corners.first()?, legs: measured.collect() })
    }
}

/// Straight legs on a free table. A place on it is so many millimetres from its start.
pub(crate) struct Trail {
    start: Point,
    /// Each with the place where it ends.
    legs: Vec<(f64, Line)>,
}

impl Trail {
    fn length(&self) -> f64 {
        self.legs.last().map_or(0.0, |&(end, _)| end)
    }

    /// A place beyond either end is at that end.
    pub(crate) fn point(&self, place: f64) -> Point {
        let place = place.clamp(0.0, self.length());
        let leg = self.legs.get(self.legs.partition_point(|&(end, _)| end < place));
        leg.map_or(self.start, |&(end, leg)| leg.p1.lerp(leg.p0, (end - place) / leg.length()))
    }

    /// The moves that it takes, where each is held to the least `allowance` of any place that it passes. None if some
    /// place has none.
    pub(crate) fn moves(&self, allowance: impl Fn(f64) -> Option<f64>) -> Option<u16> {
        let stretches = (self.length() / STRETCH).ceil();
        let stretch = self.length() / stretches;
        let (mut moves, mut began, mut limit) = (0_u16, 0.0, 0.0_f64);
        for near in (0..stretches as u32).map(|nth| f64::from(nth) * stretch) {
            let here = allowance(near + stretch / 2.0).filter(|&allowance| allowance > TOLERANCE)?;
            limit = limit.min(here);
            while near + stretch > began + limit + TOLERANCE {
                (moves, began, limit) = (moves.checked_add(1)?, near.max(began + limit), here);
            }
        }
        Some(moves)
    }
}
