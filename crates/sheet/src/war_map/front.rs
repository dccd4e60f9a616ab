//! Who holds what: a wash over each side's ground, and the line between them.

use sandtable_rules::Side;

use super::{INK, WarMap};
use crate::bounds::Area;
use crate::canvas::Canvas;
use crate::counter::inks;
use crate::outline::polygon;
use crate::point::{Point, UNIT};
use crate::relief::{Depths, contour};

/// The radius of the front's corners.
const ROUNDING: f32 = 13.0;

/// Each side's ground, carried on past the edge of the map so that no line runs along it.
pub(super) struct Holdings {
    first: String,
    second: String,
}

impl Holdings {
    pub fn of(map: &WarMap) -> Self {
        let is_first = |at: Point| map.square_at(at).is_some_and(|square| square.holder == Side::First);
        let corners = [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)].map(|(x, y)| Point::new(x, y) * ROUNDING);
        // How much of a small box round each point is the first side's, less a half.
        let grip = Depths::of(map.ground().grown(50.0), |at| {
            let overlap = |middle: f32, way: f32| {
                let edge = (middle / UNIT).floor() * UNIT + UNIT / 2.0;
                (0.5 + (middle - edge) / (2.0 * way)).clamp(0.0, 1.0)
            };
            let held = corners.iter().filter(|&&corner| is_first(at + corner));
            held.map(|corner| overlap(at.x, corner.x) * overlap(at.y, corner.y)).sum::<f32>() - 0.5
        });
        let first = contour(&grip, 0.001);
        Self { second: polygon(&map.ground().grown(60.0).corners()) + &first, first }
    }

    /// Light and dotted for one side, dark and ruled for the other.
    pub fn washes(&self, ground: Area, canvas: &mut Canvas) {
        let size = ground.size();
        let slant = |i: u16| format!("M{}l-{1} {1}", ground.min + Point::new(f32::from(i) * 9.0, 0.0), size.y);
        let slants: String = (0..((size.x + size.y) / 9.0) as u16).map(slant).collect();
        let (light, dark) = (inks(Side::First), inks(Side::Second));
        canvas.fill(&self.first, "#fffbea", 0.34);
        canvas.add(r#"<pattern id="dots" width="10" height="10" patternUnits="userSpaceOnUse">"#);
        canvas.stroke("M2.5 2.5h.01M7.5 7.5h.01", light.spot, 1.5, 0.45);
        canvas.add("</pattern>");
        canvas.fill(&self.first, "url(#dots)", 1.0);
        canvas.fill(&self.second, "#5a3a1c", 0.12);
        canvas.clipped(&self.second, |canvas| canvas.stroke(&slants, dark.paper, 1.3, 0.17));
    }

    /// Each side's half of it is in its own colour.
    pub fn front_line(&self, canvas: &mut Canvas) {
        let front = &self.first;
        for (ground, colour) in [(&self.first, inks(Side::First).spot), (&self.second, inks(Side::Second).paper)] {
            canvas.clipped(ground, |canvas| {
                for width in [26.0, 19.0, 13.0] {
                    canvas.stroke(front, colour, width, 0.1);
                }
                canvas.stroke(front, INK, 8.6, 0.7);
                canvas.stroke(front, colour, 7.6, 1.0);
            });
        }
        canvas.stroke(front, inks(Side::First).paper, 1.5, 1.0);
    }
}
