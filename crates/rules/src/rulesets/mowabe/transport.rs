//! M24 and M27: loading and unloading. The passenger takes the order, and the carrier spends its turn too.

use super::profile::Arm;
use super::state::{HALTED, MOVED, SET_UP, SPENT};
use super::{Mowabe, verbs};
use crate::battle::require;
use crate::dice::Umpire;
use crate::table::Going;
use crate::{Action, Cell, Gait, PieceId, Place, Refusal, Target};

impl Mowabe {
    /// Loadings and unloadings that are worth checking.
    pub(super) fn suggest_transport(&self, piece: PieceId, consider: impl FnMut(Action)) {
        if let Some((_, cell)) = self.carrier(piece) {
            let hexes = [cell].into_iter().chain(self.field.table().neighbours(cell).iter().copied());
            hexes.map(|cell| verbs::UNLOAD.to(piece, cell)).for_each(consider);
        } else if let Some(cell) = self.hex(piece) {
            let carriers =
                self.field.units_beside(cell, self.field.side(piece)).filter(|&unit| self.profile(unit).capacity > 0);
            carriers.map(|carrier| verbs::LOAD.on(piece, carrier)).for_each(consider);
        }
    }

    /// What a unit is aboard, and where that is.
    pub(super) fn carrier(&self, unit: PieceId) -> Option<(PieceId, Cell)> {
        let Place::Aboard(carrier) = self.field[unit].place else { return None };
        Some((carrier, self.hex(carrier)?))
    }

    fn transport_rule(&self, carrier: PieceId) -> &'static str {
        if self.profile(carrier).floats() { "M27" } else { "M24" }
    }

    pub(super) fn check_load(&self, unit: PieceId, carrier: PieceId) -> Result<(), Refusal> {
        let (hold, rule) = (self.profile(carrier), self.transport_rule(carrier));
        let is_beside =
            self.hex(unit).zip(self.hex(carrier)).is_some_and(|(a, b)| self.field.table().distance(a, b) == 1);
        require(self.field.side(carrier) == self.field.side(unit), rule, "that piece is the enemy's")?;
        require(hold.can_carry(self.profile(unit)), rule, "that cannot carry this kind of unit")?;
        require(is_beside, rule, "the unit must stand next to what it boards")?;
        require(self.field.passengers(carrier).count() < hold.capacity.into(), rule, "there is no room aboard")?;
        require(!self.field.has(carrier, MOVED), rule, "loading takes the carrier's whole turn, and it has moved")
    }

    pub(super) fn load(&mut self, unit: PieceId, carrier: PieceId, umpire: &mut Umpire) {
        let has_room_for_officer = self.field.leader_with(carrier).is_none();
        let officer = self
            .field
            .leader_with(unit)
            .filter(|&officer| has_room_for_officer && !self.field.has(officer, MOVED | HALTED));
        let step: Vec<_> = self.hex(unit).into_iter().chain(self.hex(carrier)).collect();
        self.field.unmark(unit, SET_UP);
        self.field.mark(carrier, HALTED | SPENT);
        self.field.place(unit, Place::Aboard(carrier), self.transport_rule(carrier), umpire);
        if let Some(officer) = officer {
            self.field.mark(officer, HALTED);
            self.field.travel(officer, &step, Gait::March, None, umpire);
        }
    }

    /// A truck's load takes its place. A boat's steps onto the bank.
    pub(super) fn check_unload(&self, unit: PieceId, to: Cell) -> Result<(), Refusal> {
        let (carrier, from) = self.carrier(unit).ok_or(Refusal::new("M24", "that unit is not aboard anything"))?;
        let rule = self.transport_rule(carrier);
        require(!self.field.has(carrier, MOVED), rule, "unloading takes the carrier's whole turn, and it has moved")?;
        if self.profile(carrier).floats() {
            let is_bank = self.field.table().distance(from, to) == 1 && self.going(unit, to) != Going::Barred;
            require(is_bank, rule, "a boat unloads onto a free land hex next to it")
        } else {
            require(to == from, rule, "a truck or wagon unloads in its own hex")
        }
    }

    /// M24: foot may battle on the turn that it gets out, unless it steps into terrain that forbids it (M21).
    pub(super) fn battles_after_unloading(&self, unit: PieceId, to: Target) -> bool {
        let (Some((_, from)), Target::Cell(to)) = (self.carrier(unit), to) else { return false };
        let profile = self.profile(unit);
        profile.kind.arm == Some(Arm::Foot) && (from == to || self.ground(to).allows_battle_on_entry(profile))
    }

    /// Says whether the unit may still battle. An emptied truck is removed, for no token.
    pub(super) fn unload(&mut self, unit: PieceId, to: Cell, umpire: &mut Umpire) -> bool {
        let Some((carrier, _)) = self.carrier(unit) else { return false };
        let battles = self.battles_after_unloading(unit, Target::Cell(to));
        self.field.place(unit, Place::At(to), self.transport_rule(carrier), umpire);
        if self.profile(carrier).floats() {
            self.field.mark(unit, MOVED);
            self.field.mark(carrier, HALTED | SPENT);
            self.drive_off_officers(self.field.side(unit).enemy(), &[to]);
        } else {
            self.field.place(carrier, Place::Withdrawn, "M24", umpire);
        }
        battles
    }
}
