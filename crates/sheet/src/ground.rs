//! The cloth of the 3D table: all that lies flat on it, and none of what stands on it.

use std::collections::BTreeMap;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use sandtable_rules::Scenario;

use crate::board::Board;
use crate::bounds::Area;
use crate::canvas::Canvas;
use crate::drawing::{Drawing, Subject};
use crate::landscape::{Landscape, Tract};
use crate::outline::{blot, curve, line, polygon};
use crate::point::{Point, UNIT};
use crate::relief::{Depths, contour};
use crate::road::{self, Roads};
use crate::terrain::roads_and_water;
use crate::theatre::Palette;
use crate::water::{Span, Water, Wet};

/// Beyond the ground of the map, so that a hill at the edge has room for its slope.
const VERGE: f32 = 10.0;
const EARTH: &str = "#7a5c36";

/// The whole cloth from above, opaque and with no frame. A free table's is its true size.
pub fn ground(scenario: &Scenario) -> Drawing {
    if let Some(landscape) = Landscape::of(scenario) {
        return landscape.ground();
    }
    let ground = Ground::of(scenario);
    Drawing::new(ground.area(), Subject::Ground(ground))
}

/// Where the roads and the water of a table's [`ground`] run, in table units.
pub struct Survey {
    roads: Roads,
    depths: Depths,
    /// Those of a free table.
    waters: Option<Vec<Tract>>,
    pub bridges: Vec<Bridge>,
}

/// A bridge, or the part of one that is in a single cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bridge {
    pub middle: [f32; 2],
    /// The way that it runs, clockwise from east.
    pub degrees: f32,
    /// The distance to the bank behind and ahead, or nothing where the water goes on into the next cell.
    pub banks: [Option<f32>; 2],
}

impl Survey {
    pub const ROAD_WIDTH: f32 = 2.0 * road::HALF_WIDTH / UNIT;

    pub fn of(scenario: &Scenario) -> Self {
        let Ground { roads, water, .. } = Ground::of(scenario);
        let depths = water.depths();
        let landscape = Landscape::of(scenario);
        let spans = landscape
            .as_ref()
            .map_or_else(|| water.spans(&depths, &[Wet::Bridge, Wet::Footbridge]), Landscape::bridges);
        let bridges = spans.into_iter().map(|span| Bridge {
            middle: [span.middle.x / UNIT, span.middle.y / UNIT],
            degrees: span.degrees,
            banks: span.banks.map(|bank| Some(bank? / UNIT)),
        });
        Self { bridges: bridges.collect(), roads, depths, waters: landscape.as_ref().map(Landscape::waters) }
    }

    /// How far a place is from the shore: positive in the water, and no less than -0.3 on land.
    pub fn offshore(&self, place: [f32; 2]) -> f32 {
        let place = Point::from_table(place);
        let sound = |waters: &Vec<Tract>| waters.iter().map(|water| water.depth(place)).fold(-0.3 * UNIT, f32::max);
        self.waters.as_ref().map_or_else(|| self.depths.between(place), sound) / UNIT
    }

    /// Lines along the middle of any road through the cell with this centre. A free table has no cells.
    pub fn road(&self, centre: [f32; 2]) -> Vec<Vec<[f32; 2]>> {
        let strands = self.roads.through(Point::from_table(centre));
        strands.iter().map(|strand| strand.iter().map(|point| [point.x / UNIT, point.y / UNIT]).collect()).collect()
    }
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct Ground {
    board: Board,
    roads: Roads,
    water: Water,
    /// The centres of the cells of each kind of terrain.
    terrain: BTreeMap<&'static str, Vec<Point>>,
}

impl Ground {
    fn of(scenario: &Scenario) -> Self {
        let board = Board::of(scenario);
        let (roads, wet_cells) = roads_and_water(scenario, &board);
        let mut terrain = BTreeMap::<_, Vec<_>>::new();
        for feature in scenario.terrain.iter().filter(|_| board.edges.is_none()) {
            let centres = feature.cells.iter().map(|&cell| Point::from_table(scenario.table.centre(cell)));
            terrain.entry(feature.kind.look).or_default().extend(centres);
        }
        Self { water: Water::new(&board, wet_cells, roads.clone()), board, roads, terrain }
    }

