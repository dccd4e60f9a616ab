//! What a Scailand battle keeps besides its pieces. Saves store these types, so nothing in them is ever renamed.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::battle::{Muster, Status};
use crate::{BySide, PieceId, Scenario, Side};

/// In the order of the constants below. A scenario may give the first two.
pub(super) const STATUSES: [&str; 6] = ["disorganised", "moved", "attacked", "bogged-down", "delayed", "flanking"];
pub(super) const DISORGANISED: Status = Status::nth(0);
pub(super) const MOVED: Status = Status::nth(1);
pub(super) const ATTACKED: Status = Status::nth(2);
pub(super) const BOGGED_DOWN: Status = Status::nth(3);
pub(super) const DELAYED: Status = Status::nth(4);
/// On a flank march, until it enters the table.
pub(super) const FLANKING: Status = Status::nth(5);

/// More than any battle has pending.
const MOST_STEPS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct State {
    /// The next is last.
    pub(super) pending: SmallVec<[Step; 4]>,
    pub(super) muster: Muster,
    pub(super) phase: Phase,
    /// S8: where each side's flank march is bound. It is a secret until the units arrive.
    pub(super) flanks: BySide<Option<Flank>>,
    /// S10: how many more units of the pursuer's column may come onto the table.
    pub(super) entries: u8,
}

/// S2, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Phase {
    Move,
    Shoot,
    Charge,
}

impl Phase {
    pub(super) const ALL: [Self; 3] = [Self::Move, Self::Shoot, Self::Charge];
    pub(super) const WORDS: [&str; 3] = ["move", "shoot", "charge"];
}

/// As the side sees it from its own edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Flank {
    Left,
    Right,
}

/// Something that has yet to happen, perhaps after a decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "step", rename_all = "kebab-case")]
pub(super) enum Step {
    /// S8: the side rolls for its march to the field.
    Approach {
        side: Side,
    },
    /// It has `left` more units to send round the flank.
    Detach {
        side: Side,
        left: u8,
    },
    ChooseFlank {
        side: Side,
    },
    /// S3: the unit has rolled, and is to move. `brisk`: it rolled 4 or more.
    March {
        unit: PieceId,
        brisk: bool,
    },
    /// S6: the unit suffers these hits, or one fewer if it retires.
    Suffer {
        unit: PieceId,
        hits: u8,
        attacker: PieceId,
    },
    /// S5: the charger falls back if its target has held.
    Rebound {
        charger: PieceId,
        target: PieceId,
    },
}

impl Step {
    fn fits(self, scenario: &Scenario) -> bool {
        let exists = |piece: PieceId| piece.index() < scenario.pieces.len();
        match self {
            Self::Approach { .. } | Self::ChooseFlank { .. } => true,
            Self::Detach { left, .. } => left > 0,
            Self::March { unit, .. } => exists(unit),
            Self::Suffer { unit, hits, attacker } => exists(unit) && exists(attacker) && hits > 0,
            Self::Rebound { charger, target } => exists(charger) && exists(target),
        }
    }
}

impl State {
    pub(super) fn opening(entries: u8) -> Self {
        Self {
            pending: SmallVec::new(),
            muster: Muster::OPENING,
            phase: Phase::Move,
            flanks: BySide::default(),
            entries,
        }
    }

    /// Whether everything that it names exists in this scenario, and its counts are within reason.
    pub(super) fn fits(&self, scenario: &Scenario) -> bool {
        self.pending.len() <= MOST_STEPS && self.pending.iter().all(|step| step.fits(scenario))
    }
}
