//! Whether an element has room to give ground. One that has none is lost if it is beaten at all.

use super::{Insight, Stand};
use crate::tactics::free::weights::DRESSED;

/// The cosine of the angle within which a friend faces the same way, and can be pushed back.
const ALIKE: f64 = 0.999;

impl Insight<'_> {
    /// Something that it cannot push stands within its own depth behind it.
    pub(super) fn is_hemmed_in(&self, stands: &[Option<Stand>], number: usize, own: &Stand) -> bool {
        let [width, depth] = self.units[number].mettle.footprint.size();
        let behind = own.centre - own.ahead * depth;
        let is_in_the_way = |(other, stand): (usize, &Option<Stand>)| {
            let Some(his) = stand.as_ref().filter(|it| (it.centre - behind).length_squared() < 2.0 * width * width)
            else {
                return false;
            };
            let is_a_friend = self.is_a_friend(other) == self.is_a_friend(number);
            let [his_width, his_depth] = self.units[other].mettle.footprint.size();
            let sides = [own.right() * width, own.ahead * depth, his.right() * his_width, his.ahead * his_depth];
            let overlaps = [own.right(), own.ahead, his.right(), his.ahead].into_iter().all(|axis| {
                let span = sides.iter().map(|side| side.dot(axis).abs()).sum::<f64>() / 2.0;
                (his.centre - behind).dot(axis).abs() < span - DRESSED
            });
            overlaps && !(is_a_friend && own.ahead.dot(his.ahead) > ALIKE)
        };
        stands.iter().enumerate().any(is_in_the_way)
    }

    /// Once it has turned to face a flank, its own files are too short for a recoil and its neighbour is behind it.
    pub(super) fn is_too_deep_to_turn(&self, number: usize) -> bool {
        let [width, depth] = self.units[number].mettle.footprint.size();
        2.0 * depth > width
    }

    /// It is taken in the flank by this attacker, and would have no room once it had turned to face him.
    pub(super) fn is_rolled_up(&self, stands: &[Option<Stand>], target: usize, attacker: &Stand) -> bool {
        let Some(own) = stands[target].filter(|own| own.ahead.dot(attacker.ahead).abs() < 0.5) else { return false };
        let beyond = own.front + attacker.ahead * self.units[target].width();
        let is_there = |friend: usize| stands[friend].is_some_and(|it| it.front.distance(beyond) <= DRESSED);
        self.is_too_deep_to_turn(target) && self.side_of(target).any(is_there)
    }
}
