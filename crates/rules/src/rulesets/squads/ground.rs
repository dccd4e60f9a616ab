//! Q3 and T5: terrain, cover and sight.

use super::{Numbers, Squads};
use crate::table::{Line, Point, Rect, Shape, around, bounds_of};
use crate::{Feature, PieceId, Scenario, Side};

#[derive(Clone, Copy, Debug)]
pub(super) struct Ground {
    /// It shortens a move, and is cover.
    pub(super) is_difficult: bool,
    pub(super) blocks_sight: bool,
    pub(super) is_solid: bool,
}

const ROUGH: Ground = Ground { is_difficult: true, blocks_sight: false, is_solid: false };

pub(super) const TERRAIN: [(&str, Ground); 4] = [
    ("rough", ROUGH),
    ("ruins", Ground { blocks_sight: true, ..ROUGH }),
    ("woods", Ground { blocks_sight: true, ..ROUGH }),
    ("building", Ground { is_difficult: false, blocks_sight: true, is_solid: true }),
];

impl Ground {
    pub(super) fn of(scenario: &Scenario, side: Side, feature: &Feature) -> Self {
        let terrain = &Numbers::of(scenario, side).terrain;
        terrain.iter().find(|(word, _)| *word == feature.kind.word).map_or(ROUGH, |&(_, ground)| ground)
    }

    pub(super) fn summary(self) -> String {
        let effects = [
            (self.is_difficult, "shortens a move, cover"),
            (self.is_solid, "impassable"),
            (self.blocks_sight, "blocks sight through it"),
        ];
        effects.into_iter().filter_map(|(holds, effect)| holds.then_some(effect)).collect::<Vec<_>>().join(", ")
    }
}

impl Squads {
    /// Those that may come into these bounds.
    #[inline]
    pub(super) fn features(
        &self,
        side: Side,
        near: Rect,
        is_wanted: impl Fn(Ground) -> bool,
    ) -> impl Iterator<Item = &Feature> {
        let wanted = self.fixed.sieve.near(near).filter(move |&nth| is_wanted(self.fixed.ground[nth][side]));
        wanted.map(|nth| &self.field.scenario.terrain[nth])
    }

    pub(super) fn is_built_on(&self, unit: PieceId, disc: &Shape) -> bool {
        let mut buildings = self.features(self.field.side(unit), disc.bounds(), |ground| ground.is_solid);
        buildings.any(|building| building.area.holds_part_of(disc))
    }

    pub(super) fn cover_at(&self, unit: PieceId, centre: Point) -> Option<&Feature> {
        let mut difficult = self.features(self.field.side(unit), around(centre, 0.0), |ground| ground.is_difficult);
        difficult.find(|feature| feature.area.contains(centre))
    }

    pub(super) fn is_in_cover(&self, unit: PieceId) -> bool {
        self.centre(unit).is_some_and(|centre| self.cover_at(unit, centre).is_some())
    }

    /// Whether a line crosses such terrain, other than that in which its ends stand.
    pub(super) fn is_screened(&self, side: Side, line: Line, by: impl Fn(Ground) -> bool) -> bool {
        let mut areas = self.features(side, bounds_of([line.p0, line.p1]), by).map(|feature| &feature.area);
        areas.any(|area| area.meets(line) && !area.contains(line.p0) && !area.contains(line.p1))
    }

    /// A big model blocks sight, and a squad does not.
    pub(super) fn sees(&self, side: Side, from: Point, to: Point) -> bool {
        let line = Line::new(from, to);
        let mut big = self
            .field
            .near(bounds_of([from, to]))
            .filter(|&unit| self.profile(unit).is_big())
            .filter_map(|unit| self.disc(unit));
        !self.is_screened(side, line, |ground| ground.blocks_sight)
            && !big.any(|disc| disc.masks(line) && disc.gap_to(from) > 0.0 && disc.gap_to(to) > 0.0)
    }
}
