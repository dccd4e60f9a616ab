//! A map of a table, or of a part of one, with its lettering.

mod country;
mod labels;
mod margin;
mod markings;
mod pieces;
mod scale;

use kurbo::{Affine, Point, Rect, Size};
use sandtable_rules::internal::Spot;

pub(super) use self::country::{Country, around, polyline};
pub(super) use self::labels::{WIDEST_SLIP, slip};
pub(super) use self::margin::baseline;
pub(super) use self::markings::{arrow, cross};
pub(super) use self::scale::{grid, table_size};
use super::layout::{Block, Colour, Item};

/// Round the table, for its coordinates.
const MARGIN: f64 = 17.0;
/// The least width of a cell, or of a base, at which a piece and its key can be made out.
const LEGIBLE: f64 = 14.0;

pub(super) struct Map<'a> {
    country: &'a Country<'a>,
    /// The part that it shows, in table units.
    window: Rect,
    /// From table units to points.
    place: Affine,
    /// The window on the page.
    frame: Rect,
    /// What is cut off at the frame.
    ground: Block,
    lettering: Block,
    /// What a label must keep off, and what it should.
    labels: Vec<Rect>,
    figures: Vec<Rect>,
}

impl<'a> Map<'a> {
    /// The height that [`Self::with_scale`] adds.
    pub const SCALE: f64 = scale::HEIGHT;

    /// The whole table, as large as fits.
    pub fn new(country: &'a Country, width: f64, height: f64) -> Self {
        Self::of_part(country, country.extent, width, height)
    }

    pub fn of_part(country: &'a Country, window: Rect, width: f64, height: f64) -> Self {
        let unit = f64::min((width - 2.0 * MARGIN) / window.width(), (height - 2.0 * MARGIN) / window.height());
        let frame = Rect::from_origin_size((MARGIN, MARGIN), window.size() * unit);
        let place =
            Affine::translate(-window.origin().to_vec2()).then_scale(unit).then_translate((MARGIN, MARGIN).into());
        let (mut ground, lettering) = (Block::default(), Block::new(frame.x1 + MARGIN, frame.y1 + MARGIN));
        country.paint(window, place, &mut ground);
        country.grid(window, place, &mut ground);
        Self { country, window, place, frame, ground, lettering, labels: Vec::new(), figures: Vec::new() }
    }

    /// Points to a table unit.
    fn unit(&self) -> f64 {
        self.place.as_coeffs()[0]
    }

    fn at(&self, spot: Spot) -> Point {
        self.place * self.country.at(spot)
    }

    /// In table units: a cell, or the narrowest base.
    fn piece_width(&self) -> f64 {
        let widths = self.country.scenario.pieces.iter().filter_map(|piece| piece.footprint);
        widths.map(|base| base.size()[0].max(40.0) / self.country.unit()).reduce(f64::min).unwrap_or(1.0)
    }

    pub fn is_legible(&self) -> bool {
        self.unit() * self.piece_width() >= LEGIBLE
    }

    /// Windows of one size that cover the table and overlap a little, each legible in this much room.
    pub fn parts(&self, width: f64, height: f64) -> Vec<Rect> {
        let (unit, extent, lap) = (1.15 * LEGIBLE / self.piece_width(), self.country.extent, self.piece_width());
        let cut = |whole: f64, room: f64| {
            let count = ((whole - lap) / ((room - 2.0 * MARGIN) / unit - lap)).ceil().max(1.0);
            (count as u16, (whole - lap) / count)
        };
        let ((columns, across), (rows, down)) = (cut(extent.width(), width), cut(extent.height(), height));
        let part = |column: u16, row: u16| {
            let corner = extent.origin() + (f64::from(column) * across, f64::from(row) * down);
            Rect::from_origin_size(corner, Size::new(across + lap, down + lap))
        };
        (0..rows).flat_map(|row| (0..columns).map(move |column| part(column, row))).collect()
    }

    /// Centred in a width, over a north arrow, a scale bar and the real table's size.
    pub fn with_scale(self, width: f64) -> Block {
        let strip = scale::strip(self.country, self.unit() / self.country.unit(), width);
        Block::stack([self.finish().centred(width), strip])
    }

    pub fn finish(mut self) -> Block {
        self.name_cells();
        let mut block = Block::new(self.lettering.width, self.lettering.height);
        self.margin(&mut block);
        block.items.push(Item::Clipped(self.frame, self.ground.items));
        block.line(self.frame, Colour::INK.pen(0.8));
        block.put(self.lettering, Point::ZERO);
        block
    }
}
