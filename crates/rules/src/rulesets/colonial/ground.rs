//! C5: the going, cover and height under a base or along a line.

use super::profile::{Medium, Profile};
use super::terrain::{Land, Lands, Terrain};
use crate::table::{Area, Line, Point, Rect, Shape, Sieve, around, bounds_of, distance_to};
use crate::{BySide, Scenario, Side};

/// Outlines this many millimetres apart share an edge.
const SHARED: f64 = 1.5;
/// A step from one contour to the next outweighs any slope.
const CONTOUR: f64 = 10_000.0;
/// Millimetres between the points at which a line is tried for a crest, and how far one must rise above both its ends.
const SURVEY: f64 = 5.0;

/// A feature of the scenario.
#[derive(Debug)]
pub(super) struct Plot {
    pub(super) land: Land,
    pub(super) area: Area,
    cover: BySide<i8>,
}

#[derive(Debug)]
pub(super) struct Ground {
    /// In the order of the scenario's terrain.
    pub(super) plots: Vec<Plot>,
    sieve: Sieve,
    /// Each side of a contour that lies along the edge of the one below it.
    steeps: Vec<Line>,
    /// The table's width and depth.
    pub(super) size: [f64; 2],
}

impl Ground {
    pub(super) fn of(scenario: &Scenario) -> Self {
        let plot = |feature: &crate::Feature| {
            let [first, second] = Side::BOTH.map(|side| Terrain::of(scenario, side, feature));
            Some(Plot { land: first?.land, area: feature.area.clone(), cover: BySide([first?.cover, second?.cover]) })
        };
        let plots: Vec<_> = scenario.terrain.iter().filter_map(plot).collect();
        let hills = || plots.iter().filter(|plot| Lands::HILLS.has(plot.land)).map(|plot| &plot.area);
        let is_steep = |upper: &Area, side: Line| {
            let edges = |lower: &Area, spot| lower.lines().any(|edge| distance_to(edge, spot) <= SHARED);
            let mut below = hills().filter(|lower| lies_on(upper, lower));
            below.any(|lower| [side.p0, side.midpoint(), side.p1].into_iter().all(|spot| edges(lower, spot)))
        };
        let steeps = hills().flat_map(|upper| upper.lines().filter(move |&side| is_steep(upper, side))).collect();
        let sieve = Sieve::of(plots.iter().map(|plot| plot.area.bounds()));
        Self { plots, sieve, steeps, size: scenario.table.size().unwrap_or_default() }
    }

    pub(super) fn areas(&self, lands: Lands) -> impl Iterator<Item = &Area> {
        self.plots.iter().filter(move |plot| lands.has(plot.land)).map(|plot| &plot.area)
    }

    #[inline]
    fn plots_near(&self, bounds: Rect) -> impl Iterator<Item = &Plot> {
        self.sieve.near(bounds).map(|nth| &self.plots[nth])
    }

    /// Those that may come into these bounds.
    #[inline]
    pub(super) fn areas_near(&self, bounds: Rect, lands: Lands) -> impl Iterator<Item = &Area> {
        self.plots_near(bounds).filter(move |plot| lands.has(plot.land)).map(|plot| &plot.area)
    }

    /// Whatever any part of a base is in.
    pub(super) fn under(&self, shape: &Shape) -> Lands {
        let plots = self.plots_near(shape.bounds()).filter(|plot| plot.area.holds_part_of(shape));
        plots.fold(Lands::default(), |lands, plot| lands.with(plot.land))
    }

    /// A quick test that says yes only if the terrain is the same for a base anywhere on this ground.
    pub(super) fn is_uniform(&self, ground: &Shape) -> bool {
        !self.plots_near(ground.bounds().inflate(SHARED, SHARED)).any(|plot| plot.area.may_border(ground, SHARED))
    }

    /// The best that a base has from shooting, given what is under it.
    pub(super) fn cover(&self, side: Side, shape: &Shape, under: Lands) -> i8 {
        let plots = self.plots_near(shape.bounds()).filter(|plot| plot.cover[side] > 0 && under.has(plot.land));
        plots.filter(|plot| plot.area.holds_part_of(shape)).map(|plot| plot.cover[side]).max().unwrap_or(0)
    }

