//! The weights that tell one level from another on a free table. The unit is the destruction of one ordinary unit, and
//! lengths are in millimetres.

use serde::Deserialize;

/// A table of weights names only those that its style of game uses. The rest are the recruit's.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Doctrine {
    // Harm to a piece, as shares of its worth.
    /// For removing it, on top of the strength that it loses.
    pub(super) kill: f32,
    /// For taking all the strength of a fresh piece.
    pub(super) wound: f32,
    /// How much more a wound counts on a piece that is nearly spent.
    pub(super) finishing: f32,
    pub(super) driven_back: f32,
    /// A leader's fall may lose the battle.
    pub(super) leader_lost: f32,
    /// How much a piece's worth depends on the harm that it can do to this enemy.
    pub(super) menace: f32,
    /// What the harm from its longest range counts for in that, against the harm from its shortest.
    pub(super) reach: f32,

    // This turn.
    /// A close combat that nobody need order is likely to be fought again.
    pub(super) melee: f32,
    /// For being in such a combat, so that an even one is worth starting.
    pub(super) in_contact: f32,
    /// A shot that nobody need order.
    pub(super) volley: f32,
    /// The gains of the orders that are to follow the next one. They may get in each other's way.
    pub(super) sequel: f32,

    // The next turns.
    /// Its own next attack. The enemy moves first.
    pub(super) outlook: f32,
    /// The enemy's next attack, less what it risks him.
    pub(super) caution: f32,
    /// The share of that risk which is set against it.
    pub(super) deterrence: f32,
    /// The threats besides the best, where only one can be counted on.
    pub(super) crossfire: f32,
    /// How much less an enemy's threat counts for the other targets that he has.
    pub(super) distraction: f32,
    /// What is left of an attack that needs a move first.
    pub(super) closing: f32,
    /// What is left of a shot at a target that one move would not bring into sight.
    pub(super) searching: f32,
    /// The next shot of a piece that cannot move and shoot, if it is laid on a target.
    pub(super) battery: f32,
    /// The chance that there will be orders to bring up an attacker's help.
    pub(super) teamwork: f32,

    // Time, and the score.
    /// The share of the turn limit by which a side is as bold as it will get.
    pub(super) patience: f32,
    /// How much it then minds its own losses, and how much keener it is to close.
    pub(super) least_care: f32,
    pub(super) impatience: f32,
    /// The keenness of a side that need only wait.
    pub(super) holding_back: f32,
    /// How much keener a side is if the enemy does all the shooting.
    pub(super) outshot: f32,
    /// How much more it minds its losses for being nearer to breaking than the enemy.
    pub(super) brink: f32,
    /// How much more careful, and less keen, a side is at the limit if it would win. One that would lose is the reverse.
    pub(super) prudence: f32,

    // Ground.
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

    // Order.
    /// For facing the right way, and as much against facing away.
    pub(super) facing: f32,
    /// For each friend in line.
    pub(super) alongside: f32,
    /// For being beyond a leader's reach. It builds up over the margin.
    pub(super) out_of_command: f32,
    /// How far behind the middle of his army a leader keeps.
    pub(super) leading_from: f64,
}

impl Default for Doctrine {
    fn default() -> Self {
        Self::RECRUIT
    }
}

impl Doctrine {
    /// Set by hand, and the same in every rule set.
    pub(crate) const RECRUIT: Self = Self {
        kill: 0.5,
        wound: 0.7,
        finishing: 0.0,
        driven_back: 0.02,
        leader_lost: 1.5,
        menace: 0.0,
        reach: 0.0,
        melee: 1.5,
        in_contact: 0.03,
        volley: 1.0,
        sequel: 0.0,
        outlook: 0.3,
        caution: 0.25,
        deterrence: 1.0,
        crossfire: 0.4,
        distraction: 0.0,
        closing: 0.7,
        searching: 0.0,
        battery: 0.0,
        teamwork: 0.0,
        patience: 0.5,
        least_care: 0.5,
        impatience: 1.0,
        holding_back: 0.2,
        outshot: 0.0,
        brink: 0.0,
        prudence: 0.0,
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
