//! A piece of a page: what is painted there, measured from its own top left corner.

use std::sync::Arc;

use kurbo::{Affine, BezPath, Point, Rect, Shape, Vec2};

use super::{Colour, Pen, Style};
use crate::{Bounds, Drawing};

/// How closely a circle is followed, in points.
const TOLERANCE: f64 = 0.02;

#[derive(Clone, Debug)]
pub(crate) enum Item {
    /// With the mapping from its table units to the page.
    Art(Drawing, Affine),
    Fill(BezPath, Colour),
    Line(BezPath, Pen),
    /// One line, from the left end of its baseline.
    Text(String, Point, Style),
    Clipped(Rect, Vec<Item>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Block {
    pub width: f64,
    pub height: f64,
    /// In painting order.
    pub items: Vec<Item>,
    /// The space before it, unless it starts a column.
    pub above: f64,
    /// It must not end a column.
    pub leads: bool,
    /// What goes over it if it starts a column: its table's headings.
    pub head: Option<Arc<Block>>,
}

impl From<Bounds> for Rect {
    fn from(Bounds { x, y, width, height }: Bounds) -> Self {
        Self::from_origin_size((f64::from(x), f64::from(y)), (f64::from(width), f64::from(height)))
    }
}

impl Align {
    /// The share of any spare room that is left before a thing.
    pub fn share(self) -> f64 {
        [0.0, 0.5, 1.0][self as usize]
    }
}

impl Item {
    fn shift(&mut self, by: Vec2) {
        match self {
            Self::Art(_, place) => *place = place.then_translate(by),
            Self::Fill(path, _) | Self::Line(path, _) => path.apply_affine(Affine::translate(by)),
            Self::Text(_, at, _) => *at += by,
            Self::Clipped(area, items) => {
                *area = *area + by;
                items.iter_mut().for_each(|item| item.shift(by));
            }
        }
    }
}

impl Block {
    pub fn new(width: f64, height: f64) -> Self {
        Self { width, height, ..Self::default() }
    }

    /// A drawing, as large as fits.
    pub fn picture(drawing: Drawing, width: f64, height: f64) -> Self {
        let (bounds, mut block) = (Rect::from(drawing.bounds()), Self::new(width, height));
        let fit = Affine::translate(-bounds.center().to_vec2())
            .then_scale(f64::min(width / bounds.width(), height / bounds.height()));
        block.items.push(Item::Art(drawing, fit.then_translate(block.area().center().to_vec2())));
        block
    }

    /// One under another.
    pub fn stack(blocks: impl IntoIterator<Item = Self>) -> Self {
        let mut stack = Self::default();
        for block in blocks {
            let top = if stack.height > 0.0 { stack.height + block.above } else { 0.0 };
            (stack.width, stack.height) = (stack.width.max(block.width), top + block.height);
            stack.put(block, (0.0, top));
        }
        stack
    }

    /// Side by side, with their tops level.
    pub fn row(blocks: impl IntoIterator<Item = Self>, gap: f64) -> Self {
        let mut row = Self::default();
        for block in blocks {
            let left = if row.width > 0.0 { row.width + gap } else { 0.0 };
            (row.width, row.height) = (left + block.width, row.height.max(block.height));
            row.put(block, (left, 0.0));
        }
        row
    }

    pub fn centred(self, width: f64) -> Self {
        let (mut wide, left) = (Self::new(width, self.height), (width - self.width) / 2.0);
        wide.put(self, (left, 0.0));
        wide
    }

    pub fn after(self, above: f64) -> Self {
        Self { above, ..self }
    }

    pub fn leading(self) -> Self {
        Self { leads: true, ..self }
    }

    pub fn area(&self) -> Rect {
        Rect::new(0.0, 0.0, self.width, self.height)
    }

    pub fn put(&mut self, mut block: Self, at: impl Into<Point>) {
        let by = at.into().to_vec2();
        block.items.iter_mut().for_each(|item| item.shift(by));
        self.items.append(&mut block.items);
    }

    pub fn fill(&mut self, shape: impl Shape, colour: Colour) {
        self.items.push(Item::Fill(shape.into_path(TOLERANCE), colour));
    }

    pub fn line(&mut self, shape: impl Shape, pen: Pen) {
        self.items.push(Item::Line(shape.into_path(TOLERANCE), pen));
    }

    /// Right across it.
    pub fn rule(&mut self, y: f64, pen: Pen) {
        self.line(kurbo::Line::new((0.0, y), (self.width, y)), pen);
    }

    /// `at` is on the baseline.
    pub fn text(&mut self, text: &str, at: impl Into<Point>, style: Style, align: Align) {
        if !text.is_empty() {
            let start = at.into() - Vec2::new(style.width(text) * align.share(), 0.0);
            self.items.push(Item::Text(text.into(), start, style));
        }
    }

    /// With the middle of its capitals on a point.
    pub fn letter(&mut self, text: &str, middle: impl Into<Point>, style: Style) {
        self.text(text, middle.into() + Vec2::new(0.0, 0.355 * style.size), style, Align::Centre);
    }
}
