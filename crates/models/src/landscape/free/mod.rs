//! The land of a free table, which rises and falls along the outlines of its terrain.

mod layout;
mod scatter;
mod tract;
mod works;

use glam::Vec2;
use sandtable_rules::Scenario;
use sandtable_sheet::Survey;

pub(super) use self::scatter::Scatter;
use self::tract::{Tract, lengths};
pub(super) use self::works::works;
use super::bridge::Deck;
use super::lie::{Lie, eased};
use super::surface::Surface;

const WAYS: &[&str] = &["road", "railway"];
/// The level of all water, and the distance from its shore to the top of its bank.
const WATER_LEVEL: f32 = -0.07;
const BANK: f32 = 0.14;
/// Nothing dry lies lower than this.
const LOWEST: f32 = -0.06;
/// The height at which a dry brush is at its lightest, and the gradient at which it is at its darkest.
const SUMMIT: f32 = 0.42;
const STEEP: f32 = 0.9;
/// From one crest of the dunes to the next.
const DUNE: f32 = 0.95;
/// The least width of a bridge, and the steps in which a way is searched for one.
const NARROWEST: f32 = 0.5;
const PACE: f32 = 0.04;

pub(super) struct Land {
    tracts: Vec<Tract>,
    /// It knows where the cloth shows water, which includes the pool of an oasis.
    survey: Survey,
    /// From the lowest contour up.
    slopes: Vec<Slope>,
    /// The corners of the table.
    least: Vec2,
    most: Vec2,
}

/// A tract that is not level with the ground round it.
struct Slope {
    tract: usize,
    /// How many others it lies within.
    contour: usize,
    rise: f32,
    /// How far in from its edge it has risen in full.
    run: f32,
}

/// The rise and the run of each terrain that has them.
fn profile(word: &str) -> Option<[f32; 2]> {
    match word {
        "gentle-hill" => Some([0.17, 0.5]),
        "difficult-hill" => Some([0.24, 0.36]),
        "cliff" => Some([0.45, 0.2]),
        "dunes" => Some([0.13, 0.3]),
        "wadi" => Some([-0.06, 0.12]),
        "trench" => Some([-0.04, 0.1]),
        _ => None,
    }
}

impl Land {
    /// None if the table has a grid.
    pub fn of(scenario: &Scenario) -> Option<Self> {
        let (table, terrain) = (&scenario.table, scenario.terrain.iter().enumerate());
        let [least, most] = [[0.0; 2], table.size()?].map(|corner| Vec2::from(table.drawn(corner)));
        let tracts: Vec<_> = terrain.map(|(index, feature)| Tract::of(index, feature, table)).collect();
        let sloping = || tracts.iter().filter_map(|tract| Some((tract, profile(tract.word)?)));
        let slope = |(tract, [rise, run]): (&Tract, [f32; 2])| Slope {
            tract: tract.feature,
            contour: sloping().filter(|(other, _)| tract.lies_within(other)).count(),
            rise,
            run: run.min(tract.thickness()).max(0.05),
        };
        let mut slopes: Vec<_> = sloping().map(slope).collect();
        slopes.sort_by_key(|slope| slope.contour);
        Some(Self { survey: Survey::of(scenario), tracts, slopes, least, most })
    }

    /// How far a place is inside any river, as [`Tract::depth`] has it.
    fn midstream(&self, place: Vec2) -> f32 {
        self.tracts
            .iter()
            .filter(|tract| tract.word == "river")
            .map(|tract| tract.depth(place))
            .fold(f32::MIN, f32::max)
    }

    /// Wherever a road or a railway crosses a river, each with its place in the terrain.
    pub fn bridges(&self) -> Vec<(usize, Deck)> {
        let mut bridges = Vec::new();
        for (way, line) in
            self.tracts.iter().filter(|way| way.is(WAYS)).flat_map(|way| way.lines().map(move |line| (way, line)))
        {
            let offshore = |[from, to]: &[Vec2; 2]| self.midstream(from.midpoint(*to));
            let paces: Vec<_> = lengths(line, PACE).collect();
            let crossings = paces.split(|pace| offshore(pace) < -BANK);
            for crossing in crossings.filter(|paces| paces.iter().any(|pace| offshore(pace) > 0.0)) {
                let ends = [crossing[0][0], crossing[crossing.len() - 1][1]];
                let banks = ends.map(|end| self.height(end)).into_iter().fold(0.0, f32::max);
                let width = (2.0 * way.verge.unwrap_or(0.0)).max(NARROWEST);
                bridges.push((way.feature, Deck::between(ends, banks, width)));
            }
        }
        bridges
    }

    /// Hills of one contour merge where they overlap, and each contour stands on the one below.
    fn dry_height(&self, place: Vec2) -> f32 {
        let step = |contour: &[Slope]| {
            let rises = contour.iter().map(|slope| {
                let tract = &self.tracts[slope.tract];
                slope.rise
                    * eased(tract.depth(place) / slope.run)
                    * if tract.word == "dunes" { dune(place) } else { 1.0 }
            });
            let (low, high) = rises.fold((0.0_f32, 0.0_f32), |(low, high), rise| (low.min(rise), high.max(rise)));
            low + high
        };
        self.slopes.chunk_by(|a, b| a.contour == b.contour).map(step).sum::<f32>().max(LOWEST)
    }
}

/// From 0 in a trough to 1 on a crest. The crests wander, and have a steep side and a gentle one.
fn dune(place: Vec2) -> f32 {
    let [downwind, across] = Vec2::new(0.6, -0.8).rotate(place).into();
    let phase = (downwind / DUNE + 0.22 * (2.6 * across + downwind).sin()).rem_euclid(1.0);
    eased((phase / 0.68).min((1.0 - phase) / 0.32))
}

impl Lie for Land {
    fn height(&self, place: Vec2) -> f32 {
        // Water that ends at the edge of the table has no bank there.
        let place = place.max(self.least).min(self.most);
        let dryness = eased(-self.survey.offshore(place.into()) / BANK);
        WATER_LEVEL * (1.0 - dryness) + self.dry_height(place) * dryness
    }

    fn exposure(&self, place: Vec2, surface: &Surface) -> Option<[f32; 2]> {
        const REACH: f32 = 0.05;
        let height = surface.height(place);
        let gradient =
            || Vec2::from([Vec2::X, Vec2::Y].map(|way| surface.height(place + way * REACH) - height)) / REACH;
        (height > LOWEST - 0.005)
            .then(|| [(gradient().length() / STEEP).min(1.0), (height / SUMMIT).clamp(0.0, 1.0).sqrt()])
    }
}
