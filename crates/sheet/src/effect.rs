//! The sprites of shots and blows, for the client to scale and fade.

use rand::SeedableRng;
use rand_pcg::Pcg32;

use crate::bounds::Area;
use crate::canvas::Canvas;
use crate::drawing::{Drawing, Subject};
use crate::outline::{circle, star};
use crate::point::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Effect {
    /// A puff of powder smoke.
    Smoke,
    /// The flash at a muzzle.
    Flash,
    /// A shell bursting.
    Blast,
    /// Crossed blades.
    Clash,
}

/// An effect, centred on the origin.
pub fn effect(effect: Effect) -> Drawing {
    let side = match effect {
        Effect::Smoke | Effect::Flash => 56.0,
        Effect::Blast => 100.0,
        Effect::Clash => 80.0,
    };
    Drawing::new(Area::square(side), Subject::Effect(effect))
}

impl Effect {
    pub(crate) fn paint(self, canvas: &mut Canvas) {
        let chance = &mut Pcg32::seed_from_u64(7);
        match self {
            Self::Smoke => cloud(["#7d7569", "#d6d0c4", "#fdfaf2"], canvas),
            Self::Flash => {
                let rays = star(8, 8.0, 26.0, 0.4, chance);
                canvas.stroke(&rays, "#b4481a", 1.8, 1.0);
                canvas.fill(&rays, "#ffc23c", 1.0);
                canvas.fill(&star(8, 5.0, 15.0, 0.3, chance), "#fffbe6", 1.0);
            }
            Self::Blast => {
                canvas.transformed("scale(1.6)", |canvas| cloud(["#2a211b", "#4e4238", "#75675a"], canvas));
                canvas.fill(&star(13, 22.0, 49.0, 0.3, chance), "#d2451e", 1.0);
                canvas.fill(&star(11, 16.0, 35.0, 0.3, chance), "#f9a52e", 1.0);
                canvas.fill(&star(9, 9.0, 21.0, 0.3, chance), "#fff5cf", 1.0);
            }
            Self::Clash => {
                let rays = star(12, 17.0, 37.0, 0.25, chance);
                canvas.stroke(&rays, "#7c2413", 2.0, 1.0);
                canvas.fill(&rays, "#f2b93b", 1.0);
                canvas.transformed("rotate(42)", sword);
                canvas.transformed("scale(-1 1) rotate(42)", sword);
            }
        }
    }
}

fn cloud([edge, shade, light]: [&str; 3], canvas: &mut Canvas) {
    let puffs = [
        (-3.0, -12.0, 11.0),
        (11.0, -7.0, 10.0),
        (-15.0, -2.0, 9.5),
        (16.0, 5.0, 8.0),
        (-8.0, 10.0, 10.0),
        (5.0, 7.0, 13.0),
    ]
    .map(|(x, y, radius)| (Point::new(x, y), radius));
    for (centre, radius) in puffs {
        canvas.fill(&circle(centre, radius + 1.0), edge, 1.0);
    }
    for (centre, radius) in puffs {
        canvas.fill(&circle(centre, radius), shade, 1.0);
        canvas.fill(&circle(centre - Point::new(1.1, 1.5), radius - 2.0), light, 1.0);
    }
}

fn sword(canvas: &mut Canvas) {
    let (blade, hilt) = ("M0-40 3.6-31V18H-3.6V-31Z", "M-8.5 19H8.5M0 19V33");
    canvas.stroke(blade, "#241c16", 3.0, 1.0);
    canvas.fill(blade, "#fbfaf4", 1.0);
    canvas.fill("M0-40 3.6-31V18H0Z", "#b4bcc2", 1.0);
    canvas.stroke(hilt, "#241c16", 6.4, 1.0);
    canvas.stroke(hilt, "#b9823a", 3.4, 1.0);
}
