//! A table without its pieces, on a ground that is pale enough to spare the printer's ink.

use kurbo::{Affine, BezPath, Point, Rect, Size};
use sandtable_rules::internal::{Feature, Spot};
use sandtable_rules::{Cell, Scenario};

use crate::Bounds;
use crate::board::Board;
use crate::drawing::Placed;
use crate::outline::CellShape;
use crate::picture::scenery;
use crate::point::UNIT;
use crate::print::layout::{Block, Colour, Item};

/// The share of the theatre's colour that the ground keeps.
const WASH: f32 = 0.5;
/// White laid over the terrain, so that in grey a dark piece still stands out from a wood.
const VEIL: f32 = 0.28;

pub(crate) struct Country<'a> {
    pub scenario: &'a Scenario,
    /// In table units.
    pub extent: Rect,
    scenery: Vec<Placed>,
    ground: Colour,
    ink: Colour,
}

impl<'a> Country<'a> {
    pub fn of(scenario: &'a Scenario) -> Self {
        let board = Board::of(scenario);
        let (extent, palette) = (Bounds::from(board.extent()).into(), board.theatre.palette());
        let pale = |channel: u8| 255 - (f32::from(255 - channel) * WASH) as u8;
        let ground = Colour { rgb: Colour::of(&palette.ground).rgb.map(pale), opacity: 1.0 };
        Self { scenario, extent, scenery: scenery(scenario), ground, ink: Colour::of(&palette.ink) }
    }

    /// The real length of a table unit, in millimetres.
    pub fn unit(&self) -> f64 {
        self.scenario.cell_size.into()
    }

    /// The real table's width and depth, in millimetres.
    pub fn size(&self) -> [f64; 2] {
        [self.extent.width(), self.extent.height()].map(|units| units * self.unit())
    }

    pub fn is_free(&self) -> bool {
        self.scenario.table.size().is_some()
    }

    pub fn at(&self, spot: Spot) -> Point {
        let [x, y] = spot.drawn(&self.scenario.table);
        Point::new(x.into(), y.into())
    }

    pub fn corners(&self, cell: Cell) -> Vec<Point> {
        let corners = CellShape::from(self.scenario.table.grid()).corners(crate::point::Point::ORIGIN, 0.0);
        corners.into_iter().map(|corner| self.at(Spot::Cell(cell)) + in_units(corner).to_vec2()).collect()
    }

    /// Places that are in a feature, the most central first.
    pub fn within(&self, feature: &Feature) -> Vec<Point> {
        let mut places: Vec<_> = feature.cells.iter().map(|&cell| self.at(Spot::Cell(cell))).collect();
        let outline: Vec<_> = feature.points.iter().map(|&point| self.at(Spot::Point(point))).collect();
        if feature.width.is_some() {
            let steps = |leg: &[Point]| [0.25, 0.5, 0.75].map(|share| leg[0].lerp(leg[1], share));
            places = outline.windows(2).flat_map(steps).collect();
        } else if let Some(area) = around(&outline) {
            let middle = self.scenario.table.measured([area.center().x as f32, area.center().y as f32]);
            places.extend((places.is_empty() || feature.covers(middle)).then(|| area.center()));
        }
        let middle = around(&places).unwrap_or_default().center();
        places.sort_by(|a, b| a.distance_squared(middle).total_cmp(&b.distance_squared(middle)));
        places
    }

    /// All that shows in a window on the table.
    pub fn paint(&self, window: Rect, place: Affine, block: &mut Block) {
        block.fill(place.transform_rect_bbox(window), self.ground);
        lay(&self.scenery, window, place, block);
        block.fill(place.transform_rect_bbox(window), Colour::WHITE.thinned(VEIL));
    }

    pub fn grid(&self, window: Rect, place: Affine, block: &mut Block) {
        let mut lines = BezPath::new();
        let is_near = |&cell: &Cell| window.inflate(1.0, 1.0).contains(self.at(Spot::Cell(cell)));
        for cell in self.scenario.table.cells().filter(|_| !self.is_free()).filter(is_near) {
            lines.extend(polygon(&self.corners(cell)));
        }
        if !self.is_free() {
            let width = (place.as_coeffs()[0] / 60.0).clamp(0.15, 0.5);
            block.line(place * lines, self.ink.thinned(0.6).pen(width));
        }
    }

    /// A square of the map, for a legend. `across` is in table units.
    pub fn swatch(&self, middle: Point, across: f64, side: f64) -> Block {
        let across = across.min(self.extent.size().min_side());
        let room = self.extent.inset(-across / 2.0);
        let middle = Point::new(middle.x.max(room.x0).min(room.x1), middle.y.max(room.y0).min(room.y1));
        let window = Rect::from_center_size(middle, Size::new(across, across));
        let (mut inside, mut swatch) = (Block::default(), Block::new(side, side));
        self.paint(window, Affine::translate(-window.origin().to_vec2()).then_scale(side / across), &mut inside);
        swatch.items.push(Item::Clipped(swatch.area(), inside.items));
        swatch.line(swatch.area().inset(-0.2), Colour::GREY.pen(0.4));
        swatch
    }
}

/// Those of the parts that show in a window.
pub(super) fn lay(parts: &[Placed], window: Rect, place: Affine, block: &mut Block) {
    for Placed { drawing, at, percent, centidegrees } in parts {
        let seat = Affine::scale(f64::from(*percent) / 100.0)
            .then_rotate((f64::from(*centidegrees) / 100.0).to_radians())
            .then_translate(in_units(*at).to_vec2());
        if seat.transform_rect_bbox(drawing.bounds().into()).overlaps(window) {
            block.items.push(Item::Art(drawing.clone(), place * seat));
        }
    }
}

pub(super) fn in_units(point: crate::point::Point) -> Point {
    Point::new(f64::from(point.x / UNIT), f64::from(point.y / UNIT))
}

/// The least rectangle that holds the points.
pub(crate) fn around(points: &[Point]) -> Option<Rect> {
    let first = Rect::from_origin_size(*points.first()?, Size::ZERO);
    Some(points.iter().fold(first, |area, &point| area.union_pt(point)))
}

pub(crate) fn polyline(points: &[Point]) -> BezPath {
    let mut path = BezPath::new();
    for (index, &point) in points.iter().enumerate() {
        if index == 0 { path.move_to(point) } else { path.line_to(point) }
    }
    path
}

pub(super) fn polygon(corners: &[Point]) -> BezPath {
    let mut path = polyline(corners);
    if !corners.is_empty() {
        path.close_path();
    }
    path
}
