//! What a player can do, in one shape and one text form for every rule set.

use std::fmt;

use crate::words::{nearest, normalise};
use crate::{Cell, Facing, PieceId, Scenario};

/// What sort of thing a verb does, for front ends and opponents that know no rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum VerbKind {
    /// Brings a piece onto the table.
    Place,
    /// A piece's ordinary move.
    Move,
    Attack,
    /// Spends a piece's turn on something else, such as loading or landing.
    Task,
    /// Answers a question that an attack has raised.
    Answer,
    /// Ends a phase, passes, or starts the battle.
    Proceed,
}

/// What follows a verb in an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Aim {
    /// `end`
    Nothing,
    /// `set-up guns`
    Itself,
    /// `move rifles H7`
    Cell,
    /// `battle rifles warband`
    Piece,
    /// `move guards H7 ne`. A piece that has no facing gives none.
    Pose,
}

#[derive(Debug)]
pub(crate) struct VerbEntry {
    pub(crate) word: &'static str,
    pub(crate) label: &'static str,
    pub(crate) kind: VerbKind,
    pub(crate) aim: Aim,
}

/// A verb of some rule set.
#[derive(Clone, Copy)]
pub struct Verb(pub(crate) &'static VerbEntry);

impl Verb {
    /// As it is typed.
    pub fn word(self) -> &'static str {
        self.0.word
    }

    /// As it is written on a button.
    pub fn label(self) -> &'static str {
        self.0.label
    }

    pub fn kind(self) -> VerbKind {
        self.0.kind
    }

    pub fn aim(self) -> Aim {
        self.0.aim
    }

    pub(crate) const fn alone(self) -> Action {
        Action { verb: self, piece: None, target: Target::Nothing, facing: None }
    }

    pub(crate) const fn by(self, piece: PieceId) -> Action {
        Action { verb: self, piece: Some(piece), target: Target::Nothing, facing: None }
    }

    /// The action of a verb that aims at a cell.
    pub const fn to(self, piece: PieceId, cell: Cell) -> Action {
        Action { verb: self, piece: Some(piece), target: Target::Cell(cell), facing: None }
    }

    /// The action of a verb that aims at a piece.
    pub const fn on(self, piece: PieceId, target: PieceId) -> Action {
        Action { verb: self, piece: Some(piece), target: Target::Piece(target), facing: None }
    }
}

impl PartialEq for Verb {
    fn eq(&self, other: &Self) -> bool {
        self.word() == other.word()
    }
}

impl Eq for Verb {}

impl fmt::Debug for Verb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.word())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Target {
    Nothing,
    Cell(Cell),
    Piece(PieceId),
}

/// One thing that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action {
    verb: Verb,
    piece: Option<PieceId>,
    target: Target,
    facing: Option<Facing>,
}

impl Action {
    pub fn verb(self) -> Verb {
        self.verb
    }

    pub fn piece(self) -> Option<PieceId> {
        self.piece
    }

    pub fn target(self) -> Target {
        self.target
    }

    /// The way that the piece faces afterwards, if the verb aims at a pose.
    pub fn facing(self) -> Option<Facing> {
        self.facing
    }

    /// The same action, ending in this facing.
    pub const fn faced(self, facing: Option<Facing>) -> Self {
        Self { facing, ..self }
    }

    /// The text that [`Scenario::action`] reads back.
    pub fn text(self, scenario: &Scenario) -> String {
        let id = |piece: PieceId| scenario.pieces.get(piece.index()).map_or("?", |setup| &setup.id).to_owned();
        let target = match self.target {
            Target::Nothing => None,
            Target::Cell(cell) => Some(cell.to_string()),
            Target::Piece(piece) => Some(id(piece)),
        };
        [Some(self.verb.word().to_owned()), self.piece.map(id), target, self.facing.map(|facing| facing.word().into())]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// Whether it has the parts that its verb needs, and they exist in this scenario.
    pub(crate) fn fits(self, scenario: &Scenario) -> bool {
        let exists = |piece: PieceId| piece.index() < scenario.pieces.len();
        let can_face = |facing| self.verb.aim() == Aim::Pose && scenario.table.facings().contains(&facing);
        scenario.rules.verbs.contains(&self.verb)
            && self.facing.is_none_or(can_face)
            && match (self.verb.aim(), self.piece, self.target) {
                (Aim::Nothing, None, Target::Nothing) => true,
                (Aim::Itself, Some(piece), Target::Nothing) => exists(piece),
                (Aim::Cell | Aim::Pose, Some(piece), Target::Cell(cell)) => {
                    exists(piece) && scenario.table.contains(cell)
                }
                (Aim::Piece, Some(piece), Target::Piece(target)) => exists(piece) && exists(target),
                _ => false,
            }
    }
}

/// A legal action, with what a player should know before taking it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    pub action: Action,
    /// The piece may still attack afterwards.
    pub attacks_after: bool,
    /// It ends a phase in which the side could still do something else.
    pub forfeits: bool,
    /// The roll that must succeed before it is carried out. An attack's odds suppose that it has.
    pub activation: Option<Activation>,
}

