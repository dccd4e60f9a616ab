//! Everything in which the draft and the revision differ: F4, and parts of F9, F10 and F11.

use super::ground::{Cover, Ground};
use super::profile::Profile;
use super::state::Attack;
use crate::scenario::Traits;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Edition {
    Revised,
    Draft,
}

/// F10: how one D6 becomes hits. The steps come in the order of the fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Reckoning {
    pub(super) die_doubled: bool,
    pub(super) divisor: u8,
    pub(super) hits_doubled: bool,
    pub(super) one_fewer: bool,
}

impl Reckoning {
    pub(super) fn hits(self, pips: u8) -> u8 {
        let doubled = |count: u8, is_doubled| if is_doubled { 2 * count } else { count };
        doubled(doubled(pips, self.die_doubled) / self.divisor, self.hits_doubled).saturating_sub(self.one_fewer.into())
    }

    /// The hits for each face from 1 to 6.
    pub(super) fn yields(self) -> [u8; 6] {
        [1, 2, 3, 4, 5, 6].map(|pips| self.hits(pips))
    }
}

/// F4: what bears on a unit's test.
#[derive(Clone, Copy, Debug)]
pub(super) struct Nerve {
    pub(super) hits: u8,
    /// Regulars next to friendly regulars.
    pub(super) supported: bool,
    /// Light infantry or warriors in cover.
    pub(super) sheltered: bool,
}

impl Edition {
    pub(super) const KEY: &str = "edition";
    pub(super) const ALL: [Self; 2] = [Self::Revised, Self::Draft];

    pub(super) fn of(options: &Traits) -> Self {
        Self::ALL.into_iter().find(|edition| options.word(Self::KEY) == Some(edition.word())).unwrap_or(Self::Revised)
    }

    pub(super) fn word(self) -> &'static str {
        match self {
            Self::Revised => "revised",
            Self::Draft => "draft",
        }
    }

    /// F10.
    pub(super) fn reckoning(self, attack: Attack, attacker: &Profile, distance: u16, target: Ground) -> Reckoning {
        let (is_doubled, is_fire) = match attack {
            Attack::Shoot | Attack::ReturnFire => (attacker.heavy, true),
            Attack::Volley => (true, true),
            Attack::Charge => (!target.blunts_a_charge(), false),
            Attack::ReplyToCharge => (false, false),
        };
        let (is_gun, in_cover) = (attacker.is_artillery(), is_fire && target.gives_cover());
        match self {
            Self::Revised => {
                Reckoning { die_doubled: false, divisor: 2, hits_doubled: is_doubled, one_fewer: is_gun && in_cover }
            }
            Self::Draft => {
                let divisor = if is_fire { 2 + u8::from(!is_gun && distance > 1) + u8::from(in_cover) } else { 1 };
                Reckoning { die_doubled: is_doubled, divisor, hits_doubled: false, one_fewer: false }
            }
        }
    }
}

/// The thresholds of an edition.
#[derive(Clone, Copy, Debug)]
pub(super) struct Drill {
    pub(super) edition: Edition,
    /// F11: the hit that eliminates a unit.
    pub(super) strength: u8,
    /// F9.
    pub(super) volley_range: u16,
    /// F4: what a test needs with nothing to help or hinder.
    pub(super) test: u8,
    /// F4: in the draft, a unit with so many hits tests worse.
    pub(super) shaken_at: u8,
    /// F7, in squares.
    pub(super) road_bonus: u8,
}

impl Drill {
    pub(super) fn of(edition: Edition) -> Self {
        let (strength, volley_range, test) = match edition {
            Edition::Revised => (7, 1, 3),
            Edition::Draft => (13, 2, 2),
        };
        Self { edition, strength, volley_range, test, shaken_at: 6, road_bonus: 1 }
    }

    /// F4: the least score that passes the test. With 1 it cannot fail.
    pub(super) fn needs(self, nerve: Nerve) -> u8 {
        let alone = match self.edition {
            Edition::Revised => self.test - u8::from(nerve.sheltered),
            Edition::Draft => self.test + u8::from(nerve.hits >= self.shaken_at),
        };
        alone.saturating_sub(nerve.supported.into()).clamp(1, 6)
    }

    /// F9: how far this unit's fire reaches into this ground.
    pub(super) fn range(self, attack: Attack, shooter: &Profile, target: Ground) -> u16 {
        let is_hidden = self.edition == Edition::Revised && target.gives_cover() || target.cover == Cover::Earthworks;
        match attack {
            _ if is_hidden && !shooter.is_artillery() => shooter.range.min(1),
            Attack::Volley => shooter.range.min(self.volley_range),
            _ => shooter.range,
        }
    }
}
