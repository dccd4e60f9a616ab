//! What a scenario gives in millimetres: the size of a cell, and on a free table the places of pieces and the outlines
//! of terrain.

use toml::de::DeValue;

use super::section::{Section, Value};
use super::{Feature, PieceSetup, Problems, Scenario};
use crate::limits::{CELL_SIZES, MOST_POINTS};
use crate::table::{Area, Shape};
use crate::{Edge, Facing, Pose, Table, typed};

/// In millimetres, and square millimetres.
pub(crate) const WIDEST_PATH: u16 = 600;
const LEAST_AREA: f64 = 25.0;

impl Section<'_> {
    pub(super) fn cell_size(&self) -> Option<f32> {
        let (value, [least, most]) = (self.value("cell")?, [*CELL_SIZES.start(), *CELL_SIZES.end()].map(f32::from));
        millimetres(self.text("cell")?).filter(|size| (least..=most).contains(size)).or_else(|| {
            let wanted = format!("a length with its unit, such as \"5in\" or \"125mm\", from {least} to {most} mm");
            self.wrong("cell", value, &wanted)
        })
    }

    /// Facing away from the side's own edge, unless it says otherwise.
    pub(super) fn pose(&self, table: &Table, edge: Edge) -> Option<Pose> {
        let degrees = self.degrees().unwrap_or(edge.facing_away());
        if self.has("facing") && !self.has("at") {
            self.problems
                .warn(self.line_of("facing"), "a piece with no \"at\" has no facing yet, so this is ignored".into());
        }
        Pose::new(self.point("at", self.value("at")?, table)?, degrees)
    }

    /// Its `facing`.
    pub(super) fn degrees(&self) -> Option<f64> {
        let value = self.value("facing")?;
        let degrees = number(value).or_else(|| Facing::degrees_called(value.get_ref().as_str()?));
        let degrees = degrees.filter(|degrees| degrees.abs() <= 360.0);
        degrees.or_else(|| self.wrong("facing", value, "a number of degrees clockwise from north, from 0 to 360"))
    }

    /// Its `outline`, or its `path` and `width`.
    pub(super) fn lay_out(&self, feature: &mut Feature, table: &Table) {
        let is_a_path = self.has("path");
        let (key, fewest, others) = if is_a_path { ("path", 2, &["width"][..]) } else { ("outline", 3, &[][..]) };
        let required = [&["type", key], others].concat();
        self.keys(&[&required[..], &["name"], if is_a_path { &[] } else { &["path"] }].concat(), &required);
        // The first may be repeated at the end.
        if self.list(key).nth(MOST_POINTS + 1).is_some() {
            return self.problems.error(self.line_of(key), format!("\"{key}\" may have at most {MOST_POINTS} points"));
        }
        let points: Vec<_> = self.list(key).map(|value| self.point(key, value, table)).collect();
        let Some(mut points) = points.into_iter().collect::<Option<Vec<_>>>().filter(|_| self.has(key)) else { return };
        points.dedup();
        if !is_a_path && points.len() > 1 && points.first() == points.last() {
            points.pop();
        }
        let complain = |cause: String| self.problems.error(self.line_of(key), cause);
        if !(fewest..=MOST_POINTS).contains(&points.len()) {
            return complain(format!("\"{key}\" needs from {fewest} to {MOST_POINTS} different points, each [x, y]"));
        }
        feature.width = self.number("width", 1..=WIDEST_PATH).filter(|_| is_a_path).map(f64::from);
        feature.area = feature.width.map_or_else(|| Area::within(&points), |width| Area::along(&points, width));
        if let Some(sides) = feature.area.crosses_itself().filter(|_| !is_a_path) {
            let [one, other] = sides.map(|side| format!("{:?}", points[side]).replace(".0", ""));
            complain(format!("the outline crosses itself: the sides that start at {one} and {other} meet"));
        } else if !is_a_path && feature.area.size() < LEAST_AREA {
            complain("the outline encloses no ground".into());
        }
        feature.points = points;
        feature.cells = table.cells().filter(|&cell| feature.area.contains(table.middle(cell))).collect();
    }

    pub(super) fn point(&self, key: &str, value: Value, table: &Table) -> Option<[f64; 2]> {
        let pair = value.get_ref().as_array();
        if let Some(typed) = pair.into_iter().flatten().find_map(doubtful) {
            let whole = typed.replace('.', "");
            return self.wrong(key, value, &format!("in millimetres with no mark for thousands: {whole}, not {typed}"));
        }
        let numbers: Option<Vec<_>> = pair.and_then(|pair| pair.iter().map(number).collect());
        let Some(&[x, y]) = numbers.as_deref() else {
            let wanted = if key == "at" { "two numbers" } else { "a list of points, each two numbers" };
            return self.wrong(key, value, &format!("{wanted} in millimetres, such as [300, 450]"));
        };
        table.place_at([x, y]).map_err(|cause| self.problems.error(self.line_at(value), cause)).ok()
    }
}

