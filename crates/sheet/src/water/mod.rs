//! All the water on a table as one drawing, so that it joins up.

mod course;
mod crossing;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

pub(crate) use self::crossing::Span;
use crate::board::Board;
use crate::bounds::Area;
use crate::canvas::Canvas;
use crate::drawing::{Drawing, Subject};
use crate::outline::{CellShape, polygon};
use crate::point::{Point, UNIT};
use crate::relief::{Depths, contour};
use crate::road::Roads;
use crate::theatre::{Palette, Theatre};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Wet {
    Open,
    Lake,
    Stream,
    Ford,
    Bridge,
    /// Where a road meets a stream.
    Footbridge,
}

impl Wet {
    pub fn named(word: &str) -> Option<Self> {
        match word {
            "water" | "river" => Some(Self::Open),
            "lake" => Some(Self::Lake),
            "stream" => Some(Self::Stream),
            "ford" => Some(Self::Ford),
            "bridge" => Some(Self::Bridge),
            _ => None,
        }
    }

    pub fn crossings(cells: &[(Point, Self)]) -> Vec<Point> {
        cells.iter().filter(|(_, wet)| wet.is_crossing()).map(|&(centre, _)| centre).collect()
    }

    fn is_crossing(self) -> bool {
        matches!(self, Self::Ford | Self::Bridge | Self::Footbridge)
    }
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct Water {
    /// By their centres.
    cells: Vec<(Point, Wet)>,
    /// The area that the centres of all the table's cells cover.
    middles: Area,
    ground: Area,
    shape: CellShape,
    theatre: Theatre,
    /// The crossings line up with these.
    roads: Roads,
}

impl Water {
    pub fn new(board: &Board, cells: Vec<(Point, Wet)>, roads: Roads) -> Self {
        let (middles, ground) = (board.middles(), board.ground());
        Self { cells, middles, ground, shape: board.shape, theatre: board.theatre, roads }
    }

    pub fn drawing(board: &Board, cells: Vec<(Point, Wet)>, roads: Roads) -> Option<Drawing> {
        let water = Self::new(board, cells, roads);
        (!water.cells.is_empty()).then(|| Drawing::new(water.area(), Subject::Water(water)))
    }

    pub fn depths(&self) -> Depths {
        course::survey(self)
    }

    /// The crossings of these kinds.
    pub fn spans(&self, depths: &Depths, kinds: &[Wet]) -> Vec<Span> {
        let cells = self.cells.iter().filter(|(_, wet)| kinds.contains(wet));
        cells.map(|(centre, _)| Span::across(self, depths, *centre)).collect()
    }

    fn centres(&self) -> impl Iterator<Item = Point> {
        self.cells.iter().map(|(centre, _)| *centre)
    }

    fn area(&self) -> Area {
        Area::around(self.centres()).grown(1.2 * UNIT).clipped(self.ground)
    }

    pub fn paint(&self, canvas: &mut Canvas) {
        let (depths, palette) = (self.depths(), self.theatre.palette());
        let fords = self.spans(&depths, &[Wet::Ford]);
        let bridges = self.spans(&depths, &[Wet::Bridge, Wet::Footbridge]);
        let shore = contour(&depths, 0.0);
        canvas.clipped(&polygon(&self.area().corners()), |canvas| {
            banks(&depths, &palette, canvas);
            fords.iter().chain(&bridges).for_each(|span| span.approaches(&palette, canvas));
            canvas.fill(&shore, &palette.shallow, 1.0);
            self.surface(&depths, &palette, canvas);
            canvas.clipped(&shore, |canvas| {
                fords.iter().for_each(|ford| ford.shoal(&palette, canvas));
                let grid: String = self.centres().map(|centre| polygon(&self.shape.corners(centre, 0.0))).collect();
                canvas.stroke(&grid, "#16394a", 1.3, 0.45);
            });
            canvas.stroke(&shore, "#2c5560", 1.3, 0.85);
            fords.iter().for_each(|ford| ford.stepping_stones(canvas));
            let build = if palette.stone_bridges { Span::stone_bridge } else { Span::timber_bridge };
            bridges.iter().for_each(|bridge| build(bridge, canvas));
        });
    }

