//! A battle in words: the prompt, the tracks, the tokens and the badges.

use super::Ww2;
use super::ground::MINEFIELD;
use super::reserves::FIRST_TURN;
use super::state::{DISRUPTED, FIRED, MOVED, Reserves, Stage};
use crate::battle::Describe;
use crate::words::counted;
use crate::{Action, AttackNotes, Card, PieceId, Place, Prompt, Side, Target, Token, Track};

impl Describe for Ww2 {
    fn phases(&self) -> (&'static [&'static str], &'static str) {
        const SETTING_UP: &[&str] = &["deploy", "reserves"];
        const PLAYER_TURN: &[&str] = &["reserves", "move", "fire", "reorganise"];
        match self.state.stage {
            Stage::Begin | Stage::Deploying | Stage::Mining => (SETTING_UP, "deploy"),
            Stage::Ordering(_) => (SETTING_UP, "reserves"),
            Stage::Arriving => (PLAYER_TURN, "reserves"),
            Stage::Moving => (PLAYER_TURN, "move"),
            Stage::Firing => (PLAYER_TURN, "fire"),
            Stage::Reorganising => (PLAYER_TURN, "reorganise"),
        }
    }

    fn prompt(&self) -> Prompt {
        let (task, detail) = match self.state.stage {
            Stage::Begin => ("begin the battle".into(), "The defender deploys first, and the attacker moves first."),
            Stage::Deploying => (
                format!("deploy a unit ({} to go)", self.left_to_deploy()),
                if self.is_defending() {
                    "Half of your force starts in your half of the table. Those you leave are your reserves."
                } else {
                    "Half of your force starts in the two rows nearest your edge. Those you leave are your reserves."
                },
            ),
            Stage::Mining => (
                format!("lay a minefield ({} to go)", self.mines_to_lay()),
                "The pillbox brings them. Pick empty squares in your half: they stop and attack friend and foe alike.",
            ),
            Stage::Ordering(called) => (
                format!("put your reserves in order (choose number {})", called + 1),
                "Call them forward one by one in the order you want them to arrive, or accept the order as it stands.",
            ),
            Stage::Arriving => (
                format!("bring on a unit ({} to go)", self.due().count()),
                "It enters on your baseline, and may then move or fire.",
            ),
            Stage::Moving => (
                format!("move your units ({} can)", self.movers().count()),
                "A unit moves or fires; armour may do both, at -1. The first shot ends the moves.",
            ),
            Stage::Firing => match self.firers().count() {
                0 => ("end the turn".into(), "No unit is left that can act."),
                left => (format!("fire ({} can)", counted(left, "unit")), "A second hit destroys a disrupted unit."),
            },
            Stage::Reorganising => (
                format!("retire {}", self.retiring().map_or("a unit", |unit| self.field.name(unit))),
                "It failed to recover with no friend beside it, and must go back a square.",
            ),
        };
        Prompt { side: self.field.active, task, detail: detail.into(), hint: None }
    }

    fn tracks(&self) -> Vec<Track> {
        let scenario = &self.field.scenario;
        let defender = &scenario.sides[self.attacker().enemy()].name;
        let score = Track::Score {
            title: "Ground held",
            points: self.points(),
            lines: self.points_by_feature(),
            note: format!("Counted after turn {}; a tie goes to the defender ({defender}).", scenario.turns),
        };
        let rosters = Side::BOTH.map(|side| Track::Roster { title: "Reserves", side, lines: self.roster(side) });
        [score].into_iter().chain(rosters).collect()
    }

    fn tokens(&self) -> Vec<Token> {
        let mines = self.state.mines.iter().map(|&cell| Token { cell, look: MINEFIELD.into(), side: None });
        mines.chain(self.held().map(|(cell, side)| Token { cell, look: "held".into(), side: Some(side) })).collect()
    }

    /// A unit shows as having moved only while it may still fire.
    fn markers(&self, piece: PieceId) -> (Vec<&'static str>, Option<u8>) {
        let has = |status| self.field.has(piece, status);
        let marker = match (has(MOVED), has(FIRED)) {
            _ if has(DISRUPTED) => Some("disrupted"),
            (true, false) if self.profile(piece).is_armour() => Some("moved"),
            (moved, fired) => (moved || fired).then_some("acted"),
        };
        (marker.into_iter().collect(), None)
    }

    fn card(&self, piece: PieceId) -> Card {
        self.card_of(piece)
    }

    fn attack_notes(&self, attack: Action) -> Option<AttackNotes> {
        let Target::Piece(target) = attack.target() else { return None };
        self.notes_on(attack.piece()?, target)
    }
}

impl Ww2 {
    /// Those who have arrived, the waiting batch, and then the queue.
    fn roster(&self, side: Side) -> Vec<String> {
        let (Reserves { queue, waiting }, needs) = (&self.state.reserves[side], self.fixed.numbers[side].reserves_on);
        let is_at_the_edge = |&unit: &PieceId| self.field.turn > 0 && self.field[unit].place == Place::Due;
        let arrived = self.field.army(side).filter(is_at_the_edge);
        let line = |(index, &unit): (usize, &PieceId)| match self.field.name(unit) {
            name if index < (*waiting).into() => format!("{}. {name}, waiting for a {needs}+", index + 1),
            name => format!("{}. {name}", index + 1),
        };
        let arrived = arrived.map(|unit| format!("{}, at the edge", self.field.name(unit)));
        arrived.chain(queue.iter().enumerate().map(line)).collect()
    }

    /// When a unit in reserve may come on.
    pub(super) fn prospect_of_arriving(&self, unit: PieceId) -> Option<String> {
        let Reserves { queue, waiting } = &self.state.reserves[self.field.side(unit)];
        let needs = self.numbers(unit).reserves_on;
        Some(match queue.iter().position(|&other| other == unit)? {
            index if index < (*waiting).into() => format!("In the waiting batch, which arrives on {needs}+"),
            index => format!("Number {} in reserve; one joins the batch each turn from turn {FIRST_TURN}", index + 1),
        })
    }
}
