//! What a battle keeps besides its pieces. Saves store these types, so nothing in them is ever renamed.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::placing::Ambush;
use super::{combat, places};
use crate::battle::{Field, Status};

/// In the order of the constants below.
pub(super) const STATUSES: [&str; 1] = ["moved"];
/// Has moved in this bound.
pub(super) const MOVED: Status = Status::nth(0);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct State {
    pub(super) stage: Stage,
    pub(super) pips: Pips,
    pub(super) ambush: Option<Ambush>,
    /// What is left of the combat under way. The next is last. No step asks a player, so none is ever saved.
    pub(super) pending: SmallVec<[combat::Step; 4]>,
    pub(super) combat: combat::State,
    pub(super) places: places::State,
}

/// Each belongs to the active side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Stage {
    #[default]
    Begin,
    Deploying,
    Moving,
    /// Shooting, and then close combat.
    Combat,
    /// A bound that is only supposed, in which any move or attack may come next.
    Supposed,
}

/// C8.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Pips {
    /// 0 before the first bound.
    pub(super) rolled: u8,
    pub(super) left: u8,
}

impl State {
    /// Whether everything that it names exists in this field.
    pub(super) fn fits(&self, field: &Field) -> bool {
        self.pips.left <= self.pips.rolled.saturating_add(super::Numbers::of(&field.scenario, field.active).extra_pips)
            && self.pips.rolled <= 6
            && self.pending.is_empty()
            && self.combat.fits(field)
            && self.places.fits(field)
    }
}
