//! What a click on the table means.

use bevy::math::Vec2;
use sandtable_rules::internal::Aim;
use sandtable_rules::{
    Action, Battle, Cell, Choice, PieceId, PieceView, Place, Refusal, Role, Table, Target, Verb, VerbKind,
};

use super::{Hand, Notice};

#[derive(Debug, PartialEq)]
pub enum Click {
    Choose(Vec<Choice>),
    Select(Option<PieceId>),
    Refused(Refusal),
}

impl Hand {
    /// `on_leader`: the click fell on the corner of the cell where a joined leader is drawn.
    pub fn click(&self, battle: &Battle, cell: Cell, on_leader: bool) -> Click {
        let choices =
            self.posing.as_ref().map_or_else(|| self.choices_at(battle, cell), |posing| vec![posing.choice()]);
        if !choices.is_empty() {
            return Click::Choose(choices);
        }
        let stack = stack(battle, cell);
        if let Some(refusal) = self.refusal(battle, cell, stack.first().copied()) {
            return Click::Refused(refusal);
        }
        let leader =
            stack.iter().copied().find(|&piece| on_leader && battle.scenario().piece(piece).role == Role::Leader);
        Click::Select(match stack.iter().position(|&piece| Some(piece) == self.selected) {
            _ if leader.is_some() && leader != self.selected => leader,
            Some(index) => stack.get(index + 1).copied(),
            None => stack.first().copied(),
        })
    }

    /// Why the piece in hand may not go to this cell, or attack what is in it. A click on a friend only selects him.
    fn refusal(&self, battle: &Battle, cell: Cell, occupant: Option<PieceId>) -> Option<Refusal> {
        let piece = self.selected.filter(|_| !self.choices().is_empty())?;
        let scenario = battle.scenario();
        let attempt = match (occupant, self.task) {
            (Some(other), Some(task)) if task.aim() == Aim::Piece => task.on(piece, other),
            (_, Some(task)) if task.aim() != Aim::Piece => going(battle, task, piece, cell),
            (Some(friend), _) if scenario.piece(friend).side == scenario.piece(piece).side => return None,
            (Some(enemy), _) => attacking(battle, piece, enemy)?,
            // A piece that cannot move but has somewhere else to go, such as a passenger, is taken to mean that.
            (None, _) => {
                let own =
                    self.aimed(battle).map(|(_, choice)| choice.action.verb()).find(|verb| verb.aim() != Aim::Piece);
                going(battle, own.or(verbs(battle, VerbKind::Move).next())?, piece, cell)
            }
        };
        battle.check(attempt).err()
    }

    /// Why the piece in hand cannot attack the enemy at the pointer. A pending question is no such reason.
    pub fn objection(&self, battle: &Battle) -> Option<Refusal> {
        if let Some(proposal) = &self.tape.proposal {
            return proposal.limit.filter(|_| !proposal.is_legal);
        }
        if let Some((piece, other)) = self.selected.zip(self.tape.touch.and_then(|touch| touch.piece)) {
            let is_enemy = battle.scenario().piece(other).side != battle.scenario().piece(piece).side;
            let is_tried = is_enemy && !self.choices().is_empty() && self.choices_on(other).is_empty();
            return battle.check(attacking(battle, piece, other).filter(|_| is_tried)?).err();
        }
        let (piece, cell) = self.selected.zip(self.pointer).filter(|_| self.task.is_none() && self.posing.is_none())?;
        self.offer.as_ref().filter(|offer| !offer.general.is_empty())?;
        let is_enemy = |other: &PieceId| battle.scenario().piece(*other).side != battle.scenario().piece(piece).side;
        let enemy = stack(battle, cell).first().copied().filter(is_enemy)?;
        self.refusal(battle, cell, Some(enemy)).filter(|_| self.choices_at(battle, cell).is_empty())
    }

