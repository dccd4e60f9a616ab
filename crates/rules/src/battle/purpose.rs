//! What an opponent can know of a task without knowing its verb.

/// What a [`VerbKind::Task`](crate::VerbKind::Task) is for, or a placing that puts no piece on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Purpose {
    /// Makes the piece ready to attack from where it stands.
    Prepare,
    /// Puts it aboard the target piece.
    Embark,
    /// Puts it down in the target cell.
    Disembark,
    /// Brings an aircraft down in the target cell.
    Land,
    /// Brings a grounded aircraft nearer to flying again.
    Resupply,
    TakeOff,
    /// Takes it off the table, toward an objective.
    Exit,
    /// Puts it in the target cell and facing, as a move does.
    Manoeuvre,
    /// The same, but leaves it unready to attack until it moves again.
    March,
    /// Lets a leader, and every unit within his [`Standing::command`](crate::Standing::command), move for no further
    /// order.
    Command,
    /// Rolls for a longer move. The piece must then move or stay, and can still reach every cell that it could before.
    Hasten,
    /// Makes the target cell a [`Counsel::hazard`](crate::Counsel::hazard).
    Obstruct,
    /// Makes the piece the next of the reserves to come up.
    Summon,
    /// Sends the piece on a march, to come onto the table later by another edge.
    Detach,
    /// Takes a place from the enemy without a fight.
    Seize,
}
