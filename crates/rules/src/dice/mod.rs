//! Dice are a parameter: a rule is written once and run with seeded dice, given dice, or every outcome.

mod branches;
mod handful;
mod umpire;

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use crate::{PieceId, Side};
pub(crate) use branches::Branches;
pub use handful::Handful;
pub(crate) use umpire::{Roll, Umpire};

/// Where a battle's dice come from.
#[derive(Clone, Debug)]
pub struct Dice(Source);

#[derive(Clone, Debug)]
enum Source {
    Seeded(Pcg32),
    Given { faces: Vec<u8>, used: usize },
}

impl Dice {
    /// The same seed gives the same dice on every machine.
    pub fn seeded(seed: u64) -> Self {
        Self(Source::Seeded(Pcg32::seed_from_u64(seed)))
    }

    /// These faces, in order. An action that needs more, or a face that its die lacks, is not applied.
    pub fn given(faces: impl Into<Vec<u8>>) -> Self {
        Self(Source::Given { faces: faces.into(), used: 0 })
    }

    /// Given faces that no action has used yet.
    #[doc(hidden)]
    pub fn unused(&self) -> &[u8] {
        match &self.0 {
            Source::Seeded(_) => &[],
            Source::Given { faces, used } => &faces[*used..],
        }
    }

    /// The seed's dice after so many have been rolled. Every die takes one number, whatever its sides.
    pub(crate) fn seeded_after(seed: u64, rolled: u64) -> Self {
        let mut generator = Pcg32::seed_from_u64(seed);
        generator.advance(rolled);
        Self(Source::Seeded(generator))
    }

    pub(crate) fn can_run_out(&self) -> bool {
        matches!(self.0, Source::Given { .. })
    }

    pub(crate) fn next(&mut self, sides: u8) -> Option<u8> {
        match &mut self.0 {
            Source::Seeded(generator) => Some(1 + ((u64::from(generator.next_u32()) * u64::from(sides)) >> 32) as u8),
            Source::Given { faces, used } => {
                let face = faces.get(*used).copied().filter(|face| (1..=sides).contains(face))?;
                *used += 1;
                Some(face)
            }
        }
    }
}

/// The roll for which given dice ran out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("roll {count}D{sides} for {purpose} ({rule})")]
#[non_exhaustive]
pub struct WantedRoll {
    pub count: u16,
    pub sides: u8,
    /// What it is for, and then whom: "fire: 1st Rifles".
    pub purpose: String,
    #[doc(hidden)]
    pub rule: &'static str,
    /// Who rolls.
    pub side: Side,
    #[doc(hidden)]
    pub piece: Option<PieceId>,
    /// The names of its faces from 1 to 6, if it is the rule set's own die.
    #[doc(hidden)]
    pub pictures: Option<&'static [&'static str; 6]>,
}

/// What a face means in the roll that it was part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Reading {
    /// The number itself matters.
    Number,
    Miss,
    /// A hit, or a test passed.
    Hit,
    /// A hit that some targets ignore.
    Bonus,
    Flag,
    /// No hit, but a danger to a leader.
    Peril,
}

/// One die as it fell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Face {
    /// More than 6 only on a die from a dice tray.
    pub pips: u8,
    #[doc(hidden)]
    pub reading: Reading,
    /// It shows one of [`RuleBook::die_faces`](crate::RuleBook::die_faces) in place of its pips.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[doc(hidden)]
    pub pictured: bool,
}

#[doc(hidden)]
impl Face {
    /// One that no rule has read yet.
    pub const fn plain(pips: u8, pictured: bool) -> Self {
        Self { pips, reading: Reading::Number, pictured }
    }
}

/// A die as a rule reads it. Exact odds branch once for each reading, not for each face.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Die {
    sides: u8,
    readings: [Reading; 6],
    pictured: bool,
}

impl Die {
    pub(crate) const D3: Self = Self { sides: 3, readings: [Reading::Number; 6], pictured: false };
    pub(crate) const D6: Self = Self { sides: 6, readings: [Reading::Number; 6], pictured: false };

    /// Of any number of sides, for a player to read.
    pub(crate) const fn numbered(sides: u8) -> Self {
        Self { sides, ..Self::D6 }
    }

    /// A D6 that succeeds on `least` or more.
    pub(crate) fn test(least: u8) -> Self {
        Self::reading(|pips| if pips >= least { Reading::Hit } else { Reading::Miss })
    }

    pub(crate) fn reading(read: impl Fn(u8) -> Reading) -> Self {
        Self { sides: 6, readings: [1, 2, 3, 4, 5, 6].map(read), pictured: false }
    }

    /// The rule set's own die, with pictures for faces.
    pub(crate) fn pictured(self) -> Self {
        Self { pictured: true, ..self }
    }

    pub(crate) fn faces(self) -> impl Iterator<Item = Face> {
        (1..=self.sides).map(move |pips| self.face(pips))
    }

    fn face(self, pips: u8) -> Face {
        let reading = self.readings.get(usize::from(pips - 1)).copied().unwrap_or(Reading::Number);
        Face { pips, reading, pictured: self.pictured }
    }
}

/// The dice of one roll.
#[derive(Debug, Default)]
pub(crate) struct Thrown(smallvec::SmallVec<[Face; 8]>);

impl Thrown {
    pub(crate) fn count(&self, reading: Reading) -> u8 {
        self.0.iter().filter(|face| face.reading == reading).count() as u8
    }

    pub(crate) fn hits(&self) -> u8 {
        self.count(Reading::Hit)
    }

    pub(crate) fn pips(&self) -> impl Iterator<Item = u8> {
        self.0.iter().map(|face| face.pips)
    }

    pub(crate) fn total(&self) -> u16 {
        self.pips().map(u16::from).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_resumes_where_it_left_off() {
        let mut dice = Dice::seeded(7);
        let rolled: Vec<_> = [6, 3, 6, 6, 3, 6, 6, 6].map(|sides| dice.next(sides)).into();
        let mut resumed = Dice::seeded_after(7, 3);
        assert_eq!([6, 3, 6, 6, 6].map(|sides| resumed.next(sides)), rolled[3..]);
    }
}
