//! Roads and railways, and the bridges that carry them over rivers.

use super::Tract;
use super::tract::shares;
use crate::bounds::Area;
use crate::canvas::Canvas;
use crate::outline::line;
use crate::point::Point;
use crate::theatre::Palette;
use crate::water::Span;

const DUST: &str = "#ecdab0";
/// A way is tried for water this often, and has a new span after so many tries.
const STRIDE: f32 = 2.0;
const LONGEST_SPAN: usize = 120;
/// Half the width of a [`Span`]'s deck.
const DECK: f32 = 13.0;

pub(super) struct Ways<'a> {
    pub roads: Vec<&'a Tract>,
    pub railways: Vec<&'a Tract>,
    pub rivers: Vec<&'a Tract>,
}

/// Wherever the middle of a way is over a river, from bank to bank.
pub(super) fn spans(way: &Tract, rivers: &[&Tract]) -> Vec<Span> {
    let lines = way.lines().filter(|_| way.verge().is_some() && !rivers.is_empty());
    let steps = lines.flat_map(|(a, b)| shares(a.distance(b) / STRIDE).map(move |share| a.towards(b, share)));
    let steps: Vec<Point> = steps.collect();
    let wet = steps.split(|&at| rivers.iter().all(|river| river.depth(at) < -STRIDE));
    let span = |run: &[Point]| {
        let [from, .., to] = *run else { return None };
        let banks = [Some(from.distance(to) / 2.0); 2];
        Some(Span { middle: from.towards(to, 0.5), degrees: (to - from).degrees(), banks })
    };
    wet.flat_map(|run| run.chunks(LONGEST_SPAN)).filter_map(span).collect()
}

impl Ways<'_> {
    /// A bare table has no bridges, and its ways stop at the water.
    pub fn paint(&self, palette: &Palette, is_bare: bool, canvas: &mut Canvas) {
        if is_bare {
            return self.ashore(canvas, |canvas| {
                self.beds(canvas);
                self.railways.iter().for_each(|railway| track(railway, canvas));
            });
        }
        self.ashore(canvas, |canvas| self.beds(canvas));
        let build = if palette.stone_bridges { Span::stone_bridge } else { Span::timber_bridge };
        for way in self.roads.iter().chain(&self.railways) {
            let scale = (way.verge().unwrap_or(0.0) / DECK).max(0.6);
            for Span { middle, degrees, banks } in spans(way, &self.rivers) {
                let span = Span { middle: Point::ORIGIN, degrees, banks: banks.map(|bank| Some(bank? / scale)) };
                canvas.transformed(&format!("translate({middle}) scale({scale})"), |canvas| build(&span, canvas));
            }
        }
        self.railways.iter().for_each(|railway| track(railway, canvas));
    }

    fn ashore(&self, canvas: &mut Canvas, paint: impl FnOnce(&mut Canvas)) {
        let areas = self.roads.iter().chain(&self.railways).flat_map(|way| way.area().grown(10.0).corners());
        let rivers = |canvas: &mut Canvas| self.rivers.iter().for_each(|river| river.flood(0.0, "#000", 1.0, canvas));
        canvas.masked(Area::around(areas), rivers, paint);
    }

    /// Each colour is laid on all the roads before the next, so that they join.
    fn beds(&self, canvas: &mut Canvas) {
        for (depth, colour, opacity) in
            [(-3.5, "#8d7a45", 0.22), (-0.6, "#7a5f37", 1.0), (0.9, "#dcc493", 1.0), (4.0, DUST, 1.0)]
        {
            self.roads.iter().for_each(|road| road.flood(depth, colour, opacity, canvas));
        }
        // A pair of ruts: a dark line with a lighter one down its middle.
        for (wider, colour) in [(-1.3, "#c9ad78"), (1.3, DUST)] {
            for road in &self.roads {
                road.flood(road.verge().map_or(9.0, |verge| verge * 0.62) + wider, colour, 1.0, canvas);
            }
        }
        for road in &self.roads {
            canvas.dashes(&line(&road.points), "#a9a565", 1.6, 0.6, "0.1 6 3 9 0.1 14");
        }
        for (depth, colour) in [(-0.6, "#5c5040"), (0.8, "#b5a78e")] {
            self.railways.iter().for_each(|railway| railway.flood(depth, colour, 1.0, canvas));
        }
    }
}

fn track(railway: &Tract, canvas: &mut Canvas) {
    let Some(verge) = railway.verge() else { return };
    let gauge = (verge * 0.45).min(14.0);
    let pen = format!(r##"stroke="#6b4a2a" stroke-width="{}" stroke-dasharray="3.2 5""##, gauge * 3.3);
    canvas.add(format!(r#"<path d="{}" fill="none" stroke-linejoin="round" {pen}/>"#, line(&railway.points)));
    let rails: String = railway.flanks(verge - gauge).iter().map(|rail| line(rail)).collect();
    canvas.stroke(&rails, "#2c2824", 2.8, 1.0);
    canvas.stroke(&rails, "#d5dadc", 1.1, 1.0);
}
