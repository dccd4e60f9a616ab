//! A battle in words: the prompt, the tracks and the badges.

use super::Colonial;
use super::state::{MOVED, Stage};
use crate::battle::Describe;
use crate::{Action, AttackNotes, Card, PieceId, Prompt, Track};

impl Describe for Colonial {
    fn phases(&self) -> (&'static [&'static str], &'static str) {
        const BOUND: &[&str] = &["move", "shoot", "fight"];
        match self.state.stage {
            Stage::Begin | Stage::Deploying => (&["deploy"], "deploy"),
            Stage::Moving | Stage::Supposed => (BOUND, "move"),
            Stage::Combat => (BOUND, self.combat_phase()),
        }
    }

    fn prompt(&self) -> Prompt {
        let (task, detail) = match self.state.stage {
            Stage::Begin | Stage::Deploying => ("begin the battle".into(), "The defender moves first."),
            Stage::Moving | Stage::Supposed => ("move".into(), "A PIP moves one element or one group."),
            Stage::Combat => return self.combat_prompt(),
        };
        Prompt { side: self.field.active, task, detail: detail.into(), hint: None }
    }

    fn tracks(&self) -> Vec<Track> {
        let faces = Some(self.state.pips.rolled).filter(|&rolled| rolled > 0).into_iter().collect();
        let pips = Track::Dice { title: "PIPs", faces, headline: self.pips_in_words(), detail: String::new() };
        [pips].into_iter().chain(self.combat_tracks()).collect()
    }

    fn markers(&self, piece: PieceId) -> (Vec<&'static str>, Option<u8>) {
        let acted = self.field.has(piece, MOVED).then_some("acted");
        (acted.into_iter().chain(self.combat_markers(piece)).collect(), None)
    }

    fn card(&self, piece: PieceId) -> Card {
        Card { kind: self.profile(piece).name.into(), figures: Vec::new(), notes: self.combat_remarks(piece) }
    }

    fn attack_notes(&self, attack: Action) -> Option<AttackNotes> {
        self.combat_notes(attack)
    }
}
