//! W4: the size of a force, in the two versions that the author posted.

use std::ops::RangeInclusive;

use crate::Effort;
use crate::scenario::Traits;

pub(super) const AVERAGE_DIE: [u8; 6] = [2, 3, 3, 4, 4, 5];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Forces {
    Final,
    Early,
}

/// So many average dice, and a number to add.
#[derive(Clone, Copy, Debug)]
pub(super) struct Size {
    pub(super) dice: u8,
    plus: u8,
}

impl Forces {
    pub(super) const KEY: &str = "forces";
    pub(super) const ALL: [Self; 2] = [Self::Final, Self::Early];

    pub(super) fn word(self) -> &'static str {
        ["final", "early"][self as usize]
    }

    /// None if the options do not say.
    pub(super) fn named_in(options: &Traits) -> Option<Self> {
        Self::ALL.into_iter().find(|forces| options.word(Self::KEY) == Some(forces.word()))
    }

    pub(super) fn of(options: &Traits) -> Self {
        Self::named_in(options).unwrap_or(Self::Final)
    }

    /// Of an attack, or with no effort of the defence.
    pub(super) fn size(self, effort: Option<Effort>) -> Size {
        let (dice, plus) = match (self, effort) {
            (_, None) => (2, 6),
            (Self::Final, Some(Effort::Limited)) => (2, 12),
            (Self::Final, Some(Effort::AllOut)) => (2, 18),
            (Self::Early, Some(Effort::Limited)) => (3, 8),
            (Self::Early, Some(Effort::AllOut)) => (4, 8),
        };
        Size { dice, plus }
    }
}

impl Size {
    pub(super) fn units(self, rolled: u8) -> u8 {
        rolled + self.plus
    }

    pub(super) fn span(self) -> RangeInclusive<u8> {
        self.units(self.dice * AVERAGE_DIE[0])..=self.units(self.dice * AVERAGE_DIE[5])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn w4_rolls_of_9_and_8_give_a_defender_15_units_and_a_limited_attack_20() {
        assert_eq!(Forces::Final.size(None).units(9), 15);
        assert_eq!(Forces::Final.size(Some(Effort::Limited)).units(8), 20);
    }
}
