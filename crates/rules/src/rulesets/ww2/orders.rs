//! W10: each unit moves or fires, and armour may do both. Options and refusals come from the same checks.

use super::state::{DISRUPTED, FIRED, MOVED, Stage};
use super::{Ww2, verbs};
use crate::battle::require;
use crate::dice::Umpire;
use crate::{Action, Activation, Cell, Choice, PieceId, Place, Refusal, Target, Verb, VerbKind};

/// Room is left for so many after the moves, so that the list seldom has to grow.
const USUAL_TARGETS: usize = 4;

impl Ww2 {
    fn check_piece(&self, piece: PieceId) -> Result<(), Refusal> {
        require(self.field.side(piece) == self.field.active, "W10", "that unit is the enemy's")?;
        let is_here = matches!(self.field[piece].place, Place::At(_) | Place::OnCall);
        require(is_here, "W7", "that unit is not on the table")?;
        require(!self.field.has(piece, DISRUPTED), "W13", "a disrupted unit neither moves nor fires")
    }

    /// The square of a unit that may move now.
    fn check_mover(&self, unit: PieceId) -> Result<Cell, Refusal> {
        self.check_piece(unit)?;
        let cell = self.field.cell(unit).ok_or(Refusal::new("W14", "an aircraft only flies sorties"))?;
        require(self.profile(unit).pace > 0, "W9", "a pillbox never moves")?;
        require(!self.field.has(unit, MOVED), "W10", "that unit has already moved this turn")?;
        require(self.state.stage == Stage::Moving, "W10", "all moves come before any fire")?;
        Ok(cell)
    }

    fn check_firer(&self, piece: PieceId) -> Result<(), Refusal> {
        self.check_piece(piece)?;
        require(!self.field.has(piece, FIRED), "W10", "that unit has already had its shot this turn")?;
        let may_fire = self.profile(piece).is_armour() || self.is_aircraft(piece) || !self.field.has(piece, MOVED);
        require(may_fire, "W10", "only armour can fire after moving")
    }

    pub(super) fn can_move(&self, unit: PieceId) -> bool {
        let has_a_way = |cell| self.field.table().neighbours(cell).iter().any(|&next| self.has_room(next));
        self.check_mover(unit).is_ok_and(|cell| has_a_way(cell) || self.field.check_exit(unit).is_ok())
    }

    pub(super) fn can_fire(&self, piece: PieceId) -> bool {
        self.check_firer(piece).is_ok() && self.targets(piece).next().is_some()
    }

    pub(super) fn movers(&self) -> impl Iterator<Item = PieceId> {
        let is_moving = self.state.stage == Stage::Moving;
        self.field.army(self.field.active).take_while(move |_| is_moving).filter(|&unit| self.can_move(unit))
    }

    pub(super) fn firers(&self) -> impl Iterator<Item = PieceId> {
        self.field.army(self.field.active).filter(|&piece| self.can_fire(piece))
    }

    pub(super) fn attack_of(&self, piece: PieceId) -> Verb {
        if self.is_aircraft(piece) { verbs::SORTIE } else { verbs::SHOOT }
    }

    pub(super) fn orders_for(&self, piece: PieceId, choices: &mut Vec<Choice>) {
        if self.check_mover(piece).is_ok() {
            let attacks_after = self.profile(piece).is_armour();
            let step = |&cell| Choice { attacks_after, ..verbs::MOVE.to(piece, cell).into() };
            let moves = self.moves(piece);
            choices.reserve(moves.len() + USUAL_TARGETS);
            choices.extend(moves.iter().map(step));
            choices.extend(self.field.check_exit(piece).ok().map(|()| Choice::from(verbs::EXIT.by(piece))));
        }
        if self.check_firer(piece).is_ok() {
            let activation =
                self.is_aircraft(piece).then_some(Activation { needs: self.profile(piece).flies_on, rerolls: false });
            let mut forfeits = None;
            self.targets(piece).for_each(|target| {
                let forfeits = *forfeits.get_or_insert_with(|| self.movers().any(|other| other != piece));
                choices.push(Choice { forfeits, activation, ..self.attack_of(piece).on(piece, target).into() });
            });
        }
    }

    /// To stand still is often right, so only a shot that is given up counts as a forfeit.
    pub(super) fn endings(&self, choices: &mut Vec<Choice>) {
        let can_fire = self.firers().next().is_some();
        if can_fire && self.state.stage == Stage::Moving {
            choices.push(verbs::END_MOVES.alone().into());
        }
        choices.push(Choice { forfeits: can_fire, ..verbs::END.alone().into() });
    }

    pub(super) fn check_order(&self, action: Action) -> Result<(), Refusal> {
        match (action.verb(), action.piece(), action.target()) {
            (verb, Some(unit), Target::Cell(cell)) if verb == verbs::MOVE => {
                self.check_move(unit, self.check_mover(unit)?, cell)
            }
            (verb, Some(unit), _) if verb == verbs::EXIT => self.check_mover(unit).and(self.field.check_exit(unit)),
            (verb, Some(piece), Target::Piece(target)) if verb.kind() == VerbKind::Attack => {
                require(
                    verb == self.attack_of(piece),
                    "W14",
                    "an aircraft attacks by a sortie, and nothing else does",
                )?;
                self.check_firer(piece).and_then(|()| self.shot(piece, target)).map(drop)
            }
            (verb, ..) if verb == verbs::END_MOVES => {
                require(self.state.stage == Stage::Moving, "W10", "the moves are already over")?;
                require(self.firers().next().is_some(), "W10", "no unit has anything to fire at, so end the turn")
            }
            (verb, ..) => require(verb == verbs::END, "W10", "nothing calls for that now: move, fire or end the turn"),
        }
    }

    pub(super) fn obey(&mut self, action: Action, umpire: &mut Umpire) {
        match (action.piece(), action.target()) {
            (Some(unit), Target::Cell(cell)) => self.march(unit, cell, umpire),
            (Some(piece), Target::Piece(target)) => {
                self.state.stage = Stage::Firing;
                self.field.mark(piece, FIRED);
                self.attack(piece, target, umpire);
            }
            (Some(unit), _) => self.field.exit(unit, umpire),
            (None, _) if action.verb() == verbs::END_MOVES => self.state.stage = Stage::Firing,
            (None, _) => self.begin_reorganisation(),
        }
    }
}
