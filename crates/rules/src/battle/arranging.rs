//! A battle set out to be looked at and measured, as a planner sees it.

use std::sync::Arc;

use super::{Battle, Piece};
use crate::{Marking, MarkingKind, PieceId, Place, Pose, Scenario, Side, Spot, Table, View};

impl Battle {
    /// The table as the scenario's plan has it after so many phases, with each piece at the end of its last arrow or
    /// on its last ghost. With a side, only that side's plan is followed. The position is not one to play from.
    pub fn arranged(scenario: Arc<Scenario>, phases: usize, planner: Option<Side>) -> Self {
        let mut battle = Self::new(Arc::clone(&scenario));
        let markings = scenario.plan.iter().take(phases).flat_map(|phase| &phase.markings);
        for marking in markings.filter(|marking| planner.is_none() || marking.side == planner) {
            if let Some((piece, &spot)) = marking.piece.zip(marking.spots.last()) {
                battle.stand(piece, spot, marking.degrees.or_else(|| heading(marking, &scenario.table)));
            }
        }
        battle
    }

    /// Stands a piece on a spot, by no rule. Without `degrees` it faces as it did.
    pub fn stand(&mut self, piece: PieceId, spot: Spot, degrees: Option<f64>) {
        let field = self.0.field_mut();
        let (was, table) = (field[piece], field.table());
        let as_it_was = || {
            let pose = was.place.pose().or(field.scenario.piece(piece).pose);
            pose.map_or(field.scenario.sides[field.side(piece)].edge.facing_away(), Pose::degrees)
        };
        let place = match (spot, was.place) {
            (Spot::Cell(cell), Place::Aloft(_)) => Some(Place::Aloft(cell)),
            (Spot::Cell(cell), _) => Some(Place::At(cell)),
            (Spot::Point(at), _) => Pose::new(at, degrees.unwrap_or_else(as_it_was)).map(Place::Posed),
        };
        let facing = was.facing.map(|facing| degrees.map_or(facing, |degrees| table.facing_nearest(degrees)));
        if let Some(place) = place.filter(|&place| field.scenario.has_place(place)) {
            field.replace(piece, Piece { place, facing, ..was });
        }
    }

    /// The first side's view, with the second's secret pieces shown as well. It is for whoever designs or umpires.
    pub fn open_view(&self) -> View {
        View { pieces: self.field().ids().map(|piece| self.open_piece_view(piece)).collect(), ..self.view(Side::First) }
    }
}

/// The way that an arrow's last leg runs, clockwise from north.
fn heading(marking: &Marking, table: &Table) -> Option<f64> {
    let (MarkingKind::Arrow, [.., from, to]) = (marking.kind, &marking.spots[..]) else { return None };
    let ([x, y], [u, v]) = (from.drawn(table), to.drawn(table));
    (from != to).then(|| libm::atan2(f64::from(u - x), f64::from(y - v)).to_degrees().round())
}
