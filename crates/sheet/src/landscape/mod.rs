//! The terrain of a free table, drawn from its outlines and paths. The rules measure to a feature's edge, so each has
//! a line there.

mod going;
mod heights;
mod scatter;
mod tract;
mod waters;
mod ways;
mod works;

use rand::SeedableRng;
use rand_pcg::Pcg32;
use sandtable_rules::Scenario;

pub(crate) use self::tract::Tract;
use crate::board::Board;
use crate::bounds::Area;
use crate::canvas::Canvas;
use crate::drawing::{Drawing, Subject};
use crate::outline::polygon;
use crate::terrain::Patch;
use crate::theatre::{Palette, Theatre};
use crate::water::Span;

/// Room round a feature for its shadow, its banks and the trees that overhang it.
const MARGIN: f32 = 30.0;

/// In painting order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Kind {
    Hill { is_difficult: bool },
    Unknown,
    MudFlats,
    Dunes,
    Marsh,
    Rough,
    Wadi,
    Cliff,
    Oasis,
    Woods,
    Ruins,
    Trench,
    Town,
    Waterway,
    River,
    Road,
    Railway,
    Building,
}

impl Kind {
    fn named(word: &str) -> Self {
        match word {
            "gentle-hill" => Self::Hill { is_difficult: false },
            "difficult-hill" => Self::Hill { is_difficult: true },
            "mud-flats" => Self::MudFlats,
            "dunes" => Self::Dunes,
            "marsh" => Self::Marsh,
            "rough" => Self::Rough,
            "wadi" => Self::Wadi,
            "cliff" => Self::Cliff,
            "oasis" => Self::Oasis,
            "woods" => Self::Woods,
            "ruins" => Self::Ruins,
            "trench" => Self::Trench,
            "town" => Self::Town,
            "waterway" => Self::Waterway,
            "river" => Self::River,
            "road" => Self::Road,
            "railway" => Self::Railway,
            "building" => Self::Building,
            _ => Self::Unknown,
        }
    }

    fn is_water(self) -> bool {
        matches!(self, Self::Waterway | Self::River)
    }

    fn is_way(self) -> bool {
        matches!(self, Self::Road | Self::Railway)
    }
}

/// A free table's terrain, or one part of it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Landscape {
    /// In the scenario's order.
    features: Vec<(Kind, Tract)>,
    table: Area,
    theatre: Theatre,
    part: Part,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Part {
    Feature(usize),
    /// All of it together, so that it joins up.
    Water,
    Ways,
    /// All that lies flat, on the cloth of the 3D table.
    Ground,
}

/// One feature as it is painted.
struct Site<'a> {
    tract: &'a Tract,
    edge: String,
    /// What its props keep out of.
    clearings: Vec<&'a Tract>,
    palette: Palette,
    chance: Pcg32,
    /// What stands on it is left to the 3D table's models.
    is_bare: bool,
}

impl Landscape {
    /// None for a table with a grid.
    pub fn of(scenario: &Scenario) -> Option<Self> {
        let Board { edges, theatre, .. } = Board::of(scenario);
        let table = edges?;
        let features = scenario.terrain.iter().map(|feature| {
            let (kind, tract) = (Kind::named(feature.kind.look), Tract::of(feature, scenario));
            let runs_on = kind.is_water() || matches!(kind, Kind::Hill { .. } | Kind::Cliff | Kind::Wadi);
            (kind, if runs_on { tract.overhanging(table) } else { tract })
        });
        Some(Self { features: features.collect(), table, theatre, part: Part::Ground })
    }

    pub fn ground(self) -> Drawing {
        Drawing::new(self.table, Subject::Landscape(self))
    }

    pub fn patches(&self) -> Vec<Patch> {
        let patch = |part| {
            let tracts = (0..self.features.len()).filter(|&index| self.part_of(index) == part);
            let corners = tracts.flat_map(|index| self.features[index].1.area().corners());
            let area = Area::around(corners).grown(MARGIN).clipped(self.table);
            let feature = if let Part::Feature(index) = part { Some(index) } else { None };
            let drawing = Drawing::new(area, Subject::Landscape(Self { part, ..self.clone() }));
            Patch { feature, origin: [0.0; 2], drawing }
        };
        self.parts().into_iter().map(patch).collect()
    }

    /// The waterways, the rivers and the pool of each oasis.
    pub fn waters(&self) -> Vec<Tract> {
        let pools = self.tracts(|kind| kind == Kind::Oasis).filter_map(going::pool);
        self.tracts(Kind::is_water).cloned().chain(pools).collect()
    }

    pub fn bridges(&self) -> Vec<Span> {
        let rivers: Vec<&Tract> = self.tracts(|kind| kind == Kind::River).collect();
        self.tracts(Kind::is_way).flat_map(|way| ways::spans(way, &rivers)).collect()
    }

    fn tracts(&self, is_wanted: impl Fn(Kind) -> bool) -> impl Iterator<Item = &Tract> {
        self.features.iter().filter(move |(kind, _)| is_wanted(*kind)).map(|(_, tract)| tract)
    }

    fn part_of(&self, index: usize) -> Part {
        match self.features[index].0 {
            kind if kind.is_water() => Part::Water,
            kind if kind.is_way() => Part::Ways,
            _ => Part::Feature(index),
        }
    }

