//! Ground that rises or falls: hills, cliffs and wadis.

use rand::RngExt;

use super::Site;
use crate::canvas::Canvas;
use crate::outline::{line, polygon};
use crate::point::Point;

const SHADE: &str = "#4a3017";
const SUNLIGHT: &str = "#fff3cc";

impl Site<'_> {
    /// One contour, on so many others. Each is paler than the one below.
    pub(super) fn hill(&mut self, is_difficult: bool, tier: u8, canvas: &mut Canvas) {
        let (tint, slope, relief) = if is_difficult { ("#96683f", 17.0, 0.13) } else { ("#a89a45", 24.0, 0.065) };
        let paleness = (0.17 * f32::from(tier)).min(0.6);
        if self.is_bare {
            canvas.fill(&self.edge, if tier == 0 { tint } else { SUNLIGHT }, if tier == 0 { 0.4 } else { 0.16 });
        } else {
            self.shadow(if is_difficult { 7.0 } else { 3.5 }, canvas);
            canvas.fill(&self.edge, &self.palette.ground, 1.0);
            canvas.fill(&self.edge, tint, 0.55);
            canvas.fill(&self.edge, SUNLIGHT, paleness);
            for share in [0.5, 0.75, 1.0] {
                self.tract.flood(slope * share, SUNLIGHT, 0.09, canvas);
            }
            for share in [0.2, 0.4, 0.6, 0.8] {
                self.crescent(slope * share, SUNLIGHT, 0.13, canvas);
                self.crescent(-slope * share, SHADE, relief, canvas);
            }
            if is_difficult {
                self.teeth(slope, 0.6, canvas);
            } else {
                self.hachures(slope * 0.7, canvas);
                canvas.dashes(&self.tract.contour(slope), SHADE, 0.9, 0.25, "26 7 9 7");
            }
        }
        let (grit, gap) = if is_difficult { (SHADE, 11.0) } else { ("#6f7a34", 15.0) };
        self.stipple(gap, grit, 1.5, canvas);
        if is_difficult {
            let places = self.places(40.0, slope + 9.0);
            self.set_out(&["boulder"], &places, 0.85, canvas);
        }
        canvas.stroke(&self.edge, SHADE, if is_difficult { 2.0 } else { 1.5 }, 0.85);
    }

    pub(super) fn cliff(&mut self, canvas: &mut Canvas) {
        if !self.is_bare {
            self.shadow(13.0, canvas);
        }
        canvas.fill(&self.edge, "#85705e", 1.0);
        let (places, size) = (self.places_to_the_edge(21.0, 4.0), self.spacing(21.0));
        let edge = self.edge.clone();
        canvas.clipped(&edge, |canvas| places.into_iter().for_each(|at| self.crag(at, size, canvas)));
        if !self.is_bare {
            self.crescent(4.0, SUNLIGHT, 0.25, canvas);
            self.crescent(-6.0, "#241810", 0.4, canvas);
        }
        canvas.stroke(&self.edge, "#241810", 2.4, 1.0);
    }

    /// A peak of bare rock, each face lit as it is turned.
    fn crag(&mut self, peak: Point, size: f32, canvas: &mut Canvas) {
        let first = self.chance.random_range(0.0..72.0);
        let feet = [0.0, 72.0, 144.0, 216.0, 288.0]
            .map(|degrees| peak + Point::polar(first + degrees, size * self.chance.random_range(0.75..1.25)));
        for (&a, &b) in feet.iter().zip(feet.iter().cycle().skip(1)) {
            let light = Point::polar((a.towards(b, 0.5) - peak).degrees(), 1.0).dot(Point::polar(225.0, 1.0));
            let shade = ["#57463a", "#7a6654", "#a38e76", "#cbb89a"][((light + 1.0) * 1.99) as usize];
            canvas.fill(&polygon(&[peak, a, b]), shade, 1.0);
        }
        canvas.stroke(&polygon(&feet), "#33251b", 0.8, 0.7);
    }

    /// A dry bed between cut banks.
    pub(super) fn wadi(&mut self, canvas: &mut Canvas) {
        let bank = self.tract.verge().map_or(13.0, |verge| (verge * 0.42).min(15.0));
        canvas.fill(&self.edge, "#b98c58", 1.0);
        self.tract.flood(bank * 0.6, "#d2ae7a", 1.0, canvas);
        self.tract.flood(bank, "#ead9b4", 1.0, canvas);
        for (share, pattern) in [(1.45, "38 14 12 20"), (1.95, "22 17 46 12")] {
            canvas.dashes(&self.tract.contour(bank * share), "#b59868", 1.1, 0.8, pattern);
        }
        for share in [0.4, 0.8, 1.1] {
            self.crescent(bank * share, SHADE, 0.14, canvas);
        }
        self.teeth(bank, 0.5, canvas);
        self.stipple(12.0, "#7d6a50", 2.2, canvas);
        let places = self.places(48.0, bank + 3.0);
        self.set_out(&["boulder", "thorn"], &places, 0.62, canvas);
        canvas.stroke(&self.edge, SHADE, 1.8, 0.9);
    }

    /// Fine strokes in from the edge, long and short by turns.
    fn hachures(&self, length: f32, canvas: &mut Canvas) {
        let strokes = self.tract.ring(0.0).into_iter().zip([1.0, 0.55].into_iter().cycle());
        let path: String =
            strokes.map(|(foot, share)| line(&[foot.at, foot.at - foot.outward * length * share])).collect();
        canvas.clipped(&self.edge, |canvas| canvas.stroke(&path, SHADE, 0.9, 0.42));
    }

    /// Ragged wedges in from the edge.
    fn teeth(&mut self, length: f32, opacity: f32, canvas: &mut Canvas) {
        let mut path = String::new();
        for foot in self.tract.ring(0.0) {
            let along = Point::new(-foot.outward.y, foot.outward.x) * self.chance.random_range(0.8..1.9);
            let tip = foot.at - foot.outward * length * self.chance.random_range(0.35..1.05);
            path += &polygon(&[foot.at - along, tip, foot.at + along]);
        }
        canvas.clipped(&self.edge, |canvas| canvas.fill(&path, SHADE, opacity));
    }
}
