//! B3: what a piece can do in its player turn, and what that costs. Options and refusals come from the same checks.

use smallvec::SmallVec;

use super::movement::{Formation, Route};
use super::search::Moves;
use super::state::{ATTACKED, BRIGADED, COLUMN, DISORDERED, MOVED, ORDERED, WINDED};
use super::{Brigadier, verbs};
use crate::battle::{Lottery, require};
use crate::dice::Umpire;
use crate::{Action, Cell, Choice, Facing, Gait, PieceId, Refusal, Target, Verb, VerbKind};

impl Brigadier {
    pub(super) fn has_something_to_do(&self, piece: PieceId) -> bool {
        if self.is_general(piece) {
            return self.may_move(piece).is_ok() && self.can_move(piece)
                || self.check_brigade(piece).is_ok()
                || !self.advances(piece, None).is_empty();
        }
        // A unit that may move can at least turn.
        self.may_move(piece).is_ok() || self.attacks(piece).any(|mut attacks| attacks.next().is_some())
    }

    pub(super) fn order_options(&self, piece: PieceId, choices: &mut Vec<Choice>) {
        if self.is_in_play(piece).is_err() {
            return;
        }
        let moves = self.may_move(piece).is_ok().then(|| self.moves(piece, Formation::Line, &[]));
        if let Some(moves) = &moves {
            self.move_options(piece, moves, choices);
        }
        if self.is_general(piece) {
            self.brigade_options(piece, moves, choices);
        }
        self.attacks(piece).flatten().for_each(|attack| choices.push(attack.into()));
    }

    /// A general's advances depend on all his moves, so his are listed.
    pub(super) fn draw_order(&self, piece: PieceId, whim: u32) -> Option<Action> {
        self.may_move(piece).ok().filter(|()| !self.is_general(piece))?;
        let mut others = Vec::with_capacity(2 * self.field.table().facings().len());
        self.drill_options(piece, &mut others);
        self.attacks(piece).flatten().for_each(|attack| others.push(attack.into()));
        let lottery =
            Lottery { piece, verb: verbs::MOVE, reach: self.allowance(piece, Formation::Line), others: &others };
        lottery.draw(&self.field, whim, |cell| self.check_route(piece, Formation::Line, cell).is_ok())
    }

    fn move_options(&self, piece: PieceId, moves: &Moves, choices: &mut Vec<Choice>) {
        let facings = self.facings(piece);
        // With room for what else it may do, so that the list seldom has to grow.
        choices.reserve((moves.ends.len() + 8) * facings.len());
        for cell in moves.ends.iter() {
            if self.is_general(piece) {
                choices.push(verbs::MOVE.to(piece, cell).into());
            } else {
                let attacks_after = self.state.pips > 0 && moves.charging.contains(cell);
                Choice { attacks_after, ..verbs::MOVE.to(piece, cell).into() }.offer_in(&facings, choices);
            }
        }
        self.drill_options(piece, choices);
    }

    /// What a piece can do in place of a move in line: march in column, turn on the spot, or leave.
    fn drill_options(&self, piece: PieceId, choices: &mut Vec<Choice>) {
        if let Some(own) = self.cell(piece).filter(|_| !self.is_general(piece)) {
            let facings = self.facings(piece);
            if self.can_march(piece) {
                for cell in self.moves(piece, Formation::Column, &[]).ends.iter() {
                    Choice::from(verbs::MARCH.to(piece, cell)).offer_in(&facings, choices);
                }
            }
            let turns = &facings[usize::from(self.check_turn(piece, own, facings[0]).is_err())..];
            let attacks_after = self.state.pips > 0 && self.charges_after(piece, 0);
            Choice { attacks_after, ..verbs::TURN.to(piece, own).into() }.offer_in(turns, choices);
        }
        choices.extend(self.field.check_exit(piece).ok().map(|()| Choice::from(verbs::EXIT.by(piece))));
    }

    /// Clockwise from the way that the piece faces now.
    pub(super) fn facings(&self, piece: PieceId) -> SmallVec<[Facing; 8]> {
        Facing::round_from(self.field[piece].facing, self.field.table().grid().facings())
    }

    /// Whether a unit that has the order for it may charge after a move in line of this cost.
    #[inline]
    pub(super) fn charges_after(&self, unit: PieceId, cost: u8) -> bool {
        let profile = self.profile(unit);
        profile.charge > 0 && cost <= profile.kind.charge_pace && !self.field.has(unit, DISORDERED)
    }

    #[inline]
    pub(super) fn is_in_play(&self, piece: PieceId) -> Result<(), Refusal> {
        require(self.field.side(piece) == self.field.active, "B3", "that piece is the enemy's")?;
        require(self.cell(piece).is_some(), "B3", "that piece is not on the table")
    }

    #[inline]
    pub(super) fn has_its_move(&self, piece: PieceId) -> Result<(), Refusal> {
        self.is_in_play(piece)?;
        require(!self.field.has(piece, MOVED), "B3", "that piece has had its move this turn")?;
        require(!self.field.has(piece, ATTACKED), "B3", "a unit that has shot or charged cannot move")
    }

