//! A battle set out to be looked at and measured, as a planner sees it.

use std::sync::Arc;

use super::{Battle, Piece};
use crate::table::point;
use crate::{Event, Gait, MarkingKind, Phase, PieceId, Place, Pose, Scenario, Side, Spot, Table, View};

#[doc(hidden)]
impl Battle {
    /// The table as the scenario's plan has it after so many phases, with each piece at the end of its last arrow or
    /// on its last ghost. With a side, only that side's plan is followed. The position is not one to play from.
    pub fn arranged(scenario: Arc<Scenario>, phases: usize, planner: Option<Side>) -> Self {
        let mut battle = Self::new(Arc::clone(&scenario));
        for phase in scenario.plan.iter().take(phases) {
            battle.follow(phase, planner);
        }
        battle
    }

    /// Moves the pieces as a phase of a plan has them, by no rule, and gives the events to animate.
    pub fn follow(&mut self, phase: &Phase, planner: Option<Side>) -> Vec<Event> {
        let mut events = Vec::new();
        for marking in phase.markings.iter().filter(|marking| planner.is_none() || marking.side == planner) {
            let (Some(piece), Some(&first)) = (marking.piece, marking.spots.first()) else { continue };
            let from = self.place(piece);
            if !from.is_on_the_table() {
                self.stand(piece, first, marking.degrees);
                events.push(Event::Placed { piece, from, to: self.place(piece), rule: "".into(), routed: false });
            }
            let skipped = usize::from(marking.kind == MarkingKind::Arrow);
            for (leg, &spot) in marking.spots.iter().enumerate().skip(skipped) {
                let heading =
                    leg.checked_sub(1).and_then(|before| heading(marking.spots[before], spot, self.field().table()));
                self.carry(piece, spot, marking.degrees.or(heading), &mut events);
            }
        }
        events
    }

    /// Straight to a spot, with the leader who shares its cell.
    fn carry(&mut self, piece: PieceId, to: Spot, degrees: Option<f64>, events: &mut Vec<Event>) {
        let (was, leader) = (self.field()[piece], self.field().leader_with(piece));
        self.stand(piece, to, degrees);
        leader.into_iter().for_each(|leader| self.stand(leader, to, None));
        let now = self.field()[piece];
        if let Some((from, to)) = was.place.cell().zip(now.place.cell()).filter(|(from, to)| from != to) {
            let gait = if self.field().is_aloft(piece) { Gait::Fly } else { Gait::March };
            let (path, escort) = (self.field().table().beeline(from, to).to_vec(), leader.map(|leader| (leader, to)));
            events.push(Event::Moved { piece, path, gait, escort });
        }
        if let Some((from, to)) = was.place.pose().zip(now.place.pose()).filter(|(from, to)| from != to) {
            let millimetres = point(from.at()).distance(point(to.at())) as u16;
            events.push(Event::Shifted { moves: vec![(piece, to)], gait: Gait::March, millimetres });
        }
        events.extend(now.facing.filter(|_| now.facing != was.facing).map(|facing| Event::Turned { piece, facing }));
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

/// Clockwise from north.
fn heading(from: Spot, to: Spot, table: &Table) -> Option<f64> {
    let ([x, y], [u, v]) = (from.drawn(table), to.drawn(table));
    (from != to).then(|| libm::atan2(f64::from(u - x), f64::from(y - v)).to_degrees().round())
}
