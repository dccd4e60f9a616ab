//! What a battle keeps besides its pieces. Saves store these types, so nothing in them is ever renamed.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::ground::MINEFIELD;
use crate::battle::{Field, Status};
use crate::{BySide, Cell, PieceId, Place, Scenario, Side};

/// In the order of the constants below.
pub(super) const STATUSES: [&str; 3] = ["disrupted", "moved", "acted"];
pub(super) const DISRUPTED: Status = Status::nth(0);
/// Has moved in this player turn.
pub(super) const MOVED: Status = Status::nth(1);
/// Has fired, or rolled for a sortie, in this player turn.
pub(super) const FIRED: Status = Status::nth(2);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct State {
    pub(super) stage: Stage,
    pub(super) reserves: BySide<Reserves>,
    pub(super) mines: SmallVec<[Cell; 8]>,
    /// What is left of a reorganisation. The next is last.
    pub(super) pending: SmallVec<[Step; 4]>,
}

/// Each belongs to the active side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Stage {
    Begin,
    Deploying,
    Mining,
    /// So many of the reserves have been given their places in the queue.
    Ordering(u16),
    Arriving,
    Moving,
    Firing,
    Reorganising,
}

/// W7.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Reserves {
    /// The next is first.
    pub(super) queue: SmallVec<[PieceId; 16]>,
    /// How many of the first have joined the waiting batch.
    pub(super) waiting: u16,
}

/// W13.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "step", rename_all = "kebab-case")]
pub(super) enum Step {
    /// `helped`: a friend in good order was next to it when the phase began.
    Recover {
        unit: PieceId,
        helped: bool,
    },
    Retire {
        unit: PieceId,
    },
}

impl State {
    pub(super) fn opening(scenario: &Scenario) -> Self {
        let is_mined = |&cell: &Cell| scenario.features_at(cell).any(|feature| feature.kind.look == MINEFIELD);
        let mines = scenario.table.cells().filter(is_mined).collect();
        Self { stage: Stage::Begin, reserves: BySide::default(), mines, pending: SmallVec::new() }
    }

    /// Whether everything that it names exists in this field, and is where it should be.
    pub(super) fn fits(&self, field: &Field) -> bool {
        let is_of = |side: Side, piece: PieceId| field.army(side).any(|own| own == piece);
        let reserves_fit = |side: Side| {
            let Reserves { queue, waiting } = &self.reserves[side];
            let is_held_back = |(index, &unit): (usize, &PieceId)| {
                is_of(side, unit) && field[unit].place == Place::Absent && !queue[..index].contains(&unit)
            };
            usize::from(*waiting) <= queue.len() && queue.iter().enumerate().all(is_held_back)
        };
        let step_fits = |&(Step::Recover { unit, .. } | Step::Retire { unit }): &Step| is_of(field.active, unit);
        Side::BOTH.into_iter().all(reserves_fit)
            && self.mines.iter().all(|&cell| field.table().contains(cell))
            && self.pending.len() <= field.scenario.pieces.len()
            && self.pending.iter().all(step_fits)
    }
}
