//! A Scailand battle in words: the prompt, the tracks and the badges.

use super::Scailand;
use super::approach::FLANK_MARCH_TURN;
use super::muster::REARGUARD_DEPTH;
use super::state::{ATTACKED, DISORGANISED, FLANKING, Flank, MOVED, Phase, Step};
use crate::battle::{Describe, Mustering, Ruleset};
use crate::words::counted;
use crate::{Action, AttackNotes, BySide, Card, Feature, PieceId, Place, Prompt, Side, Track};

impl Describe for Scailand {
    fn phases(&self) -> (&'static [&'static str], &'static str) {
        if self.is_mustering() { self.muster_phase() } else { (&Phase::WORDS, Phase::WORDS[self.state.phase as usize]) }
    }

    fn prompt(&self) -> Prompt {
        let side = self.decision().side;
        let (task, detail) = match self.question() {
            Some(step) => self.prompt_for(step),
            None if self.is_mustering() => self.prompt_for_placing(side),
            None => self.prompt_for_orders(),
        };
        Prompt { side, task, detail, hint: None }
    }

    fn tracks(&self) -> Vec<Track> {
        let losses = Track::Tokens {
            title: "Enemy units destroyed",
            held: BySide::from_fn(|side| self.destroyed_by(side)),
            needed: BySide::from_fn(|side| self.needed_by(side)),
        };
        let line = |town: &Feature| {
            let name = town.name.clone().unwrap_or_else(|| format!("The town at {}", town.cells[0]));
            (name, BySide::from_fn(|side| (self.holder_of(town) == Some(side)).into()))
        };
        let towns = self.towns().next().map(|_| Track::Score {
            title: "Towns held",
            points: self.towns_held(),
            lines: self.towns().map(line).collect(),
            note: format!("After turn {}, the side that holds more towns wins.", self.field.scenario.turns),
        });
        let absent = |unit| Some(format!("{}: {}", self.field.name(unit), self.absence(unit)?.0.to_lowercase()));
        let roster = |side| Track::Roster {
            title: "Off the table",
            side,
            lines: self.field.army(side).filter_map(absent).collect(),
        };
        [losses].into_iter().chain(towns).chain(Side::BOTH.map(roster)).collect()
    }

    /// S8: only its owner is told where a flank march is bound.
    fn secrets(&self, side: Side) -> Vec<String> {
        let flank = self.state.flanks[side].filter(|_| self.has_a_flank_march(side));
        Vec::from_iter(
            flank.map(|flank| format!("The flank march enters from the {}", self.flank_edge(side, flank).word())),
        )
    }

    fn markers(&self, piece: PieceId) -> (Vec<&'static str>, Option<u8>) {
        let badges = [
            ("disorganised", self.field.has(piece, DISORGANISED)),
            ("worn", self.is_worn(piece)),
            ("acted", self.has_acted(piece)),
        ];
        (badges.into_iter().filter_map(|(badge, shows)| shows.then_some(badge)).collect(), None)
    }

    fn card(&self, piece: PieceId) -> Card {
        self.card_of(piece)
    }

    fn attack_notes(&self, attack: Action) -> Option<AttackNotes> {
        self.notes_on(attack)
    }
}

impl Scailand {
    /// It has moved or attacked, and has no charge to come.
    pub(super) fn has_acted(&self, unit: PieceId) -> bool {
        self.field.has(unit, MOVED | ATTACKED) && !self.has_a_part_in(unit, Phase::Charge)
    }

    fn prompt_for_orders(&self) -> (String, String) {
        let units = counted(self.players_in(self.state.phase).count(), "unit");
        let roll = format!(
            "Move at once, or first roll to go further on a {}+. A unit that moves, turns or rolls cannot shoot.",
            self.fixed.numbers[self.field.active].brisk_on
        );
        let (task, detail) = match self.state.phase {
            phase if self.players_in(phase).next().is_none() => {
                ("end the turn".into(), "No unit is left that can move, shoot or charge.")
            }
            Phase::Move => (format!("move up to {units}"), &*roll),
            Phase::Shoot => (format!("shoot with up to {units}"), "Each unit that has not moved may shoot once."),
            Phase::Charge => {
                (format!("charge with up to {units}"), "A charge from outside the target's arc does double hits.")
            }
        };
        (task, detail.into())
    }

    fn prompt_for_placing(&self, side: Side) -> (String, String) {
        let Prompt { task, detail, .. } = self.muster_prompt(side);
        let due = || self.field.army(side).filter(|&unit| self.field[unit].place == Place::Due);
        let Some(next) = due().find(|&unit| self.can_act(unit)) else { return (task, detail) };
        let column = due().filter(|&unit| self.is_in_the_pursuit(unit)).count();
        let left = due().count() - column.saturating_sub(self.state.entries.into());
        let detail = match (self.field.turn, self.fixed.occasion.pursuer()) {
            (1.., _) if self.field.has(next, FLANKING) => {
                format!("The flank march enters anywhere on the {} edge.", self.entry_edge(next).word())
            }
            (1.., _) if column > left => "Choose which of the column to bring on, at your own edge.".into(),
            (0, Some(pursuer)) if pursuer != side => {
                format!("The rearguard deploys within {REARGUARD_DEPTH} squares of its edge.")
            }
            (0, _) if column > left => "Choose the units that lead the pursuit. The rest come up from turn 3.".into(),
            (0, _) if due().any(|unit| self.may_go_forward(unit)) => {
                "Your advance force may deploy up to the centre, and the rest in your own quarter.".into()
            }
            _ => detail,
        };
        (format!("{} a unit ({left} to go)", if self.field.turn == 0 { "deploy" } else { "bring on" }), detail)
    }

    fn prompt_for(&self, step: Step) -> (String, String) {
        match step {
            Step::Detach { left, .. } => (
                format!("pick a unit for the flank march ({left} to go)"),
                format!("They arrive for turn {FLANK_MARCH_TURN}, on a flank that you will choose in secret."),
            ),
            Step::Approach { side } | Step::ChooseFlank { side } => {
                let [left, right] = [Flank::Left, Flank::Right].map(|flank| self.flank_edge(side, flank).word());
                (
                    "choose a flank, in secret".into(),
                    format!("Your left is the {left} edge and your right the {right}. The enemy is not told."),
                )
            }
            Step::March { unit, brisk } => (
                format!("move {} up to {}", self.field.name(unit), counted(self.pace(unit, brisk), "square")),
                "It has rolled, so this counts as its move even if it stays.".into(),
            ),
            Step::Suffer { unit, hits, .. } => (
                format!("{} took {}: retire?", self.field.name(unit), counted(hits, "hit")),
                match self.field.strength(unit).saturating_sub(hits) {
                    0 => "It is eliminated if it stands. Retiring cancels one hit, and costs its next turn.".into(),
                    left => {
                        format!("It has {left} left if it stands. Retiring cancels one hit, and costs its next turn.")
                    }
                },
            ),
            Step::Rebound { charger, .. } => (format!("{} must fall back", self.field.name(charger)), String::new()),
        }
    }
}