    fn area(&self) -> Area {
        self.board.ground().grown(VERGE)
    }

    fn centres(&self, word: &str) -> impl Iterator<Item = Point> {
        self.terrain.get(word).into_iter().flatten().copied()
    }

    fn outlines(&self, centres: impl Iterator<Item = Point>, inset: f32) -> String {
        centres.map(|centre| polygon(&self.board.shape.corners(centre, inset))).collect()
    }

    pub fn paint(&self, canvas: &mut Canvas) {
        let (palette, chance) = (self.board.theatre.palette(), &mut Pcg32::seed_from_u64(1824));
        crate::cloth::flock(self.area(), &palette, canvas);
        self.wash("hill", -7.0, "#b3a45c", 0.2, chance, canvas);
        self.floors(&palette, chance, canvas);
        self.fields(canvas);
        self.marsh(&palette, chance, canvas);
        let depths = self.water.depths();
        for (level, colour, opacity) in [(-22.0, &*palette.growth, 0.3), (-15.0, "#3f6a30", 0.2), (-8.0, EARTH, 0.35)] {
            canvas.fill(&contour(&depths, level), colour, opacity);
        }
        self.roads(canvas);
        self.water(&depths, &palette, chance, canvas);
        canvas.stroke(&self.outlines(self.board.centres.iter().copied(), 0.0), &palette.ink, 1.4, 0.34);
    }

    fn floors(&self, palette: &Palette, chance: &mut Pcg32, canvas: &mut Canvas) {
        for &word in self.terrain.keys() {
            let (colour, opacity) = match word {
                "woods" if palette.trees.is_some() => ("#35491f", 0.27),
                "woods" => ("#4d5a26", 0.25),
                "scrub" => ("#7c7a3a", 0.22),
                "town" => ("#9d8c6c", 0.5),
                "buildings" => ("#ad9568", 0.45),
                "fortification" | "entrenchment" => ("#94784c", 0.45),
                "marsh" => ("#4f6640", 0.26),
                "fences" => ("#c4d07c", 0.16),
                "hill" | "road" | "fields" | "minefield" => continue,
                _ if Wet::named(word).is_some() => continue,
                _ => ("#857a62", 0.28),
            };
            for inset in [-7.0, -3.0, 2.0] {
                self.wash(word, inset, colour, opacity, chance, canvas);
            }
        }
    }

