//! W9: the types of unit.

use super::numbers::Numbers;
use crate::{PieceSetup, Role, Scenario};

/// What a unit is as a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Body {
    /// Soft, and on foot or towed.
    Foot,
    SoftVehicle,
    ArmouredVehicle,
    /// Armour that never moves.
    Pillbox,
    Aircraft,
}

/// A unit's fire against one kind of target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fire {
    pub(super) factor: i8,
    pub(super) range: u16,
}

#[derive(Clone, Debug)]
pub(super) struct Profile {
    pub(super) word: &'static str,
    pub(super) name: &'static str,
    pub(super) look: &'static str,
    /// W5: the lowest die that buys it.
    pub(super) roll: u8,
    pub(super) body: Body,
    /// Squares in a move across country.
    pub(super) pace: u8,
    pub(super) road_pace: u8,
    pub(super) against_soft: Option<Fire>,
    pub(super) against_armour: Option<Fire>,
    pub(super) indirect: bool,
    pub(super) defence: u8,
    /// W11: how far it spots for indirect fire.
    pub(super) spots: u16,
    /// W14: how far off it guards a vehicle against aircraft, if it does.
    pub(super) flak: Option<u8>,
    /// W14, of an aircraft.
    pub(super) flies_on: u8,
    /// W14: an aircraft's factor, in a clear sky and through flak.
    pub(super) sortie: [i8; 2],
    /// W15.
    pub(super) clears_mines: bool,
}

const fn fire(factor: i8, range: u16) -> Option<Fire> {
    Some(Fire { factor, range })
}

/// What most rows of the table share, given its first columns.
const fn row([word, name, look]: [&'static str; 3], roll: u8, body: Body, defence: u8) -> Profile {
    let (pace, road_pace) = match body {
        Body::Foot => (1, 2),
        Body::SoftVehicle | Body::ArmouredVehicle => (2, 3),
        Body::Pillbox | Body::Aircraft => (0, 0),
    };
    Profile {
        word,
        name,
        look,
        roll,
        body,
        pace,
        road_pace,
        against_soft: None,
        against_armour: None,
        indirect: false,
        defence,
        spots: 2,
        flak: None,
        flies_on: 4,
        sortie: [5, 1],
        clears_mines: false,
    }
}

const fn rifles(profile: Profile) -> Profile {
    Profile { against_soft: fire(1, 2), against_armour: fire(0, 1), clears_mines: true, ..profile }
}

const fn howitzer(profile: Profile) -> Profile {
    Profile { indirect: true, ..gun(8, 2, 0, profile) }
}

const fn gun(range: u16, soft: i8, armour: i8, profile: Profile) -> Profile {
    Profile { against_soft: fire(soft, range), against_armour: fire(armour, range), ..profile }
}

pub(super) static PROFILES: [Profile; 15] = {
    use Body::{Aircraft, ArmouredVehicle as Armour, Foot, Pillbox, SoftVehicle};
    [
        rifles(row(["infantry", "Infantry", "rifle-section"], 1, Foot, 9)),
        Profile { against_soft: fire(1, 4), indirect: true, ..row(["mortar", "Mortar", "mortar"], 1, Foot, 8) },
        gun(3, -1, 3, row(["anti-tank-gun", "Anti-tank gun", "anti-tank-gun"], 3, Foot, 8)),
        howitzer(row(["field-gun", "Field gun", "howitzer"], 3, Foot, 8)),
        Profile {
            flak: Some(2),
            ..gun(2, 1, 1, row(["anti-aircraft-gun", "Anti-aircraft gun", "anti-aircraft-gun"], 3, Foot, 8))
        },
        rifles(row(["motorised-infantry", "Motorised infantry", "lorried-infantry"], 3, SoftVehicle, 9)),
        Profile { against_soft: fire(0, 1), spots: 4, ..row(["observer", "Observer", "observer"], 3, SoftVehicle, 9) },
        gun(3, -1, 3, row(["tank-destroyer", "Tank destroyer", "tank-destroyer"], 4, Armour, 9)),
        howitzer(row(["self-propelled-gun", "Self-propelled gun", "self-propelled-gun"], 4, Armour, 9)),
        rifles(row(["armoured-infantry", "Armoured infantry", "half-track"], 5, Armour, 10)),
        Profile {
            road_pace: 4,
            spots: 4,
            ..gun(2, 0, 1, row(["armoured-car", "Armoured car", "scout-car"], 5, Armour, 9))
        },
        gun(2, 1, 2, row(["tank", "Tank", "tank"], 5, Armour, 10)),
        Profile { road_pace: 2, ..gun(3, 1, 3, row(["heavy-tank", "Heavy tank", "heavy-tank"], 6, Armour, 11)) },
        gun(2, 2, 1, row(["pillbox", "Pillbox", "pillbox"], 6, Pillbox, 12)),
        row(["aircraft", "Aircraft", "fighter-bomber"], 6, Aircraft, 0),
    ]
};

impl Profile {
    pub(super) fn of(scenario: &Scenario, setup: &PieceSetup) -> &'static Self {
        Numbers::of(scenario, setup.side).profile(setup.kind)
    }

    /// One of the rule set's own, for a random battle.
    pub(super) fn called(word: &str) -> &'static Self {
        PROFILES.iter().find(|profile| profile.word == word).unwrap_or(&PROFILES[0])
    }

    pub(super) fn role(&self) -> Role {
        if self.body == Body::Aircraft { Role::Aircraft } else { Role::Unit }
    }

    pub(super) fn is_armour(&self) -> bool {
        matches!(self.body, Body::ArmouredVehicle | Body::Pillbox)
    }

    pub(super) fn is_vehicle(&self) -> bool {
        matches!(self.body, Body::SoftVehicle | Body::ArmouredVehicle)
    }

    /// None if it cannot harm such a target.
    pub(super) fn fire_on(&self, target: &Self) -> Option<Fire> {
        if target.is_armour() { self.against_armour } else { self.against_soft }
    }

    /// No road is slower than the fields.
    pub(super) fn pace_by_road(&self) -> u8 {
        self.road_pace.max(self.pace)
    }

    /// Its longest.
    pub(super) fn range(&self) -> u16 {
        let range = |fire: Option<Fire>| fire.map_or(0, |fire| fire.range);
        range(self.against_soft).max(range(self.against_armour))
    }

    /// W5: only an attacker may have an aircraft, and only a defender a pillbox.
    pub(super) fn is_open_to(&self, attacker: bool) -> bool {
        self.body != if attacker { Body::Pillbox } else { Body::Aircraft }
    }

    /// W5: a force may have only one.
    pub(super) fn is_unique(&self) -> bool {
        matches!(self.body, Body::Pillbox | Body::Aircraft)
    }
}
