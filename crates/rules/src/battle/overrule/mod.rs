//! The umpire's override: a change to one piece that no rule gives, checked only so far as the engine needs.

mod changes;
mod wording;

use super::{Battle, Field, Piece, Ruleset, Showing};
use crate::dice::Umpire;
use crate::{ActionError, BySide, Dice, Event, PieceId, Place, Side, Spot, Track};

/// What an override's events give in place of a rule's number, and the first word of its text in a record.
pub(crate) const UMPIRE: &str = "umpire";

/// Something that the umpire does by his own authority.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Override {
    /// A new piece, which joins the end of [`Scenario::pieces`](crate::Scenario::pieces).
    Add { recruit: Recruit, at: Station },
    /// From anywhere, on the table or off it. A unit's leader goes along, and a lost piece comes back whole.
    Move { piece: PieceId, to: Station },
    /// A piece that has no strength left is lost.
    Damage { piece: PieceId, hits: u8 },
    /// Gives back up to so many hits. A lost piece returns to the table: with no `at`, where it last stood.
    Restore { piece: PieceId, hits: u8, at: Option<Station> },
    /// As a loss.
    Remove { piece: PieceId },
    /// As no loss.
    Withdraw { piece: PieceId },
    /// Gives or takes away one of [`Battle::statuses`].
    Status { piece: PieceId, status: &'static str, on: bool },
}

/// What a new piece is to be.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Recruit {
    /// Of the same side and troops as this one, and whole.
    Like(PieceId),
    /// By a unit's keys as a scenario has them: `{ type = "foot", grade = "green", weapon = "bow" }`.
    Written { side: Side, keys: String },
}

/// Where a piece is to stand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Station {
    pub spot: Spot,
    /// Clockwise from north. With none it faces as it did, or else away from its own edge.
    pub degrees: Option<f64>,
}

/// Why an override was not read or not made. The game is as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct OverrideError(pub(crate) String);

impl From<ActionError> for OverrideError {
    fn from(error: ActionError) -> Self {
        Self(error.to_string())
    }
}

fn insist(condition: bool, reason: impl FnOnce() -> String) -> Result<(), OverrideError> {
    if condition { Ok(()) } else { Err(OverrideError(reason())) }
}

/// What a rule set does when the umpire changes its pieces.
pub(crate) trait Overrule {
    /// Whether a side is giving its orders, with nothing half done.
    fn is_at_ease(&self) -> bool;

    /// Where a piece goes that is wished at this place or, with none, back into play. An error says why it cannot.
    fn posting(&self, _piece: PieceId, wished: Option<Place>) -> Result<Option<Place>, &'static str> {
        Ok(wished)
    }

    /// Whether one of the statuses that a scenario may give means anything for this piece.
    fn may_bear(&self, _piece: PieceId, _status: &str) -> bool {
        true
    }

    /// A piece is not as it `was`, and whatever else the rule set keeps must agree with it.
    fn heed(&mut self, _piece: PieceId, _was: Piece, _umpire: &mut Umpire) {}

    /// A side has lost a piece, which may end the battle.
    fn judge_loss(&mut self, side: Side, umpire: &mut Umpire);
}

#[doc(hidden)]
impl Battle {
    /// Why the umpire must wait, if he must.
    pub fn check_overruling(&self) -> Result<(), OverrideError> {
        insist(self.outcome().is_none(), || "the battle is over; undo its last action first".into())?;
        insist(self.turn() > 0, || "the umpire can step in once the armies are deployed".into())?;
        insist(self.0.is_at_ease(), || {
            format!("the umpire can step in once this is settled: {}", self.0.prompt().task.trim_end_matches('?'))
        })
    }

    /// The statuses that the umpire may give this piece or take from it, each with whether it has it.
    pub fn statuses(&self, piece: PieceId) -> Vec<(&'static str, bool)> {
        let rules = self.scenario().rules;
        let settable = rules.statuses[..rules.settable_statuses].iter().filter(|word| self.0.may_bear(piece, word));
        settable.filter_map(|&word| Some((word, self.field().has(piece, rules.status(word)?)))).collect()
    }

    /// The battle after an override and whatever follows from it unasked, with the events.
    pub(crate) fn overruled(&self, ruling: &Override) -> Result<(Self, Vec<Event>), OverrideError> {
        self.check_overruling()?;
        let (mut after, before) = match ruling {
            Override::Add { recruit, .. } => (self.reinforced(recruit)?, Showing::of(&*self.0).without_tracks()),
            _ => (self.clone(), Showing::of(&*self.0)),
        };
        let (was, mut dice, mut events) = (after.field().clone(), Dice::given([]), Vec::new());
        let mut umpire = Umpire::new(&mut dice, Some(&mut events));
        let (side, deed) = after.carry_out(ruling, &mut umpire)?;
        insist(*after.field() != was, || "that would change nothing".into())?;
        after.take_stock(&was, tokens(&*self.0), &mut umpire);
        while after.outcome().is_none() && after.0.step(&mut umpire) {}
        insist(!umpire.lacks_dice(), || {
            "that would leave nothing to do before the next roll; play on, and then make the change".into()
        })?;
        events.insert(0, Event::Overruled { side, text: format!("The umpire {deed}.") });
        after.tell_changes(&before, &mut events);
        Ok((after, events))
    }

    /// The same position, in a scenario that has one more piece.
    fn reinforced(&self, recruit: &Recruit) -> Result<Self, OverrideError> {
        let (old, scenario) = (self.field(), self.scenario().joined_by(recruit)?);
        let mut battle = Self::new(scenario.clone());
        let mut pieces: Vec<_> = old.ids().map(|piece| old[piece]).collect();
        pieces.push(battle.field()[PieceId::new(pieces.len())]);
        let mut field = Field::new(scenario, pieces);
        (field.turn, field.active) = (old.turn, old.active);
        let restored = self.0.state().and_then(|state| battle.0.restore(field, state));
        insist(restored.unwrap_or(false), || "no piece can be added in this position".into())?;
        Ok(battle)
    }

    /// Brings the rule set's own state and the score into line with the pieces.
    fn take_stock(&mut self, was: &Field, held: BySide<u16>, umpire: &mut Umpire) {
        for piece in was.ids() {
            if self.field()[piece] != was[piece] {
                self.0.heed(piece, was[piece], umpire);
            }
        }
        let now = tokens(&*self.0);
        for side in Side::BOTH {
            (held[side]..now[side]).for_each(|_| umpire.tell(|| Event::Scored { side, rule: UMPIRE.into() }));
            (now[side]..held[side]).for_each(|_| umpire.tell(|| Event::Forfeited { side }));
        }
        let has_fallen = |&piece: &PieceId| self.place(piece) == Place::Lost && was[piece].place != Place::Lost;
        if let Some(piece) = was.ids().find(has_fallen) {
            self.0.judge_loss(was.side(piece), umpire);
        }
    }
}

fn tokens(rules: &dyn Ruleset) -> BySide<u16> {
    let held = |track| if let Track::Tokens { held, .. } = track { Some(held) } else { None };
    rules.tracks().into_iter().find_map(held).unwrap_or_default()
}
