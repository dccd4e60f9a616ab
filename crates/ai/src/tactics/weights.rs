//! What things are worth on a grid, to every level alike. The unit is the destruction of one ordinary unit.

// What may happen next turn, against what is done in this one.

/// What is left of an outlook for a piece that must first prepare.
pub(super) const UNPREPARED: f32 = 0.6;
/// What is left of an attack by an aircraft on call, which may not fly.
pub(crate) const RAIDING: f32 = 0.5;

/// The share of his next attack that an enemy loses by being disordered or driven back.
pub(super) const HAMPERED: f32 = 0.5;
/// More friends than this on one enemy, counted by their punch, add nothing.
pub(super) const ENOUGH_FRIENDS: f32 = 3.0;
/// Cells from the enemy at which a worn unit has withdrawn far enough.
pub(super) const OUT_OF_THE_WAY: u16 = 7;
/// A unit with no more of its strength left than this is screened, and one with more may screen.
pub(super) const SPENT: f32 = 0.5;

// Ground.

/// How much more an advance is worth to a laden carrier, or a unit bound for an exit, than for an ordinary unit.
pub(super) const DRIVING: f32 = 2.2;
/// And for a piece that goes one cell a turn and needs no order for it, which would otherwise never set out.
pub(super) const PLODDING: f32 = 1.5;
/// How much more eager a side is when it must leave the table.
pub(super) const BREAKING_THROUGH: f32 = 2.0;
/// A unit that shoots no further than this is meant to take ground, even if it cannot move and attack.
pub(super) const CLOSE_RANGE: u16 = 2;
/// Against a march in column that goes no further than a move would.
pub(super) const FORMING_COLUMN: f32 = 0.01;
/// Cells from the objective within which a defender is content.
pub(super) const LEASH: u16 = 2;
/// Cells from the nearest friend.
pub(super) const IN_TOUCH: u16 = 2;

// Prizes.

/// Cells from an enemy within which a prize in the rear is worth a garrison all the same.
pub(super) const THREATENED: u16 = 6;

// Deployment among prizes.

/// Added to the punch of a gun that others spot for, in choosing who comes first.
pub(super) const REACH: f32 = 0.2;

// Rearguards.

/// The odds at which a side that is making for an exit is a pursuit, and the other blocks it.
pub(super) const OUTNUMBERED: f32 = 1.4;
/// Turns to spare, below which a pursuer makes straight for the exit.
pub(super) const TIME_IN_HAND: f32 = 4.0;
/// Cells ahead of a pursuer, at least, that a rearguard stands.
pub(super) const AHEAD: usize = 3;

// Leaders.

/// For each mean hit of a leader's unit, at its full strength.
pub(super) const LEADING_THE_BEST: f32 = 0.05;
/// For each cell between that unit and the goal.
pub(super) const LEADING_FROM_BEHIND: f32 = 0.01;
/// For each cell between him and that unit.
pub(super) const REJOINING: f32 = 0.025;
/// Against changing units for a trifle.
pub(super) const LOYALTY: f32 = 0.03;
/// Cells from its goal beyond which a unit holds back for its leader.
pub(super) const ON_THE_MARCH: f32 = 4.5;
/// The share of that tie that the unit with him feels for each of the others.
pub(super) const GATHERING: f32 = 0.4;
/// Cells from the goal at which a leader's units no longer expect him to go on.
pub(super) const LEADING_UP_TO: f32 = 3.0;

// Tasks.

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
