//! Quick estimates for the opponent.

use super::Colonial;
use super::state::MOVED;
use crate::battle::Advise;
use crate::{Action, Cell, Going, PieceId, Post, Prospect, Purpose, Standing};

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
            strength: self.field.strength(piece),
            worth: f32::from(profile.points) / 2.0,
            punch: f32::from(profile.factors[0]) / 3.0,
            range: 1,
            pace,
            attack_pace: pace,
            attack_range: 1,
            mobility: profile.medium as u8,
            ready: true,
            prepares: false,
            endurance: None,
            supplies: false,
            brittleness: 0.0,
            command: 0,
        }
    }

    fn terrain(&self, _piece: PieceId, _cell: Cell) -> Going {
        Going::Open
    }

    fn post(&self, piece: PieceId, cell: Cell) -> Post {
        Post::bare(piece, cell, self.field.has(piece, MOVED))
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
