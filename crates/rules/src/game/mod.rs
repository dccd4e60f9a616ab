//! A game: a battle with its players, its dice and the record of how it got here.

mod file;
mod legwork;
mod newer;
mod orders;
mod overrule;
mod report;
mod save;
mod tray;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use file::write_atomically;
pub use newer::is_from_a_newer_release;
pub use report::{Luck, Report};
pub(crate) use save::{FORMAT, checksum, damaged, read_save, seal, stored, unseal, write_save};
pub use save::{SaveError, Verified};
pub use tray::{Misroll, Tray};

use crate::{Action, ApplyError, Battle, BySide, Dice, Event, Scenario, Side};

const HUMAN: &str = "human";

/// Who plays a side.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Seat {
    /// `human`, or the name of a computer level.
    pub player: String,
    /// What a person likes to be called; it may be empty.
    pub name: String,
}

impl Seat {
    pub fn new(player: impl Into<String>) -> Self {
        Self { player: player.into(), name: String::new() }
    }

    pub fn human() -> Self {
        Self::new(HUMAN)
    }

    pub fn is_human(&self) -> bool {
        self.player == HUMAN
    }
}

/// One action of a game, with its dice and all that came of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entry {
    pub side: Side,
    /// In its text form. An override's starts with `umpire`.
    pub action: String,
    /// It answered a choice out of turn (T6).
    #[doc(hidden)]
    pub reply: bool,
    pub dice: Vec<u8>,
    pub events: Vec<Event>,
}

/// A battle that can be undone, saved and replayed.
#[derive(Clone, Debug)]
pub struct Game {
    battle: Battle,
    seats: BySide<Seat>,
    seed: u64,
    record: Vec<Entry>,
    /// The earliest position that today's rules can replay from, and the number of entries before it. That is the
    /// start, unless the game was loaded from a save whose record they do not replay.
    origin: (Battle, usize),
    /// The revision that the whole record was played under, or 0 if it was played under several.
    revision: u32,
    is_umpired: bool,
}

impl Game {
    pub fn new(scenario: Arc<Scenario>, seats: BySide<Seat>, seed: u64) -> Self {
        let revision = scenario.rules.revision;
        let battle = Battle::new(scenario);
        Self { origin: (battle.clone(), 0), battle, seats, seed, record: Vec::new(), revision, is_umpired: false }
    }

    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    pub fn scenario(&self) -> &Arc<Scenario> {
        self.battle.scenario()
    }

    pub fn seats(&self) -> &BySide<Seat> {
        &self.seats
    }

    /// A side may change hands at any time.
    #[doc(hidden)]
    pub fn set_seat(&mut self, side: Side, seat: Seat) {
        self.seats[side] = seat;
    }

    /// Whether it is played with real dice. A save keeps this, for a front end to resume it so.
    #[doc(hidden)]
    pub fn is_umpired(&self) -> bool {
        self.is_umpired
    }

    #[doc(hidden)]
    pub fn set_umpired(&mut self, is_umpired: bool) {
        self.is_umpired = is_umpired;
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn record(&self) -> &[Entry] {
        &self.record
    }

    /// Plays an action with the seed's next dice. Undoing or reloading, and then repeating it, gives the same dice.
    pub fn play(&mut self, action: Action) -> Result<&Entry, ApplyError> {
        self.play_with(action, &mut Dice::seeded_after(self.seed, self.dice_rolled()))
    }

    /// Plays an action with other dice, such as real ones.
    pub fn play_with(&mut self, action: Action, dice: &mut Dice) -> Result<&Entry, ApplyError> {
        let decision = self.battle.decision();
        let events = self.battle.apply(action, dice)?;
        let faces =
            events.iter().flat_map(|event| if let Event::Rolled { faces, .. } = event { &faces[..] } else { &[] });
        Ok(self.enter(Entry {
            side: decision.map_or(Side::First, |decision| decision.side),
            action: action.text(self.scenario()),
            reply: decision.is_some_and(|decision| decision.standing.is_some()),
            dice: faces.map(|face| face.pips).collect(),
            events,
        }))
    }

    fn enter(&mut self, entry: Entry) -> &Entry {
        if self.revision != self.scenario().rules.revision || self.origin.1 > 0 {
            self.revision = 0;
        }
        self.record.push(entry);
        &self.record[self.record.len() - 1]
    }

    fn dice_rolled(&self) -> u64 {
        self.record.iter().map(|entry| entry.dice.len() as u64).sum()
    }

    /// How many entries would be left by taking back the last thing that a person did in his own turn, or as umpire.
    /// None if there is no such thing, or if dice have been rolled since and the players have not agreed to undo past them.
    pub fn undo_point(&self, past_dice: bool) -> Option<usize> {
        let is_a_persons =
            |entry: &Entry| entry.ruling().is_some() || !entry.reply && self.seats[entry.side].is_human();
        let last = self.record.iter().rposition(is_a_persons)?;
        let unseen = past_dice || self.record[last..].iter().all(|entry| entry.dice.is_empty());
        (unseen && self.can_rewind(last)).then_some(last)
    }

    /// Whether [`Self::rewind`] can go back to this many entries.
    #[doc(hidden)]
    pub fn can_rewind(&self, entries: usize) -> bool {
        (self.origin.1..=self.record.len()).contains(&entries)
    }

    /// Goes back to the position after so many entries and forgets the rest. False, and nothing changes, if it cannot.
    pub fn rewind(&mut self, entries: usize) -> bool {
        let (origin, first) = &self.origin;
        let Some(Ok(battle)) = self.record.get(*first..entries).map(|entries| rerun(origin.clone(), entries)) else {
            return false;
        };
        self.battle = battle;
        self.record.truncate(entries);
        true
    }
}

/// The position after these entries, or the index of the first that does not play as it is recorded.
fn rerun(mut battle: Battle, entries: &[Entry]) -> Result<Battle, usize> {
    for (index, entry) in entries.iter().enumerate() {
        if let Some(text) = entry.ruling().filter(|_| entry.dice.is_empty()) {
            (battle, _) =
                battle.scenario().ruling(text).and_then(|ruling| battle.overruled(&ruling)).map_err(|_| index)?;
            continue;
        }
        let mut dice = Dice::given(&entry.dice[..]);
        let action = battle.scenario().action(&entry.action).map_err(|_| index)?;
        if battle.apply_quietly(action, &mut dice).is_err() || !dice.unused().is_empty() {
            return Err(index);
        }
    }
    Ok(battle)
}
