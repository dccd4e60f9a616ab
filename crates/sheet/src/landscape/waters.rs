//! Waterways, rivers and pools. Each colour is laid on all of them before the next, so that they run together.

use rand::SeedableRng;
use rand_pcg::Pcg32;

use super::Tract;
use crate::canvas::Canvas;
use crate::outline::lattice;
use crate::theatre::Palette;

/// Where the water grows darker, by its distance from the shore.
const SOUNDINGS: [f32; 6] = [5.0, 11.0, 19.0, 32.0, 50.0, 76.0];
const RIPPLES: [(f32, &str); 3] = [(0.5, "34 7 12 9 52 12"), (0.25, "9 41 18 57"), (0.3, "16 22 7 31 24 40")];

pub(super) fn paint(waters: &[&Tract], palette: &Palette, canvas: &mut Canvas) {
    let flood = |depth: f32, colour: &str, opacity: f32, canvas: &mut Canvas| {
        waters.iter().for_each(|water| water.flood(depth, colour, opacity, canvas));
    };
    for depth in [-22.0, -16.0, -11.0] {
        flood(depth, "#7f9c4c", 0.17, canvas);
    }
    for water in waters {
        canvas.dashes(&water.contour(-9.5), "#6f9444", 4.5, 0.85, "0.1 4 0.1 19 0.1 3.5 0.1 5 0.1 37");
    }
    flood(-5.0, &palette.shore, 0.95, canvas);
    flood(-1.4, "#2c5560", 1.0, canvas);
    flood(0.0, &palette.shallow, 1.0, canvas);
    // Each shade is opaque, so that it is no darker where two waters meet.
    for (nth, depth) in (1..).zip(SOUNDINGS) {
        // The shade covers the ripples of a river where it runs into deeper water.
        if let Some(&(opacity, pattern)) = RIPPLES.get(nth as usize - 1) {
            waters.iter().for_each(|water| canvas.dashes(&water.contour(depth - 2.5), "#fff", 1.0, opacity, pattern));
        }
        flood(depth, &mixed(&palette.shallow, &palette.deep, 1.0 - 0.7_f32.powi(nth)), 1.0, canvas);
    }
    for water in waters {
        let (area, chance) = (water.area(), &mut Pcg32::seed_from_u64(5));
        let places = lattice(area, f32::max(55.0, area.size().x.max(area.size().y) / 40.0), chance).concat();
        let offshore = places.into_iter().filter(|&at| water.depth(at) > 28.0);
        let waves: String = offshore.map(|at| format!("M{at}m-8 0q2.6 2.4 5.3-.6 2.6 3 5.3 0 2.6 3 5.3.6")).collect();
        canvas.stroke(&waves, "#fff", 1.0, 0.4);
    }
}

/// A share of the way from one colour to another, both written `#rrggbb`.
fn mixed(from: &str, to: &str, share: f32) -> String {
    let channels = |colour: &str| u32::from_str_radix(colour.trim_start_matches('#'), 16).unwrap_or(0).to_be_bytes();
    let mix = |nth: usize| f32::from(channels(from)[nth]) * (1.0 - share) + f32::from(channels(to)[nth]) * share;
    format!("#{:02x}{:02x}{:02x}", mix(1) as u8, mix(2) as u8, mix(3) as u8)
}
