//! C12 to C16 and C19: shooting, close combat and what comes of them.

use serde::{Deserialize, Serialize};

use super::Colonial;
use super::state::Stage;
use crate::battle::Field;
use crate::battle::verbs::verbs;
use crate::dice::Umpire;
use crate::{Action, AttackNotes, Cell, Choice, Decision, PieceId, Prompt, Refusal, Reply, Track, Zone};

verbs! {
    SHOOT: "shoot", "Shoot", Attack, Piece;
    FIGHT: "fight", "Fight", Attack, Piece;
}

pub(super) static REPLIES: [Reply; 0] = [];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct State {}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Step {}

impl State {
    pub(super) fn fits(&self, _field: &Field) -> bool {
        true
    }
}

impl Step {
    pub(super) fn fits(&self, _field: &Field) -> bool {
        true
    }
}

/// The engine's questions come here in [`Stage::Combat`] and, if they are about an attack, in [`Stage::Supposed`].
impl Colonial {
    /// The moves are over, and those contacted on a flank or rear have turned to face.
    pub(super) fn begin_combat(&mut self, _umpire: &mut Umpire) {}

    /// Called in every stage. When nothing is left to shoot or to fight, it ends the bound.
    pub(super) fn step_combat(&mut self, umpire: &mut Umpire) -> bool {
        let is_over = self.state.stage == Stage::Combat;
        if is_over {
            self.end_bound(umpire);
        }
        is_over
    }

    pub(super) fn combat_decision(&self) -> Decision {
        Decision { side: self.field.active, standing: None }
    }

    pub(super) fn combat_options(&self, _piece: Option<PieceId>, _choices: &mut Vec<Choice>) {}

    pub(super) fn check_combat(&self, _action: Action) -> Result<(), Refusal> {
        Err(Refusal::new("C8", "there is nothing to attack"))
    }

    pub(super) fn perform_combat(&mut self, _action: Action, _umpire: &mut Umpire) {}

    /// The stage has just become [`Stage::Supposed`].
    pub(super) fn suppose_combat(&mut self, _piece: PieceId) {}

    pub(super) fn is_resolving_combat(&self) -> bool {
        !self.state.pending.is_empty()
    }

    /// The bound is over.
    pub(super) fn judge_bound(&mut self, _umpire: &mut Umpire) {}

    pub(super) fn can_shoot_into(&self, _piece: PieceId, _cell: Cell) -> bool {
        false
    }

    pub(super) fn combat_zones(&self, _piece: PieceId) -> Vec<Zone> {
        Vec::new()
    }

    /// "shoot" or "fight".
    pub(super) fn combat_phase(&self) -> &'static str {
        "fight"
    }

    pub(super) fn combat_prompt(&self) -> Prompt {
        Prompt { side: self.field.active, task: "fight".into(), detail: String::new(), hint: None }
    }

    pub(super) fn combat_tracks(&self) -> Vec<Track> {
        Vec::new()
    }

    pub(super) fn combat_markers(&self, _piece: PieceId) -> Vec<&'static str> {
        Vec::new()
    }

    pub(super) fn combat_remarks(&self, _piece: PieceId) -> Vec<(String, &'static str)> {
        Vec::new()
    }

    pub(super) fn combat_notes(&self, _attack: Action) -> Option<AttackNotes> {
        None
    }
}