    #[inline]
    pub(super) fn may_move(&self, piece: PieceId) -> Result<(), Refusal> {
        self.has_its_move(piece)?;
        require(self.state.pips > 0 || self.field.has(piece, BRIGADED), "B3", "no order is left for a move")
    }

    pub(super) fn check_order(&self, action: Action) -> Result<(), Refusal> {
        let verb = action.verb();
        match (verb.kind(), action.piece(), action.target()) {
            (_, Some(general), _) if verb == verbs::BRIGADE => self.check_brigade(general),
            (_, Some(general), Target::Cell(cell)) if verb == verbs::ADVANCE => {
                self.check_advance(general, cell, action.facing())
            }
            (VerbKind::Move | VerbKind::Task, Some(piece), target) => {
                self.may_move(piece)?;
                match target {
                    Target::Cell(cell) => self.check_move(piece, verb, cell, action.facing()),
                    _ => self.field.check_exit(piece),
                }
            }
            (VerbKind::Attack, Some(unit), Target::Piece(target)) => {
                self.may_attack(unit, verb).and_then(|()| self.check_target(unit, verb, target))
            }
            _ => require(verb == verbs::END, "B3", "nothing calls for that now: move, shoot, charge or end the turn"),
        }
    }

    fn check_move(&self, piece: PieceId, verb: Verb, to: Cell, facing: Option<Facing>) -> Result<(), Refusal> {
        if verb != verbs::TURN {
            self.check_route(piece, formation(verb), to)?;
        }
        if self.is_general(piece) {
            return require(verb != verbs::TURN && facing.is_none(), "B2", "a general has no facing");
        }
        let facing = facing.ok_or(Refusal::new("B2", "say which way the unit faces, after the cell"))?;
        if verb == verbs::TURN { self.check_turn(piece, to, facing) } else { Ok(()) }
    }

    /// B4: on the spot a unit may turn, deploy from column, or both.
    fn check_turn(&self, unit: PieceId, cell: Cell, facing: Facing) -> Result<(), Refusal> {
        require(self.cell(unit) == Some(cell), "B4", "a unit turns in its own cell")?;
        let changes = self.field[unit].facing != Some(facing) || self.field.has(unit, COLUMN);
        require(changes, "B4", "the unit faces that way already")
    }

    pub(super) fn carry_out(&mut self, action: Action, umpire: &mut Umpire) {
        let (verb, Some(piece)) = (action.verb(), action.piece()) else { return self.end_player_turn(umpire) };
        match action.target() {
            Target::Piece(target) => {
                if verb == verbs::CHARGE {
                    self.order(piece);
                    self.offer_pursuit(piece, target);
                }
                self.field.unmark(piece, BRIGADED);
                self.field.mark(piece, ATTACKED);
                self.attack(piece, verb, target, umpire);
            }
            Target::Cell(cell) if verb == verbs::ADVANCE => self.advance(piece, cell, action.facing(), umpire),
            Target::Nothing if verb == verbs::BRIGADE => self.order_brigade(piece, umpire),
            target => {
                if !self.field.has(piece, BRIGADED) {
                    self.order(piece);
                }
                let Target::Cell(cell) = target else { return self.leave(piece, umpire) };
                let route = self.route(piece, formation(verb), cell, &[]).ok();
                self.make_move(piece, route.as_ref(), formation(verb), action.facing(), umpire);
            }
        }
    }

    /// One pip covers a piece's move and its charge.
    fn order(&mut self, piece: PieceId) {
        if !self.field.has(piece, ORDERED) {
            self.state.pips -= 1;
            self.field.mark(piece, ORDERED);
        }
    }

    pub(super) fn use_up_move(&mut self, piece: PieceId) {
        self.field.unmark(piece, BRIGADED);
        self.field.mark(piece, MOVED);
    }

    /// With no route, the piece stays where it is.
    pub(super) fn make_move(
        &mut self,
        piece: PieceId,
        route: Option<&Route>,
        formation: Formation,
        facing: Option<Facing>,
        umpire: &mut Umpire,
    ) {
        self.use_up_move(piece);
        if let Some(route) = route {
            self.go(piece, &route.path, Gait::March, umpire);
        }
        if route.is_some_and(|route| route.cost > self.profile(piece).kind.charge_pace) {
            self.field.mark(piece, WINDED);
        }
        self.form(piece, formation, umpire);
        self.field.face(piece, facing, umpire);
    }

    fn form(&mut self, unit: PieceId, formation: Formation, umpire: &mut Umpire) {
        let deed = match (self.field.has(unit, COLUMN), formation) {
            (false, Formation::Column) => {
                self.field.mark(unit, COLUMN);
                "formed column"
            }
            (true, Formation::Line) => {
                self.field.unmark(unit, COLUMN);
                "deployed into line"
            }
            _ => return,
        };
        umpire.note("B4", self.field.side(unit), || format!("{} {deed}.", self.field.name(unit)));
    }

    fn leave(&mut self, unit: PieceId, umpire: &mut Umpire) {
        for piece in [unit].into_iter().chain(self.field.leader_with(unit)) {
            self.use_up_move(piece);
        }
        self.field.exit(unit, umpire);
    }
}

fn formation(verb: Verb) -> Formation {
    if verb == verbs::MARCH { Formation::Column } else { Formation::Line }
}
