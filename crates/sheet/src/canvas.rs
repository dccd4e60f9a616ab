//! An SVG document in the making.

use std::collections::BTreeMap;

use crate::assets::Asset;
use crate::bounds::Area;
use crate::point::Point;

/// The colours that replace the four placeholders in a piece's file.
pub(crate) struct Inks<'a> {
    pub name: &'a str,
    pub ink: &'a str,
    pub paper: &'a str,
    pub tint: &'a str,
    pub spot: &'a str,
}

impl Inks<'_> {
    fn print(&self, markup: String) -> String {
        let swaps = [("#000", self.ink), ("#fff", self.paper), ("#888", self.tint), ("#c00", self.spot)];
        let swap = |markup: String, (from, to)| markup.replace(&format!("\"{from}\""), &format!("\"{to}\""));
        swaps.into_iter().fold(markup, swap)
    }
}

#[derive(Default)]
pub(crate) struct Canvas {
    definitions: BTreeMap<String, String>,
    body: String,
}

impl Canvas {
    pub fn add(&mut self, markup: impl AsRef<str>) {
        self.body.push_str(markup.as_ref());
        self.body.push('\n');
    }

    pub fn fill(&mut self, path: &str, colour: &str, opacity: f32) {
        if !path.is_empty() {
            self.add(format!(r#"<path d="{path}" fill="{colour}" fill-opacity="{opacity}" fill-rule="evenodd"/>"#));
        }
    }

    pub fn stroke(&mut self, path: &str, colour: &str, width: f32, opacity: f32) {
        self.dashes(path, colour, width, opacity, "none");
    }

    pub fn dashes(&mut self, path: &str, colour: &str, width: f32, opacity: f32, pattern: &str) {
        if !path.is_empty() {
            let pen = format!(r#"stroke="{colour}" stroke-width="{width}" stroke-opacity="{opacity}""#);
            let nib = r#"stroke-linecap="round" stroke-linejoin="round""#;
            self.add(format!(r#"<path d="{path}" fill="none" {pen} {nib} stroke-dasharray="{pattern}"/>"#));
        }
    }

    /// Fine strokes across a path, as a map shows a slope.
    pub fn hachures(&mut self, path: &str, colour: &str, length: f32, opacity: f32) {
        let pen = format!(r#"stroke="{colour}" stroke-width="{length}" stroke-opacity="{opacity}""#);
        self.add(format!(r#"<path d="{path}" fill="none" {pen} stroke-dasharray="1 4"/>"#));
    }

    pub fn transformed(&mut self, transform: &str, paint: impl FnOnce(&mut Self)) {
        self.add(format!(r#"<g transform="{transform}">"#));
        paint(self);
        self.add("</g>");
    }

    pub fn clipped(&mut self, path: &str, paint: impl FnOnce(&mut Self)) {
        // The body only grows, so its length is an id that nothing else has.
        let id = format!("clip-{}", self.body.len());
        self.add(format!(r#"<clipPath id="{id}"><path d="{path}" clip-rule="evenodd"/></clipPath>"#));
        self.add(format!(r#"<g clip-path="url(#{id})">"#));
        paint(self);
        self.add("</g>");
    }

    /// Paints a cell at the origin, all but a gap of this width along a path.
    pub fn parted(&mut self, path: &str, width: f32, paint: impl FnOnce(&mut Self)) {
        if path.is_empty() {
            return paint(self);
        }
        self.masked(Area::square(198.0), |canvas| canvas.stroke(path, "#000", width, 1.0), paint);
    }

    /// Paints an area, all but what `gaps` paints black.
    pub fn masked(&mut self, area: Area, gaps: impl FnOnce(&mut Self), paint: impl FnOnce(&mut Self)) {
        let id = format!("mask-{}", self.body.len());
        let (Point { x, y }, Point { x: width, y: height }) = (area.min, area.size());
        let extent = format!(r#"x="{x}" y="{y}" width="{width}" height="{height}""#);
        self.add(format!(r##"<mask id="{id}" maskUnits="userSpaceOnUse" {extent}><rect {extent} fill="#fff"/>"##));
        gaps(self);
        self.add(format!(r#"</mask><g mask="url(#{id})">"#));
        paint(self);
        self.add("</g>");
    }

    /// Puts the asset's origin at a point.
    pub fn stamp(&mut self, asset: &Asset, at: Point, scale: f32) {
        let id = asset.id();
        self.place(&id, at, scale, || asset.markup(&id));
    }

    pub fn stamp_in(&mut self, inks: &Inks, asset: &Asset, at: Point, scale: f32) {
        let id = format!("{}-{}", asset.id(), inks.name);
        self.place(&id, at, scale, || inks.print(asset.markup(&id)));
    }

    /// Stamps a plan on the origin, with its `man` at these places and not at its own.
    pub fn stamp_manned(&mut self, inks: &Inks, plan: &Asset, places: &[Point], scale: f32) {
        let id = format!("{}-{}-unmanned", plan.id(), inks.name);
        let man = format!(r##"<use href="#{id}-man""##);
        let bare = || plan.markup(&id).lines().filter(|line| !line.contains(&man)).collect();
        self.place(&id, Point::ORIGIN, 1.0, || inks.print(bare()));
        places.iter().for_each(|at| self.add(format!(r#"{man} transform="translate({at}) scale({scale})"/>"#)));
    }

    fn place(&mut self, id: &str, at: Point, scale: f32, markup: impl FnOnce() -> String) {
        self.definitions.entry(id.to_owned()).or_insert_with(markup);
        self.add(format!(r##"<use href="#{id}" transform="translate({at}) scale({scale})"/>"##));
    }

    pub fn finish(self, area: Area) -> String {
        let definitions: String =
            self.definitions.iter().map(|(id, markup)| format!("<g id=\"{id}\">{markup}</g>\n")).collect();
        let (min, size) = (area.min, area.size());
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"{} {} {} {}\">\n<defs>\n{definitions}</defs>\n{}</svg>\n",
            min.x, min.y, size.x, size.y, self.body
        )
    }
}
