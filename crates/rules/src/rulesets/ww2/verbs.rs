//! What a player can do, and the one choice that can be left to stand.

use crate::battle::verbs::verbs;
pub(super) use crate::battle::verbs::{BEGIN, DEPLOY, END, ENTER, EXIT};
use crate::{Reply, Verb};

verbs! {
    MINE: "mine", "Lay a minefield", Place, Cell;
    CALL: "call", "Call forward", Task, Itself, "come next in the queue of reserves";
    ACCEPT: "accept", "Accept this order", Proceed, Nothing, "leave the reserves in this order";
    MOVE: "move", "Move", Move, Cell;
    END_MOVES: "end-moves", "End moves", Proceed, Nothing, "no more moves";
    SHOOT: "shoot", "Fire", Attack, Piece, "fire on";
    SORTIE: "sortie", "Fly a sortie", Attack, Piece, "fly a sortie against";
    RETIRE: "retire", "Retire", Answer, Cell;
}

pub(super) const ALL: &[Verb] =
    &[BEGIN, DEPLOY, MINE, CALL, ACCEPT, ENTER, MOVE, EXIT, END_MOVES, SHOOT, SORTIE, END, RETIRE];

pub(super) static REPLIES: [Reply; 1] = [Reply {
    word: "retire",
    label: "Where a disrupted unit retires",
    standing: "Clear of mines, and into the best cover.",
}];
