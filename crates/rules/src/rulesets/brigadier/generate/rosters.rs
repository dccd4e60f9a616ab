//! The troops that each kind of army can field, and what they are worth.

use crate::generator::{Lot, Troops};

/// The first year of the breech-loader.
const REARMED: u16 = 1860;
/// The chance that one of the armies is a rising.
const RISING: f64 = 0.3;

const MUSKET: &str = "weapon = \"musket\"";
const RIFLE: &str = "weapon = \"rifled-musket\"";
const BREECH_LOADER: &str = "weapon = \"breech-loader\"";
const ELITE: &str = "elite = true";

pub(super) struct Roster {
    /// What follows the army's own name.
    pub(super) styles: &'static [&'static str],
    /// What comes before a unit's title.
    pub(super) names: &'static [&'static str],
    pub(super) troops: &'static [Troops],
}

pub(super) fn meeting(lot: &mut Lot, year: u16) -> [&'static Roster; 2] {
    let mut rosters = [if year < REARMED { &FIFTIES } else { &SIXTIES }; 2];
    if lot.chance(RISING) {
        rosters = *lot.one(&RISINGS);
    }
    rosters
}

static RISINGS: [[&Roster; 2]; 2] = [[&FIFTIES, &PROVINCES], [&PROVINCES, &FIFTIES]];

#[rustfmt::skip]
const REGIMENTS: &[&str] = &[
    "1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th", "9th", "10th", "11th", "12th", "14th", "17th", "21st",
    "23rd", "30th", "Queen's", "Duke's", "Capital", "Border", "Coast", "County", "Lowland", "Highland", "Garrison",
];
const STYLES: &[&str] = &["Division", "Field Force", "Corps", "Column"];

#[rustfmt::skip]
static FIFTIES: Roster = Roster {
    styles: STYLES,
    names: REGIMENTS,
    troops: &[
        Troops { kind: "infantry", keys: &[MUSKET, ELITE], title: "Grenadiers", points: 18, number: [0, 1] },
        Troops { kind: "infantry", keys: &[RIFLE], title: "Fusiliers", points: 14, number: [0, 2] },
        Troops { kind: "infantry", keys: &[MUSKET], title: "Foot", points: 10, number: [3, 5] },
        Troops { kind: "militia", keys: &[MUSKET], title: "Militia", points: 7, number: [0, 3] },
        Troops { kind: "skirmishers", keys: &[], title: "Rifles", points: 10, number: [0, 2] },
        Troops { kind: "cavalry", keys: &[], title: "Dragoons", points: 20, number: [0, 2] },
        Troops { kind: "light-cavalry", keys: &[], title: "Hussars", points: 21, number: [1, 2] },
        Troops { kind: "foot-artillery", keys: &[], title: "Battery", points: 30, number: [1, 1] },
        Troops { kind: "horse-artillery", keys: &[], title: "Horse Battery", points: 22, number: [0, 1] },
    ],
};

#[rustfmt::skip]
static SIXTIES: Roster = Roster {
    styles: STYLES,
    names: REGIMENTS,
    troops: &[
        Troops { kind: "infantry", keys: &[RIFLE, ELITE], title: "Guards", points: 20, number: [0, 1] },
        Troops { kind: "infantry", keys: &[BREECH_LOADER], title: "Light Infantry", points: 20, number: [0, 2] },
        Troops { kind: "infantry", keys: &[RIFLE], title: "Infantry", points: 14, number: [3, 5] },
        Troops { kind: "militia", keys: &[RIFLE], title: "Volunteers", points: 10, number: [0, 3] },
        Troops { kind: "skirmishers", keys: &[], title: "Sharpshooters", points: 10, number: [0, 2] },
        Troops { kind: "cavalry", keys: &[], title: "Dragoons", points: 20, number: [1, 2] },
        Troops { kind: "light-cavalry", keys: &[], title: "Hussars", points: 21, number: [0, 2] },
        Troops { kind: "foot-artillery", keys: &[], title: "Battery", points: 30, number: [1, 1] },
        Troops { kind: "horse-artillery", keys: &[], title: "Horse Battery", points: 22, number: [0, 1] },
    ],
};

#[rustfmt::skip]
static PROVINCES: Roster = Roster {
    styles: &["League", "Free Corps", "Levy"],
    names: &[
        "Valley", "Moor", "Harbour", "Market", "Mill", "Forest", "Quarry", "River", "Miners'", "Weavers'", "Drovers'",
        "Students'", "Abbey", "Fen",
    ],
    troops: &[
        Troops { kind: "infantry", keys: &[RIFLE, ELITE], title: "Legion", points: 20, number: [1, 2] },
        Troops { kind: "militia", keys: &[RIFLE], title: "Volunteers", points: 10, number: [2, 4] },
        Troops { kind: "spearmen", keys: &[], title: "Pikes", points: 9, number: [1, 3] },
        Troops { kind: "skirmishers", keys: &[], title: "Marksmen", points: 10, number: [0, 2] },
        Troops { kind: "light-cavalry", keys: &[], title: "Riders", points: 21, number: [1, 3] },
        Troops { kind: "light-artillery", keys: &[], title: "Guns", points: 21, number: [1, 2] },
    ],
};
