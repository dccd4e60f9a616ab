//! The four armies, and what their units cost.

use crate::generator::Troops;

pub(super) struct Roster {
    /// Follows the name of its world.
    pub(super) title: &'static str,
    pub(super) troops: &'static [Troops],
    pub(super) callsigns: &'static [&'static str],
    /// Each follows "and".
    pub(super) aims: &'static [&'static str],
}

pub(super) static MEETINGS: [[&Roster; 2]; 6] = [
    [&MILITIA, &BROOD],
    [&WARDENS, &BROOD],
    [&MILITIA, &WRECKERS],
    [&WARDENS, &WRECKERS],
    [&MILITIA, &WARDENS],
    [&WRECKERS, &BROOD],
];

/// Declares each as `"title", kind, points, [least, most], "its keys";`.
macro_rules! troops {
    ($($title:literal, $kind:ident, $points:literal, $number:expr, $keys:literal;)*) => {
        &[$(Troops { kind: stringify!($kind), keys: &[$keys], title: $title, points: $points, number: $number }),*]
    };
}

static MILITIA: Roster = Roster {
    title: "Militia",
    troops: troops! {
        "Command", squad, 48, [1, 1], "figures = 6, armour = 'light', quality = 3, leader = 'hero', weapons = ['rifles', 'missile-launcher']";
        "Section", squad, 28, [1, 4], "figures = 8, armour = 'light', quality = 4, weapons = ['rifles', 'grenades', 'flamethrower']";
        "Gunners", squad, 36, [1, 2], "figures = 6, armour = 'light', quality = 4, weapons = ['rifles', 'support-weapon', 'anti-tank']";
        "Skimmer", vehicle, 38, [0, 2], "size = 'light', quality = 4, fast = true, weapons = ['support-weapon']";
        "Tank", vehicle, 62, [0, 1], "size = 'heavy', quality = 4, slow = true, weapons = ['anti-tank', 'support-weapon']";
    },
    callsigns: &["Anvil", "Bellows", "Chisel", "Dynamo", "Furrow", "Gantry", "Harrow", "Ingot", "Lathe", "Mattock"],
    aims: &["has families in the shelters behind it", "cannot feed the colony without this ground"],
};

static WARDENS: Roster = Roster {
    title: "Wardens",
    troops: troops! {
        "Vanguard", squad, 66, [0, 1], "figures = 4, armour = 'heavy', quality = 3, slow = true, leader = 'hero', weapons = ['pistols', 'power-claws', 'support-weapon']";
        "Troopers", squad, 46, [2, 4], "figures = 5, armour = 'power', quality = 3, leader = 'veteran', weapons = ['rifles', 'missile-launcher']";
        "Lancers", squad, 40, [0, 2], "figures = 5, armour = 'power', quality = 3, fast = true, weapons = ['pistols', 'power-claws', 'flamethrower']";
        "Marksmen", squad, 46, [1, 2], "figures = 4, armour = 'power', quality = 3, weapons = ['rifles', 'support-weapon', 'anti-tank']";
        "Walker", vehicle, 58, [0, 1], "size = 'medium', quality = 3, weapons = ['support-weapon', 'power-claws']";
    },
    callsigns: &["Altair", "Bellatrix", "Capella", "Deneb", "Electra", "Mizar", "Procyon", "Rigel", "Sirius", "Vega"],
    aims: &["has a warrant to serve and one orbit to do it in", "has never yet left a landing ground to an enemy"],
};

static WRECKERS: Roster = Roster {
    title: "Wreckers",
    troops: troops! {
        "Crew", squad, 46, [1, 1], "figures = 5, armour = 'power', quality = 3, leader = 'hero', weapons = ['pistols', 'power-claws']";
        "Mob", squad, 26, [1, 3], "figures = 10, armour = 'light', quality = 4, weapons = ['pistols', 'claws', 'grenades']";
        "Guns", squad, 40, [1, 3], "figures = 7, armour = 'light', quality = 4, leader = 'veteran', weapons = ['rifles', 'support-weapon', 'missile-launcher']";
        "Rig", vehicle, 44, [0, 2], "size = 'medium', quality = 4, weapons = ['missile-launcher', 'flamethrower', 'power-claws']";
        "Sled", vehicle, 30, [0, 1], "size = 'light', quality = 4, fast = true, weapons = ['rifles', 'anti-tank']";
    },
    callsigns: &["Bilge", "Cinder", "Dross", "Flint", "Grit", "Jackdaw", "Magpie", "Rivet", "Slag", "Tinker"],
    aims: &["has already sold what it has come to take", "needs a reactor core if its ship is ever to lift again"],
};

static BROOD: Roster = Roster {
    title: "Brood",
    troops: troops! {
        "Swarm", squad, 22, [1, 3], "breed = 'bug', figures = 10, armour = 'light', quality = 3, fast = true, weapons = ['claws']";
        "Spitters", squad, 30, [1, 2], "breed = 'bug', figures = 8, armour = 'light', quality = 3, weapons = ['pistols', 'missile-launcher']";
        "Warriors", squad, 38, [1, 2], "breed = 'bug', figures = 6, armour = 'power', quality = 3, fast = true, leader = 'veteran', weapons = ['claws', 'power-claws']";
        "Brutes", squad, 42, [0, 1], "breed = 'bug', figures = 4, armour = 'heavy', quality = 3, leader = 'hero', weapons = ['power-claws']";
        "Stalker", creature, 26, [0, 1], "size = 'light', quality = 3, fast = true, weapons = ['claws', 'flamethrower']";
        "Ravager", creature, 42, [0, 1], "size = 'medium', quality = 3, leader = 'veteran', weapons = ['power-claws', 'missile-launcher']";
        "Behemoth", creature, 62, [0, 1], "size = 'heavy', quality = 4, leader = 'veteran', weapons = ['power-claws', 'support-weapon']";
    },
    callsigns: &["Ashen", "Barbed", "Glassy", "Horned", "Mottled", "Ochre", "Pale", "Ridged", "Sable", "Waxen"],
    aims: &["has hatched hungry", "is making for the warmth of the reactors"],
};
