//! What a player can do, and the re-rolls that he may be asked about.

use super::state::{Attack, Order};
use crate::battle::verbs::verbs;
pub(super) use crate::battle::verbs::{BEGIN, DEPLOY, END, ENTER, EXIT};
use crate::{Action, PieceId, Reply, Target, Verb};

verbs! {
    MOVE: "move", "Move", Move, Cell;
    SKIRMISH: "skirmish", "Move and shoot", Task, Cell, "skirmish";
    SHOOT: "shoot", "Shoot", Attack, Piece, "fire on";
    VOLLEY: "volley", "Volley", Attack, Piece, "fire a volley at";
    CHARGE: "charge", "Charge", Attack, Piece;
    RE_ROLL: "re-roll", "Roll again", Answer, Itself;
    KEEP: "keep", "Keep the roll", Answer, Itself;
}

pub(super) const ALL: &[Verb] =
    &[BEGIN, DEPLOY, ENTER, MOVE, SKIRMISH, EXIT, SHOOT, VOLLEY, CHARGE, END, RE_ROLL, KEEP];

pub(super) static REPLIES: [Reply; 3] = [
    Reply { word: "activation", label: "Whether a led unit re-rolls a failed activation", standing: "It does." },
    Reply { word: "test", label: "Whether a led unit re-rolls a failed rally or test", standing: "It does." },
    Reply { word: "hill", label: "Whether a gun on a hill re-rolls its shot", standing: "It does on a 1, 2 or 3." },
];

impl Attack {
    pub(super) fn verb(self) -> Verb {
        match self {
            Self::Volley => VOLLEY,
            Self::Charge => CHARGE,
            Self::Shoot | Self::ReturnFire | Self::ReplyToCharge => SHOOT,
        }
    }
}

impl Order {
    pub(super) fn given_to(self, unit: PieceId) -> Action {
        match self {
            Self::Move(cell) => MOVE.to(unit, cell),
            Self::Skirmish(cell) => SKIRMISH.to(unit, cell),
            Self::Attack(attack, target) => attack.verb().on(unit, target),
            Self::Exit => EXIT.by(unit),
        }
    }
}

/// The reverse of [`Order::given_to`]. None for an action that activates nothing.
pub(super) fn order_in(action: Action) -> Option<(PieceId, Order)> {
    let verb = action.verb();
    let order = match action.target() {
        Target::Cell(cell) if verb == MOVE => Order::Move(cell),
        Target::Cell(cell) if verb == SKIRMISH => Order::Skirmish(cell),
        Target::Piece(target) => Order::Attack(Attack::ORDERED.into_iter().find(|one| one.verb() == verb)?, target),
        Target::Nothing if verb == EXIT => Order::Exit,
        _ => return None,
    };
    Some((action.piece()?, order))
}
