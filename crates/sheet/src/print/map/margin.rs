//! Round a map: its coordinates, and each side's baseline.

use kurbo::{Line, Point, Rect, Vec2};
use sandtable_rules::internal::Spot;
use sandtable_rules::{Cell, Edge, Side};

use super::Map;
use crate::print::layout::{Block, Colour, Face, Style};

const STYLE: Style = Face::Sans.at(6.0).inked(Colour::GREY);
const BAND: f64 = 3.2;
/// From the frame to the middle of a coordinate.
const REACH: f64 = 10.5;

pub(crate) fn baseline(band: Rect, side: Side, block: &mut Block) {
    block.fill(band, Colour::livery(side)[0]);
    block.line(band, Colour::INK.pen(0.5));
}

impl Map<'_> {
    pub(super) fn margin(&self, block: &mut Block) {
        let (Rect { x0, y0, x1, y1 }, table) = (self.frame, self.place.transform_rect_bbox(self.country.extent));
        for side in Side::BOTH {
            let (band, beyond) = match self.country.scenario.sides[side].edge {
                Edge::North => (Rect::new(x0, y0 - BAND, x1, y0), y0 - table.y0),
                Edge::East => (Rect::new(x1, y0, x1 + BAND, y1), table.x1 - x1),
                Edge::South => (Rect::new(x0, y1, x1, y1 + BAND), table.y1 - y1),
                Edge::West => (Rect::new(x0 - BAND, y0, x0, y1), x0 - table.x0),
            };
            if beyond < 0.5 {
                baseline(band, side, block);
            }
        }
        for (edge, outward) in [(y0, -1.0), (y1, 1.0)] {
            for (text, at) in
                self.marks(true, outward > 0.0).into_iter().filter(|(_, at)| (x0 - 0.1..x1 + 0.1).contains(&at.x))
            {
                self.mark(&text, Point::new(at.x, edge), Vec2::new(0.0, outward), block);
            }
        }
        for (edge, outward) in [(x0, -1.0), (x1, 1.0)] {
            for (text, at) in
                self.marks(false, false).into_iter().filter(|(_, at)| (y0 - 0.1..y1 + 0.1).contains(&at.y))
            {
                self.mark(&text, Point::new(edge, at.y), Vec2::new(outward, 0.0), block);
            }
        }
    }

    fn mark(&self, text: &str, at: Point, outward: Vec2, block: &mut Block) {
        block.letter(text, at + outward * REACH, STYLE);
        if self.country.is_free() {
            block.line(Line::new(at, at + outward * (BAND + 1.3)), Colour::INK.pen(0.5));
        }
    }

    /// Columns and rows, or centimetres. On hexes the letters follow the row that is nearest to them.
    fn marks(&self, are_across: bool, are_below: bool) -> Vec<(String, Point)> {
        let table = &self.country.scenario.table;
        if let Some(size) = table.size() {
            let centimetre = 10.0 * self.unit() / self.country.unit();
            let step =
                [5_u16, 10, 20, 50].into_iter().find(|&step| f64::from(step) * centimetre >= 22.0).unwrap_or(100);
            let marks = (0..=(size[usize::from(!are_across)] / 10.0) as u16).step_by(step.into());
            return marks.map(|cm| (cm.to_string(), self.at(Spot::Point([f64::from(cm) * 10.0; 2])))).collect();
        }
        let step = (if are_across { 13.0 } else { 9.5 } / self.unit()).ceil() as usize;
        let shown = (0..table.rows())
            .filter(|&row| (self.frame.y0..self.frame.y1).contains(&self.at(Spot::Cell(Cell::new(0, row))).y));
        let row = if are_below { shown.max() } else { shown.min() }.unwrap_or(0);
        let mark = |index: u8| match are_across {
            true => (Cell::new(index, 0).letters(), self.at(Spot::Cell(Cell::new(index, row)))),
            false => ((u16::from(index) + 1).to_string(), self.at(Spot::Cell(Cell::new(0, index)))),
        };
        (0..if are_across { table.columns() } else { table.rows() }).step_by(step).map(mark).collect()
    }
}