fn number(value: Value) -> Option<f64> {
    match value.get_ref() {
        DeValue::Integer(whole) => i32::from_str_radix(whole.as_str(), whole.radix()).ok().map(f64::from),
        DeValue::Float(number) => number.as_str().parse().ok().filter(|number: &f64| number.is_finite()),
        DeValue::String(text) => typed::number(text),
        _ => None,
    }
}

/// A number such as `1.200`, whose point may mark thousands.
fn doubtful(value: Value<'_>) -> Option<&str> {
    let typed = match value.get_ref() {
        DeValue::Float(number) => number.as_str(),
        other => other.as_str()?.trim(),
    };
    let is_doubtful = matches!(typed.as_bytes(), [b'1'..=b'9', b'.', b'0'..=b'9', b'0'..=b'9', b'0'..=b'9']);
    is_doubtful.then_some(typed)
}

/// A decimal comma is read, unless it might mark thousands.
fn millimetres(text: &str) -> Option<f32> {
    let units: [(f32, &[&str]); 3] = [
        (25.4, &["in", "ins", "inch", "inches", "\"", "”", "″"]),
        (1.0, &["mm", "millimetres", "millimeters"]),
        (10.0, &["cm", "centimetres", "centimeters"]),
    ];
    let (number, word) = text.split_at(text.find(|letter: char| !letter.is_ascii_digit() && !".,".contains(letter))?);
    let (unit, _) =
        units.into_iter().find(|unit| unit.1.iter().any(|known| typed::alike(known, word.trim_end_matches('.'))))?;
    let is_ambiguous = number.split_once(',').is_some_and(|(_, after)| after.len() == 3);
    Some(number.replace(',', ".").parse::<f32>().ok()? * unit).filter(|_| !is_ambiguous)
}

impl PieceSetup {
    /// The ground that the scenario gives it.
    pub(crate) fn shape(&self) -> Option<Shape> {
        Some(self.footprint?.at(self.pose?.frame()))
    }
}

/// Every base lies on the table, and none that starts there overlaps another.
pub(super) fn vet_bases(scenario: &Scenario, problems: &Problems) {
    let starts = |piece: &&PieceSetup| piece.arrives.is_none_or(|turn| turn == 1);
    for (index, piece) in scenario.pieces.iter().enumerate() {
        let Some((shape, size)) = piece.shape().zip(scenario.table.size()) else { continue };
        let is_under = |other: &&PieceSetup| starts(other) && other.shape().is_some_and(|other| other.overlaps(&shape));
        if !shape.lies_within(size) {
            problems.error(piece.line, format!("part of the base of {} is off the table (T3)", piece.name));
        } else if let Some(other) = scenario.pieces[..index].iter().find(is_under).filter(|_| starts(&piece)) {
            let cause = format!("the base of {} overlaps that of {}, from line {}", piece.name, other.name, other.line);
            problems.error(piece.line, cause);
        }
    }
}
