//! S4: terrain, and S1's measure of distance.

use super::numbers::Numbers;
use super::profile::Footing;
use crate::rulesets::Layer;
use crate::{Cell, Scenario, Side};

/// What everything in one square does.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ground {
    /// The least footing that may enter it. None if it is impassable.
    entry: Option<Footing>,
    /// The least footing that may end a move in it.
    halt: Footing,
    pub(super) is_cover: bool,
    /// A unit in it faces all round, and it counts toward victory.
    pub(super) is_town: bool,
    pub(super) is_high: bool,
    pub(super) blocks_sight: bool,
    pub(super) has_road: bool,
}

const OPEN: Ground = Ground {
    entry: Some(Footing::Mounted),
    halt: Footing::Mounted,
    is_cover: false,
    is_town: false,
    is_high: false,
    blocks_sight: false,
    has_road: false,
};
const COVER: Ground = Ground { is_cover: true, blocks_sight: true, ..OPEN };
const WATER: Ground = Ground { entry: None, ..OPEN };
const ROAD: Ground = Ground { has_road: true, ..OPEN };

#[derive(Clone, Debug)]
pub(super) struct Terrain {
    pub(super) word: &'static str,
    pub(super) summary: &'static str,
    pub(super) layer: Layer,
    pub(super) crosses: &'static [&'static str],
    pub(super) ground: Ground,
}

const fn surface(word: &'static str, summary: &'static str, ground: Ground) -> Terrain {
    Terrain { word, summary, layer: Layer::Surface, crosses: &[], ground }
}

const WATERS: &[&str] = &["river", "marsh"];

pub(super) static TERRAIN: [Terrain; 8] = [
    surface(
        "woods",
        "Only skirmishers enter; halves hits; blocks sight",
        Ground { entry: Some(Footing::Loose), ..COVER },
    ),
    surface(
        "town",
        "Only infantry and skirmishers stop in it; halves hits; no flanks; blocks sight",
        Ground { halt: Footing::Formed, is_town: true, ..COVER },
    ),
    surface("marsh", "Impassable", WATER),
    surface("river", "Impassable, but at a bridge or ford", WATER),
    Terrain { crosses: WATERS, ..surface("bridge", "Crosses a river or marsh, and counts as road", ROAD) },
    Terrain { crosses: WATERS, ..surface("ford", "Crosses a river or marsh", OPEN) },
    Terrain {
        layer: Layer::Height,
        ..surface(
            "hill",
            "Halves a charge from below; blocks sight",
            Ground { is_high: true, blocks_sight: true, ..OPEN },
        )
    },
    Terrain { layer: Layer::Way, ..surface("road", "A move wholly along it goes one square further", ROAD) },
];

impl Terrain {
    pub(super) fn called(scenario: &Scenario, side: Side, word: &str) -> Option<&'static Self> {
        Numbers::of(scenario, side).terrain.iter().find(|terrain| terrain.word == word)
    }
}

impl Ground {
    pub(super) fn at(scenario: &Scenario, side: Side, cell: Cell) -> Self {
        let terrain =
            scenario.features_at(cell).filter_map(|feature| Terrain::called(scenario, side, feature.kind.word));
        terrain.fold(OPEN, |all, &Terrain { ground, .. }| Self {
            entry: all.entry.zip(ground.entry).map(|(one, other)| one.max(other)),
            halt: all.halt.max(ground.halt),
            is_cover: all.is_cover || ground.is_cover,
            is_town: all.is_town || ground.is_town,
            is_high: all.is_high || ground.is_high,
            blocks_sight: all.blocks_sight || ground.blocks_sight,
            has_road: all.has_road || ground.has_road,
        })
    }

    #[inline]
    pub(super) fn is_impassable(self) -> bool {
        self.entry.is_none()
    }

    #[inline]
    pub(super) fn admits(self, footing: Footing) -> bool {
        self.entry.is_some_and(|least| footing >= least)
    }

    #[inline]
    pub(super) fn lodges(self, footing: Footing) -> bool {
        self.admits(footing) && footing >= self.halt
    }
}

/// S1: the longer leg plus half the shorter, rounded down.
#[inline]
pub(super) fn distance(from: Cell, to: Cell) -> u16 {
    let [across, down] = [from.column().abs_diff(to.column()), from.row().abs_diff(to.row())].map(u16::from);
    across.max(down) + across.min(down) / 2
}
