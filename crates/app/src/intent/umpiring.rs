//! What the players at a real table can ask of the game.

use sandtable_rules::PieceId;
use sandtable_rules::internal::{Override, Recruit, Spot};

use super::Intent;
use crate::session::Session;

#[derive(Clone, Debug)]
pub enum Umpire {
    /// Whether the game is played with real dice.
    Attend(bool),
    /// The wanted roll as it was typed, or with None the game's own.
    Roll(Option<String>),
    ToggleGavel,
    Take(Option<PieceId>),
    /// Takes in hand a piece to add, with its name.
    Recruit(Recruit, String),
    Click(Spot, Option<PieceId>),
    Overrule(Override),
}

impl From<Umpire> for Intent {
    fn from(umpire: Umpire) -> Self {
        Self::Umpire(umpire)
    }
}

impl Umpire {
    pub(super) fn apply(self, session: &mut Session) {
        let mut take = |piece, recruit| {
            (session.hand.selected, session.notice) = (piece, None);
            session.gavel.iter_mut().zip([recruit]).for_each(|(gavel, recruit)| gavel.recruit = recruit);
        };
        match self {
            Self::Take(piece) => take(piece, None),
            Self::Recruit(recruit, name) => take(None, Some((recruit, name))),
            Self::Attend(is_umpired) => session.set_umpired(is_umpired),
            Self::Roll(typed) => session.roll(typed.as_deref()),
            Self::ToggleGavel => session.toggle_the_gavel(),
            Self::Click(spot, piece) => session.rule_at(spot, piece),
            Self::Overrule(ruling) => session.overrule(ruling),
        }
    }
}
