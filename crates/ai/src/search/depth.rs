//! How far and how often a level looks ahead.

use sandtable_rules::Table;

use crate::Level;

/// Bounded by work and not by time, so that a seed gives the same game on any machine.
pub(crate) struct Depth {
    /// What each player turn that is played out counts for, its own first. The later are less sure, and the last has a
    /// blow in it that is not returned. With none, it plays ahead only in the endgame.
    pub(super) turns: &'static [f32],
    /// With no more than so many turns to go, it plays to the end.
    pub(super) endgame: u16,
    /// For one turn, in [`Tactician::effort`](crate::tactics::Tactician::effort).
    pub(super) effort: usize,
    /// It gives up if it cannot afford the fewer, and stops at the greater.
    pub(super) rounds: [usize; 2],
    /// What a departure from a piece's own discretion must be seen to gain, in ordinary units.
    pub(super) deference: f32,
}

impl Depth {
    /// Earlier in a battle, so few trials gain nothing.
    const VETERAN: Self = Self { turns: &[], endgame: 2, effort: 3_000_000, rounds: [2, 16], deference: 0.01 };
    const GENERAL: Self =
        Self { turns: &[1.0, 1.0, 0.7, 0.45], endgame: 3, effort: 24_000_000, rounds: [3, 128], deference: 0.01 };
    /// A turn costs ten times as much there, so twice the trials are worth more than a second turn each. They are
    /// still so few that a small gain is likely to be luck.
    const GENERAL_ON_A_FREE_TABLE: Self = Self { turns: &[1.0, 1.0], endgame: 2, deference: 0.04, ..Self::GENERAL };

    /// None if the level does not search on such a table.
    pub(crate) fn of(level: Level, table: &Table) -> Option<&'static Self> {
        match (level, table.size()) {
            (Level::Veteran, None) => Some(&Self::VETERAN),
            (Level::General, None) => Some(&Self::GENERAL),
            (Level::General, Some(_)) => Some(&Self::GENERAL_ON_A_FREE_TABLE),
            _ => None,
        }
    }
}
