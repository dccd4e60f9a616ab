//! Watching a battle again from its stored events.

use super::{Hand, Session, Stage};

#[derive(Clone, Copy, Debug)]
pub struct Replay {
    /// How many entries of the record have been shown.
    pub position: usize,
    pub playing: bool,
}

impl Session {
    /// Shows the table after so many entries, and stops there.
    pub fn seek(&mut self, position: usize) {
        let position = position.min(self.game.record().len());
        self.stage = Stage::after(self.scenario(), &self.game.record()[..position], self.viewer());
        self.replay = Some(Replay { position, playing: false });
        (self.hand, self.rolling, self.gavel) = (Hand::default(), None, None);
        self.await_decision();
    }

    pub fn set_playing(&mut self, playing: bool) {
        if playing && self.replay.is_none_or(|replay| replay.position == self.game.record().len()) {
            self.seek(0);
        }
        if let Some(replay) = &mut self.replay {
            replay.playing = playing;
        }
    }

    /// Animates the next entry, if there is one.
    pub fn replay_next(&mut self) {
        let Some(replay) = &mut self.replay else { return };
        match self.game.record().get(replay.position) {
            Some(entry) => {
                replay.position += 1;
                self.stage.queue(&entry.events);
            }
            None => replay.playing = false,
        }
    }

    pub fn leave_replay(&mut self) {
        self.replay = None;
        self.restage();
    }
}
