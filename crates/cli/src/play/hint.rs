//! `hint`: what the general would do.

use sandtable_ai::{Hint, Watch, hint};
use sandtable_rules::{Action, Side};

use super::Sitting;
use crate::words::wrapped;

impl Sitting {
    /// What to say, and the action that `ok` then plays. A secret is not told on a screen that the enemy shares.
    pub(super) fn counsel(&self, side: Side) -> (String, Option<Action>) {
        let (battle, scenario) = (self.game.battle(), self.game.scenario());
        let hint = scenario.rules.is_enforced().then(|| hint(battle, self.game.seed(), &Watch::default())).flatten();
        let Some(Hint { action, sentence }) = hint else {
            return ("The rules here are your own, so there is no hint.\n".into(), None);
        };
        let words = if self.game.seats()[side.enemy()].is_human() && self.is_secret(action) {
            "The general has a secret order in mind.\nType ok to give it unseen.\n".into()
        } else {
            format!("{}  {}\nType ok to do that.\n", wrapped(&sentence, ""), action.text(scenario))
        };
        (words, Some(action))
    }
}
