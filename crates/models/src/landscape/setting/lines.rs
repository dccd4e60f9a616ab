//! Things that run in lines: walls, fences, hedges and crops.

use glam::{Vec2, Vec3};
use rand::RngExt;

use super::{Plot, Pose, Setting};
use crate::landscape::cells::STAND;
use crate::landscape::footprint::Footprint;
use crate::landscape::layout::Boundary;

const ROW_SPACING: f32 = 0.15;
/// Walls and rows are tested for obstacles at so many points.
const PACES: u8 = 20;
/// How far out from the shore a fence may go, and a rampart.
const DRY: f32 = -0.03;
const MOAT: f32 = 0.2;

impl Setting<'_> {
    pub(super) fn enclose(&mut self, boundary: &Boundary, plot: Plot) {
        let word = |cell| self.scenario.feature_at(cell).map(|feature| feature.kind.look);
        let is_shared =
            |[a, b]: &[Vec2; 2]| self.relief.cells.at(plot.centre + a + b).and_then(word) == word(plot.cell);
        let sides: Vec<_> = self.relief.cells.sides().filter(|side| boundary.divides || !is_shared(side)).collect();
        for [from, to] in sides.into_iter().map(|side| side.map(|corner| plot.centre + corner)) {
            let is_new = self.fenced.insert(((from + to) * 20.0).round().as_ivec2());
            for [from, to] in self
                .lengths(boundary.role, [from, to], if boundary.is_level { MOAT } else { DRY })
                .into_iter()
                .filter(|_| is_new)
            {
                let floor = if boundary.is_level { self.relief.level(plot.cell) - 0.02 } else { f32::MIN };
                if self.chance.random::<f32>() >= boundary.gaps {
                    self.stretch(boundary.role, plot, [from, to], floor, false);
                }
            }
        }
    }

    pub(super) fn sow(&mut self, role: &'static str, plot: Plot) {
        for row in -2..=2i8 {
            let south = f32::from(row) * ROW_SPACING;
            let is_within = |&east: &f32| self.relief.cells.beyond(Vec2::new(east, south), STAND) <= 0.0;
            let reach =
                (0..=PACES).map(|pace| STAND * f32::from(pace) / f32::from(PACES)).rfind(is_within).unwrap_or(0.0);
            for ends in self.lengths(role, [-reach, reach].map(|east| plot.centre + Vec2::new(east, south)), DRY) {
                self.stretch(role, plot, ends, f32::MIN, true);
            }
        }
    }

    /// Cuts a line into lengths that suit a model, leaving out where roads, water and buildings are.
    fn lengths(&mut self, role: &'static str, [from, to]: [Vec2; 2], offshore: f32) -> Vec<[Vec2; 2]> {
        let Some(half) = self.stock.model(role).map(|model| model.half) else { return Vec::new() };
        let is_free = |&point: &Vec2| {
            let is_on_road = self.roads.block(&Footprint::round(point, half.y.min(0.04)));
            !is_on_road
                && self.relief.offshore(point) < offshore
                && !self.buildings.block(&Footprint::round(point, 0.0))
        };
        let paces: Vec<Vec2> = (0..=PACES).map(|pace| from.lerp(to, f32::from(pace) / f32::from(PACES))).collect();
        let runs = paces.split(|point| !is_free(point)).filter_map(|run| run.first().copied().zip(run.last().copied()));
        let cut = |(from, to): (Vec2, Vec2)| {
            let count = (from.distance(to) / (2.0 * half.x) + 0.6) as u8;
            (0..count).map(move |nth| [nth, nth + 1].map(|end| from.lerp(to, f32::from(end) / f32::from(count))))
        };
        runs.flat_map(cut).collect()
    }

    fn stretch(&mut self, role: &'static str, plot: Plot, [from, to]: [Vec2; 2], floor: f32, makes_way: bool) {
        let Some(half) = self.stock.model(role).map(|model| model.half) else { return };
        let (middle, way) = (from.midpoint(to), (to - from).normalize_or(Vec2::X));
        // A length overlaps the next a little, to close the corners.
        let overlap = if makes_way { 0.0 } else { half.y / 2.0 };
        let scale = Vec3::new((from.distance(to) / 2.0 + overlap) / half.x, self.chance.random_range(0.95..1.05), 1.0);
        let at = Vec3::new(middle.x, self.surface.height(middle).max(floor), middle.y);
        self.add(role, plot, 1, Pose { at, way, scale }, makes_way);
    }
}
