//! Finding which of many things lie near a place, without trying each of them.

use std::{fmt, slice};

use super::{HAIR, Rect};

/// The ground is cut into so many strips each way.
const STRIPS: usize = 32;
/// The things on one sheet.
const BATCH: usize = u64::BITS as usize;

/// For each strip, a bit for each thing that reaches it from one hand.
type Reaches = [u64; STRIPS];

/// From west to east, and then from north to south.
#[derive(Clone, Default, PartialEq)]
struct Sheet {
    begun: [Reaches; 2],
    unfinished: [Reaches; 2],
}

/// The bounds of some numbered things, roughly. What lies off its ground counts as being on the edge.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Sieve {
    corner: [f64; 2],
    strips_to_a_millimetre: [f64; 2],
    sheets: Vec<Sheet>,
}

impl Sieve {
    /// With room for so many things, which are nowhere yet.
    pub(crate) fn new(ground: Rect, things: usize) -> Self {
        Self {
            corner: [ground.x0, ground.y0],
            strips_to_a_millimetre: [ground.width(), ground.height()].map(|length| STRIPS as f64 / length.max(1.0)),
            sheets: vec![Sheet::default(); things.div_ceil(BATCH)],
        }
    }

    pub(crate) fn of(things: impl Iterator<Item = Rect> + Clone) -> Self {
        let ground = things.clone().reduce(|all, next| all.union(next)).unwrap_or_default();
        let mut sieve = Self::new(ground, things.clone().count());
        things.enumerate().for_each(|(thing, bounds)| sieve.put(thing, Some(bounds)));
        sieve
    }

    /// It is no longer wherever it was. One that there is no room for stays nowhere.
    pub(crate) fn put(&mut self, thing: usize, bounds: Option<Rect>) {
        let spans = bounds.map(|bounds| self.spans(bounds.inflate(HAIR, HAIR)));
        let Some(Sheet { begun, unfinished }) = self.sheets.get_mut(thing / BATCH) else { return };
        let bit = 1 << (thing % BATCH);
        for reaches in [&mut *begun, &mut *unfinished] {
            reaches.as_flattened_mut().iter_mut().for_each(|strip| *strip &= !bit);
        }
        for (axis, [first, last]) in spans.into_iter().flatten().enumerate() {
            begun[axis][first..].iter_mut().for_each(|strip| *strip |= bit);
            unfinished[axis][..=last].iter_mut().for_each(|strip| *strip |= bit);
        }
    }

    /// In order: every thing whose bounds touch these, and perhaps a few that are near them.
    #[inline]
    pub(crate) fn near(&self, bounds: Rect) -> Siftings<'_> {
        Siftings { sheets: self.sheets.iter(), spans: self.spans(bounds), left: 0, next_batch: 0 }
    }

    /// The first and the last strip, each way.
    #[inline]
    fn spans(&self, Rect { x0, y0, x1, y1 }: Rect) -> [[usize; 2]; 2] {
        let strip = |axis: usize, at: f64| {
            usize::from(((at - self.corner[axis]) * self.strips_to_a_millimetre[axis]) as u8).min(STRIPS - 1)
        };
        [[strip(0, x0), strip(0, x1)], [strip(1, y0), strip(1, y1)]]
    }
}

impl fmt::Debug for Sieve {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sieve").finish_non_exhaustive()
    }
}

#[derive(Clone)]
pub(crate) struct Siftings<'a> {
    sheets: slice::Iter<'a, Sheet>,
    spans: [[usize; 2]; 2],
    /// Of the last sheet that was read.
    left: u64,
    next_batch: usize,
}

impl Iterator for Siftings<'_> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        while self.left == 0 {
            let (Sheet { begun, unfinished }, [[west, east], [north, south]]) = (self.sheets.next()?, self.spans);
            self.left = begun[0][east] & unfinished[0][west] & begun[1][south] & unfinished[1][north];
            self.next_batch += BATCH;
        }
        let thing = self.next_batch - BATCH + self.left.trailing_zeros() as usize;
        self.left &= self.left - 1;
        Some(thing)
    }
}
