//! S8, S10 and T11: where and when units come onto the table, and the round of turns.

use super::approach::DETACHED_UNITS;
use super::occasion::Detachment;
use super::state::{ATTACKED, DELAYED, DISORGANISED, FLANKING, MOVED, Phase};
use super::{Scailand, verbs};
use crate::battle::{Field, Muster, Mustering, require};
use crate::dice::{Die, Roll, Umpire};
use crate::{Action, Cell, Edge, Event, PieceId, Place, Refusal, Side, Target};

/// S10: how far from its edge the rearguard may deploy.
pub(super) const REARGUARD_DEPTH: u8 = 12;
/// S10: the pursuer rolls for each turn after this one.
pub(super) const LAST_QUIET_TURN: u16 = 2;
pub(super) const REINFORCEMENTS: u8 = 2;
pub(super) const REINFORCED_ON: u8 = 3;

impl Mustering for Scailand {
    fn muster(&self) -> Muster {
        self.state.muster
    }

    fn field_and_muster(&mut self) -> (&mut Field, &mut Muster) {
        (&mut self.field, &mut self.state.muster)
    }

    /// A unit needs ground that it could stop in, unless the scenario itself puts it there.
    fn has_room_for(&self, unit: PieceId, cell: Cell) -> bool {
        let is_fixed = self.field.scenario.piece(unit).at.is_some();
        self.field.unit_at(cell).is_none() && (is_fixed || self.ground(cell).lodges(self.profile(unit).footing))
    }

    fn zone(&self, unit: PieceId) -> (Edge, u8) {
        let (side, edge) = (self.field.side(unit), self.entry_edge(unit));
        let (quarter, half) = (self.field.table().quarter(edge), self.field.table().span(edge) / 2);
        let depth = match self.field.turn {
            _ if self.is_in_the_pursuit(unit) && self.state.entries == 0 => 0,
            1.. => 1,
            0 if self.fixed.occasion.pursuer() == Some(side.enemy()) => REARGUARD_DEPTH,
            0 if self.may_go_forward(unit) => half.max(quarter),
            0 => quarter,
        };
        (edge, depth)
    }

    fn begin_turn(&mut self, umpire: &mut Umpire) {
        self.field.turn += 1;
        self.begin_player_turn(self.state.muster.first, umpire);
    }
}

impl Scailand {
    pub(super) fn is_mustering(&self) -> bool {
        self.state.muster.side().is_some()
    }

    pub(super) fn entry_edge(&self, unit: PieceId) -> Edge {
        let side = self.field.side(unit);
        let flank = self.state.flanks[side].filter(|_| self.field.has(unit, FLANKING));
        flank.map_or(self.field.scenario.sides[side].edge, |flank| self.flank_edge(side, flank))
    }

    /// S10: it is one of the column, of which only so many may come on.
    pub(super) fn is_in_the_pursuit(&self, unit: PieceId) -> bool {
        self.fixed.occasion.pursuer() == Some(self.field.side(unit)) && self.is_unassigned(unit)
    }

    /// S8: the advance force is the units that the scenario names or else, against a flank march, any three.
    pub(super) fn may_go_forward(&self, unit: PieceId) -> bool {
        let side = self.field.side(unit);
        let is_named = |unit: PieceId| self.fixed.detachments[unit.index()] == Some(Detachment::AdvanceForce);
        if self.field.army(side).any(is_named) {
            return is_named(unit);
        }
        let (table, edge) = (self.field.table(), self.field.scenario.sides[side].edge);
        let cells = self.field.army(side).filter_map(|unit| self.field.cell(unit));
        let forward = cells.filter(|&cell| table.depth(cell, edge) >= table.quarter(edge));
        self.has_a_flank_march(side.enemy()) && forward.count() < DETACHED_UNITS.into()
    }

    pub(super) fn check_placing(&self, action: Action) -> Result<(), Refusal> {
        let is_due = |&unit: &PieceId| {
            self.field[unit].place == Place::Due && self.state.muster.side() == Some(self.field.side(unit))
        };
        if let (Some(unit), Target::Cell(cell)) = (action.piece().filter(is_due), action.target())
            && self.field.scenario.piece(unit).at.is_none()
        {
            let (edge, depth) = self.zone(unit);
            let (is_within, enemy) = (self.field.table().depth(cell, edge) < depth, self.field.side(unit).enemy());
            require(depth > 0, "S10", "the rest of the column has yet to come up")?;
            if self.field.has(unit, FLANKING) {
                require(is_within, "S8", "a flank march enters on the edge that was chosen for it")?;
            } else if self.field.turn == 0 && self.fixed.occasion.pursuer() == Some(enemy) {
                require(is_within, "S10", "the rearguard deploys within 12 squares of its edge")?;
            } else if self.field.turn == 0 && self.may_go_forward(unit) {
                require(is_within, "S8", "an advance force deploys no further than the centre")?;
            }
            self.check_footing(unit, cell)?;
        }
        self.check_muster(action)
    }

    pub(super) fn place(&mut self, action: Action, umpire: &mut Umpire) {
        self.perform_muster(action, umpire);
        if action.verb() == verbs::BEGIN {
            self.then(self.approach_steps());
        }
        let Some(unit) = action.piece() else { return };
        if self.is_in_the_pursuit(unit) {
            self.state.entries -= 1;
        }
        if self.field.has(unit, FLANKING) {
            self.field.face(unit, Some(self.field.table().grid().facing_away_from(self.entry_edge(unit))), umpire);
        }
        self.field.unmark(unit, FLANKING | DELAYED);
    }

    fn begin_player_turn(&mut self, side: Side, umpire: &mut Umpire) {
        (self.field.active, self.state.phase) = (side, Phase::Move);
        umpire.tell(|| Event::TurnBegan { turn: self.field.turn, side });
    }

    /// S6: a disorganised unit has spent this turn reforming.
    pub(super) fn end_player_turn(&mut self, umpire: &mut Umpire) {
        let side = self.field.active;
        for unit in self.field.army(side) {
            if self.field.has(unit, DISORGANISED) && self.field.cell(unit).is_some() {
                umpire.note("S6", side, || format!("{} reformed.", self.field.name(unit)));
            }
            self.field.unmark(unit, DISORGANISED | MOVED | ATTACKED);
        }
        if side == self.state.muster.first {
            return self.begin_player_turn(side.enemy(), umpire);
        }
        self.judge_towns(umpire);
        if self.field.outcome.is_none() {
            self.end_turn(umpire);
        }
        if self.field.outcome.is_none() {
            for side in Side::BOTH {
                self.call_up_the_absent(side, umpire);
            }
            self.roll_for_the_pursuit(umpire);
        }
    }

    /// S10: one roll brings up two more of the column.
    fn roll_for_the_pursuit(&mut self, umpire: &mut Umpire) {
        let is_waiting = |&side: &Side| self.column(side).count() > self.state.entries.into();
        let Some(pursuer) = self.fixed.occasion.pursuer().filter(is_waiting) else { return };
        if self.field.turn >= LAST_QUIET_TURN {
            let roll = Roll::new("S10", "reinforcements", pursuer, Die::test(REINFORCED_ON)).telling(|thrown| {
                if thrown.hits() > 0 { "brought up more units" } else { "waited for reinforcements" }
            });
            self.state.entries = self.state.entries.saturating_add(REINFORCEMENTS * umpire.roll(roll).hits());
        }
    }
}
