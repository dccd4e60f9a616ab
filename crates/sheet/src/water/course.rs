//! Where the water runs, worked out from which cells are wet.

use super::Water;
use super::depths::Depths;
use crate::bounds::Area;
use crate::point::{Point, UNIT};

const RIVER_HALF_WIDTH: f32 = 31.0;
const LAKE_HALF_WIDTH: f32 = 44.0;
/// Far enough from an outermost cell to pass under the frame.
const OFF_TABLE: f32 = 1.6 * UNIT;

pub(super) fn survey(water: &Water) -> Depths {
    let mut depths = Depths::dry(water.area().grown(30.0));
    for centre in water.centres() {
        let neighbours: Vec<Point> = water.centres().filter(|other| other.adjoins(centre)).collect();
        let pools = pools(water, centre, &neighbours);
        let exits = exits(water.middles, centre);
        if !pools.is_empty() {
            neighbours.iter().for_each(|&neighbour| spill(water.middles, centre, neighbour, &mut depths));
        }
        for &pool in &pools {
            depths.pool(pool, LAKE_HALF_WIDTH);
        }
        let mut ways = neighbours;
        // A river that ends at the edge of the table carries on, as straight as it can.
        if let [upstream] = ways[..] {
            let onward = centre - upstream;
            let exit = exits.into_iter().filter(|exit| exit.dot(onward) > -1.0);
            if let Some(exit) = exit.max_by(|a, b| a.dot(onward).total_cmp(&b.dot(onward))) {
                ways.push(centre + exit * UNIT);
                depths.channel(centre + exit * (UNIT / 2.0), centre + exit * OFF_TABLE, RIVER_HALF_WIDTH);
            }
        }
        river(centre, &ways, &mut depths);
    }
    depths.weather();
    depths
}

/// The water within one cell, from the middle of each edge that it crosses.
fn river(centre: Point, ways: &[Point], depths: &mut Depths) {
    let edges: Vec<Point> = ways.iter().map(|&way| centre.towards(way, 0.5)).collect();
    match edges[..] {
        [] => depths.channel(centre, centre, LAKE_HALF_WIDTH),
        [from, to] => {
            let bend = |step: u8| {
                let share = f32::from(step) / 6.0;
                from.towards(centre, share).towards(centre.towards(to, share), share)
            };
            (0..6).for_each(|step| depths.channel(bend(step), bend(step + 1), RIVER_HALF_WIDTH));
        }
        _ => edges.iter().for_each(|&edge| depths.channel(centre, edge, RIVER_HALF_WIDTH)),
    }
}

/// The corners of this cell that are wet all round: three hexes, or four squares.
fn pools(water: &Water, centre: Point, neighbours: &[Point]) -> Vec<[Point; 3]> {
    let pairs = neighbours.iter().enumerate().flat_map(|(i, &a)| neighbours[..i].iter().map(move |&b| (a, b)));
    let is_closed = |&(a, b): &(Point, Point)| {
        let is_square = (a - centre).dot(b - centre).abs() < UNIT;
        a.adjoins(b) || is_square && water.centres().any(|other| other.distance(a + b - centre) < 1.0)
    };
    pairs.filter(is_closed).map(|(a, b)| [centre, a, b]).collect()
}

/// Carries open water on off the table, from two neighbouring cells at its edge.
fn spill(middles: Area, a: Point, b: Point, depths: &mut Depths) {
    let ways_out = exits(middles, a);
    for &exit in ways_out.iter().filter(|exit| exits(middles, b).contains(exit)) {
        depths.pool([a, b, a + exit * OFF_TABLE], LAKE_HALF_WIDTH);
        depths.pool([a, a + exit * OFF_TABLE, b + exit * OFF_TABLE], LAKE_HALF_WIDTH);
    }
    if let [one, other] = ways_out[..] {
        depths.pool([a, a + one * (2.0 * OFF_TABLE), a + other * (2.0 * OFF_TABLE)], LAKE_HALF_WIDTH);
    }
}

/// The directions in which the table ends at this cell.
fn exits(middles: Area, centre: Point) -> Vec<Point> {
    let sides = [
        (centre.y - middles.min.y, Point::new(0.0, -1.0)),
        (middles.max.y - centre.y, Point::new(0.0, 1.0)),
        (centre.x - middles.min.x, Point::new(-1.0, 0.0)),
        (middles.max.x - centre.x, Point::new(1.0, 0.0)),
    ];
    // Every other row of hexes stops half a cell short.
    sides.into_iter().filter(|(gap, _)| *gap < 0.6 * UNIT).map(|(_, exit)| exit).collect()
}
