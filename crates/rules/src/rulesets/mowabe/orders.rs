//! M10: what a piece can do with an order. Options and refusals come from the same checks.

use super::state::{FIRED, HALTED, MOVED, ORDERED, Phase, SET_UP, SPENT, Scope};
use super::{Mowabe, verbs};
use crate::battle::{Lottery, require};
use crate::dice::Umpire;
use crate::{Action, Choice, PieceId, Refusal, Target, VerbKind};

/// Room is left for so many after the moves, so that the list seldom has to grow.
const USUAL_ATTACKS: usize = 4;

impl Mowabe {
    pub(super) fn can_be_ordered(&self, piece: PieceId) -> bool {
        self.has_manoeuvre(piece) || self.has_an_attack(piece)
    }

    pub(super) fn has_manoeuvre(&self, piece: PieceId) -> bool {
        self.may_manoeuvre(piece).is_ok()
            && (!self.is_volley() && self.can_move(piece) || !self.tasks(piece).is_empty())
    }

    pub(super) fn order_options(&self, piece: PieceId, choices: &mut Vec<Choice>) {
        let may_manoeuvre = self.may_manoeuvre(piece).is_ok();
        if may_manoeuvre && !self.is_volley() {
            let moves = self.moves(piece);
            choices.reserve(moves.len() + USUAL_ATTACKS);
            choices.extend(moves.iter().map(|&(cell, hexes)| Choice {
                attacks_after: self.battles_after(piece, hexes, cell),
                ..verbs::MOVE.to(piece, cell).into()
            }));
        }
        self.other_options(piece, may_manoeuvre, choices);
    }

    pub(super) fn draw_order(&self, piece: PieceId, whim: u32) -> Option<Action> {
        self.may_manoeuvre(piece).ok().filter(|()| !self.is_volley())?;
        let mut others = Vec::new();
        self.other_options(piece, true, &mut others);
        let lottery = Lottery { piece, verb: verbs::MOVE, reach: self.profile(piece).kind.pace, others: &others };
        lottery.draw(&self.field, whim, |cell| self.check_move(piece, cell).is_ok())
    }

    /// All but its moves.
    fn other_options(&self, piece: PieceId, may_manoeuvre: bool, choices: &mut Vec<Choice>) {
        if may_manoeuvre {
            choices.extend(self.tasks(piece).into_iter().map(|action| Choice {
                attacks_after: action.verb() == verbs::UNLOAD && self.battles_after_unloading(piece, action.target()),
                ..action.into()
            }));
        }
        if self.may_battle(piece).is_err() {
            return;
        }
        // An attack closes the moves, which matters if an order is left after it for some other piece to move with.
        let orders_after = self.state.orders.left.saturating_sub(u16::from(!self.field.has(piece, ORDERED)));
        let others_could_move =
            || self.field.army(self.field.active).any(|other| other != piece && self.has_manoeuvre(other));
        let mut forfeits = None;
        choices.extend(self.targets(piece).iter().map(|&action| Choice {
            forfeits: *forfeits.get_or_insert_with(|| orders_after > 0 && others_could_move()),
            ..action.into()
        }));
    }

    pub(super) fn is_volley(&self) -> bool {
        self.state.orders.scope == Scope::Volley
    }

    fn may_manoeuvre(&self, piece: PieceId) -> Result<(), Refusal> {
        self.are_moves_open().and_then(|()| self.has_its_move(piece))
    }

    fn are_moves_open(&self) -> Result<(), Refusal> {
        require(self.state.phase == Phase::Move, "M10", "all moves come before all battles")
    }

    fn has_its_move(&self, piece: PieceId) -> Result<(), Refusal> {
        require(self.field.side(piece) == self.field.active, "M8", "that piece is the enemy's")?;
        require(!self.field.has(piece, MOVED | HALTED), "M10", "that piece has had its move this turn")?;
        self.may_order(piece)
    }

    /// What a piece can do in place of a move.
    fn tasks(&self, piece: PieceId) -> Vec<Action> {
        let mut tasks = Vec::new();
        let mut consider = |task| tasks.extend(self.check_manoeuvre(piece, task).is_ok().then_some(task));
        consider(verbs::SET_UP.by(piece));
        consider(verbs::REFUEL.by(piece));
        consider(verbs::EXIT.by(piece));
        self.suggest_transport(piece, &mut consider);
        self.suggest_flight(piece, &mut consider);
        tasks
    }

