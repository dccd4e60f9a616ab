//! How far and how often a level looks ahead.

/// Bounded by work and not by time, so that a seed gives the same game on any machine.
pub(crate) struct Depth {
    /// What each player turn that is played out counts for, its own first. The later are less sure, and the last has a
    /// blow in it that is not returned.
    pub(super) turns: &'static [f32],
    /// With no more than so many turns to go, it plays to the end.
    pub(super) endgame: u16,
    /// For one turn, in [`Tactician::effort`](crate::tactics::Tactician::effort).
    pub(super) effort: usize,
    /// It gives up if it cannot afford the fewer, and stops at the greater.
    pub(super) rounds: [usize; 2],
}

impl Depth {
    /// Its turn and the enemy's reply, a few times.
    pub(crate) const VETERAN: Self = Self { turns: &[1.0, 1.0], endgame: 2, effort: 1_100_000, rounds: [1, 4] };
    pub(crate) const GENERAL: Self =
        Self { turns: &[1.0, 1.0, 0.7, 0.45], endgame: 3, effort: 11_000_000, rounds: [2, 48] };
}
