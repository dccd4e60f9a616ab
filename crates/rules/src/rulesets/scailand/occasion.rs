//! S8 to S10: the kind of battle that a scenario asks for, and the terms that follow from it.

use super::numbers::Numbers;
use crate::{Edge, Goal, Objective, PieceSetup, Scenario, Side};

const PITCHED_FORCE: u8 = 10;
pub(super) const SMALL_FORCE: u8 = 6;
const PURSUING_FORCE: u8 = 10;
const REARGUARD_FORCE: u8 = 5;
/// S10: the pursuer's units that start on the table.
pub(super) const VANGUARD: usize = 4;
/// S10: the units that the pursuer must take off the table.
const BREAKTHROUGH: u16 = 5;
/// S10: the losses that break a rearguard.
const REARGUARD_BREAKS: u16 = 4;
const REARGUARD_TURNS: u16 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Occasion {
    /// The scenario names no kind, and has what forces it likes.
    Ordinary,
    Pitched,
    Small,
    Rearguard {
        pursuer: Side,
    },
}

impl Occasion {
    pub(super) const KEY: &str = "battle";
    pub(super) const WORDS: [&str; 3] = ["pitched", "small", "rearguard"];
    /// The option that gives the rearguard's edge. Without it the rearguard is the smaller force, or else the second.
    pub(super) const REARGUARD_KEY: &str = "rearguard";

    pub(super) fn of(scenario: &Scenario) -> Self {
        let scenario = scenario.before_the_umpire();
        let is_named = |&side: &Side| scenario.options.word(Self::REARGUARD_KEY) == Some(edge(scenario, side).word());
        let is_first_smaller = scenario.force(Side::First) < scenario.force(Side::Second);
        let smaller = if is_first_smaller { Side::First } else { Side::Second };
        let pursuer = Side::BOTH.into_iter().find(is_named).unwrap_or(smaller).enemy();
        let mut kinds = [Self::Pitched, Self::Small, Self::Rearguard { pursuer }].into_iter();
        kinds.find(|kind| kind.word() == scenario.options.word(Self::KEY)).unwrap_or(Self::Ordinary)
    }

    pub(super) fn word(self) -> Option<&'static str> {
        let [pitched, small, rearguard] = Self::WORDS;
        match self {
            Self::Ordinary => None,
            Self::Pitched => Some(pitched),
            Self::Small => Some(small),
            Self::Rearguard { .. } => Some(rearguard),
        }
    }

    pub(super) fn pursuer(self) -> Option<Side> {
        if let Self::Rearguard { pursuer } = self { Some(pursuer) } else { None }
    }

    /// The units that it gives a side, and the rule that says so.
    pub(super) fn force(self, side: Side) -> Option<(u8, &'static str)> {
        match self {
            Self::Ordinary => None,
            Self::Pitched => Some((PITCHED_FORCE, "S8")),
            Self::Small => Some((SMALL_FORCE, "S9")),
            Self::Rearguard { pursuer } if pursuer == side => Some((PURSUING_FORCE, "S10")),
            Self::Rearguard { .. } => Some((REARGUARD_FORCE, "S10")),
        }
    }

    /// How many units a side must destroy to win, of those that the enemy has brought.
    pub(super) fn needed_by(self, scenario: &Scenario, side: Side, brought: u16) -> u16 {
        match self.pursuer() {
            None => Numbers::of(scenario, side).victory.of(brought),
            Some(pursuer) if pursuer == side => REARGUARD_BREAKS.min(brought),
            Some(_) => brought,
        }
    }

    pub(super) fn rule_of_victory(self) -> &'static str {
        if self.pursuer().is_some() { "S10" } else { "S7" }
    }

    /// S10: how many of the pursuer's column may deploy, besides the units that the scenario starts itself.
    pub(super) fn vanguard(self, scenario: &Scenario) -> u8 {
        let starts = |unit: &&PieceSetup| unit.starts_at().is_some() || unit.arrives == Some(1);
        let started = |side| scenario.pieces.iter().filter(|unit| unit.side == side).filter(starts).count();
        self.pursuer().map_or(0, |pursuer| VANGUARD.saturating_sub(started(pursuer)) as u8)
    }
}

fn edge(scenario: &Scenario, side: Side) -> Edge {
    scenario.sides[side].edge
}

/// S10: the limit, the pursuer's way out, and the rearguard's win by holding on.
pub(super) fn set_terms(scenario: &mut Scenario) {
    let Some(pursuer) = Occasion::of(scenario).pursuer() else { return };
    (scenario.turns, scenario.winner_at_limit) = (REARGUARD_TURNS, Some(pursuer.enemy()));
    if !scenario.objectives.iter().any(|own| own.side == pursuer && matches!(own.goal, Goal::Exit { .. })) {
        let goal =
            Goal::Exit { edge: edge(scenario, pursuer.enemy()), units: BREAKTHROUGH.min(scenario.force(pursuer)) };
        scenario.objectives.push(Objective::plain(pursuer, goal));
    }
}

/// S8: a part that the scenario gives a unit, in place of its side's die.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Detachment {
    FlankMarch,
    AdvanceForce,
}

impl Detachment {
    pub(super) const KEY: &str = "detachment";
    pub(super) const ALL: [Self; 2] = [Self::FlankMarch, Self::AdvanceForce];

    pub(super) fn of(unit: &PieceSetup) -> Option<Self> {
        Self::ALL.into_iter().find(|part| unit.traits.word(Self::KEY) == Some(part.word()))
    }

    pub(super) const fn word(self) -> &'static str {
        ["flank-march", "advance-force"][self as usize]
    }
}
