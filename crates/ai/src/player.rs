//! Who the computer is: how well it plays, and in what temper.

use std::fmt;
use std::str::FromStr;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;
use sandtable_rules::Side;

use crate::tactics::Bent;
use crate::{Level, UnknownLevel};

/// How an opponent likes to fight. It changes nothing for [`Level::Random`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Temperament {
    #[default]
    Steady,
    Bold,
    Cautious,
    /// One of the others, by lot.
    Secret,
}

impl Temperament {
    pub const ALL: [Self; 4] = [Self::Steady, Self::Bold, Self::Cautious, Self::Secret];

    /// As it is typed and saved.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Steady => "steady",
            Self::Bold => "bold",
            Self::Cautious => "cautious",
            Self::Secret => "secret",
        }
    }

    /// A sentence for players.
    pub const fn summary(self) -> &'static str {
        match self {
            Self::Steady => "Fights by the odds.",
            Self::Bold => "Comes on fast, and will take losses to inflict them.",
            Self::Cautious => "Keeps its distance and its cover, and hates to lose a unit.",
            Self::Secret => "One of the three, drawn by lot. You learn which when the battle is over.",
        }
    }

    pub(crate) const fn bent(self) -> Bent {
        match self {
            Self::Steady | Self::Secret => Bent { care: 1.0, urge: 1.0 },
            Self::Bold => Bent { care: 0.45, urge: 2.2 },
            Self::Cautious => Bent { care: 2.0, urge: 0.7 },
        }
    }
}

/// A computer player. It is written `veteran`, or with a temperament `bold-veteran`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Player {
    pub level: Level,
    pub temperament: Temperament,
}

impl Player {
    pub const fn steady(level: Level) -> Self {
        Self { level, temperament: Temperament::Steady }
    }

    /// With a secret temperament drawn, the same for a side all through the game that has this seed.
    pub fn drawn(self, seed: u64, side: Side) -> Self {
        let mut lot = Pcg32::seed_from_u64(seed.rotate_left(17) ^ side.index() as u64);
        match [Temperament::Steady, Temperament::Bold, Temperament::Cautious].choose(&mut lot) {
            Some(&temperament) if self.temperament == Temperament::Secret => Self { temperament, ..self },
            _ => self,
        }
    }
}

impl From<Level> for Player {
    fn from(level: Level) -> Self {
        Self::steady(level)
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.temperament {
            Temperament::Steady => f.write_str(self.level.word()),
            temperament => write!(f, "{}-{}", temperament.word(), self.level.word()),
        }
    }
}

impl FromStr for Player {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Self, UnknownLevel> {
        let (first, rest) = text.trim().split_once(['-', '_', ' ']).unwrap_or_default();
        match Temperament::ALL.into_iter().find(|temperament| temperament.word().eq_ignore_ascii_case(first)) {
            Some(temperament) => Ok(Self { level: rest.parse()?, temperament }),
            None => text.parse::<Level>().map(Self::from),
        }
    }
}
