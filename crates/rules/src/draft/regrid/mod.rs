//! Giving a free table a grid, or taking a grid away. Everything keeps its place as nearly as it can.

mod overlay;
mod terrain;

use overlay::Overlay;

use super::document::Document;
use super::{Part, Shelf, Value, references};
use crate::table::{Frame, Shape, point};
use crate::{Cell, Footprint, Grid, Marking, MarkingKind, PieceId, PieceSetup, Role, RuleBook, Scenario, Spot};

/// To the right and ahead, in millimetres: where a piece stands if its cell's centre is taken, as a leader's may be.
const ELBOW_ROOM: [(f64, f64); 5] = [(0.0, 0.0), (0.0, -55.0), (55.0, 0.0), (-55.0, 0.0), (0.0, 55.0)];

/// A change between cells and measures.
pub(super) struct Regrid<'a> {
    /// As it was.
    sketch: &'a Scenario,
    /// As it is to be.
    rules: &'static RuleBook,
    is_to_be_free: bool,
    overlay: Overlay,
}

impl<'a> Regrid<'a> {
    /// None unless the document's `grid` has just made such a change, and its rules allow it.
    pub(super) fn of(document: &Document, sketch: &'a Scenario) -> Option<Self> {
        let word = document.get(Part::Table, "grid")?;
        let grid = sketch.rules.grids.iter().copied().find(|grid| word.is(grid.word()))?;
        let (rules, is_to_be_free) = (sketch.rules.on(grid), grid == Grid::Free);
        let overlay = match (sketch.table.size(), is_to_be_free) {
            (None, true) => Overlay::of_cells(&sketch.table, sketch.cell_size.into()),
            (Some(size), false) => Overlay::of_size(size, grid, rules.cell_size.into(), rules.diagonals),
            _ => return None,
        };
        Some(Self { sketch, rules, is_to_be_free, overlay })
    }

    pub(super) fn carry_out(&self, document: &mut Document) {
        let Overlay { table, size: [width, depth] } = &self.overlay;
        let sizes =
            [("width", *width), ("depth", *depth), ("columns", table.columns().into()), ("rows", table.rows().into())];
        for (nth, (key, number)) in sizes.into_iter().enumerate() {
            document.set(Part::Table, key, Some(&Value::Number(number)).filter(|_| (nth < 2) == self.is_to_be_free));
        }
        document.set(Part::Table, "cell", None);
        self.move_the_pieces(document);
        self.redraw_the_plan(document);
        self.restate_the_objectives(document);
        self.relay_the_terrain(document);
    }

    /// One that finds no room is left for its player to bring on.
    fn move_the_pieces(&self, document: &mut Document) {
        let mut pieces: Vec<_> = self.sketch.everyone().collect();
        pieces.sort_by_key(|&piece| self.sketch.piece(piece).role == Role::Leader);
        let (mut bases, mut cells) = (Vec::new(), Vec::new());
        for piece in pieces {
            let (setup, part) = (self.sketch.piece(piece), references::part_of(self.sketch, piece));
            let facing = setup.facing.map(|facing| self.sketch.table.grid().degrees(facing).into());
            let degrees = facing.or(setup.pose.map(|pose| pose.degrees()));
            let spot = match self.is_to_be_free {
                true => self.base_for(setup, degrees, &mut bases),
                false => self.cell_for(piece, &mut cells),
            };
            document.set(part, "at", spot.map(Value::from).as_ref());
            self.face(document, part, degrees.filter(|_| setup.role != Role::Leader));
            let is_gone = |word: &&str| self.rules.keys.iter().all(|key| key.word != *word);
            self.sketch
                .rules
                .keys
                .iter()
                .map(|key| key.word)
                .filter(is_gone)
                .for_each(|key| document.set(part, key, None));
        }
    }

    fn base_for(&self, setup: &PieceSetup, degrees: Option<f64>, taken: &mut Vec<Shape>) -> Option<Spot> {
        let footprint =
            (self.rules.portray)(self.rules, setup.side, setup.kind, &setup.traits, &self.sketch.options).footprint?;
        let front = if let Footprint::Base { depth, .. } = footprint { f64::from(depth) / 2.0 } else { 0.0 };
        let degrees = degrees.unwrap_or(self.sketch.sides[setup.side].edge.facing_away());
        let centre = Frame::new(point(self.overlay.centre(setup.at?)), degrees);
        let poses = ELBOW_ROOM.into_iter().filter_map(|(right, ahead)| centre.shifted(right, ahead + front).pose());
        let is_clear = |base: &Shape| base.lies_within(self.overlay.size) && !taken.iter().any(|it| it.overlaps(base));
        let (pose, base) = poses.map(|pose| (pose, footprint.at(pose.frame()))).find(|(_, base)| is_clear(base))?;
        taken.push(base);
        Some(Spot::Point(pose.at()))
    }

