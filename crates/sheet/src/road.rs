//! All the roads on a table as one drawing, so that they join up.

use crate::board::Board;
use crate::bounds::Area;
use crate::canvas::Canvas;
use crate::drawing::{Drawing, Subject};
use crate::network::{Network, wander};
use crate::outline::{line, polygon};
use crate::point::{Point, UNIT};

pub(crate) const HALF_WIDTH: f32 = 9.5;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Roads {
    network: Network,
    /// The cells in which a road goes over water.
    crossings: Vec<Point>,
    ground: Area,
}

impl Roads {
    /// A road leads on over any of the `crossings` that it comes to.
    pub fn new(board: &Board, centres: Vec<Point>, crossings: Vec<Point>, diagonals: bool) -> Self {
        let mut network = Network { centres, middles: board.middles(), diagonals };
        let is_reached = |&centre: &Point| !network.has(centre) && !network.neighbours(centre).is_empty();
        let reached: Vec<Point> = crossings.iter().copied().filter(is_reached).collect();
        network.centres.extend(reached);
        Self { network, crossings, ground: board.ground() }
    }

    pub fn is_empty(&self) -> bool {
        self.network.centres.is_empty()
    }

    pub fn drawing(&self) -> Option<Drawing> {
        (!self.is_empty()).then(|| Drawing::new(self.area(), Subject::Roads(self.clone())))
    }

    fn area(&self) -> Area {
        Area::around(self.network.centres.iter().copied()).grown(1.2 * UNIT).clipped(self.ground)
    }

    /// The middle of the road through a cell, if there is one.
    pub fn through(&self, centre: Point) -> Vec<Vec<Point>> {
        if !self.network.has(centre) {
            return Vec::new();
        }
        let mut strands = self.network.strands(centre, &self.network.links(centre), self.crossings.contains(&centre));
        strands.iter_mut().flatten().for_each(|point| *point = wander(*point, 3.0, &self.crossings));
        strands
    }

    /// The angle at which a road passes the centre of a crossing.
    pub fn heading(&self, centre: Point) -> Option<f32> {
        let strand = self.through(centre).into_iter().next()?;
        let before = *strand.iter().nth_back(1).filter(|&&before| before != centre)?;
        Some((centre - before).degrees())
    }

    pub fn paint(&self, canvas: &mut Canvas) {
        let strands = self.network.centres.iter().flat_map(|&centre| self.through(centre));
        let path: String = strands.map(|strand| line(&strand)).collect();
        let width = 2.0 * HALF_WIDTH;
        canvas.clipped(&polygon(&self.area().corners()), |canvas| {
            canvas.stroke(&path, "#8d7a45", width + 6.0, 0.25);
            canvas.stroke(&path, "#7a5f37", width, 0.85);
            canvas.stroke(&path, "#e4d09f", width - 2.2, 1.0);
            // A pair of ruts: a dark line with a lighter one down its middle.
            canvas.stroke(&path, "#bfa26c", 9.6, 1.0);
            canvas.stroke(&path, "#e4d09f", 6.4, 1.0);
            canvas.dashes(&path, "#a9a565", 1.4, 0.6, "0.1 6 3 9 0.1 4");
        });
    }
}
