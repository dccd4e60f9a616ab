//! Asking the general what he would do.

use sandtable_ai::{Hint, hint};

use super::Session;
use crate::thought::Thought;

/// It lasts until the position changes.
#[derive(Debug)]
pub enum Advice {
    Sought(Thought<Option<Hint>>),
    Given(Hint),
}

impl Session {
    /// A person is to decide, under rules that the computer knows.
    pub fn may_ask_advice(&self) -> bool {
        self.hand.offer.is_some() && self.curtain.is_none() && self.scenario().rules.is_enforced()
    }

    /// Asks for it, or puts it away.
    pub fn toggle_advice(&mut self) {
        if self.advice.take().is_none() && self.may_ask_advice() {
            let (battle, seed) = (self.game.battle().clone(), self.game.seed());
            self.has_sought_advice = true;
            self.advice = Some(Advice::Sought(Thought::begin(move |watch| hint(&battle, seed, watch))));
        }
    }

    pub fn hint(&self) -> Option<&Hint> {
        if let Some(Advice::Given(hint)) = &self.advice { Some(hint) } else { None }
    }

    pub(super) fn is_being_advised(&self) -> bool {
        matches!(self.advice, Some(Advice::Sought(_)))
    }

    pub(super) fn hear_the_advice(&mut self) {
        if let Some(Advice::Sought(thought)) = &mut self.advice
            && let Some(hint) = thought.conclusion()
        {
            self.advice = hint.map(Advice::Given);
        }
    }
}