    /// Tints the cells of one terrain evenly, up to a ragged edge.
    fn wash(&self, word: &str, inset: f32, colour: &str, opacity: f32, chance: &mut Pcg32, canvas: &mut Canvas) {
        let rim = self.board.shape.rim(inset, 3);
        let patch = |centre: Point| {
            curve(&rim.iter().map(|&point| centre + point * chance.random_range(0.95..1.07)).collect::<Vec<_>>())
        };
        let path: String = self.centres(word).map(patch).collect();
        canvas.add(format!(r#"<path d="{path}" fill="{colour}" fill-opacity="{opacity}"/>"#));
    }

    /// The furrows run east and west.
    fn fields(&self, canvas: &mut Canvas) {
        let plots = self.outlines(self.centres("fields"), 3.0);
        if plots.is_empty() {
            return;
        }
        canvas.stroke(&plots, EARTH, 6.0, 0.35);
        canvas.fill(&plots, "#97763f", 1.0);
        let furrow = |centre: Point, row: i8| format!("M{}h100", centre + Point::new(-50.0, f32::from(row) * 7.5));
        let furrows: String = self.centres("fields").flat_map(|at| (-6..=6).map(move |row| furrow(at, row))).collect();
        canvas.clipped(&plots, |canvas| canvas.stroke(&furrows, "#5e4424", 2.6, 0.55));
    }

    fn marsh(&self, palette: &Palette, chance: &mut Pcg32, canvas: &mut Canvas) {
        let mut pools = String::new();
        for centre in self.centres("marsh") {
            let first = chance.random_range(0.0..120.0);
            for third in [0.0, 120.0, 240.0] {
                let at = centre + Point::polar(first + third, chance.random_range(22.0..30.0));
                pools += &blot(at, chance.random_range(10.0..16.0), chance);
            }
        }
        canvas.stroke(&pools, "#3e3c20", 5.0, 0.5);
        canvas.fill(&pools, &palette.deep, 1.0);
        canvas.fill(&pools, "#7fa07c", 0.45);
    }

    fn roads(&self, canvas: &mut Canvas) {
        let centres = ["road", "bridge", "ford"].into_iter().flat_map(|word| self.centres(word));
        let path: String = centres.flat_map(|centre| self.roads.through(centre)).map(|strand| line(&strand)).collect();
        let (width, dust) = (2.0 * road::HALF_WIDTH, "#c2ac80");
        canvas.stroke(&path, EARTH, width + 11.0, 0.16);
        canvas.stroke(&path, EARTH, width + 4.0, 0.45);
        canvas.stroke(&path, dust, width, 1.0);
        // A pair of ruts: a dark line with a lighter one down its middle.
        canvas.stroke(&path, "#a8916a", 11.0, 1.0);
        canvas.stroke(&path, dust, 6.0, 1.0);
        canvas.dashes(&path, "#8f9a55", 1.8, 0.6, "0.1 6 5 9 0.1 4");
    }

    fn water(&self, depths: &Depths, palette: &Palette, chance: &mut Pcg32, canvas: &mut Canvas) {
        let (shore, fords) = (contour(depths, 0.0), self.water.spans(depths, &[Wet::Ford]));
        canvas.fill(&contour(depths, -3.5), &palette.shore, 0.6);
        fords.iter().for_each(|ford| ford.approaches(palette, canvas));
        canvas.fill(&shore, &palette.shallow, 1.0);
        for level in [0.0, 3.0, 6.0, 10.0, 16.0] {
            canvas.fill(&contour(depths, level), &palette.deep, 0.36);
        }
        for level in [20.0, 27.0, 36.0] {
            canvas.fill(&contour(depths, level), "#1c4a68", 0.12);
        }
        canvas.dashes(&contour(depths, 7.0), "#fff", 0.9, 0.35, "14 27 6 19 22 46");
        canvas.dashes(&contour(depths, 19.0), "#fff", 0.9, 0.25, "16 22 7 31 24 40");
        if !fords.is_empty() {
            canvas.clipped(&shore, |canvas| fords.iter().for_each(|ford| ford.shoal(palette, canvas)));
        }
        canvas.stroke(&shore, "#3d4a34", 1.2, 0.5);
        fords.iter().for_each(|ford| pebbles(ford, chance, canvas));
    }
}

fn pebbles(ford: &Span, chance: &mut Pcg32, canvas: &mut Canvas) {
    let [behind, ahead] = ford.banks.map(|bank| bank.unwrap_or(UNIT / 2.0) + 4.0);
    for colour in ["#6f6a5c", "#8f8876", "#b5ad98"] {
        let pebble = |_| {
            let along = Point::polar(ford.degrees, chance.random_range(-behind..ahead));
            let aside = Point::polar(ford.degrees + 90.0, chance.random_range(-17.0..17.0));
            blot(ford.middle + along + aside, chance.random_range(1.6..3.2), chance)
        };
        canvas.fill(&(0..(behind + ahead) as usize / 6).map(pebble).collect::<String>(), colour, 0.9);
    }
}
