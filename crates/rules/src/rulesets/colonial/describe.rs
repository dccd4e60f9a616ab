//! A battle in words: the prompt, the tracks and the badges.

use super::Colonial;
use super::state::{MOVED, Stage};
use crate::Side;
use crate::battle::{Describe, Ruleset};
use crate::words::{by_a_house_rule, counted};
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

    /// Both sides read it, so it never counts or names what is secret.
    fn prompt(&self) -> Prompt {
        let (task, detail) = match self.state.stage {
            Stage::Begin => ("begin the battle".into(), "The defender deploys first, and moves first."),
            Stage::Deploying if self.field.active == self.defender() => (
                "deploy your army".into(),
                "Put your camp on your edge, and the rest within 600p of it or in your town. The last few may be left \
                 in ambush.",
            ),
            Stage::Deploying => (
                "deploy your army".into(),
                "Put each element within 1,200p of your edge. Those side by side or in column move as one group.",
            ),
            Stage::Moving | Stage::Supposed if self.state.pips.left == 0 => {
                ("end your moves".into(), "No PIP is left. Next both sides shoot, and then those in contact fight.")
            }
            Stage::Moving | Stage::Supposed => (
                format!("move ({} left)", counted(self.state.pips.left, "PIP")),
                "A PIP moves one element any way, or a whole group straight ahead or in a wheel. To attack, move an \
                 element's front against an enemy.",
            ),
            Stage::Combat => return self.combat_prompt(),
        };
        Prompt { side: self.field.active, task, detail: detail.into(), hint: None }
    }

    fn tracks(&self) -> Vec<Track> {
        let faces = Some(self.state.pips.rolled).filter(|&rolled| rolled > 0).into_iter().collect();
        let (headline, detail) = match self.state.stage {
            Stage::Begin | Stage::Deploying => ("Rolled as each bound begins".into(), String::new()),
            Stage::Combat => ("The moves are over".into(), String::new()),
            _ => {
                let extra = by_a_house_rule(self.numbers(self.field.active).extra_pips);
                (self.pips_in_words(), format!("A move costs 1, or 2 if far from the general{extra}."))
            }
        };
        let pips = Track::Dice { title: "PIPs", faces, headline, detail };
        [pips].into_iter().chain(self.combat_tracks()).collect()
    }

    fn secrets(&self, side: Side) -> Vec<String> {
        let hidden = self.field.army(side).filter(|&piece| self.is_secret(piece) && !self.is_to_deploy(piece));
        hidden.filter_map(|piece| Some(format!("{}. {}.", self.field.name(piece), self.waiting(piece)?.0))).collect()
    }

    fn markers(&self, piece: PieceId) -> (Vec<&'static str>, Option<u8>) {
        let acted = self.field.has(piece, MOVED).then_some("acted");
        let is_laden = self.profile(piece).is_carrier() && self.field.passengers(piece).next().is_some();
        (acted.into_iter().chain(is_laden.then_some("laden")).chain(self.combat_markers(piece)).collect(), None)
    }

    fn card(&self, piece: PieceId) -> Card {
        self.card_of(piece)
    }

    fn attack_notes(&self, attack: Action) -> Option<AttackNotes> {
        self.combat_notes(attack)
    }
}
