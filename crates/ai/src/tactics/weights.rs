//! What the recruit thinks things are worth. The unit is the destruction of one ordinary unit.

// Harm to a piece, as shares of its worth.

/// For removing it, on top of the strength that it loses.
pub(super) const KILL: f32 = 0.5;
/// For taking all the strength of a fresh piece. A weakened one is nearer to falling, so its strength counts for more.
pub(super) const WOUND: f32 = 0.7;
pub(super) const LEADER_LOST: f32 = 0.3;
pub(super) const DRIVEN_BACK: f32 = 0.02;
/// More for each point of cover that it is driven from, or if that undoes its preparation.
pub(super) const DISLODGED: f32 = 0.04;

// What may happen next turn, against what is done in this one.

/// A target in view. The dice may give no order for it, or the target may leave.
pub(super) const OUTLOOK: f32 = 0.3;
/// For facing the nearest enemies, in range or not.
pub(super) const WATCH: f32 = 0.015;
/// What is left of an outlook for a piece that must first prepare.
pub(super) const UNPREPARED: f32 = 0.6;
/// What is left of an attack, by either side, that needs a move first.
pub(super) const CLOSING: f32 = 0.7;
/// The enemy's best attack on a piece. He would otherwise attack another, so it counts for far less than it costs.
pub(super) const CAUTION: f32 = 0.25;
/// More for each unit of harm, since the better the attack, the surer he is to choose it.
pub(super) const TEMPTATION: f32 = 0.7;
pub(super) const MOST_CAUTION: f32 = 0.6;
/// His other attacks on it, beside the best.
pub(super) const CROSSFIRE: f32 = 0.4;
/// How much more all that counts where a piece that cannot move and attack has no target. It should close or draw off.
pub(super) const HELPLESS: f32 = 3.0;
/// A defender's immediate reply to an attack.
pub(super) const REPLY: f32 = 0.6;
/// The share of a friend's shot that is lost by standing in its way, if that friend has no order yet.
pub(super) const MASKING: f32 = 0.5;
/// What is left of an attack by an aircraft on call, which may not fly.
pub(super) const RAIDING: f32 = 0.5;
/// The share of what the guns gain that a unit counts for spotting their target.
pub(super) const SPOTTING: f32 = 0.7;
/// For standing by a friend in disorder who has no other.
pub(super) const RALLYING: f32 = 0.1;

// Ground.

/// For each cell nearer the goal, until it is in range.
pub(super) const ADVANCE: f32 = 0.02;
/// How much more that is for a laden carrier, or a unit bound for an exit, than for an ordinary unit.
pub(super) const DRIVING: f32 = 2.2;
/// And for a piece that goes one cell a turn and needs no order for it, which would otherwise never set out.
pub(super) const PLODDING: f32 = 1.5;
/// What is left of an advance once it is in range.
pub(super) const CREEP: f32 = 0.25;
/// A cell gained counts double for a piece this far back, so that the rear closes up before the van goes on.
pub(super) const LAGGING: f32 = 10.0;
/// How much more eager a side is when it must leave the table.
pub(super) const BREAKING_THROUGH: f32 = 2.0;
pub(super) const OBJECTIVE: f32 = 0.12;
/// A unit that shoots no further than this is meant to take ground, even if it cannot move and attack.
pub(super) const CLOSE_RANGE: u16 = 2;
/// Against a march in column that goes no further than a move would.
pub(super) const FORMING_COLUMN: f32 = 0.01;
/// Cells from the objective within which a defender is content.
pub(super) const LEASH: u16 = 2;
/// For each point of cover, beside the dice that it takes from attacks already in view.
pub(super) const COVER: f32 = 0.012;
/// The same, for a side that must stand against greater numbers.
pub(super) const DIGGING_IN: f32 = 0.06;
/// Under threat.
pub(super) const SUPPORTED: f32 = 0.02;
/// For each of up to two friends alongside.
pub(super) const SHOULDER_TO_SHOULDER: f32 = 0.007;
/// For each cell that the nearest friend is beyond [`IN_TOUCH`], up to as many again.
pub(super) const STRAGGLING: f32 = 0.012;
pub(super) const IN_TOUCH: u16 = 2;
/// Against any move where there are no orders to save, so that pieces do not shuffle.
pub(super) const SETTLED: f32 = 0.01;

// Prizes: the ground that the rules count at the limit.

/// For all of them together, early in the battle.
pub(super) const PRIZES: f32 = 0.5;
/// The most for any one of them.
pub(super) const GREATEST_PRIZE: f32 = 0.15;
/// More on the last turn. Each turn before that has [`DISTANT`] of the next one's.
pub(super) const PRIZES_AT_THE_END: f32 = 12.0;
pub(super) const DISTANT: f32 = 0.6;
/// The share of a prize's worth that its garrison feels for each cell of the way.
pub(super) const GARRISONING: f32 = 0.3;
/// With so many turns left, every prize that can be reached is given a garrison.
pub(super) const LAST_TURNS: u16 = 6;
/// Turns added to the way to a prize that an enemy is in.
pub(super) const STORMING: f32 = 2.0;
/// Cells from an enemy within which a prize in the rear is worth a garrison all the same.
pub(super) const THREATENED: u16 = 6;

