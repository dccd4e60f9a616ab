//! The table as it is being laid out.

use crate::generator::{Expanse, Tracing};
use crate::rulesets::colonial::profile::{BASE_WIDTH, paces};
use crate::rulesets::colonial::terrain::{Land, Lands};
use crate::table::{Point, Shape};
use crate::{Edge, Table};

/// C3: the defender always takes the widest that he may.
const FLOOD_PLAIN: f64 = paces(200);
/// C4: what may lie on it. A river crosses it to reach the waterway.
const FLOODABLE: Lands =
    Lands::of(&[Land::Marsh, Land::MudFlats, Land::Town, Land::Road, Land::Railway, Land::Wadi, Land::River]);
/// Tries at finding a place for a feature, before it is discarded.
pub(super) const TRIES: u8 = 40;

pub(super) struct Plot {
    pub(super) land: Land,
    pub(super) name: Option<String>,
    pub(super) tracing: Tracing,
}

/// C4: from 0 in the north-west, clockwise.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Quarter(pub(super) usize);

impl Quarter {
    pub(super) const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    /// The two that it lies against.
    pub(super) fn edges(self) -> [Edge; 2] {
        [Edge::ALL[(self.0 + 3) % 4], Edge::ALL[self.0]]
    }
}

pub(super) struct Survey {
    pub(super) table: Table,
    pub(super) size: [f64; 2],
    pub(super) plots: Vec<Plot>,
    /// The edge that a waterway lies along.
    pub(super) coast: Option<Edge>,
}

impl Survey {
    pub(super) fn bare(size: [f64; 2]) -> Self {
        // No square of it is ever used.
        Self { table: Table::free(size, size[0]), size, plots: Vec::new(), coast: None }
    }

    pub(super) fn find(&self, land: Land) -> Option<&Tracing> {
        self.plots.iter().find(|plot| plot.land == land).map(|plot| &plot.tracing)
    }

    /// Whatever any part of a base would be in.
    pub(super) fn under(&self, shape: &Shape) -> Lands {
        let plots = self.plots.iter().filter(|plot| plot.tracing.area.holds_part_of(shape));
        plots.fold(Lands::default(), |lands, plot| lands.with(plot.land))
    }

    pub(super) fn quarter_of(&self, at: Point) -> Quarter {
        let (is_east, is_south) = (2.0 * at.x > self.size[0], 2.0 * at.y > self.size[1]);
        Quarter([[0, 1], [3, 2]][usize::from(is_south)][usize::from(is_east)])
    }

    /// From an edge of the table itself. It is negative beyond that edge.
    pub(super) fn depth(&self, at: Point, edge: Edge) -> f64 {
        self.table.baseline(edge).0.sees(at).1.round()
    }

    /// C3: from an edge, or from the shore if the waterway lies along it.
    pub(super) fn inland(&self, at: Point, edge: Edge) -> f64 {
        let waterway = self.find(Land::Waterway).filter(|_| self.coast == Some(edge));
        waterway.map_or_else(|| self.depth(at, edge), |water| water.area.gap_to(at))
    }

    /// The waterway's outline but for its two corners of the table.
    pub(super) fn shore(&self) -> Option<&[Point]> {
        self.find(Land::Waterway).and_then(|water| water.points.get(2..))
    }

    pub(super) fn keeps_from_the_edges(&self, tracing: &Tracing, gap: f64) -> bool {
        Edge::ALL.into_iter().all(|edge| tracing.points.iter().all(|&at| self.depth(at, edge) >= gap))
    }

    /// C4: whether a feature would be a base width from all the others, but for those that it `may_meet`.
    pub(super) fn has_room(&self, land: Land, tracing: &Tracing, may_meet: impl Fn(&Plot) -> bool) -> bool {
        let gap = |other: Land| {
            let is_flooded = |water, beside| water == Land::Waterway && !FLOODABLE.has(beside);
            if is_flooded(land, other) || is_flooded(other, land) { FLOOD_PLAIN } else { BASE_WIDTH }
        };
        self.plots.iter().all(|plot| may_meet(plot) || !plot.tracing.is_near(tracing, gap(plot.land)))
    }

    /// The table and its terrain, as TOML.
    pub(super) fn sections(&self) -> Vec<String> {
        let terrain = self.plots.iter().map(|plot| plot.tracing.section(plot.land.word(), plot.name.as_deref()));
        Expanse::new(self.size).sections().into_iter().chain(terrain).collect()
    }
}
