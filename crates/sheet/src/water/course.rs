//! Where the water runs, worked out from which cells are wet.

use super::{Water, Wet};
use crate::network::{Network, OFF_TABLE, wander};
use crate::point::Point;
use crate::relief::Depths;

const STREAM_HALF_WIDTH: f32 = 12.5;
const MEANDER: f32 = 8.0;
const RIVER_HALF_WIDTH: f32 = 31.0;
const LAKE_HALF_WIDTH: f32 = 44.0;

pub(super) fn survey(water: &Water) -> Depths {
    let mut depths = Depths::dry(water.area().grown(30.0));
    let all = Network { centres: water.centres().collect(), middles: water.middles, diagonals: true };
    let is_broad = |&centre: &Point| !is_narrow(water, &all, centre);
    let broad = Network { centres: water.centres().filter(is_broad).collect(), ..all };
    let crossings = Wet::crossings(&water.cells);
    for &(centre, wet) in &water.cells {
        if broad.has(centre) {
            river(&broad, centre, wet, &mut depths);
            continue;
        }
        // A stream runs on to the middle of one cell of the river or lake that it comes to.
        let (mut mouths, mut links): (Vec<Point>, Vec<Point>) =
            all.links(centre).into_iter().partition(|&link| broad.has(link));
        mouths.truncate(2usize.saturating_sub(links.len()));
        links.extend(&mouths);
        let mut strands = all.strands(centre, &links, wet.is_crossing());
        strands.extend(mouths.into_iter().map(|mouth| vec![centre.towards(mouth, 0.5), mouth]));
        for pair in strands.iter().flat_map(|strand| strand.windows(2)) {
            depths.channel(
                wander(pair[0], MEANDER, &crossings),
                wander(pair[1], MEANDER, &crossings),
                STREAM_HALF_WIDTH,
            );
        }
    }
    depths.weather();
    depths
}

/// A crossing is as narrow as a stream if that is what it crosses.
fn is_narrow(water: &Water, all: &Network, centre: Point) -> bool {
    let around = all.neighbours(centre);
    let count = |kind: Wet| water.cells.iter().filter(|(other, wet)| *wet == kind && around.contains(other)).count();
    water.cells.iter().find(|(other, _)| *other == centre).is_some_and(|(_, wet)| match wet {
        Wet::Stream | Wet::Footbridge => true,
        Wet::Ford | Wet::Bridge => count(Wet::Stream) > count(Wet::Open),
        Wet::Open | Wet::Lake => false,
    })
}

fn river(broad: &Network, centre: Point, wet: Wet, depths: &mut Depths) {
    let (neighbours, pools) = (broad.neighbours(centre), broad.closed_corners(centre));
    if !pools.is_empty() {
        neighbours.iter().for_each(|&neighbour| spill(broad, centre, neighbour, depths));
    }
    for pool in pools {
        depths.pool(pool, LAKE_HALF_WIDTH);
    }
    let half_width = if wet == Wet::Lake || neighbours.is_empty() { LAKE_HALF_WIDTH } else { RIVER_HALF_WIDTH };
    for pair in broad.strands(centre, &neighbours, false).iter().flat_map(|strand| strand.windows(2)) {
        depths.channel(pair[0], pair[1], half_width);
    }
}

/// Carries open water on off the table, from two neighbouring cells at its edge.
fn spill(broad: &Network, a: Point, b: Point, depths: &mut Depths) {
    let ways_out = broad.exits(a);
    for &exit in ways_out.iter().filter(|exit| broad.exits(b).contains(exit)) {
        depths.pool([a, b, a + exit * OFF_TABLE], LAKE_HALF_WIDTH);
        depths.pool([a, a + exit * OFF_TABLE, b + exit * OFF_TABLE], LAKE_HALF_WIDTH);
    }
    if let [one, other] = ways_out[..] {
        depths.pool([a, a + one * (2.0 * OFF_TABLE), a + other * (2.0 * OFF_TABLE)], LAKE_HALF_WIDTH);
    }
}