    /// In painting order: the hills from the lowest contour up, and then the rest by kind.
    fn parts(&self) -> Vec<Part> {
        let mut order: Vec<usize> = (0..self.features.len()).collect();
        order.sort_by_cached_key(|&index| (self.tier(index).unwrap_or(u8::MAX), self.features[index].0));
        let mut parts: Vec<Part> = order.into_iter().map(|index| self.part_of(index)).collect();
        parts.dedup();
        parts
    }

    /// How many contours lie under a hill. None for other terrain.
    fn tier(&self, index: usize) -> Option<u8> {
        let (is_hill, (kind, tract)) = (|kind| matches!(kind, Kind::Hill { .. }), &self.features[index]);
        let holds = |other: &&Tract| *other != tract && tract.points.iter().all(|&point| other.depth(point) > -1.5);
        is_hill(*kind).then(|| self.tracts(is_hill).filter(holds).take(9).count() as u8)
    }

    pub fn paint(&self, canvas: &mut Canvas) {
        canvas.clipped(&polygon(&self.table.corners()), |canvas| self.paint_part(self.part, canvas));
    }

    fn paint_part(&self, part: Part, canvas: &mut Canvas) {
        let (palette, is_bare) = (self.theatre.palette(), self.part == Part::Ground);
        let of = |wanted: Kind| self.tracts(|kind| kind == wanted).collect::<Vec<_>>();
        match part {
            Part::Ground => {
                crate::cloth::flock(self.table, &palette, canvas);
                self.parts().into_iter().for_each(|part| self.paint_part(part, canvas));
            }
            Part::Water => waters::paint(&self.tracts(Kind::is_water).collect::<Vec<_>>(), &palette, canvas),
            Part::Ways => {
                let ways = ways::Ways { roads: of(Kind::Road), railways: of(Kind::Railway), rivers: of(Kind::River) };
                ways.paint(&palette, is_bare, canvas);
            }
            Part::Feature(index) => self.paint_feature(index, palette, is_bare, canvas),
        }
    }

    fn paint_feature(&self, index: usize, palette: Palette, is_bare: bool, canvas: &mut Canvas) {
        let (kind, tract) = &self.features[index];
        let clearings = self.tracts(|other| other >= Kind::Town && other > *kind).collect();
        let chance = Pcg32::seed_from_u64(index as u64);
        let site = &mut Site { tract, edge: tract.edge(), clearings, palette, chance, is_bare };
        match *kind {
            Kind::Hill { is_difficult } => site.hill(is_difficult, self.tier(index).unwrap_or(0), canvas),
            Kind::MudFlats => site.mud_flats(canvas),
            Kind::Dunes => site.dunes(canvas),
            Kind::Marsh => site.marsh(canvas),
            Kind::Rough => site.rough(canvas),
            Kind::Wadi => site.wadi(canvas),
            Kind::Cliff => site.cliff(canvas),
            Kind::Oasis => site.oasis(canvas),
            Kind::Woods => site.woods(canvas),
            Kind::Ruins => site.ruins(canvas),
            Kind::Trench => site.trench(canvas),
            Kind::Town => site.town(canvas),
            Kind::Building => site.building(canvas),
            Kind::Unknown | Kind::Waterway | Kind::River | Kind::Road | Kind::Railway => site.stand_in(canvas),
        }
    }
}

impl Site<'_> {
    /// A patch of colour that deepens toward its edge, and the line there.
    fn floor(&self, colour: &str, opacity: f32, line: &str, canvas: &mut Canvas) {
        for width in [8.0, 16.0, 26.0] {
            canvas.stroke(&self.edge, colour, width, 0.09);
        }
        canvas.fill(&self.edge, colour, opacity);
        canvas.clipped(&self.edge, |canvas| {
            for width in [7.0, 16.0] {
                canvas.stroke(&self.edge, line, width, 0.1);
            }
        });
        canvas.stroke(&self.edge, line, 1.7, 0.85);
    }

    /// A band inside the north-western edge or, for a negative breadth, the south-eastern.
    fn crescent(&self, breadth: f32, colour: &str, opacity: f32, canvas: &mut Canvas) {
        let all_but = polygon(&self.tract.area().grown(2.0 * breadth.abs()).corners()) + &self.edge;
        canvas.clipped(&self.edge, |canvas| {
            canvas.transformed(&format!("translate({breadth} {breadth})"), |canvas| {
                canvas.fill(&all_but, colour, opacity)
            });
        });
    }

    /// Cast so far to the south-east.
    fn shadow(&self, length: f32, canvas: &mut Canvas) {
        for share in [0.35, 0.7, 1.0] {
            let shift = format!("translate({0} {0})", length * share);
            canvas.transformed(&shift, |canvas| canvas.fill(&self.edge, &self.palette.ink, 0.17));
        }
    }

    fn stand_in(&mut self, canvas: &mut Canvas) {
        self.floor("#857a62", 0.4, &self.palette.ink, canvas);
        canvas.clipped(&self.edge, |canvas| canvas.hachures(&self.edge, &self.palette.ink, 16.0, 0.5));
        let places = self.places(45.0, 14.0);
        self.set_out(&["unknown"], &places, 1.0, canvas);
    }
}

#[cfg(test)]
mod tests;
