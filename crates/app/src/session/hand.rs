//! What the player has picked up and points at, and what a click would mean.

use sandtable_rules::{
    Action, Aim, AttackNotes, Battle, Cell, Choice, Odds, PieceId, Place, Refusal, Role, Target, Verb, VerbKind,
};

/// What a person may do now.
#[derive(Debug)]
pub struct Offer {
    pub actors: Vec<PieceId>,
    /// What the side may do as a whole.
    pub general: Vec<Choice>,
    /// What the selected piece may do.
    pub choices: Vec<Choice>,
}

/// An attack under the pointer.
#[derive(Debug)]
pub struct Preview {
    pub attack: Action,
    pub odds: Odds,
    pub notes: AttackNotes,
}

#[derive(Debug, Default)]
pub struct Hand {
    /// None unless a person is to decide.
    pub offer: Option<Offer>,
    pub selected: Option<PieceId>,
    /// A task, such as landing, that waits for its target.
    pub task: Option<Verb>,
    pub pointer: Option<Cell>,
    /// The arrow keys, not the mouse, put the pointer there.
    pub by_keys: bool,
    pub preview: Option<Preview>,
}

/// What a click on a cell comes to.
#[derive(Debug, PartialEq)]
pub enum Click {
    Choose(Vec<Choice>),
    Select(Option<PieceId>),
    Refused(Refusal),
}

impl Hand {
    /// A person is to decide. A question about one piece, or a piece to be placed, is picked up for him.
    pub fn deal(&mut self, battle: &Battle) {
        let (actors, general) = (battle.actors(), battle.options(None));
        let kept = self.selected.filter(|piece| actors.contains(piece) && self.has_a_use(battle, *piece));
        let is_asked_about = |&piece: &PieceId| general.is_empty() || whereabouts(battle, piece).is_none();
        let selected = kept.or(actors.first().copied().filter(is_asked_about));
        self.offer = Some(Offer { actors, general, choices: Vec::new() });
        self.select(battle, selected);
    }

    /// A piece that has moved stays in hand only if attacking now would not cut the other pieces' moves short.
    fn has_a_use(&self, battle: &Battle, piece: PieceId) -> bool {
        battle.options(Some(piece)).iter().any(|choice| !choice.forfeits)
    }

    pub fn put_down(&mut self) {
        (self.offer, self.task, self.preview) = (None, None, None);
    }

    pub fn select(&mut self, battle: &Battle, piece: Option<PieceId>) {
        (self.selected, self.task) = (piece, None);
        if let Some(offer) = &mut self.offer {
            offer.choices = piece.map(|piece| battle.options(Some(piece))).unwrap_or_default();
        }
        self.point(battle, self.pointer);
    }

    pub fn point(&mut self, battle: &Battle, cell: Option<Cell>) {
        self.pointer = cell;
        let choices = cell.map(|cell| self.choices_at(battle, cell)).unwrap_or_default();
        self.preview = choices.into_iter().find_map(|choice| Preview::of(battle, choice.action));
    }

    /// The next piece that can act, or the one before.
    pub fn next_actor(&self, backward: bool) -> Option<PieceId> {
        let actors = &self.offer.as_ref()?.actors;
        let next = match actors.iter().position(|&actor| Some(actor) == self.selected) {
            Some(index) if backward => index + actors.len() - 1,
            Some(index) => index + 1,
            None => 0,
        };
        actors.get(next.checked_rem(actors.len())?).copied()
    }

    fn choices(&self) -> &[Choice] {
        self.offer.as_ref().map_or(&[], |offer| &offer.choices)
    }

    /// Whether a click on the table can mean this verb. A task needs its button first, unless the piece cannot move.
    fn is_live(&self, verb: Verb) -> bool {
        let cannot_move = || self.choices().iter().all(|choice| choice.action.verb().kind() != VerbKind::Move);
        self.task.map_or_else(
            || verb.kind() != VerbKind::Task || verb.aim() == Aim::Cell && cannot_move(),
            |task| task == verb,
        )
    }

    /// The choices that a click can make, each with the cell to click.
    pub fn aimed(&self, battle: &Battle) -> impl Iterator<Item = (Cell, Choice)> {
        let live = self.choices().iter().filter(|choice| self.is_live(choice.action.verb()));
        live.filter_map(|&choice| Some((aimed_at(battle, choice.action)?, choice)))
    }

    fn choices_at(&self, battle: &Battle, cell: Cell) -> Vec<Choice> {
        self.aimed(battle).filter(|&(at, _)| at == cell).map(|(_, choice)| choice).collect()
    }

    /// The selected piece's verbs that get a button, each with its choice if it has only one.
    pub fn buttons(&self) -> Vec<(Verb, Option<Choice>)> {
        let mut buttons = Vec::<(Verb, Option<Choice>)>::new();
        for &choice in self.choices() {
            let verb = choice.action.verb();
            match buttons.iter_mut().find(|(known, _)| *known == verb) {
                Some((_, only)) => *only = None,
                None => buttons.push((verb, Some(choice))),
            }
        }
        buttons.retain(|&(verb, only)| match verb.kind() {
            VerbKind::Task => true,
            VerbKind::Answer => only.is_some(),
            _ => verb.aim() == Aim::Itself,
        });
        buttons
    }

    /// `on_leader`: the click fell on the corner of the cell where a joined leader is drawn.
    pub fn click(&self, battle: &Battle, cell: Cell, on_leader: bool) -> Click {
        let choices = self.choices_at(battle, cell);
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
        let mut verbs = scenario.rules.verbs.iter().copied();
        let attempt = match (occupant, self.task) {
            (Some(other), Some(task)) if task.aim() == Aim::Piece => task.on(piece, other),
            (_, Some(task)) if task.aim() == Aim::Cell => task.to(piece, cell),
            (Some(friend), _) if scenario.piece(friend).side == scenario.piece(piece).side => return None,
            (Some(enemy), _) => {
                // A rule book lists the attacks of aircraft last.
                let mut attacks = verbs.filter(|verb| verb.kind() == VerbKind::Attack);
                let is_aircraft = scenario.piece(piece).role == Role::Aircraft;
                if is_aircraft { attacks.next_back() } else { attacks.next() }?.on(piece, enemy)
            }
            (None, _) => verbs.find(|verb| verb.kind() == VerbKind::Move)?.to(piece, cell),
        };
        battle.check(attempt).err()
    }

    /// Why a piece of the deciding side has nothing to do.
    pub fn why_idle(&self, battle: &Battle, piece: PieceId) -> Option<Refusal> {
        let is_own = battle.decision()?.side == battle.scenario().piece(piece).side;
        self.offer.as_ref().filter(|offer| is_own && !offer.actors.contains(&piece))?;
        let verb = battle.scenario().rules.verbs.iter().find(|verb| verb.kind() == VerbKind::Move)?;
        let beside = *battle.scenario().table.neighbours(whereabouts(battle, piece)?).first()?;
        battle.check(verb.to(piece, beside)).err()
    }
}

impl Preview {
    pub fn of(battle: &Battle, attack: Action) -> Option<Self> {
        Some(Self { attack, odds: battle.odds(attack).ok()?, notes: battle.attack_notes(attack)? })
    }
}

/// The cell that a piece is in, or is carried in.
pub fn whereabouts(battle: &Battle, piece: PieceId) -> Option<Cell> {
    match battle.place(piece) {
        Place::Aboard(carrier) => battle.place(carrier).cell(),
        place => place.cell(),
    }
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
