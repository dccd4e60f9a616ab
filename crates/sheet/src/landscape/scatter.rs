//! Where props go within a feature.

use rand::RngExt;

use super::Site;
use crate::assets::Asset;
use crate::canvas::Canvas;
use crate::outline::lattice;
use crate::point::Point;

/// A huge feature gets about this many of anything, spread more thinly, so that it is still quick to paint.
const MOST_PLACES: f32 = 500.0;

impl Site<'_> {
    /// The gap between things that would be this far apart in a feature of ordinary size.
    pub(super) fn spacing(&self, gap: f32) -> f32 {
        let size = self.tract.area().size();
        gap.max((size.x * size.y / MOST_PLACES).sqrt())
    }

    /// Whether something of this radius fits here.
    pub(super) fn has_room(&self, at: Point, radius: f32) -> bool {
        self.tract.depth(at) > radius - 0.5 && self.clearings.iter().all(|clearing| clearing.depth(at) < -radius)
    }

    /// Places about a `gap` apart for things of this radius, from north to south.
    pub(super) fn places(&mut self, gap: f32, radius: f32) -> Vec<Point> {
        self.thinned(Vec::new(), gap, radius)
    }

    /// The same, with a row along the edge.
    pub(super) fn places_to_the_edge(&mut self, gap: f32, radius: f32) -> Vec<Point> {
        self.thinned(self.tract.ring(radius).iter().map(|station| station.at).collect(), gap, radius)
    }

    fn thinned(&mut self, first: Vec<Point>, gap: f32, radius: f32) -> Vec<Point> {
        let (gap, area) = (self.spacing(gap), self.tract.area());
        let mut tries = lattice(area, gap / 3.0, &mut self.chance).concat();
        tries.sort_by_cached_key(|_| self.chance.random::<u32>());
        let mut places = Vec::<Point>::new();
        for at in first.into_iter().chain(tries) {
            if self.has_room(at, radius) && places.iter().all(|other| other.distance(at) >= gap) {
                places.push(at);
            }
        }
        places.sort_by(|a, b| a.y.total_cmp(&b.y));
        places
    }

    /// Sets out a mixture of the props with these names.
    pub(super) fn set_out(&mut self, names: &[&str], places: &[Point], scale: f32, canvas: &mut Canvas) {
        let props: Vec<Asset> = names.iter().flat_map(|name| Asset::props(name)).collect();
        if self.is_bare || props.is_empty() {
            return;
        }
        let mut turn = 0;
        for &at in places {
            turn += self.chance.random_range(1..props.len().max(2));
            canvas.stamp(&props[turn % props.len()], at, scale * self.chance.random_range(0.88..1.1));
        }
    }

    /// Grit.
    pub(super) fn stipple(&mut self, gap: f32, colour: &str, size: f32, canvas: &mut Canvas) {
        let gap = self.spacing(2.0 * gap) / 2.0;
        let grains = lattice(self.tract.area(), gap, &mut self.chance).concat();
        let grain = |&at: &Point| {
            let at = at + Point::polar(self.chance.random_range(0.0..360.0), gap * 0.4);
            (self.tract.depth(at) > size).then(|| format!("M{at}h.1"))
        };
        canvas.stroke(&grains.iter().filter_map(grain).collect::<String>(), colour, size, 0.5);
    }
}
