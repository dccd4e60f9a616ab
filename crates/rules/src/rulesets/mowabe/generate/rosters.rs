//! The troops that each kind of army can field, and what they are worth.

use std::ops::RangeInclusive;

use crate::rulesets::mowabe::profile::Grade::{self, Blue, Green, Red};

/// One kind of unit.
pub(super) struct Troops {
    pub(super) kind: &'static str,
    pub(super) arms: Option<(Grade, &'static str)>,
    /// What follows a unit's own name.
    pub(super) title: &'static str,
    /// Fitted to the results of games between recruits. Orders are scarce, so the best units count for far the most.
    pub(super) points: u16,
    /// How often it is drawn, against the others of its roster.
    pub(super) share: u8,
    pub(super) years: RangeInclusive<u16>,
}

pub(super) struct Roster {
    pub(super) is_native: bool,
    /// What follows the army's own name.
    pub(super) styles: &'static [&'static str],
    /// The senior officer's, then the others'.
    pub(super) ranks: [&'static [&'static str]; 2],
    /// What comes before a unit's title.
    pub(super) names: &'static [&'static str],
    pub(super) troops: &'static [Troops],
    pub(super) boat: Troops,
}

const ALWAYS: RangeInclusive<u16> = 0..=u16::MAX;
const EARLY: RangeInclusive<u16> = 0..=1899;
const MODERN: RangeInclusive<u16> = 1892..=u16::MAX;
const LATE: RangeInclusive<u16> = 1900..=u16::MAX;
pub(super) const MOTORISED: RangeInclusive<u16> = 1912..=u16::MAX;

const fn troops(
    kind: &'static str,
    arms: (Grade, &'static str),
    title: &'static str,
    points: u16,
    share: u8,
    years: RangeInclusive<u16>,
) -> Troops {
    Troops { kind, arms: Some(arms), title, points, share, years }
}

const fn machine(kind: &'static str, title: &'static str, points: u16, share: u8) -> Troops {
    Troops { kind, arms: None, title, points, share, years: MOTORISED }
}

pub(super) static TRUCK: Troops = machine("truck", "Lorry", 1, 0);

pub(super) static OVERSEAS: Roster = Roster {
    is_native: false,
    styles: &["Column", "Field Force", "Expedition", "Brigade"],
    ranks: [&["Colonel", "Major", "Commandant"], &["Captain", "Lieutenant"]],
    names: &[
        "1st",
        "2nd",
        "3rd",
        "4th",
        "5th",
        "6th",
        "7th",
        "8th",
        "9th",
        "10th",
        "Coast",
        "Harbour",
        "Frontier",
        "Lake",
        "Northern",
        "Southern",
        "Eastern",
        "Western",
        "Depot",
        "Railway",
        "Island",
        "Upland",
        "Delta",
        "Border",
        "Reserve",
        "Governor's",
        "Charter",
        "District",
    ],
    troops: &[
        troops("foot", (Red, "breech-loader"), "Fusiliers", 20, 4, EARLY),
        troops("foot", (Red, "magazine-rifle"), "Rifles", 27, 3, MODERN),
        troops("foot", (Blue, "breech-loader"), "Askaris", 8, 7, ALWAYS),
        troops("foot", (Blue, "magazine-rifle"), "Light Infantry", 9, 3, LATE),
        troops("foot", (Green, "breech-loader"), "Volunteers", 6, 3, ALWAYS),
        troops("foot", (Green, "carbine"), "Police", 4, 2, ALWAYS),
        troops("cavalry", (Red, "lance"), "Lancers", 9, 1, ALWAYS),
        troops("cavalry", (Blue, "carbine"), "Horse", 4, 3, ALWAYS),
        troops("machine-gun", (Blue, "early-machine-gun"), "Crank Gun", 6, 2, EARLY),
        troops("machine-gun", (Red, "late-machine-gun"), "Machine Guns", 13, 2, LATE),
        troops("artillery", (Red, "field-gun"), "Battery", 7, 2, ALWAYS),
        troops("artillery", (Blue, "heavy-gun"), "Howitzers", 4, 1, LATE),
        machine("armoured-car", "Armoured Car", 29, 4),
        machine("aeroplane", "Flight", 10, 4),
    ],
    boat: troops("boat", (Blue, "early-machine-gun"), "Gunboat", 6, 0, ALWAYS),
};

pub(super) static MOWABE: Roster = Roster {
    is_native: true,
    styles: &["League", "Host", "Army", "Confederacy"],
    ranks: [&["Marshal", "Queen", "King", "Speaker", "Regent"], &["Warden", "Captain", "Prince", "Elder"]],
    names: &[
        "Lion", "Leopard", "Buffalo", "Ibis", "Oryx", "Eagle", "Crane", "Cobra", "Heron", "Falcon", "Sable", "Kudu",
        "Dawn", "Storm", "Iron", "Copper", "Ivory", "River", "Hill", "Palace", "Gate", "Harvest", "Moon", "Ember",
        "Granite", "Cedar", "Salt", "Amber",
    ],
    troops: &[
        troops("foot", (Red, "sword-and-spear"), "Shields", 10, 3, ALWAYS),
        troops("foot", (Blue, "sword-and-spear"), "Spears", 6, 4, ALWAYS),
        troops("foot", (Green, "sword-and-spear"), "Levy", 4, 3, ALWAYS),
        troops("foot", (Blue, "bow"), "Archers", 4, 2, EARLY),
        troops("foot", (Red, "breech-loader"), "Guard", 20, 3, ALWAYS),
        troops("foot", (Blue, "breech-loader"), "Regiment", 8, 4, ALWAYS),
        troops("foot", (Red, "magazine-rifle"), "Marksmen", 27, 3, LATE),
        troops("cavalry", (Red, "lance"), "Lances", 9, 2, ALWAYS),
        troops("cavalry", (Blue, "carbine"), "Riders", 4, 2, ALWAYS),
        troops("machine-gun", (Blue, "late-machine-gun"), "Machine Guns", 7, 2, MOTORISED),
        troops("artillery", (Blue, "field-gun"), "Guns", 6, 2, ALWAYS),
    ],
    boat: troops("boat", (Blue, "breech-loader"), "Canoes", 6, 0, ALWAYS),
};
