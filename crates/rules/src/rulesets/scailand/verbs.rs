//! What a Scailand player can do, and the choice that he makes out of turn.

use crate::battle::verbs::verbs;
pub(super) use crate::battle::verbs::{BEGIN, DEPLOY, END, ENTER, EXIT};
use crate::{Reply, Verb};

verbs! {
    DETACH: "detach", "Send round the flank", Place, Itself, "march round the flank";
    LEFT_FLANK: "left-flank", "By the left flank", Answer, Nothing, "choose a flank in secret";
    RIGHT_FLANK: "right-flank", "By the right flank", Answer, Nothing, "choose a flank in secret";
    MOVE: "move", "Move", Move, Pose;
    ROLL: "roll", "Roll to go further", Task, Itself;
    TURN: "turn", "Change facing", Task, Pose;
    STAY: "stay", "Stay", Answer, Itself;
    HALT: "halt", "End moves", Proceed, Nothing, "no more moves";
    SHOOT: "shoot", "Shoot", Attack, Piece, "fire on";
    CEASE_FIRE: "cease-fire", "Cease fire", Proceed, Nothing;
    CHARGE: "charge", "Charge", Attack, Piece;
    RETIRE: "retire", "Retire", Answer, Cell;
    STAND: "stand", "Stand", Answer, Itself;
}

pub(super) const ALL: &[Verb] = &[
    BEGIN,
    DETACH,
    LEFT_FLANK,
    RIGHT_FLANK,
    DEPLOY,
    ENTER,
    MOVE,
    ROLL,
    TURN,
    STAY,
    EXIT,
    HALT,
    SHOOT,
    CEASE_FIRE,
    CHARGE,
    END,
    RETIRE,
    STAND,
];

pub(super) static REPLIES: [Reply; 1] = [Reply {
    word: "retire",
    label: "Whether a unit retires to cancel a hit",
    standing: "Only when that saves it, and then into the best cover.",
}];
