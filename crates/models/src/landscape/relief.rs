//! How high the ground is. Each cell has a level, which holds under its stand and is blended between stands.

use glam::Vec2;
use sandtable_rules::{Cell, Scenario};
use sandtable_sheet::Survey;

use super::cells::{Cells, STAND};
use super::lie::{Lie, eased};
use super::surface::Surface;

const HILL: f32 = 0.24;
/// The level of a hill that has hills all round it.
const SUMMIT: f32 = 0.33;
/// A hill's top is a little smaller than a stand, which looks better overhanging a slope than sunk in one.
const HILLTOP: f32 = 0.33;
/// How far beyond its level part a cell has any say in the height.
const SWAY: f32 = 0.45;
/// How far a river lies below its banks. A stand sits astride a stream, so that is hardly sunk.
const RIVER: f32 = 0.05;
const STREAM: f32 = 0.02;
/// From the shore to the top of the bank.
const BANK: f32 = 0.17;

pub(super) struct Relief {
    pub cells: Cells,
    pub survey: Survey,
    /// For each cell, the level of its ground and how far below that its water lies.
    levels: Vec<Vec2>,
}

impl Relief {
    pub fn of(scenario: &Scenario) -> Self {
        let (table, cells) = (&scenario.table, Cells::of(&scenario.table));
        let has = |cell, word| scenario.features_at(cell).any(|feature| feature.kind.look == word);
        let level = |cell: Cell| {
            let centre = Vec2::from(table.centre(cell));
            let mut around = cells.sides().map(|[a, b]| cells.at(centre + a + b));
            let ground = match has(cell, "hill") {
                true if around.all(|next| next.is_some_and(|next| has(next, "hill"))) => SUMMIT,
                true => HILL,
                false => 0.0,
            };
            let is_by_a_stream = table.neighbours(cell).iter().chain([&cell]).any(|&near| has(near, "stream"));
            Vec2::new(ground, if is_by_a_stream { STREAM } else { RIVER })
        };
        Self { cells, survey: Survey::of(scenario), levels: table.cells().map(level).collect() }
    }

    /// The height of the dry ground in the middle of a cell.
    pub fn level(&self, cell: Cell) -> f32 {
        self.levels[self.cells.index(cell)].x
    }

    pub fn offshore(&self, place: Vec2) -> f32 {
        self.survey.offshore(place.into())
    }

    fn blended(&self, place: Vec2) -> Vec2 {
        let (mut sum, mut weights) = (Vec2::ZERO, 0.0);
        for (centre, cell) in self.cells.among(place) {
            let levels = cell.map_or(Vec2::new(0.0, RIVER), |cell| self.levels[self.cells.index(cell)]);
            let gap = self.cells.beyond(place - centre, if levels.x > 0.0 { HILLTOP } else { STAND });
            if gap < 1e-4 {
                return levels;
            }
            let nearness = (SWAY - gap).max(0.0) / gap;
            let weight = nearness * nearness.sqrt();
            (sum, weights) = (sum + levels * weight, weights + weight);
        }
        if weights > 0.0 { sum / weights } else { Vec2::ZERO }
    }
}

impl Lie for Relief {
    fn height(&self, place: Vec2) -> f32 {
        let [ground, depth] = self.blended(place).into();
        ground - depth * eased(1.0 + self.offshore(place) / BANK)
    }

    fn exposure(&self, place: Vec2, surface: &Surface) -> Option<[f32; 2]> {
        (self.offshore(place) < 0.0).then(|| {
            let climb = (surface.height(place) / HILL).max(0.0);
            [4.0 * climb * (1.0 - climb).max(0.0), climb]
        })
    }
}
