//! A plan for a battle: its phases, and what is drawn on the table in each.

use std::fmt;

use super::section::{Section, Value};
use super::{armies, terms};
use crate::limits::{MARKINGS, MOST_POINTS, PHASES};
use crate::{Cell, PieceId, PieceSetup, Scenario, Side, Table};

/// A place on either kind of table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spot {
    Cell(Cell),
    /// In millimetres, on a free table.
    Point([f64; 2]),
}

impl Spot {
    /// In the units of [`Table::centre`].
    pub fn drawn(self, table: &Table) -> [f32; 2] {
        match self {
            Self::Cell(cell) => table.centre(cell),
            Self::Point(millimetres) => table.drawn(millimetres),
        }
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cell(cell) => cell.fmt(f),
            Self::Point([x, y]) => write!(f, "{x:.0}, {y:.0}"),
        }
    }
}

/// One step of a plan.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Phase {
    pub name: String,
    pub text: String,
    /// In the order to draw them.
    pub markings: Vec<Marking>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MarkingKind {
    /// Ground that matters: its cells, or on a free table its outline.
    Zone,
    /// A move, through two or more spots.
    Arrow,
    /// Where a piece is to stand when the phase is over.
    Ghost,
    Note,
}

impl MarkingKind {
    pub(crate) const ALL: [Self; 4] = [Self::Zone, Self::Arrow, Self::Ghost, Self::Note];

    /// Its key in a phase.
    pub const fn word(self) -> &'static str {
        ["zone", "arrow", "ghost", "note"][self as usize]
    }

    /// The key that says where it is, and the fewest spots that it takes.
    pub(crate) fn extent(self, table: &Table) -> (&'static str, usize) {
        match self {
            Self::Zone if table.size().is_some() => ("outline", 3),
            Self::Zone => ("cells", 1),
            Self::Arrow => ("path", 2),
            Self::Ghost | Self::Note => ("at", 1),
        }
    }
}

/// Something drawn on the table in a phase of a plan.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Marking {
    pub kind: MarkingKind,
    /// Its place among those of its kind in the phase's text.
    pub index: usize,
    /// Whose secret it is. None if it is for both sides.
    pub side: Option<Side>,
    /// The piece that an arrow moves. A ghost always has one.
    pub piece: Option<PieceId>,
    /// Never empty.
    pub spots: Vec<Spot>,
    /// Which way a ghost faces, clockwise from north, if the plan says.
    pub degrees: Option<f64>,
    pub text: String,
}

#[doc(hidden)]
impl PieceSetup {
    /// Where the scenario has it start or enter.
    pub fn spot(&self) -> Option<Spot> {
        self.at.map(Spot::Cell).or(self.pose.map(|pose| Spot::Point(pose.at())))
    }
}

pub(super) fn read(root: &Section, scenario: &Scenario) -> Vec<Phase> {
    let is_all = armies::are_all_read(root, &scenario.pieces);
    let read = |(section, number): (Section, usize)| {
        section.keys(&[&["name", "text"][..], &MarkingKind::ALL.map(MarkingKind::word)].concat(), &[]);
        let of_kind = |kind: MarkingKind| {
            let what = ["a zone", "an arrow", "a ghost", "a note"][kind as usize];
            let sections = section.sections(kind.word(), what, MARKINGS).into_iter().enumerate();
            sections.filter_map(move |(index, section)| marking(&section, (kind, index), scenario, is_all))
        };
        Phase {
            name: section.text("name").map_or_else(|| format!("Phase {number}"), String::from),
            text: section.prose("text").unwrap_or_default().into(),
            markings: MarkingKind::ALL.into_iter().flat_map(of_kind).collect(),
        }
    };
    root.sections("plan", "a phase of a plan", PHASES).into_iter().zip(1..).map(read).collect()
}

fn marking(
    section: &Section,
    (kind, index): (MarkingKind, usize),
    scenario: &Scenario,
    is_all: bool,
) -> Option<Marking> {
    let (extent, fewest) = kind.extent(&scenario.table);
    match kind {
        MarkingKind::Arrow => section.keys(&["unit", "side", extent, "text"], &[extent]),
        MarkingKind::Ghost => section.keys(&["unit", extent, "facing", "text"], &["unit", extent]),
        MarkingKind::Zone | MarkingKind::Note => section.keys(&["side", extent, "text"], &[extent]),
    }
    let pieces: Vec<_> = (0..scenario.pieces.len()).map(PieceId::new).collect();
    let piece = section.piece("unit", &pieces, &scenario.pieces, is_all);
    let owner = piece.map(|piece| scenario.piece(piece).side);
    let side = terms::side(section, "side", &scenario.sides);
    if owner.zip(side).is_some_and(|(owner, side)| owner != side) {
        section.problems.error(section.line_of("side"), "this is not the side of the arrow's unit");
    }
    let spots = section.spots(extent, fewest, &scenario.table);
    let degrees = match scenario.table.size() {
        Some(_) => section.degrees(),
        None => {
            let facing = section.facing(&scenario.table);
            facing.map(|facing| scenario.table.grid().degrees(facing).into())
        }
    };
    let text = section.prose("text").unwrap_or_default().into();
    (kind != MarkingKind::Ghost || piece.is_some()).then_some(Marking {
        kind,
        index,
        side: owner.or(side),
        piece,
        spots: spots?,
        degrees,
        text,
    })
}

impl<'a> Section<'a> {
    fn spots(&self, key: &str, fewest: usize, table: &Table) -> Option<Vec<Spot>> {
        let spot = |value: Value<'a>| match table.size() {
            Some(_) => self.point(key, value, table).map(Spot::Point),
            None => self.cell_in(key, value, table).map(Spot::Cell),
        };
        let value = self.value(key)?;
        if key == "at" {
            return spot(value).map(|spot| vec![spot]);
        }
        let most = if key == "cells" { table.area() } else { MOST_POINTS };
        if !(fewest..=most).contains(&self.list(key).count()) {
            return self.wrong(key, value, &format!("a list of from {fewest} to {most} places"));
        }
        self.list(key).map(spot).collect::<Vec<_>>().into_iter().collect()
    }
}
