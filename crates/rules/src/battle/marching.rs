//! How long a planned move takes.

use std::cmp::Reverse;

use super::Battle;
use crate::table::point;
use crate::words::counted;
use crate::{Marking, MarkingKind, PieceId, Place, Role, Scenario, Spot};

#[doc(hidden)]
impl Battle {
    /// The turns that a piece's ordinary moves take from the first spot, through the others, to the last, with an order
    /// in every turn and no other piece on the table. Its status and its place make no difference. None if it cannot
    /// get there, and always None where [no rules are enforced](crate::RuleBook::is_enforced).
    ///
    /// On a grid it takes the quickest way between the spots, and need not stop at them. On a free table it follows
    /// the straight legs.
    pub fn turns_along(&self, piece: PieceId, spots: &[Spot]) -> Option<u16> {
        let mut bare = self.clone();
        let field = bare.0.field_mut();
        field.ids().for_each(|piece| field.put(piece, Place::Absent));
        bare.0.turns_along(piece, spots)
    }
}

impl Marking {
    /// An arrow's length along its legs, whatever the ground: "7 hexes", "12.4 in".
    pub fn length(&self, scenario: &Scenario) -> Option<String> {
        let leg = |ends: &[Spot]| match *ends {
            [Spot::Cell(from), Spot::Cell(to)] => scenario.table.distance(from, to).into(),
            [Spot::Point(from), Spot::Point(to)] => point(from).distance(point(to)),
            _ => 0.0,
        };
        let length: f64 = (self.kind == MarkingKind::Arrow).then(|| self.spots.windows(2).map(leg).sum())?;
        let in_cells = || counted(length as usize, scenario.table.grid().word());
        Some(scenario.rules.yardstick.map_or_else(in_cells, |yardstick| yardstick.written(length)))
    }

    /// For an arrow, [`Battle::turns_along`] it. One with no piece is timed for the commonest type of unit of its side,
    /// or of both if it has none; the first listed, among equals.
    pub fn turns(&self, battle: &Battle) -> Option<u16> {
        let (field, scenario) = (battle.field(), battle.scenario());
        let is_in_question = |&unit: &PieceId| {
            scenario.piece(unit).role == Role::Unit && self.side.is_none_or(|side| side == field.side(unit))
        };
        let units = || field.ids().filter(is_in_question);
        let alike = |unit| units().filter(|&other| scenario.piece(other).kind == scenario.piece(unit).kind).count();
        let piece = self.piece.or_else(|| units().min_by_key(|&unit| Reverse(alike(unit))));
        battle.turns_along(piece.filter(|_| self.kind == MarkingKind::Arrow)?, &self.spots)
    }
}
