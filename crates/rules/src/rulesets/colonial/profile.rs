//! C1: the elements, as data.

use super::book::POINTS;
use super::numbers::Numbers;
use super::terrain::Land;
use crate::{Footprint, PieceSetup, Scenario, Side, Yardstick};

/// A base width, in millimetres.
pub(super) const BASE_WIDTH: f64 = 40.0;

/// So many paces, in millimetres.
pub(super) const fn paces(count: u16) -> f64 {
    count as f64 * Yardstick::PACES.millimetres
}

/// "200p".
pub(super) fn in_paces(millimetres: f64) -> String {
    Yardstick::PACES.written(millimetres)
}

/// Of all that a side brings.
pub(super) fn army_points(scenario: &Scenario, side: Side) -> u16 {
    scenario.roster(side).map(|piece| u16::from(Profile::of(scenario, piece).points)).sum()
}

/// C7 and C19: the scenario's `points`, or else all that the side brings.
pub(super) fn army_size(scenario: &Scenario, side: Side) -> u16 {
    scenario.options.number(POINTS).unwrap_or_else(|| army_points(scenario, side))
}

/// What an element counts as, wherever a rule names a type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Troops {
    General,
    HeavyCavalry,
    Cavalry,
    Camelry,
    Elephants,
    /// Mounted infantry too.
    Rifles,
    Skirmishers,
    Blades,
    Spears,
    Warband,
    Horde,
    /// Water lurkers too.
    Lurkers,
    /// Gunboats and armoured trains too.
    Artillery,
    Transport,
    Camp,
    Denizens,
}

/// What an element moves on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Medium {
    Land,
    Water,
    Rail,
}

/// C12.
#[derive(Clone, Copy, Debug)]
pub(super) struct Weapon {
    pub(super) word: &'static str,
    /// Its range.
    pub(super) paces: u16,
    /// It shoots in either side's bound, and after moving.
    pub(super) is_handy: bool,
    /// Nothing masks its target.
    pub(super) is_lobbed: bool,
    pub(super) is_small_arms: bool,
}

impl Weapon {
    /// In millimetres.
    pub(super) fn range(self) -> f64 {
        paces(self.paces)
    }
}

const GUN: Weapon = Weapon { word: "gun", paces: 800, is_handy: false, is_lobbed: false, is_small_arms: false };

pub(super) static WEAPONS: [Weapon; 4] = [
    Weapon { word: "rifles", paces: 200, is_handy: true, is_small_arms: true, ..GUN },
    GUN,
    Weapon { word: "mortar", paces: 500, is_lobbed: true, ..GUN },
    Weapon { word: "machine-gun", paces: 400, is_handy: true, ..GUN },
];

#[derive(Clone, Debug)]
pub(super) struct Profile {
    pub(super) word: &'static str,
    pub(super) name: &'static str,
    pub(super) look: &'static str,
    pub(super) troops: Troops,
    /// Army points.
    pub(super) points: u8,
    /// In millimetres.
    pub(super) depth: u16,
    pub(super) figures: &'static str,
    /// In paces: in good going, in bad going and on a road.
    pub(super) good: u16,
    pub(super) bad: u16,
    pub(super) road: u16,
    /// In paces, across a river.
    pub(super) wading: u16,
    /// Against foot, camps and towns; and against the rest.
    pub(super) factors: [i8; 2],
    /// Added to its factor in close combat.
    pub(super) in_close_combat: i8,
    /// A gunboat's or a train's is only the default.
    pub(super) weapon: Option<&'static str>,
    /// In paces, where a house rule puts it in place of its weapon's; otherwise 0.
    pub(super) range: u16,
    pub(super) medium: Medium,
    /// C2: how many elements it carries.
    pub(super) berths: u8,
}

