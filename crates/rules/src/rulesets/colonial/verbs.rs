//! What a player can do.

use super::combat::{AID, CEASE_FIRE, FIGHT, SHOOT};
use super::places::{OCCUPY, REJOIN, REVOLT};
use crate::Verb;
use crate::battle::verbs::verbs;
pub(super) use crate::battle::verbs::{BEGIN, DEPLOY_AT, ENTER_AT, EXIT};

verbs! {
    END_DEPLOYMENT: "end-deployment", "Finish deploying", Proceed, Nothing;
    AMBUSH: "ambush", "Spring the ambush", Place, Spot;
    LURK: "lurk", "Appear", Place, Spot;
    LOAD: "load", "Go aboard", Task, Piece;
    UNLOAD: "unload", "Land", Place, Spot;
    MOVE: "move", "Move", Move, Spot;
    END_MOVES: "end-moves", "End moves", Proceed, Nothing, "no more moves";
}

pub(super) const ALL: &[Verb] = &[
    BEGIN,
    DEPLOY_AT,
    END_DEPLOYMENT,
    AMBUSH,
    LURK,
    ENTER_AT,
    LOAD,
    UNLOAD,
    EXIT,
    MOVE,
    END_MOVES,
    SHOOT,
    FIGHT,
    AID,
    CEASE_FIRE,
    OCCUPY,
    REVOLT,
    REJOIN,
];
