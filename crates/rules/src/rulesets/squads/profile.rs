//! Q1: what a unit is, read from its keys.

use super::numbers::Numbers;
use super::weapons::Weapon;
use crate::scenario::Traits;

/// The two ways to fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Combat {
    Opposed,
    Pool,
}

impl Combat {
    pub(super) const WORDS: [&str; 2] = ["opposed", "pool"];

    pub(super) fn of(options: &Traits) -> Self {
        if options.word("combat") == Some(Self::WORDS[1]) { Self::Pool } else { Self::Opposed }
    }
}

/// In the order of a weapon's lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Body {
    Squad,
    Vehicle,
    Creature,
}

/// A `type` of unit.
#[derive(Clone, Debug)]
pub(super) struct Kind {
    pub(super) word: &'static str,
    body: Body,
    /// Q3: the steps of a move, in millimetres. Difficult ground is one step shorter.
    pub(super) paces: [u16; 4],
    /// Of its disc, in millimetres.
    pub(super) diameter: u16,
}

const SQUAD: Kind = Kind { word: "squad", body: Body::Squad, paces: [50, 75, 120, 180], diameter: 120 };
pub(super) const KINDS: [Kind; 3] = [
    SQUAD,
    Kind { word: "vehicle", body: Body::Vehicle, diameter: 80, ..SQUAD },
    Kind { word: "creature", body: Body::Creature, diameter: 80, ..SQUAD },
];

/// A squad's armour, or a big model's size.
#[derive(Clone, Debug)]
pub(super) struct Build {
    pub(super) word: &'static str,
    /// Q6: the margin that buys one casualty.
    pub(super) cost: u8,
    /// Q8: the least score that harms it.
    pub(super) falls_on: u8,
    /// Q8: of a big model.
    pub(super) hit_points: u8,
    /// A human squad's and a bug squad's, or a vehicle's and a creature's.
    looks: [&'static str; 2],
}

pub(super) static ARMOURS: [Build; 3] = [
    Build { word: "light", cost: 1, falls_on: 3, hit_points: 0, looks: ["guardsmen", "swarm"] },
    Build { word: "power", cost: 2, falls_on: 4, hit_points: 0, looks: ["armoured-troopers", "bug-warriors"] },
    Build { word: "heavy", cost: 3, falls_on: 5, hit_points: 0, looks: ["heavy-troopers", "bug-brutes"] },
];
pub(super) static SIZES: [Build; 3] = [
    Build { word: "light", cost: 4, falls_on: 5, hit_points: 2, looks: ["skimmer", "stalker"] },
    Build { word: "medium", cost: 5, falls_on: 5, hit_points: 3, looks: ["walker", "ravager"] },
    Build { word: "heavy", cost: 6, falls_on: 5, hit_points: 4, looks: ["grav-tank", "behemoth"] },
];

#[derive(Clone, Copy, Debug)]
pub(super) struct Leader {
    /// Also the name of his badge.
    pub(super) word: &'static str,
    /// Q5.
    pub(super) bonus: u8,
}

pub(super) const LEADERS: [Leader; 2] = [Leader { word: "veteran", bonus: 1 }, Leader { word: "hero", bonus: 2 }];

#[derive(Debug)]
pub(super) struct Profile {
    pub(super) body: Body,
    pub(super) build: &'static Build,
    pub(super) look: &'static str,
    pub(super) figures: u8,
    pub(super) diameter: u16,
    /// The least score that passes on a quality die.
    pub(super) quality: u8,
    /// Q3: a move in the open, and through difficult ground.
    pub(super) paces: [f64; 2],
    pub(super) leader: Option<Leader>,
    /// Q4: in a squad, the first is everyone's and each other has one bearer.
    pub(super) weapons: Vec<&'static Weapon>,
}

impl Profile {
    /// A key that is missing has been reported, and anything stands in for it.
    pub(super) fn of(numbers: &'static Numbers, kind: &str, traits: &Traits) -> Self {
        let Kind { body, paces, diameter, .. } =
            *numbers.kinds.iter().find(|known| known.word == kind).unwrap_or(&SQUAD);
        let (builds, key) = if body == Body::Squad { (&numbers.armours, "armour") } else { (&numbers.sizes, "size") };
        let weapon = |word| numbers.weapons.iter().find(|weapon| weapon.word == word);
        let build = builds.iter().find(|build| traits.word(key) == Some(build.word)).unwrap_or(&builds[0]);
        let is_bug = body == Body::Creature || body == Body::Squad && traits.word("breed") == Some("bug");
        let step = 2 + usize::from(traits.flag("fast")) - usize::from(traits.flag("slow"));
        Self {
            body,
            build,
            diameter,
            look: build.looks[usize::from(is_bug)],
            figures: traits.number("figures").unwrap_or(1) as u8,
            quality: (traits.number("quality").unwrap_or(4) as i8 - numbers.quality_bonus).clamp(2, 6) as u8,
            paces: [paces[step], paces[step - 1].min(paces[step])].map(f64::from),
            leader: numbers.leaders.iter().copied().find(|leader| traits.word("leader") == Some(leader.word)),
            weapons: traits.words("weapons").into_iter().filter_map(weapon).collect(),
        }
    }

    pub(super) fn is_big(&self) -> bool {
        self.body != Body::Squad
    }

    pub(super) fn radius(&self) -> f64 {
        f64::from(self.diameter) / 2.0
    }

    pub(super) fn strength(&self, combat: Combat) -> u8 {
        if self.is_big() && combat == Combat::Pool { self.build.hit_points } else { self.figures }
    }

    /// Q2: the chance that two or more of so many quality dice fail.
    pub(super) fn risk(&self, dice: u8) -> f64 {
        let fails = f64::from(self.quality - 1) / 6.0;
        match dice {
            2 => fails * fails,
            3 => fails * fails * (3.0 - 2.0 * fails),
            _ => 0.0,
        }
    }
}
