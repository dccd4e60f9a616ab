//! Red roads from town to town, white lanes between the villages, and their bridges.

use rand::RngExt;
use rand_pcg::Pcg32;

use super::rivers::Rivers;
use super::{INK, WarMap, smoothed};
use crate::canvas::Canvas;
use crate::outline::line;
use crate::point::{Point, UNIT};

/// Returns the middle of every road and lane.
pub(super) fn paint(map: &WarMap, rivers: &Rivers, chance: &mut Pcg32, canvas: &mut Canvas) -> Vec<Vec<Point>> {
    let ways = Ways { map, rivers, junctions: junctions(map, rivers, chance) };
    let [roads, lanes] =
        ways.links(chance).map(|links| links.iter().map(|&link| ways.route(link, chance)).collect::<Vec<_>>());
    for (routes, width, colour) in [(&lanes, 1.2, "#fbf4de"), (&roads, 2.2, "#c8492f")] {
        let path: String = routes.iter().map(|route| line(route)).collect();
        canvas.stroke(&path, INK, width + 0.9, 0.75);
        canvas.stroke(&path, colour, width, 1.0);
    }
    let streets = [roads, lanes].concat();
    for step in streets.iter().flat_map(|street| street.windows(2)) {
        if let Some(at) = rivers.crossing(step[0], step[1]) {
            canvas.transformed(&format!("translate({at}) rotate({})", (step[1] - step[0]).degrees()), |canvas| {
                canvas.stroke("M-6.4-4-4.6-2.2H4.6L6.4-4M-6.4 4-4.6 2.2H4.6L6.4 4", INK, 0.9, 1.0);
            });
        }
    }
    streets
}

/// Where the ways meet in each square: in its town, and on dry land.
fn junctions(map: &WarMap, rivers: &Rivers, chance: &mut Pcg32) -> Vec<Point> {
    let junction = |square: &super::Square| {
        let reach = if square.has_town && !square.has_river {
            2.0
        } else if square.has_town {
            13.0
        } else {
            24.0
        };
        let turn = chance.random_range(0.0..360.0);
        let places = (0..8u8).map(|i| square.centre + Point::polar(turn + f32::from(i) * 45.0, reach));
        let dryness = |at: &Point| rivers.distance(*at).min(30.0);
        places.max_by(|a, b| dryness(a).total_cmp(&dryness(b))).unwrap_or(square.centre)
    };
    map.squares.iter().map(junction).collect()
}

/// From the centre of a square to the centre of the next, which may be off the map.
type Link = [Point; 2];

struct Ways<'a> {
    map: &'a WarMap,
    rivers: &'a Rivers,
    junctions: Vec<Point>,
}

impl Ways<'_> {
    /// The roads, which join each town to the nearest of those before it and lead off the map from the first and the
    /// last; then the lanes.
    fn links(&self, chance: &mut Pcg32) -> [Vec<Link>; 2] {
        let (towns, beyond) = (self.map.centres(|square| square.has_town), self.map.middles().grown(UNIT));
        let mut journeys: Vec<Link> = Vec::new();
        for (i, &town) in towns.iter().enumerate() {
            let nearest = towns[..i].iter().min_by(|a, b| a.distance(town).total_cmp(&b.distance(town)));
            journeys.push([town, nearest.copied().unwrap_or(Point::new(town.x, beyond.min.y))]);
        }
        journeys.extend(towns.last().map(|&town| [town, Point::new(beyond.max.x, town.y)]));
        let is_among = |links: &[Link], [a, b]: Link| links.contains(&[a, b]) || links.contains(&[b, a]);
        let mut roads = Vec::new();
        for [mut at, to] in journeys {
            while at.distance(to) > 1.0 {
                let [x, y] = [to.x - at.x, to.y - at.y].map(|gap| gap.clamp(-UNIT, UNIT));
                let link = [at, at + Point::new(x, y)];
                if !is_among(&roads, link) {
                    roads.push(link);
                }
                at = link[1];
            }
        }
        let steps = [Point::new(UNIT, 0.0), Point::new(0.0, UNIT)];
        let mut lanes: Vec<Link> = Vec::new();
        for centre in self.map.centres(|_| true) {
            for link in steps.into_iter().flat_map(|step| [[centre, centre + step], [centre - step, centre]]) {
                if !is_among(&roads, link) && !is_among(&lanes, link) && chance.random_bool(0.42) {
                    lanes.push(link);
                }
            }
        }
        // A lane keeps out of the water, unless it has somewhere to cross to.
        lanes.retain(|link| !link.iter().all(|&end| self.map.square_at(end).is_some_and(|square| square.has_river)));
        [roads, lanes]
    }

    /// Of a few winding routes, the one that keeps driest.
    fn route(&self, link: Link, chance: &mut Pcg32) -> Vec<Point> {
        let [from, to] = link.map(|centre| {
            self.map
                .squares
                .iter()
                .position(|square| square.centre.distance(centre) < 1.0)
                .map_or(centre, |i| self.junctions[i])
        });
        let winding = |tries: u8| {
            let sway = 7.0 + 4.0 * f32::from(tries);
            let mut by = |share: f32| {
                from.towards(to, share) + Point::polar((to - from).degrees() + 90.0, chance.random_range(-sway..sway))
            };
            smoothed(&[from, by(0.25), by(0.5), by(0.75), to])
        };
        let wetness = |route: &Vec<Point>| route.iter().filter(|&&at| self.rivers.distance(at) < 9.0).count();
        (0..8).map(winding).min_by_key(wetness).unwrap_or_default()
    }
}
