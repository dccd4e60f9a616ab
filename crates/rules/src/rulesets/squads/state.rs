//! What a battle keeps besides its pieces. Saves store these types, so nothing in them is ever renamed.
//!
//! A piece's gauge has a bit for each weapon after the first, which is set when its bearer has fallen.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::battle::{Muster, Status};
use crate::{PieceId, Pose, Scenario};

/// In the order of the constants below.
pub(super) const STATUSES: [&str; 3] = ["acted", "tested", "leaderless"];
pub(super) const ACTED: Status = Status::nth(0);
/// Q4: has taken its one test of morale.
pub(super) const TESTED: Status = Status::nth(1);
pub(super) const LEADERLESS: Status = Status::nth(2);

/// A round of an assault leaves two picks, what follows it, and the count of losses.
const MOST_STEPS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct State {
    /// The next is last.
    pub(super) pending: SmallVec<[Step; MOST_STEPS]>,
    pub(super) muster: Muster,
    /// Of the unit that rolled last in this player turn.
    pub(super) activation: Option<Activation>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Activation {
    pub(super) unit: PieceId,
    /// Those that are not yet spent.
    pub(super) actions: u8,
    pub(super) has_attacked: bool,
    /// Two dice failed, so no other unit may roll.
    pub(super) is_last: bool,
}

/// One unit's shot or blow at another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Strike {
    pub(super) attacker: PieceId,
    pub(super) target: PieceId,
    /// It is intensive fire, or a powerful attack.
    pub(super) all_out: bool,
}

impl Strike {
    pub(super) fn reply(self) -> Self {
        Self { attacker: self.target, target: self.attacker, all_out: false }
    }
}

/// Q8: figures have fallen, and it is not yet known who they were.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Pick {
    pub(super) by: PieceId,
    pub(super) victim: PieceId,
    pub(super) fallen: u8,
    /// How many of them may be picked.
    pub(super) sixes: u8,
    /// How many of the victim's specialists have been passed over.
    pub(super) spared: u8,
}

/// Something that has yet to happen, perhaps after a decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "step", rename_all = "kebab-case")]
pub(super) enum Step {
    Pick(Pick),
    Reply(Strike),
    /// The next round of an assault.
    Assault(Strike),
    /// The loser of an assault retires, if he is alive. If he was its target, the winner takes his place.
    Retire {
        loser: PieceId,
        winner: PieceId,
        from: Pose,
        was_target: bool,
    },
    CountLosses,
}

impl State {
    pub(super) fn opening() -> Self {
        Self { pending: SmallVec::new(), muster: Muster::OPENING, activation: None }
    }

    /// Whether everything that it names exists in this scenario, and its steps are within reason.
    pub(super) fn fits(&self, scenario: &Scenario) -> bool {
        let side = |unit: PieceId| scenario.pieces.get(unit.index()).map(|setup| setup.side);
        let are_enemies = |one, other| side(one).is_some_and(|own| side(other) == Some(own.enemy()));
        let fits = |step: &Step| match *step {
            Step::Pick(pick) => are_enemies(pick.by, pick.victim) && pick.sixes <= pick.fallen,
            Step::Reply(strike) | Step::Assault(strike) => are_enemies(strike.attacker, strike.target),
            Step::Retire { loser, winner, .. } => are_enemies(loser, winner),
            Step::CountLosses => true,
        };
        self.pending.len() <= MOST_STEPS
            && self.pending.iter().all(fits)
            && self.activation.is_none_or(|activation| side(activation.unit).is_some() && activation.actions <= 3)
    }
}
