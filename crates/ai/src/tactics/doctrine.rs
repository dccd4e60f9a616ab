//! The weights that tell one level from another on a grid. The unit is the destruction of one ordinary unit.

use serde::Deserialize;

use super::lore::Lore;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Doctrine {
    // Harm to a piece, as shares of its worth.
    /// For removing it, on top of the strength that it loses.
    pub(super) kill: f32,
    /// For taking all the strength of a fresh piece. A weakened one is nearer to falling, so its strength counts for more.
    pub(super) wound: f32,
    /// How much more a wound counts on a piece that is nearly spent.
    pub(super) finishing: f32,
    /// For taking all the strength that it has left, however little that is.
    pub(super) culling: f32,
    /// How much less a wound counts on a unit that need not fall, for each place that it is from those that must.
    pub(super) shortlist: f32,
    /// How much more a side's losses count when one more would beat it.
    pub(super) brink: f32,
    /// What the wounds of its own pieces count for, against the enemy's.
    pub(super) own_wounds: f32,
    /// And their loss, or coming near to it.
    pub(super) own_deaths: f32,
    /// How much more a piece is worth for each point of punch above the ordinary.
    pub(super) menace: f32,
    /// And for each doubling of its range, from 2.
    pub(super) long_arm: f32,
    /// What its disorder counts for, against what the rule set says that it costs.
    pub(super) disorder: f32,
    /// For the leader who is with it.
    pub(super) leader_lost: f32,
    /// For making it give ground.
    pub(super) driven_back: f32,
    /// More for each point of cover that it is driven from, or if that undoes its preparation.
    pub(super) dislodged: f32,

    // Its own attacks, now and next turn.
    /// A defender's immediate reply to an attack.
    pub(super) reply: f32,
    /// How much more an attack counts when as many friends as matter bear on the same enemy.
    pub(super) focus: f32,
    /// The share of an enemy's own best attack that is counted for stopping him first.
    pub(super) preemption: f32,
    /// How much more his disorder counts when friends are at hand to profit by it.
    pub(super) follow_through: f32,
    /// A target in view. The dice may give no order for it, or the target may leave.
    pub(super) outlook: f32,
    /// What is left of its own attack that needs a move first.
    pub(super) closing: f32,
    /// For facing the nearest enemies, in range or not.
    pub(super) watch: f32,
    /// The share of a friend's shot that is lost by standing in its way, if that friend has no order yet.
    pub(super) masking: f32,
    /// The share of what the guns gain that a unit counts for spotting their target.
    pub(super) spotting: f32,
    /// What is left of a shot that preparing makes possible next turn.
    pub(super) preparing: f32,
    /// For preparing at all, in a place that will do.
    pub(super) readiness: f32,

    // The enemy's reply.
    /// The enemy's best attack on a piece. He would otherwise attack another, so it counts for far less than it costs.
    pub(super) caution: f32,
    /// More for each unit of harm, since the better the attack, the surer he is to choose it.
    pub(super) temptation: f32,
    /// The most that those two come to.
    pub(super) most_caution: f32,
    /// His other attacks on it, beside the best.
    pub(super) crossfire: f32,
    /// The same for the enemy's.
    pub(super) enemy_closing: f32,
    /// The share of an enemy's attack that is discounted where he has as good a one on another piece.
    pub(super) distraction: f32,
    /// The share of it that is discounted where other enemies have as good a use for an order.
    pub(super) going_rate: f32,
    /// The share of what that attack would cost him that is set against it.
    pub(super) deterrence: f32,
    /// How much less an enemy's attack counts for the friends who could answer it.
    pub(super) backing: f32,
    /// How much more all that counts where a piece that cannot move and attack has no target. It should close or draw off.
    pub(super) helpless: f32,
    /// How much more a piece minds danger when it is nearly spent.
    pub(super) frailty: f32,
    /// For each cell between the enemy and a unit that has nothing left, and far less for one that has.
    pub(super) withdrawal: f32,
    /// The share of an attack on a leader or a weak unit that a fresh one earns by standing in its way.
    pub(super) screening: f32,

    // Ground.
    /// For each cell nearer the goal, until it is in range.
    pub(super) advance: f32,
    /// What is left of an advance once it is in range.
    pub(super) creep: f32,
    /// A cell gained counts double for a piece this far back, so that the rear closes up before the van goes on.
    pub(super) lagging: f32,
    /// The share of its range from the enemy at which a unit has arrived.
    pub(super) standoff: f32,
    /// For each cell by which a unit is ahead of the body of its army.
    pub(super) outstripping: f32,
    /// For standing on an objective.
    pub(super) objective: f32,
    /// For each point of cover, beside the dice that it takes from attacks already in view.
    pub(super) cover: f32,
    /// The same, for a side that must stand against greater numbers.
    pub(super) digging_in: f32,
    /// For having support under threat.
    pub(super) supported: f32,
    /// The share of cover and support that counts with no enemy near.
    pub(super) foresight: f32,
    /// For each of up to two friends alongside.
    pub(super) shoulder_to_shoulder: f32,
    /// For each cell that it is out of touch with the nearest friend, up to two.
    pub(super) straggling: f32,
    /// For standing by a friend in disorder who has no other.
    pub(super) rallying: f32,
    /// Against any move where there are no orders to save, so that pieces do not shuffle.
    pub(super) settled: f32,

    // Prizes: the ground that the rules count at the limit.
    /// For all of them together, early in the battle.
    pub(super) prizes: f32,
    /// The most for any one of them.
    pub(super) greatest_prize: f32,
    /// More on the last turn.
    pub(super) prizes_at_the_end: f32,
    /// The share of that which each turn has of the next one's.
    pub(super) distant: f32,
    /// The share of a prize that is discounted for holding it only from beside, when the enemy has yet to move.
    pub(super) tenuous: f32,
    /// The share of the prizes beside a unit that count for destroying it.
    pub(super) eviction: f32,
    /// The share of a prize's worth that its garrison feels for each cell of the way.
    pub(super) garrisoning: f32,
    /// With so many turns left, every prize that can be reached is given a garrison.
    pub(super) last_turns: f32,
    /// Turns added to the way to a prize that an enemy is in.
    pub(super) storming: f32,
    /// In deployment, for each cell of its mean distance from them, where neither side defends.
    pub(super) centring: f32,
    /// For each cell from its own edge, where one does.
    pub(super) forward: f32,
    /// Against each such cell, for a gun that others spot for.
    pub(super) gun_line: f32,

    // Time. Two careful sides would wait for each other for ever.
    /// The share of the turn limit by which an attacker has lost all the patience that he will lose.
    pub(super) patience: f32,
    /// How much more eager he is by then.
    pub(super) haste: f32,
    /// How much of his caution is gone by then.
    pub(super) recklessness: f32,
    /// How much more a defender of prizes minds his losses. He has fewer units, and time is on his side.
    pub(super) husbandry: f32,
    /// How much more careful, and less eager, a side is for its lead in losses.
    pub(super) prudence: f32,

    // Leaders.
    /// To a leader, for being with a unit at all.
    pub(super) leading: f32,
    /// For each unit within his command.
    pub(super) commanding: f32,
    /// To a unit, for being within it.
    pub(super) in_command: f32,
    /// Cells of advance that a unit gives up for that besides, while it is on the march.
    pub(super) holding_back: f32,

    /// None for a recruit.
    pub(super) lore: Option<Lore>,
}

