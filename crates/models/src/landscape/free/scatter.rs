//! Setting out a free table's scenery: within its outlines, and clear of the water, the roads and the buildings.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Vec2, Vec3};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use sandtable_rules::{Cell, Scenario};

use super::layout::{self, Set};
use super::tract::{Tract, lengths};
use super::{BANK, Land, WAYS, works};
use crate::landscape::Scenery;
use crate::landscape::bridge::Deck;
use crate::landscape::footprint::{Footprint, Footprints};
use crate::landscape::stock::Stock;
use crate::landscape::surface::Surface;

/// The most places that are tried for one set in one feature, and how many for a thing that there is only one of.
const MOST_TRIES: f32 = 4000.0;
const TRIES_FOR_ONE: u16 = 60;
/// The share of its reach that a plant or a stone keeps to itself, and half the lane between two houses.
const ELBOW_ROOM: f32 = 0.7;
const ALLEY: f32 = 0.025;
/// The distance between two clumps of reeds along a shore, on average.
const REEDS: f32 = 0.9;
/// No base ever stands on these.
const IMPASSABLE: &[&str] = &["building", "cliff"];

pub(in crate::landscape) struct Scatter<'a> {
    land: &'a Land,
    surface: &'a Surface,
    stock: Stock,
    chance: Pcg32,
    taken: Footprints,
    /// Each with its rank and its triangles.
    placed: Vec<(Scenery, f32, usize)>,
}

impl<'a> Scatter<'a> {
    pub fn new(scenario: &Scenario, land: &'a Land, surface: &'a Surface) -> Self {
        let (stock, chance) = (Stock::of(scenario), Pcg32::seed_from_u64(1885));
        Self { land, surface, stock, chance, taken: Footprints::default(), placed: Vec::new() }
    }

    /// Sets everything out, and then thins it to about so many triangles.
    pub fn finish(mut self, bridges: &[(usize, Deck)], triangles: usize) -> Vec<Scenery> {
        for (feature, deck) in bridges {
            for section in deck.sections() {
                let (place, size) = (Vec2::new(section.at.x, section.at.z), Vec2::new(section.length, deck.breadth));
                if let Some(thing) = self.stretch(section.role, place, section.way, size, *feature) {
                    (thing.at, thing.scale.y) = (section.at, 1.0);
                    thing.makes_way = thing.makes_way.filter(|_| section.makes_way);
                }
            }
        }
        let mut tracts: Vec<_> = self.land.tracts.iter().collect();
        // What is built has first call on the ground.
        tracts.sort_by_key(|tract| !layout::of(tract.word).sets.iter().any(|set| set.is_built));
        tracts.into_iter().for_each(|tract| self.lay_out(tract));
        self.strew(&layout::OPEN, None, 5.0);
        self.placed.sort_by(|a, b| a.1.total_cmp(&b.1));
        let mut total = 0;
        let is_kept = |(_, _, own): &(Scenery, f32, usize)| {
            total += own;
            total <= triangles
        };
        self.placed.into_iter().take_while(is_kept).map(|(thing, ..)| thing).collect()
    }

    fn lay_out(&mut self, tract: &Tract) {
        let layout = layout::of(tract.word);
        if let Some((role, scale, gaps)) = layout.boundary {
            self.enclose(tract, role, scale, gaps);
        }
        for (rank, set) in (1u8..).zip(layout.sets) {
            self.strew(set, Some(tract), f32::from(rank));
        }
        if tract.is(&["river", "waterway"]) {
            for [from, to] in tract.lines().flat_map(|line| lengths(line, REEDS)) {
                let is_right = tract.verge.is_some() && self.chance.random();
                let out = (to - from).normalize_or_zero().perp() * if is_right { 1.0 } else { -1.0 };
                let place = from.lerp(to, self.chance.random()) + out * (tract.verge.unwrap_or(0.0) + BANK);
                self.put(&layout::SHORE, None, place, 4.0);
            }
        }
    }

    fn enclose(&mut self, tract: &Tract, role: &'static str, scale: f32, gaps: f32) {
        let Some(model) = self.stock.model(role) else { return };
        let half = model.half * scale;
        for [from, to] in tract.lines().flat_map(|line| lengths(line, 2.0 * model.half.x)) {
            let way = (to - from).normalize_or(Vec2::X);
            let [from, to] = [from, to].map(|end| end + way.perp() * half.y / 2.0);
            let footprint = Footprint::line(from, to, half.y);
            if self.chance.random::<f32>() >= gaps && footprint.points().all(|point| self.is_clear(point, 0.01, None)) {
                self.stretch(role, footprint.middle, way, Vec2::new(from.distance(to), scale), tract.feature);
                self.taken.add(footprint);
            }
        }
    }

