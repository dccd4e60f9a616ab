//! Dice that a player picks up for himself.

use std::fmt;
use std::ops::RangeInclusive;

/// So many dice, each of so many sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handful {
    count: u8,
    sides: u8,
}

impl Handful {
    pub const COUNTS: RangeInclusive<u8> = 1..=40;
    pub const SIDES: RangeInclusive<u8> = 2..=100;
    pub const D6: Self = Self { count: 1, sides: 6 };

    /// None unless they are within [`Self::COUNTS`] and [`Self::SIDES`].
    pub fn new(count: u8, sides: u8) -> Option<Self> {
        (Self::COUNTS.contains(&count) && Self::SIDES.contains(&sides)).then_some(Self { count, sides })
    }

    pub fn count(self) -> u8 {
        self.count
    }

    pub fn sides(self) -> u8 {
        self.sides
    }

    /// `3d10`; `d10` for one of them; `3` for three D6. Or else how to write one.
    pub(crate) fn called(text: &str) -> Result<Self, String> {
        let (count, sides) = text.split_once(['d', 'D']).unwrap_or((text, "6"));
        let count = if count.is_empty() { Ok(1) } else { count.parse() };
        count.ok().zip(sides.parse().ok()).and_then(|(count, sides)| Self::new(count, sides)).ok_or_else(|| {
            let (most, fewest_sides, most_sides) = (Self::COUNTS.end(), Self::SIDES.start(), Self::SIDES.end());
            format!("\"{text}\" is not a roll; write it as 3d6, with up to {most} dice of {fewest_sides} to {most_sides} sides")
        })
    }
}

/// "3D6".
impl fmt::Display for Handful {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}D{}", self.count, self.sides)
    }
}
