//! Bridges: a level span from bank to bank, and a ramp at each end.

use glam::{Vec2, Vec3};
use sandtable_rules::Cell;
use sandtable_sheet::Bridge;

use super::relief::Relief;

// The sizes that the models are made to.
const RISE: f32 = 0.07;
const RAMP: f32 = 0.18;
const HALF_WIDTH: f32 = 0.17;
/// The least length of level deck each way from the middle, which a stand needs to rest on.
const LEAST_REACH: f32 = 0.24;

#[derive(Clone, Copy)]
pub(super) struct Deck {
    pub cell: Cell,
    middle: Vec2,
    way: Vec2,
    level: f32,
    /// How far the level part goes behind and ahead, and whether it then comes down to a bank.
    ends: [(f32, bool); 2],
}

/// One model of a bridge, whose length lies along `way`.
pub(super) struct Section {
    pub role: &'static str,
    pub at: Vec3,
    pub way: Vec2,
    pub length: f32,
    /// It would stick up through a stand.
    pub makes_way: bool,
}

impl Deck {
    pub fn of(bridge: &Bridge, relief: &Relief) -> Option<Self> {
        let (middle, way) = (Vec2::from(bridge.middle), Vec2::from_angle(bridge.degrees.to_radians()));
        let cell = relief.cells.at(middle)?;
        let end = |bank: Option<f32>| bank.map_or((0.5, false), |bank| ((bank + 0.02).clamp(LEAST_REACH, 0.5), true));
        Some(Self { cell, middle, way, level: relief.level(cell), ends: bridge.banks.map(end) })
    }

    /// The height of the roadway, if it passes over this place.
    pub fn height(&self, place: Vec2) -> Option<f32> {
        let (along, aside) = (self.way.dot(place - self.middle), self.way.perp_dot(place - self.middle));
        let (reach, lands) = self.ends[usize::from(along > 0.0)];
        let down = (along.abs() - reach).max(0.0) / RAMP;
        (aside.abs() <= HALF_WIDTH && down <= if lands { 1.0 } else { 0.01 })
            .then_some(self.level + RISE * (1.0 - down))
    }

    pub fn sections(&self) -> Vec<Section> {
        let section = |role, along: f32, way, length, makes_way| {
            let at = self.middle + self.way * along;
            Section { role, at: Vec3::new(at.x, self.level, at.y), way, length, makes_way }
        };
        let [(behind, _), (ahead, _)] = self.ends;
        let (middle, length) = ((ahead - behind) / 2.0, ahead + behind);
        let mut sections =
            vec![section("span", middle, self.way, length, false), section("parapet", middle, self.way, length, true)];
        for ((reach, _), sign) in self.ends.into_iter().zip([-1.0, 1.0]).filter(|((_, lands), _)| *lands) {
            sections.push(section("ramp", sign * (reach + RAMP / 2.0), self.way * sign, RAMP, false));
        }
        sections
    }
}
