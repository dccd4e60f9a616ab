//! What an [`Outlook`](super::Outlook) tells an opponent who looks beyond this player turn.

/// An attack that is only supposed: the attacker has found his way to the target, which stays where it is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Onset {
    /// Edge to edge; 0 is contact.
    pub range: f64,
    /// The attacker spends a second action on it.
    pub is_all_out: bool,
    /// Friends of the attacker who join in, by their fire or on the target's flanks.
    pub helpers: u8,
    /// Friends of the target who are on the attacker's flanks.
    pub hinderers: u8,
    /// One of the helpers leaves the target no way to give ground.
    pub cuts_off: bool,
}

/// The ground under a piece. An [`Onset`] on it has the same prospect wherever this is the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lie(pub(crate) u32);

/// How near a side is to defeat, as far as can be seen.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Losses {
    /// Of its units, which is what counts at the turn limit.
    pub share: f32,
    /// The worth that it must yet lose to be beaten before then.
    pub to_spare: f32,
}

impl Onset {
    /// With no help on either side.
    pub fn at(range: f64) -> Self {
        Self { range, ..Self::default() }
    }
}
