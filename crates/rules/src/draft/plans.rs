//! Drawing a plan.

use super::{Draft, Part, Shelf, Value};
use crate::{MarkingKind, PieceId, ScenarioError, Side, Spot};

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

    /// Gives a marking other spots.
    pub fn redraw(&mut self, marking: Part, spots: &[Spot]) -> Result<(), ScenarioError> {
        let Part::On(Shelf::Markings(_, kind), _) = marking else { return Ok(()) };
        self.extent(kind, spots).map_or(Ok(()), |(key, value)| self.set(marking, key, Some(value)))
    }

    fn extent(&self, kind: MarkingKind, spots: &[Spot]) -> Option<(&'static str, Value)> {
        let (key, _) = kind.extent(&self.sketch.table);
        Some((key, if key == "at" { (*spots.last()?).into() } else { spots.iter().copied().collect() }))
    }
}
