//! S7 and S10: how a battle is won.

use std::cmp::Ordering;

use super::Scailand;
use super::ground::Terrain;
use super::state::BOGGED_DOWN;
use crate::dice::Umpire;
use crate::{BySide, Feature, Place, Side};

impl Scailand {
    /// S8: units that bogged down were never brought.
    fn brought(&self, side: Side) -> u16 {
        self.field.scenario.force(side) - self.marked(side, BOGGED_DOWN).count() as u16
    }

    pub(super) fn destroyed_by(&self, side: Side) -> u16 {
        self.field.units_that_are(side.enemy(), Place::Lost)
    }

    /// How many of the enemy's units a side must destroy to win.
    pub(super) fn needed_by(&self, side: Side) -> u16 {
        self.fixed.occasion.needed_by(&self.field.scenario, side, self.brought(side.enemy()))
    }

    /// Whether a side has won by what the enemy has lost. A pursuer with no unit left to play has lost too.
    pub(super) fn judge_losses(&mut self, side: Side, umpire: &mut Umpire) {
        let (destroyed, needed) = (self.destroyed_by(side), self.needed_by(side));
        let gone = destroyed + self.field.units_that_are(side.enemy(), Place::Exited);
        let (rule, deed) = match self.fixed.occasion.pursuer() {
            None if destroyed >= needed => {
                ("S7", self.fixed.numbers[side].victory.deed("destroyed more than half of the enemy's units"))
            }
            Some(pursuer) if pursuer == side && destroyed >= needed => ("S10", "broke the rearguard"),
            Some(pursuer) if pursuer != side && gone >= needed => ("S10", "fought the pursuit to its last unit"),
            _ => return,
        };
        self.state.pending.clear();
        self.field.win(side, rule, deed, umpire);
    }

    /// The towns that may decide the battle: none, where the scenario or S10 names a winner at the limit.
    pub(super) fn towns(&self) -> impl Iterator<Item = &Feature> {
        let scenario = &self.field.scenario;
        let is_a_town = |feature: &&Feature| {
            Terrain::called(scenario, Side::First, feature.kind.word).is_some_and(|kind| kind.ground.is_town)
        };
        scenario
            .terrain
            .iter()
            .filter(is_a_town)
            .filter(|town| !town.cells.is_empty() && scenario.winner_at_limit.is_none())
    }

    /// The side that alone has a unit in a town.
    pub(super) fn holder_of(&self, town: &Feature) -> Option<Side> {
        let mut sides =
            town.cells.iter().filter_map(|&cell| self.field.unit_at(cell)).map(|unit| self.field.side(unit));
        sides.next().filter(|&side| sides.all(|other| other == side))
    }

    pub(super) fn towns_held(&self) -> BySide<u16> {
        BySide::from_fn(|side| self.towns().filter(|town| self.holder_of(town) == Some(side)).count() as u16)
    }

    /// Ends the battle at its limit, unless the scenario's own terms decide it (T8).
    pub(super) fn judge_towns(&mut self, umpire: &mut Umpire) {
        if self.field.turn < self.field.scenario.turns || self.field.holder().is_some() {
            return;
        }
        let BySide([first, second]) = self.towns_held();
        let (verdict, rule) = match first.cmp(&second) {
            Ordering::Greater => ((Some(Side::First), "holds more towns"), "S7"),
            Ordering::Less => ((Some(Side::Second), "holds more towns"), "S7"),
            Ordering::Equal => (self.field.verdict_by_losses(BySide::from_fn(|side| self.brought(side))), "T8"),
        };
        self.field.end_at_limit(verdict, rule, umpire);
    }
}
