//! The troops that each kind of force can field, and what they are worth.

use super::story;
use crate::generator::{Lot, Troops};

pub(super) struct Roster {
    /// What follows the force's own name.
    pub(super) styles: &'static [&'static str],
    pub(super) aims: &'static [&'static str],
    /// The commander's and the captain's.
    pub(super) ranks: [&'static str; 2],
    /// Names its people, and the place that it comes from.
    pub(super) name: fn(&mut Lot) -> String,
    /// What comes before a unit's title, unless it is of warriors.
    pub(super) names: &'static [&'static str],
    pub(super) troops: &'static [Troops],
}

/// Who may meet whom, the commoner meetings listed more often.
pub(super) static MEETINGS: [[&Roster; 2]; 7] = [
    [&BRITISH, &FRENCH],
    [&BRITISH, &FRENCH],
    [&FRENCH, &BRITISH],
    [&FRENCH, &BRITISH],
    [&NATION, &BRITISH],
    [&BRITISH, &NATION],
    [&NATION, &FRENCH],
];

const GRENADIERS: u16 = 12;
const LINE: u16 = 11;
const LIGHT: u16 = 11;
const WARRIORS: u16 = 9;
const LIGHT_GUN: u16 = 8;
const MEDIUM_GUN: u16 = 7;

#[rustfmt::skip]
static BRITISH: Roster = Roster {
    styles: &["Column", "Expedition"],
    aims: &story::BRITISH_AIMS,
    ranks: ["Colonel", "Captain"],
    name: story::british,
    names: &[
        "Abbot's", "Blake's", "Croft's", "Dacre's", "Ellis's", "Frayne's", "Garth's", "Hume's", "Innes's", "Judd's",
        "Keane's", "Lisle's", "Marsh's", "Noyes's", "Orme's",
    ],
    troops: &[
        Troops { kind: "grenadiers", keys: &[], title: "Grenadiers", points: GRENADIERS, number: [0, 2] },
        Troops { kind: "line", keys: &[], title: "Foot", points: LINE, number: [4, 7] },
        Troops { kind: "light", keys: &[], title: "Rangers", points: LIGHT, number: [1, 4] },
        Troops { kind: "warriors", keys: &[], title: "Warriors", points: WARRIORS, number: [0, 3] },
        Troops { kind: "light-artillery", keys: &[], title: "Three-pounder", points: LIGHT_GUN, number: [0, 1] },
        Troops { kind: "medium-artillery", keys: &[], title: "Nine-pounder", points: MEDIUM_GUN, number: [0, 1] },
    ],
};

#[rustfmt::skip]
static FRENCH: Roster = Roster {
    styles: &["Detachment", "Brigade"],
    aims: &story::FRENCH_AIMS,
    ranks: ["Commandant", "Capitaine"],
    name: story::french,
    names: &[
        "Aubry's", "Bellot's", "Caron's", "Duval's", "Fabre's", "Giraud's", "Hamel's", "Jolin's", "Lenoir's", "Morel's",
        "Noiret's", "Perrin's", "Roche's", "Sorel's", "Vidal's",
    ],
    troops: &[
        Troops { kind: "grenadiers", keys: &[], title: "Grenadiers", points: GRENADIERS, number: [0, 2] },
        Troops { kind: "line", keys: &[], title: "Fusiliers", points: LINE, number: [3, 6] },
        Troops { kind: "light", keys: &[], title: "Canadiens", points: LIGHT, number: [2, 5] },
        Troops { kind: "warriors", keys: &[], title: "Warriors", points: WARRIORS, number: [1, 4] },
        Troops { kind: "light-artillery", keys: &[], title: "Four-pounder", points: LIGHT_GUN, number: [0, 1] },
    ],
};

#[rustfmt::skip]
static NATION: Roster = Roster {
    styles: &["Nation", "Confederacy"],
    aims: &story::NATION_AIMS,
    ranks: ["War Leader", "Captain"],
    name: story::native,
    names: story::TOWNS,
    troops: &[
        Troops { kind: "light", keys: &[], title: "Marksmen", points: LIGHT, number: [4, 9] },
        Troops { kind: "warriors", keys: &[], title: "Warriors", points: WARRIORS, number: [5, 8] },
    ],
};
