//! What a player can do.

use super::combat::{AID, CEASE_FIRE, FIGHT, SHOOT};
use super::places::{OCCUPY, REJOIN, REVOLT};
use crate::Verb;
pub(super) use crate::battle::verbs::BEGIN;
use crate::battle::verbs::verbs;

verbs! {
    MOVE: "move", "Move", Move, Spot;
    END_MOVES: "end-moves", "End moves", Proceed, Nothing;
}

pub(super) const ALL: &[Verb] = &[BEGIN, MOVE, END_MOVES, SHOOT, FIGHT, AID, CEASE_FIRE, OCCUPY, REVOLT, REJOIN];
