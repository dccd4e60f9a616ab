//! The numbers that house rules may change.

use std::sync::LazyLock;

use super::ground::{TERRAIN, Terrain};
use super::profile::{Era, PROFILES, Profile};
use crate::house::{self, Dials, Entry, Group, Rounding, Tables, UNIT, Victory, dial, known_by};
use crate::scenario::Traits;
use crate::{Scenario, Side};

#[derive(Clone, Debug)]
pub(super) struct Numbers {
    pub(super) profiles: Vec<Profile>,
    pub(super) terrain: Vec<Terrain>,
    /// S1: the hit that eliminates a unit.
    pub(super) strength: u8,
    /// S3: a unit with this many hits may flag.
    pub(super) worn_at: u8,
    /// S3: the score for the longer move.
    pub(super) brisk_on: u8,
    /// S4, in squares.
    pub(super) road_bonus: u8,
    /// S7. A rearguard action has its own terms.
    pub(super) victory: Victory,
}

pub(super) static STANDARD: LazyLock<Numbers> = LazyLock::new(|| Numbers {
    profiles: PROFILES.to_vec(),
    terrain: TERRAIN.to_vec(),
    strength: 15,
    worn_at: 8,
    brisk_on: 4,
    road_bonus: 1,
    victory: Victory::new(50, Rounding::Over),
});

impl Numbers {
    pub(super) fn of(scenario: &Scenario, side: Side) -> &'static Self {
        scenario.rules.tables(side)
    }

    /// The type is one that the rule book lists.
    pub(super) fn profile(&self, word: &str) -> &Profile {
        self.profiles.iter().find(|profile| profile.word == word).unwrap_or(&self.profiles[0])
    }
}

impl Tables for Numbers {
    fn groups(&mut self) -> Vec<(&'static str, &mut dyn Group)> {
        vec![(UNIT, &mut self.profiles), (house::TERRAIN, &mut self.terrain)]
    }

    fn thresholds(&mut self, _options: &Traits) -> Dials<'_> {
        self.victory.after(vec![
            dial("hits", "Hits that eliminate a unit", 1..=30, &mut self.strength),
            dial("worn-at", "Hits that wear a unit", 1..=30, &mut self.worn_at),
            dial("longer-move-on", "Score for the longer move", 1..=6, &mut self.brisk_on),
            dial("road-bonus", "Added to a move by road", 0..=3, &mut self.road_bonus),
        ])
    }

    fn bearing_on(&self, terrain: &str) -> &'static [&'static str] {
        if terrain == "road" { &["road-bonus"] } else { &[] }
    }
}

impl Entry for Profile {
    known_by!(word);

    fn dials(&mut self, options: &Traits) -> Dials<'_> {
        vec![
            dial("move", "Move", 1..=8, &mut self.pace),
            dial("range", "Range, or 0 for no shooting", 0..=24, &mut self.range),
            dial("bonus", "Added to its die", -3..=4, &mut self.bonus[Era::of(options) as usize]),
            dial("charges", "Charges", 0..=1, &mut self.charges),
        ]
    }
}

impl Entry for Terrain {
    known_by!(word);

    fn dials(&mut self, _options: &Traits) -> Dials<'_> {
        vec![
            dial("cover", "Halves hits", 0..=1, &mut self.ground.is_cover),
            dial("blocks-sight", "Blocks sight", 0..=1, &mut self.ground.blocks_sight),
        ]
    }
}