    fn cell_for(&self, piece: PieceId, taken: &mut Vec<(Cell, PieceId)>) -> Option<Spot> {
        let (setup, table) = (self.sketch.piece(piece), &self.overlay.table);
        let centre = setup.shape()?.centre();
        let may_share = |other: &PieceSetup| other.side == setup.side && other.role != setup.role;
        let has_room =
            |cell: &Cell| taken.iter().all(|&(at, other)| at != *cell || may_share(self.sketch.piece(other)));
        let under = self.overlay.cell_at(centre);
        let cell =
            self.overlay.nearest(table.neighbours(under).iter().copied().chain([under]).filter(has_room), centre)?;
        taken.push((cell, piece));
        Some(Spot::Cell(cell))
    }

    /// Only a facing that is written is written again.
    fn face(&self, document: &mut Document, part: Part, degrees: Option<f64>) {
        let facing =
            degrees.filter(|_| document.get(part, "facing").is_some()).map(|degrees| match self.is_to_be_free {
                true => Value::Number(degrees),
                false => self.overlay.table.facing_nearest(degrees).word().into(),
            });
        document.set(part, "facing", facing.as_ref());
    }

    fn redraw_the_plan(&self, document: &mut Document) {
        for (index, phase) in self.sketch.plan.iter().enumerate() {
            for marking in &phase.markings {
                let (part, (key, value)) =
                    (Part::On(Shelf::Markings(index, marking.kind), marking.index), self.extent(marking));
                document.set(part, marking.kind.extent(&self.sketch.table).0, None);
                document.set(part, key, Some(&value));
                self.face(document, part, marking.degrees);
            }
        }
    }

    fn extent(&self, marking: &Marking) -> (&'static str, Value) {
        let spots = || marking.spots.iter().copied();
        let moved = |spot| match spot {
            Spot::Cell(cell) => Spot::Point(self.overlay.centre(cell)),
            Spot::Point(at) => Spot::Cell(self.overlay.cell_at(point(at))),
        };
        match marking.kind {
            MarkingKind::Arrow => ("path", spots().map(moved).collect()),
            MarkingKind::Zone if self.is_to_be_free => {
                let cells: Vec<_> =
                    spots().filter_map(|spot| if let Spot::Cell(cell) = spot { Some(cell) } else { None }).collect();
                let outline = self.overlay.outlines(&cells).into_iter().max_by_key(Vec::len).unwrap_or_default();
                ("outline", outline.into_iter().map(Spot::Point).collect())
            }
            MarkingKind::Zone => {
                let outline: Vec<_> =
                    spots().map(|spot| self.sketch.table.measured(spot.drawn(&self.sketch.table))).collect();
                ("cells", self.overlay.cells_within(&outline).into_iter().collect())
            }
            _ => ("at", moved(marking.spots[0]).into()),
        }
    }

    /// A cell to hold becomes the named terrain in it, and a piece of terrain the cell in its middle.
    fn restate_the_objectives(&self, document: &mut Document) {
        let restated = |place: &Value| match place.spot().filter(|_| self.is_to_be_free) {
            Some(Spot::Cell(cell)) => {
                let mut kept = self.sketch.features_at(cell).filter(|feature| self.counterpart(feature).is_some());
                kept.find_map(|feature| feature.name.as_deref()).map(Value::from)
            }
            _ => {
                let feature =
                    self.sketch.terrain.iter().find(|it| it.name.as_ref().is_some_and(|name| place.is(name)))?;
                let share = 1.0 / feature.points.len() as f64;
                let middle = [0, 1].map(|axis| feature.points.iter().map(|at| at[axis] * share).sum());
                self.overlay.nearest(self.cells_of(feature).into_iter(), point(middle)).map(Value::from)
            }
        };
        references::rewrite_lists(document, Shelf::Objectives, "hold", restated);
    }
}
