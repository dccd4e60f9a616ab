//! What a Mowabe player can do, and the choices that he makes out of turn.

use crate::battle::VerbEntry;
use crate::{Aim, Reply, Verb, VerbKind};

macro_rules! verbs {
    ($($name:ident: $word:literal, $label:literal, $kind:ident, $aim:ident;)*) => {
        $(pub(super) const $name: Verb =
            Verb(&VerbEntry { word: $word, label: $label, kind: VerbKind::$kind, aim: Aim::$aim });)*
        pub(super) const ALL: &[Verb] = &[$($name),*];
    };
}

verbs! {
    BEGIN: "begin", "Begin the battle", Proceed, Nothing;
    PICK: "pick", "Start with this unit", Place, Itself;
    DEPLOY: "deploy", "Deploy", Place, Cell;
    PASS: "pass", "Pass", Proceed, Nothing;
    ENTER: "enter", "Enter", Place, Cell;
    MOVE: "move", "Move", Move, Cell;
    SET_UP: "set-up", "Set up", Task, Itself;
    LOAD: "load", "Board", Task, Piece;
    UNLOAD: "unload", "Unload", Task, Cell;
    LAND: "land", "Land", Task, Cell;
    REFUEL: "refuel", "Refuel", Task, Itself;
    TAKE_OFF: "take-off", "Take off", Task, Cell;
    EXIT: "exit", "Leave the table", Task, Itself;
    BATTLE: "battle", "Battle", Attack, Piece;
    BOMB: "bomb", "Bomb", Attack, Piece;
    STRAFE: "strafe", "Strafe", Attack, Piece;
    END_MOVES: "end-moves", "End moves", Proceed, Nothing;
    END: "end", "End turn", Proceed, Nothing;
    STAND: "stand", "Ignore the flag", Answer, Itself;
    GIVE_GROUND: "give-ground", "Give ground", Answer, Itself;
    RETREAT: "retreat", "Retreat", Answer, Cell;
    FOLLOW_UP: "follow-up", "Follow up", Answer, Cell;
    HOLD: "hold", "Hold", Answer, Itself;
}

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
