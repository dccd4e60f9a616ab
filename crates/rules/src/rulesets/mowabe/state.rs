//! What a Mowabe battle keeps besides its pieces. Saves store these types, so nothing in them is ever renamed.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::profile::Grade;
use crate::battle::Status;
use crate::{BySide, Cell, PieceId, Scenario, Side};

/// In the order of the constants below. A scenario may give the first three.
pub(super) const STATUSES: [&str; 8] =
    ["moved", "set-up", "landed", "refuelling", "ordered", "halted", "spent", "fired"];
pub(super) const MOVED: Status = Status::nth(0);
pub(super) const SET_UP: Status = Status::nth(1);
/// Only tells how a scenario's aeroplane starts; after that its place does.
pub(super) const LANDED: Status = Status::nth(2);
/// Has had the first of its two turns of refuelling.
pub(super) const REFUELLING: Status = Status::nth(3);
pub(super) const ORDERED: Status = Status::nth(4);
/// May not move again this turn.
pub(super) const HALTED: Status = Status::nth(5);
/// May not battle again this turn.
pub(super) const SPENT: Status = Status::nth(6);
/// Has made the first of a volley's two attacks.
pub(super) const FIRED: Status = Status::nth(7);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct State {
    /// The next is last.
    pub(super) pending: SmallVec<[Step; 8]>,
    pub(super) phase: Phase,
    pub(super) orders: Orders,
    pub(super) tokens: BySide<u16>,
    /// Passes left in deployment (M5).
    pub(super) passes: BySide<u16>,
    /// Who plays first in every turn.
    pub(super) first: Side,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Phase {
    Deploy,
    Move,
    Battle,
    Arrive,
}

/// M8: this player turn's orders.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Orders {
    pub(super) scope: Scope,
    /// The command dice.
    pub(super) dice: SmallVec<[u8; 8]>,
    pub(super) given: u16,
    pub(super) left: u16,
}

/// M9: who may be ordered.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Scope {
    #[default]
    Any,
    /// One connected group of these, by where each stood when the dice were rolled.
    Group(Vec<(PieceId, Cell)>),
    Grade(Grade),
    /// One unit, with one more die.
    Inspired,
    Volley,
    /// The double fitted no unit.
    Fallback,
}

/// Something that has yet to happen, perhaps after a decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "step", rename_all = "kebab-case")]
pub(super) enum Step {
    Begin,
    Pick {
        side: Side,
    },
    StartDeployment,
    Deploy {
        side: Side,
    },
    Arrive {
        piece: PieceId,
    },
    NextTurn,
    VehicleHits {
        vehicle: PieceId,
        hits: u8,
    },
    Risk {
        officer: PieceId,
        melee: bool,
    },
    /// `hurts`: the attack was of a kind that can hit the unit (M22).
    Flags {
        unit: PieceId,
        flags: u8,
        hurts: bool,
    },
    Retreat {
        unit: PieceId,
        hexes: u8,
        hurts: bool,
    },
    /// The officer falls back if his unit has been destroyed.
    Orphan {
        officer: PieceId,
        unit: PieceId,
    },
    FallBack {
        officer: PieceId,
    },
    BattleBack {
        defender: PieceId,
        cell: Cell,
        attacker: PieceId,
    },
    /// The attack is over.
    Victory,
    FollowUp {
        unit: PieceId,
        cell: Cell,
    },
    /// Cavalry's second battle.
    Pursue {
        unit: PieceId,
    },
}

impl State {
    pub(super) fn opening() -> Self {
        Self {
            pending: [Step::Begin].into_iter().collect(),
            phase: Phase::Deploy,
            orders: Orders::default(),
            tokens: BySide::default(),
            passes: BySide::default(),
            first: Side::First,
        }
    }

    /// Whether everything that it names exists in this scenario, and its counts are within reason.
    pub(super) fn fits(&self, scenario: &Scenario) -> bool {
        let exists = |piece: PieceId| piece.index() < scenario.pieces.len();
        let stands = |piece, cell| exists(piece) && scenario.table.contains(cell);
        let step_fits = |step: &Step| match *step {
            Step::Begin
            | Step::Pick { .. }
            | Step::StartDeployment
            | Step::Deploy { .. }
            | Step::NextTurn
            | Step::Victory => true,
            Step::Arrive { piece } | Step::Pursue { unit: piece } => exists(piece),
            Step::Risk { officer, .. } | Step::FallBack { officer } => exists(officer),
            Step::VehicleHits { vehicle: unit, hits: count }
            | Step::Flags { unit, flags: count, .. }
            | Step::Retreat { unit, hexes: count, .. } => exists(unit) && (1..=12).contains(&count),
            Step::Orphan { officer, unit } => exists(officer) && exists(unit),
            Step::BattleBack { defender, cell, attacker } => stands(defender, cell) && exists(attacker),
            Step::FollowUp { unit, cell } => stands(unit, cell),
        };
        let group_fits = match &self.orders.scope {
            Scope::Group(ranks) => {
                let hexes: BTreeSet<_> = ranks.iter().map(|&(_, cell)| cell).collect();
                self.orders.left <= 6
                    && hexes.len() == ranks.len()
                    && ranks.iter().all(|&(piece, cell)| stands(piece, cell))
            }
            _ => true,
        };
        let tokens_fit = self.tokens.0.iter().all(|&tokens| usize::from(tokens) <= scenario.pieces.len());
        let dice_fit = self.orders.dice.iter().all(|pips| (1..=3).contains(pips));
        // Every piece may be waiting to arrive, and an attack adds a few steps of its own.
        let steps_fit = self.pending.len() <= scenario.pieces.len() + 16 && self.pending.iter().all(step_fits);
        group_fits && tokens_fit && dice_fit && steps_fit
    }
}
