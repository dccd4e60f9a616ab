//! With no rules there is nothing to tell an opponent, and none is asked to play.

use super::Sandbox;
use crate::battle::Advise;
use crate::{Action, PieceId, Purpose, Standing};

impl Advise for Sandbox {
    fn orders_left(&self) -> u16 {
        u16::MAX
    }

    fn has_order(&self, _piece: PieceId) -> bool {
        false
    }

    fn standing(&self, piece: PieceId) -> Standing {
        Standing::bare(self.field.strength(piece))
    }

    fn purpose(&self, _task: Action) -> Option<Purpose> {
        None
    }
}
