//! A page as an SVG document of the paper's size, with real text.

use std::collections::HashMap;

use kurbo::{Affine, BezPath, PathEl, Point, Shape};

use crate::Drawing;
use crate::assets::inside;
use crate::point::UNIT;
use crate::print::Page;
use crate::print::layout::{Face, Item, Style};

#[derive(Default)]
struct Sheet<'a> {
    body: String,
    /// The id under which each drawing has been defined.
    ids: HashMap<&'a Drawing, String>,
}

impl Page {
    pub fn svg(&self) -> String {
        let ([width, height], mut sheet) = (self.paper.size(), Sheet::default());
        sheet.add(format!(r##"<rect width="{width}" height="{height}" fill="#fff"/>"##));
        sheet.paint(&self.content.items);
        let size = format!(r#"width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}""#);
        let (title, body) = (escaped(&self.title), sheet.body);
        format!("<svg xmlns=\"http://www.w3.org/2000/svg\" {size}>\n<title>{title}</title>\n{body}</svg>\n")
    }
}

impl<'a> Sheet<'a> {
    fn paint(&mut self, items: &'a [Item]) {
        for item in items {
            match item {
                Item::Art(drawing, place) => self.art(drawing, *place),
                Item::Fill(path, colour) => {
                    self.add(format!(r#"<path d="{}" fill="{colour}" fill-opacity="{}"/>"#, data(path), colour.opacity))
                }
                Item::Line(path, pen) => {
                    let (colour, opacity, width) = (pen.colour, pen.colour.opacity, pen.width);
                    let ink = format!(r#"stroke="{colour}" stroke-opacity="{opacity}" stroke-width="{width:.2}""#);
                    let dashes = pen.dashes.map_or("none".into(), |[dash, gap]| format!("{dash} {gap}"));
                    let nib = format!(r#"stroke-linejoin="round" stroke-dasharray="{dashes}""#);
                    self.add(format!(r#"<path d="{}" fill="none" {ink} {nib}/>"#, data(path)));
                }
                Item::Text(text, at, style) => self.add(lettered(text, *at, *style)),
                Item::Clipped(area, items) => {
                    let (id, outline) = (format!("clip-{}", self.body.len()), data(&area.to_path(1.0)));
                    self.add(format!(r#"<clipPath id="{id}"><path d="{outline}"/></clipPath>"#));
                    self.add(format!(r#"<g clip-path="url(#{id})">"#));
                    self.paint(items);
                    self.add("</g>".into());
                }
            }
        }
    }

    fn art(&mut self, drawing: &'a Drawing, place: Affine) {
        if !self.ids.contains_key(drawing) {
            let id = format!("art-{}", self.ids.len());
            self.add(format!(r#"<defs><g id="{id}">{}</g></defs>"#, inside(&drawing.svg(), &id)));
            self.ids.insert(drawing, id);
        }
        let matrix = place.pre_scale(1.0 / f64::from(UNIT)).as_coeffs().map(|term| format!("{term:.5}")).join(" ");
        self.add(format!(r##"<use href="#{}" transform="matrix({matrix})"/>"##, self.ids[drawing]));
    }

    fn add(&mut self, markup: String) {
        self.body.extend([&markup, "\n"]);
    }
}

/// `textLength` keeps a line to its measure on a machine that lacks the font.
fn lettered(text: &str, at: Point, style: Style) -> String {
    let family = if style.face.is_sans() { "Inter, Helvetica, Arial, sans-serif" } else { "'Libertinus Serif', serif" };
    let slant = if style.face == Face::Italic { "italic" } else { "normal" };
    let font = format!(r#"font-family="{family}" font-weight="{}" font-style="{slant}""#, style.face.weight());
    let place = format!(r#"x="{:.2}" y="{:.2}" font-size="{:.2}""#, at.x, at.y, style.size);
    let measure = format!(r#"textLength="{:.2}" lengthAdjust="spacingAndGlyphs""#, style.width(text));
    format!(r#"<text {place} {font} {measure} fill="{}">{}</text>"#, style.colour, escaped(text))
}

/// For the inside of an element, where quotes need nothing.
fn escaped(text: &str) -> String {
    let is_illegal = |letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}');
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace(is_illegal, " ")
}

fn data(path: &BezPath) -> String {
    let step = |letter: char, points: &[Point]| {
        let points: Vec<_> = points.iter().map(|point| format!("{:.2} {:.2}", point.x, point.y)).collect();
        format!("{letter}{}", points.join(" "))
    };
    let element = |element| match element {
        PathEl::MoveTo(to) => step('M', &[to]),
        PathEl::LineTo(to) => step('L', &[to]),
        PathEl::QuadTo(a, to) => step('Q', &[a, to]),
        PathEl::CurveTo(a, b, to) => step('C', &[a, b, to]),
        PathEl::ClosePath => step('Z', &[]),
    };
    path.iter().map(element).collect()
}
