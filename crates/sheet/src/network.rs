//! How the cells of a road, a river or a range of hills join up.

use crate::bounds::Area;
use crate::point::{Point, UNIT};

/// Far enough from an outermost cell to pass under the frame.
pub(crate) const OFF_TABLE: f32 = 1.6 * UNIT;
const STEPS: u8 = 6;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Network {
    pub centres: Vec<Point>,
    /// The area that the centres of all the table's cells cover.
    pub middles: Area,
    /// Squares that touch only at a corner are joined.
    pub diagonals: bool,
}

impl Network {
    pub fn has(&self, point: Point) -> bool {
        self.centres.iter().any(|centre| centre.distance(point) < 1.0)
    }

    /// The cells that share an edge with this one, or a corner that no other cell leads round.
    pub fn neighbours(&self, centre: Point) -> Vec<Point> {
        let is_diagonal = |other: Point| {
            let step = other - centre;
            [step.x, step.y].iter().all(|length| (length.abs() - UNIT).abs() < 1.0)
                && !self.has(Point::new(centre.x, other.y))
                && !self.has(Point::new(other.x, centre.y))
        };
        self.centres
            .iter()
            .copied()
            .filter(|&other| other.adjoins(centre) || self.diagonals && is_diagonal(other))
            .collect()
    }

    /// The neighbours that a thin line runs to. Of three hexes that all touch, one link is left out:
    /// the least straight of those that would leave no dead end.
    pub fn links(&self, centre: Point) -> Vec<Point> {
        let worth = |a: Point, b: Point| {
            let straight = u8::from(self.has(a + (a - b))) + u8::from(self.has(b + (b - a)));
            let is_vital = [a, b].iter().any(|&end| self.neighbours(end).len() == 2);
            (is_vital, straight, (a.y + b.y) as i32, (a.x + b.x) as i32)
        };
        let neighbours = self.neighbours(centre);
        let is_needless = |next: Point| {
            let mut thirds = neighbours.iter().filter(|third| third.adjoins(next) && third.adjoins(centre));
            thirds.any(|&third| worth(centre, next) < worth(centre, third).min(worth(next, third)))
        };
        neighbours.iter().copied().filter(|&next| !is_needless(next)).collect()
    }

    /// A line that ends at the edge of the table carries on, as straight as it can, in this direction.
    pub fn way_out(&self, centre: Point, links: &[Point]) -> Option<Point> {
        let [from] = links else { return None };
        let onward = centre - *from;
        let exits = self.exits(centre).into_iter().filter(|exit| exit.dot(onward) > -1.0);
        exits.max_by(|a, b| a.dot(onward).total_cmp(&b.dot(onward)))
    }

    /// The directions in which the table ends at this cell.
    pub fn exits(&self, centre: Point) -> Vec<Point> {
        let Area { min, max } = self.middles;
        let sides = [
            (centre.y - min.y, Point::new(0.0, -1.0)),
            (max.y - centre.y, Point::new(0.0, 1.0)),
            (centre.x - min.x, Point::new(-1.0, 0.0)),
            (max.x - centre.x, Point::new(1.0, 0.0)),
        ];
        // Every other row of hexes stops half a cell short.
        sides.into_iter().filter(|(gap, _)| *gap < 0.6 * UNIT).map(|(_, exit)| exit).collect()
    }

    /// The corners of this cell that the network surrounds: three hexes, or four squares.
    pub fn closed_corners(&self, centre: Point) -> Vec<[Point; 3]> {
        let around: Vec<Point> = self.centres.iter().copied().filter(|other| other.adjoins(centre)).collect();
        let pairs = around.iter().enumerate().flat_map(|(i, &a)| around[..i].iter().map(move |&b| (a, b)));
        let is_closed = |&(a, b): &(Point, Point)| {
            let is_square = (a - centre).dot(b - centre).abs() < UNIT;
            a.adjoins(b) || is_square && self.has(a + b - centre)
        };
        pairs.filter(is_closed).map(|(a, b)| [centre, a, b]).collect()
    }

    /// The lines within one cell, each from halfway to a link. A `pinned` bend passes through the centre, where a
    /// road and a stream can meet.
    pub fn strands(&self, centre: Point, links: &[Point], pinned: bool) -> Vec<Vec<Point>> {
        let way_out = self.way_out(centre, links);
        let ways = links.iter().copied().chain(way_out.map(|exit| centre + exit * UNIT));
        let edges: Vec<Point> = ways.map(|way| centre.towards(way, 0.5)).collect();
        let straight = |from: Point, to: Point| bend(from, from.towards(to, 0.5), to);
        let mut strands = match edges[..] {
            [] => vec![vec![centre, centre]],
            [from, to] if pinned => {
                let lead = (to - from) * (30.0 / from.distance(to));
                vec![bend(from, centre - lead, centre), bend(to, centre + lead, centre)]
            }
            [from, to] => vec![bend(from, centre, to)],
            _ => edges.iter().map(|&edge| straight(edge, centre)).collect(),
        };
        strands.extend(way_out.map(|exit| straight(centre + exit * (UNIT / 2.0), centre + exit * OFF_TABLE)));
        strands
    }
}

/// Moves a point of a line a little to one side or the other, except near the `pins`, where lines meet.
pub(crate) fn wander(point: Point, by: f32, pins: &[Point]) -> Point {
    let freedom = pins.iter().map(|pin| pin.distance(point) / 70.0).fold(1.0, f32::min);
    let Point { x, y } = point;
    point + Point::new((y * 0.044 + x * 0.017).sin(), (x * 0.041 - y * 0.014).sin()) * (by * freedom)
}

fn bend(from: Point, by: Point, to: Point) -> Vec<Point> {
    let at = |share: f32| from.towards(by, share).towards(by.towards(to, share), share);
    (0..=STEPS).map(|step| at(f32::from(step) / f32::from(STEPS))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn network(cells: &[[f32; 2]], diagonals: bool) -> Network {
        let middles = Area { min: Point::ORIGIN, max: Point::from_table([6.0, 6.0]) };
        Network { centres: cells.iter().copied().map(Point::from_table).collect(), middles, diagonals }
    }

    #[test]
    fn a_diagonal_is_a_link_only_where_allowed_and_needed() {
        let links = |cells, diagonals| network(cells, diagonals).links(Point::from_table([1.0, 1.0])).len();
        assert_eq!(links(&[[1.0, 1.0], [2.0, 2.0]], true), 1);
        assert_eq!(links(&[[1.0, 1.0], [2.0, 2.0]], false), 0);
        assert_eq!(links(&[[1.0, 1.0], [2.0, 1.0], [2.0, 2.0]], true), 1);
    }

    #[test]
    fn a_side_road_on_hexes_joins_once_and_leaves_the_main_road_straight() {
        let roads = network(&[[1.0, 2.0], [2.0, 2.0], [3.0, 2.0], [4.0, 2.0], [2.5, 2.866], [3.0, 3.732]], false);
        assert_eq!(roads.links(roads.centres[4]).len(), 2);
        assert!(roads.links(roads.centres[1]).contains(&roads.centres[2]));
    }
}
