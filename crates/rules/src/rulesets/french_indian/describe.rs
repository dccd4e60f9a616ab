//! A battle in words: the prompt, the track and the badges.

use super::state::{Order, Step, Strike, Trial};
use super::{FrenchIndian, verbs};
use crate::battle::{Describe, Mustering, Ruleset};
use crate::words::counted;
use crate::{Action, AttackNotes, BySide, Card, PieceId, Prompt, Track};

impl Describe for FrenchIndian {
    fn phases(&self) -> (&'static [&'static str], &'static str) {
        let phase = match self.question() {
            None if self.is_mustering() => return self.muster_phase(),
            Some(Step::FailedTest { trial: Trial::Rally, .. }) => "rally",
            Some(Step::FailedTest { trial: Trial::Resolve, .. }) => "resolve",
            _ => "activate",
        };
        (&["rally", "activate", "resolve"], phase)
    }

    fn prompt(&self) -> Prompt {
        let side = self.decision().side;
        let (task, detail) = match self.question() {
            Some(step) => self.prompt_for(step),
            None if self.is_mustering() => return self.muster_prompt(side),
            None => self.prompt_for_activations(),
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

    fn markers(&self, piece: PieceId) -> (Vec<&'static str>, Option<u8>) {
        (self.field.scenario.rules.status_words(self.field[piece].status).collect(), None)
    }

    fn card(&self, piece: PieceId) -> Card {
        self.card_of(piece)
    }

    fn attack_notes(&self, attack: Action) -> Option<AttackNotes> {
        let (attacker, Order::Attack(attack, target)) = verbs::order_in(attack)? else { return None };
        self.notes_on(Strike { attacker, attack, target })
    }
}

impl FrenchIndian {
    fn prompt_for_activations(&self) -> (String, String) {
        let (task, detail) = match self.ready_units().count() {
            0 => ("end the turn".into(), "No unit is left that can act."),
            left => (
                format!("activate a unit ({left} to go)"),
                "Pick a unit and its action, then roll for it. The first failure ends your turn.",
            ),
        };
        let side = self.field.active;
        let resolve = match (self.state.shaken[side], self.state.shaken[side.enemy()]) {
            (true, true) => " Both armies test their resolve when it ends.",
            (true, false) => " Your army tests its resolve when it ends.",
            (false, true) => " The enemy tests its resolve when it ends.",
            (false, false) => "",
        };
        (task, format!("{detail}{resolve}"))
    }

    fn prompt_for(&self, step: Step) -> (String, String) {
        let name = step.subject().map_or("", |unit| self.field.name(unit));
        match step {
            Step::FailedActivation { unit, order, rolled } => (
                format!("re-roll the activation of {name}?"),
                format!("{} If the failure stands, your turn ends.", self.failure_in_words(unit, order, rolled)),
            ),
            Step::FailedTest { unit, trial, rolled } => {
                let needs = self.needs_to_pass(unit).unwrap_or_default();
                let fate = if self.would_rout(unit, trial) { "routs" } else { "is disrupted" };
                (
                    format!("re-roll the {} of {name}?", trial.name()),
                    format!("It rolled {rolled} and needs {needs}+. If the failure stands, it {fate}."),
                )
            }
            Step::ShotFromHill { strike, rolled } => {
                let hits = counted(self.reckoning(strike).map_or(0, |reckoning| reckoning.hits(rolled)), "hit");
                let target = self.field.name(strike.target);
                (
                    format!("re-roll the shot of {name}?"),
                    format!("It rolled {rolled}, for {hits} on {target}. A second roll stands, even if it is worse."),
                )
            }
            _ => (
                format!("pick a target for {name}"),
                "They have moved, and now shoot with no further activation.".into(),
            ),
        }
    }
}
