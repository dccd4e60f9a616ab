//! A war's history, and the battles in it. Saves store these types, so nothing in them is ever renamed.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::deeds::positions;
use super::save::{as_source, as_text};
use super::{Attack, BattleResult, Front};
use crate::{BySide, Effort, PieceId, Scenario, Side};

/// One battle or pass, and where it left the war.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Chapter {
    pub episode: Episode,
    pub(super) after: Situation,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Episode {
    /// W3: the side could have attacked, and did not.
    Pass(Side),
    #[non_exhaustive]
    Battle { fixture: Fixture, result: BattleResult },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Situation {
    Opinion(BySide<u8>),
    Front(Front),
}

/// What kind of battle it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Occasion {
    Small,
    Pitched,
    /// This side is retreating.
    Rearguard(Side),
    Attack(Attack),
}

/// A battle that a campaign has arranged.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Fixture {
    /// Among the war's battles, from 1.
    pub number: u16,
    pub occasion: Occasion,
    /// Why it is of that kind, in a sentence or two.
    pub why: String,
    /// What it is remembered by, as written within a sentence.
    pub place: String,
    /// For its dice, if it is played as a [`Game`](crate::Game).
    #[serde(with = "as_text")]
    pub seed: u64,
    #[serde(with = "as_source")]
    pub scenario: Arc<Scenario>,
    /// In a press campaign: the days since the war began, and who led each army.
    pub(super) day: u16,
    pub(super) commanders: BySide<Option<String>>,
}

impl Chapter {
    /// None for a pass.
    pub fn battle(&self) -> Option<(&Fixture, &BattleResult)> {
        if let Episode::Battle { fixture, result } = &self.episode { Some((fixture, result)) } else { None }
    }
}

impl Occasion {
    /// "small engagement", "all-out attack".
    pub fn name(self) -> &'static str {
        match self {
            Self::Small => "small engagement",
            Self::Pitched => "pitched battle",
            Self::Rearguard(_) => "rearguard action",
            Self::Attack(Attack { effort: Effort::Limited, .. }) => "limited attack",
            Self::Attack(_) => "all-out attack",
        }
    }
}

/// What a form for the result needs.
impl Fixture {
    /// Those of a side's pieces that count as units.
    pub fn units(&self, side: Side) -> Vec<PieceId> {
        self.scenario.sides[side].pieces().filter(|&piece| self.scenario.piece(piece).counts).collect()
    }

    /// P4: the units whose charges are deeds.
    pub fn cavalry(&self, side: Side) -> Vec<PieceId> {
        let is_cavalry = |&unit: &PieceId| self.scenario.rules.cavalry.contains(&self.scenario.piece(unit).kind);
        self.units(side).into_iter().filter(is_cavalry).collect()
    }

    /// P4: the names of the places that can be taken or defended.
    pub fn positions(&self) -> Vec<&str> {
        positions(&self.scenario).into_iter().map(|position| position.name).collect()
    }

    /// Whether it can end without a winner.
    pub fn allows_a_draw(&self) -> bool {
        matches!(self.occasion, Occasion::Small | Occasion::Pitched) && self.scenario.winner_at_limit.is_none()
    }
}
