//! Trees, houses, rocks and reeds, set out over a cell.

use rand::RngExt;
use rand_pcg::Pcg32;

use super::Plot;
use crate::assets::Asset;
use crate::canvas::Canvas;
use crate::point::Point;
use crate::road;

const TRIES: usize = 160;

/// How the props of one name are set out.
pub(super) struct Spread<'a> {
    pub name: &'a str,
    /// A prop that takes the place of the northernmost.
    pub landmark: Option<&'a str>,
    /// From the edge of the cell to the middle of a prop.
    pub inset: f32,
    /// The least distance between two.
    pub gap: f32,
    /// How far the middle of one keeps from a road.
    pub radius: f32,
}

impl Spread<'_> {
    pub fn paint(&self, plot: &Plot, chance: &mut Pcg32, canvas: &mut Canvas) {
        let props = Asset::props(self.name);
        let mut places = self.places(plot, chance);
        places.sort_by(|a, b| a.y.total_cmp(&b.y));
        let mut turn = usize::from(plot.variant);
        let mut places = places.into_iter();
        if let Some(landmark) = self.landmark.and_then(|name| Asset::props(name).pop())
            && let Some(at) = places.next()
        {
            canvas.stamp(&landmark, at, 1.1);
        }
        for at in places {
            turn += chance.random_range(1..3);
            if let Some(prop) = props.iter().cycle().nth(turn) {
                canvas.stamp(prop, at, chance.random_range(0.88..1.1));
            }
        }
    }

    /// The corners are filled first and then the sides, since that is what a counter leaves in sight.
    fn places(&self, plot: &Plot, chance: &mut Pcg32) -> Vec<Point> {
        let corners = plot.shape.corners(Point::ORIGIN, self.inset);
        let is_off_road =
            |at: Point| plot.road.iter().flatten().all(|middle| middle.distance(at) > road::HALF_WIDTH + self.radius);
        let mut places = Vec::<Point>::new();
        for attempt in 0..TRIES {
            let [from, to] = [attempt, attempt + 1].map(|corner| corners[corner % corners.len()]);
            let [along, out]: [f32; 2] = chance.random();
            let at = match attempt {
                _ if attempt < corners.len() => from * (1.0 - 0.14 * out),
                _ if attempt < TRIES / 3 => from.towards(to, along) * (1.0 - 0.1 * out),
                _ => from.towards(to, along) * out.sqrt(),
            };
            if is_off_road(at) && places.iter().all(|other| other.distance(at) >= self.gap) {
                places.push(at);
            }
        }
        places
    }
}
