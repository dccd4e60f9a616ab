//! The recipe for one picture.

use std::sync::Arc;

use sandtable_rules::Side;
use sandtable_rules::internal::Flag;

use crate::assets::Asset;
use crate::base::{Base, Emblem};
use crate::board::Board;
use crate::bounds::{Area, Bounds};
use crate::canvas::Canvas;
use crate::counter::Counter;
use crate::cover::Plot;
use crate::effect::Effect;
use crate::engraving::Engraving;
use crate::facing::Toward;
use crate::ground::Ground;
use crate::hills::Hills;
use crate::landscape::{Landscape, Tract};
use crate::mark::Mark;
use crate::outline::CellShape;
use crate::point::Point;
use crate::raster::Raster;
use crate::road::Roads;
use crate::tile::Tile;
use crate::token::Token;
use crate::war_map::{Pin, WarMap};
use crate::water::Water;

/// Something that can be drawn. Making one paints nothing, and equal drawings give equal pixels.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Drawing {
    area: Area,
    subject: Arc<Subject>,
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) enum Subject {
    Asset(Asset),
    Base(Base),
    Cloth(Board),
    Counter(Counter),
    Effect(Effect),
    Emblem(Emblem),
    Engraving(Engraving),
    Facing(Toward, Side),
    Faded(Drawing),
    Flag(Flag),
    Ground(Ground),
    Group(Vec<Placed>),
    Hills(Hills),
    Landscape(Landscape),
    Mark(CellShape, Mark),
    Objective(Tract),
    Pin(Pin),
    Plot(Plot),
    Roads(Roads),
    Tile(Tile),
    Token(Token),
    WarMap(WarMap),
    Water(Water),
}

/// One drawing within another.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct Placed {
    pub drawing: Drawing,
    pub at: Point,
    pub percent: u8,
    /// Clockwise.
    pub centidegrees: u16,
}

impl Drawing {
    pub(crate) fn new(area: Area, subject: Subject) -> Self {
        Self { area, subject: Arc::new(subject) }
    }

    pub(crate) fn faded(self) -> Self {
        Self::new(self.area, Subject::Faded(self))
    }

    pub fn bounds(&self) -> Bounds {
        self.area.into()
    }

    /// A document that stands alone, at 100 user units to the table unit.
    pub fn svg(&self) -> String {
        let mut canvas = Canvas::default();
        self.paint(&mut canvas);
        canvas.finish(self.area)
    }

    /// Pixels that cover [`Self::bounds`] exactly. Each side is kept within 1 to 4096.
    pub fn raster(&self, px_per_unit: f32) -> Raster {
        let bounds = self.bounds();
        Raster::of(&self.svg(), bounds.width * px_per_unit, bounds.height * px_per_unit)
    }

    fn paint(&self, canvas: &mut Canvas) {
        match &*self.subject {
            Subject::Asset(asset) => canvas.stamp(asset, Point::ORIGIN, 1.0),
            Subject::Base(base) => base.paint(canvas),
            Subject::Cloth(board) => crate::cloth::paint(board, canvas),
            Subject::Counter(counter) => counter.paint(canvas),
            Subject::Effect(effect) => effect.paint(canvas),
            Subject::Emblem(emblem) => emblem.paint(canvas),
            Subject::Engraving(engraving) => engraving.paint(canvas),
            Subject::Facing(toward, side) => crate::facing::paint(*toward, *side, canvas),
            Subject::Faded(drawing) => {
                canvas.add(r#"<g opacity="0.55">"#);
                drawing.paint(canvas);
                canvas.add("</g>");
            }
            Subject::Flag(flag) => crate::flag::paint(*flag, 3.0, canvas),
            Subject::Ground(ground) => ground.paint(canvas),
            Subject::Group(parts) => {
                for Placed { drawing, at, percent, centidegrees } in parts {
                    let degrees = f32::from(*centidegrees) / 100.0;
                    let transform = format!("translate({at}) rotate({degrees}) scale({})", f32::from(*percent) / 100.0);
                    canvas.transformed(&transform, |canvas| drawing.paint(canvas));
                }
            }
            Subject::Hills(hills) => hills.paint(canvas),
            Subject::Landscape(landscape) => landscape.paint(canvas),
            Subject::Mark(shape, mark) => mark.paint(*shape, canvas),
            Subject::Objective(tract) => crate::mark::paint_objective(tract, canvas),
            Subject::Pin(pin) => pin.paint(canvas),
            Subject::Plot(plot) => plot.paint(canvas),
            Subject::Roads(roads) => roads.paint(canvas),
            Subject::Tile(tile) => tile.paint(canvas),
            Subject::Token(token) => token.paint(canvas),
            Subject::WarMap(map) => map.paint(canvas),
            Subject::Water(water) => water.paint(canvas),
        }
    }
}
