//! What every level thinks things are worth on a free table. The unit is the destruction of one ordinary unit, and
//! lengths are in millimetres.

// Attacks.

/// Friends this near to a move may fight the better or the worse for it.
pub(super) const AT_HAND: f64 = 75.0;

// Ways.

/// A way across ground that bars it counts as so many times its length.
pub(super) const SLOG: f64 = 4.0;
/// How near a piece with no target means to get.
pub(super) const POINT_BLANK: f64 = 40.0;
/// What is left of the ease of ground in which it fights badly.
pub(super) const HANDICAPPED_EASE: f32 = 0.6;

// Ground.

/// For leaving by an exit, or taking a place without a fight.
pub(super) const DECISIVE: f32 = 2.0;
/// So many more units than an exit needs are sent to it.
pub(super) const SPARE_RUNNERS: u16 = 1;
/// In so many last turns every unit may be sent to an objective, and before that only half of them.
pub(super) const LAST_TURNS: u16 = 6;

// Order.

/// Millimetres, and degrees, within which two bases count as dressed on one another.
pub(super) const DRESSED: f64 = 1.0;
/// Within which a base is against a feature, or another base.
pub(super) const TOUCHING: f64 = 0.4;
/// An enemy this near is the one to face.
pub(super) const WATCHFUL: f64 = 80.0;
pub(super) const COMMAND_MARGIN: f64 = 60.0;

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
