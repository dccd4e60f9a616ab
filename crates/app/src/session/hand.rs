//! What the player has picked up, and what he points at.

use sandtable_rules::internal::Aim;
use sandtable_rules::{Battle, Cell, Choice, PieceId, Verb, VerbKind};

use super::{Posing, Preview, Rehearsal, Tape, aimed_at, is_off_the_table, whereabouts};

/// What a person may do now.
#[derive(Debug)]
pub struct Offer {
    pub actors: Vec<PieceId>,
    /// Something is to be put on the table.
    pub is_placing: bool,
    /// What the side may do as a whole.
    pub general: Vec<Choice>,
    /// What the selected piece may do.
    pub choices: Vec<Choice>,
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
    /// The attacks that a click at the pointer could make.
    pub previews: Vec<Preview>,
    pub posing: Option<Posing>,
    /// Of the pose being chosen, or else of the move at the pointer.
    pub rehearsal: Rehearsal,
    /// On a free table.
    pub tape: Tape,
}

fn has_something_to_place(battle: &Battle, piece: PieceId) -> bool {
    battle.options(Some(piece)).iter().any(|choice| choice.action.verb().kind() == VerbKind::Place)
}

impl Hand {
    /// A person is to decide. A question about one piece, or a piece to be placed, is picked up for him.
    pub fn deal(&mut self, battle: &Battle) {
        let (actors, general) = (battle.actors(), battle.options(None));
        let kept = self.selected.filter(|piece| actors.contains(piece) && self.has_a_use(battle, *piece));
        // A piece that a side may bring on when it likes, such as an ambush, is no reason to stop for.
        let may_wait = battle.turn() > 0 && !general.is_empty() && battle.scenario().table.size().is_some();
        let is_placing = !may_wait && actors.iter().any(|&actor| has_something_to_place(battle, actor));
        let is_asked_about = |&piece: &PieceId| {
            general.is_empty() || (is_placing || battle.turn() == 0) && is_off_the_table(battle, piece)
        };
        let selected = kept.or(actors.first().copied().filter(is_asked_about));
        self.offer = Some(Offer { actors, is_placing, general, choices: Vec::new() });
        self.select(battle, selected);
    }

    /// A piece that has moved stays in hand only if attacking now would not cut the other pieces' moves short.
    fn has_a_use(&self, battle: &Battle, piece: PieceId) -> bool {
        battle.options(Some(piece)).iter().any(|choice| !choice.forfeits)
    }

    pub fn is_placing(&self) -> bool {
        self.offer.as_ref().is_some_and(|offer| offer.is_placing)
    }

    /// A piece must answer before anything else can be done, so it stays in hand with its buttons.
    pub fn is_questioned(&self) -> bool {
        self.offer.as_ref().is_some_and(|offer| offer.general.is_empty() && !offer.is_placing)
    }

    pub fn can_act(&self, piece: PieceId) -> bool {
        self.offer.as_ref().is_some_and(|offer| offer.actors.contains(&piece))
    }

    /// Whether Esc has anything to take back or put down.
    pub fn can_let_go(&self) -> bool {
        let is_under_way = self.task.is_some() || self.posing.is_some() || self.tape.is_pinned;
        is_under_way || self.by_keys || self.selected.is_some() && !self.is_questioned()
    }

    pub fn put_down(&mut self) {
        *self = Self { selected: self.selected, pointer: self.pointer, by_keys: self.by_keys, ..Self::default() };
    }

    pub fn select(&mut self, battle: &Battle, piece: Option<PieceId>) {
        (self.selected, self.task, self.posing) = (piece, None, None);
        self.tape = Tape::at(self.tape.touch);
        if let Some(offer) = &mut self.offer {
            offer.choices = piece.map(|piece| battle.options(Some(piece))).unwrap_or_default();
        }
        self.point(battle, self.pointer);
    }

    pub fn point(&mut self, battle: &Battle, cell: Option<Cell>) {
        self.pointer = cell;
        if battle.scenario().table.size().is_some() {
            return self.touch(battle, self.tape.touch);
        }
        let choices =
            cell.filter(|_| self.posing.is_none()).map(|cell| self.choices_at(battle, cell)).unwrap_or_default();
        self.previews = choices.iter().filter_map(|&choice| Preview::of(battle, choice)).collect();
        let posed = self.posing.as_ref().map(Posing::choice);
        let hovered =
            || Posing::among(battle, choices.clone()).map(|posing| posing.choice()).or(choices.first().copied());
        self.rehearsal = posed.or_else(hovered).and_then(|choice| Rehearsal::of(battle, choice)).unwrap_or_default();
    }

    /// Takes up a task that needs a target, or puts it down again. One that needs only a facing goes straight to that.
    pub fn aim(&mut self, battle: &Battle, verb: Verb) {
        self.task = Some(verb).filter(|_| self.task != Some(verb));
        let choices = self.choices().iter().copied().filter(|choice| Some(choice.action.verb()) == self.task);
        self.posing = Posing::among(battle, choices.collect());
        self.point(battle, self.pointer);
    }

    /// Takes back the last step toward an action: the facing, then the task. False if there was none.
    pub fn step_back(&mut self, battle: &Battle) -> bool {
        if self.unpin(battle) {
            return true;
        }
        let posing = self.posing.take();
        let is_on_the_spot =
            |posing: &Posing| self.selected.and_then(|piece| whereabouts(battle, piece)) == Some(posing.cell);
        let task = posing.as_ref().is_none_or(is_on_the_spot).then(|| self.task.take()).flatten();
        self.point(battle, self.pointer);
        posing.is_some() || task.is_some()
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

    pub(super) fn choices(&self) -> &[Choice] {
        self.offer.as_ref().map_or(&[], |offer| &offer.choices)
    }

    /// Whether a click on the table can mean this verb. A task needs its button first, unless the piece cannot move.
    pub(super) fn is_live(&self, verb: Verb) -> bool {
        let cannot_move = || self.choices().iter().all(|choice| choice.action.verb().kind() != VerbKind::Move);
        self.task.map_or_else(
            || verb.kind() != VerbKind::Task || verb.aim() == Aim::Cell && cannot_move(),
            |task| task == verb,
        )
    }

    /// The choices that a click can make, each with the cell to click.
    pub fn aimed(&self, battle: &Battle) -> impl Iterator<Item = (Cell, Choice)> {
        let live = self.choices().iter().filter(|choice| self.posing.is_none() && self.is_live(choice.action.verb()));
        live.filter_map(|&choice| Some((aimed_at(battle, choice.action)?, choice)))
    }

    pub(super) fn choices_at(&self, battle: &Battle, cell: Cell) -> Vec<Choice> {
        self.aimed(battle).filter(|&(at, _)| at == cell).map(|(_, choice)| choice).collect()
    }
}
