//! What a rule set does for the engine.

use std::any::Any;
use std::fmt::Debug;

use super::{Advise, Field, Overrule};
use crate::dice::Umpire;
use crate::{Action, AttackNotes, Card, Cell, Choice, PieceId, Prompt, Proposal, Side, Spot, Token, Track, Zone};

/// An illegal action: the rule that it breaks, and why, in words for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("illegal: {reason} ({rule})")]
#[non_exhaustive]
pub struct Refusal {
    pub rule: &'static str,
    pub reason: &'static str,
}

impl Refusal {
    pub(crate) const fn new(rule: &'static str, reason: &'static str) -> Self {
        Self { rule, reason }
    }
}

/// Refuses unless the condition holds.
#[inline]
pub(crate) fn require(condition: bool, rule: &'static str, reason: &'static str) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(Refusal::new(rule, reason)) }
}

/// A kind of choice made out of turn (T6).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reply {
    /// A stable name, for settings.
    pub word: &'static str,
    /// The question, in a few words.
    pub label: &'static str,
    /// What the standing choice is.
    #[doc(hidden)]
    pub standing: &'static str,
}

/// The one decision that a battle waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decision {
    pub side: Side,
    /// For a choice out of turn: its kind, and the standing choice (T6).
    pub standing: Option<(&'static Reply, Action)>,
}

/// So many units lost end the battle against a side.
#[derive(Clone, Copy)]
pub(crate) struct BreakingPoint {
    pub(crate) units: u16,
    /// The most that it can lose and still win, if the same attack breaks the enemy too.
    pub(crate) survivable: u16,
    pub(crate) rule: &'static str,
}

impl BreakingPoint {
    /// Where the battle ends with the very loss, so that only one side can break.
    pub(crate) fn at(units: u16, rule: &'static str) -> Self {
        Self { units, survivable: units.saturating_sub(1), rule }
    }
}

/// A battle under one rule set: a state machine with a stack of pending steps.
pub(crate) trait Ruleset: Duplicate + Describe + Advise + Overrule + Debug + Send + Sync {
    fn field(&self) -> &Field;

    fn field_mut(&mut self) -> &mut Field;

    /// Carries out one pending step that needs no decision. False when there is none.
    fn step(&mut self, umpire: &mut Umpire) -> bool;

    /// Asked only when no step is left to carry out and the battle is not over.
    fn decision(&self) -> Decision;

    /// Adds what this piece can do, or with no piece what the side can do as a whole, the usual course first.
    fn options(&self, piece: Option<PieceId>, choices: &mut Vec<Choice>);

    /// Whether [`Self::options`] has anything for the piece.
    fn can_act(&self, piece: PieceId) -> bool;

    /// See [`Battle::any_option`](crate::Battle::any_option).
    fn any_option(&self, piece: PieceId, whim: u32) -> Option<Action> {
        self.draw_option(piece, whim).or_else(|| {
            let mut choices = Vec::new();
            self.options(Some(piece), &mut choices);
            Choice::any_of(&choices, whim)
        })
    }

    /// The same by a [`Lottery`](super::Lottery). None if the options must be listed after all.
    fn draw_option(&self, _piece: PieceId, _whim: u32) -> Option<Action> {
        None
    }

    /// The action fits the scenario, and the battle is not over.
    fn check(&self, action: Action) -> Result<(), Refusal>;

    /// The action has passed [`Self::check`].
    fn perform(&mut self, action: Action, umpire: &mut Umpire);

    /// Makes it the piece's own turn, with an order to spare for it.
    fn suppose_turn(&mut self, piece: PieceId);

    /// Whether the attack under way can still change what its odds report.
    fn is_resolving(&self) -> bool;

    /// Whether the piece is disordered, disrupted or the like, in rule sets that have such a state.
    fn is_disordered(&self, _piece: PieceId) -> bool {
        false
    }

    /// The losses that end the battle against a side, in rule sets that have such a number.
    fn breaks_at(&self, _side: Side) -> Option<BreakingPoint> {
        None
    }

    /// Where one ordinary move can end, whatever the piece has done this turn.
    fn reach(&self, piece: PieceId) -> Vec<Cell>;

    /// See [`Battle::turns_along`](crate::Battle::turns_along). Every piece has been taken off the table, this one too.
    fn turns_along(&self, piece: PieceId, spots: &[Spot]) -> Option<u16>;

    /// To this side, since house rules may let only one see through some terrain.
    fn in_sight(&self, side: Side, from: Cell, to: Cell) -> bool;

    /// Whether the piece, where it stands, could attack an enemy in this cell.
    fn threatens(&self, piece: PieceId, cell: Cell) -> bool;

    /// Whether the enemy knows nothing of this piece. No event may tell of it until one places it.
    fn is_secret(&self, _piece: PieceId) -> bool {
        false
    }

    /// Puts a guess in place of any secret of this side's that is not a whole piece.
    fn guess_secrets(&mut self, _side: Side, _guess: u64) {}

    /// The wish fits the scenario. None if it is to be taken just as it is.
    fn propose(&self, _wish: Action) -> Option<Proposal> {
        None
    }

    fn zones(&self, _piece: PieceId) -> Vec<Zone> {
        Vec::new()
    }

    /// The rest of the largest group that could move with this piece.
    fn companions(&self, _piece: PieceId) -> Vec<PieceId> {
        Vec::new()
    }

    /// What a save keeps besides the field.
    fn state(&self) -> serde_json::Result<serde_json::Value>;

    /// The reverse of [`Self::state`]. False if the state has anything that could make a rule panic.
    fn restore(&mut self, field: Field, state: serde_json::Value) -> serde_json::Result<bool>;
}

/// A rule set's battle in words and badges.
pub(crate) trait Describe {
    /// The phases of this part of the battle, and the one under way.
    fn phases(&self) -> (&'static [&'static str], &'static str);

    fn prompt(&self) -> Prompt;

    /// A score or a roster is there for the whole battle, so that events can keep it up to date.
    fn tracks(&self) -> Vec<Track>;

    /// What this side knows and the other does not, in words.
    fn secrets(&self, _side: Side) -> Vec<String> {
        Vec::new()
    }

    fn tokens(&self) -> Vec<Token> {
        Vec::new()
    }

    /// A piece's badges and gauge.
    fn markers(&self, piece: PieceId) -> (Vec<&'static str>, Option<u8>);

    fn card(&self, piece: PieceId) -> Card;

    /// The attack has passed [`Ruleset::check`].
    fn attack_notes(&self, attack: Action) -> Option<AttackNotes>;
}

/// Cloning and comparing behind `dyn`.
pub(crate) trait Duplicate: Any {
    fn duplicate(&self) -> Box<dyn Ruleset>;

    fn equals(&self, other: &dyn Ruleset) -> bool;
}

impl<R: Ruleset + Clone + PartialEq> Duplicate for R {
    fn duplicate(&self) -> Box<dyn Ruleset> {
        Box::new(self.clone())
    }

    fn equals(&self, other: &dyn Ruleset) -> bool {
        (other as &dyn Any).downcast_ref() == Some(self)
    }
}
