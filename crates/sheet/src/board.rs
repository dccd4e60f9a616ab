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
    pub centres: Vec<Point>,
    pub theatre: Theatre,
}

impl Board {
    pub fn of(scenario: &Scenario) -> Self {
        let table = &scenario.table;
        Self {
            shape: table.grid().into(),
            centres: table.cells().map(|cell| Point::from_table(table.centre(cell))).collect(),
            theatre: Theatre::named(scenario.theatre),
        }
    }

    /// The area that the cells' centres cover.
    pub fn middles(&self) -> Area {
        Area::around(self.centres.iter().copied())
    }

    pub fn ground(&self) -> Area {
        self.cells().grown(VERGE)
    }

    pub fn frame(&self) -> Area {
        self.cells().grown(FRAME)
    }

    fn cells(&self) -> Area {
        let (middles, cell) = (self.middles(), self.shape.area());
        Area { min: middles.min + cell.min, max: middles.max + cell.max }
    }
}
