//! Keeping what took long to work out, for as long as it goes on being asked for.

use std::collections::VecDeque;

/// The last few things that were asked for, each under all that it was made from.
pub(super) struct Recall<K, V, const MOST: usize>(VecDeque<(K, V)>);

impl<K: PartialEq, V, const MOST: usize> Recall<K, V, MOST> {
    pub(super) const fn new() -> Self {
        Self(VecDeque::new())
    }

    pub(super) fn or_make(&mut self, key: K, make: impl FnOnce(&K) -> V) -> &mut V {
        let known = self.0.iter().position(|(known, _)| *known == key).and_then(|nth| self.0.remove(nth));
        let entry = known.unwrap_or_else(|| {
            let made = make(&key);
            (key, made)
        });
        self.0.truncate(MOST - 1);
        self.0.push_front(entry);
        &mut self.0[0].1
    }
}
