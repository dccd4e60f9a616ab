//! B9 and T12: generals at risk, and retiring.

use super::Brigadier;
use super::attack::SABRE;
use super::retreat::{end, length};
use super::state::Step;
use crate::dice::{Die, Roll, Umpire};
use crate::table::{Path, first_to_each_end};
use crate::{Cell, Gait, PieceId, Reading};

pub(super) const RETIRE_CELLS: u8 = 3;

impl Brigadier {
    /// He is a general, and shares his cell with a unit.
    pub(super) fn is_with_a_unit(&self, piece: PieceId) -> bool {
        let unit = self.cell(piece).filter(|_| self.is_general(piece)).and_then(|cell| self.field.unit_at(cell));
        unit.is_some_and(|unit| self.field.side(unit) == self.field.side(piece))
    }

    /// He falls to any sabre, and otherwise retires.
    pub(super) fn attack_lone_general(&mut self, general: PieceId, sabres: u8, umpire: &mut Umpire) {
        self.hit(general, sabres, "B9", umpire);
        self.then([Step::LeftAlone { general }]);
    }

    /// Whether the sabres of this kind of attack on his unit are rolled again.
    pub(super) fn endangers_generals(&self, is_charge: bool) -> bool {
        is_charge || self.fixed.generals_at_risk_from_fire
    }

    /// Each sabre is rolled again, and another kills him. His fate makes no difference to his unit's.
    pub(super) fn risk(&mut self, general: PieceId, sabres: u8, is_charge: bool, umpire: &mut Umpire) {
        if sabres == 0 || !self.endangers_generals(is_charge) || umpire.is_weighing_odds() {
            return;
        }
        let die = Die::reading(|pips| if pips == SABRE { Reading::Bonus } else { Reading::Miss }).pictured();
        let roll = Roll::new("B9", "the general's risk", self.field.side(general).enemy(), die);
        let wounds = umpire.roll(roll.dice(sabres).about(general)).count(Reading::Bonus);
        self.hit(general, wounds, "B9", umpire);
    }

    pub(super) fn retire_if_alone(&mut self, general: PieceId) {
        if self.cell(general).is_some() && !self.is_with_a_unit(general) {
            self.then([Step::Retire { general, overrun: false }]);
        }
    }

    /// T12: the enemy's generals in the cells that this piece has entered are driven off.
    pub(super) fn overrun_generals(&mut self, piece: PieceId, entered: &[Cell]) {
        for &cell in entered {
            let general = self.field.leader_at(cell, self.field.side(piece).enemy());
            let step = general.map(|general| Step::Retire { general, overrun: true });
            self.then(step.filter(|step| !self.state.pending.contains(step)));
        }
    }

    /// A path to each cell that he can retire to. The standing choice comes first: a friendly unit to join, then no
    /// enemy beside him, then the nearest unit or else the furthest cell.
    pub(super) fn escapes(&self, general: PieceId) -> Vec<Path> {
        let Some(from) = self.cell(general) else { return Vec::new() };
        let (table, enemy) = (self.field.table(), self.field.side(general).enemy());
        let is_open = |cell| !self.is_held_against(general, cell, &[]);
        let mut paths: Vec<_> = (1..=RETIRE_CELLS)
            .flat_map(|cells| table.retreats(from, self.baseline(general), cells, is_open))
            .filter(|path| self.may_stop(general, end(path)) && self.field.leader_at(end(path), enemy).is_none())
            .collect();
        paths.sort_by_cached_key(|path| {
            let is_alone = self.field.unit_at(end(path)).is_none();
            let cells = if is_alone { RETIRE_CELLS - length(path) } else { length(path) };
            (is_alone, self.is_engaged(general, end(path)), cells)
        });
        first_to_each_end(paths)
    }

    pub(super) fn retire(&mut self, general: PieceId, to: Cell, umpire: &mut Umpire) {
        if let Some(path) = self.escapes(general).into_iter().find(|path| end(path) == to) {
            self.field.travel(general, &path, Gait::Retreat, None, umpire);
        }
    }

    /// With nowhere to go he stays, unless he has been overrun.
    pub(super) fn fail_to_retire(&mut self, general: PieceId, overrun: bool, umpire: &mut Umpire) {
        umpire.note("B9", self.field.side(general), || format!("{} had nowhere to retire.", self.field.name(general)));
        self.hit(general, u8::from(overrun), "T12", umpire);
    }
}
