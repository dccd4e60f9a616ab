//! A battle in words: the prompt, the track and the badges.

use super::Squads;
use super::state::{ACTED, Activation, Pick, Step};
use super::verbs::{self, Order};
use crate::battle::{Describe, Mustering, Ruleset};
use crate::words::counted;
use crate::{Action, AttackNotes, BySide, Card, PieceId, Prompt, Track};

impl Describe for Squads {
    fn phases(&self) -> (&'static [&'static str], &'static str) {
        if self.is_mustering() {
            return self.muster_phase();
        }
        (&["activate", "act"], if self.question().is_some() || self.acting().is_some() { "act" } else { "activate" })
    }

    fn prompt(&self) -> Prompt {
        let side = self.decision().side;
        let (task, detail) = match (self.question(), self.acting()) {
            (Some(Step::Pick(pick)), _) => self.prompt_to_pick(pick),
            _ if self.is_mustering() => return self.muster_prompt(side),
            (_, Some(activation)) => self.prompt_to_act(activation),
            (_, None) => self.prompt_to_roll(),
        };
        Prompt { side, task, detail, hint: None }
    }

    fn tracks(&self) -> Vec<Track> {
        vec![Track::Tokens {
            title: "Enemy units gone",
            held: BySide::from_fn(|side| self.units_gone(side.enemy())),
            needed: BySide::from_fn(|side| self.breaking_point(side.enemy())),
        }]
    }

    /// The gauge is the actions that it has left.
    fn markers(&self, unit: PieceId) -> (Vec<&'static str>, Option<u8>) {
        let actions = Some(self.actions_left(unit)).filter(|&actions| actions > 0);
        let has_acted = self.field.has(unit, ACTED) && actions.is_none() && self.field.pose(unit).is_some();
        let leader = self.leader(unit).map(|leader| self.field.scenario.rules.model("leader", leader.word));
        let badges = [leader, self.is_broken(unit).then_some("broken"), has_acted.then_some("acted")];
        (badges.into_iter().flatten().collect(), actions)
    }

    fn card(&self, unit: PieceId) -> Card {
        self.card_of(unit)
    }

    fn attack_notes(&self, attack: Action) -> Option<AttackNotes> {
        match verbs::order_in(attack)? {
            (_, Order::Shoot(strike)) => Some(self.notes_on_a_shot(strike)),
            (_, Order::Fight(strike)) => Some(self.notes_on_a_fight(strike)),
            _ => None,
        }
    }
}

impl Squads {
    /// Of the unit that has actions to spend, and something to spend them on.
    fn acting(&self) -> Option<Activation> {
        self.state.activation.filter(|activation| self.choices(activation.unit).next().is_some())
    }

    /// "1.5 actions on average, 50% to end the turn".
    pub(super) fn risk_in_words(&self, unit: PieceId, dice: u8) -> String {
        let profile = self.profile(unit);
        let actions = f64::from(dice * (7 - profile.quality)) / 6.0;
        let risk = match dice {
            1 => "cannot end the turn".into(),
            _ => format!("{:.0}% to end the turn", 100.0 * profile.risk(dice)),
        };
        format!("{actions:.1} actions on average, {risk}")
    }

    fn prompt_to_roll(&self) -> (String, String) {
        let left = self.field.army(self.field.active).filter(|&unit| self.check_roll(unit).is_ok()).count();
        let (task, detail) = match left {
            0 if self.state.activation.is_some_and(|it| it.is_last) => ("end the turn".into(), "Two dice failed."),
            0 => ("end the turn".into(), "No unit is left that can act."),
            _ => (
                format!("activate a unit ({left} to go)"),
                "Pick a unit and roll one, two or three dice. Each success is an action; two failures end your turn.",
            ),
        };
        (task, detail.into())
    }

    fn prompt_to_act(&self, activation: Activation) -> (String, String) {
        let (actions, name) = (counted(activation.actions, "action"), self.field.name(activation.unit));
        let uses = match activation.actions {
            _ if activation.has_attacked => "It has attacked, and may only move.",
            1 => "It may move or attack.",
            _ => "A move or an attack takes one; intensive fire or a powerful attack, two.",
        };
        let then = if activation.is_last {
            "Two dice failed, so your turn then ends."
        } else {
            "Rolling for another unit gives up what is left."
        };
        (format!("spend {actions} with {name}"), format!("{uses} {then}"))
    }

    fn prompt_to_pick(&self, pick: Pick) -> (String, String) {
        let figure = self.in_the_sights(pick).map(|specialist| specialist.name()).unwrap_or_default();
        let [by, victim] = [pick.by, pick.victim].map(|unit| self.field.name(unit));
        (format!("pick off {figure}?"), format!("{by} rolled a 6, and may choose which figure of {victim} falls."))
    }
}
