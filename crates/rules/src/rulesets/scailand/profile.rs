//! S1 and S3: the five types of unit, as data.

use super::numbers::Numbers;
use crate::scenario::Traits;
use crate::{PieceSetup, Scenario};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Era {
    Musket,
    Rifle,
}

impl Era {
    pub(super) const KEY: &str = "era";
    pub(super) const ALL: [Self; 2] = [Self::Musket, Self::Rifle];

    pub(super) fn of(options: &Traits) -> Self {
        Self::ALL.into_iter().find(|era| options.word(Self::KEY) == Some(era.word())).unwrap_or(Self::Musket)
    }

    /// S5: a charger falls back from a target that holds its square.
    pub(super) fn repulses(self) -> bool {
        self == Self::Musket
    }

    pub(super) const fn word(self) -> &'static str {
        ["musket", "rifle"][self as usize]
    }
}

/// S4: the ground that a unit can use. Each can use all that the one before it can.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Footing {
    /// Horses and guns.
    Mounted,
    Formed,
    Loose,
}

#[derive(Clone, Debug)]
pub(super) struct Profile {
    pub(super) word: &'static str,
    pub(super) look: &'static str,
    pub(super) pace: u8,
    /// 0 if it cannot shoot.
    pub(super) range: u16,
    pub(super) charges: bool,
    /// Its fire is told as a bombardment.
    pub(super) bombards: bool,
    pub(super) footing: Footing,
    /// What it adds to its die, in each [`Era`].
    pub(super) bonus: [i8; 2],
}

const INFANTRY: Profile = Profile {
    word: "infantry",
    look: "fusiliers",
    pace: 2,
    range: 4,
    charges: false,
    bombards: false,
    footing: Footing::Formed,
    bonus: [0, 2],
};
const SUPPORT: Profile = Profile { footing: Footing::Mounted, bonus: [-2, 0], ..INFANTRY };

pub(super) static PROFILES: [Profile; 5] = [
    INFANTRY,
    Profile { word: "skirmishers", look: "jaegers", pace: 3, footing: Footing::Loose, ..SUPPORT },
    Profile { word: "artillery", look: "field-battery", range: 16, bombards: true, ..SUPPORT },
    Profile { word: "cavalry", look: "cuirassiers", pace: 4, range: 0, charges: true, bonus: [2, 0], ..SUPPORT },
    Profile { word: "dragoons", look: "mounted-rifles", pace: 3, charges: true, ..SUPPORT },
];

impl Profile {
    pub(super) fn of(scenario: &Scenario, setup: &PieceSetup) -> &'static Self {
        Numbers::of(scenario, setup.side).profile(setup.kind)
    }

    pub(super) fn bonus(&self, era: Era) -> i8 {
        self.bonus[era as usize]
    }

    /// "D6+2".
    pub(super) fn die_in_words(&self, era: Era) -> String {
        match self.bonus(era) {
            0 => "D6".into(),
            bonus @ 1.. => format!("D6+{bonus}"),
            bonus => format!("D6−{}", -bonus),
        }
    }

    /// S3: its move after a roll of 1-3, and after one of 4 or more.
    pub(super) fn paces(&self, is_worn: bool) -> [u8; 2] {
        let half = (self.pace / 2).max(1);
        if is_worn { [half, self.pace] } else { [self.pace, self.pace + half] }
    }
}
