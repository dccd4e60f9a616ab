//! How well an opponent plays.

use std::error::Error;
use std::fmt;
use std::str::FromStr;

/// How well an opponent plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Random,
    Recruit,
    Veteran,
    General,
}

impl Level {
    /// From the weakest to the strongest.
    pub const ALL: [Self; 4] = [Self::Random, Self::Recruit, Self::Veteran, Self::General];

    /// As it is typed and saved.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Recruit => "recruit",
            Self::Veteran => "veteran",
            Self::General => "general",
        }
    }

    /// A sentence for players.
    pub const fn summary(self) -> &'static str {
        match self {
            Self::Random => "Makes any legal move, with no plan at all.",
            Self::Recruit => "Takes the best odds on offer and uses the ground, but thinks only one turn at a time.",
            Self::Veteran => "Weighs your reply, fights as an army, shields its weak, and watches the clock.",
            Self::General => "Tries whole turns, and your answers to them, many times over before it moves.",
        }
    }
}

/// A word that names no [`Level`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownLevel(String);

impl fmt::Display for UnknownLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "there is no opponent \"{}\"; the levels are {}", self.0, Level::ALL.map(Level::word).join(", "))
    }
}

impl Error for UnknownLevel {}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Self, UnknownLevel> {
        let is_named = |level: &Self| level.word().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(is_named).ok_or_else(|| UnknownLevel(text.into()))
    }
}
