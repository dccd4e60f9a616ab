//! F8: terrain.

use super::numbers::Numbers;
use super::profile::Profile;
use crate::rulesets::Layer;
use crate::{Cell, Scenario, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Footing {
    Open,
    Difficult,
    Impassable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Cover {
    None,
    /// Against shooting only.
    Screen,
    /// Against charges too.
    Walls,
    /// As walls, and muskets reach it only from an adjacent square.
    Earthworks,
}

/// What a type of terrain does, or all the terrain of one square together.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ground {
    pub(super) footing: Footing,
    pub(super) cover: Cover,
    pub(super) blocks_sight: bool,
    pub(super) hill: bool,
    pub(super) road: bool,
    /// A bridge or ford.
    pub(super) crossing: bool,
}

pub(super) const OPEN: Ground = Ground {
    footing: Footing::Open,
    cover: Cover::None,
    blocks_sight: false,
    hill: false,
    road: false,
    crossing: false,
};
const DIFFICULT: Ground = Ground { footing: Footing::Difficult, ..OPEN };
const IMPASSABLE: Ground = Ground { footing: Footing::Impassable, ..OPEN };

pub(super) const TERRAIN: [(&str, Ground); 14] = [
    ("woods", Ground { cover: Cover::Screen, blocks_sight: true, ..DIFFICULT }),
    ("buildings", Ground { cover: Cover::Walls, blocks_sight: true, ..OPEN }),
    ("fields", Ground { cover: Cover::Screen, ..DIFFICULT }),
    ("fences", Ground { cover: Cover::Screen, ..DIFFICULT }),
    ("entrenchment", Ground { cover: Cover::Earthworks, ..OPEN }),
    ("stream", DIFFICULT),
    ("rough", DIFFICULT),
    ("bridge", Ground { crossing: true, ..DIFFICULT }),
    ("ford", Ground { crossing: true, ..DIFFICULT }),
    ("marsh", IMPASSABLE),
    ("lake", IMPASSABLE),
    ("river", IMPASSABLE),
    ("hill", Ground { hill: true, blocks_sight: true, ..OPEN }),
    ("road", Ground { road: true, ..OPEN }),
];

impl Ground {
    pub(super) fn at(scenario: &Scenario, side: Side, cell: Cell) -> Self {
        let terrain = &Numbers::of(scenario, side).terrain;
        let layers = scenario.features_at(cell).filter_map(|one| terrain.iter().find(|kind| kind.0 == one.kind.word));
        layers.fold(OPEN, |all, (_, one)| Self {
            footing: all.footing.max(one.footing),
            cover: all.cover.max(one.cover),
            blocks_sight: all.blocks_sight || one.blocks_sight,
            hill: all.hill || one.hill,
            road: all.road || one.road,
            crossing: all.crossing || one.crossing,
        })
    }

    #[inline]
    pub(super) fn gives_cover(self) -> bool {
        self.cover > Cover::None
    }

    pub(super) fn blunts_a_charge(self) -> bool {
        self.cover >= Cover::Walls
    }

    /// F1: guns enter difficult ground only by road, bridge or ford.
    #[inline]
    pub(super) fn admits(self, profile: &Profile) -> bool {
        match self.footing {
            Footing::Open => true,
            Footing::Difficult => !profile.is_artillery() || self.road || self.crossing,
            Footing::Impassable => false,
        }
    }

    pub(super) fn layer(self) -> Layer {
        match self {
            Self { road: true, .. } => Layer::Way,
            Self { hill: true, .. } => Layer::Height,
            _ => Layer::Surface,
        }
    }

    pub(super) fn summary(self) -> String {
        let effects = [
            (self.footing == Footing::Difficult, "difficult going"),
            (self.footing == Footing::Impassable, "impassable"),
            (self.cover == Cover::Screen, "cover from shooting"),
            (self.blunts_a_charge(), "cover from shooting and charges"),
            (self.cover == Cover::Earthworks, "muskets reach it only from the next square"),
            (self.blocks_sight, "blocks sight"),
            (self.hill, "artillery on it may re-roll a shot"),
            (self.road, "regulars and light artillery go one square further along it"),
            (self.crossing, "light artillery may cross"),
        ];
        effects.into_iter().filter_map(|(holds, effect)| holds.then_some(effect)).collect::<Vec<_>>().join(", ")
    }
}
