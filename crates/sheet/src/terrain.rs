//! What stands on the ground.

use sandtable_rules::Scenario;

use crate::assets::Asset;
use crate::board::Board;
use crate::bounds::Area;
use crate::drawing::{Drawing, Subject};
use crate::point::Point;
use crate::water::{Water, Wet};

/// The side of a terrain file's view box. It is larger than a cell, so that trees can overhang.
const CELL_ART: f32 = 130.0;

/// A drawing of terrain, and where it goes.
#[derive(Clone, Debug, PartialEq)]
pub struct Patch {
    /// Its place in the scenario's terrain. The water has none, since one patch shows every river, ford and bridge.
    pub feature: Option<usize>,
    /// The point of the table that the drawing's bounds are measured from.
    pub origin: [f32; 2],
    pub drawing: Drawing,
}

/// In painting order: the water, then a patch for each other cell of terrain from north to south.
pub fn terrain(scenario: &Scenario) -> Vec<Patch> {
    let (mut wet_cells, mut patches) = (Vec::new(), Vec::new());
    for (index, feature) in scenario.terrain.iter().enumerate() {
        let centres = feature.cells.iter().map(|&cell| scenario.table.centre(cell));
        if let Some(wet) = Wet::named(feature.kind.word) {
            wet_cells.extend(centres.map(|centre| (Point::from_table(centre), wet)));
            continue;
        }
        let variants = Asset::terrain(feature.kind.word);
        for (cell, origin) in feature.cells.iter().zip(centres) {
            // With three variants, no two hexes that touch are alike.
            let turn = usize::from(cell.column()) + 2 * usize::from(cell.row() % 2);
            if let Some(asset) = variants.iter().cycle().nth(turn) {
                let drawing = Drawing::new(Area::square(CELL_ART), Subject::Asset(asset.clone()));
                patches.push(Patch { feature: Some(index), origin, drawing });
            }
        }
    }
    patches.sort_by(|a, b| a.origin[1].total_cmp(&b.origin[1]));
    if !wet_cells.is_empty() {
        let drawing = Water::drawing(&Board::of(scenario), wet_cells);
        patches.insert(0, Patch { feature: None, origin: [0.0; 2], drawing });
    }
    patches
}
