//! A page as pixels, for a preview or a PNG.

use std::collections::HashMap;

use kurbo::{Affine, Point, Rect};
use resvg::tiny_skia::{
    Color, FillRule, LineJoin, Paint, PathBuilder, Pixmap, PixmapPaint, Stroke, StrokeDash, Transform,
};
use resvg::usvg::Tree;
use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder};

use super::{failed, parsed, traced};
use crate::print::layout::{Colour, Item, Style};
use crate::print::{Page, PrintError};
use crate::raster::LONGEST_SIDE;
use crate::{Drawing, Raster};

const DOTS_PER_INCH: f64 = 200.0;

#[derive(Default)]
struct Easel {
    trees: HashMap<Drawing, (Tree, Affine)>,
}

impl Page {
    /// Opaque, and so many pixels wide unless that would make it more than 4096 high.
    pub fn raster(&self, width: u32) -> Result<Raster, PrintError> {
        let pixmap = self.pixmap(f64::from(width.max(1)) / self.paper.size()[0])?;
        Ok(Raster { width: pixmap.width(), height: pixmap.height(), rgba: pixmap.take() })
    }

    pub fn png(&self) -> Result<Vec<u8>, PrintError> {
        self.pixmap(DOTS_PER_INCH / 72.0)?.encode_png().map_err(failed)
    }

    fn pixmap(&self, scale: f64) -> Result<Pixmap, PrintError> {
        let scale = scale.min(f64::from(LONGEST_SIDE) / self.paper.size()[1]);
        let [width, height] = self.paper.size().map(|length| (length * scale).round() as u32);
        let mut pixmap = Pixmap::new(width, height).ok_or_else(|| failed("no size"))?;
        pixmap.fill(Color::WHITE);
        Easel::default().paint(&self.content.items, Affine::scale(scale), &mut pixmap)?;
        Ok(pixmap)
    }
}

impl Easel {
    fn paint(&mut self, items: &[Item], view: Affine, pixmap: &mut Pixmap) -> Result<(), PrintError> {
        for item in items {
            match item {
                Item::Art(drawing, place) => {
                    if !self.trees.contains_key(drawing) {
                        self.trees.insert(drawing.clone(), parsed(drawing)?);
                    }
                    let (tree, fit) = &self.trees[drawing];
                    resvg::render(tree, transform(view * *place * *fit), &mut pixmap.as_mut());
                }
                Item::Fill(path, colour) => {
                    let Some(path) = traced!(path, PathBuilder::new()) else { continue };
                    pixmap.fill_path(&path, &paint(*colour), FillRule::Winding, transform(view), None);
                }
                Item::Line(path, pen) => {
                    let Some(path) = traced!(path, PathBuilder::new()) else { continue };
                    let dash = pen.dashes.and_then(|dashes| StrokeDash::new(dashes.into(), 0.0));
                    let nib = Stroke { width: pen.width as f32, line_join: LineJoin::Round, dash, ..Stroke::default() };
                    pixmap.stroke_path(&path, &paint(pen.colour), &nib, transform(view), None);
                }
                Item::Text(text, at, style) => letter(text, *at, *style, view, pixmap),
                Item::Clipped(area, items) => self.clipped(view.transform_rect_bbox(*area), items, view, pixmap)?,
            }
        }
        Ok(())
    }

    fn clipped(&mut self, pixels: Rect, items: &[Item], view: Affine, pixmap: &mut Pixmap) -> Result<(), PrintError> {
        let pixels = pixels.round();
        if let Some(mut inset) = Pixmap::new(pixels.width() as u32, pixels.height() as u32) {
            self.paint(items, view.then_translate(-pixels.origin().to_vec2()), &mut inset)?;
            let (left, top) = (pixels.x0 as i32, pixels.y0 as i32);
            pixmap.draw_pixmap(left, top, inset.as_ref(), &PixmapPaint::default(), Transform::identity(), None);
        }
        Ok(())
    }
}

fn letter(text: &str, mut at: Point, style: Style, view: Affine, pixmap: &mut Pixmap) {
    for glyph in style.glyphs(text) {
        let (Some(font), mut outline) = (glyph.face.font(), Outline(PathBuilder::new())) else { continue };
        font.outline_glyph(GlyphId(glyph.id), &mut outline);
        let place = Affine::scale(1.0 / f64::from(font.units_per_em()))
            .then_translate((glyph.offset[0], glyph.offset[1]).into())
            .then_scale_non_uniform(style.size, -style.size)
            .then_translate(at.to_vec2());
        if let Some(path) = outline.0.finish() {
            pixmap.fill_path(&path, &paint(style.colour), FillRule::Winding, transform(view * place), None);
        }
        at.x += glyph.advance * style.size;
    }
}

fn transform(affine: Affine) -> Transform {
    let [a, b, c, d, e, f] = affine.as_coeffs().map(|term| term as f32);
    Transform::from_row(a, b, c, d, e, f)
}

fn paint(Colour { rgb: [red, green, blue], opacity }: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, (opacity * 255.0).round() as u8);
    paint
}

struct Outline(PathBuilder);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
