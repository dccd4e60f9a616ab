//! The plain table: it keeps the pieces, the turn and the dice, and leaves the rules to the players. The numbers cited
//! are those of `docs/rules/plain.md`.

mod bases;
mod book;
mod cells;
mod counsel;
mod describe;
mod generate;
mod looks;
mod losses;
mod pieces;
mod reference;
mod terrain;
mod turn;
mod verbs;

use std::sync::Arc;

pub(super) use book::RULE_BOOK;

use crate::battle::{Field, Overrule, Piece, Ruleset, require};
use crate::dice::Umpire;
use crate::{Action, Cell, Choice, Decision, PieceId, Place, Proposal, Refusal, Scenario, Side, Spot, Target};

/// The field is all its state.
#[derive(Clone, Debug, PartialEq)]
struct Sandbox {
    field: Field,
}

impl Sandbox {
    fn new(scenario: Arc<Scenario>) -> Self {
        let pieces = scenario.pieces.iter().map(Piece::mustered).collect();
        Self { field: Field::new(scenario, pieces) }
    }

    fn is_on_the_table(&self, piece: PieceId) -> bool {
        self.field[piece].place.is_on_the_table()
    }

    fn is_free(&self) -> bool {
        self.field.table().size().is_some()
    }

    /// Every cell or a sample of the spots, and then what needs no target.
    fn actions_of(&self, piece: PieceId) -> impl Iterator<Item = Action> {
        let by_cells = (!self.is_free()).then(|| self.cells_to_try(piece)).into_iter().flatten();
        let by_spots = self.is_free().then(|| self.spots_to_try(piece)).into_iter().flatten();
        let tasks = [verbs::HIT, verbs::MEND, verbs::REMOVE, verbs::WITHDRAW].map(|verb| verb.by(piece));
        by_cells.chain(by_spots).chain(tasks).filter(|&action| self.check(action).is_ok())
    }

    /// N3: a piece is moved if it is on the table, and otherwise brought on.
    fn check_whence(&self, piece: PieceId, action: Action) -> Result<(), Refusal> {
        if action.verb() == verbs::ENTER {
            require(!self.is_on_the_table(piece), "N3", "it is on the table already")
        } else {
            require(self.is_on_the_table(piece), "N3", "it is not on the table; bring it on first")
        }
    }

    /// N3: one that was lost comes back whole.
    fn bring_on(&mut self, piece: PieceId, place: Place, umpire: &mut Umpire) {
        let was_lost = self.field[piece].place == Place::Lost;
        self.field.place(piece, place, "N3", umpire);
        if was_lost {
            self.field.mend(piece, u8::MAX, umpire);
        }
    }
}

impl Ruleset for Sandbox {
    fn field(&self) -> &Field {
        &self.field
    }

    fn field_mut(&mut self) -> &mut Field {
        &mut self.field
    }

    fn step(&mut self, _umpire: &mut Umpire) -> bool {
        false
    }

    fn decision(&self) -> Decision {
        Decision { side: self.field.active, standing: None }
    }

    fn options(&self, piece: Option<PieceId>, choices: &mut Vec<Choice>) {
        match piece {
            Some(piece) => choices.extend(self.actions_of(piece).map(Choice::from)),
            None => choices.extend(self.proceedings().map(Choice::from)),
        }
    }

    fn can_act(&self, piece: PieceId) -> bool {
        self.actions_of(piece).next().is_some()
    }

    fn check(&self, action: Action) -> Result<(), Refusal> {
        match (action.piece(), action.target()) {
            (None, _) => self.check_proceeding(action),
            (Some(piece), Target::Cell(cell)) if !self.is_free() => self.check_cell(piece, cell, action),
            (Some(_), Target::Spot(_)) => self.check_spot(action).map(drop),
            (Some(piece), Target::Nothing) => self.check_loss(piece, action.verb()),
            _ => Err(Refusal::new("T3", "this table has no cells")),
        }
    }

    fn perform(&mut self, action: Action, umpire: &mut Umpire) {
        match (action.piece(), action.target()) {
            (None, _) => self.proceed(action, umpire),
            (Some(piece), Target::Cell(cell)) => self.go_to_cell(piece, cell, action, umpire),
            (Some(_), Target::Spot(_)) => self.go_to_spot(action, umpire),
            (Some(piece), _) => self.mark_loss(piece, action.verb(), umpire),
        }
    }

    fn suppose_turn(&mut self, piece: PieceId) {
        (self.field.turn, self.field.active) = (self.field.turn.max(1), self.field.side(piece));
    }

    fn is_resolving(&self) -> bool {
        false
    }

    fn reach(&self, piece: PieceId) -> Vec<Cell> {
        let cells = self.field.cell(piece).into_iter().flat_map(|_| self.field.table().cells());
        cells.filter(|&cell| self.has_room(piece, cell)).collect()
    }

    fn turns_along(&self, _piece: PieceId, _spots: &[Spot]) -> Option<u16> {
        None
    }

    fn in_sight(&self, _side: Side, _from: Cell, _to: Cell) -> bool {
        true
    }

    fn threatens(&self, _piece: PieceId, _cell: Cell) -> bool {
        false
    }

    fn propose(&self, wish: Action) -> Option<Proposal> {
        self.propose_spot(wish)
    }

    fn companions(&self, piece: PieceId) -> Vec<PieceId> {
        self.friends_in_contact(piece)
    }

    fn state(&self) -> serde_json::Result<serde_json::Value> {
        Ok(serde_json::Value::Null)
    }

    fn restore(&mut self, field: Field, state: serde_json::Value) -> serde_json::Result<bool> {
        self.field = field;
        Ok(state.is_null())
    }
}

impl Overrule for Sandbox {
    fn is_at_ease(&self) -> bool {
        true
    }

    fn judge_loss(&mut self, _side: Side, _umpire: &mut Umpire) {}
}
