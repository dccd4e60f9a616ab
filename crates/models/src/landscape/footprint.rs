//! The ground that things take up.

use glam::{IVec2, Vec2};
use rustc_hash::FxHashMap;

/// A rectangle, a line or a point, with a margin all round it.
#[derive(Clone, Copy)]
pub(super) struct Footprint {
    pub middle: Vec2,
    /// The way that its length lies.
    pub way: Vec2,
    pub half: Vec2,
    pub margin: f32,
}

impl Footprint {
    pub fn round(middle: Vec2, radius: f32) -> Self {
        Self { middle, way: Vec2::X, half: Vec2::ZERO, margin: radius }
    }

    pub fn line(from: Vec2, to: Vec2, half_width: f32) -> Self {
        let (way, half) = ((to - from).normalize_or(Vec2::X), Vec2::X * from.distance(to) / 2.0);
        Self { middle: from.midpoint(to), way, half, margin: half_width }
    }

    /// Its middle, its corners and the middles of its sides, without the margin.
    pub fn points(&self) -> impl Iterator<Item = Vec2> {
        let count: u8 = if self.half == Vec2::ZERO { 1 } else { 9 };
        let share = |nth: u8| Vec2::new(f32::from(nth % 3), f32::from(nth / 3)) - 1.0;
        (0..count).map(move |nth| self.middle + self.way.rotate(share(nth) * self.half))
    }

    fn overlaps(&self, other: &Self) -> bool {
        let reaches = |a: &Self, b: &Self| a.points().any(|point| b.gap(point) <= a.margin + b.margin);
        let reach = self.half.length() + other.half.length() + self.margin + other.margin;
        self.middle.distance(other.middle) <= reach && (reaches(self, other) || reaches(other, self))
    }

    fn gap(&self, point: Vec2) -> f32 {
        let offset = point - self.middle;
        (Vec2::new(self.way.dot(offset), self.way.perp_dot(offset)).abs() - self.half).max(Vec2::ZERO).length()
    }
}

/// Footprints, none of them more than a cell across, filed by where they are.
#[derive(Default)]
pub(super) struct Footprints(FxHashMap<IVec2, Vec<Footprint>>);

impl Footprints {
    pub fn add(&mut self, footprint: Footprint) {
        self.0.entry(footprint.middle.round().as_ivec2()).or_default().push(footprint);
    }

    pub fn near(&self, place: Vec2) -> impl Iterator<Item = &Footprint> {
        let squares = (0..9).map(move |nth| place.round().as_ivec2() + IVec2::new(nth % 3, nth / 3) - 1);
        squares.filter_map(|square| self.0.get(&square)).flatten()
    }

    pub fn block(&self, footprint: &Footprint) -> bool {
        self.near(footprint.middle).any(|other| other.overlaps(footprint))
    }
}
