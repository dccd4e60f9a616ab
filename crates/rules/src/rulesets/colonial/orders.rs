//! What a side may do as it deploys, and with its PIPs.

use rand::SeedableRng;
use rand_pcg::Pcg32;
use smallvec::SmallVec;

use super::Colonial;
use super::movement::{Board, March};
use super::profile::paces;
use super::state::{MOVED, Stage};
use super::verbs::{END_DEPLOYMENT, END_MOVES, EXIT, LOAD, MOVE};
use crate::battle::require;
use crate::dice::Umpire;
use crate::table::Shape;
use crate::{Action, Aim, Choice, Gait, PieceId, Proposal, Refusal, Target, Zone, ZoneKind};

impl Colonial {
    fn is_deploying(&self) -> bool {
        self.state.stage == Stage::Deploying
    }

    /// A sample of a piece's orders, worked out only as they are asked for.
    fn orders_for<'a>(&'a self, board: &'a Board, piece: PieceId) -> impl Iterator<Item = Action> {
        let moves = (!self.is_deploying()).then(|| board.samples(piece)).into_iter().flatten();
        moves.chain(board.placings(piece)).chain(self.errands(piece))
    }

    /// Those of its orders that name no spot.
    pub(super) fn errands(&self, piece: PieceId) -> impl Iterator<Item = Action> {
        let is_its_bound = self.field.side(piece) == self.field.active;
        let exit = [EXIT.by(piece)].into_iter().filter(|&exit| self.check_order(exit).is_ok());
        is_its_bound.then(|| self.loadings(piece).chain(exit)).into_iter().flatten()
    }

    /// One of the rest, found without trying them all.
    pub(super) fn any_spot(&self, piece: PieceId, whim: u32) -> Option<Action> {
        let may_move = self.field.pose(piece).is_some() && !self.is_deploying() && self.check_pips(1).is_ok();
        let (board, whim) = (|| self.board(), || Pcg32::seed_from_u64(whim.into()));
        match self.placing(piece) {
            Ok(_) => board().any_placing(piece, &mut whim()),
            Err(_) if may_move && self.field.side(piece) == self.field.active => board().any_sample(piece, &mut whim()),
            Err(_) => None,
        }
    }

    pub(super) fn has_orders_for(&self, piece: PieceId) -> bool {
        self.field.side(piece) == self.field.active && self.orders_for(&self.board(), piece).next().is_some()
    }

    pub(super) fn order_options(&self, piece: Option<PieceId>, choices: &mut Vec<Choice>) {
        let Some(piece) = piece else { return choices.extend(self.ending()) };
        if self.field.side(piece) != self.field.active {
            return;
        }
        for action in self.orders_for(&self.board(), piece) {
            if !choices.iter().any(|choice| choice.action.target() == action.target() && choice.action == action) {
                choices.push(Choice { attacks_after: action.verb().aim() == Aim::Spot, ..action.into() });
            }
        }
    }

    fn ending(&self) -> Option<Choice> {
        if self.is_deploying() {
            return self.check_ending_deployment().ok().map(|()| END_DEPLOYMENT.alone().into());
        }
        Some(Choice { forfeits: self.is_last_chance_for_ambush(), ..END_MOVES.alone().into() })
    }

    pub(super) fn check_order(&self, action: Action) -> Result<(), Refusal> {
        match (action.verb(), action.piece()) {
            (verb, _) if verb == LOAD => self.check_loading(action),
            (verb, _) if verb.aim() == Aim::Spot && verb != MOVE => self.check_placing(action),
            (verb, _) if self.is_deploying() => {
                require(verb == END_DEPLOYMENT, "C6", "first deploy your army")?;
                self.check_ending_deployment()
            }
            (verb, _) if verb == MOVE => self.plan(action).map(drop),
            (verb, Some(piece)) if verb == EXIT => self.check_leaving(piece),
            (verb, _) => require(verb == END_MOVES, "C8", "first make your moves, or end them"),
        }
    }

    /// T8: leaving by an objective's edge is a move like any other.
    fn check_leaving(&self, piece: PieceId) -> Result<(), Refusal> {
        require(self.field.side(piece) == self.field.active, "C8", "it is the other side's bound")?;
        self.field.check_exit(piece)?;
        self.board().party(&[piece])?;
        require(!self.is_engaged(piece), "C10", "an element in contact with an enemy cannot leave")?;
        self.check_pips(self.cost_of([piece].into_iter()))
    }

    fn named_in(&self, action: Action) -> SmallVec<[PieceId; 16]> {
        action.party(&self.field.scenario).collect()
    }

    fn plan(&self, action: Action) -> Result<March, Refusal> {
        let Target::Spot(pose) = action.target() else { return Err(Refusal::new("C9", "a move needs a place to end")) };
        let board = self.board();
        let party = board.party(&self.named_in(action))?;
        self.check_pips(self.cost_of(party.pieces()))?;
        board.march(&party, pose)
    }

    pub(super) fn obey(&mut self, action: Action, umpire: &mut Umpire) {
        match (action.piece(), action.target()) {
            (Some(_), Target::Spot(_)) if action.verb() == MOVE => self.march(action, umpire),
            (Some(piece), Target::Spot(pose)) => self.put_down(piece, pose, umpire),
            (Some(piece), Target::Piece(carrier)) => self.load(piece, carrier, umpire),
            (Some(piece), _) => {
                self.spend(self.cost_of([piece].into_iter()));
                self.field.exit(piece, umpire);
            }
            (None, _) if self.is_deploying() => self.end_deployment(umpire),
            (None, _) => self.end_moves(umpire),
        }
    }

    fn march(&mut self, action: Action, umpire: &mut Umpire) {
        let (Target::Spot(pose), board) = (action.target(), self.board()) else { return };
        let Ok(poses) = board.party(&self.named_in(action)).and_then(|party| board.poses_after(&party, pose)) else {
            return;
        };
        self.spend(self.cost_of(poses.iter().map(|&(piece, _)| piece)));
        poses.iter().for_each(|&(piece, _)| self.field.mark(piece, MOVED));
        self.field.shift(&poses, Gait::March, umpire);
    }

    pub(super) fn propose_order(&self, wish: Action) -> Option<Proposal> {
        let (Target::Spot(pose), board) = (wish.target(), self.board()) else { return None };
        if wish.verb() != MOVE {
            return board.propose_placing(wish, pose);
        }
        let party = board.party(&self.named_in(wish)).ok().filter(|_| !self.is_deploying())?;
        Some(board.propose(&party, wish, pose))
    }

    /// Where a piece may be put down; or how far it can go, what hampers it, and how far its orders carry.
    pub(super) fn order_zones(&self, piece: PieceId) -> Vec<Zone> {
        let board = self.board();
        let Some(base) = self.base(piece) else {
            return if self.is_giving_orders() { board.placing_zones(piece) } else { Vec::new() };
        };
        let radius = paces(self.profile(piece).good);
        let reach =
            Zone { kind: ZoneKind::Reach, outline: Shape::Disc { centre: base.frame.origin, radius }.outline() };
        let reach = Some(reach).filter(|_| radius > 0.0 && !self.field.has(piece, MOVED));
        reach.into_iter().chain(board.zones_of_control(piece)).chain(self.zones_of_command(piece)).collect()
    }
}
