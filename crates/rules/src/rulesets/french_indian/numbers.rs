//! The numbers that house rules may change.

use std::sync::LazyLock;

use super::edition::{Drill, Edition};
use super::ground::{Cover, Footing, Ground, TERRAIN};
use super::profile::{PROFILES, Profile};
use crate::house::{self, Dials, Entry, Group, Number, Rounding, Tables, UNIT, Victory, dial, known_by};
use crate::rulesets::Layer;
use crate::scenario::Traits;
use crate::{Scenario, Side};

#[derive(Clone, Debug)]
pub(super) struct Numbers {
    pub(super) profiles: Vec<Profile>,
    pub(super) terrain: Vec<(&'static str, Ground)>,
    /// For each edition.
    drills: [Drill; 2],
    /// F3.
    pub(super) victory: Victory,
}

pub(super) static STANDARD: LazyLock<Numbers> = LazyLock::new(|| Numbers {
    profiles: PROFILES.to_vec(),
    terrain: TERRAIN.to_vec(),
    drills: Edition::ALL.map(Drill::of),
    victory: Victory::new(50, Rounding::Over),
});

impl Numbers {
    pub(super) fn of(scenario: &Scenario, side: Side) -> &'static Self {
        scenario.rules.tables(side)
    }

    /// The scenario's reader admits no other words.
    pub(super) fn profile(&self, word: &str) -> &Profile {
        self.profiles.iter().find(|profile| profile.word == word).unwrap_or(&self.profiles[0])
    }

    pub(super) fn drill(&self, options: &Traits) -> Drill {
        self.drills[Edition::of(options) as usize]
    }
}

impl Tables for Numbers {
    fn groups(&mut self) -> Vec<(&'static str, &mut dyn Group)> {
        vec![(UNIT, &mut self.profiles), (house::TERRAIN, &mut self.terrain)]
    }

    fn thresholds(&mut self, options: &Traits) -> Dials<'_> {
        let drill = &mut self.drills[Edition::of(options) as usize];
        let is_the_draft = drill.edition == Edition::Draft;
        self.victory.after(vec![
            dial("hits", "Hits that eliminate a unit", 1..=24, &mut drill.strength),
            dial("volley-range", "Range of a volley", 1..=8, &mut drill.volley_range),
            dial("test-on", "Score to rally or pass a test", 1..=6, &mut drill.test),
            dial("shaken-at", "Hits that make a test harder", 1..=24, &mut drill.shaken_at).filter(|_| is_the_draft),
            dial("road-bonus", "Added to a move by road", 0..=3, &mut drill.road_bonus),
        ])
    }

    fn bearing_on(&self, terrain: &str) -> &'static [&'static str] {
        if terrain == "road" { &["road-bonus"] } else { &[] }
    }
}

impl Entry for Profile {
    known_by!(word, name);

    fn dials(&mut self, _options: &Traits) -> Dials<'_> {
        if self.is_leader() {
            return Vec::new();
        }
        let is_a_gun = self.is_artillery();
        let mut dials = Vec::new();
        if let Some((open, hard)) = self.in_the_open.as_mut().zip(self.into_difficult.as_mut()) {
            dials.extend([
                dial("move", "Move", 1..=6, &mut open.squares),
                dial("move-on", "Score to move", 1..=6, &mut open.needs),
                dial("difficult-move", "Move into difficult ground", 1..=6, &mut hard.squares),
                dial("difficult-move-on", "Score to move into difficult ground", 1..=6, &mut hard.needs),
            ]);
        }
        dials.extend([
            dial("shoot-on", "Score to shoot", 1..=6, &mut self.shoot),
            dial("volley-on", "Score to volley, or 0 for never", 0..=6, &mut self.volley).filter(|_| !is_a_gun),
            dial("charge-on", "Score to charge, or 0 for never", 0..=6, &mut self.charge).filter(|_| !is_a_gun),
            dial("skirmish-on", "Score to step and shoot, or 0 for never", 0..=6, &mut self.skirmish)
                .filter(|_| !is_a_gun),
            dial("range", "Range", 1..=8, &mut self.range),
            dial("heavy", "Shots count double", 0..=1, &mut self.heavy),
            dial("extra-hits", "Extra hits to eliminate it", 0..=12, &mut self.extra_hits),
        ]);
        dials
    }
}

impl Entry for (&'static str, Ground) {
    known_by!(0);

    fn dials(&mut self, _options: &Traits) -> Dials<'_> {
        let (is_a_surface, ground) = (self.1.layer() == Layer::Surface, &mut self.1);
        vec![
            dial("going", "Going: open, difficult or impassable", 0..=2, &mut ground.footing).filter(|_| is_a_surface),
            dial("cover", "Cover: none, screen, walls or earthworks", 0..=3, &mut ground.cover),
            dial("blocks-sight", "Blocks sight", 0..=1, &mut ground.blocks_sight),
        ]
    }

    fn effects(&self) -> Option<String> {
        Some(self.1.summary())
    }
}

impl Number for Footing {
    fn get(&self) -> i16 {
        *self as i16
    }

    fn set(&mut self, value: i16) {
        *self = [Self::Open, Self::Difficult, Self::Impassable][value as usize];
    }
}

impl Number for Cover {
    fn get(&self) -> i16 {
        *self as i16
    }

    fn set(&mut self, value: i16) {
        *self = [Self::None, Self::Screen, Self::Walls, Self::Earthworks][value as usize];
    }
}
