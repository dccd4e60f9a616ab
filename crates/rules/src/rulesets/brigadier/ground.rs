//! Terrain, as B4, B5 and B6 see it.

use super::numbers::Numbers;
use crate::rulesets::Layer;
use crate::{Cell, Scenario, Side};

/// What everything in one cell does.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ground {
    /// Hits or flags cancelled from each attack.
    pub(super) cover: u8,
    pub(super) is_high: bool,
    /// Those cancelled from an attacker who is not on high ground.
    pub(super) from_below: u8,
    pub(super) blocks_sight: bool,
    /// Formed troops move only one cell into or out of it.
    pub(super) is_tangled: bool,
    /// Artillery enters it only by road.
    pub(super) bars_guns: bool,
    /// What it takes from a move, besides the step into it.
    pub(super) delay: u8,
    pub(super) has_road: bool,
}

const OPEN: Ground = Ground {
    cover: 0,
    is_high: false,
    from_below: 0,
    blocks_sight: false,
    is_tangled: false,
    bars_guns: false,
    delay: 0,
    has_road: false,
};
const COVER: Ground = Ground { cover: 1, blocks_sight: true, bars_guns: true, ..OPEN };

#[derive(Clone, Debug)]
pub(super) struct Terrain {
    pub(super) word: &'static str,
    pub(super) summary: &'static str,
    pub(super) rule: &'static str,
    pub(super) layer: Layer,
    pub(super) ground: Ground,
}

pub(super) static TERRAIN: [Terrain; 6] = [
    Terrain {
        word: "woods",
        summary: "Cancels a hit or flag; blocks sight; formed troops move one cell in or out; guns need a road",
        rule: "B6",
        layer: Layer::Surface,
        ground: Ground { is_tangled: true, ..COVER },
    },
    Terrain {
        word: "town",
        summary: "Cancels a hit or flag; blocks sight; guns need a road",
        rule: "B6",
        layer: Layer::Surface,
        ground: COVER,
    },
    Terrain {
        word: "fortification",
        summary: "Cancels two hits or flags",
        rule: "B6",
        layer: Layer::Surface,
        ground: Ground { cover: 2, ..OPEN },
    },
    Terrain {
        word: "stream",
        summary: "Entering it costs one more cell of a move",
        rule: "B4",
        layer: Layer::Surface,
        ground: Ground { delay: 1, ..OPEN },
    },
    Terrain {
        word: "hill",
        summary: "Cancels a hit or flag from lower ground; blocks sight",
        rule: "B6",
        layer: Layer::Height,
        ground: Ground { is_high: true, from_below: 1, blocks_sight: true, ..OPEN },
    },
    Terrain {
        word: "road",
        summary: "A column that keeps to it goes one cell further; takes guns into woods and towns",
        rule: "B4",
        layer: Layer::Way,
        ground: Ground { has_road: true, ..OPEN },
    },
];

impl Ground {
    pub(super) fn at(scenario: &Scenario, side: Side, cell: Cell) -> Self {
        let (all, features) = (&Numbers::of(scenario, side).terrain, scenario.features_at(cell));
        let terrain = features.filter_map(|feature| all.iter().find(|known| known.word == feature.kind.word));
        terrain.fold(OPEN, |all, &Terrain { ground, .. }| Self {
            cover: all.cover.max(ground.cover),
            is_high: all.is_high || ground.is_high,
            from_below: all.from_below.max(ground.from_below),
            blocks_sight: all.blocks_sight || ground.blocks_sight,
            is_tangled: all.is_tangled || ground.is_tangled,
            bars_guns: all.bars_guns || ground.bars_guns,
            delay: all.delay.max(ground.delay),
            has_road: all.has_road || ground.has_road,
        })
    }

    /// B6: what it cancels from an attack made from that ground. Cover and height do not add up.
    pub(super) fn cancels_from(self, attacker: Self) -> u8 {
        self.cover.max(if attacker.is_high { 0 } else { self.from_below })
    }

    /// What it cancels from an attack made from level ground.
    pub(super) fn shelter(self) -> u8 {
        self.cancels_from(OPEN)
    }
}