    pub(super) fn check_order(&self, action: Action) -> Result<(), Refusal> {
        match (action.verb().kind(), action.piece(), action.target()) {
            (VerbKind::Move | VerbKind::Task, Some(piece), _) => {
                self.has_its_move(piece)?;
                self.check_manoeuvre(piece, action)?;
                // Last, because the moves also close when none is possible, and then the player needs to know why.
                self.are_moves_open()
            }
            (VerbKind::Attack, Some(piece), Target::Piece(target)) => {
                self.may_battle(piece).and_then(|()| self.check_target(piece, action.verb(), target))
            }
            _ if action.verb() == verbs::END_MOVES => {
                require(self.state.phase == Phase::Move, "M10", "the moves are already over")?;
                require(self.can_attack(), "M10", "no unit can battle, so end the turn")
            }
            _ => {
                require(action.verb() == verbs::END, "M10", "nothing calls for that now: move, battle or end the turn")
            }
        }
    }

    fn check_manoeuvre(&self, piece: PieceId, action: Action) -> Result<(), Refusal> {
        let verb = action.verb();
        require(!self.is_volley() || verb == verbs::SET_UP, "M9", "on this double units fire twice, but none moves")?;
        match action.target() {
            Target::Cell(cell) if verb == verbs::MOVE => self.check_move(piece, cell),
            Target::Cell(cell) if verb == verbs::UNLOAD => self.check_unload(piece, cell),
            Target::Cell(cell) if verb == verbs::LAND => self.landing_run(piece, cell).map(drop),
            Target::Cell(cell) => self.take_off_run(piece, cell).map(drop),
            Target::Piece(carrier) => self.check_load(piece, carrier),
            Target::Nothing if verb == verbs::SET_UP => self.check_set_up(piece),
            Target::Nothing if verb == verbs::REFUEL => self.check_refuel(piece),
            _ => self.field.check_exit(piece),
        }
    }

    pub(super) fn carry_out(&mut self, action: Action, umpire: &mut Umpire) {
        match (action.piece(), action.target()) {
            (Some(piece), Target::Piece(target)) if action.verb().kind() == VerbKind::Attack => {
                self.order(piece);
                self.state.phase = Phase::Battle;
                self.field.mark(piece, if self.is_volley() && !self.field.has(piece, FIRED) { FIRED } else { SPENT });
                self.offer_follow_up(piece, target);
                self.attack(piece, action.verb(), target, umpire);
            }
            (Some(piece), _) => {
                self.order(piece);
                self.manoeuvre(piece, action, umpire);
                self.close_moves_if_none_is_left();
            }
            _ if action.verb() == verbs::END_MOVES => self.state.phase = Phase::Battle,
            _ => self.end_player_turn(umpire),
        }
    }

    fn manoeuvre(&mut self, piece: PieceId, action: Action, umpire: &mut Umpire) {
        let verb = action.verb();
        let battles_after = match action.target() {
            Target::Cell(cell) if verb == verbs::MOVE => self.make_move(piece, cell, umpire),
            Target::Cell(cell) if verb == verbs::UNLOAD => self.unload(piece, cell, umpire),
            target => {
                match target {
                    Target::Cell(cell) if verb == verbs::LAND => self.land(piece, cell, umpire),
                    Target::Cell(cell) => self.take_off(piece, cell, umpire),
                    Target::Piece(carrier) => self.load(piece, carrier, umpire),
                    Target::Nothing if verb == verbs::SET_UP => self.set_up(piece, umpire),
                    Target::Nothing if verb == verbs::REFUEL => self.refuel(piece, umpire),
                    _ => self.field.exit(piece, umpire),
                }
                false
            }
        };
        self.field.mark(piece, if battles_after { HALTED } else { HALTED | SPENT });
    }

    /// M3: artillery spends an ordered turn standing still.
    fn check_set_up(&self, gun: PieceId) -> Result<(), Refusal> {
        require(self.profile(gun).kind.sets_up, "M3", "only artillery sets up")?;
        require(self.hex(gun).is_some(), "M3", "the gun must be unloaded first")?;
        require(!self.field.has(gun, SET_UP), "M3", "the gun is already set up")
    }

    fn set_up(&mut self, gun: PieceId, umpire: &mut Umpire) {
        self.field.mark(gun, SET_UP);
        umpire.note("M3", self.field.active, || format!("{} set up.", self.field.name(gun)));
    }
}
