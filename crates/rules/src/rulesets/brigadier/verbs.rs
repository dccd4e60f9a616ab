//! What a Brigadier player can do, and the choices that he makes out of turn.

use crate::battle::verbs::verbs;
pub(super) use crate::battle::verbs::{BEGIN, DEPLOY, END, ENTER, EXIT};
use crate::{Reply, Verb};

verbs! {
    MOVE: "move", "Move", Move, Pose;
    MARCH: "march", "March in column", Task, Pose;
    TURN: "turn", "Change facing", Task, Pose;
    BRIGADE: "brigade", "Brigade, one by one", Task, Itself, "have the brigade move one by one";
    ADVANCE: "advance", "Move brigade", Task, Pose, "move the brigade";
    SHOOT: "shoot", "Shoot", Attack, Piece, "fire on";
    CHARGE: "charge", "Charge", Attack, Piece;
    CANCEL_HIT: "cancel-hit", "Cancel a hit", Answer, Itself;
    CANCEL_FLAG: "cancel-flag", "Cancel a flag", Answer, Itself;
    EVADE: "evade", "Evade", Answer, Cell;
    STAND: "stand", "Stand and take the hit", Answer, Itself;
    RETREAT: "retreat", "Retreat", Answer, Cell;
    RETIRE: "retire", "Retire", Answer, Cell;
    PURSUE: "pursue", "Pursue", Answer, Pose;
    HOLD: "hold", "Hold", Answer, Itself;
}

pub(super) const ALL: &[Verb] = &[
    BEGIN,
    DEPLOY,
    ENTER,
    MOVE,
    MARCH,
    TURN,
    BRIGADE,
    ADVANCE,
    EXIT,
    SHOOT,
    CHARGE,
    END,
    CANCEL_HIT,
    CANCEL_FLAG,
    EVADE,
    STAND,
    RETREAT,
    RETIRE,
    PURSUE,
    HOLD,
];

pub(super) static REPLIES: [Reply; 4] = [
    Reply { word: "cancel", label: "Whether cover cancels a hit or a flag", standing: "Hits first." },
    Reply { word: "evade", label: "Whether light troops evade a hit", standing: "They do, if there is room." },
    Reply {
        word: "retreat",
        label: "How far and where a unit retreats",
        standing: "Where it loses least, no further than it must, then into the best cover.",
    },
    Reply {
        word: "general",
        label: "Where a general retires",
        standing: "To a friendly unit if he can, or else as far as he can.",
    },
];
