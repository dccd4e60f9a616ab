//! What this rule set reports to an opponent. It has no cells, so the answers by cell are empty.

use super::state::ACTED;
use super::{Squads, verbs};
use crate::battle::{Advise, Foresee};
use crate::{Action, PieceId, Purpose, Standing};

impl Advise for Squads {
    fn orders_left(&self) -> u16 {
        self.field.army(self.field.active).filter(|&unit| self.check_roll(unit).is_ok()).count() as u16
    }

    fn failure_ends_the_turn(&self) -> bool {
        true
    }

    fn has_order(&self, piece: PieceId) -> bool {
        self.field.has(piece, ACTED)
    }

    fn standing(&self, piece: PieceId) -> Standing {
        Standing::bare(self.field.strength(piece))
    }

    fn purpose(&self, task: Action) -> Option<Purpose> {
        let purposes = [(verbs::EXIT, Purpose::Exit), (verbs::ENTER_AT, Purpose::Summon)];
        purposes.into_iter().find(|&(verb, _)| verb == task.verb()).map(|(_, purpose)| purpose)
    }

    fn foresight(&self) -> Option<&dyn Foresee> {
        Some(self)
    }
}
