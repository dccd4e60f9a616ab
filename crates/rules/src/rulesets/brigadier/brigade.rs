//! B3: a general's brigade, which moves for one pip.

use smallvec::SmallVec;

use super::movement::{Formation, Route};
use super::search::Moves;
use super::state::{BRIGADED, COMMANDED};
use super::{Brigadier, verbs};
use crate::battle::require;
use crate::dice::Umpire;
use crate::words::counted;
use crate::{Cell, Choice, Facing, PieceId, Refusal};

/// A general, his unit and a hex's six neighbours.
type Members = SmallVec<[PieceId; 8]>;
/// Who goes by which way, front ranks first.
type Advance = Vec<(PieceId, Route)>;

impl Brigadier {
    /// The unit with a general and the units next to him, if they have yet to move or attack.
    pub(super) fn fresh_units_around(&self, general: PieceId) -> Members {
        let Some(cell) = self.cell(general) else { return Members::new() };
        let units = self.field.unit_at(cell).into_iter().chain(self.field.units_beside(cell, self.field.side(general)));
        units.filter(|&unit| self.has_its_move(unit).is_ok()).collect()
    }

    /// The pieces to which his order would give a move.
    fn awaiting_orders(&self, general: PieceId) -> Members {
        let mut members = self.fresh_units_around(general);
        members.extend(self.has_its_move(general).ok().map(|()| general));
        members.retain(|member| !self.field.has(*member, BRIGADED));
        members
    }

    fn may_command(&self, general: PieceId) -> Result<(), Refusal> {
        self.is_in_play(general)?;
        require(self.is_general(general), "B3", "only a general orders a brigade")?;
        require(!self.field.has(general, COMMANDED), "B3", "he has ordered his brigade this turn")?;
        require(self.state.pips > 0, "B3", "no order is left for the brigade")
    }

    pub(super) fn check_brigade(&self, general: PieceId) -> Result<(), Refusal> {
        self.may_command(general)?;
        require(self.awaiting_orders(general).len() >= 2, "B3", "fewer than two pieces of his brigade need an order")
    }

    pub(super) fn order_brigade(&mut self, general: PieceId, umpire: &mut Umpire) {
        let units = self.fresh_units_around(general).len();
        for member in self.awaiting_orders(general) {
            self.field.mark(member, BRIGADED);
        }
        self.field.mark(general, COMMANDED);
        self.state.pips -= 1;
        umpire.note("B3", self.field.active, || {
            format!("{} ordered a brigade of {}.", self.field.name(general), counted(units, "unit"))
        });
    }

    /// `own` are his moves, if they have been found already.
    pub(super) fn brigade_options(&self, general: PieceId, own: Option<Moves>, choices: &mut Vec<Choice>) {
        choices.extend(self.check_brigade(general).ok().map(|()| Choice::from(verbs::BRIGADE.by(general))));
        let advances = self.advances(general, own);
        if advances.is_empty() {
            return;
        }
        let has_a_pip_after = self.state.pips > u8::from(!self.field.has(general, COMMANDED));
        let leading_unit = self.fresh_units_around(general).first().copied().unwrap_or(general);
        let facings = self.facings(leading_unit);
        choices.reserve(advances.len() * facings.len());
        for &(cell, can_charge) in &advances {
            let advance = verbs::ADVANCE.to(general, cell);
            Choice { attacks_after: has_a_pip_after && can_charge, ..advance.into() }.offer_in(&facings, choices);
        }
    }

    /// Each cell to which a general can take his brigade as one body, and whether that leaves any unit fit to charge.
    pub(super) fn advances(&self, general: PieceId, own: Option<Moves>) -> SmallVec<[(Cell, bool); 40]> {
        let (Ok(units), Some(from)) = (self.may_advance(general), self.cell(general)) else { return SmallVec::new() };
        let (table, own) = (self.field.table(), own.unwrap_or_else(|| self.moves(general, Formation::Line, &[])));
        let mut advances: SmallVec<_> = own.ends.iter().map(|to| (to, false)).collect();
        for &unit in &units {
            let Some(start) = self.cell(unit).filter(|_| !advances.is_empty()) else { continue };
            let moves = self.moves(unit, Formation::Line, &units);
            advances.retain(|(to, can_charge)| {
                let end = table.shifted(start, from, *to).filter(|&end| moves.ends.contains(end));
                *can_charge |= end.is_some_and(|end| moves.charging.contains(end));
                end.is_some()
            });
        }
        advances
    }

    /// The units that would go with him.
    fn may_advance(&self, general: PieceId) -> Result<Members, Refusal> {
        self.has_its_move(general)?;
        if !self.field.has(general, COMMANDED) {
            self.may_command(general)?;
        }
        let units = self.fresh_units_around(general);
        require(!units.is_empty(), "B3", "no unit with him or next to him can still move")?;
        Ok(units)
    }

    pub(super) fn check_advance(&self, general: PieceId, to: Cell, facing: Option<Facing>) -> Result<(), Refusal> {
        self.plan_advance(general, &self.may_advance(general)?, to)?;
        require(facing.is_some(), "B2", "say which way the brigade faces, after the cell")
    }

    /// Every member shifts as the general does. He rides with his own unit, if that goes too.
    fn plan_advance(&self, general: PieceId, units: &[PieceId], to: Cell) -> Result<Advance, Refusal> {
        const STRAGGLER: Refusal = Refusal::new("B3", "a unit of the brigade cannot make that move");
        let (table, own_route) = (self.field.table(), self.route(general, Formation::Line, to, &[])?);
        let from = own_route.path[0];
        let follow = |&unit: &PieceId| {
            let end = self.cell(unit).and_then(|cell| table.shifted(cell, from, to)).ok_or(STRAGGLER)?;
            self.route(unit, Formation::Line, end, units).map(|route| (unit, route)).map_err(|_| STRAGGLER)
        };
        let mut advance = units.iter().map(follow).collect::<Result<Advance, _>>()?;
        if advance.iter().all(|(_, route)| route.path[0] != from) {
            advance.push((general, own_route));
        }
        advance.sort_by_key(|(_, route)| table.distance(route.path[0], to));
        Ok(advance)
    }

    pub(super) fn advance(&mut self, general: PieceId, to: Cell, facing: Option<Facing>, umpire: &mut Umpire) {
        let Ok(advance) = self.plan_advance(general, &self.fresh_units_around(general), to) else { return };
        if !self.field.has(general, COMMANDED) {
            self.order_brigade(general, umpire);
        }
        for (member, route) in advance {
            let facing = facing.filter(|_| member != general);
            self.make_move(member, Some(&route), Formation::Line, facing, umpire);
        }
    }
}
