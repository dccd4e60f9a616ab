//! The translucent cell that a tilemap repeats over the cloth.

use sandtable_rules::{Cell, Scenario};

use crate::canvas::Canvas;
use crate::drawing::{Drawing, Subject};
use crate::outline::{CellShape, circle};
use crate::point::Point;
use crate::theatre::Theatre;

const VARIANTS: usize = 4;

#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct Tile {
    shape: CellShape,
    theatre: Theatre,
    variant: usize,
}

/// Cells with their grid line, each centred on the origin and exactly the size of a cell's bounding box. A free
/// table has none.
pub fn ground_tiles(scenario: &Scenario) -> Vec<Drawing> {
    let (shape, theatre) = (CellShape::from(scenario.table.grid()), Theatre::named(scenario.theatre));
    let variants = if scenario.table.size().is_some() { 0 } else { VARIANTS };
    (0..variants).map(|variant| Drawing::new(shape.area(), Subject::Tile(Tile { shape, theatre, variant }))).collect()
}

/// Which of [`ground_tiles`] a cell has.
pub fn ground_variant(cell: Cell) -> usize {
    let mixed = (u32::from(cell.column()) << 8 | u32::from(cell.row())).wrapping_mul(0x9e37_79b1);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 20) as usize % VARIANTS
}

impl Tile {
    pub fn paint(&self, canvas: &mut Canvas) {
        let palette = self.theatre.palette();
        let tints = [(&palette.light, 0.0), (&palette.light, 0.1), (&palette.dark, 0.04), (&palette.growth, 0.04)];
        let (tint, strength) = tints[self.variant];
        canvas.fill(&self.shape.path(0.0), tint, strength);
        // Each cell draws its own half of the line, so that tiles never overlap.
        canvas.fill(&(self.shape.path(0.0) + &self.shape.path(1.0)), &palette.ink, 0.5);
        canvas.fill(&(self.shape.path(1.0) + &self.shape.path(3.0)), &palette.light, 0.22);
        canvas.fill(&circle(Point::ORIGIN, 1.4), &palette.ink, 0.28);
    }
}
