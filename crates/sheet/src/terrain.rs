//! What stands on the ground.

use sandtable_rules::{Cell, Scenario};

use crate::assets::Asset;
use crate::board::Board;
use crate::bounds::Area;
use crate::cover::{Cover, Plot};
use crate::drawing::{Drawing, Subject};
use crate::hills::Hills;
use crate::landscape::Landscape;
use crate::outline::CellShape;
use crate::point::{Point, UNIT};
use crate::road::Roads;
use crate::token::MINEFIELD;
use crate::water::{Water, Wet};

/// The side of a terrain file's view box. It is larger than a cell, so that trees can overhang.
const CELL_ART: f32 = 130.0;
const PLOT_VARIANTS: u8 = 6;
const HILL: &str = "hill";
const ROAD: &str = "road";

/// A drawing of terrain, and where it goes.
#[derive(Clone, Debug, PartialEq)]
pub struct Patch {
    /// Its place in the scenario's terrain. The hills, the roads and the water have none, since each is one patch.
    pub feature: Option<usize>,
    /// The point of the table that the drawing's bounds are measured from.
    pub origin: [f32; 2],
    pub drawing: Drawing,
}

/// In painting order: the hills, the roads and the water, then a patch for each other cell of terrain from north to
/// south. A minefield is not drawn, since it only says where a [`token`](crate::token()) starts.
///
/// A free table has a patch for each feature, but one for all its water and one for all its roads and railways.
pub fn terrain(scenario: &Scenario) -> Vec<Patch> {
    if let Some(landscape) = Landscape::of(scenario) {
        return landscape.patches();
    }
    let (board, table) = (Board::of(scenario), &scenario.table);
    let (hills, (roads, wet_cells)) = (centres(scenario, HILL), roads_and_water(scenario, &board));
    let mut patches = Vec::new();
    for (index, feature) in scenario.terrain.iter().enumerate() {
        let word = feature.kind.look;
        if Wet::named(word).is_none() && ![HILL, ROAD, MINEFIELD].contains(&word) {
            let alike = centres(scenario, word);
            patches.extend(feature.cells.iter().filter_map(|&cell| {
                let origin = table.centre(cell);
                let subject = cell_art(word, cell, Point::from_table(origin), &board, &roads, &hills, &alike)?;
                Some(Patch { feature: Some(index), origin, drawing: Drawing::new(Area::square(CELL_ART), subject) })
            }));
        }
    }
    patches.sort_by(|a, b| a.origin[1].total_cmp(&b.origin[1]));
    let joined = [Hills::drawing(&board, hills), roads.drawing(), Water::drawing(&board, wet_cells, roads)];
    joined
        .into_iter()
        .flatten()
        .map(|drawing| Patch { feature: None, origin: [0.0; 2], drawing })
        .chain(patches)
        .collect()
}

/// The roads, and the centre of each wet cell.
pub(crate) fn roads_and_water(scenario: &Scenario, board: &Board) -> (Roads, Vec<(Point, Wet)>) {
    let (table, mut wet_cells) = (&scenario.table, Vec::new());
    if board.edges.is_some() {
        return (Roads::new(board, Vec::new(), Vec::new(), false), wet_cells);
    }
    let road_cells = centres(scenario, ROAD);
    for feature in &scenario.terrain {
        let Some(wet) = Wet::named(feature.kind.look) else { continue };
        for centre in feature.cells.iter().map(|&cell| Point::from_table(table.centre(cell))) {
            let is_bridged = wet == Wet::Stream && road_cells.contains(&centre);
            wet_cells.push((centre, if is_bridged { Wet::Footbridge } else { wet }));
        }
    }
    let has_diagonals = table.cells().any(|cell| table.neighbours(cell).len() == 8);
    (Roads::new(board, road_cells, Wet::crossings(&wet_cells), has_diagonals), wet_cells)
}

fn centres(scenario: &Scenario, word: &str) -> Vec<Point> {
    let cells = scenario.terrain.iter().filter(|feature| feature.kind.look == word).flat_map(|feature| &feature.cells);
    cells.map(|&cell| Point::from_table(scenario.table.centre(cell))).collect()
}

fn is_foremost(centre: Point, alike: &[Point]) -> bool {
    let mut neighbours = alike.iter().filter(|other| other.adjoins(centre)).peekable();
    neighbours.peek().is_some() && neighbours.all(|other| (other.y, other.x) > (centre.y, centre.x))
}

/// From a cell to each like it that shares an edge, or is the fourth of a block of squares.
fn joins(centre: Point, alike: &[Point]) -> Vec<Point> {
    let beside: Vec<Point> = alike.iter().copied().filter(|other| other.adjoins(centre)).collect();
    let is_fourth = |other: Point| {
        other.distance(centre) < 1.5 * UNIT && beside.iter().filter(|next| next.adjoins(other)).count() == 2
    };
    alike.iter().filter(|&&other| beside.contains(&other) || is_fourth(other)).map(|&other| other - centre).collect()
}

/// A file where they suit the table, since they are drawn for flat and roadless hexes in the tropics, or else a plot.
fn cell_art(
    word: &str,
    cell: Cell,
    centre: Point,
    board: &Board,
    roads: &Roads,
    hills: &[Point],
    alike: &[Point],
) -> Option<Subject> {
    let (shape, theatre) = (board.shape, board.theatre);
    let road: Vec<Vec<Point>> =
        roads.through(centre).iter().map(|strand| strand.iter().map(|&point| point - centre).collect()).collect();
    let is_on_hill = hills.contains(&centre);
    // With three variants, no two hexes that touch are alike.
    let turn = cell.column() + 2 * (cell.row() % 2);
    let suits_a_file =
        shape == CellShape::Hex && theatre.palette().trees.is_none() && roads.is_empty() && hills.is_empty();
    match Cover::named(word) {
        Some(cover) if !(suits_a_file && Asset::has_terrain(word)) => {
            let (variant, is_foremost) = (turn % PLOT_VARIANTS, is_foremost(centre, alike));
            let joins = if cover == Cover::Marsh { joins(centre, alike) } else { Vec::new() };
            Some(Subject::Plot(Plot { cover, shape, theatre, variant, road, is_on_hill, is_foremost, joins }))
        }
        _ => Asset::terrain(word).into_iter().cycle().nth(turn.into()).map(Subject::Asset),
    }
}
