//! B1: the types of piece, and their weapons.

use super::numbers::Numbers;
use crate::Role;
use crate::scenario::Traits;

/// The most that house rules may give.
pub(super) const LONGEST_RANGE: usize = 10;
pub(super) const MOST_DICE: u8 = 6;

/// Dice at range 1, 2 and so on.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fire(pub(super) [u8; LONGEST_RANGE]);

const fn fire(dice: &[u8]) -> Fire {
    let mut all = [0; LONGEST_RANGE];
    all.split_at_mut(dice.len()).0.copy_from_slice(dice);
    Fire(all)
}

impl Fire {
    /// As far as it reaches.
    pub(super) fn dice(&self) -> &[u8] {
        &self.0[..self.0.iter().rposition(|&dice| dice > 0).map_or(0, |last| last + 1)]
    }
}

/// B4: what woods and towns do to a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Footing {
    /// Nothing.
    Loose,
    /// One cell only, into or out of woods.
    Formed,
    /// Enters woods and towns only by road.
    Wheeled,
}

#[derive(Clone, Debug)]
pub(super) struct Type {
    pub(super) word: &'static str,
    pub(super) look: &'static str,
    pub(super) role: Role,
    pub(super) hits: u8,
    pub(super) pace: u8,
    /// How far it may move and still charge.
    pub(super) charge_pace: u8,
    pub(super) footing: Footing,
    /// A 4 hits it, as well as a 5.
    pub(super) on_foot: bool,
    /// Its dice are its `weapon`'s.
    pub(super) takes_weapon: bool,
    pub(super) fire: Fire,
    pub(super) charge: u8,
    /// B7.
    pub(super) evades: bool,
    /// B8: the least and the most cells that one flag drives it back.
    pub(super) recoil: [u8; 2],
    /// B10.
    pub(super) pursues: bool,
}

impl Type {
    /// B8, with the most never below the least.
    pub(super) fn recoil(&self) -> [u8; 2] {
        [self.recoil[0], self.recoil[0].max(self.recoil[1])]
    }
}

const FOOT: Type = Type {
    word: "infantry",
    look: "line-infantry",
    role: Role::Unit,
    hits: 4,
    pace: 2,
    charge_pace: 1,
    footing: Footing::Formed,
    on_foot: true,
    takes_weapon: false,
    fire: fire(&[]),
    charge: 0,
    evades: false,
    recoil: [1, 1],
    pursues: false,
};
const HORSE: Type =
    Type { hits: 3, pace: 3, charge_pace: 3, on_foot: false, fire: fire(&[2, 2, 2]), charge: 3, pursues: true, ..FOOT };
const GUNS: Type = Type {
    hits: 3,
    charge_pace: 0,
    footing: Footing::Wheeled,
    on_foot: false,
    fire: fire(&[3, 3, 2, 2, 1, 1]),
    ..FOOT
};

pub(super) static TYPES: [Type; 10] = [
    Type { takes_weapon: true, ..FOOT },
    Type { word: "militia", look: "militia", hits: 3, takes_weapon: true, recoil: [2, 2], ..FOOT },
    Type { word: "spearmen", look: "spearmen", charge: 3, pursues: true, ..FOOT },
    Type {
        word: "skirmishers",
        look: "skirmishers",
        hits: 2,
        footing: Footing::Loose,
        fire: fire(&[2, 2, 2]),
        charge: 2,
        evades: true,
        recoil: [1, 2],
        ..FOOT
    },
    Type { word: "cavalry", look: "dragoons", ..HORSE },
    Type { word: "light-cavalry", look: "hussars", hits: 2, evades: true, recoil: [1, 2], ..HORSE },
    Type { word: "foot-artillery", look: "foot-artillery", fire: fire(&[4, 4, 3, 3, 2, 2, 1, 1]), ..GUNS },
    Type { word: "light-artillery", look: "light-artillery", ..GUNS },
    Type { word: "horse-artillery", look: "horse-artillery", pace: 3, ..GUNS },
    Type {
        word: "general",
        look: "general",
        role: Role::Leader,
        hits: 1,
        pace: 3,
        charge_pace: 0,
        footing: Footing::Loose,
        on_foot: false,
        ..FOOT
    },
];

#[derive(Clone, Debug)]
pub(super) struct Weapon {
    pub(super) word: &'static str,
    pub(super) fire: Fire,
}

impl Weapon {
    /// Foot charge with the dice that they have at range 1.
    pub(super) fn charge(&self) -> u8 {
        self.fire.0[0]
    }
}

pub(super) static WEAPONS: [Weapon; 3] = [
    Weapon { word: "musket", fire: fire(&[3, 1]) },
    Weapon { word: "rifled-musket", fire: fire(&[3, 2, 1]) },
    Weapon { word: "breech-loader", fire: fire(&[4, 3, 2]) },
];

/// One piece's type and arms.
#[derive(Debug)]
pub(super) struct Profile {
    pub(super) kind: &'static Type,
    pub(super) weapon: Option<&'static Weapon>,
    pub(super) elite: bool,
    pub(super) hits: u8,
    /// Its dice at range 1, 2 and so on.
    pub(super) fire: &'static [u8],
    /// Its dice in a charge; 0 if it never charges.
    pub(super) charge: u8,
}

impl Profile {
    pub(super) fn of(numbers: &'static Numbers, kind: &str, traits: &Traits) -> Self {
        let kind = numbers.types.iter().find(|known| known.word == kind).unwrap_or(&numbers.types[0]);
        let weapon = numbers.weapons.iter().find(|weapon| Some(weapon.word) == traits.word("weapon"));
        let (fire, charge) =
            weapon.map_or((kind.fire.dice(), kind.charge), |weapon| (weapon.fire.dice(), weapon.charge()));
        let elite = traits.flag("elite");
        Self { kind, weapon, elite, hits: kind.hits + numbers.elite_hits * u8::from(elite), fire, charge }
    }

    /// Its dice when it shoots so far; 0 if that is out of range.
    pub(super) fn fire_at(&self, distance: u16) -> u8 {
        usize::from(distance).checked_sub(1).and_then(|index| self.fire.get(index)).copied().unwrap_or(0)
    }

    /// The furthest that it can attack, by fire or by a charge.
    pub(super) fn range(&self) -> u16 {
        (self.fire.len() as u16).max(u16::from(self.charge > 0))
    }
}
