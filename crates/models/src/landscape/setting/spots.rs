//! Things that stand on one spot: trees, rocks and buildings.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Vec2, Vec3};
use rand::RngExt;

use super::{Plot, Pose, Setting};
use crate::landscape::cells::STAND;
use crate::landscape::footprint::Footprint;
use crate::landscape::layout::{Set, Site};

const TRIES: usize = 40;
/// The share of its spread within which a tree or a rock keeps others off, and keeps off a stand.
const CROWDING: f32 = 0.62;
const OVERHANG: f32 = 0.8;
/// The most that the ground may fall away under a building.
const FOOTING: f32 = 0.05;

impl Setting<'_> {
    /// Finds a place for one thing of a set, if there is room.
    pub(super) fn put(&mut self, set: &Set, plot: Plot) -> bool {
        let role = self.pick(set.roles);
        let Some(half) = self.stock.model(role).map(|model| model.half) else { return false };
        let size = set.scale * if set.is_building { 1.0 } else { self.chance.random_range(0.86..1.12) };
        for _ in 0..TRIES {
            let at = plot.centre + self.offset(set);
            let (reach, body) = if set.is_building {
                let way = self.frontage(set.site, at, plot);
                let walls = Footprint { middle: at, way, half: half * size - 0.01, margin: 0.0 };
                (walls, Footprint { margin: 0.015, ..walls })
            } else {
                let (way, spread) = (Vec2::from_angle(self.chance.random_range(0.0..TAU)), half.max_element() * size);
                (Footprint::round(at, spread * OVERHANG), Footprint { way, ..Footprint::round(at, spread * CROWDING) })
            };
            if self.suits(set, &reach, plot) && !self.roads.block(&body) && !self.taken.block(&body) {
                let height = self.surface.height(at);
                let stretch = if set.is_building { 1.0 } else { self.chance.random_range(0.9..1.12) };
                let scale = Vec3::new(size, size * stretch, size);
                let pose = Pose { at: Vec3::new(at.x, height, at.y), way: body.way, scale };
                self.add(role, plot, set.rank, pose, set.site == Site::Middle);
                self.taken.add(body);
                if set.is_building {
                    self.buildings.add(reach);
                }
                return true;
            }
        }
        false
    }

    /// Somewhere to try, from the centre of the cell.
    fn offset(&mut self, set: &Set) -> Vec2 {
        let sides: Vec<_> = self.relief.cells.sides().collect();
        let [from, to] = sides[self.chance.random_range(0..sides.len())];
        let [along, out]: [f32; 2] = self.chance.random();
        match set.site {
            Site::Corners => from.lerp(to, (along - 0.5).max(0.0) * 0.3) * (0.86 + 0.14 * out),
            Site::Sides | Site::Shore => from.lerp(to, along) * (0.92 + 0.08 * out),
            Site::Middle if set.is_building => from.lerp(to, along) * (0.3 + 0.36 * out),
            Site::Middle => from.lerp(to, along) * 0.66 * out.sqrt(),
        }
    }

    /// The way that a building's length lies: along the road if it is by one, or else square to its cell.
    fn frontage(&self, site: Site, at: Vec2, plot: Plot) -> Vec2 {
        let gap = |road: &&Footprint| road.middle.distance(at);
        let road = self.roads.near(at).filter(|road| gap(road) < 0.4).min_by(|a, b| gap(a).total_cmp(&gap(b)));
        let outward = match road.filter(|_| site == Site::Middle) {
            Some(road) => road.way.perp() * road.way.perp_dot(at - road.middle).signum(),
            None => {
                let step = if self.relief.cells.sides().count() == 4 { FRAC_PI_2 } else { TAU / 12.0 };
                Vec2::from_angle(((at - plot.centre).to_angle() / step).round() * step)
            }
        };
        -outward.perp()
    }

    fn suits(&self, set: &Set, reach: &Footprint, plot: Plot) -> bool {
        let (relief, cells) = (self.relief, self.relief.cells);
        let is_clear = |point: Vec2| {
            let mut others = cells.among(point).into_iter().filter(|(_, cell)| cell.is_some());
            let is_own = |cell| set.site == Site::Middle && cell == Some(plot.cell);
            others.all(|(centre, cell)| is_own(cell) || cells.beyond(point - centre, STAND) >= reach.margin)
        };
        let shore = if set.site == Site::Shore { -0.1..0.02 } else { f32::MIN..-0.04 };
        let is_level = |point| (self.surface.height(point) - self.surface.height(reach.middle)).abs() < FOOTING;
        reach.points().all(|point| {
            is_clear(point) && shore.contains(&relief.offshore(point)) && (!set.is_building || is_level(point))
        })
    }
}
