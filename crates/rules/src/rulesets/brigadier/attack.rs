//! B5: who may attack whom, and with how many dice.

use super::state::{ATTACKED, COLUMN, DISORDERED, MOVED, ORDERED, WINDED};
use super::{Brigadier, verbs};
use crate::battle::require;
use crate::dice::Die;
use crate::{Action, Cell, PieceId, Reading, Refusal, Side, Verb};

/// The faces of the die that do something.
pub(super) const SABRE: u8 = 1;
pub(super) const FOOT: u8 = 4;
pub(super) const HORSE: u8 = 5;
pub(super) const FLAG: u8 = 6;

/// One unit's dice against a piece, and how they are read.
#[derive(Clone, Copy, Debug)]
pub(super) struct Strike {
    /// By B1.
    pub(super) base: u8,
    pub(super) disordered: bool,
    pub(super) charge: bool,
    /// A 4 hits.
    pub(super) on_foot: bool,
    /// B9: the target is a lone general.
    pub(super) on_general: bool,
    /// B6: hits or flags that the target's ground cancels.
    pub(super) cover: u8,
}

impl Strike {
    pub(super) fn dice(&self) -> u8 {
        self.base.saturating_sub(u8::from(self.disordered))
    }

    pub(super) fn die(&self) -> Die {
        let read = |pips| match pips {
            SABRE if self.charge || self.on_general => Reading::Bonus,
            SABRE => Reading::Peril,
            _ if self.on_general => Reading::Miss,
            FOOT if self.on_foot => Reading::Hit,
            HORSE => Reading::Hit,
            FLAG => Reading::Flag,
            _ => Reading::Miss,
        };
        Die::reading(read).pictured()
    }
}

impl Brigadier {
    /// Every shot that a piece can make now, and then every charge.
    pub(super) fn attacks(&self, unit: PieceId) -> impl Iterator<Item = impl Iterator<Item = Action>> {
        let kinds = [verbs::SHOOT, verbs::CHARGE].into_iter().filter(move |&verb| self.may_attack(unit, verb).is_ok());
        kinds.map(move |verb| self.targets(unit, verb))
    }

    /// The attacks that range, arc and sight allow, whatever the unit's orders.
    pub(super) fn targets(&self, unit: PieceId, verb: Verb) -> impl Iterator<Item = Action> {
        let range = if verb == verbs::CHARGE { 1 } else { self.profile(unit).range() };
        let enemies = self.field.enemies_within(range, unit);
        let targets = enemies.filter(move |&target| self.check_target(unit, verb, target).is_ok());
        targets.map(move |target| verb.on(unit, target))
    }

    /// B3: one attack a turn. A shot needs no order but takes the place of a move; a charge needs an order.
    pub(super) fn may_attack(&self, unit: PieceId, verb: Verb) -> Result<(), Refusal> {
        self.is_in_play(unit)?;
        self.is_fit_to(unit, verb)?;
        require(!self.field.has(unit, ATTACKED), "B3", "it has shot or charged this turn")?;
        if verb == verbs::SHOOT {
            return require(!self.field.has(unit, MOVED), "B1", "a unit that has moved or turned cannot shoot");
        }
        require(!self.field.has(unit, WINDED), "B1", "it has moved too far to charge")?;
        require(self.state.pips > 0 || self.field.has(unit, ORDERED), "B3", "no order is left for a charge")
    }

    /// It has the arms and the formation for this kind of attack.
    pub(super) fn is_fit_to(&self, unit: PieceId, verb: Verb) -> Result<(), Refusal> {
        if verb == verbs::CHARGE {
            require(self.profile(unit).charge > 0, "B1", "it has no dice to charge with")?;
            require(!self.field.has(unit, DISORDERED), "B5", "a disordered unit cannot charge")?;
        } else {
            require(!self.profile(unit).fire.is_empty(), "B1", "it has nothing to shoot with")?;
        }
        require(!self.field.has(unit, COLUMN), "B4", "a unit in column neither shoots nor charges")
    }

    pub(super) fn check_target(&self, unit: PieceId, verb: Verb, target: PieceId) -> Result<(), Refusal> {
        require(self.field.side(target) != self.field.side(unit), "B5", "that piece is a friend")?;
        let at = self.cell(target).ok_or(Refusal::new("B5", "the target is not on the table"))?;
        require(!self.is_with_a_unit(target), "B9", "a general with a unit cannot be singled out: attack the unit")?;
        self.check_aim(unit, verb, at)
    }

    fn check_aim(&self, unit: PieceId, verb: Verb, at: Cell) -> Result<(), Refusal> {
        let from = self.cell(unit).ok_or(Refusal::new("B3", "that piece is not on the table"))?;
        let distance = self.field.table().distance(from, at);
        require(verb != verbs::CHARGE || distance == 1, "B5", "a charge is made on an adjacent enemy")?;
        require(self.base_dice(unit, verb, distance) > 0, "B1", "the target is out of range")?;
        require(self.has_in_arc(unit, from, at), "B5", "the target is outside the unit's arc")?;
        require(distance == 1 || self.sees(self.field.side(unit), from, at), "B5", "the target is out of sight")
    }

    /// B2.
    fn has_in_arc(&self, unit: PieceId, from: Cell, cell: Cell) -> bool {
        self.field[unit].facing.is_some_and(|facing| self.field.table().in_arc(from, facing, cell))
    }

    /// Units, woods, towns and hills block sight.
    pub(super) fn sees(&self, side: Side, from: Cell, to: Cell) -> bool {
        let blocks = |cell| self.field.unit_at(cell).is_some() || self.ground_for(side, cell).blocks_sight;
        self.field.table().in_sight(from, to, blocks)
    }

    /// Whether a unit, as it stands and faces, could shoot or charge into a cell with at least one die.
    pub(super) fn covers(&self, unit: PieceId, cell: Cell) -> bool {
        let Some(distance) = self.cell(unit).map(|from| self.field.table().distance(from, cell)) else { return false };
        let reaches = |verb| {
            self.base_dice(unit, verb, distance) > u8::from(self.field.has(unit, DISORDERED))
                && self.is_fit_to(unit, verb).is_ok()
                && self.check_aim(unit, verb, cell).is_ok()
        };
        reaches(verbs::SHOOT) || reaches(verbs::CHARGE)
    }

    fn base_dice(&self, unit: PieceId, verb: Verb, distance: u16) -> u8 {
        if verb == verbs::CHARGE { self.profile(unit).charge } else { self.profile(unit).fire_at(distance) }
    }

    /// The dice of one piece against another, as they stand.
    pub(super) fn strike(&self, unit: PieceId, verb: Verb, target: PieceId) -> Option<Strike> {
        let (from, at) = (self.cell(unit)?, self.cell(target)?);
        Some(self.strike_between(unit, verb, target, [from, at], self.field.table().distance(from, at)))
    }

    /// The same, from the ground of one cell to that of another, over this distance.
    pub(super) fn strike_between(
        &self,
        unit: PieceId,
        verb: Verb,
        target: PieceId,
        [from, at]: [Cell; 2],
        distance: u16,
    ) -> Strike {
        let on_general = self.is_general(target);
        Strike {
            base: self.base_dice(unit, verb, distance),
            disordered: self.field.has(unit, DISORDERED),
            charge: verb == verbs::CHARGE,
            on_foot: self.profile(target).kind.on_foot,
            on_general,
            cover: if on_general {
                0
            } else {
                self.ground_for(self.field.side(target), at).cancels_from(self.ground(from))
            },
        }
    }
}
