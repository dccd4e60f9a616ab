//! T8: how a battle ends, by objectives or at the turn limit.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{Field, require};
use crate::dice::Umpire;
use crate::table::TOLERANCE;
use crate::{BySide, Event, Goal, Objective, PieceId, Place, Refusal, Side};

/// How a battle ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Outcome {
    /// None in a draw.
    pub winner: Option<Side>,
    /// The battle ran to its turn limit.
    pub at_limit: bool,
    /// A sentence for the players.
    pub reason: String,
    pub rule: String,
}

impl Field {
    pub(crate) fn win(&mut self, side: Side, rule: &str, deed: &str, umpire: &mut Umpire) {
        let reason = format!("{} {deed}.", self.scenario.sides[side].name);
        self.end(Outcome { winner: Some(side), at_limit: false, reason, rule: rule.into() }, umpire);
    }

    pub(crate) fn draw(&mut self, rule: &str, reason: &str, umpire: &mut Umpire) {
        self.end(Outcome { winner: None, at_limit: false, reason: reason.into(), rule: rule.into() }, umpire);
    }

    /// A unit on the edge that its side's objective names may leave, in place of a move.
    #[inline]
    pub(crate) fn check_exit(&self, unit: PieceId) -> Result<(), Refusal> {
        let is_at = |edge| match self[unit].place {
            Place::At(cell) => self.table().depth(cell, edge) == 0,
            _ => self.shape(unit).is_some_and(|shape| self.table().depths(&shape, edge).0 <= TOLERANCE),
        };
        let mut own = self.scenario.objectives.iter().filter(|objective| objective.side == self.side(unit));
        let may_leave = own.any(|objective| matches!(objective.goal, Goal::Exit { edge, .. } if is_at(edge)));
        require(
            may_leave && self.scenario.piece(unit).counts,
            "T8",
            "only a unit on the edge that an objective names may leave",
        )
    }

    /// Its load and its leader go too. A side that has taken enough units off the table wins at once.
    pub(crate) fn exit(&mut self, unit: PieceId, umpire: &mut Umpire) {
        let party: Vec<_> = [unit].into_iter().chain(self.passengers(unit)).chain(self.leader_with(unit)).collect();
        for piece in party {
            self.place(piece, Place::Exited, "T8", umpire);
        }
        if let Some(side) = self.sole_achiever(|goal| matches!(goal, Goal::Exit { .. })) {
            self.win(side, "T8", "broke through", umpire);
        }
    }

    /// After both sides have played: ground that wins at once, then the turn limit.
    pub(crate) fn judge_turn(&mut self, umpire: &mut Umpire) {
        if let Some(side) = self.sole_achiever(|goal| matches!(goal, Goal::Hold { at_once: true, .. })) {
            self.win(side, "T8", "took the objective", umpire);
        } else if self.turn >= self.scenario.turns {
            self.end_at_limit(self.verdict_at_limit(), "T8", umpire);
        }
    }

    /// The verdict is the winner, if any, and what he did.
    pub(crate) fn end_at_limit(&mut self, (winner, deed): (Option<Side>, &str), rule: &str, umpire: &mut Umpire) {
        let who = winner.map_or("each side", |side| &self.scenario.sides[side].name);
        let reason = format!("The last turn is over, and {who} {deed}.");
        self.end(Outcome { winner, at_limit: true, reason, rule: rule.into() }, umpire);
    }

    /// How much of an objective is done, and how much it needs.
    pub(crate) fn progress(&self, objective: &Objective) -> (u16, u16) {
        match &objective.goal {
            Goal::Hold { features, need, .. } if !features.is_empty() => {
                (features.iter().filter(|&&feature| self.holds(objective.side, feature)).count() as u16, *need)
            }
            Goal::Hold { cells, need, .. } => {
                let held = cells
                    .iter()
                    .filter_map(|&cell| self.unit_at(cell))
                    .filter(|&unit| self.side(unit) == objective.side);
                (held.count() as u16, *need)
            }
            Goal::Exit { units, .. } => (self.units_that_are(objective.side, Place::Exited), *units),
        }
    }

    /// On a free table: one of its units is in the feature or against it, and none of the enemy's is.
    fn holds(&self, side: Side, feature: usize) -> bool {
        let is_there = |side| {
            let units = self.army(side).filter(|&piece| self.scenario.piece(piece).counts);
            units.filter_map(|unit| self.shape(unit)).any(|base| self.scenario.terrain[feature].area.touches(&base))
        };
        is_there(side) && !is_there(side.enemy())
    }

    /// The side that would win at the limit as things stand, whatever it has lost.
    pub(crate) fn holder(&self) -> Option<Side> {
        self.sole_achiever(|_| true).or(self.scenario.winner_at_limit)
    }

    fn verdict_at_limit(&self) -> (Option<Side>, &'static str) {
        if let Some(side) = self.sole_achiever(|_| true) {
            return (Some(side), "holds the objective");
        }
        if let Some(side) = self.scenario.winner_at_limit {
            return (Some(side), "has held out");
        }
        self.verdict_by_losses(BySide::from_fn(|side| self.scenario.force(side)))
    }

    /// Against forces of these sizes.
    pub(crate) fn verdict_by_losses(&self, forces: BySide<u16>) -> (Option<Side>, &'static str) {
        let lost = BySide::from_fn(|side| u32::from(self.units_that_are(side, Place::Lost)));
        let whole = BySide::from_fn(|side| u32::from(forces[side]));
        match (lost[Side::First] * whole[Side::Second]).cmp(&(lost[Side::Second] * whole[Side::First])) {
            Ordering::Less => (Some(Side::First), "lost the smaller share of its units"),
            Ordering::Greater => (Some(Side::Second), "lost the smaller share of its units"),
            Ordering::Equal => (None, "lost the same share of its units"),
        }
    }

    fn sole_achiever(&self, counts: impl Fn(&Goal) -> bool) -> Option<Side> {
        let is_met = |objective: &&Objective| {
            let (done, needed) = self.progress(objective);
            counts(&objective.goal) && done >= needed
        };
        let mut achievers = self.scenario.objectives.iter().filter(is_met).map(|objective| objective.side);
        achievers.next().filter(|&side| achievers.all(|other| other == side))
    }

    pub(crate) fn units_that_are(&self, side: Side, place: Place) -> u16 {
        self.army(side).filter(|&piece| self.scenario.piece(piece).counts && self[piece].place == place).count() as u16
    }

    pub(crate) fn end(&mut self, outcome: Outcome, umpire: &mut Umpire) {
        umpire.tell(|| Event::Ended { outcome: outcome.clone() });
        self.outcome = Some(outcome);
    }
}
