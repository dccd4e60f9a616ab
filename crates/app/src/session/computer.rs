//! The computer's turn, thought out off the main thread.

use std::time::{Duration, Instant};

use sandtable_ai::{Opponent, Player};
use sandtable_rules::{Action, Side};

use super::{Session, Waiting};
use crate::storage::Settings;
use crate::thought::Thought;

const FRAMES_SHARE: Duration = Duration::from_millis(25);
/// After so long a player may tell the computer to move now.
const LONG_THOUGHT: Duration = Duration::from_secs(1);

/// An action, and the opponent who chose it and knows the rest of the plan.
pub(super) type Decided = (Option<Action>, Side, Opponent);

impl Session {
    pub(super) fn think(&mut self, player: Player, side: Side) -> Thought<Decided> {
        let battle = self.game.battle().clone();
        let mut opponent = Opponent::seated_at(&self.game, player, self.opponents[side].take());
        Thought::begin(move |watch| (opponent.choose_under(&battle, watch), side, opponent))
    }

    pub fn is_long_in_thought(&self) -> bool {
        matches!(&self.waiting, Waiting::Computer(thought) if thought.age() > LONG_THOUGHT)
    }

    /// It stops searching, and plays the best plan that it has found.
    pub fn move_now(&self) {
        if let Waiting::Computer(thought) = &self.waiting {
            thought.cut_short();
        }
    }

    fn play_if_decided(&mut self) {
        if let Waiting::Computer(thought) = &mut self.waiting
            && let Some((decided, side, opponent)) = thought.conclusion()
        {
            (self.waiting, self.opponents[side]) = (Waiting::Nobody, Some(opponent));
            if let Some(action) = decided {
                self.play(action);
            }
        }
    }

    /// Plays what has been decided, and puts the next decision. When nothing is animated it goes on for as long as a
    /// frame can spare, since a frame for each action would make a skipped turn crawl.
    pub(super) fn play_on(&mut self, settings: &Settings) {
        let started = Instant::now();
        self.hear_the_advice();
        loop {
            self.play_if_decided();
            let is_unseen = self.speed(settings).is_none() && self.replay.is_none();
            if is_unseen {
                self.stage.finish();
            }
            self.settle(settings);
            if !is_unseen || !self.is_running() || self.is_being_advised() || started.elapsed() > FRAMES_SHARE {
                return;
            }
            std::thread::yield_now();
        }
    }
}
