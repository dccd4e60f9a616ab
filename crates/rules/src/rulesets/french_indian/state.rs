//! What a battle keeps besides its pieces. Saves store these types, so nothing in them is ever renamed.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::battle::{Muster, Status};
use crate::{BySide, Cell, PieceId, Role, Scenario};

/// In the order of the constants below. Each is also the name of its badge.
pub(super) const STATUSES: [&str; 3] = ["disrupted", "acted", "replied"];
pub(super) const DISRUPTED: Status = Status::nth(0);
/// Has been activated, or has rallied, in this player turn.
pub(super) const ACTED: Status = Status::nth(1);
/// Has returned fire in this player turn.
pub(super) const REPLIED: Status = Status::nth(2);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct State {
    /// The next is last.
    pub(super) pending: SmallVec<[Step; 4]>,
    pub(super) muster: Muster,
    /// F14: the side has lost its commander or a gun in this player turn.
    pub(super) shaken: BySide<bool>,
}

/// The rows of F10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Attack {
    Shoot,
    Volley,
    Charge,
    ReturnFire,
    ReplyToCharge,
}

impl Attack {
    /// Those that a unit can be activated for.
    pub(super) const ORDERED: [Self; 3] = [Self::Shoot, Self::Volley, Self::Charge];

    /// F12: what the target may answer with.
    pub(super) fn reply(self) -> Option<Self> {
        match self {
            Self::Shoot | Self::Volley => Some(Self::ReturnFire),
            Self::Charge => Some(Self::ReplyToCharge),
            Self::ReturnFire | Self::ReplyToCharge => None,
        }
    }
}

/// One unit's attack on another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Strike {
    pub(super) attacker: PieceId,
    pub(super) attack: Attack,
    pub(super) target: PieceId,
}

impl Strike {
    pub(super) fn reply(self) -> Option<Self> {
        Some(Self { attacker: self.target, attack: self.attack.reply()?, target: self.attacker })
    }
}

/// What a unit is activated to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Order {
    Move(Cell),
    Skirmish(Cell),
    Attack(Attack, PieceId),
    Exit,
}

/// Why a unit tests.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Trial {
    Rally,
    Fire,
    ChargedBy(PieceId),
    Resolve,
}

/// Something that has yet to happen, perhaps after a decision. `rolled` is a die that may be rolled again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "step", rename_all = "kebab-case")]
pub(super) enum Step {
    FailedActivation {
        unit: PieceId,
        order: Order,
        rolled: u8,
    },
    /// Warriors have moved, and now shoot.
    Aim {
        unit: PieceId,
    },
    ShotFromHill {
        strike: Strike,
        rolled: u8,
    },
    Test {
        unit: PieceId,
        trial: Trial,
    },
    FailedTest {
        unit: PieceId,
        trial: Trial,
        rolled: u8,
    },
    Reply {
        strike: Strike,
    },
    EndPlayerTurn,
}

impl Step {
    /// The one unit that it is about.
    pub(super) fn subject(self) -> Option<PieceId> {
        match self {
            Self::FailedActivation { unit, .. }
            | Self::Aim { unit }
            | Self::Test { unit, .. }
            | Self::FailedTest { unit, .. } => Some(unit),
            Self::ShotFromHill { strike, .. } | Self::Reply { strike } => Some(strike.attacker),
            Self::EndPlayerTurn => None,
        }
    }

    pub(super) fn is_part_of_an_attack(self) -> bool {
        match self {
            Self::ShotFromHill { .. } | Self::Reply { .. } => true,
            Self::Test { trial, .. } | Self::FailedTest { trial, .. } => {
                matches!(trial, Trial::Fire | Trial::ChargedBy(_))
            }
            Self::FailedActivation { .. } | Self::Aim { .. } | Self::EndPlayerTurn => false,
        }
    }

    fn fits(self, scenario: &Scenario) -> bool {
        let is_unit = |piece: PieceId| scenario.pieces.get(piece.index()).is_some_and(|setup| setup.role == Role::Unit);
        let is_face = |pips: u8| (1..=6).contains(&pips);
        let order_fits = |order| match order {
            Order::Move(cell) | Order::Skirmish(cell) => scenario.table.contains(cell),
            Order::Attack(_, target) => is_unit(target),
            Order::Exit => true,
        };
        let trial_fits = |trial| if let Trial::ChargedBy(charger) = trial { is_unit(charger) } else { true };
        self.subject().is_none_or(is_unit)
            && match self {
                Self::FailedActivation { order, rolled, .. } => order_fits(order) && is_face(rolled),
                Self::ShotFromHill { strike, rolled } => is_unit(strike.target) && is_face(rolled),
                Self::Test { trial, .. } => trial_fits(trial),
                Self::FailedTest { trial, rolled, .. } => trial_fits(trial) && is_face(rolled),
                Self::Reply { strike } => is_unit(strike.target),
                Self::Aim { .. } | Self::EndPlayerTurn => true,
            }
    }
}

impl State {
    pub(super) fn opening() -> Self {
        Self { pending: SmallVec::new(), muster: Muster::OPENING, shaken: BySide::default() }
    }

    /// Whether everything that it names exists in this scenario, and its steps are within reason.
    pub(super) fn fits(&self, scenario: &Scenario) -> bool {
        let in_attack = self.pending.iter().filter(|step| step.is_part_of_an_attack()).count();
        // Every unit may be waiting to test its resolve before the turn ends; an attack leaves a test and a reply.
        self.pending.len() <= scenario.pieces.len() + 1
            && in_attack <= 2
            && self.pending.iter().skip(1).all(|&step| step != Step::EndPlayerTurn)
            && self.pending.iter().all(|step| step.fits(scenario))
    }
}
