//! The pieces on a map, and the keys that tie them to the rosters.

use kurbo::{Point, Rect, Shape, Size};
use sandtable_rules::internal::Spot;
use sandtable_rules::{PieceView, Place, Role, View};

use super::Map;
use super::country::{around, in_units, lay, polygon};
use super::labels::ring;
use crate::drawing::Placed;
use crate::picture::{seat, tokens, troops};
use crate::print::layout::{Block, Colour, tag};

impl Map<'_> {
    pub fn set_out(&mut self, view: &View) {
        let scenario = self.country.scenario;
        for parts in [tokens(&scenario.table, view), troops(scenario, &view.pieces)] {
            lay(&parts, self.window, self.place, &mut self.ground);
        }
        let covered: Vec<_> = view.pieces.iter().filter_map(|piece| self.covered(piece, &view.pieces)).collect();
        self.figures.extend(covered);
    }

    /// `keys` has one for each piece.
    pub fn key(&mut self, view: &View, keys: &[String]) {
        for piece in &view.pieces {
            if let Some(thing) = self.covered(piece, &view.pieces).filter(|_| self.is_legible()) {
                self.attach(tag(&keys[piece.id.index()], piece.side, self.key_size()), thing);
            }
        }
    }

    /// Where a piece is to be: faint, within a dashed line. Gives the ground that it covers.
    pub fn ghost(&mut self, piece: &PieceView) -> Option<Rect> {
        let alone = std::slice::from_ref(piece);
        let faded = |part: Placed| Placed { drawing: part.drawing.faded(), ..part };
        let parts: Vec<_> = troops(self.country.scenario, alone).into_iter().map(faded).collect();
        let area = self.covered(piece, alone)?;
        let outline = self.base(piece).map_or_else(|| area.inflate(1.0, 1.0).to_path(0.1), |base| polygon(&base));
        self.ground.fill(&outline, Colour::WHITE.thinned(0.8));
        lay(&parts, self.window, self.place, &mut self.ground);
        self.ground.line(outline, Colour::INK.pen(0.8).dashed(2.2, 1.6));
        self.figures.push(area);
        Some(area)
    }

    pub fn key_size(&self) -> f64 {
        (self.unit() * self.piece_width() / 5.0).clamp(4.6, 7.0)
    }

    /// So that it overlaps the thing, and cannot be taken for a neighbour's.
    pub fn attach(&mut self, label: Block, thing: Rect) {
        let [south, north, east, west, ..] = ring(thing, &label, -0.25 * label.height);
        let [.., north_east, south_east, north_west, south_west] = ring(thing, &label, -0.55 * label.height);
        let places = match self.country.is_free() {
            true => [south, north, east, west, south_east, north_east, south_west, north_west],
            false => [north_east, south_east, north, east, south_west, west, south, north_west],
        };
        self.label(label, thing, places);
    }

    fn base(&self, piece: &PieceView) -> Option<Vec<Point>> {
        let corners = piece.footprint?.outline(piece.place.pose()?);
        Some(corners.into_iter().map(|corner| self.at(Spot::Point(corner))).collect())
    }

    /// None unless it is on this map.
    fn covered(&self, piece: &PieceView, all: &[PieceView]) -> Option<Rect> {
        let area = match piece.place {
            Place::Posed(_) => around(&self.base(piece)?)?,
            place => {
                let (middle, (offset, percent)) = (self.at(Spot::Cell(place.cell()?)), seat(piece, all));
                let side = self.unit() * f64::from(percent) * if piece.role == Role::Leader { 0.005 } else { 0.0074 };
                Rect::from_center_size(middle + in_units(offset).to_vec2() * self.unit(), Size::new(side, side))
            }
        };
        self.frame.contains(area.center()).then_some(area)
    }
}
