//! With no rules there is nothing to tell an opponent, and none is asked to play.

use super::Sandbox;
use crate::battle::Advise;
use crate::{Action, Cell, Going, PieceId, Post, Prospect, Purpose, Standing};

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

    fn terrain(&self, _piece: PieceId, _cell: Cell) -> Going {
        Going::Open
    }

    fn post(&self, piece: PieceId, cell: Cell) -> Post {
        Post::bare(piece, cell, false)
    }

    fn prospect(&self, _attacker: &Post, _target: &Post) -> Option<Prospect> {
        None
    }

    fn prospect_on_closing(&self, _attacker: &Post, _target: &Post) -> Option<Prospect> {
        None
    }

    fn purpose(&self, _task: Action) -> Option<Purpose> {
        None
    }
}
