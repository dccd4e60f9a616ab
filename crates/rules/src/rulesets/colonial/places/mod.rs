//! C17 and C18: camps and towns.

use serde::{Deserialize, Serialize};

use super::Colonial;
use crate::battle::Field;
use crate::dice::Umpire;
use crate::{Action, Choice, PieceId, Refusal, Verb};

/// The orders that are given here, among the moves.
pub(super) const VERBS: &[Verb] = &[];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct State {}

impl State {
    pub(super) fn fits(&self, _field: &Field) -> bool {
        true
    }
}

impl Colonial {
    /// The active side's PIPs are known, and it has yet to move.
    pub(super) fn has_rolled_for_pips(&mut self, _umpire: &mut Umpire) {}

    pub(super) fn place_options(&self, _piece: Option<PieceId>, _choices: &mut Vec<Choice>) {}

    /// The verb is one of [`VERBS`].
    pub(super) fn check_place_order(&self, _action: Action) -> Result<(), Refusal> {
        Err(Refusal::new("C8", "there is no such order"))
    }

    pub(super) fn obey_place_order(&mut self, _action: Action, _umpire: &mut Umpire) {}
}
