//! What a player can do, and the one question that an attack may ask.

use super::state::Strike;
use crate::battle::verbs::verbs;
pub(super) use crate::battle::verbs::{BEGIN, DEPLOY_AT, END, ENTER_AT, EXIT};
use crate::{Action, PieceId, Pose, Reply, Target, Verb};

verbs! {
    ROLL_1: "roll-1", "Roll one die", Task, Itself;
    ROLL_2: "roll-2", "Roll two dice", Task, Itself;
    ROLL_3: "roll-3", "Roll three dice", Task, Itself;
    MOVE: "move", "Move", Move, Spot;
    SHOOT: "shoot", "Shoot", Attack, Piece, "fire on";
    FIGHT: "fight", "Fight", Attack, Piece;
    INTENSIVE_FIRE: "intensive-fire", "Intensive fire", Attack, Piece, "pour intensive fire on";
    POWERFUL_ATTACK: "powerful-attack", "Powerful attack", Attack, Piece, "make a powerful attack on";
    PICK: "pick", "Pick him off", Answer, Itself, "pick off the specialist";
    SPARE: "spare", "Pass him over", Answer, Itself, "pass over the specialist";
}

#[rustfmt::skip]
pub(super) const ALL: &[Verb] = &[
    BEGIN, DEPLOY_AT, ENTER_AT, ROLL_1, ROLL_2, ROLL_3, MOVE, EXIT, SHOOT, FIGHT, INTENSIVE_FIRE, POWERFUL_ATTACK, END,
    PICK, SPARE,
];

pub(super) const ROLLS: [Verb; 3] = [ROLL_1, ROLL_2, ROLL_3];
pub(super) const ATTACKS: [Verb; 4] = [SHOOT, FIGHT, INTENSIVE_FIRE, POWERFUL_ATTACK];

pub(super) static REPLIES: [Reply; 1] = [Reply {
    word: "pick",
    label: "Which figure a 6 picks off, in pool combat",
    standing: "The bearer of the most dangerous weapon, and then the leader.",
}];

/// What a unit is told to do in its own turn.
#[derive(Clone, Copy, Debug)]
pub(super) enum Order {
    /// So many quality dice.
    Roll(u8),
    Move(Pose),
    Exit,
    Shoot(Strike),
    Fight(Strike),
}

pub(super) fn order_in(action: Action) -> Option<(PieceId, Order)> {
    let (verb, unit) = (action.verb(), action.piece()?);
    let strike = |target| Strike { attacker: unit, target, all_out: verb == INTENSIVE_FIRE || verb == POWERFUL_ATTACK };
    let order = match action.target() {
        Target::Spot(pose) if action == MOVE.at(unit, pose) => Order::Move(pose),
        Target::Piece(target) if verb == SHOOT || verb == INTENSIVE_FIRE => Order::Shoot(strike(target)),
        Target::Piece(target) if verb == FIGHT || verb == POWERFUL_ATTACK => Order::Fight(strike(target)),
        Target::Nothing if verb == EXIT => Order::Exit,
        _ => Order::Roll(ROLLS.iter().position(|&roll| roll == verb)? as u8 + 1),
    };
    Some((unit, order))
}
