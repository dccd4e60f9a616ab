//! M21: terrain.

use super::numbers::Numbers;
use super::profile::{Footing, Profile};
use crate::{Cell, Scenario, Side};

/// Who may battle on the turn that they enter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fighters {
    All,
    Natives,
    None,
}

#[derive(Clone, Debug)]
pub(super) struct Ground {
    pub(super) word: &'static str,
    /// Dice taken from attacks on it.
    pub(super) cover: u8,
    pub(super) blocks_sight: bool,
    pub(super) stops: bool,
    pub(super) fighters: Fighters,
    /// M15.
    pub(super) supports: bool,
    pub(super) admits: &'static [Footing],
}

pub(super) const OPEN: Ground = Ground {
    word: "open",
    cover: 0,
    blocks_sight: false,
    stops: false,
    fighters: Fighters::All,
    supports: false,
    admits: &[Footing::Land, Footing::Tracks],
};
const ROUGH: Ground = Ground { cover: 1, blocks_sight: true, stops: true, fighters: Fighters::None, ..OPEN };
const CROSSING: Ground = Ground { admits: &[Footing::Land, Footing::Tracks, Footing::Water], ..OPEN };

pub(super) static GROUNDS: [Ground; 8] = [
    Ground { word: "town", cover: 2, supports: true, ..ROUGH },
    Ground { word: "woods", admits: &[Footing::Land], ..ROUGH },
    Ground { word: "scrub", fighters: Fighters::Natives, ..ROUGH },
    Ground { word: "rocks", blocks_sight: false, ..ROUGH },
    Ground { word: "fortification", cover: 2, supports: true, ..ROUGH },
    Ground { word: "water", admits: &[Footing::Water], ..OPEN },
    Ground { word: "ford", ..CROSSING },
    Ground { word: "bridge", ..CROSSING },
];

impl Ground {
    pub(super) fn at(scenario: &Scenario, side: Side, cell: Cell) -> &'static Self {
        let grounds = &Numbers::of(scenario, side).grounds;
        let called = |word| grounds.iter().find(|ground| ground.word == word);
        scenario.feature_at(cell).and_then(|feature| called(feature.kind.word)).unwrap_or(&OPEN)
    }

    #[inline]
    pub(super) fn admits(&self, profile: &Profile) -> bool {
        self.admits.contains(&profile.kind.footing)
    }

    pub(super) fn is_open(&self) -> bool {
        !self.stops && !self.admits.contains(&Footing::Water)
    }

    pub(super) fn is_deep(&self) -> bool {
        self.admits == [Footing::Water]
    }

    pub(super) fn bars_trucks(&self) -> bool {
        self.admits == [Footing::Land]
    }

    pub(super) fn is_crossing(&self) -> bool {
        self.admits.contains(&Footing::Water) && !self.is_deep()
    }

    #[inline]
    pub(super) fn allows_battle_on_entry(&self, profile: &Profile) -> bool {
        self.fighters == Fighters::All || self.fighters == Fighters::Natives && profile.native
    }

    pub(super) fn summary(&self) -> String {
        let cover = format!("{} fewer against it", crate::words::counted(self.cover, "die"));
        let effects = [
            (self.cover > 0, cover.as_str()),
            (self.blocks_sight, "blocks sight"),
            (self.supports, "supports a unit"),
            (self.stops, "ends a move"),
            (self.fighters == Fighters::None, "no battle on the turn of entering"),
            (self.fighters == Fighters::Natives, "only natives battle on the turn of entering"),
            (self.bars_trucks(), "no trucks or wagons"),
            (self.is_deep(), "only boats may enter"),
            (self.is_crossing(), "open to boats and land units"),
        ];
        effects.into_iter().filter_map(|(holds, effect)| holds.then_some(effect)).collect::<Vec<_>>().join(", ")
    }
}
