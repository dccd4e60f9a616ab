//! Bridges: a level span from bank to bank, and a ramp at each end.

use glam::{IVec2, Vec2, Vec3};
use rustc_hash::FxHashMap;
use sandtable_sheet::Bridge;

use super::relief::Relief;
use super::surface::Surface;

// The sizes that the models are made to.
const RISE: f32 = 0.07;
const RAMP: f32 = 0.18;
const HALF_WIDTH: f32 = 0.17;
/// The least length of level deck each way from the middle, which a stand needs to rest on.
const LEAST_REACH: f32 = 0.24;
/// How far a bridge with no ramps stands above its banks.
const SILL: f32 = 0.012;

#[derive(Clone, Copy)]
pub(super) struct Deck {
    pub middle: Vec2,
    way: Vec2,
    level: f32,
    /// How many times wider it is than its models.
    pub breadth: f32,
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
        Some(Self { middle, way, level: relief.level(cell), breadth: 1.0, ends: bridge.banks.map(end) })
    }

    /// A bridge on a free table. It has no ramps, since a base may stand anywhere along it.
    pub fn between([from, to]: [Vec2; 2], banks: f32, width: f32) -> Self {
        Self {
            middle: from.midpoint(to),
            way: (to - from).normalize_or(Vec2::X),
            level: banks + SILL - RISE,
            breadth: width / 2.0 / HALF_WIDTH,
            ends: [(from.distance(to) / 2.0, false); 2],
        }
    }

    /// The whole numbers nearest to any place that it may pass over.
    fn squares(&self) -> impl Iterator<Item = IVec2> + use<> {
        let length = self.ends[0].0.max(self.ends[1].0) + RAMP;
        let reach = self.way.abs() * length + HALF_WIDTH * self.breadth;
        let [least, most] = [self.middle - reach, self.middle + reach].map(|corner| corner.round().as_ivec2());
        (least.y..=most.y).flat_map(move |y| (least.x..=most.x).map(move |x| IVec2::new(x, y)))
    }

    /// The height of the roadway, if it passes over this place.
    fn height(&self, place: Vec2) -> Option<f32> {
        let (along, aside) = (self.way.dot(place - self.middle), self.way.perp_dot(place - self.middle));
        let (reach, lands) = self.ends[usize::from(along > 0.0)];
        let down = (along.abs() - reach).max(0.0) / RAMP;
        (aside.abs() <= HALF_WIDTH * self.breadth && down <= if lands { 1.0 } else { 0.01 })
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

/// A table's bridges, filed under all of their squares.
pub(super) struct Decks(FxHashMap<IVec2, Vec<Deck>>);

impl Decks {
    pub fn of(decks: impl IntoIterator<Item = Deck>) -> Self {
        let mut filed = FxHashMap::<_, Vec<_>>::default();
        for deck in decks {
            deck.squares().for_each(|square| filed.entry(square).or_default().push(deck));
        }
        Self(filed)
    }

    /// The height of any roadway over a place, or else of the ground.
    pub fn over(&self, place: Vec2, ground: &Surface) -> f32 {
        let decks = self.0.get(&place.round().as_ivec2()).into_iter().flatten();
        decks.filter_map(|deck| deck.height(place)).fold(ground.height(place), f32::max)
    }
}
