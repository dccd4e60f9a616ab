//! Two forces of about equal worth.

use super::Lot;

/// Of each side, so many forces are drawn, and the best-matched pair fights.
const DRAWS: usize = 8;

/// One kind of unit on a roster.
pub(crate) struct Troops {
    pub(crate) kind: &'static str,
    /// Its own keys, as TOML.
    pub(crate) keys: &'static [&'static str],
    /// What follows a unit's own name.
    pub(crate) title: &'static str,
    pub(crate) points: u16,
    /// The least and the most of it in one force.
    pub(crate) number: [u8; 2],
}

/// So many units, in the order of their roster. A kind is the likelier the more places it has left.
pub(crate) fn raise(lot: &mut Lot, roster: &'static [Troops], size: u8) -> Vec<&'static Troops> {
    let mut numbers: Vec<_> = roster.iter().map(|troops| troops.number[0]).collect();
    for _ in numbers.iter().sum()..size {
        let places = roster.iter().zip(&numbers).map(|(troops, number)| troops.number[1] - number);
        if let Some(index) = lot.by_share(places.enumerate()) {
            numbers[index] += 1;
        }
    }
    roster.iter().zip(numbers).flat_map(|(troops, number)| std::iter::repeat_n(troops, number.into())).collect()
}

pub(crate) fn worth(force: &[&Troops]) -> u16 {
    force.iter().map(|troops| troops.points).sum()
}

/// `draw` gives one force for a side, 0 or 1.
pub(crate) fn best_matched<T: Clone>(
    mut draw: impl FnMut(usize) -> Vec<T>,
    worth: impl Fn(&[T]) -> u16,
) -> [Vec<T>; 2] {
    let draws = [0, 1].map(|side| [(); DRAWS].map(|()| draw(side)));
    let pairs = (0..DRAWS).flat_map(|first| (0..DRAWS).map(move |second| [first, second]));
    let gap = |pair: &[usize; 2]| worth(&draws[0][pair[0]]).abs_diff(worth(&draws[1][pair[1]]));
    let best = pairs.min_by_key(gap).unwrap_or_default();
    [0, 1].map(|side| draws[side][best[side]].clone())
}
