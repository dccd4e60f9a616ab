//! The numbers that house rules may change.

use std::sync::LazyLock;

use super::profile::{Medium, PROFILES, Profile, Troops, WEAPONS, Weapon};
use super::terrain::{Land, Lands, Terrain};
use crate::house::{self, Dials, Entry, Group, Rounding, Tables, UNIT, Victory, dial, known_by};
use crate::scenario::Traits;
use crate::{Scenario, Side};

#[derive(Clone, Debug)]
pub(super) struct Numbers {
    pub(super) profiles: Vec<Profile>,
    pub(super) weapons: Vec<Weapon>,
    pub(super) terrain: Vec<Terrain>,
    /// C13: added for foot.
    pub(super) in_a_camp: i8,
    pub(super) in_a_town: i8,
    /// C13: added for fighting uphill or on a bank.
    pub(super) uphill: i8,
    /// C5: paces lost to each contour of a steep ascent.
    pub(super) climbing: u16,
    /// C8: added to the die.
    pub(super) extra_pips: u8,
    /// C19, in army points.
    pub(super) victory: Victory,
}

pub(super) static STANDARD: LazyLock<Numbers> = LazyLock::new(|| Numbers {
    profiles: PROFILES.to_vec(),
    weapons: WEAPONS.to_vec(),
    terrain: Terrain::all(),
    in_a_camp: 2,
    in_a_town: 3,
    uphill: 1,
    climbing: 100,
    extra_pips: 0,
    victory: Victory::new(50, Rounding::Up),
});

impl Numbers {
    pub(super) fn of(scenario: &Scenario, side: Side) -> &'static Self {
        scenario.rules.tables(side)
    }

    pub(super) fn profile(&self, word: &str) -> &Profile {
        self.profiles.iter().find(|profile| profile.word == word).expect("the rule book's types are the profiles'")
    }

    /// C2: a gunboat or a train has the one that its scenario names.
    pub(super) fn weapon(&self, profile: &Profile, named: Option<&str>) -> Option<Weapon> {
        let word = named.or(profile.weapon)?;
        let weapon = *self.weapons.iter().find(|weapon| weapon.word == word)?;
        Some(if profile.range > 0 { Weapon { paces: profile.range, ..weapon } } else { weapon })
    }
}

impl Tables for Numbers {
    fn groups(&mut self) -> Vec<(&'static str, &mut dyn Group)> {
        vec![(UNIT, &mut self.profiles), ("weapon", &mut self.weapons), (house::TERRAIN, &mut self.terrain)]
    }

    fn thresholds(&mut self, _options: &Traits) -> Dials<'_> {
        self.victory.after(vec![
            dial("camp-bonus", "Added for foot in a camp", 0..=5, &mut self.in_a_camp),
            dial("town-bonus", "Added for foot in a town", 0..=5, &mut self.in_a_town),
            dial("uphill-bonus", "Added uphill or on a bank", 0..=3, &mut self.uphill),
            dial("steep-ascent", "Paces lost to a steep ascent", 0..=200, &mut self.climbing),
            dial("extra-pips", "Extra PIPs", 0..=4, &mut self.extra_pips),
        ])
    }

    fn bearing_on(&self, terrain: &str) -> &'static [&'static str] {
        match Land::called(terrain) {
            Some(Land::Town | Land::Trench) => &["town-bonus"],
            Some(Land::DifficultHill) => &["uphill-bonus", "steep-ascent"],
            Some(Land::GentleHill | Land::River) => &["uphill-bonus"],
            _ => &[],
        }
    }
}

impl Entry for Profile {
    known_by!(word, name);

    fn dials(&mut self, _options: &Traits) -> Dials<'_> {
        let (is_troops, is_carrier, is_armed) = (self.is_troops(), self.is_carrier(), self.weapon.is_some());
        let (marches, fights) = (is_troops && self.medium == Medium::Land, self.troops != Troops::Transport);
        let (counts, [foot, mounted]) = (is_troops && self.troops != Troops::General, &mut self.factors);
        vec![
            dial("points", "Army points", 1..=9, &mut self.points).filter(|_| counts),
            dial("move", "Move, in paces", 100..=800, &mut self.good).filter(|_| is_troops),
            dial("bad-move", "Move in bad going", 100..=800, &mut self.bad).filter(|_| marches),
            dial("road-move", "Move by road", 100..=800, &mut self.road).filter(|_| marches),
            dial("river-move", "Move across a river", 100..=800, &mut self.wading).filter(|_| marches),
            dial("against-foot", "Factor against foot", 0..=7, foot).filter(|_| fights),
            dial("against-mounted", "Factor against mounted", 0..=7, mounted).filter(|_| fights),
            dial("close-combat", "Added in close combat", -2..=2, &mut self.in_close_combat).filter(|_| fights),
            dial("range", "Range, or 0 for its weapon's", 0..=1600, &mut self.range).filter(|_| is_armed),
            dial("carries", "Elements carried", 1..=4, &mut self.berths).filter(|_| is_carrier),
            dial("depth", "Depth of its base, in mm", 15..=80, &mut self.depth).filter(|_| is_troops),
        ]
    }
}

impl Entry for Weapon {
    known_by!(word);

    fn dials(&mut self, _options: &Traits) -> Dials<'_> {
        vec![dial("range", "Range, in paces", 100..=1600, &mut self.paces)]
    }
}

impl Entry for Terrain {
    known_by!(word);

    fn dials(&mut self, _options: &Traits) -> Dials<'_> {
        let is_stood_in =
            !Lands::TOWNS.has(self.land) && !matches!(self.land, Land::Cliff | Land::Road | Land::Railway);
        vec![dial("cover", "Added when shot at", 0..=4, &mut self.cover).filter(|_| is_stood_in)]
    }
}
