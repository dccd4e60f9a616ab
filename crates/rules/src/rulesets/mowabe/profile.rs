//! M1, M2 and M21 as data. Rules ask a profile what it can do, and never match on its name.

use serde::{Deserialize, Serialize};

use super::numbers::Numbers;
use crate::{PieceSetup, Role, Scenario};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Grade {
    Red,
    Blue,
    Green,
}

impl Grade {
    pub(super) const ALL: [Self; 3] = [Self::Red, Self::Blue, Self::Green];

    pub(super) const fn word(self) -> &'static str {
        ["red", "blue", "green"][self as usize]
    }
}

/// When a 5 hits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bonus {
    Always,
    Within(u16),
    AfterMoving,
    Never,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Calibre {
    Hand,
    /// Can attack an aeroplane in flight.
    MachineGun,
    /// Can hit armour from afar.
    Shell,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Weapon {
    pub(super) word: &'static str,
    pub(super) range: u16,
    pub(super) bonus: Bonus,
    pub(super) extra_dice: u8,
    pub(super) calibre: Calibre,
}

const fn weapon(word: &'static str, range: u16, bonus: Bonus, calibre: Calibre) -> Weapon {
    Weapon { word, range, bonus, extra_dice: 0, calibre }
}

const EARLY_MACHINE_GUN: Weapon = weapon("early-machine-gun", 4, Bonus::Always, Calibre::MachineGun);
const AIR_GUN: Weapon = weapon("machine-gun", 2, Bonus::Always, Calibre::MachineGun);
/// M25: an aeroplane's other attack.
pub(super) const BOMBS: &Weapon = &weapon("bombs", 0, Bonus::Never, Calibre::Shell);

pub(super) static WEAPONS: [Weapon; 10] = [
    weapon("breech-loader", 3, Bonus::Always, Calibre::Hand),
    weapon("magazine-rifle", 4, Bonus::Always, Calibre::Hand),
    weapon("carbine", 2, Bonus::Always, Calibre::Hand),
    EARLY_MACHINE_GUN,
    weapon("late-machine-gun", 6, Bonus::Within(4), Calibre::MachineGun),
    weapon("bow", 2, Bonus::Never, Calibre::Hand),
    weapon("field-gun", 8, Bonus::Never, Calibre::Shell),
    weapon("heavy-gun", 10, Bonus::Never, Calibre::Shell),
    weapon("lance", 1, Bonus::AfterMoving, Calibre::Hand),
    Weapon { extra_dice: 1, ..weapon("sword-and-spear", 1, Bonus::Always, Calibre::Hand) },
];

/// What a piece travels on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Footing {
    Land,
    /// Land without woods.
    Tracks,
    Water,
}

/// What a hit does to a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hull {
    /// It removes a figure.
    None,
    /// M24.
    Soft,
    /// M23.
    Armour,
}

/// The arms that can form a group (M9) and follow up (M20).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Arm {
    Foot,
    Horse,
}

/// What can carry a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Carriage {
    None,
    Boat,
    BoatOrTruck,
}

/// A `type` of piece.
#[derive(Clone, Debug)]
pub(super) struct Type {
    pub(super) word: &'static str,
    pub(super) role: Role,
    pub(super) figures: u8,
    pub(super) pace: u8,
    /// How far it may move and still battle.
    pub(super) battle_pace: u8,
    pub(super) footing: Footing,
    pub(super) hull: Hull,
    pub(super) arm: Option<Arm>,
    /// The weapon and dice of a type that has no choice of them.
    pub(super) armament: Option<(Weapon, u8)>,
    /// Only house rules give any.
    pub(super) extra_dice: u8,
    /// A gun and its crew, which ignores bonus hits (M13).
    pub(super) crewed: Option<Calibre>,
    pub(super) sets_up: bool,
    pub(super) carriage: Carriage,
    pub(super) capacity: u8,
    /// M25: turns in the air.
    pub(super) fuel: u8,
    /// M26.
    pub(super) refuels: bool,
    /// M7: it gives a victory token.
    pub(super) counts: bool,
    pub(super) required: &'static [&'static str],
    pub(super) optional: &'static [&'static str],
}

impl Type {
    /// M1: green foot battle after their whole move.
    pub(super) fn battle_pace_at(&self, grade: Option<Grade>) -> u8 {
        if self.arm == Some(Arm::Foot) && grade == Some(Grade::Green) {
            self.pace
        } else {
            self.battle_pace.min(self.pace)
        }
    }

    /// A scenario may give it a grade and a weapon.
    pub(super) fn is_graded(&self) -> bool {
        self.required.iter().chain(self.optional).any(|&key| key == "weapon")
    }
}

