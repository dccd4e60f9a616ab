//! F1 and F2: the types of piece. A score is the least that activates on a D6.

use super::numbers::Numbers;
use super::state::Attack;
use crate::{PieceSetup, Role, Scenario};

/// How far a move may go, and the score that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pace {
    pub(super) squares: u8,
    pub(super) needs: u8,
}

#[inline]
const fn pace(squares: u8, needs: u8) -> Option<Pace> {
    Some(Pace { squares, needs })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Class {
    /// Grenadiers and line.
    Regulars,
    /// Light infantry and warriors.
    Woodsmen,
    Artillery,
    Commander,
    Captain,
}

#[derive(Clone, Debug)]
pub(super) struct Profile {
    pub(super) word: &'static str,
    pub(super) name: &'static str,
    pub(super) look: &'static str,
    pub(super) class: Class,
    pub(super) in_the_open: Option<Pace>,
    pub(super) into_difficult: Option<Pace>,
    pub(super) shoot: Option<u8>,
    pub(super) volley: Option<u8>,
    pub(super) charge: Option<u8>,
    /// To move one square and shoot.
    pub(super) skirmish: Option<u8>,
    /// F9.
    pub(super) range: u16,
    /// F10: its shots count double.
    pub(super) heavy: bool,
    /// Only house rules give any.
    pub(super) extra_hits: u8,
}

const CAPTAIN: Profile = Profile {
    word: "captain",
    name: "Captain",
    look: "captain",
    class: Class::Captain,
    in_the_open: None,
    into_difficult: None,
    shoot: None,
    volley: None,
    charge: None,
    skirmish: None,
    range: 0,
    heavy: false,
    extra_hits: 0,
};

const LINE: Profile = Profile {
    word: "line",
    name: "Line infantry",
    look: "regulars",
    class: Class::Regulars,
    in_the_open: pace(1, 2),
    into_difficult: pace(1, 3),
    shoot: Some(2),
    volley: Some(3),
    charge: Some(3),
    range: 2,
    ..CAPTAIN
};

pub(super) static PROFILES: [Profile; 8] = [
    Profile { word: "grenadiers", name: "Grenadiers", look: "grenadiers", charge: Some(2), ..LINE },
    LINE,
    Profile {
        word: "light",
        name: "Light infantry",
        look: "rangers",
        class: Class::Woodsmen,
        in_the_open: pace(2, 2),
        into_difficult: pace(1, 2),
        volley: None,
        charge: Some(4),
        ..LINE
    },
    Profile {
        word: "warriors",
        name: "Warriors",
        look: "warriors",
        class: Class::Woodsmen,
        in_the_open: pace(2, 2),
        into_difficult: pace(2, 2),
        shoot: Some(3),
        volley: None,
        charge: None,
        skirmish: Some(4),
        ..LINE
    },
    Profile {
        word: "light-artillery",
        name: "Light artillery",
        look: "light-cannon",
        class: Class::Artillery,
        in_the_open: pace(1, 4),
        into_difficult: pace(1, 4),
        shoot: Some(3),
        range: 4,
        ..CAPTAIN
    },
    Profile {
        word: "medium-artillery",
        name: "Medium artillery",
        look: "medium-cannon",
        class: Class::Artillery,
        shoot: Some(4),
        range: 4,
        heavy: true,
        ..CAPTAIN
    },
    Profile { word: "commander", name: "Commander", look: "commander", class: Class::Commander, ..CAPTAIN },
    CAPTAIN,
];

impl Profile {
    pub(super) fn of(scenario: &Scenario, setup: &PieceSetup) -> &'static Self {
        Numbers::of(scenario, setup.side).profile(setup.kind)
    }

    #[inline]
    pub(super) fn is_leader(&self) -> bool {
        matches!(self.class, Class::Commander | Class::Captain)
    }

    #[inline]
    pub(super) fn is_regular(&self) -> bool {
        self.class == Class::Regulars
    }

    #[inline]
    pub(super) fn is_artillery(&self) -> bool {
        self.class == Class::Artillery
    }

    pub(super) fn role(&self) -> Role {
        if self.is_leader() { Role::Leader } else { Role::Unit }
    }

    /// F7: regulars and guns go further by road.
    pub(super) fn gains_by_road(&self) -> bool {
        self.in_the_open.is_some() && (self.is_regular() || self.is_artillery())
    }

    /// F1, F7: its move over such ground, with what a road adds for those that gain by it. None if it has none.
    #[inline]
    pub(super) fn pace(&self, is_difficult: bool, road_bonus: u8) -> Option<Pace> {
        let pace = if is_difficult { self.into_difficult } else { self.in_the_open }?;
        let squares = pace.squares.min(self.in_the_open?.squares) + road_bonus * u8::from(self.gains_by_road());
        Some(Pace { squares, ..pace })
    }

    /// None if it can never be activated for this attack.
    #[inline]
    pub(super) fn needs_to(&self, attack: Attack) -> Option<u8> {
        match attack {
            Attack::Shoot => self.shoot,
            Attack::Volley => self.volley,
            Attack::Charge => self.charge,
            Attack::ReturnFire | Attack::ReplyToCharge => None,
        }
    }
}