    /// Adds a model that is stretched to a length, and otherwise scaled.
    fn stretch(
        &mut self,
        role: &'static str,
        place: Vec2,
        way: Vec2,
        size: Vec2,
        feature: usize,
    ) -> Option<&mut Scenery> {
        let model = self.stock.model(role)?;
        let thing = Scenery {
            model: model.id,
            at: Vec3::new(place.x, self.surface.height(place), place.y),
            turn: -way.to_angle(),
            scale: Vec3::new(size.x / 2.0 / model.half.x, size.y, size.y),
            feature: Some(feature),
            makes_way: Some(square(place)),
        };
        self.placed.push((thing, 0.0, model.triangles));
        self.placed.last_mut().map(|(thing, ..)| thing)
    }

    /// Over a tract, or else over the whole table.
    fn strew(&mut self, set: &Set, tract: Option<&Tract>, rank: f32) {
        let (least, most) = tract.map_or((self.land.least, self.land.most), |tract| (tract.least, tract.most));
        let area = (most - least).element_product();
        for _ in 0..set.tries.map_or(TRIES_FOR_ONE, |tries| (tries * area).ceil().min(MOST_TRIES) as u16) {
            let place = least + (most - least) * Vec2::new(self.chance.random(), self.chance.random());
            if self.put(set, tract, place, rank) && set.tries.is_none() {
                break;
            }
        }
    }

    fn put(&mut self, set: &Set, tract: Option<&Tract>, place: Vec2, rank: f32) -> bool {
        let role = set.roles[self.chance.random_range(0..set.roles.len())];
        let Some(model) = self.stock.model(role) else { return false };
        let (scale, mut turn) = (set.scale * self.chance.random_range(0.85..1.15), self.chance.random_range(0.0..TAU));
        let mut footprint = Footprint::round(place, model.half.max_element() * scale * ELBOW_ROOM);
        if let Some([from, to]) = tract.filter(|_| set.is_built).and_then(longest_side) {
            turn = (to - from).to_angle() + (turn / FRAC_PI_2).floor() * FRAC_PI_2;
            footprint =
                Footprint { middle: place, way: Vec2::from_angle(turn), half: model.half * scale, margin: ALLEY };
        }
        let fits = |point: Vec2| {
            tract.is_none_or(|tract| tract.depth(point) > footprint.margin)
                && self.is_clear(point, footprint.margin, tract)
        };
        if !footprint.points().all(fits) || self.taken.block(&footprint) {
            return false;
        }
        let floor = match tract.filter(|tract| tract.word == "building") {
            Some(building) => works::roof(building, self.surface),
            None => footprint.points().map(|point| self.surface.height(point)).fold(f32::MAX, f32::min),
        };
        let thing = Scenery {
            model: model.id,
            at: Vec3::new(place.x, floor, place.y),
            turn: -turn,
            scale: Vec3::splat(scale),
            feature: tract.map(|tract| tract.feature),
            makes_way: (!tract.is_some_and(|tract| tract.is(IMPASSABLE))).then(|| square(place)),
        };
        self.placed.push((thing, rank + self.chance.random::<f32>(), model.triangles));
        self.taken.add(footprint);
        true
    }

    /// Whether a place is on the table, and by a margin out of the water, the ways and any building but its own.
    fn is_clear(&self, place: Vec2, margin: f32, own: Option<&Tract>) -> bool {
        let Land { tracts, least, most, survey, .. } = self.land;
        let is_other = |tract: &&Tract| own.is_none_or(|own| own.feature != tract.feature);
        let is_barred = |tract: &&Tract| tract.is(WAYS) || tract.word == "building";
        place.cmpge(*least).all()
            && place.cmple(*most).all()
            && survey.offshore(place.into()) < -margin.min(BANK)
            && tracts.iter().filter(is_other).filter(is_barred).all(|tract| tract.depth(place) < -margin)
    }
}

fn longest_side(tract: &Tract) -> Option<[Vec2; 2]> {
    tract.lines().max_by(|a, b| a[0].distance(a[1]).total_cmp(&b[0].distance(b[1])))
}

/// The unseen square that a place is in.
fn square(place: Vec2) -> Cell {
    Cell::new(place.x.round() as u8, place.y.round() as u8)
}