    /// Why a piece of the deciding side has nothing to do: why it cannot move or, once no piece can, attack.
    pub fn why_idle(&self, battle: &Battle, piece: PieceId) -> Option<Notice> {
        let side = battle.scenario().piece(piece).side;
        let offer = self.offer.as_ref().filter(|offer| !offer.actors.contains(&piece))?;
        if let Some(pose) = battle.place(piece).pose().filter(|_| battle.decision().is_some_and(|it| it.side == side)) {
            return battle.check(verbs(battle, VerbKind::Move).next()?.at(piece, pose)).err().map(Notice::from);
        }
        let cell =
            whereabouts(battle, piece).filter(|_| battle.decision().is_some_and(|decision| decision.side == side))?;
        let can_move = |&actor: &PieceId| {
            battle.options(Some(actor)).iter().any(|choice| choice.action.verb().kind() == VerbKind::Move)
        };
        if offer.actors.iter().any(can_move) || battle.counsel().standing(piece).range == 0 {
            let beside = *battle.scenario().table.neighbours(cell).first()?;
            return battle
                .check(going(battle, verbs(battle, VerbKind::Move).next()?, piece, beside))
                .err()
                .map(Notice::from);
        }
        let enemies =
            battle.scenario().sides[side.enemy()].pieces().filter(|&enemy| battle.place(enemy).cell().is_some());
        let refusals: Vec<_> =
            enemies.filter_map(|enemy| battle.check(attacking(battle, piece, enemy)?).err()).collect();
        let first = *refusals.first()?;
        let no_target = || Notice { text: "it has no target that it can attack".into(), rule: Some(first.rule) };
        // No target has been chosen, so a reason that speaks of one would puzzle.
        let is_its_own = refusals.iter().all(|&refusal| refusal == first) && !first.reason.contains("target");
        Some(if is_its_own { first.into() } else { no_target() })
    }
}

/// The piece's usual attack. A rule book lists the attacks of aircraft last.
fn attacking(battle: &Battle, piece: PieceId, enemy: PieceId) -> Option<Action> {
    let mut attacks = verbs(battle, VerbKind::Attack);
    let verb = if battle.scenario().piece(piece).role == Role::Aircraft { attacks.last() } else { attacks.next() };
    verb.map(|verb| verb.on(piece, enemy))
}

fn verbs(battle: &Battle, kind: VerbKind) -> impl Iterator<Item = Verb> {
    battle.scenario().rules.verbs.iter().copied().filter(move |verb| verb.kind() == kind)
}

/// The piece going to a cell, and facing as it does now if the verb asks.
fn going(battle: &Battle, verb: Verb, piece: PieceId, cell: Cell) -> Action {
    let offered = battle.options(Some(piece)).into_iter().find(|choice| choice.action.verb() == verb);
    let facing = offered.map_or(battle.facing(piece), |choice| choice.action.facing());
    verb.to(piece, cell).faced(facing.filter(|_| verb.aim() == Aim::Pose))
}

/// The cell that a piece is in, or is carried in.
pub fn whereabouts(battle: &Battle, piece: PieceId) -> Option<Cell> {
    match battle.place(piece) {
        Place::Aboard(carrier) => battle.place(carrier).cell(),
        place => place.cell(),
    }
}

/// On a free table that includes a load, since it has no place of its own to be clicked in.
pub fn is_off_the_table(battle: &Battle, piece: PieceId) -> bool {
    whereabouts(battle, piece).is_none() && battle.place(piece).pose().is_none()
}

/// The middle of a piece, in table units. None if it is not on the table.
pub fn centre(piece: &PieceView, table: &Table) -> Option<Vec2> {
    let posed = || Some(table.drawn(piece.footprint?.centre(piece.place.pose()?)));
    piece.place.cell().map(|cell| table.centre(cell)).or_else(posed).map(Vec2::from)
}

pub fn aimed_at(battle: &Battle, action: Action) -> Option<Cell> {
    match action.target() {
        Target::Cell(cell) => Some(cell),
        Target::Piece(piece) => whereabouts(battle, piece),
        _ => None,
    }
}

/// The pieces in a cell, in the order that clicks pick them: the deciding side's first, and of those aircraft, then
/// the unit, its load and its leader.
pub fn stack(battle: &Battle, cell: Cell) -> Vec<PieceId> {
    let scenario = battle.scenario();
    let deciding = battle.decision().map(|decision| decision.side);
    let pieces = scenario.sides.0.iter().flat_map(|army| army.pieces());
    let mut stack: Vec<_> = pieces.filter(|&piece| whereabouts(battle, piece) == Some(cell)).collect();
    stack.sort_by_key(|&piece| {
        let (setup, place) = (scenario.piece(piece), battle.place(piece));
        (Some(setup.side) != deciding, setup.role == Role::Leader, place.cell().is_none(), setup.role != Role::Aircraft)
    });
    stack
}
