//! C14: what becomes of the loser, as data.

use serde::{Deserialize, Serialize};

use crate::rulesets::colonial::profile::{Profile, Troops};

/// How badly a combat was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Defeat {
    Beaten,
    Doubled,
}

impl Defeat {
    pub(super) const BOTH: [Self; 2] = [Self::Beaten, Self::Doubled];

    /// Which of two totals loses, and how badly. None for a tie.
    pub(super) fn between([one, other]: [i16; 2]) -> Option<(usize, Self)> {
        let defeat = if 2 * one.min(other) <= one.max(other) { Self::Doubled } else { Self::Beaten };
        (one != other).then_some((usize::from(other < one), defeat))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::rulesets::colonial) enum Effect {
    Holds,
    Recoils,
    Flees,
    FleesTheTable,
    Destroyed,
    /// Only denizens do (C18).
    Surrenders,
}

impl Effect {
    pub(super) fn words(self) -> &'static str {
        match self {
            Self::Holds => "holds",
            Self::Recoils => "recoils",
            Self::Flees => "flees",
            Self::FleesTheTable => "flees off the table",
            Self::Destroyed => "is destroyed",
            Self::Surrenders => "surrenders",
        }
    }
}

/// How a loser stands toward the winner.
#[derive(Clone, Copy, Debug)]
pub(super) struct Plight {
    pub(super) winner: &'static Profile,
    pub(super) is_in_contact: bool,
    /// It moved into contact with the winner in this bound.
    pub(super) has_charged: bool,
    pub(super) is_in_bad_going: bool,
    /// Neither of them is in going that is bad for the winner.
    pub(super) suits_the_winner: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Cause {
    By(Troops),
    ByAnythingInContact,
    ByMountedInContact,
    ByCavalryOnGoodGoing,
    ByHeavyCavalryOnGoodGoing,
    AfterCharging(Troops),
    InBadGoing,
}

impl Cause {
    fn applies(self, plight: &Plight) -> bool {
        let winner = plight.winner;
        match self {
            Self::By(troops) => winner.troops == troops,
            Self::ByAnythingInContact => plight.is_in_contact,
            Self::ByMountedInContact => plight.is_in_contact && winner.is_mounted(),
            Self::ByCavalryOnGoodGoing => plight.suits_the_winner && winner.is_cavalry(),
            Self::ByHeavyCavalryOnGoodGoing => plight.suits_the_winner && winner.troops == Troops::HeavyCavalry,
            Self::AfterCharging(troops) => plight.has_charged && winner.troops == troops,
            Self::InBadGoing => plight.is_in_bad_going,
        }
    }
}

/// The losers; what befalls them for any of these causes; and what befalls them otherwise.
pub(super) struct Row(pub(super) &'static [Troops], pub(super) Effect, pub(super) &'static [Cause], pub(super) Effect);

#[rustfmt::skip]
pub(super) const BEATEN: &[Row] = {
    use {Cause::*, Effect::*, Troops::*};
    &[
        Row(&[Artillery], Destroyed, &[ByAnythingInContact], Holds),
        Row(&[Rifles], Destroyed, &[ByMountedInContact], Recoils),
        Row(&[Skirmishers], Destroyed, &[ByCavalryOnGoodGoing], Recoils),
        Row(&[Lurkers], Destroyed, &[], FleesTheTable),
        Row(&[HeavyCavalry], Destroyed, &[By(Elephants), AfterCharging(Rifles), AfterCharging(Artillery), InBadGoing], Recoils),
        Row(&[Cavalry, Camelry, General, Transport], Destroyed, &[InBadGoing], Recoils),
        Row(&[Blades], Destroyed, &[By(Warband)], Recoils),
        Row(&[Spears, Horde], Destroyed, &[ByHeavyCavalryOnGoodGoing, By(Warband)], Recoils),
        Row(&[Warband], Destroyed, &[ByHeavyCavalryOnGoodGoing, By(Elephants)], Recoils),
        Row(&[Elephants], Flees, &[By(Artillery)], Recoils),
        Row(&[Camp, Denizens], Destroyed, &[ByAnythingInContact, By(Artillery)], Holds),
    ]
};

pub(super) const DOUBLED: &[Row] = {
    use {Cause::*, Effect::*, Troops::*};
    &[Row(&[Skirmishers], Destroyed, &[ByCavalryOnGoodGoing, By(Rifles), By(Skirmishers)], Flees)]
};

impl Plight {
    /// A loser with no row is destroyed.
    pub(super) fn effect(&self, loser: Troops, defeat: Defeat) -> Effect {
        let table = if defeat == Defeat::Doubled { DOUBLED } else { BEATEN };
        table.iter().find(|row| row.0.contains(&loser)).map_or(
            Effect::Destroyed,
            |&Row(_, worst, causes, otherwise)| {
                if causes.iter().any(|cause| cause.applies(self)) { worst } else { otherwise }
            },
        )
    }
}
