//! C5: the types of terrain, as data.

use super::numbers::Numbers;
use super::profile::{Profile, Troops};
use crate::rulesets::Layer;
use crate::{Feature, Scenario, Side, TerrainKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Land {
    Rough,
    Dunes,
    DifficultHill,
    GentleHill,
    Woods,
    Marsh,
    MudFlats,
    Oasis,
    Town,
    Trench,
    Cliff,
    Waterway,
    Wadi,
    River,
    Road,
    Railway,
}

/// In the order of [`Land`].
#[rustfmt::skip]
const TERRAIN: [(Land, &str, Layer, &str); 16] = [
    (Land::Rough, "rough", Layer::Surface, "Bad going"),
    (Land::Dunes, "dunes", Layer::Surface, "Bad going, but good for camelry; blocks sight"),
    (Land::DifficultHill, "difficult-hill", Layer::Height, "Bad going; +1 uphill; its crest blocks sight"),
    (Land::GentleHill, "gentle-hill", Layer::Height, "Good going; +1 uphill; its crest blocks sight"),
    (Land::Woods, "woods", Layer::Surface, "Bad going; +2 when shot at; blocks sight"),
    (Land::Marsh, "marsh", Layer::Surface, "Bad going"),
    (Land::MudFlats, "mud-flats", Layer::Surface, "Bad going"),
    (Land::Oasis, "oasis", Layer::Surface, "Bad going, but good for camelry"),
    (Land::Town, "town", Layer::Surface, "Holds one element, at +3 if it is foot; blocks sight"),
    (Land::Trench, "trench", Layer::Surface, "A town without denizens"),
    (Land::Cliff, "cliff", Layer::Surface, "Impassable"),
    (Land::Waterway, "waterway", Layer::Surface, "Only for gunboats, transports and water lurkers"),
    (Land::Wadi, "wadi", Layer::Surface, "Bad going"),
    (Land::River, "river", Layer::Surface, "Crossed slowly, singly or in column; +1 for defending its bank"),
    (Land::Road, "road", Layer::Way, "Good going and a longer move, for an element or a column along it"),
    (Land::Railway, "railway", Layer::Way, "Only trains take notice of it"),
];

impl Land {
    pub(super) fn called(word: &str) -> Option<Self> {
        TERRAIN.iter().find(|terrain| terrain.1 == word).map(|terrain| terrain.0)
    }

    pub(super) fn word(self) -> &'static str {
        TERRAIN[self as usize].1
    }

    pub(super) fn kinds() -> Vec<TerrainKind> {
        let kind = |(land, word, layer, summary): (Self, &'static str, Layer, &str)| TerrainKind {
            word,
            look: word,
            summary: summary.into(),
            rule: "C5",
            width: match land {
                Self::Road | Self::Railway => Some(20),
                Self::River | Self::Wadi => Some(30),
                _ => None,
            },
            crosses: if layer == Layer::Way { &["river"] } else { &[] },
            layer,
        };
        TERRAIN.map(kind).into()
    }
}

/// A type of terrain, which house rules may have made like one of the rule set's own.
#[derive(Clone, Debug)]
pub(super) struct Terrain {
    pub(super) word: &'static str,
    pub(super) land: Land,
    /// C13: added for an element that is shot at in it.
    pub(super) cover: i8,
}

impl Terrain {
    pub(super) fn all() -> Vec<Self> {
        TERRAIN.map(|(land, word, ..)| Self { word, land, cover: if land == Land::Woods { 2 } else { 0 } }).into()
    }

    pub(super) fn of(scenario: &Scenario, side: Side, feature: &Feature) -> Option<&'static Self> {
        Numbers::of(scenario, side).terrain.iter().find(|terrain| terrain.word == feature.kind.word)
    }
}

/// A set of types of terrain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Lands(u16);

impl Lands {
    pub(super) const HILLS: Self = Self::of(&[Land::DifficultHill, Land::GentleHill]);
    /// C17: a trench plays as a town.
    pub(super) const TOWNS: Self = Self::of(&[Land::Town, Land::Trench]);
    pub(super) const SANDS: Self = Self::of(&[Land::Dunes, Land::Oasis]);
    pub(super) const BAD: Self = Self::of(&[
        Land::Rough,
        Land::Dunes,
        Land::Oasis,
        Land::Woods,
        Land::Marsh,
        Land::MudFlats,
        Land::Wadi,
        Land::DifficultHill,
    ]);
    /// C12: what masks a target, besides a crest.
    pub(super) const SCREENS: Self = Self::TOWNS.with(Land::Woods).with(Land::Dunes);

    pub(super) fn bits(self) -> u32 {
        self.0.into()
    }

    pub(super) const fn of(lands: &[Land]) -> Self {
        match lands {
            [first, rest @ ..] => Self::of(rest).with(*first),
            [] => Self(0),
        }
    }

    pub(super) const fn with(self, land: Land) -> Self {
        Self(self.0 | 1 << land as u16)
    }

    pub(super) fn has(self, land: Land) -> bool {
        self.has_any(Self::default().with(land))
    }

    pub(super) fn has_any(self, of: Self) -> bool {
        self.0 & of.0 != 0
    }

    /// C1: camelry treat dunes and oases as good going.
    pub(super) fn is_bad_for(self, profile: &Profile) -> bool {
        let eased = if profile.troops == Troops::Camelry { Self::SANDS } else { Self::default() };
        self.has_any(Self(Self::BAD.0 & !eased.0))
    }
}
