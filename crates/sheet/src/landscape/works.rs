//! What has been built or dug: towns, trenches, buildings and their ruins.

use rand::RngExt;

use super::Site;
use crate::assets::Asset;
use crate::bounds::Area;
use crate::canvas::Canvas;
use crate::outline::{blot, circle, line, rounded};
use crate::point::Point;

const MORTAR: &str = "#4a3320";
const SOOT: &str = "#2c2832";
const HOUSE_PLOT: f32 = 33.0;

impl Site<'_> {
    pub(super) fn town(&mut self, canvas: &mut Canvas) {
        if self.is_bare {
            self.floor("#c2a678", 0.9, MORTAR, canvas);
            return self.stipple(9.0, "#8f6c40", 1.8, canvas);
        }
        self.shadow(5.0, canvas);
        canvas.fill(&self.edge, "#b8955f", 1.0);
        self.stipple(9.0, "#8f6c40", 1.6, canvas);
        self.crescent(10.0, MORTAR, 0.25, canvas);
        self.houses(canvas);
        canvas.clipped(&self.edge, |canvas| {
            canvas.stroke(&self.edge, MORTAR, 14.0, 1.0);
            canvas.stroke(&self.edge, "#ecd9ac", 12.0, 1.0);
            let battlements = r##"fill="none" stroke="#a5814e" stroke-width="6.4" stroke-dasharray="3.5 4.5""##;
            canvas.add(format!(r#"<path d="{}" {battlements}/>"#, self.edge));
        });
        canvas.stroke(&self.edge, MORTAR, 1.7, 1.0);
    }

    /// Crowded round a mosque or a church.
    fn houses(&mut self, canvas: &mut Canvas) {
        let is_tropical = self.palette.trees.is_none();
        let houses = self.palette.houses.clone().unwrap_or_else(|| if is_tropical { "adobe" } else { "house" }.into());
        let landmark = if is_tropical { Some("mosque".to_owned()) } else { self.palette.church.clone() };
        let scale = self.spacing(HOUSE_PLOT) / HOUSE_PLOT;
        let mut plots = self.places_to_the_edge(HOUSE_PLOT, 23.0 * scale);
        let deepest = (0..plots.len()).max_by_key(|&plot| self.tract.depth(plots[plot]) as i32);
        let landmark = landmark.and_then(|name| Asset::props(&name).pop());
        let landmark = landmark.zip(deepest).map(|(prop, plot)| (prop, plots.remove(plot)));
        self.set_out(&[&houses], &plots, 1.17 * scale, canvas);
        if let Some((prop, at)) = landmark {
            canvas.stamp(&prop, at, 1.3 * scale);
        }
    }

    /// A ditch behind a parapet of sandbags.
    pub(super) fn trench(&mut self, canvas: &mut Canvas) {
        canvas.fill(&self.edge, "#b8975f", 1.0);
        self.stipple(9.0, MORTAR, 1.6, canvas);
        canvas.clipped(&self.edge, |canvas| {
            for (width, colour) in [(46.0, "#8f7044"), (40.0, "#4f3a22"), (34.0, "#6b5030"), (19.0, "#a5824e")] {
                canvas.stroke(&self.edge, colour, width, 1.0);
            }
        });
        canvas.hachures(&self.tract.contour(14.5), "#c9a468", 6.0, 0.7);
        if !self.is_bare {
            let parapet = self.tract.contour(4.5);
            canvas.dashes(&parapet, MORTAR, 7.6, 1.0, "4.5 6.5");
            canvas.dashes(&parapet, "#e6d3a4", 5.6, 1.0, "4.5 6.5");
        }
        canvas.stroke(&self.edge, MORTAR, 1.7, 1.0);
    }

    pub(super) fn ruins(&mut self, canvas: &mut Canvas) {
        self.floor("#77707a", 0.8, SOOT, canvas);
        let places = self.places(38.0, 14.0);
        let scorches: String = places.iter().map(|&at| blot(at, 13.0, &mut self.chance)).collect();
        canvas.clipped(&self.edge, |canvas| canvas.fill(&scorches, SOOT, 0.16));
        self.stipple(8.0, SOOT, 1.8, canvas);
        self.stipple(14.0, "#d8d2c8", 2.8, canvas);
        if self.is_bare {
            return;
        }
        let (wall, gaps) = (self.tract.contour(3.5), "34 19 11 26 52 15 7 22");
        canvas.transformed("translate(2.5 3)", |canvas| canvas.dashes(&wall, SOOT, 5.0, 0.4, gaps));
        canvas.dashes(&wall, SOOT, 5.4, 1.0, gaps);
        canvas.dashes(&wall, "#d8d2c8", 3.4, 1.0, gaps);
        let places = self.places_to_the_edge(52.0, 32.0);
        self.set_out(&["ruin"], &places, 1.35, canvas);
    }

    /// A flat roof of plates, with its fans and skylights.
    pub(super) fn building(&mut self, canvas: &mut Canvas) {
        if self.is_bare {
            return self.floor("#55535c", 1.0, SOOT, canvas);
        }
        self.shadow(12.0, canvas);
        canvas.fill(&self.edge, "#8e99a4", 1.0);
        let longest = self.tract.lines().max_by(|a, b| a.0.distance(a.1).total_cmp(&b.0.distance(b.1)));
        let (corner, degrees) = longest.map_or((Point::ORIGIN, 0.0), |(a, b)| (a, (b - a).degrees()));
        let (reach, gap) = (self.tract.area().size().distance(Point::ORIGIN), self.spacing(13.0));
        let seam = |nth: i16| {
            let middle = corner + Point::polar(degrees, f32::from(nth) * gap);
            line(&[-reach, reach].map(|far| middle + Point::polar(degrees + 90.0, far)))
        };
        let count = (reach / gap) as i16;
        canvas.clipped(&self.edge, |canvas| {
            canvas.stroke(&(-count..=count).map(seam).collect::<String>(), SOOT, 0.9, 0.3)
        });
        self.crescent(9.0, SOOT, 0.3, canvas);
        for (nth, at) in self.places(36.0, 21.0).into_iter().enumerate() {
            let size = self.chance.random_range(0.9..1.15);
            for (offset, is_shadow) in [(Point::new(2.2, 2.6), true), (Point::ORIGIN, false)] {
                let transform = format!("translate({}) rotate({degrees:.1}) scale({size:.2})", at + offset);
                canvas.transformed(&transform, |canvas| fitting(nth % 2 == 0, is_shadow, canvas));
            }
        }
        canvas.clipped(&self.edge, |canvas| {
            canvas.stroke(&self.edge, SOOT, 13.0, 1.0);
            canvas.stroke(&self.edge, "#d2d6d8", 11.0, 1.0);
            canvas.dashes(&self.edge, "#d9822b", 11.0, 1.0, "9 58");
        });
        canvas.stroke(&self.edge, SOOT, 2.0, 1.0);
    }
}

/// A fan or a skylight.
fn fitting(is_fan: bool, is_shadow: bool, canvas: &mut Canvas) {
    let corner = Point::new(if is_fan { 9.5 } else { 12.0 }, if is_fan { 9.5 } else { 7.0 });
    let housing = rounded(Area::around([corner * -1.0, corner]), 1.5);
    if is_shadow {
        return canvas.fill(&housing, SOOT, 0.35);
    }
    canvas.fill(&housing, if is_fan { "#c4c8cc" } else { "#62c0c8" }, 1.0);
    canvas.stroke(&housing, SOOT, 1.1, 1.0);
    if is_fan {
        canvas.fill(&circle(Point::ORIGIN, 7.2), SOOT, 1.0);
        canvas.stroke("M-4-4 4 4M4-4-4 4", "#9aa5b1", 2.6, 1.0);
    } else {
        canvas.stroke("M-10 3-6-4M-2 3 2-4", "#e0fafa", 1.4, 0.8);
        canvas.stroke("M-4-7V7M4-7V7", SOOT, 0.9, 1.0);
    }
}
