//! The drawing of lots.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

pub(crate) struct Lot {
    random: Pcg32,
    /// The words that have gone into names, so that no two in one battle sound alike while others are left.
    spent: Vec<&'static str>,
}

impl Lot {
    pub(crate) fn seeded(seed: u64) -> Self {
        Self { random: Pcg32::seed_from_u64(seed), spent: Vec::new() }
    }

    /// Another, with no words spent.
    pub(crate) fn split(&mut self) -> Self {
        Self::seeded(self.random.random())
    }

    pub(crate) fn chance(&mut self, chance: f64) -> bool {
        self.random.random_bool(chance)
    }

    pub(crate) fn between(&mut self, least: u8, most: u8) -> u8 {
        self.random.random_range(least..=most)
    }

    pub(crate) fn within(&mut self, least: f64, most: f64) -> f64 {
        least + (most - least) * self.random.random::<f64>()
    }

    pub(crate) fn year(&mut self, years: std::ops::RangeInclusive<u16>) -> u16 {
        self.random.random_range(years)
    }

    pub(crate) fn any<T: Copy>(&mut self, among: &[T]) -> Option<T> {
        among.choose(&mut self.random).copied()
    }

    pub(crate) fn shuffle<T>(&mut self, things: &mut [T]) {
        things.shuffle(&mut self.random);
    }

    /// From one of a generator's own lists, none of which is empty.
    pub(crate) fn one<T>(&mut self, list: &'static [T]) -> &'static T {
        &list[self.random.random_range(0..list.len())]
    }

    /// Each has as many tickets as its share.
    pub(crate) fn by_share<T: Copy>(&mut self, among: impl Iterator<Item = (T, u8)>) -> Option<T> {
        self.any(&among.flat_map(|(entrant, share)| std::iter::repeat_n(entrant, share.into())).collect::<Vec<_>>())
    }

    /// A word of the list that this battle has not used, if there is one.
    pub(crate) fn fresh(&mut self, list: &'static [&'static str]) -> &'static str {
        let unused: Vec<_> = list.iter().copied().filter(|word| !self.spent.contains(word)).collect();
        let word = self.any(&unused).unwrap_or(list[0]);
        self.spent.push(word);
        word
    }

    /// An invented name, with a fresh opening.
    pub(crate) fn coin(&mut self, openings: &'static [&'static str], endings: &'static [&'static str]) -> String {
        format!("{}{}", self.fresh(openings), self.one(endings))
    }
}