// Deployment among prizes.

/// For each cell of its mean distance from them, where neither side defends.
pub(super) const CENTRING: f32 = 0.03;
/// For each cell from its own edge, where one does.
pub(super) const FORWARD: f32 = 0.01;
/// Against each such cell, for a gun that others spot for.
pub(super) const GUN_LINE: f32 = 0.04;
/// Added to such a gun's punch, in choosing who comes first.
pub(super) const REACH: f32 = 0.2;

// Rearguards.

/// The odds at which a side that is making for an exit is a pursuit, and the other blocks it.
pub(super) const OUTNUMBERED: f32 = 1.4;
/// Turns to spare, below which a pursuer makes straight for the exit.
pub(super) const TIME_IN_HAND: f32 = 4.0;
/// Cells ahead of a pursuer, at least, that a rearguard stands.
pub(super) const AHEAD: usize = 3;

// Time. Two careful sides would wait for each other for ever.

/// The share of the turn limit by which an attacker has lost all the patience that he will lose.
pub(super) const PATIENCE: f32 = 0.6;
/// How much more eager he is by then.
pub(super) const HASTE: f32 = 1.5;
/// How much of his caution is gone by then.
pub(super) const RECKLESSNESS: f32 = 0.7;
/// How much more a defender of prizes minds his losses. He has fewer units, and time is on his side.
pub(super) const HUSBANDRY: f32 = 2.2;

// Leaders.

/// For being with a unit at all.
pub(super) const LEADING: f32 = 0.1;
/// For each mean hit of that unit, at its full strength.
pub(super) const LEADING_THE_BEST: f32 = 0.05;
/// For each cell between that unit and the goal.
pub(super) const LEADING_FROM_BEHIND: f32 = 0.01;
/// For each cell between him and that unit.
pub(super) const REJOINING: f32 = 0.025;
/// Against changing units for a trifle.
pub(super) const LOYALTY: f32 = 0.03;
/// For each unit within his command.
pub(super) const COMMANDING: f32 = 0.04;
/// To a unit, for being within it.
pub(super) const IN_COMMAND: f32 = 0.03;
/// Cells of advance that a unit gives up for that besides, while it is more than [`ON_THE_MARCH`] from the goal.
pub(super) const HOLDING_BACK: f32 = 1.2;
pub(super) const ON_THE_MARCH: f32 = 4.5;
/// The share of both that the unit with him feels for each of the others.
pub(super) const GATHERING: f32 = 0.4;
/// Cells from the goal at which a leader's units no longer expect him to go on.
pub(super) const LEADING_UP_TO: f32 = 3.0;

// Tasks.

/// What is left of a shot that preparing makes possible next turn.
pub(super) const PREPARING: f32 = 0.8;
/// For preparing at all, in a place that will do.
pub(super) const READINESS: f32 = 0.05;
/// Cells from the goal at which passengers get out.
pub(super) const DISMOUNT: u16 = 4;
/// A shot worth getting out for, further off than that.
pub(super) const WORTH_DISMOUNTING: f32 = 0.1;
/// Danger to the carrier that is worth getting out for.
pub(super) const TOO_HOT: f32 = 0.15;
pub(super) const DISEMBARKING: f32 = 0.16;
/// What a laden carrier gains by going on, when no cell ahead is better than its own.
pub(super) const PRESSING_ON: f32 = 0.1;
/// The share of those cells' dangers that it still heeds.
pub(super) const RELUCTANCE: f32 = 0.15;
/// On top of what marching would have gained.
pub(super) const EMBARKING: f32 = 0.08;
/// Cells from the nearest enemy beyond which a ride is not in question.
pub(super) const SAFE_RIDE: u16 = 8;
/// Turns spent getting in and out.
pub(super) const TURNS_LOADING: f32 = 2.0;
/// On an aircraft's last turn in the air.
pub(super) const LANDING: f32 = 0.3;
/// On the turn before, since the dice may give no order for it on the last.
pub(super) const LANDING_EARLY: f32 = 0.14;
/// Cells to the nearest enemy unit at which a landing is safe.
pub(super) const SAFE_LANDING: u16 = 5;
/// With fewer turns left than this, another sortie would come too late.
pub(super) const TURNS_FOR_A_SORTIE: u16 = 6;
/// For ending an aircraft's last turn but one within a flight of its supplies.
pub(super) const HOMING: f32 = 0.15;
pub(super) const RESUPPLYING: f32 = 0.11;
pub(super) const TAKING_OFF: f32 = 0.18;
/// For each cell by which one landing or take-off is better placed than another.
pub(super) const PREFERENCE: f32 = 0.005;
/// For each cell between supplies and a grounded aircraft.
pub(super) const TENDING: f32 = 0.03;
pub(super) const EXITING: f32 = 1.0;
/// For each taken or closed cell beside the one named for an arrival, which may stray into it.
pub(super) const CROWDED_ENTRY: f32 = 0.05;

/// An order that gains less is not given, so that pieces do not shuffle.
pub(super) const WORTH_AN_ORDER: f32 = 0.008;
/// The most that chance adds to a choice, so that near ties fall differently from game to game.
pub(super) const WHIM: f32 = 0.004;
