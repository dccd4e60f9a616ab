//! The rivers, which wind from square to square.

use super::{WarMap, smoothed};
use crate::canvas::Canvas;
use crate::network::{Network, wander};
use crate::outline::line;
use crate::point::{Point, UNIT};

/// From a river to the top of its valley.
pub(super) const FAR: f32 = 70.0;
const WIDTH: f32 = 5.6;
const BANK: &str = "#2f6688";
const WATER: &str = "#8fc3d6";

pub(super) struct Rivers {
    reaches: Vec<Vec<Point>>,
    /// The brooks that feed a river which starts on the map.
    headwaters: Vec<Vec<Point>>,
}

impl Rivers {
    pub fn of(map: &WarMap) -> Self {
        let network =
            Network { centres: map.centres(|square| square.has_river), middles: map.middles(), diagonals: true };
        let towns = map.centres(|square| square.has_town);
        let wind = |strand: &[Point]| -> Vec<Point> {
            let meander = |point: Point| {
                let broad = wander(point, 11.0, &towns);
                broad + (wander(point * 2.7, 4.2, &[]) - point * 2.7)
            };
            smoothed(strand).into_iter().map(meander).collect()
        };
        let (mut reaches, mut headwaters) = (Vec::new(), Vec::new());
        for &centre in &network.centres {
            let links = network.links(centre);
            let mut strands = network.strands(centre, &links, towns.contains(&centre));
            let springs = match links[..] {
                [] => vec![Point::new(-1.0, -0.3), Point::new(1.0, 0.3)],
                [from] if network.way_out(centre, &links).is_none() => {
                    vec![Point::polar((centre - from).degrees(), 1.0)]
                }
                _ => Vec::new(),
            };
            for onward in springs {
                let ray = |from: Point, step: Point| (0..5u8).map(|i| from + step * f32::from(i)).collect::<Vec<_>>();
                strands.push(ray(centre, onward * 5.0));
                let brook = |turn: f32| wind(&ray(centre + onward * 20.0, Point::polar(onward.degrees() + turn, 7.0)));
                headwaters.extend([-40.0, 30.0].map(brook));
            }
            reaches.extend(strands.iter().map(|strand| wind(strand)));
        }
        Self { reaches, headwaters }
    }

    /// How far a point is from the middle of the nearest river, up to [`FAR`].
    pub fn distance(&self, point: Point) -> f32 {
        let mut least = FAR;
        for reach in &self.reaches {
            if reach[reach.len() / 2].distance(point) < least + 0.8 * UNIT {
                least = reach.iter().step_by(3).map(|middle| middle.distance(point)).fold(least, f32::min);
            }
        }
        least
    }

    /// Where a straight step crosses a river.
    pub fn crossing(&self, from: Point, to: Point) -> Option<Point> {
        let near = self.reaches.iter().filter(|reach| reach[reach.len() / 2].distance(from) < UNIT);
        near.flat_map(|reach| reach.windows(2)).find_map(|pair| {
            let (step, flow, gap) = (to - from, pair[1] - pair[0], pair[0] - from);
            let [along, down] = [gap.cross(flow), gap.cross(step)].map(|area| area / step.cross(flow));
            [along, down].iter().all(|share| (0.0..=1.0).contains(share)).then(|| from.towards(to, along))
        })
    }

    pub fn paint(&self, canvas: &mut Canvas) {
        let path = |strands: &[Vec<Point>]| strands.iter().map(|strand| line(strand)).collect::<String>();
        let reaches = path(&self.reaches);
        canvas.stroke(&reaches, "#8fb98f", 20.0, 0.2);
        canvas.stroke(&reaches, "#8fb9a8", 12.0, 0.25);
        canvas.stroke(&path(&self.headwaters), BANK, 1.2, 1.0);
        canvas.stroke(&reaches, BANK, WIDTH + 1.5, 1.0);
        canvas.stroke(&reaches, WATER, WIDTH, 1.0);
        canvas.stroke(&reaches, "#bfe0e6", 1.6, 0.8);
    }
}
