//! Bad going: woods, scrub, sand and wet ground.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::{Site, Tract, waters};
use crate::canvas::Canvas;
use crate::outline::{blot, lattice, line};
use crate::point::Point;

/// An oasis has a pool where it is broadest, unless it is too small.
pub(super) fn pool(oasis: &Tract) -> Option<Tract> {
    let (area, chance) = (oasis.area(), &mut Pcg32::seed_from_u64(7));
    let places = lattice(area, area.size().x.max(area.size().y) / 20.0, chance).concat();
    let (middle, room) = places.into_iter().map(|at| (at, oasis.depth(at))).max_by(|a, b| a.1.total_cmp(&b.1))?;
    let shore = |step: u8| {
        let turn = (f32::from(step) * 10.0).to_radians();
        let swell = 1.0 + 0.2 * (2.0 * turn + 1.0).cos() + 0.1 * (3.0 * turn).sin();
        middle + Point::polar(turn.to_degrees(), room * 0.36 * swell)
    };
    (room > 30.0).then(|| Tract::within((0..36).map(shore).collect()))
}

impl Site<'_> {
    pub(super) fn woods(&mut self, canvas: &mut Canvas) {
        let trees = self.palette.trees.clone().unwrap_or_else(|| "acacia".into());
        canvas.fill(&self.edge, &self.palette.growth, 0.7);
        self.floor("#24402a", 0.4, "#1f351d", canvas);
        self.stipple(11.0, "#1f351d", 2.0, canvas);
        let scale = self.spacing(25.0) / 25.0 * 1.15;
        let places = self.places_to_the_edge(25.0, 16.0 * scale);
        self.set_out(&[&trees], &places, scale, canvas);
    }

    pub(super) fn oasis(&mut self, canvas: &mut Canvas) {
        self.floor("#8fae58", 0.85, "#3a5a28", canvas);
        self.stipple(10.0, "#3f7038", 2.0, canvas);
        let (pool, mut places) = (pool(self.tract), self.places_to_the_edge(28.0, 17.0));
        if let Some(pool) = &pool {
            waters::paint(&[pool], &self.palette, canvas);
            places.retain(|&at| pool.depth(at) < -9.0);
        }
        self.set_out(&["palm"], &places, 1.15, canvas);
    }

    pub(super) fn rough(&mut self, canvas: &mut Canvas) {
        let (ink, scrub) = (self.palette.ink.clone(), self.palette.scrub.clone().unwrap_or_else(|| "thorn".into()));
        canvas.fill(&self.edge, &self.palette.dark, 0.4);
        self.floor("#7d705a", 0.24, &ink, canvas);
        self.stipple(9.0, &ink, 1.7, canvas);
        self.stipple(17.0, "#f6ecd4", 2.8, canvas);
        let pebbles: Vec<Point> = self.tract.ring(3.5).iter().map(|station| station.at).collect();
        let pebbles: Vec<Point> = pebbles.into_iter().filter(|_| self.chance.random_bool(0.4)).collect();
        self.set_out(&["boulder"], &pebbles, 0.42, canvas);
        let places = self.places(26.0, 17.0);
        self.set_out(&["boulder", &scrub], &places, 1.25, canvas);
    }

    pub(super) fn marsh(&mut self, canvas: &mut Canvas) {
        self.floor("#7fa078", 0.8, "#2f5548", canvas);
        let places = self.places(36.0, 13.0);
        let pools: String =
            places.iter().map(|&at| blot(at, self.chance.random_range(9.0..14.0), &mut self.chance)).collect();
        let ripples: String = self.places(17.0, 7.0).iter().map(|at| format!("M{at}m-5 0h10m-7 3h5")).collect();
        canvas.clipped(&self.edge, |canvas| {
            canvas.stroke(&ripples, "#2f5548", 0.9, 0.45);
            canvas.stroke(&pools, "#3f6650", 3.0, 0.7);
            canvas.fill(&pools, &self.palette.shallow, 1.0);
            canvas.fill(&pools, &self.palette.deep, 0.35);
        });
        let places = self.places(21.0, 9.0);
        self.set_out(&["reeds"], &places, 1.15, canvas);
    }

    /// Cracked as it dries.
    pub(super) fn mud_flats(&mut self, canvas: &mut Canvas) {
        self.floor("#a48c6c", 0.92, "#4f3d28", canvas);
        let gap = self.spacing(26.0) / 2.0;
        let mut rows = lattice(self.tract.area().grown(gap), gap, &mut self.chance);
        // Zigzag rows make plates of six sides.
        for (nth, row) in rows.iter_mut().enumerate() {
            row.iter_mut().skip(nth % 2).step_by(2).for_each(|corner| corner.y += gap * 0.4);
        }
        let mut cracks: String = rows.iter().map(|row| line(row)).collect();
        for (nth, pair) in rows.windows(2).enumerate() {
            cracks.extend(pair[0].iter().zip(&pair[1]).skip(nth % 2).step_by(2).map(|(&a, &b)| line(&[a, b])));
        }
        let places = self.places(52.0, 16.0);
        let puddles: String =
            places.iter().map(|&at| blot(at, self.chance.random_range(8.0..15.0), &mut self.chance)).collect();
        canvas.clipped(&self.edge, |canvas| {
            canvas.transformed("translate(.9 .9)", |canvas| canvas.stroke(&cracks, "#d6c3a0", 1.0, 0.6));
            canvas.stroke(&cracks, "#5c4830", 0.9, 0.5);
            canvas.stroke(&puddles, "#77624a", 8.0, 0.75);
            canvas.fill(&puddles, "#9db8b0", 1.0);
        });
    }

    /// Winding crests, each with a bright face to the wind and a steep one in shade.
    pub(super) fn dunes(&mut self, canvas: &mut Canvas) {
        canvas.fill(&self.edge, "#f0cd84", 0.95);
        let (places, size) = (self.places(38.0, -8.0), self.spacing(36.0) / 36.0);
        let edge = self.edge.clone();
        canvas.clipped(&edge, |canvas| {
            for at in places {
                let (turn, scale) =
                    (self.chance.random_range(-34.0..-14.0), size * self.chance.random_range(0.85..1.25));
                canvas.transformed(&format!("translate({at}) rotate({turn:.0}) scale({scale:.2})"), |canvas| {
                    let crest = "M-32 6C-18 4-14-9 2-8S20 3 32 2";
                    canvas.fill(&format!("{crest}C22-4 18-19 0-19S-20-2-32 6Z"), "#fdecbc", 0.7);
                    canvas.fill(&format!("{crest}C20 9 12 3 2 4S-18 11-32 6Z"), "#bf8643", 0.7);
                    canvas.stroke(crest, "#96622c", 0.9, 0.8);
                    canvas.stroke("M-17-7Q-10-15 0-14M-12 12Q0 8 12 10", "#cf9c55", 0.7, 0.7);
                });
            }
        });
        self.floor("#f0cd84", 0.0, "#96622c", canvas);
    }
}