/// A D6 that must come up before a piece acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Activation {
    /// The least score that succeeds.
    pub needs: u8,
    /// A failure may be rolled again, once.
    pub rerolls: bool,
}

impl Activation {
    pub fn chance(self) -> f64 {
        let fails = f64::from(self.needs.clamp(1, 7) - 1) / 6.0;
        1.0 - if self.rerolls { fails * fails } else { fails }
    }
}

impl From<Action> for Choice {
    fn from(action: Action) -> Self {
        Self { action, attacks_after: false, forfeits: false, activation: None }
    }
}

/// Text that names no action, piece or cell of the scenario.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ActionError(String);

fn unknown<'a>(what: &str, typed: &str, valid: impl IntoIterator<Item = &'a str>) -> ActionError {
    let hint = nearest(typed, valid).map(|word| format!("; did you mean \"{word}\"?")).unwrap_or_default();
    ActionError(format!("there is no {what} \"{typed}\"{hint}"))
}

impl Scenario {
    /// Reads an action such as `move rifles H7`. Whether it is legal is for the battle to say.
    pub fn action(&self, text: &str) -> Result<Action, ActionError> {
        let mut words = text.split_whitespace();
        let typed = words.next().ok_or_else(|| ActionError("no action was given".into()))?;
        let verbs = || self.rules.verbs.iter().copied();
        let word = normalise(typed);
        let verb = verbs()
            .find(|verb| verb.word() == word)
            .ok_or_else(|| unknown("action", typed, verbs().map(Verb::word)))?;
        match (verb.aim(), &words.collect::<Vec<_>>()[..]) {
            (Aim::Nothing, []) => Ok(verb.alone()),
            (Aim::Itself, [piece]) => Ok(verb.by(self.piece_called(piece)?)),
            (Aim::Pose, [piece, cell, facing]) => {
                Ok(verb.to(self.piece_called(piece)?, self.cell_called(cell)?).faced(Some(self.facing_called(facing)?)))
            }
            (Aim::Cell | Aim::Pose, [piece, cell]) => Ok(verb.to(self.piece_called(piece)?, self.cell_called(cell)?)),
            (Aim::Piece, [piece, target]) => Ok(verb.on(self.piece_called(piece)?, self.piece_called(target)?)),
            (aim, _) => {
                let parts = ["", " PIECE", " PIECE CELL", " PIECE TARGET", " PIECE CELL FACING"][aim as usize];
                Err(ActionError(format!("write it as \"{word}{parts}\"")))
            }
        }
    }

    /// The piece with this id, in any case.
    pub fn piece_called(&self, id: &str) -> Result<PieceId, ActionError> {
        let ids = || self.pieces.iter().map(|piece| piece.id.as_str());
        let found =
            ids().position(|known| known == id).or_else(|| ids().position(|known| known.eq_ignore_ascii_case(id)));
        found.map(PieceId::new).ok_or_else(|| unknown("piece", id, ids()))
    }

    fn facing_called(&self, word: &str) -> Result<Facing, ActionError> {
        let facings = self.table.facings();
        facings.iter().copied().find(|facing| facing.word().eq_ignore_ascii_case(word)).ok_or_else(|| {
            let valid: Vec<_> = facings.iter().map(|facing| facing.word()).collect();
            ActionError(format!("there is no facing \"{word}\"; choose from {}", valid.join(", ")))
        })
    }

    /// The cell with this name, if it is on the table.
    pub fn cell_called(&self, name: &str) -> Result<Cell, ActionError> {
        self.table.cell_called(name).map_err(ActionError)
    }
}
