//! What a Brigadier battle keeps besides its pieces. Saves store these types, so nothing in them is ever renamed.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::numbers::Numbers;
use crate::Side;
use crate::battle::{Muster, Status};
use crate::{Cell, PieceId, Role, Scenario};

/// In the order of the constants below. A scenario may give the first three.
pub(super) const STATUSES: [&str; 8] =
    ["disordered", "column", "moved", "ordered", "brigaded", "winded", "attacked", "commanded"];
pub(super) const DISORDERED: Status = Status::nth(0);
pub(super) const COLUMN: Status = Status::nth(1);
pub(super) const MOVED: Status = Status::nth(2);
/// Has had a pip of its own, which covers a charge as well as a move.
pub(super) const ORDERED: Status = Status::nth(3);
/// Has a free move, from its brigade's order.
pub(super) const BRIGADED: Status = Status::nth(4);
/// Has moved too far to charge.
pub(super) const WINDED: Status = Status::nth(5);
pub(super) const ATTACKED: Status = Status::nth(6);
/// A general who has given his brigade its order this turn.
pub(super) const COMMANDED: Status = Status::nth(7);

/// More than any attack rolls.
const MOST_DICE: u8 = 12;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct State {
    /// The next is last.
    pub(super) pending: SmallVec<[Step; 6]>,
    pub(super) muster: Muster,
    /// B3: this player turn's order die, or 0 before the first.
    pub(super) rolled: u8,
    /// Its pips that are not yet spent.
    pub(super) pips: u8,
}

/// The hits and flags of an attack that its target has yet to cancel or suffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Blow {
    pub(super) unit: PieceId,
    pub(super) hits: u8,
    pub(super) flags: u8,
}

/// Something that has yet to happen, perhaps after a decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "step", rename_all = "kebab-case")]
pub(super) enum Step {
    /// The ground has `cover` more hits or flags to cancel.
    Cancel {
        blow: Blow,
        cover: u8,
    },
    Evade {
        blow: Blow,
    },
    /// `flags` are those that drive it back.
    Retreat {
        unit: PieceId,
        flags: u8,
    },
    /// The general retires if the attack has left him without a unit.
    LeftAlone {
        general: PieceId,
    },
    /// `overrun`: an enemy has entered his cell, so he cannot stay.
    Retire {
        general: PieceId,
        overrun: bool,
    },
    /// The attack is over.
    Victory,
    Pursue {
        unit: PieceId,
        cell: Cell,
    },
    ChargeAgain {
        unit: PieceId,
    },
}

impl Step {
    /// The one piece that it is about.
    pub(super) fn subject(self) -> Option<PieceId> {
        match self {
            Self::Cancel { blow, .. } | Self::Evade { blow } => Some(blow.unit),
            Self::Retreat { unit, .. } | Self::Pursue { unit, .. } | Self::ChargeAgain { unit } => Some(unit),
            Self::LeftAlone { general } | Self::Retire { general, .. } => Some(general),
            Self::Victory => None,
        }
    }

    fn fits(self, scenario: &Scenario) -> bool {
        let role = if matches!(self, Self::LeftAlone { .. } | Self::Retire { .. }) { Role::Leader } else { Role::Unit };
        let has_the_role = |piece: PieceId| scenario.pieces.get(piece.index()).is_some_and(|setup| setup.role == role);
        self.subject().is_none_or(has_the_role)
            && match self {
                Self::Cancel { blow, cover } => blow.hits.max(blow.flags).max(cover) <= MOST_DICE,
                Self::Evade { blow } => blow.hits.max(blow.flags) <= MOST_DICE,
                Self::Retreat { flags, .. } => (1..=MOST_DICE).contains(&flags),
                Self::Pursue { cell, .. } => scenario.table.contains(cell),
                _ => true,
            }
    }
}

impl State {
    pub(super) fn opening() -> Self {
        Self { pending: SmallVec::new(), muster: Muster::OPENING, rolled: 0, pips: 0 }
    }

    /// Whether everything that it names exists in this scenario, and its counts are within reason.
    pub(super) fn fits(&self, scenario: &Scenario) -> bool {
        // Every general may have been overrun at once, and an attack adds a few steps of its own.
        let steps_fit =
            self.pending.len() <= scenario.pieces.len() + 8 && self.pending.iter().all(|step| step.fits(scenario));
        let extra = Side::BOTH.map(|side| Numbers::of(scenario, side).extra_orders).into_iter().fold(0, u8::max);
        self.rolled <= 6 && self.pips <= self.rolled + extra && steps_fit
    }
}
