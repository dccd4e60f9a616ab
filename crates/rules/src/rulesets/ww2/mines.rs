//! W15: minefields, and the defender's laying of them (W7).

use super::Ww2;
use super::fire::{Shot, Weapon};
use super::ground::MINEFIELD;
use super::profile::Body;
use super::state::{DISRUPTED, FIRED, MOVED};
use crate::dice::Umpire;
use crate::{Cell, PieceId};

impl Ww2 {
    #[inline]
    pub(super) fn is_mined(&self, cell: Cell) -> bool {
        self.state.mines.contains(&cell)
    }

    /// Any that the scenario has laid count toward the pillbox's.
    pub(super) fn mines_to_lay(&self) -> usize {
        usize::from(self.fixed.numbers[self.attacker().enemy()].minefields).saturating_sub(self.state.mines.len())
    }

    /// Only a pillbox that the defender has deployed himself brings mines.
    pub(super) fn has_mines(&self, unit: PieceId) -> bool {
        let was_deployed = self.field.cell(unit).is_some() && self.field.scenario.piece(unit).at.is_none();
        self.profile(unit).body == Body::Pillbox && was_deployed && self.is_defending() && self.mines_to_lay() > 0
    }

    pub(super) fn lay_mines(&mut self, cell: Cell, umpire: &mut Umpire) {
        let side = self.field.active;
        self.state.mines.push(cell);
        umpire.note("W7", side, || format!("{} laid a minefield at {cell}.", self.field.scenario.sides[side].name));
    }

    /// Mines attack whoever comes into their square, by any means, and cover is no help.
    pub(super) fn enter_square(&mut self, unit: PieceId, cell: Cell, umpire: &mut Umpire) {
        if self.is_mined(cell) {
            umpire.note("W15", self.field.side(unit), || format!("{} ran into mines.", self.field.name(unit)));
            self.field.mark(unit, MOVED);
            self.suffer(unit, self.mines_against(unit, cell), umpire);
        }
    }

    pub(super) fn mines_against(&self, unit: PieceId, cell: Cell) -> Shot {
        let laid = self.field.scenario.features_at(cell).find(|feature| feature.kind.look == MINEFIELD);
        let factor = self.numbers(unit).factor_of_mines(laid.map(|feature| feature.kind.word));
        let (defence, is_disrupted) = (self.profile(unit).defence, self.field.has(unit, DISRUPTED));
        Shot { weapon: Weapon::Mines, factor, defence, margin: self.numbers(unit).destroyed_by, is_disrupted }
    }

    /// It will clear the square that it stands in, unless it does something else this turn.
    pub(super) fn is_clearing(&self, unit: PieceId, cell: Cell) -> bool {
        self.profile(unit).clears_mines && self.is_mined(cell) && !self.field.has(unit, DISRUPTED | MOVED | FIRED)
    }

    pub(super) fn clear_mines(&mut self, umpire: &mut Umpire) {
        let side = self.field.active;
        for (unit, cell) in self.units(side).filter(|&(unit, cell)| self.is_clearing(unit, cell)).collect::<Vec<_>>() {
            self.state.mines.retain(|mined| *mined != cell);
            umpire.note("W15", side, || format!("{} cleared the minefield at {cell}.", self.field.name(unit)));
        }
    }
}
