//! All the hills on a table as one drawing, so that neighbouring cells make one height.

use crate::board::Board;
use crate::bounds::Area;
use crate::canvas::Canvas;
use crate::drawing::{Drawing, Subject};
use crate::network::Network;
use crate::outline::{CellShape, polygon};
use crate::point::Point;
use crate::point::UNIT;
use crate::relief::{Depths, contour};
use crate::theatre::Theatre;

/// From the level top of a hill to its foot.
const SLOPE: f32 = 28.0;
/// The height of the edge between the slope and the top.
const BROW: f32 = 15.0;

#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct Hills {
    network: Network,
    ground: Area,
    shape: CellShape,
    theatre: Theatre,
}

impl Hills {
    pub fn drawing(board: &Board, centres: Vec<Point>) -> Option<Drawing> {
        let network = Network { centres, middles: board.middles(), diagonals: false };
        let hills = Self { network, ground: board.ground(), shape: board.shape, theatre: board.theatre };
        (!hills.network.centres.is_empty()).then(|| Drawing::new(hills.area(), Subject::Hills(hills)))
    }

    fn area(&self) -> Area {
        Area::around(self.network.centres.iter().copied()).grown(0.75 * UNIT).clipped(self.ground)
    }

    fn heights(&self) -> Depths {
        let mut heights = Depths::dry(self.area().grown(30.0));
        let top = self.shape.corners(Point::ORIGIN, SLOPE - 1.0);
        for &centre in &self.network.centres {
            for (&a, &b) in top.iter().zip(top.iter().cycle().skip(1)) {
                heights.pool([centre, centre + a, centre + b], SLOPE);
            }
            for next in self.network.neighbours(centre) {
                top.iter().for_each(|&corner| heights.pool([centre, centre + corner, next + corner], SLOPE));
            }
            self.network.closed_corners(centre).into_iter().for_each(|corner| heights.pool(corner, SLOPE));
        }
        heights.weather();
        heights
    }

    pub fn paint(&self, canvas: &mut Canvas) {
        let (heights, palette) = (self.heights(), self.theatre.palette());
        let [foot, slope, brow, crown] = [0.0, BROW / 2.0, BROW, 22.0].map(|level| contour(&heights, level));
        let shifted = |path: &str, by: f32, colour: &str, opacity: f32, canvas: &mut Canvas| {
            canvas.transformed(&format!("translate({by} {})", by * 1.2), |canvas| canvas.fill(path, colour, opacity));
        };
        canvas.clipped(&polygon(&self.area().corners()), |canvas| {
            for by in [1.5, 3.0, 4.5] {
                shifted(&foot, by, &palette.ink, 0.13, canvas);
            }
            canvas.fill(&foot, &palette.ground, 1.0);
            canvas.fill(&foot, "#b58f4c", 0.55);
            canvas.clipped(&foot, |canvas| {
                for by in [3.0, 6.0, 9.0] {
                    shifted(&brow, -by, "#fff3c4", 0.2, canvas);
                    shifted(&brow, by, "#4a3517", 0.15, canvas);
                }
            });
            canvas.hachures(&slope, "#4a3517", 12.0, 0.42);
            canvas.stroke(&foot, "#4a3517", 1.0, 0.5);
            canvas.fill(&brow, &palette.ground, 1.0);
            canvas.fill(&brow, "#ecdc9c", 0.5);
            canvas.stroke(&brow, "#6b5224", 1.1, 0.7);
            canvas.fill(&crown, &palette.light, 0.5);
            canvas.stroke(&crown, "#6b5224", 0.8, 0.3);
            let cells = self.network.centres.iter().map(|&centre| polygon(&self.shape.corners(centre, 0.0)));
            canvas.clipped(&foot, |canvas| canvas.stroke(&cells.collect::<String>(), &palette.ink, 1.6, 0.4));
        });
    }
}
