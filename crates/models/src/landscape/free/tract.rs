//! The ground that one feature of a free table covers, in table units.

use glam::Vec2;
use sandtable_rules::Table;
use sandtable_rules::internal::Feature;

/// Nothing is shaped by a tract from further off than this.
const FAR: f32 = 0.6;

pub(super) struct Tract {
    /// Its place in the scenario's terrain.
    pub feature: usize,
    pub word: &'static str,
    /// An outline has its inside on the right, as one walks round it.
    pub points: Vec<Vec2>,
    /// Half a path's width. None for an outline.
    pub verge: Option<f32>,
    pub least: Vec2,
    pub most: Vec2,
}

impl Tract {
    pub fn of(index: usize, feature: &Feature, table: &Table) -> Self {
        let mut points: Vec<Vec2> = feature.points.iter().map(|&point| table.drawn(point).into()).collect();
        points.dedup();
        let verge = feature.width.map(|width| table.drawn([width / 2.0; 2])[0] - table.drawn([0.0; 2])[0]);
        let least = points.iter().copied().fold(Vec2::MAX, Vec2::min) - verge.unwrap_or(0.0);
        let most = points.iter().copied().fold(Vec2::MIN, Vec2::max) + verge.unwrap_or(0.0);
        let mut tract = Self { feature: index, word: feature.kind.look, points, verge, least, most };
        if verge.is_none() && tract.lines().map(|[from, to]| from.perp_dot(to)).sum::<f32>() < 0.0 {
            tract.points.reverse();
        }
        tract
    }

    pub fn is(&self, words: &[&str]) -> bool {
        words.contains(&self.word)
    }

    /// The sides of an outline, or the middle of a path.
    pub fn lines(&self) -> impl Iterator<Item = [Vec2; 2]> {
        let sides = self.points.iter().zip(self.points.iter().cycle().skip(1)).map(|(&from, &to)| [from, to]);
        sides.take(self.points.len().saturating_sub(self.verge.iter().len()))
    }

    /// How far a place is inside its edge. That is negative outside, and no less than `-FAR`.
    pub fn depth(&self, place: Vec2) -> f32 {
        if place.cmplt(self.least - FAR).any() || place.cmpgt(self.most + FAR).any() {
            return -FAR;
        }
        let (mut nearest, mut is_inside) = (f32::MAX, false);
        for [from, to] in self.lines() {
            let (along, offset) = (to - from, place - from);
            let share = (offset.dot(along) / along.length_squared()).clamp(0.0, 1.0);
            nearest = nearest.min(offset.distance_squared(along * share));
            is_inside ^= (from.y > place.y) != (to.y > place.y) && offset.x < offset.y / along.y * along.x;
        }
        let gap = nearest.sqrt();
        self.verge.map_or(if is_inside { gap } else { -gap }, |verge| verge - gap).max(-FAR)
    }

    /// About the depth of its deepest place.
    pub fn thickness(&self) -> f32 {
        let share = |nth: u8| (Vec2::new(f32::from(nth % 9), f32::from(nth / 9)) + 0.5) / 9.0;
        (0..81).map(|nth| self.depth(self.least + (self.most - self.least) * share(nth))).fold(0.0, f32::max)
    }

    /// It may share an edge with the other.
    pub fn lies_within(&self, other: &Self) -> bool {
        self.feature != other.feature && self.points.iter().all(|&point| other.depth(point) > -0.02)
    }
}

/// Cuts a line into equal lengths of no more than about `longest`.
pub(super) fn lengths([from, to]: [Vec2; 2], longest: f32) -> impl Iterator<Item = [Vec2; 2]> + Clone {
    let count = (from.distance(to) / longest + 0.8).max(1.0) as u16;
    (0..count).map(move |nth| [nth, nth + 1].map(|end| from.lerp(to, f32::from(end) / f32::from(count))))
}
