//! What this rule set reports to an opponent. It has no cells, so the answers by cell are empty.

use super::Colonial;
use super::places::{OCCUPY, REJOIN, REVOLT};
use super::state::MOVED;
use super::verbs::{AMBUSH, ENTER_AT, EXIT, LURK};
use crate::battle::{Advise, Foresee};
use crate::{Action, PieceId, Place, Purpose, Standing};

impl Advise for Colonial {
    fn orders_left(&self) -> u16 {
        self.state.pips.left.into()
    }

    fn has_order(&self, piece: PieceId) -> bool {
        self.field.has(piece, MOVED)
    }

    fn standing(&self, piece: PieceId) -> Standing {
        let profile = self.profile(piece);
        let pace = (profile.good / 200) as u8;
        Standing {
            worth: f32::from(profile.points) / 2.0,
            punch: f32::from(profile.factors[0]) / 3.0,
            range: 1,
            pace,
            attack_pace: pace,
            attack_range: 1,
            mobility: profile.medium as u8,
            ..Standing::bare(self.field.strength(piece))
        }
    }

    /// Those who count as lost while they are away are summoned.
    fn purpose(&self, task: Action) -> Option<Purpose> {
        match (task.verb(), task.piece()) {
            (verb, _) if [AMBUSH, ENTER_AT, REJOIN].contains(&verb) => Some(Purpose::Summon),
            (verb, Some(piece)) if verb == LURK && self.field[piece].place == Place::Lost => Some(Purpose::Summon),
            (verb, Some(piece)) if verb == OCCUPY && self.would_seize(piece) => Some(Purpose::Seize),
            (verb, _) if verb == REVOLT => Some(Purpose::Seize),
            (verb, _) => (verb == EXIT).then_some(Purpose::Exit),
        }
    }

    fn foresight(&self) -> Option<&dyn Foresee> {
        Some(self)
    }
}
