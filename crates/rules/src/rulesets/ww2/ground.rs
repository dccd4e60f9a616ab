//! Terrain: what it does to moves (W10), sight (W11) and fire (W12), and what it scores (W8).

use super::numbers::Numbers;
use crate::rulesets::Layer;
use crate::words::counted;
use crate::{Cell, Scenario, Side};

pub(super) const MINEFIELD: &str = "minefield";

/// What a type of terrain does, or all the terrain of one square together.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ground {
    /// Added to a target's defence.
    pub(super) cover: u8,
    /// Woods or buildings: they stop a move, and hide a vehicle from the air.
    pub(super) close: bool,
    pub(super) blocks_sight: bool,
    pub(super) impassable: bool,
    pub(super) road: bool,
    pub(super) points: u8,
}

#[derive(Clone, Debug)]
pub(super) struct Terrain {
    pub(super) word: &'static str,
    pub(super) rule: &'static str,
    pub(super) layer: Layer,
    pub(super) crosses: &'static [&'static str],
    pub(super) ground: Ground,
    /// W15: the factor of a minefield's attack.
    pub(super) factor: i8,
}

const OPEN: Ground = Ground { cover: 0, close: false, blocks_sight: false, impassable: false, road: false, points: 0 };
const CLOSE: Ground = Ground { cover: 2, close: true, blocks_sight: true, ..OPEN };

const fn surface(word: &'static str, rule: &'static str, ground: Ground) -> Terrain {
    Terrain { word, rule, layer: Layer::Surface, crosses: &[], ground, factor: 0 }
}

const fn crossing(word: &'static str) -> Terrain {
    Terrain { crosses: &["river"], ..surface(word, "W8", Ground { points: 6, ..OPEN }) }
}

pub(super) static TERRAIN: [Terrain; 9] = [
    surface("woods", "W12", Ground { points: 2, ..CLOSE }),
    surface("buildings", "W12", Ground { points: 4, ..CLOSE }),
    surface("fields", "W12", Ground { cover: 1, points: 1, ..OPEN }),
    surface("river", "W10", Ground { impassable: true, ..OPEN }),
    crossing("bridge"),
    crossing("ford"),
    Terrain { layer: Layer::Height, ..surface("hill", "W11", Ground { blocks_sight: true, points: 1, ..OPEN }) },
    Terrain { layer: Layer::Way, ..surface("road", "W10", Ground { road: true, ..OPEN }) },
    Terrain { layer: Layer::Token, factor: 2, ..surface(MINEFIELD, "W15", OPEN) },
];

impl Terrain {
    /// One of the rule set's own, for a random battle.
    pub(super) fn called(word: &str) -> Option<&'static Self> {
        TERRAIN.iter().find(|terrain| terrain.word == word)
    }

    pub(super) fn summary(&self) -> String {
        let Ground { cover, close, blocks_sight, impassable, road, points } = self.ground;
        let effects = [
            (points > 0, format!("worth {}", counted(points, "point"))),
            (cover > 0, format!("+{cover} to defence")),
            (close, "stops a move that is not by road".into()),
            (blocks_sight, "blocks sight".into()),
            (impassable, "impassable".into()),
            (road, "a move that keeps to it goes further".into()),
            (
                self.layer == Layer::Token,
                format!("until infantry clear it, stops a unit that enters and attacks it at {:+}", self.factor),
            ),
        ];
        effects.into_iter().filter_map(|(holds, effect)| holds.then_some(effect)).collect::<Vec<_>>().join(", ")
    }
}

impl Ground {
    pub(super) fn at(scenario: &Scenario, side: Side, cell: Cell) -> Self {
        let all = &Numbers::of(scenario, side).terrain;
        let layers = scenario.features_at(cell).filter_map(|one| all.iter().find(|kind| kind.word == one.kind.word));
        layers.map(|terrain| terrain.ground).fold(OPEN, |all, one| Self {
            cover: all.cover.max(one.cover),
            close: all.close || one.close,
            blocks_sight: all.blocks_sight || one.blocks_sight,
            impassable: all.impassable || one.impassable,
            road: all.road || one.road,
            points: all.points + one.points,
        })
    }
}
