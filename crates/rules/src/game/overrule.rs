//! The umpire's overrides in a game's record.

use std::sync::Arc;

use super::{Entry, Game};
use crate::battle::UMPIRE;
use crate::{Battle, Event, Override, OverrideError, PieceId, Place, Scenario, Side, Spot, Station};

#[doc(hidden)]
impl Entry {
    /// The text of the override, if that is what it is.
    pub fn ruling(&self) -> Option<&str> {
        self.action.strip_prefix(UMPIRE)?.strip_prefix(' ')
    }
}

#[doc(hidden)]
impl Game {
    /// Makes an override, as an entry of the record that rolls no dice.
    ///
    /// One that adds a piece gives the game a new [`Scenario`] with that piece last, and undoing it takes the piece
    /// away again. No other piece's id changes.
    pub fn overrule(&mut self, ruling: Override) -> Result<&Entry, OverrideError> {
        let side = self.battle.decision().map_or(Side::First, |decision| decision.side);
        let (text, battle, events) = self.weigh(ruling)?;
        self.battle = battle;
        Ok(self.enter(Entry { side, action: format!("{UMPIRE} {text}"), reply: false, dice: Vec::new(), events }))
    }

    /// What is carried out is read back from the text, so that a replay cannot differ by a rounding.
    fn weigh(&self, mut ruling: Override) -> Result<(String, Battle, Vec<Event>), OverrideError> {
        if let Override::Restore { piece, at: at @ None, .. } = &mut ruling {
            *at = self.where_it_fell(*piece);
        }
        let text = ruling.text(self.scenario());
        let (battle, events) = self.battle.overruled(&self.scenario().ruling(&text)?)?;
        Ok((text, battle, events))
    }

    /// None unless it is lost, and was on the table then.
    fn where_it_fell(&self, lost: PieceId) -> Option<Station> {
        let from = self.record.iter().flat_map(|entry| &entry.events).rev().find_map(|event| match *event {
            Event::Placed { piece, from, to, .. } if piece == lost => Some((to == Place::Lost).then_some(from)),
            _ => None,
        })??;
        match from.pose() {
            Some(pose) => Some(Station { spot: Spot::Point(pose.at()), degrees: Some(pose.degrees()) }),
            None => from.cell().map(|cell| Station { spot: Spot::Cell(cell), degrees: None }),
        }
    }
}

/// The scenario with every piece that a record adds to it.
pub(super) fn with_additions(scenario: Arc<Scenario>, record: &[Entry]) -> Result<Arc<Scenario>, OverrideError> {
    record.iter().filter_map(Entry::ruling).try_fold(scenario, |scenario, text| match scenario.ruling(text)? {
        Override::Add { recruit, .. } => scenario.joined_by(&recruit),
        _ => Ok(scenario),
    })
}