impl Doctrine {
    /// Set by hand, and the same in every rule set.
    pub(super) const RECRUIT: Self = Self {
        kill: 0.5,
        wound: 0.7,
        finishing: 0.0,
        culling: 0.0,
        shortlist: 0.0,
        brink: 0.0,
        own_wounds: 1.0,
        own_deaths: 1.0,
        menace: 0.0,
        long_arm: 0.0,
        disorder: 1.0,
        leader_lost: 0.3,
        driven_back: 0.02,
        dislodged: 0.04,
        reply: 0.6,
        focus: 0.0,
        preemption: 0.0,
        follow_through: 0.0,
        outlook: 0.3,
        closing: 0.7,
        watch: 0.015,
        masking: 0.5,
        spotting: 0.7,
        preparing: 0.8,
        readiness: 0.05,
        caution: 0.25,
        temptation: 0.7,
        most_caution: 0.6,
        crossfire: 0.4,
        enemy_closing: 0.7,
        distraction: 0.0,
        going_rate: 0.0,
        deterrence: 0.0,
        backing: 0.0,
        helpless: 3.0,
        frailty: 0.0,
        withdrawal: 0.0,
        screening: 0.0,
        advance: 0.02,
        creep: 0.25,
        lagging: 10.0,
        standoff: 1.0,
        outstripping: 0.0,
        objective: 0.12,
        cover: 0.012,
        digging_in: 0.06,
        supported: 0.02,
        foresight: 0.0,
        shoulder_to_shoulder: 0.007,
        straggling: 0.012,
        rallying: 0.1,
        settled: 0.01,
        prizes: 0.5,
        greatest_prize: 0.15,
        prizes_at_the_end: 12.0,
        distant: 0.6,
        tenuous: 0.0,
        eviction: 0.0,
        garrisoning: 0.3,
        last_turns: 6.0,
        storming: 2.0,
        centring: 0.03,
        forward: 0.01,
        gun_line: 0.04,
        patience: 0.6,
        haste: 1.5,
        recklessness: 0.7,
        husbandry: 2.2,
        prudence: 0.0,
        leading: 0.1,
        commanding: 0.04,
        in_command: 0.03,
        holding_back: 1.2,
        lore: None,
    };
}