    fn surface(&self, depths: &Depths, palette: &Palette, canvas: &mut Canvas) {
        canvas.dashes(&contour(depths, 2.4), "#fff", 1.0, 0.6, "34 7 12 9 52 12");
        for level in [4.5, 12.5, 19.0, 35.0] {
            canvas.fill(&contour(depths, level), &palette.deep, 0.33);
        }
        canvas.dashes(&contour(depths, 12.5), "#fff", 0.9, 0.35, "16 22 7 31 24 40");
        let mut chance = Pcg32::seed_from_u64(5);
        let mut waves = String::new();
        for centre in self.centres() {
            for third in [0.0, 120.0, 240.0] {
                let at = centre + Point::polar(third + chance.random_range(0.0..70.0), chance.random_range(16.0..40.0));
                if depths.at(at) > 30.0 {
                    waves += &format!("M{at}m-8 0q2.6 2.4 5.3-.6 2.6 3 5.3 0 2.6 3 5.3.6");
                }
            }
        }
        canvas.stroke(&waves, "#fff", 1.0, 0.45);
    }
}

fn banks(depths: &Depths, palette: &Palette, canvas: &mut Canvas) {
    for level in [-21.0, -16.0, -11.0] {
        canvas.fill(&contour(depths, level), &palette.growth, 0.2);
    }
    canvas.dashes(&contour(depths, -9.5), &palette.growth, 4.5, 0.9, "0.1 4 0.1 19 0.1 3.5 0.1 5 0.1 37");
    canvas.dashes(&contour(depths, -12.5), &palette.ink, 1.5, 0.35, "0.1 9 0.1 4 0.1 17");
    canvas.fill(&contour(depths, -4.5), &palette.shore, 0.9);
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Water in these squares of a table five squares each way.
    fn survey(wet: Wet, squares: &[[f32; 2]]) -> impl Fn(f32, f32) -> bool + use<> {
        let middles = Area { min: Point::ORIGIN, max: Point::from_table([4.0, 4.0]) };
        let cells = squares.iter().map(|&square| (Point::from_table(square), wet)).collect();
        let (shape, theatre) = (CellShape::Square, Theatre::named(""));
        let roads =
            Roads::new(&Board { shape, centres: Vec::new(), edges: None, theatre }, Vec::new(), Vec::new(), false);
        let depths = course::survey(&Water { cells, middles, ground: middles.grown(55.0), shape, theatre, roads });
        move |x, y| depths.at(Point::from_table([x, y])) > 0.0
    }

    #[test]
    fn a_river_joins_up_and_runs_off_the_table() {
        let is_wet = survey(Wet::Open, &[[2.0, 0.0], [2.0, 1.0], [2.0, 2.0]]);
        assert!(is_wet(2.0, -0.54) && is_wet(2.0, 0.5) && is_wet(2.0, 1.5));
        assert!(!is_wet(2.5, 1.0) && !is_wet(2.0, 2.6));
    }

    #[test]
    fn a_stream_is_narrow_and_crosses_corners() {
        let is_wet = survey(Wet::Stream, &[[1.0, 1.0], [2.0, 2.0], [3.0, 3.0]]);
        let across = (-20..=20i8).map(|step| f32::from(step) / 50.0).filter(|aside| is_wet(1.5 + aside, 1.5 - aside));
        assert!((5..13).contains(&across.count()));
    }

    #[test]
    fn a_lake_has_no_island_where_its_cells_meet() {
        assert!(survey(Wet::Open, &[[1.0, 1.0], [2.0, 1.0], [1.0, 2.0], [2.0, 2.0]])(1.5, 1.5));
    }
}