/// A row of the table: its names, then army points, depth and figures, then its moves, then its factors.
const fn row(
    [word, name, look]: [&'static str; 3],
    troops: Troops,
    (points, depth, figures): (u8, u16, &'static str),
    [good, bad, road]: [u16; 3],
    factors: [i8; 2],
) -> Profile {
    let (in_close_combat, weapon, medium, berths) = (0, None, Medium::Land, 0);
    Profile {
        word,
        name,
        look,
        troops,
        points,
        depth,
        figures,
        good,
        bad,
        road,
        wading: 100,
        factors,
        in_close_combat,
        weapon,
        range: 0,
        medium,
        berths,
    }
}

const FOOT: [u16; 3] = [200, 200, 400];
const HEAVY: [u16; 3] = [300, 200, 400];
const RIDERS: [u16; 3] = [500, 200, 500];
const CREWED: (u8, u16, &str) = (3, 40, "1 and crew");

#[rustfmt::skip]
pub(super) static PROFILES: [Profile; 22] = {
    use Troops::*;
    [
        row(["general", "General", "mounted-general"], General, (0, 30, "1-3"), RIDERS, [2, 2]),
        row(["heavy-cavalry", "Heavy Cavalry", "mailed-horse"], HeavyCavalry, (2, 30, "3"), HEAVY, [3, 4]),
        row(["cavalry", "Cavalry", "lancers-in-line"], Cavalry, (2, 30, "2"), RIDERS, [3, 3]),
        row(["camelry", "Camelry", "camelry"], Camelry, (2, 30, "2"), [500; 3], [3, 3]),
        row(["elephants", "Elephants", "elephant"], Elephants, (3, 40, "1"), HEAVY, [4, 5]),
        Profile {
            in_close_combat: -1,
            ..row(["mounted-infantry", "Mounted Infantry", "mounted-infantry"], Rifles, (3, 40, "3 and holder"), RIDERS, [3, 4])
                .armed("rifles")
        },
        row(["rifles", "Rifles", "rifle-line"], Rifles, (2, 20, "4"), FOOT, [3, 4]).armed("rifles"),
        row(["skirmishers", "Skirmishers", "scouts"], Skirmishers, (2, 30, "2"), [300, 300, 400], [2, 2]),
        row(["blades", "Blades", "swordsmen"], Blades, (2, 15, "3-4"), FOOT, [5, 3]),
        row(["spears", "Spears", "spear-line"], Spears, (2, 15, "4"), FOOT, [4, 4]),
        row(["warband", "Warband", "warband"], Warband, (2, 20, "3"), FOOT, [3, 3]),
        row(["horde", "Horde", "horde"], Horde, (1, 30, "7"), FOOT, [2, 2]),
        row(["lurkers", "Lurkers", "lurkers"], Lurkers, (1, 30, "1-2"), [200; 3], [2, 2]),
        row(["water-lurkers", "Water Lurkers", "water-lurkers"], Lurkers, (1, 30, "1-2"), [200; 3], [2, 2])
            .on(Medium::Water, 0),
        row(["gun", "Gun", "screw-gun"], Artillery, CREWED, FOOT, [4, 4]).armed("gun"),
        row(["mortar", "Mortar", "siege-mortar"], Artillery, CREWED, FOOT, [4, 4]).armed("mortar"),
        row(["machine-gun", "Machine Gun", "gatling"], Artillery, CREWED, FOOT, [4, 4]).armed("machine-gun"),
        row(["gunboat", "Gunboat", "river-gunboat"], Artillery, (3, 80, "1"), [400; 3], [4, 4])
            .armed("gun").on(Medium::Water, 1),
        row(["armoured-train", "Armoured Train", "armoured-train"], Artillery, (3, 80, "engine and cars"), [400; 3], [4, 4])
            .armed("gun").on(Medium::Rail, 2),
        row(["transport", "Transport", "dhow"], Transport, (1, 60, "1"), [300; 3], [0, 0]).on(Medium::Water, 1),
        row(["camp", "Camp", "camp"], Camp, (0, 40, "a guard"), FOOT, [1, 1]),
        row(["denizens", "Denizens", "denizens"], Denizens, (0, 30, "a crowd"), FOOT, [1, 1]),
    ]
};

impl Profile {
    const fn armed(self, weapon: &'static str) -> Self {
        Self { weapon: Some(weapon), ..self }
    }

    const fn on(self, medium: Medium, berths: u8) -> Self {
        Self { medium, berths, ..self }
    }

    pub(super) fn of(scenario: &Scenario, setup: &PieceSetup) -> &'static Self {
        Numbers::of(scenario, setup.side).profile(setup.kind)
    }

    /// One of the rule set's own, for a random battle.
    pub(super) fn called(word: &str) -> &'static Self {
        PROFILES.iter().find(|profile| profile.word == word).expect("the rule book's types are the profiles'")
    }

    /// No river is quicker than dry land.
    pub(super) fn pace_in_a_river(&self) -> u16 {
        self.wading.min(self.good)
    }

    pub(super) fn footprint(&self) -> Footprint {
        Footprint::Base { width: BASE_WIDTH as u16, depth: self.depth }
    }

    pub(super) fn is_mounted(&self) -> bool {
        self.is_cavalry() || matches!(self.troops, Troops::General | Troops::Elephants)
    }

    pub(super) fn is_cavalry(&self) -> bool {
        matches!(self.troops, Troops::HeavyCavalry | Troops::Cavalry | Troops::Camelry)
    }

    /// C13: it fights no worse there.
    pub(super) fn is_at_home_in_bad_going(&self) -> bool {
        matches!(self.troops, Troops::Rifles | Troops::Warband | Troops::Skirmishers | Troops::Lurkers)
    }

    /// A gunboat, a transport or a train.
    pub(super) fn is_carrier(&self) -> bool {
        self.berths > 0
    }

    /// C9: mounted pass through friendly foot, and skirmishers through any friend.
    pub(super) fn passes_through(&self, friend: &Self) -> bool {
        let is_solid = friend.is_carrier() || friend.troops == Troops::Camp;
        !is_solid && (self.troops == Troops::Skirmishers || self.is_mounted() && !friend.is_mounted())
    }

    /// C2: the terrain without which a boat or a train takes no part.
    pub(super) fn way(&self) -> Option<Land> {
        match self.medium {
            Medium::Water if self.is_carrier() => Some(Land::Waterway),
            Medium::Rail => Some(Land::Railway),
            _ => None,
        }
    }

    /// C18: that by which it passes through a friendly town.
    pub(super) fn thoroughfare(&self) -> Land {
        if self.medium == Medium::Rail { Land::Railway } else { Land::Road }
    }

    /// C2.
    pub(super) fn can_board(&self) -> bool {
        self.is_troops() && !self.is_carrier() && self.troops != Troops::Lurkers
    }

    /// C17. Lurkers never leave their terrain (C11).
    pub(super) fn can_occupy(&self) -> bool {
        self.is_troops() && self.medium == Medium::Land && self.troops != Troops::Lurkers
    }

    /// C7.
    pub(super) fn can_ambush(&self) -> bool {
        self.can_board() && self.troops != Troops::General
    }

    /// Not a camp, nor a town's denizens.
    pub(super) fn is_troops(&self) -> bool {
        !matches!(self.troops, Troops::Camp | Troops::Denizens)
    }
}