const TROOPS: Type = Type {
    word: "",
    role: Role::Unit,
    figures: 4,
    pace: 2,
    battle_pace: 0,
    footing: Footing::Land,
    hull: Hull::None,
    arm: None,
    armament: None,
    extra_dice: 0,
    crewed: None,
    sets_up: false,
    carriage: Carriage::BoatOrTruck,
    capacity: 0,
    fuel: 0,
    refuels: false,
    counts: true,
    required: &["grade", "weapon"],
    optional: &["native"],
};
const MODEL: Type = Type { figures: 1, pace: 3, hull: Hull::Soft, carriage: Carriage::None, required: &[], ..TROOPS };
const TRUCK: Type = Type { word: "truck", footing: Footing::Tracks, capacity: 1, ..MODEL };

pub(super) static TYPES: [Type; 12] = [
    Type { word: "foot", figures: 8, battle_pace: 1, arm: Some(Arm::Foot), ..TROOPS },
    Type {
        word: "cavalry",
        figures: 6,
        pace: 3,
        battle_pace: 3,
        arm: Some(Arm::Horse),
        carriage: Carriage::Boat,
        ..TROOPS
    },
    Type { word: "machine-gun", crewed: Some(Calibre::MachineGun), ..TROOPS },
    Type { word: "artillery", pace: 1, crewed: Some(Calibre::Shell), sets_up: true, ..TROOPS },
    Type { word: "armoured-car", battle_pace: 3, hull: Hull::Armour, armament: Some((EARLY_MACHINE_GUN, 3)), ..MODEL },
    TRUCK,
    Type { word: "wagon", pace: 2, ..TRUCK },
    Type { word: "bowser", capacity: 0, refuels: true, counts: false, ..TRUCK },
    Type { word: "aircrew", refuels: true, counts: false, carriage: Carriage::Boat, required: &[], ..TROOPS },
    Type {
        word: "aeroplane",
        role: Role::Aircraft,
        pace: 5,
        battle_pace: 5,
        armament: Some((AIR_GUN, 3)),
        capacity: 0,
        fuel: 6,
        optional: &["native", "fuel"],
        ..TRUCK
    },
    Type {
        word: "boat",
        pace: 2,
        battle_pace: 2,
        footing: Footing::Water,
        capacity: 1,
        optional: &["native", "grade", "weapon", "capacity", "armoured"],
        ..MODEL
    },
    Type { word: "officer", role: Role::Leader, hull: Hull::None, counts: false, ..MODEL },
];

/// The most that house rules may give, and that a counter can show.
pub(super) const MOST_FUEL: u8 = 9;

/// One piece's type, with the scenario's choices applied.
#[derive(Debug)]
pub(super) struct Profile {
    pub(super) kind: &'static Type,
    pub(super) grade: Option<Grade>,
    /// Its weapon and dice.
    pub(super) armament: Option<(&'static Weapon, u8)>,
    pub(super) native: bool,
    pub(super) battle_pace: u8,
    pub(super) hull: Hull,
    pub(super) capacity: u8,
}

impl Profile {
    pub(super) fn of(scenario: &Scenario, setup: &PieceSetup) -> Self {
        let (traits, numbers) = (&setup.traits, Numbers::of(scenario, setup.side));
        let kind = numbers.kind(setup.kind);
        let grade = Grade::ALL.into_iter().find(|grade| traits.word("grade") == Some(grade.word()));
        let weapon = traits.word("weapon").and_then(|word| numbers.weapon(word));
        let armament = numbers.armament(kind).or(weapon.zip(grade.map(|grade| numbers.dice[grade as usize])));

        Self {
            kind,
            grade,
            armament: armament.map(|(weapon, dice)| (weapon, dice + kind.extra_dice)),
            native: traits.flag("native"),
            battle_pace: kind.battle_pace_at(grade),
            hull: if traits.flag("armoured") { Hull::Armour } else { kind.hull },
            capacity: traits.number("capacity").map_or(kind.capacity, |capacity| capacity as u8),
        }
    }

    #[inline]
    pub(super) fn is_officer(&self) -> bool {
        self.kind.role == Role::Leader
    }

    #[inline]
    pub(super) fn flies(&self) -> bool {
        self.kind.role == Role::Aircraft
    }

    #[inline]
    pub(super) fn floats(&self) -> bool {
        self.kind.footing == Footing::Water
    }

    #[inline]
    pub(super) fn range(&self) -> u16 {
        self.armament.map_or(0, |(weapon, _)| weapon.range)
    }

    /// M24, M27.
    pub(super) fn can_carry(&self, load: &Self) -> bool {
        match load.kind.carriage {
            Carriage::None => false,
            Carriage::Boat => self.capacity > 0 && self.floats(),
            Carriage::BoatOrTruck => self.capacity > 0,
        }
    }
}
