//! N3 on a grid: any piece goes to any cell that has room for it.

use super::Sandbox;
use super::verbs::{ENTER, MOVE, TURN};
use crate::battle::require;
use crate::dice::Umpire;
use crate::{Action, Cell, Gait, PieceId, Place, Refusal, Role};

impl Sandbox {
    /// A cell holds one unit, and one leader of the same side. The piece's own cell has no more room for it.
    pub(super) fn has_room(&self, piece: PieceId, cell: Cell) -> bool {
        let (field, side) = (&self.field, self.field.side(piece));
        field.leader_at(cell, side.enemy()).is_none()
            && match (field.scenario.piece(piece).role, field.unit_at(cell)) {
                (Role::Leader, unit) => {
                    field.leader_at(cell, side).is_none() && unit.is_none_or(|unit| field.side(unit) == side)
                }
                (_, unit) => unit.is_none(),
            }
    }

    pub(super) fn cells_to_try(&self, piece: PieceId) -> impl Iterator<Item = Action> {
        let (table, here) = (self.field.table(), self.field.cell(piece));
        let facings = match self.field[piece].facing.filter(|_| here.is_some()) {
            Some(_) => table.facings().iter().copied().map(Some).collect(),
            None => vec![None],
        };
        let verb = if here.is_some() { MOVE } else { ENTER };
        let goals = table.cells().map(move |cell| verb.to(piece, cell)).chain(here.map(|cell| TURN.to(piece, cell)));
        goals.flat_map(move |goal| facings.clone().into_iter().map(move |facing| goal.faced(facing)))
    }

    pub(super) fn check_cell(&self, piece: PieceId, cell: Cell, action: Action) -> Result<(), Refusal> {
        self.check_whence(piece, action)?;
        let (facing, is_here) = (self.field[piece].facing, self.field.cell(piece) == Some(cell));
        if action.verb() == TURN {
            require(facing.is_some(), "N3", "a leader has no facing")?;
            require(is_here, "N3", "a unit changes its facing in its own cell")?;
            return require(action.facing().is_some() && action.facing() != facing, "N3", "give it a new facing");
        }
        if action.verb() == MOVE {
            require(facing.is_some() || action.facing().is_none(), "N3", "a leader has no facing")?;
            require(facing.is_none() || action.facing().is_some(), "N3", "say which way it is to face")?;
        }
        require(!is_here, "N3", "it is there already")?;
        require(self.has_room(piece, cell), "N3", "a cell holds one unit, and one leader of the same side")
    }

    /// A unit's leader goes along, unless another is waiting there.
    pub(super) fn go_to_cell(&mut self, piece: PieceId, cell: Cell, action: Action, umpire: &mut Umpire) {
        match self.field.cell(piece) {
            None => self.bring_on(piece, Place::At(cell), umpire),
            Some(from) if from != cell => {
                let escort = self.field.leader_with(piece).filter(|&leader| self.has_room(leader, cell));
                let path = self.field.table().beeline(from, cell);
                self.field.travel(piece, &path, Gait::March, escort.map(|leader| (leader, cell)), umpire);
            }
            Some(_) => {}
        }
        self.field.face(piece, action.facing(), umpire);
    }
}
