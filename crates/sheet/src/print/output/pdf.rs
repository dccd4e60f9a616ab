//! A pack as one PDF, with real text. Each distinct drawing is stored once, however many pages show it.

use std::collections::HashMap;

use krilla::Document;
use krilla::color::rgb;
use krilla::destination::XyzDestination;
use krilla::geom::{PathBuilder, Point, Size, Transform};
use krilla::graphic::Graphic;
use krilla::metadata::Metadata;
use krilla::num::NormalizedF32;
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla::paint::{Fill, FillRule, LineJoin, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph, Tag};
use krilla_svg::{SurfaceExt, SvgSettings};
use kurbo::{Affine, Shape};

use super::{failed, parsed, traced};
use crate::Drawing;
use crate::print::layout::{Colour, Face, Item, Pen, Style};
use crate::print::{Pack, PrintError};

struct Press {
    /// For each face.
    fonts: Vec<Font>,
    plates: HashMap<Drawing, (Graphic, Affine)>,
}

impl Pack {
    pub fn pdf(&self) -> Result<Vec<u8>, PrintError> {
        let fonts =
            Face::ALL.into_iter().map(font).collect::<Option<_>>().ok_or_else(|| failed("a font is damaged"))?;
        let mut press = Press { fonts, plates: HashMap::new() };
        let (mut document, mut outline) = (Document::new(), Outline::new());
        for (index, page) in self.pages.iter().enumerate() {
            let [width, height] = page.paper.size().map(|length| length as f32);
            let mut sheet = document.start_page_with(PageSettings::from_wh(width, height).unwrap_or_default());
            press.print(&page.content.items, &mut sheet.surface())?;
            if index == 0 || self.pages[index - 1].title != page.title {
                let top = XyzDestination::new(index, Point::from_xy(0.0, 0.0));
                outline.push_child(OutlineNode::new(page.title.clone(), top));
            }
        }
        document.set_outline(outline);
        document.set_metadata(Metadata::new().title(self.title.clone()).creator("Sandtable".into()));
        document.finish().map_err(|error| failed(format!("{error:?}")))
    }
}

impl Press {
    fn print(&mut self, items: &[Item], surface: &mut Surface) -> Result<(), PrintError> {
        for item in items {
            surface.set_fill(None);
            surface.set_stroke(None);
            match item {
                Item::Art(drawing, place) => self.art(drawing, *place, surface)?,
                Item::Fill(path, colour) => {
                    surface.set_fill(Some(fill(*colour)));
                    traced!(path, PathBuilder::new()).iter().for_each(|path| surface.draw_path(path));
                }
                Item::Line(path, pen) => {
                    surface.set_stroke(Some(stroke(*pen)));
                    traced!(path, PathBuilder::new()).iter().for_each(|path| surface.draw_path(path));
                }
                Item::Text(text, at, style) => self.text(text, *at, *style, surface),
                Item::Clipped(area, items) => {
                    let Some(outline) = traced!(area.to_path(1.0), PathBuilder::new()) else { continue };
                    surface.push_clip_path(&outline, &FillRule::NonZero);
                    let printed = self.print(items, surface);
                    surface.pop();
                    printed?;
                }
            }
        }
        Ok(())
    }

    fn art(&mut self, drawing: &Drawing, place: Affine, surface: &mut Surface) -> Result<(), PrintError> {
        if !self.plates.contains_key(drawing) {
            let (tree, fit) = parsed(drawing)?;
            let size = Size::from_wh(tree.size().width(), tree.size().height()).ok_or_else(|| failed("no size"))?;
            let mut stream = surface.stream_builder();
            stream.surface().draw_svg(&tree, size, SvgSettings::default());
            self.plates.insert(drawing.clone(), (Graphic::new(stream.finish(), false), fit));
        }
        let (graphic, fit) = &self.plates[drawing];
        let [a, b, c, d, e, f] = (place * *fit).as_coeffs().map(|term| term as f32);
        surface.push_transform(&Transform::from_row(a, b, c, d, e, f));
        surface.draw_graphic(graphic.clone());
        surface.pop();
        Ok(())
    }

    fn text(&self, text: &str, mut at: kurbo::Point, style: Style, surface: &mut Surface) {
        surface.set_fill(Some(fill(style.colour)));
        for run in style.glyphs(text).chunk_by(|a, b| a.face == b.face) {
            let glyphs = run.iter().map(|glyph| {
                let (id, [right, up]) = (GlyphId::new(glyph.id.into()), glyph.offset.map(|ems| ems as f32));
                KrillaGlyph::new(id, glyph.advance as f32, right, up, 0.0, glyph.bytes.clone(), None)
            });
            let (start, font) = (Point::from_xy(at.x as f32, at.y as f32), self.fonts[run[0].face as usize].clone());
            surface.draw_glyphs(start, &glyphs.collect::<Vec<_>>(), font, text, style.size as f32, false);
            at.x += run.iter().map(|glyph| glyph.advance).sum::<f64>() * style.size;
        }
    }
}

fn font(face: Face) -> Option<Font> {
    let axes = face.is_sans().then(|| (Tag::new(b"wght"), f32::from(face.weight())));
    Font::new_variable(face.file().into(), 0, axes.as_slice())
}

fn fill(Colour { rgb: [red, green, blue], opacity }: Colour) -> Fill {
    let opacity = NormalizedF32::new(opacity).unwrap_or(NormalizedF32::ONE);
    Fill { paint: rgb::Color::new(red, green, blue).into(), opacity, rule: FillRule::NonZero }
}

fn stroke(pen: Pen) -> Stroke {
    let Fill { paint, opacity, .. } = fill(pen.colour);
    let dash = pen.dashes.map(|dashes| StrokeDash { array: dashes.into(), offset: 0.0 });
    Stroke { paint, opacity, dash, width: pen.width as f32, line_join: LineJoin::Round, ..Stroke::default() }
}
