//! Setting out the scenery: finding each thing a place that is dry, off the roads and clear of other cells' stands.

mod lines;
mod spots;

use glam::{IVec2, Vec2, Vec3};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use rustc_hash::FxHashSet;
use sandtable_rules::{Cell, Scenario};
use sandtable_sheet::Survey;

use super::Scenery;
use super::bridge::Deck;
use super::footprint::{Footprint, Footprints};
use super::layout::{self, Layout};
use super::relief::Relief;
use super::stock::Stock;
use super::surface::Surface;

pub(super) struct Setting<'a> {
    scenario: &'a Scenario,
    relief: &'a Relief,
    surface: &'a Surface,
    stock: Stock,
    chance: Pcg32,
    roads: Footprints,
    taken: Footprints,
    buildings: Footprints,
    /// The sides of cells that have a boundary, by their middles.
    fenced: FxHashSet<IVec2>,
    placed: Vec<Placed>,
}

struct Placed {
    scenery: Scenery,
    rank: f32,
    triangles: usize,
}

/// One cell of a feature, or of open ground.
#[derive(Clone, Copy)]
struct Plot {
    cell: Cell,
    centre: Vec2,
    feature: Option<usize>,
    /// How many things had been placed before it was begun.
    begun_at: usize,
}

impl<'a> Setting<'a> {
    pub fn new(scenario: &'a Scenario, relief: &'a Relief, surface: &'a Surface) -> Self {
        let mut roads = Footprints::default();
        let on_terrain = scenario.table.cells().filter(|&cell| scenario.feature_at(cell).is_some());
        for strand in on_terrain.flat_map(|cell| relief.survey.road(scenario.table.centre(cell))) {
            for pair in strand.windows(2) {
                roads.add(Footprint::line(pair[0].into(), pair[1].into(), Survey::ROAD_WIDTH / 2.0));
            }
        }
        let (stock, chance) = (Stock::of(scenario), Pcg32::seed_from_u64(1913));
        let (taken, buildings, fenced, placed) = Default::default();
        Self { scenario, relief, surface, stock, chance, roads, taken, buildings, fenced, placed }
    }

    /// Sets everything out, and then thins it to about so many triangles. Each cell keeps the first thing put in it.
    pub fn finish(mut self, decks: &[Deck], triangles: usize) -> Vec<Scenery> {
        let scenario = self.scenario;
        decks.iter().for_each(|deck| self.bridge(deck));
        let mut features: Vec<_> =
            scenario.terrain.iter().map(|feature| layout::of(feature.kind.look)).enumerate().collect();
        // What is built has first call on the ground.
        features.sort_by_key(|(_, layout)| (layout.boundary.is_none(), layout.sets.iter().all(|set| set.rank > 1)));
        let mut is_first_place = true;
        for (index, layout) in features {
            let cells = &scenario.terrain[index].cells;
            if let Some(landmark) = layout.landmark.filter(|_| cells.len() > 1 || is_first_place) {
                is_first_place = false;
                cells.iter().any(|&cell| self.put(&landmark, self.plot(cell, Some(index))));
            }
            cells.iter().for_each(|&cell| self.lay_out(layout, self.plot(cell, Some(index))));
        }
        for cell in scenario.table.cells().filter(|&cell| scenario.feature_at(cell).is_none()) {
            self.lay_out(&layout::OPEN, self.plot(cell, None));
        }
        self.placed.sort_by(|a, b| a.rank.total_cmp(&b.rank));
        let mut total = 0;
        let is_kept = |placed: &Placed| {
            total += placed.triangles;
            placed.rank == 0.0 || total <= triangles
        };
        self.placed.into_iter().take_while(is_kept).map(|placed| placed.scenery).collect()
    }

    fn plot(&self, cell: Cell, feature: Option<usize>) -> Plot {
        Plot { cell, centre: self.scenario.table.centre(cell).into(), feature, begun_at: self.placed.len() }
    }

    fn lay_out(&mut self, layout: &Layout, plot: Plot) {
        for set in layout.sets {
            for _ in 0..(set.count + self.chance.random::<f32>()) as usize {
                if !self.put(set, plot) {
                    break;
                }
            }
        }
        if let Some(boundary) = &layout.boundary {
            self.enclose(boundary, plot);
        }
        if !layout.crops.is_empty() {
            let crop = self.pick(layout.crops);
            self.sow(crop, plot);
        }
    }

    fn pick(&mut self, roles: &[&'static str]) -> &'static str {
        roles[self.chance.random_range(0..roles.len())]
    }

    fn add(&mut self, role: &'static str, plot: Plot, rank: u8, pose: Pose, makes_way: bool) {
        let Some(model) = self.stock.model(role) else { return };
        let is_essential = rank == 0 || rank <= 2 && self.placed.len() == plot.begun_at;
        let rank = if is_essential { 0.0 } else { f32::from(rank) + self.chance.random::<f32>() };
        let Pose { at, way, scale } = pose;
        let (feature, makes_way) = (plot.feature, makes_way.then_some(plot.cell));
        let scenery = Scenery { model: model.id, at, turn: -way.to_angle(), scale, feature, makes_way };
        self.placed.push(Placed { scenery, rank, triangles: model.triangles });
    }

    fn bridge(&mut self, deck: &Deck) {
        let Some(cell) = self.relief.cells.at(deck.middle) else { return };
        let crossing = self.scenario.feature_at(cell);
        let feature = crossing.and_then(|crossing| self.scenario.terrain.element_offset(crossing));
        for section in deck.sections() {
            let Some(model) = self.stock.model(section.role) else { continue };
            let scale = Vec3::ONE.with_x(section.length / 2.0 / model.half.x);
            let pose = Pose { at: section.at, way: section.way, scale };
            self.add(section.role, self.plot(cell, feature), 0, pose, section.makes_way);
            let (middle, half) = (Vec2::new(section.at.x, section.at.z), section.way * section.length / 2.0);
            self.roads.add(Footprint::line(middle - half, middle + half, model.half.y));
        }
    }
}

/// Where a model stands, the way that its length lies, and how it is stretched.
struct Pose {
    at: Vec3,
    way: Vec2,
    scale: Vec3,
}
