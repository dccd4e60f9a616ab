//! As much of a scenario as decides how its bare table looks.

use sandtable_rules::Scenario;

use crate::bounds::Area;
use crate::outline::CellShape;
use crate::point::Point;
use crate::theatre::Theatre;

/// From the outermost cells to the edge of the ground, and to the outside of the frame.
const VERGE: f32 = 6.0;
const FRAME: f32 = 45.0;

#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    pub shape: CellShape,
    /// A free table has none.
    pub centres: Vec<Point>,
    /// Those of a free table.
    pub edges: Option<Area>,
    pub theatre: Theatre,
}

impl Board {
    pub fn of(scenario: &Scenario) -> Self {
        let table = &scenario.table;
        let edges =
            table.size().map(|size| Area::around([[0.0; 2], size].map(|at| Point::from_table(table.drawn(at)))));
        let cells = table.cells().filter(|_| edges.is_none());
        Self {
            shape: table.grid().into(),
            centres: cells.map(|cell| Point::from_table(table.centre(cell))).collect(),
            edges,
            theatre: Theatre::named(scenario.theatre),
        }
    }

    /// The area that the cells' centres cover.
    pub fn middles(&self) -> Area {
        Area::around(self.centres.iter().copied())
    }

    pub fn ground(&self) -> Area {
        self.edges.unwrap_or_else(|| self.cells().grown(VERGE))
    }

    pub fn frame(&self) -> Area {
        self.extent().grown(FRAME)
    }

    /// What it covers of a real table.
    pub fn extent(&self) -> Area {
        self.edges.unwrap_or_else(|| self.cells())
    }

    fn cells(&self) -> Area {
        let (middles, cell) = (self.middles(), self.shape.area());
        Area { min: middles.min + cell.min, max: middles.max + cell.max }
    }
}
