//! The weights that tell one level from another on a free table. The unit is the destruction of one ordinary unit, and
//! lengths are in millimetres.

use serde::Deserialize;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Doctrine {
    pub(super) kill: f32,
    pub(super) wound: f32,
    pub(super) driven_back: f32,
    pub(super) outlook: f32,
    pub(super) closing: f32,
    pub(super) crossfire: f32,
    /// A leader's fall may lose the battle.
    pub(super) leader_lost: f32,
    /// The enemy's best attack on a piece, less what it risks him. He would otherwise attack another.
    pub(super) caution: f32,
    /// A close combat that nobody need order is likely to be fought again.
    pub(super) melee: f32,
    /// For being in such a combat, so that an even one is worth starting.
    pub(super) in_contact: f32,
    /// The share of the turn limit by which a side is as bold as it will get.
    pub(super) patience: f32,
    /// How much it then minds its own losses, and how much keener it is to close.
    pub(super) least_care: f32,
    pub(super) impatience: f32,
    /// The keenness of a side that need only wait.
    pub(super) holding_back: f32,
    /// For each whole move nearer the goal.
    pub(super) advance: f32,
    /// How much more that is on the way to an objective.
    pub(super) errand: f32,
    /// What is left of an advance once it is in range.
    pub(super) creep: f64,
    /// How many times over it counts an attack in choosing whom to march on.
    pub(super) lure: f32,
    /// Against any move, so that a piece does not fidget.
    pub(super) settled: f32,
    pub(super) cover: f32,
    pub(super) handicap: f32,
    pub(super) objective: f32,
    /// For facing the right way, and as much against facing away.
    pub(super) facing: f32,
    /// For each friend in line.
    pub(super) alongside: f32,
    /// For being beyond a leader's reach. It builds up over the margin.
    pub(super) out_of_command: f32,
    /// How far behind the middle of his army a leader keeps.
    pub(super) leading_from: f64,
}

impl Doctrine {
    /// Set by hand, and the same in every rule set.
    pub(crate) const RECRUIT: Self = Self {
        kill: 0.5,
        wound: 0.7,
        driven_back: 0.02,
        outlook: 0.3,
        closing: 0.7,
        crossfire: 0.4,
        leader_lost: 1.5,
        caution: 0.25,
        melee: 1.5,
        in_contact: 0.03,
        patience: 0.5,
        least_care: 0.5,
        impatience: 1.0,
        holding_back: 0.2,
        advance: 0.05,
        errand: 2.5,
        creep: 0.1,
        lure: 0.7,
        settled: 0.004,
        cover: 0.015,
        handicap: 0.04,
        objective: 0.3,
        facing: 0.03,
        alongside: 0.025,
        out_of_command: 0.04,
        leading_from: 70.0,
    };
}