    pub(super) fn is_in(&self, shape: &Shape, land: Land) -> bool {
        self.areas_near(shape.bounds(), Lands::of(&[land])).any(|area| area.holds_part_of(shape))
    }

    pub(super) fn covers(&self, spot: Point, land: Land) -> bool {
        self.areas_near(around(spot, 0.0), Lands::of(&[land])).any(|area| area.contains(spot))
    }

    /// How many contours above the first a base straddles where they share an edge: 0 off any steep ascent.
    pub(super) fn steepness(&self, shape: &Shape) -> u16 {
        let straddled = || self.steeps.iter().filter(|&&side| shape.masks(side));
        let stacked = |side: &Line| straddled().filter(|other| distance_to(**other, side.midpoint()) <= SHARED).count();
        straddled().map(stacked).max().unwrap_or(0) as u16
    }

    /// Whether the terrain lets such an element stand there. It takes no notice of steep ascents, nor of towns.
    pub(super) fn bears(&self, profile: &Profile, shape: &Shape) -> bool {
        let waterway = Lands::of(&[Land::Waterway]);
        match profile.medium {
            Medium::Land => !self.is_in(shape, Land::Cliff) && !self.is_in(shape, Land::Waterway),
            Medium::Water if profile.is_carrier() => self.areas(waterway).any(|water| water.holds_all_of(shape)),
            Medium::Water => self.is_in(shape, Land::Waterway) || self.is_in(shape, Land::River),
            Medium::Rail => self.is_along(shape, Land::Railway),
        }
    }

    /// Whether the middles of a base's front and rear edges are both on a road, or a railway.
    pub(super) fn is_along(&self, shape: &Shape, way: Land) -> bool {
        let Shape::Oblong([front_left, front_right, rear_right, rear_left]) = *shape else { return false };
        let is_on =
            |spot| self.areas_near(around(spot, SHARED), Lands::of(&[way])).any(|area| area.reaches(spot, SHARED));
        is_on(front_left.midpoint(front_right)) && is_on(rear_left.midpoint(rear_right))
    }

    fn hills_under(&self, spot: Point) -> impl Iterator<Item = &Area> {
        self.areas_near(around(spot, 0.0), Lands::HILLS).filter(move |hill| hill.contains(spot))
    }

    /// 0 on the flat. A hill rises from its edge to its middle, and each contour stands above the last.
    pub(super) fn height(&self, spot: Point) -> f64 {
        let rises = self.hills_under(spot).map(|hill| hill.distance_to_lines(spot));
        let (contours, least) = rises.fold((0.0, f64::INFINITY), |(count, least), rise| (count + 1.0, rise.min(least)));
        if contours > 0.0 { contours * CONTOUR + least } else { 0.0 }
    }

    /// Whether the ground along a line rises above both its ends.
    pub(super) fn has_crest(&self, line: Line) -> bool {
        if !self.areas_near(bounds_of([line.p0, line.p1]), Lands::HILLS).any(|hill| hill.meets(line)) {
            return false;
        }
        let (ends, steps) = (self.height(line.p0).max(self.height(line.p1)), (line.length() / SURVEY).ceil() as u32);
        // Counting contours is quicker than measuring a slope, and mostly enough.
        let is_higher = |spot| match self.hills_under(spot).count() {
            0 => false,
            contours => contours as f64 * CONTOUR > ends + SURVEY || self.height(spot) > ends + SURVEY,
        };
        (1..steps).any(|step| is_higher(line.p0.lerp(line.p1, f64::from(step) / f64::from(steps))))
    }

    /// T5: whether woods, a town or dunes lie across a line, other than those in which its ends stand.
    pub(super) fn is_screened(&self, line: Line) -> bool {
        let mut screens = self.areas_near(bounds_of([line.p0, line.p1]), Lands::SCREENS);
        screens.any(|area| area.meets(line) && !area.contains(line.p0) && !area.contains(line.p1))
    }

    /// Whether the terrain leaves a line of sight clear.
    pub(super) fn is_clear(&self, line: Line) -> bool {
        !self.is_screened(line) && !self.has_crest(line)
    }
}

/// Whether one hill is a contour of another, larger one.
fn lies_on(upper: &Area, lower: &Area) -> bool {
    upper.size() < lower.size() && upper.lines().all(|side| lower.gap_to(side.p0) <= SHARED)
}
