//! What the players can do on a plain table.

use crate::Verb;
use crate::battle::verbs::verbs;
pub(super) use crate::battle::verbs::{BEGIN, END};

// Bringing a piece on is a task and not a placing, since nobody is obliged to.
verbs! {
    MOVE: "move", "Move", Move, Pose;
    MOVE_TO: "move", "Move", Move, Spot;
    TURN: "turn", "Change facing", Task, Pose;
    ENTER: "enter", "Bring on", Task, Cell;
    ENTER_AT: "enter", "Bring on", Task, Spot;
    HIT: "hit", "Mark a hit", Task, Itself;
    MEND: "mend", "Mend a hit", Task, Itself;
    REMOVE: "remove", "Remove as lost", Task, Itself;
    WITHDRAW: "withdraw", "Take off", Task, Itself;
    ROLL: "roll", "Roll a die", Task, Dice;
    DRAW: "draw", "Call it a draw", Proceed, Nothing;
    WIN: "win", "Claim victory", Proceed, Nothing;
    CONCEDE: "concede", "Concede", Proceed, Nothing;
}

pub(super) const ON_A_GRID: &[Verb] =
    &[BEGIN, MOVE, TURN, ENTER, HIT, MEND, REMOVE, WITHDRAW, ROLL, END, DRAW, WIN, CONCEDE];
pub(super) const WITHOUT_A_GRID: &[Verb] =
    &[BEGIN, MOVE_TO, ENTER_AT, HIT, MEND, REMOVE, WITHDRAW, ROLL, END, DRAW, WIN, CONCEDE];
