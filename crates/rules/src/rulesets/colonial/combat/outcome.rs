//! C14: what becomes of the loser, as data.

use std::array;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::rulesets::colonial::profile::{Profile, Troops};

/// How badly a combat was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Defeat {
    Beaten,
    Doubled,
}

/// The factors that are tabled: so many, from the least.
const USUAL_FACTORS: usize = 16;
const LEAST_USUAL: i8 = -4;

/// For each defeat, the loser's factor and the winner's.
static FALLS: LazyLock<[[[u8; USUAL_FACTORS]; USUAL_FACTORS]; 2]> = LazyLock::new(|| {
    let factor = |nth: usize| LEAST_USUAL + nth as i8;
    Defeat::BOTH
        .map(|defeat| array::from_fn(|own| array::from_fn(|other| defeat.count_falls([own, other].map(factor)))))
});

impl Defeat {
    pub(super) const BOTH: [Self; 2] = [Self::Beaten, Self::Doubled];

    /// Which of two totals loses, and how badly. None for a tie.
    pub(super) fn between([one, other]: [i16; 2]) -> Option<(usize, Self)> {
        let defeat = if 2 * one.min(other) <= one.max(other) { Self::Doubled } else { Self::Beaten };
        (one != other).then_some((usize::from(other < one), defeat))
    }

    /// Of the 36 falls of the dice, how many bring this on the first of two who add these factors.
    pub(super) fn falls(self, factors: [i8; 2]) -> u8 {
        let [own, other] = factors.map(|factor| usize::from(factor.wrapping_sub(LEAST_USUAL).cast_unsigned()));
        let tabled = FALLS[self as usize].get(own).and_then(|row| row.get(other));
        tabled.copied().unwrap_or_else(|| self.count_falls(factors))
    }

    fn count_falls(self, factors: [i8; 2]) -> u8 {
        let [own, other] = factors.map(i16::from);
        let totals = (1..=6).flat_map(|pips| (1..=6).map(move |others| [own + pips, other + others]));
        totals.filter(|&totals| Self::between(totals) == Some((0, self))).count() as u8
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
