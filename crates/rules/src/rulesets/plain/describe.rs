//! A plain table in words and badges.

use super::Sandbox;
use super::terrain::MINEFIELD;
use crate::battle::Describe;
use crate::words::{capitalised, spaced};
use crate::{Action, AttackNotes, BySide, Card, Footprint, Measure, PieceId, Place, Prompt, Role, Token, Track};

impl Describe for Sandbox {
    fn phases(&self) -> (&'static [&'static str], &'static str) {
        if self.field.turn == 0 { (&["deploy"], "deploy") } else { (&["play"], "play") }
    }

    fn prompt(&self) -> Prompt {
        let (task, detail) = match self.field.turn {
            0 => ("set out both armies, and begin", "No rules are kept here, and there is no opponent and no odds."),
            _ if self.is_last() => ("play the last turn", "When it is over, say who has won."),
            _ => ("play by your own rules", "Move any piece of either side, mark hits and roll dice."),
        };
        Prompt { side: self.field.active, task: task.into(), detail: detail.into(), hint: None }
    }

    fn tracks(&self) -> Vec<Track> {
        let points = BySide::from_fn(|side| self.field.units_that_are(side.enemy(), Place::Lost));
        let note = "They decide nothing.".into();
        vec![Track::Score { title: "Enemy units removed", points, lines: Vec::new(), note }]
    }

    fn tokens(&self) -> Vec<Token> {
        let minefields = self.field.scenario.terrain.iter().filter(|feature| feature.kind.word == MINEFIELD);
        let cells = minefields.flat_map(|feature| &feature.cells);
        cells.map(|&cell| Token { cell, look: MINEFIELD.into(), side: None }).collect()
    }

    fn markers(&self, piece: PieceId) -> (Vec<&'static str>, Option<u8>) {
        (self.field.scenario.rules.status_words(self.field[piece].status).collect(), None)
    }

    fn card(&self, piece: PieceId) -> Card {
        let setup = self.field.scenario.piece(piece);
        let label = if setup.measure == Measure::Figures { "Figures" } else { "Hit points" };
        let strength = (label, format!("{} of {}", self.field.strength(piece), setup.strength));
        let base = setup.footprint.map(|footprint| match footprint {
            Footprint::Base { width, depth } => ("Base", format!("{width} × {depth} mm")),
            Footprint::Disc { diameter } => ("Base", format!("{diameter} mm round")),
        });
        Card {
            kind: capitalised(&spaced(setup.look)) + if setup.role == Role::Leader { " · leader" } else { "" },
            figures: (setup.strength > 1).then_some(strength).into_iter().chain(base).collect(),
            notes: Vec::new(),
        }
    }

    fn attack_notes(&self, _attack: Action) -> Option<AttackNotes> {
        None
    }
}
