//! What the recruit thinks things are worth on a free table. The unit is the destruction of one ordinary unit, and
//! lengths are in millimetres.

// Attacks.

pub(super) const KILL: f32 = 0.5;
pub(super) const WOUND: f32 = 0.7;
pub(super) const DRIVEN_BACK: f32 = 0.02;
pub(super) const OUTLOOK: f32 = 0.3;
pub(super) const CLOSING: f32 = 0.7;
pub(super) const CROSSFIRE: f32 = 0.4;
/// A leader's fall may lose the battle.
pub(super) const LEADER_LOST: f32 = 1.5;
/// The enemy's best attack on a piece, less what it risks him. He would otherwise attack another.
pub(super) const CAUTION: f32 = 0.25;
/// A close combat that nobody need order is likely to be fought again.
pub(super) const MELEE: f32 = 1.5;
/// For being in such a combat, so that an even one is worth starting.
pub(super) const IN_CONTACT: f32 = 0.03;
/// Friends this near to a move may fight the better or the worse for it.
pub(super) const AT_HAND: f64 = 75.0;

// Temper.

/// The share of the turn limit by which a side is as bold as it will get.
pub(super) const PATIENCE: f32 = 0.5;
/// How much it then minds its own losses, and how much keener it is to close.
pub(super) const LEAST_CARE: f32 = 0.5;
pub(super) const IMPATIENCE: f32 = 1.0;
/// The keenness of a side that need only wait.
pub(super) const HOLDING_BACK: f32 = 0.2;

// Ways.

/// For each whole move nearer the goal.
pub(super) const ADVANCE: f32 = 0.05;
/// How much more that is on the way to an objective.
pub(super) const ERRAND: f32 = 2.5;
/// What is left of an advance once it is in range.
pub(super) const CREEP: f64 = 0.1;
/// A way across ground that bars it counts as so many times its length.
pub(super) const SLOG: f64 = 4.0;
/// How many times over it counts an attack in choosing whom to march on.
pub(super) const LURE: f32 = 0.7;
/// How near a piece with no target means to get.
pub(super) const POINT_BLANK: f64 = 40.0;
/// What is left of the ease of ground in which it fights badly.
pub(super) const HANDICAPPED_EASE: f32 = 0.6;
/// Against any move, so that a piece does not fidget.
pub(super) const SETTLED: f32 = 0.004;

// Ground.

pub(super) const COVER: f32 = 0.015;
pub(super) const HANDICAP: f32 = 0.04;
pub(super) const OBJECTIVE: f32 = 0.3;
/// For leaving by an exit, or taking a place without a fight.
pub(super) const DECISIVE: f32 = 2.0;
/// So many more units than an exit needs are sent to it.
pub(super) const SPARE_RUNNERS: u16 = 1;
/// In so many last turns every unit may be sent to an objective, and before that only half of them.
pub(super) const LAST_TURNS: u16 = 6;

// Order.

/// For facing the right way, and as much against facing away.
pub(super) const FACING: f32 = 0.03;
/// An enemy this near is the one to face.
pub(super) const WATCHFUL: f64 = 80.0;
/// For each friend in line.
pub(super) const ALONGSIDE: f32 = 0.025;
/// For being beyond a leader's reach. It builds up over the margin.
pub(super) const OUT_OF_COMMAND: f32 = 0.04;
pub(super) const COMMAND_MARGIN: f64 = 60.0;
/// How far behind the middle of his army a leader keeps.
pub(super) const LEADING_FROM: f64 = 70.0;

// Coming onto the table.

/// For a piece that counts as lost while it is away, as a share of its worth.
pub(super) const RETURNING: f32 = 1.0;
/// The share of the march ahead of such a piece that is overlooked.
pub(super) const ANYWHERE: f32 = 0.8;
/// For putting a passenger down, and more for each turn that has gone.
pub(super) const LANDING: f32 = 0.1;
pub(super) const TARDINESS: f32 = 0.04;
/// How much more line and facing count in deployment.
pub(super) const FORMING_UP: f32 = 4.0;
/// Against deploying a table's width from the middle.
pub(super) const CENTRED: f32 = 0.1;
/// Against each friend that a disc is deployed hard by.
pub(super) const ELBOW_ROOM: f32 = 0.03;
