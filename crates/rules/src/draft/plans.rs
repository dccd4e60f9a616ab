//! Drawing a plan.

use std::sync::Arc;

use super::{Draft, Part, Shelf, Value};
use crate::{Battle, MarkingKind, PieceId, Pose, ScenarioError, Side, Spot};

/// The keys that list spots.
const EXTENTS: [&str; 3] = ["path", "outline", "cells"];

impl Draft {
    /// Adds a marking to a phase. It is its piece's if it has one, and otherwise its side's or nobody's.
    pub fn mark(
        &mut self,
        phase: usize,
        kind: MarkingKind,
        (side, piece): (Option<Side>, Option<PieceId>),
        spots: &[Spot],
    ) -> Result<Part, ScenarioError> {
        let owner = match piece {
            Some(piece) => Some(("unit", self.sketch.piece(piece).id.as_str().into())),
            None => side.map(|side| ("side", self.sketch.sides[side].name.as_str().into())),
        };
        let entries: Vec<_> = owner.into_iter().chain(self.extent(kind, spots)).collect();
        self.add(Shelf::Markings(phase, kind), &entries)
    }

    /// Where a marking lies, or a piece of terrain on a free table.
    pub fn spots(&self, part: Part) -> Vec<Spot> {
        let at = self.get(part, "at").and_then(|at| at.spot());
        let list = EXTENTS.into_iter().find_map(|key| self.get(part, key));
        at.into_iter().chain(list.iter().flat_map(Value::items).filter_map(Value::spot)).collect()
    }

    /// The reverse of [`Self::spots`].
    pub fn redraw(&mut self, part: Part, spots: &[Spot]) -> Result<(), ScenarioError> {
        match EXTENTS.into_iter().find(|key| self.get(part, key).is_some()) {
            Some(key) => self.set(part, key, Some(spots.iter().copied().collect())),
            None => self.set(part, "at", spots.last().map(|&spot| spot.into())),
        }
    }

    /// The same scenario with its pieces where its plan has them after so many phases, and the rest of the plan.
    pub fn advanced(&self, phases: usize) -> Result<Self, ScenarioError> {
        let [before, after] =
            [0, phases].map(|phases| Battle::arranged(Arc::clone(&self.sketch), phases, None).open_view());
        let mut draft = self.clone();
        for (_, piece) in before.pieces.iter().zip(&after.pieces).filter(|(before, after)| before != after) {
            let (part, pose) = (self.part_of(piece.id), piece.place.pose());
            draft.place(piece.id, piece.place.cell().map(Spot::Cell).or(pose.map(|pose| Spot::Point(pose.at()))))?;
            draft.set(part, "arrives", None)?;
            let facing = piece.facing.map(|facing| self.sketch.table.grid().degrees(facing).into());
            facing.or(pose.map(Pose::degrees)).map_or(Ok(()), |degrees| draft.face(part, degrees))?;
        }
        (0..phases).try_for_each(|_| draft.remove(Part::On(Shelf::Phases, 0)))?;
        Ok(draft)
    }

    fn extent(&self, kind: MarkingKind, spots: &[Spot]) -> Option<(&'static str, Value)> {
        let (key, _) = kind.extent(&self.sketch.table);
        Some((key, if key == "at" { (*spots.last()?).into() } else { spots.iter().copied().collect() }))
    }
}
