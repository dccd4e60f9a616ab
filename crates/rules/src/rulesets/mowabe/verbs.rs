//! What a Mowabe player can do, and the choices that he makes out of turn.

use crate::battle::verbs::verbs;
pub(super) use crate::battle::verbs::{BEGIN, DEPLOY, END, ENTER, EXIT};
use crate::{Reply, Verb};

verbs! {
    PICK: "pick", "Start with this unit", Place, Itself, "start the battle on the table";
    PASS: "pass", "Pass", Proceed, Nothing;
    MOVE: "move", "Move", Move, Cell;
    SET_UP: "set-up", "Set up", Task, Itself;
    LOAD: "load", "Board", Task, Piece;
    UNLOAD: "unload", "Unload", Task, Cell;
    LAND: "land", "Land", Task, Cell;
    REFUEL: "refuel", "Refuel", Task, Itself;
    TAKE_OFF: "take-off", "Take off", Task, Cell;
    BATTLE: "battle", "Battle", Attack, Piece, "attack";
    BOMB: "bomb", "Bomb", Attack, Piece;
    STRAFE: "strafe", "Strafe", Attack, Piece;
    END_MOVES: "end-moves", "End moves", Proceed, Nothing, "no more moves";
    STAND: "stand", "Ignore the flag", Answer, Itself;
    GIVE_GROUND: "give-ground", "Give ground", Answer, Itself;
    RETREAT: "retreat", "Retreat", Answer, Cell;
    FOLLOW_UP: "follow-up", "Follow up", Answer, Cell;
    HOLD: "hold", "Hold", Answer, Itself;
}

pub(super) const ALL: &[Verb] = &[
    BEGIN,
    PICK,
    DEPLOY,
    PASS,
    ENTER,
    MOVE,
    SET_UP,
    LOAD,
    UNLOAD,
    LAND,
    REFUEL,
    TAKE_OFF,
    EXIT,
    BATTLE,
    BOMB,
    STRAFE,
    END_MOVES,
    END,
    STAND,
    GIVE_GROUND,
    RETREAT,
    FOLLOW_UP,
    HOLD,
];

pub(super) static REPLIES: [Reply; 3] = [
    Reply { word: "flag", label: "Whether a supported unit ignores a flag", standing: "It does." },
    Reply {
        word: "retreat",
        label: "Where a unit retreats",
        standing: "Where it loses least, then into the best cover.",
    },
    Reply {
        word: "officer",
        label: "Where an officer falls back",
        standing: "By the safest way, to a friendly unit if he can.",
    },
];
