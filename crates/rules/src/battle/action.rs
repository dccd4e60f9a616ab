//! What a player can do, in one shape for every rule set.

use std::fmt;

use crate::{Cell, Facing, Handful, PieceId, Place, Pose, Scenario};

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
    /// `move rifles 300,450 90` on a free table. With `rifles+guns`, the others go as the first goes.
    Spot,
    /// `roll 3d6`. Options list one handful, and any other is accepted.
    Dice,
}

#[derive(Debug)]
pub(crate) struct VerbEntry {
    pub(crate) word: &'static str,
    pub(crate) label: &'static str,
    /// As an order in plain words, if that is not its label.
    pub(crate) order: &'static str,
    pub(crate) kind: VerbKind,
    pub(crate) aim: Aim,
    /// Its word as one number, since rules compare verbs at every turn.
    pub(crate) spelling: u128,
}

impl VerbEntry {
    pub(crate) const fn spell(word: &str) -> u128 {
        let mut letters = [0; 16];
        letters.split_at_mut(word.len()).0.copy_from_slice(word.as_bytes());
        u128::from_le_bytes(letters)
    }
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

    /// As a general would say it, before any target: "fire on".
    #[doc(hidden)]
    pub fn order(self) -> String {
        if self.0.order.is_empty() { self.label().to_lowercase() } else { self.0.order.into() }
    }

    #[inline]
    pub fn kind(self) -> VerbKind {
        self.0.kind
    }

    #[inline]
    #[doc(hidden)]
    pub fn aim(self) -> Aim {
        self.0.aim
    }

    #[inline]
    pub(crate) const fn alone(self) -> Action {
        Action { verb: self, piece: None, target: Target::Nothing, facing: None, party: 0 }
    }

    #[inline]
    pub(crate) const fn by(self, piece: PieceId) -> Action {
        Action { verb: self, piece: Some(piece), target: Target::Nothing, facing: None, party: 0 }
    }

    pub(crate) const fn of(self, handful: Handful) -> Action {
        Action { target: Target::Dice(handful), ..self.alone() }
    }

    /// The action of a verb that aims at a cell.
    #[inline]
    #[doc(hidden)]
    pub const fn to(self, piece: PieceId, cell: Cell) -> Action {
        Action { verb: self, piece: Some(piece), target: Target::Cell(cell), facing: None, party: 0 }
    }

    /// The action of a verb that aims at a spot.
    #[doc(hidden)]
    pub const fn at(self, piece: PieceId, pose: Pose) -> Action {
        Action { target: Target::Spot(pose), ..self.by(piece) }
    }

    /// The action of a verb that aims at a piece.
    #[inline]
    #[doc(hidden)]
    pub const fn on(self, piece: PieceId, target: PieceId) -> Action {
        Action { verb: self, piece: Some(piece), target: Target::Piece(target), facing: None, party: 0 }
    }
}

impl PartialEq for Verb {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.0.spelling == other.0.spelling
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
    Spot(Pose),
    #[doc(hidden)]
    Dice(Handful),
}

/// One thing that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action {
    verb: Verb,
    piece: Option<PieceId>,
    target: Target,
    facing: Option<Facing>,
    /// The others that go with the piece: a bit for each, by its place in its army.
    party: u64,
}

impl Action {
    #[inline]
    pub fn verb(self) -> Verb {
        self.verb
    }

    #[inline]
    pub fn piece(self) -> Option<PieceId> {
        self.piece
    }

    #[inline]
    pub fn target(self) -> Target {
        self.target
    }

    /// The way that the piece faces afterwards, if the verb aims at a pose.
    #[inline]
    pub fn facing(self) -> Option<Facing> {
        self.facing
    }

    /// The same action, ending in this facing.
    #[inline]
    #[doc(hidden)]
    pub const fn faced(self, facing: Option<Facing>) -> Self {
        Self { facing, ..self }
    }

    /// The same action, made with these others. None unless they are all among the first 64 of the piece's own army.
    #[doc(hidden)]
    pub fn with(self, others: impl IntoIterator<Item = PieceId>, scenario: &Scenario) -> Option<Self> {
        let piece = self.piece?;
        let army = &scenario.sides[scenario.pieces.get(piece.index())?.side];
        let bit = |other| 1_u64.checked_shl(army.pieces().position(|friend| friend == other)? as u32);
        let party =
            others.into_iter().filter(|&other| other != piece).try_fold(0, |party, other| Some(party | bit(other)?))?;
        Some(Self { party, ..self })
    }

    /// Its piece, and then any others that go with it.
    pub fn party(self, scenario: &Scenario) -> impl Iterator<Item = PieceId> {
        let setup = self.piece.filter(|_| self.party != 0).and_then(|piece| scenario.pieces.get(piece.index()));
        let army = setup.into_iter().flat_map(|setup| scenario.sides[setup.side].pieces());
        let others = (0..u64::BITS).zip(army).filter(move |(bit, _)| self.party >> bit & 1 == 1);
        self.piece.into_iter().chain(others.map(|(_, other)| other))
    }

    /// Whether it has the parts that its verb needs, and they exist in this scenario.
    pub(crate) fn fits(self, scenario: &Scenario) -> bool {
        let exists = |piece: PieceId| piece.index() < scenario.pieces.len();
        let can_face = |facing| self.verb.aim() == Aim::Pose && scenario.table.facings().contains(&facing);
        scenario.rules.verbs.contains(&self.verb)
            && self.facing.is_none_or(can_face)
            && (self.party == 0 || self.verb.aim() == Aim::Spot)
            && match (self.verb.aim(), self.piece, self.target) {
                (Aim::Nothing, None, Target::Nothing) | (Aim::Dice, None, Target::Dice(_)) => true,
                (Aim::Itself, Some(piece), Target::Nothing) => exists(piece),
                (Aim::Cell | Aim::Pose, Some(piece), Target::Cell(cell)) => {
                    exists(piece) && scenario.table.contains(cell)
                }
                (Aim::Spot, Some(piece), Target::Spot(pose)) => exists(piece) && scenario.has_place(Place::Posed(pose)),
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
    #[doc(hidden)]
    pub attacks_after: bool,
    /// It ends a phase in which the side could still do something else.
    #[doc(hidden)]
    pub forfeits: bool,
    /// The roll that must succeed before it is carried out. An attack's odds suppose that it has.
    #[doc(hidden)]
    pub activation: Option<Activation>,
}

impl Choice {
    /// Offers it once for each way that the piece may end up facing.
    #[inline]
    pub(crate) fn offer_in(self, facings: &[Facing], choices: &mut Vec<Self>) {
        choices.extend(facings.iter().map(|&facing| Self { action: self.action.faced(Some(facing)), ..self }));
    }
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

impl Choice {
    /// Over all whims, each has the same chance.
    pub(crate) fn any_of(choices: &[Self], whim: u32) -> Option<Action> {
        choices.get(((u64::from(whim) * choices.len() as u64) >> u32::BITS) as usize).map(|choice| choice.action)
    }
}

impl From<Action> for Choice {
    #[inline]
    fn from(action: Action) -> Self {
        Self { action, attacks_after: false, forfeits: false, activation: None }
    }
}
